package diagnose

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

// spread is a hard topology spread constraint with the plugin's own counts.
type spread struct {
	key                 string
	selector            labels.Selector
	maxSkew, minDomains int
	// self is 1 if the pod matches its own selector, and so adds to its domain.
	self   int
	counts map[string]int
	// emptiest is the domain that sets the minimum, unless there are too few domains.
	emptiest string
}

func (c *spread) tooFewDomains() bool { return len(c.counts) < c.minDomains }

func (c *spread) minimum() int {
	if c.tooFewDomains() {
		return 0
	}
	return c.counts[c.emptiest]
}

func (c *spread) skew(domain string) int { return c.counts[domain] + c.self - c.minimum() }

// readSpreads takes the constraints and counts from the plugin's cycle state.
// Its type is unexported, so this needs reflection; but counting again would
// double the cost of a replay, and could disagree with the verdict.
func readSpreads(state fwk.CycleState, pod *v1.Pod) []*spread {
	data, err := state.Read("PreFilter" + names.PodTopologySpread)
	if err != nil {
		return nil
	}
	fields := reflect.ValueOf(data).Elem()
	var spreads []*spread
	for i, counts := range fields.FieldByName("TpValueToMatchNum").Interface().([]map[string]int) {
		constraint := fields.FieldByName("Constraints").Index(i)
		c := &spread{
			key:        constraint.FieldByName("TopologyKey").String(),
			selector:   constraint.FieldByName("Selector").Interface().(labels.Selector),
			maxSkew:    int(constraint.FieldByName("MaxSkew").Int()),
			minDomains: int(constraint.FieldByName("MinDomains").Int()),
			counts:     counts,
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
	return model.Map(readSpreads(state, pod), func(c *spread) model.Spread {
		requirements, _ := c.selector.Requirements()
		return model.Spread{
			Key: c.key, MaxSkew: c.maxSkew, Required: required, Minimum: c.minimum(),
			OneRevision: slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
				return r.Key() == appsv1.DefaultDeploymentUniqueLabelKey || r.Key() == appsv1.ControllerRevisionHashLabelKey
			}),
			Domains: model.Map(slices.Sorted(maps.Keys(c.counts)), func(name string) model.Domain { return model.Domain{Name: name, Count: c.counts[name]} }),
		}
	})
}

func explainSpread(_ context.Context, s *CycleInput) Explainer {
	usual := sync.OnceValue(func() []*spread { return readSpreads(s.State, s.Pod) })
	return func(site NodeInput, _ *fwk.Status) []model.Reason {
		spreads := usual()
		if len(site.Nominees) > 0 {
			spreads = readSpreads(site.State, s.Pod)
		}
		var reasons []model.Reason
		for _, c := range spreads {
			if domain, has := site.Info.Node().Labels[c.key]; !has {
				reasons = append(reasons, noDomain{c.key, "a topology spread constraint"})
			} else if c.skew(domain) > c.maxSkew {
				reasons = append(reasons, skewed{c, domain, len(site.Nominees) > 0})
			}
		}
		return reasons
	}
}

// skewed is a domain that already holds too many of the pod's kind.
type skewed struct {
	*spread
	domain       string
	withNominees bool
}

func (s skewed) Topic() string { return model.ShortKey(s.key) + " spread" }
func (s skewed) Brief() string {
	return fmt.Sprintf("skew %d > maxSkew %d", s.skew(s.domain), s.maxSkew)
}
func (skewed) Distance() float64 { return crowded }

func (s skewed) Detail() string {
	count := model.Count(s.counts[s.domain], "pod") + " matching " + describeSelector(s.selector)
	if s.withNominees {
		count += " (nominated ones included)"
	}
	minimum := fmt.Sprintf("the minimum is %d, in %s", s.minimum(), s.emptiest)
	if s.tooFewDomains() {
		minimum = fmt.Sprintf("the minimum is taken as 0, since minDomains is %d and there are only %d", s.minDomains, len(s.counts))
	}
	return fmt.Sprintf("%s=%s has %s and %s, so the skew would be %d, above maxSkew %d",
		s.key, s.domain, count, minimum, s.skew(s.domain), s.maxSkew)
}

// noDomain is a node without the label that a rule divides the nodes by.
type noDomain struct{ key, rule string }

func (n noDomain) Topic() string   { return "no " + model.ShortKey(n.key) + " label" }
func (n noDomain) Brief() string   { return n.Topic() }
func (noDomain) Distance() float64 { return elsewhere }

func (n noDomain) Detail() string {
	return fmt.Sprintf("the node has no %s label, which is the topologyKey of %s", n.key, n.rule)
}

func describeSelector(selector labels.Selector) string {
	switch written := selector.String(); {
	case written != "":
		return written
	case selector.Empty():
		return "any labels"
	default:
		return "nothing (labelSelector is missing)"
	}
}
