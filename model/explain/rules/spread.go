package rules

import (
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
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	spreadSkew         = finding.Declare(finding.NoNodeFits, "spread-skew", "one more pod would go over `maxSkew`")
	tooFewDomains      = finding.Declare(finding.NoNodeFits, "spread-min-domains", "there are fewer domains than `minDomains`")
	topologyKeyMissing = finding.Declare(finding.NoNodeFits, "topology-key-missing", "no node has the label that a `topologyKey` names")
)

// spreadCounts is a hard topology spread constraint with the plugin's own counts.
type spreadCounts struct {
	topologyKey         string
	selector            labels.Selector
	MaxSkew, MinDomains int
	// self is 1 if the pod matches its own selector, and so adds to its domain.
	self   int
	counts map[string]int
	// emptiest is the domain that sets the minimum, unless there are too few domains.
	emptiest string
	// withoutKey is the reason for a node that is in no domain.
	withoutKey Reason
}

func (c *spreadCounts) hasTooFewDomains() bool { return len(c.counts) < c.MinDomains }

func (c *spreadCounts) minimum() int {
	if c.hasTooFewDomains() {
		return 0
	}
	return c.counts[c.emptiest]
}

func (c *spreadCounts) skewIn(domain string) int { return c.counts[domain] + c.self - c.minimum() }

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
			topologyKey: constraint.FieldByName("TopologyKey").String(),
			selector:    constraint.FieldByName("Selector").Interface().(labels.Selector),
			MaxSkew:     int(constraint.FieldByName("MaxSkew").Int()),
			MinDomains:  int(constraint.FieldByName("MinDomains").Int()),
			counts:      counts,
		}
		c.withoutKey = withoutTopologyKey(c.topologyKey, "a topology spread constraint")
		if c.selector.Matches(labels.Set(pod.Labels)) {
			c.self = 1
		}
		least := -1
		for domain, count := range counts {
			if least < 0 || count < least || count == least && domain < c.emptiest {
				c.emptiest = domain
				least = count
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
			Key: c.topologyKey, MaxSkew: c.MaxSkew, Required: required, Minimum: c.minimum(),
			OneRevision: slices.ContainsFunc(requirements, func(r labels.Requirement) bool {
				return r.Key() == appsv1.DefaultDeploymentUniqueLabelKey || r.Key() == appsv1.ControllerRevisionHashLabelKey
			}),
			Domains: model.Map(slices.Sorted(maps.Keys(c.counts)), func(name string) model.Domain { return model.Domain{Name: name, Count: c.counts[name]} }),
		}
	})
}

func explainSpread(in *CycleInput) Explainer {
	usual := sync.OnceValue(func() []*spreadCounts { return readSpreads(in.State, in.Pod) })
	return func(onNode NodeInput) []Reason {
		spreads := usual()
		if len(onNode.Nominees) > 0 {
			spreads = readSpreads(onNode.State, in.Pod)
		}
		var reasons []Reason
		for _, c := range spreads {
			if domain, has := onNode.Node().Labels[c.topologyKey]; !has {
				reasons = append(reasons, c.withoutKey)
			} else if c.skewIn(domain) > c.MaxSkew {
				reasons = append(reasons, skew{c, domain, len(onNode.Nominees) > 0})
			}
		}
		return reasons
	}
}

// skew is a domain that already holds too many of the pod's kind.
type skew struct {
	*spreadCounts
	domain       string
	withNominees bool
}

func (s skew) Topic() string { return model.ShortKey(s.topologyKey) + " spread" }

func (s skew) Brief() string {
	return fmt.Sprintf("skew %d > maxSkew %d", s.skewIn(s.domain), s.MaxSkew)
}

func (skew) Distance() float64 { return Crowded }

func (s skew) Detail() string {
	count := prose.Count(s.counts[s.domain], "pod") + " matching " + describeSelector(s.selector)
	if s.withNominees {
		count += " (nominated ones included)"
	}
	minimum := fmt.Sprintf("the minimum is %d, in %s", s.minimum(), s.emptiest)
	if s.hasTooFewDomains() {
		minimum = fmt.Sprintf("the minimum is taken as 0, since minDomains is %d and there are only %d", s.MinDomains, len(s.counts))
	}
	return fmt.Sprintf("%s=%s has %s and %s, so the skew would be %d, above maxSkew %d",
		s.topologyKey, s.domain, count, minimum, s.skewIn(s.domain), s.MaxSkew)
}

func (s skew) Key() model.ReasonKey { return model.ReasonKey{Rule: "spread", Name: s.topologyKey} }
func (skew) tier() tier             { return noRoom }

func (s skew) Need() string {
	return fmt.Sprintf("an even spread by %s (maxSkew %d)", DomainName(s.topologyKey), s.MaxSkew)
}

func (s skew) explain(b *blockage) obstacle {
	key, domain := s.topologyKey, DomainName(s.topologyKey)
	place := "in " + domain + " " + s.domain
	if key == v1.LabelHostname {
		place = "on " + b.d.Cluster.ShortName(s.domain)
	}
	effect := fmt.Sprintf("one more pod %s would make the skew %d", place, s.skewIn(s.domain))
	o := obstacle{
		code: spreadSkew, headline: fmt.Sprintf("One more pod would break its spread by %s (maxSkew %d)", domain, s.MaxSkew), need: s.Need(), then: b.onNearest(),
		fallback: finding.Look("make room in the "+model.ShortKey(key)+" that has the fewest of its pods, or add one", "get", "nodes", "-L", key),
	}
	switch emptiest := b.nodesAtMinimum(s); {
	case s.hasTooFewDomains():
		o.code = tooFewDomains
		o.headline = fmt.Sprintf("Its spread needs %s, and there %s only %d", prose.Count(s.MinDomains, domain), prose.Plural(len(s.counts), "is", "are"), len(s.counts))
		o.need = fmt.Sprintf("a spread over %s (minDomains)", prose.Count(s.MinDomains, domain))
		o.then = fmt.Sprintf("With only %d the emptiest counts as 0, so %s", len(s.counts), effect)
	case emptiest != nil && !s.withNominees:
		// A domain that is not meant for the pod holds the minimum down for good, whatever becomes of the others.
		domains := model.GroupBy(emptiest, func(v *model.Verdict) string { return v.Node.Labels[key] })
		closed := model.First(domains, func(nodes []*model.Verdict) bool {
			return len(model.Filter(nodes, (*model.Verdict).Excluded)) == len(nodes)
		})
		b.Emptiest = RejectionOf(slices.Concat(closed, emptiest)[0])
		counted := "its " + domain + " " + b.Emptiest.Node.Labels[key]
		if key == v1.LabelHostname {
			counted = "it"
		}
		o.then = fmt.Sprintf("%s %s, yet %s counts with %s, so %s", b.host(b.Emptiest.Node), b.Emptiest.state(), counted, prose.Count(s.minimum(), "pod"), effect)
	}
	return o
}

func (in *pass) nodesAtMinimum(s skew) []*model.Verdict {
	return model.Filter(model.Pointers(in.d.Verdicts), func(v *model.Verdict) bool {
		domain, labelled := v.Node.Labels[s.topologyKey]
		count, counted := s.counts[domain]
		return labelled && counted && count == s.minimum() && v.Status == model.Fail
	})
}

func (s skew) remedies(in *pass, _ *model.Verdict, _ Demand) (remedies []model.Remedy) {
	if s.hasTooFewDomains() {
		remedies = append(remedies, model.Remedy{
			Summary: "remove minDomains from the spread by " + s.topologyKey, Cost: fmt.Sprintf("accepts %s in place of %d", prose.Count(len(s.counts), "domain"), s.MinDomains),
			Impact: dropsMinDomains, About: s.topologyKey, EditSpec: eachConstraint(s.topologyKey, func(c *v1.TopologySpreadConstraint) { c.MinDomains = nil }),
		})
	}
	if slices.ContainsFunc(in.nodesAtMinimum(s), func(v *model.Verdict) bool { return FirstUntolerated(v) != nil }) {
		remedies = append(remedies, model.Remedy{
			Summary: "set nodeTaintsPolicy: Honor in the spread by " + s.topologyKey, Cost: "stops counting nodes whose taints the pod does not tolerate, cordoned and failed ones too",
			Impact: honoursTaints, About: s.topologyKey, EditSpec: eachConstraint(s.topologyKey, func(c *v1.TopologySpreadConstraint) { c.NodeTaintsPolicy = new(v1.NodeInclusionPolicyHonor) }),
		})
	}
	return append(remedies, scheduleAnyway(s.topologyKey))
}

func eachConstraint(key string, edit func(*v1.TopologySpreadConstraint)) func(*v1.PodSpec) bool {
	return func(spec *v1.PodSpec) (found bool) {
		for i := range spec.TopologySpreadConstraints {
			if c := &spec.TopologySpreadConstraints[i]; c.TopologyKey == key && c.WhenUnsatisfiable == v1.DoNotSchedule {
				edit(c)
				found = true
			}
		}
		return found
	}
}

func scheduleAnyway(key string) model.Remedy {
	return model.Remedy{
		Summary: fmt.Sprintf("make the spread by %s ScheduleAnyway", key), Cost: "lets the pods bunch up where they have to", Impact: spreadsIfPossible, About: key,
		EditSpec: func(spec *v1.PodSpec) bool {
			// The API server allows only one constraint of each key and action.
			twin := slices.ContainsFunc(spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool {
				return c.TopologyKey == key && c.WhenUnsatisfiable == v1.ScheduleAnyway
			})
			return !twin && eachConstraint(key, func(c *v1.TopologySpreadConstraint) { c.WhenUnsatisfiable, c.MinDomains = v1.ScheduleAnyway, nil })(spec)
		},
	}
}

// missingTopologyLabel is a node without the label that a rule divides the nodes by.
type missingTopologyLabel struct {
	*traits
	Label string
}

func withoutTopologyKey(label, rule string) Reason {
	t := unselected(model.ReasonKey{Rule: "topologyKey", Name: label}, "no "+model.ShortKey(label)+" label", "a node with the label "+label)
	t.detail = "the node has no " + label + " label, which is the topologyKey of " + rule
	return missingTopologyLabel{t, label}
}

func (n missingTopologyLabel) explain(b *blockage) obstacle {
	rule := "pod affinity"
	if slices.ContainsFunc(b.Pod.Spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool { return c.TopologyKey == n.Label }) {
		rule = "spread"
	}
	return b.lacksLabel(topologyKeyMissing, b.missingLabel(n.Label), n.Need()+", which is the topologyKey of its "+rule)
}

func (n missingTopologyLabel) remedies(in *pass, _ *model.Verdict, _ Demand) (remedies []model.Remedy) {
	if meant := in.missingLabel(n.Label).SimilarKey; meant != "" {
		remedies = append(remedies, model.Remedy{
			Summary: "use the topologyKey " + meant, Cost: harmlessIfMeant, Impact: correctsTypo, About: meant,
			EditSpec: func(spec *v1.PodSpec) bool {
				found := eachConstraint(n.Label, func(c *v1.TopologySpreadConstraint) { c.TopologyKey = meant })(spec)
				terms := fwk.GetPodAffinityTerms(spec.Affinity)
				for i := range terms {
					if terms[i].TopologyKey == n.Label {
						terms[i].TopologyKey = meant
						found = true
					}
				}
				return found
			},
		})
	}
	return append(remedies, scheduleAnyway(n.Label), preferPodAffinity())
}

// describeSelector also has words for the empty selector, and for none.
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

// DomainName is a topology key as people say it.
func DomainName(key string) string {
	if key == v1.LabelHostname {
		return "node"
	}
	return model.ShortKey(key)
}
