package evidence

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
)

// spreadCounts is a hard topology spread constraint with the plugin's own counts.
type spreadCounts struct {
	Key                 string
	selector            labels.Selector
	MaxSkew, MinDomains int
	// self is 1 if the pod matches its own selector, and so adds to its domain.
	self   int
	Counts map[string]int
	// emptiest is the domain that sets the minimum, unless there are too few domains.
	emptiest string
}

func (c *spreadCounts) TooFewDomains() bool { return len(c.Counts) < c.MinDomains }

func (c *spreadCounts) Minimum() int {
	if c.TooFewDomains() {
		return 0
	}
	return c.Counts[c.emptiest]
}

func (c *spreadCounts) Skew(domain string) int { return c.Counts[domain] + c.self - c.Minimum() }

// readSpreads takes the constraints and counts from the plugin's cycle state.
// Its type is unexported, so this needs reflection; but counting again would
// double the cost of a replay, and could disagree with the verdict.
func readSpreads(state fwk.CycleState, pod *v1.Pod) []*spreadCounts {
	data, err := state.Read("PreFilter" + names.PodTopologySpread)
	if err != nil {
		return nil
	}
	fields := reflect.ValueOf(data).Elem()
	var spreads []*spreadCounts
	for i, counts := range fields.FieldByName("TpValueToMatchNum").Interface().([]map[string]int) {
		constraint := fields.FieldByName("Constraints").Index(i)
		c := &spreadCounts{
			Key:        constraint.FieldByName("TopologyKey").String(),
			selector:   constraint.FieldByName("Selector").Interface().(labels.Selector),
			MaxSkew:    int(constraint.FieldByName("MaxSkew").Int()),
			MinDomains: int(constraint.FieldByName("MinDomains").Int()),
			Counts:     counts,
		}
		if c.selector.Matches(labels.Set(pod.Labels)) {
			c.self = 1
		}
		least := -1
		for domain, count := range counts {
			if least < 0 || count < least || count == least && domain < c.emptiest {
				c.emptiest, least = domain, count
			}
		}
		spreads = append(spreads, c)
	}
	return spreads
}

// Spreads gives the counts that the plugin's PreFilter has left in a cycle's state.
func Spreads(state fwk.CycleState, pod *v1.Pod, required bool) []model.Spread {
	return model.Map(readSpreads(state, pod), func(c *spreadCounts) model.Spread {
		requirements, _ := c.selector.Requirements()
		return model.Spread{
			Key: c.Key, MaxSkew: c.MaxSkew, Required: required, Minimum: c.Minimum(),
			OneRevision: slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
				return r.Key() == appsv1.DefaultDeploymentUniqueLabelKey || r.Key() == appsv1.ControllerRevisionHashLabelKey
			}),
			Domains: model.Map(slices.Sorted(maps.Keys(c.Counts)), func(name string) model.Domain { return model.Domain{Name: name, Count: c.Counts[name]} }),
		}
	})
}

func explainSpread(_ context.Context, in *CycleInput) Explainer {
	usual := sync.OnceValue(func() []*spreadCounts { return readSpreads(in.State, in.Pod) })
	return func(onNode NodeInput, _ *fwk.Status) []model.Reason {
		spreads := usual()
		if len(onNode.Nominees) > 0 {
			spreads = readSpreads(onNode.State, in.Pod)
		}
		var reasons []model.Reason
		for _, c := range spreads {
			if domain, has := onNode.Info.Node().Labels[c.Key]; !has {
				reasons = append(reasons, MissingTopologyLabel{c.Key, "a topology spread constraint"})
			} else if c.Skew(domain) > c.MaxSkew {
				reasons = append(reasons, Skew{c, domain, len(onNode.Nominees) > 0})
			}
		}
		return reasons
	}
}

// Skew is a domain that already holds too many of the pod's kind.
type Skew struct {
	*spreadCounts
	Domain       string
	WithNominees bool
}

func (s Skew) Topic() string { return model.ShortKey(s.Key) + " spread" }
func (s Skew) Brief() string {
	return fmt.Sprintf("skew %d > maxSkew %d", s.Skew(s.Domain), s.MaxSkew)
}
func (Skew) Distance() float64 { return Crowded }

func (s Skew) Detail() string {
	count := model.Count(s.Counts[s.Domain], "pod") + " matching " + DescribeSelector(s.selector)
	if s.WithNominees {
		count += " (nominated ones included)"
	}
	minimum := fmt.Sprintf("the minimum is %d, in %s", s.Minimum(), s.emptiest)
	if s.TooFewDomains() {
		minimum = fmt.Sprintf("the minimum is taken as 0, since minDomains is %d and there are only %d", s.MinDomains, len(s.Counts))
	}
	return fmt.Sprintf("%s=%s has %s and %s, so the skew would be %d, above maxSkew %d",
		s.Key, s.Domain, count, minimum, s.Skew(s.Domain), s.MaxSkew)
}

// MissingTopologyLabel is a node without the label that a rule divides the nodes by.
type MissingTopologyLabel struct{ Key, Rule string }

func (n MissingTopologyLabel) Topic() string   { return "no " + model.ShortKey(n.Key) + " label" }
func (n MissingTopologyLabel) Brief() string   { return n.Topic() }
func (MissingTopologyLabel) Distance() float64 { return elsewhere }

func (n MissingTopologyLabel) Detail() string {
	return fmt.Sprintf("the node has no %s label, which is the topologyKey of %s", n.Key, n.Rule)
}

// DescribeSelector also has words for the empty selector, and for none.
func DescribeSelector(selector labels.Selector) string {
	switch written := selector.String(); {
	case written != "":
		return written
	case selector.Empty():
		return "any labels"
	default:
		return "nothing (labelSelector is missing)"
	}
}
