package lint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// The rules about where a workload's replicas stand now.
const (
	spreadDrifted   = "spread-has-drifted"
	allOnOneNode    = "replicas-on-one-node"
	allInOneZone    = "replicas-in-one-zone"
	replicasCrowded = "replicas-crowded"
)

// imbalance is a finding that moves could mend.
type imbalance struct {
	fix.Imbalance
	rule     string
	severity model.Severity
	evidence string
	// lasting is an order that keeps it from coming back. It is empty if the workload has the rule that it needs.
	lasting string
}

// reportsImbalance is the check of one of the rules above. A workload gets only its worst imbalance, since the moves for one change the others.
func reportsImbalance(rule string) func(*target) []problem {
	return func(s *target) []problem {
		worst, isKnown := s.imbalances[s.Workload]
		if !isKnown {
			worst = s.worstImbalance()
			s.imbalances[s.Workload] = worst
		}
		if worst == nil || worst.rule != rule {
			return nil
		}
		fullest, _ := fix.Extremes(worst.Counts)
		advice := fmt.Sprintf("evict its pods from %s one at a time, once there is room for them elsewhere", fullest)
		if worst.lasting != "" {
			advice = worst.lasting + ", and restart the workload"
		}
		return []problem{{worst.severity, worst.evidence, advice}}
	}
}

// worstImbalance is nil if there is none.
func (s *target) worstImbalance() *imbalance {
	if len(s.placed) < 2 || s.Kind == "Job" || s.Kind == "CronJob" || s.Kind == "DaemonSet" || s.templateNodeName() != "" {
		return nil
	}
	found := []*imbalance{s.drift(v1.DoNotSchedule), s.allInOne(v1.LabelHostname), s.allInOne(v1.LabelTopologyZone), s.drift(v1.ScheduleAnyway),
		s.crowd(v1.LabelHostname), s.crowd(v1.LabelTopologyZone)}
	isWarning := func(im *imbalance) bool { return im != nil && im.severity == model.Warning }
	return cmp.Or(model.First(found, isWarning), cmp.Or(found...))
}

// count tallies pods by domain. It leaves out the domains that the target could not use, unless one of them is the fullest.
// Of a key with many empty domains it keeps as many as there are pods, since a large cluster has thousands.
func (s *target) count(key string, pods []*v1.Pod) fix.Imbalance {
	im := fix.Imbalance{Key: key, Pods: s.placed, Nodes: s.usable(), Counts: map[string]int{}}
	im.DomainOf = func(node *model.Node) string {
		switch {
		case node == nil:
			return ""
		case key == v1.LabelHostname:
			return node.Name
		default:
			return node.Labels[key]
		}
	}
	for _, pod := range pods {
		if domain := im.DomainOf(s.Node(pod.Spec.NodeName)); domain != "" {
			im.Counts[domain]++
		}
	}
	usable := s.usableDomains(im)
	fullest, _ := fix.Extremes(im.Counts)
	maps.DeleteFunc(im.Counts, func(domain string, _ int) bool {
		_, isUsable := slices.BinarySearch(usable, domain)
		return !isUsable && domain != fullest
	})
	empty := 0
	for _, domain := range usable {
		if empty == len(pods) {
			break
		}
		if im.Counts[domain] == 0 {
			im.Counts[domain] = 0
			empty++
		}
	}
	return im
}

// usableDomains is sorted, and worked out once for all workloads that can use the same nodes.
func (s *target) usableDomains(im fix.Imbalance) []string {
	reached := s.nodeSets()
	names, isKnown := reached.domainNames[im.Key]
	if !isKnown {
		inService := model.Filter(reached.usable, func(node *model.Node) bool { return !node.OutOfService && im.DomainOf(node) != "" })
		names = slices.Compact(slices.Sorted(slices.Values(model.Map(inService, im.DomainOf))))
		reached.domainNames[im.Key] = names
	}
	return names
}

func skewOf(counts map[string]int) int {
	fullest, emptiest := fix.Extremes(counts)
	return counts[fullest] - counts[emptiest]
}

// isAtRest is false during a rollout or a scaling, when the counts are about to change. It is false for a forecast's pods too, which ties have placed.
func (s *target) isAtRest() bool {
	revision := model.RevisionOf(s.placed[0])
	return len(s.placed) == s.replicas && !slices.ContainsFunc(s.placed, func(pod *v1.Pod) bool { return model.RevisionOf(pod) != revision || isSimulated(pod) })
}

// drift finds a spread that no longer holds. The scheduler looks at one only when it places a pod.
func (s *target) drift(action v1.UnsatisfiableConstraintAction) *imbalance {
	if len(s.pod.Spec.TopologySpreadConstraints) == 0 || !s.isAtRest() {
		return nil
	}
	pod := workload.Newest(s.placed)
	for _, c := range pod.Spec.TopologySpreadConstraints {
		selector := countedBy(c, pod)
		if c.WhenUnsatisfiable != action || !selector.Matches(labels.Set(pod.Labels)) {
			continue
		}
		counted := model.Filter(s.pods.Matching(s.Namespace, selector), func(other *v1.Pod) bool { return s.countsFor(c, other) })
		im := &imbalance{Imbalance: s.count(c.TopologyKey, counted), rule: spreadDrifted, severity: model.Note}
		im.IsEven = func(counts map[string]int) bool { return skewOf(counts) <= int(c.MaxSkew) }
		allowed := int(c.MaxSkew)
		if action == v1.ScheduleAnyway { // It is one score among several, so it is often a little off.
			allowed++
		}
		fullest, emptiest := fix.Extremes(im.Counts)
		isTooMany := func(own *v1.Pod) bool {
			return im.Counts[im.DomainOf(s.Node(own.Spec.NodeName))]-im.Counts[emptiest] > allowed
		}
		if !slices.ContainsFunc(s.placed, isTooMany) { // The spread may count other workloads' pods too.
			continue
		}
		if action == v1.DoNotSchedule && 2*im.Counts[fullest] > len(counted) && !s.isSystem() {
			im.severity = model.Warning
		}
		im.evidence = fmt.Sprintf("its spread by %s allows a skew of %d, and has drifted to %d: %s has %s, and %s has %d. The scheduler moves no running pod",
			c.TopologyKey, c.MaxSkew, skewOf(im.Counts), fullest, prose.Count(im.Counts[fullest], "pod"), emptiest, im.Counts[emptiest])
		return im
	}
	return nil
}

// countedBy selects the pods that a pod's constraint counts. As in the scheduler, an empty selector counts none.
func countedBy(c v1.TopologySpreadConstraint, pod *v1.Pod) labels.Selector {
	selector, err := metav1.LabelSelectorAsSelector(c.LabelSelector)
	if err != nil {
		return labels.Nothing()
	}
	own := maps.Clone(pod.Labels)
	maps.DeleteFunc(own, func(key, _ string) bool { return !slices.Contains(c.MatchLabelKeys, key) })
	same, _ := labels.SelectorFromValidatedSet(own).Requirements()
	if selector = selector.Add(same...); selector.Empty() {
		return labels.Nothing()
	}
	return selector
}

// countsFor reports whether a pod that a constraint selects stands where the constraint counts it.
func (s *target) countsFor(c v1.TopologySpreadConstraint, pod *v1.Pod) bool {
	node := s.Node(pod.Spec.NodeName)
	if node == nil || pod.DeletionTimestamp != nil {
		return false
	}
	if ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor && s.blockingTaint(node) != nil {
		return false
	}
	_, isSelected := slices.BinarySearchFunc(s.nodeSets().selected, node.Name, func(node *model.Node, name string) int { return cmp.Compare(node.Name, name) })
	return isSelected || ptr.Deref(c.NodeAffinityPolicy, "") == v1.NodeInclusionPolicyIgnore
}

// crowding is the base of the findings about replicas that share a domain. They are apart enough once no domain has over half of them.
func (s *target) crowding(key string) *imbalance {
	im := &imbalance{Imbalance: s.count(key, s.placed), severity: model.Note}
	im.IsEven = func(counts map[string]int) bool {
		fullest, _ := fix.Extremes(counts)
		return 2*counts[fullest] <= len(s.placed) || skewOf(counts) <= 1
	}
	if !s.spreadsBy(key) {
		im.lasting = "add a topology spread constraint on " + key
	}
	return im
}

func (s *target) spreadsBy(key string) bool {
	return slices.ContainsFunc(s.pod.Spec.TopologySpreadConstraints, func(c v1.TopologySpreadConstraint) bool {
		return c.TopologyKey == key && s.selectsItself(c.LabelSelector)
	})
}

func placeIn(key, domain string) string {
	if key == v1.LabelHostname {
		return "on the node " + domain
	}
	return "in the " + rules.DomainName(key) + " " + domain
}

// allInOne finds replicas that all share a place, though they could use another.
func (s *target) allInOne(key string) *imbalance {
	im := s.crowding(key)
	place, _ := fix.Extremes(im.Counts)
	if im.Counts[place] < len(s.placed) || len(im.Counts) == 1 {
		return nil
	}
	im.rule = allInOneZone
	if key == v1.LabelHostname {
		im.rule = allOnOneNode
	}
	if !s.isSystem() && len(fwk.GetPodAffinityTerms(s.pod.Spec.Affinity)) == 0 { // A new cluster starts so, and affinity may be why.
		im.severity = model.Warning
	}
	others := model.Filter(s.usable(), func(node *model.Node) bool { return im.DomainOf(node) != place && im.DomainOf(node) != "" })
	im.evidence = fmt.Sprintf("all %s placed replicas are %s, so one failure takes them all. They could also use %s", prose.Number(len(s.placed)), placeIn(key, place), listNodes(others))
	return im
}

// crowd finds a place with two thirds of the replicas, and with three more than another. Less than that comes about by chance.
func (s *target) crowd(key string) *imbalance {
	const leastSkew = 3
	affinity := ptr.Deref(s.pod.Spec.Affinity, v1.Affinity{})
	isDrawn := affinity.PodAffinity != nil || len(s.nodeAffinity().PreferredDuringSchedulingIgnoredDuringExecution) > 0
	if len(s.placed) <= leastSkew || isDrawn || s.spreadsBy(key) || !s.isAtRest() {
		return nil
	}
	im := s.crowding(key)
	fullest, emptiest := fix.Extremes(im.Counts)
	if 3*im.Counts[fullest] < 2*len(s.placed) || skewOf(im.Counts) < leastSkew {
		return nil
	}
	im.rule = replicasCrowded
	im.evidence = fmt.Sprintf("%s of its %s replicas are %s, so one failure takes most of them. They could also use %s",
		prose.Number(im.Counts[fullest]), prose.Number(len(s.placed)), placeIn(key, fullest), emptiest)
	return im
}

// addMoves gives each finding about an imbalance the fewest moves that are proven to mend it, the warnings first. It returns a note, or nil.
func (index *clusterIndex) addMoves(sandbox *replay.Sandbox, findings []model.LintFinding, kubectl []string) (notes []string, err error) {
	var mover *fix.Mover
	for _, f := range model.Pointers(findings) {
		im := index.imbalances[f.Workload]
		if im == nil || im.rule != f.ID {
			continue
		}
		if mover == nil {
			mover = fix.NewMover(sandbox, kubectl)
		}
		if mover.IsSpent() {
			return []string{"Moves were sought only for the first findings. To get those of the others, lint one namespace."}, nil
		}
		f.Moves, err = mover.EvenOut(&im.Imbalance)
		if err != nil {
			return nil, err
		}
		if f.Moves == nil {
			continue
		}
		f.Fix = fmt.Sprintf("%s: %s.", f.Moves.Summary, f.Moves.Result)
		if im.lasting != "" {
			f.Fix += " To keep it so, " + im.lasting + "."
		}
	}
	return nil, nil
}
