package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// whyItWins gives one to three clauses for a pod that fits.
func (in *causeSearch) whyItWins() []string {
	d := in.d
	best := &d.Verdicts[0]
	var clause string
	switch nominated := d.Verdict(d.Pod.Status.NominatedNodeName); {
	case nominated != nil && nominated.Status == model.Pass && d.Outcome == model.Schedulable:
		return []string{fmt.Sprintf("the pod is nominated for %s and fits there, so the scheduler takes that node without scoring", nominated.Node.Name)}
	case d.Feasible == 1 && len(d.Verdicts) > 1 && d.Verdicts[1].Status == model.Unknown:
		clause = best.Node.Name + " is the only node that is known to fit"
	case d.Feasible == 1:
		clause = best.Node.Name + " is the only node that fits"
	case best.Tied:
		tied := slices.DeleteFunc(model.Pointers(d.Verdicts[:d.Feasible]), func(v *model.Verdict) bool { return v.Rank != 1 })
		clause = fmt.Sprintf("%s tie at %d points, so the scheduler may take any of them", listNodes(tied), best.Total)
	default:
		second := &d.Verdicts[1]
		clause = fmt.Sprintf("%s wins with %d points against %d for %s, %s", best.Node.Name, best.Total, second.Total, second.Node.Name, in.lead(best, second))
	}
	clauses := slices.DeleteFunc([]string{clause, in.lostPreference(best), in.idleToleration(), in.honouredTaints()}, func(c string) bool { return c == "" })
	return clauses[:min(3, len(clauses))]
}

// lead names the plugins that put one node ahead of another, and those that hold it back, with what gave the points.
func (in *causeSearch) lead(ahead, behind *model.Verdict) string {
	order := make([]int, len(in.d.Scorers))
	for i := range order {
		order[i] = i
	}
	gap := func(i int) int64 { return ahead.Scores[i] - behind.Scores[i] }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(max(gap(b), -gap(b)), max(gap(a), -gap(a))) })
	var gains, losses []string
	for _, i := range order {
		switch plugin := in.d.Scorers[i].Plugin; {
		case gap(i) > 0 && len(gains) < 2:
			gains = append(gains, fmt.Sprintf("%s (%+d%s)", plugin, gap(i), in.grounds(plugin, ahead.Node, behind.Node)))
		case gap(i) < 0 && losses == nil:
			losses = append(losses, fmt.Sprintf("%s (%+d%s)", plugin, gap(i), in.grounds(plugin, behind.Node, ahead.Node)))
		}
	}
	if losses == nil {
		return "through " + model.List(gains, 2)
	}
	return "through " + model.List(gains, 2) + ", despite " + losses[0]
}

// grounds says what in the cluster has a plugin score one node higher than another. It starts with a colon, or is empty.
func (in *causeSearch) grounds(plugin model.Plugin, higher, lower *model.Node) string {
	var words string
	switch plugin {
	case names.NodeAffinity:
		for _, p := range in.preferences() {
			if words == "" && p.terms.match(higher.Node) && !p.terms.match(lower.Node) {
				words = fmt.Sprintf("%s has the preferred %s", higher.Name, p.terms.brief())
			}
		}
	case names.TaintToleration:
		for _, taint := range lower.Spec.Taints {
			if taint.Effect == v1.TaintEffectPreferNoSchedule && !in.tolerates()(taint) {
				words = fmt.Sprintf("%s has the taint %s", lower.Name, taint.ToString())
			}
		}
	case names.NodeResourcesFit, names.NodeResourcesBalancedAllocation:
		words = fmt.Sprintf("%s would have %s requested, against %s", higher.Name, in.loadWithPod(higher), in.loadWithPod(lower))
		if plugin == names.NodeResourcesBalancedAllocation {
			words = "the pod suits the balance of cpu and memory on " + higher.Name + " better"
		} else if in.loadWithPod(higher) == in.loadWithPod(lower) {
			words = "" // The points come from what is assumed for pods without requests, or from another resource.
		}
	case names.PodTopologySpread:
		words = in.spreadGrounds(higher, lower)
	case names.InterPodAffinity:
		words = in.companyGrounds(higher, lower)
	case names.ImageLocality:
		words = higher.Name + " already has more of the pod's images"
	case names.VolumeBinding:
		words = "the storage on " + higher.Name + " suits the claims' sizes better"
	case names.DynamicResources:
		words = higher.Name + " has an earlier choice of device"
	}
	if words == "" {
		return ""
	}
	return ": " + words
}

func (in *causeSearch) info(node string) fwk.NodeInfo {
	i, _ := slices.BinarySearchFunc(in.Nodes, node, func(info fwk.NodeInfo, name string) int { return strings.Compare(info.Node().Name, name) })
	return in.Nodes[i]
}

func (in *causeSearch) loadWithPod(node *model.Node) string {
	requests, used := in.requests(), in.info(node.Name).GetRequested()
	share := func(name v1.ResourceName) int64 {
		return 100 * (model.AmountOf(used, name) + requests[name]) / max(1, node.Allocatable[name])
	}
	return fmt.Sprintf("%d%% cpu and %d%% memory", share(v1.ResourceCPU), share(v1.ResourceMemory))
}

// neighbours lists the matching pods in a node's domain.
func (in *causeSearch) neighbours(node *model.Node, key string, matches func(*v1.Pod) bool) (pods []*v1.Pod) {
	domain, labelled := node.Labels[key]
	for _, info := range in.Nodes {
		if labelled && info.Node().Labels[key] == domain {
			for _, other := range info.GetPods() {
				if matches(other.GetPod()) {
					pods = append(pods, other.GetPod())
				}
			}
		}
	}
	return pods
}

func (in *causeSearch) spreadGrounds(higher, lower *model.Node) string {
	constraints, origin := in.Pod.Spec.TopologySpreadConstraints, "its spread constraint"
	selectorOf := func(c v1.TopologySpreadConstraint) labels.Selector {
		selector, _ := metav1.LabelSelectorAsSelector(c.LabelSelector)
		return cmp.Or(selector, labels.Nothing())
	}
	if len(constraints) == 0 {
		core, apps := in.Informers.Core().V1(), in.Informers.Apps().V1()
		siblings := helper.DefaultSelector(in.Pod, core.Services().Lister(), core.ReplicationControllers().Lister(), apps.ReplicaSets().Lister(), apps.StatefulSets().Lister())
		origin, selectorOf = "the built-in spreading of replicas", func(v1.TopologySpreadConstraint) labels.Selector { return siblings }
		constraints = []v1.TopologySpreadConstraint{{TopologyKey: v1.LabelHostname}, {TopologyKey: v1.LabelTopologyZone}}
	}
	for _, c := range constraints {
		selector := selectorOf(c)
		counts := func(pod *v1.Pod) bool {
			return pod.Namespace == in.Pod.Namespace && pod.DeletionTimestamp == nil && selector.Matches(labels.Set(pod.Labels))
		}
		if _, labelled := lower.Labels[c.TopologyKey]; c.WhenUnsatisfiable == v1.ScheduleAnyway && !labelled {
			return fmt.Sprintf("%s has no %s label", lower.Name, c.TopologyKey)
		} else if c.WhenUnsatisfiable == v1.DoNotSchedule {
			continue
		}
		if few, many := len(in.neighbours(higher, c.TopologyKey, counts)), len(in.neighbours(lower, c.TopologyKey, counts)); few < many {
			return fmt.Sprintf("%s counts %s in %s, against %d in %s", origin, model.Count(few, "pod"), cmp.Or(higher.Labels[c.TopologyKey], higher.Name), many, lower.Labels[c.TopologyKey])
		}
	}
	return ""
}

func (in *causeSearch) companyGrounds(higher, lower *model.Node) string {
	own, err := framework.NewPodInfo(in.Pod)
	if err != nil {
		return ""
	}
	look := func(terms []fwk.WeightedAffinityTerm, more, fewer *model.Node, verb string) string {
		for _, term := range terms {
			matches := in.matcher(term.AffinityTerm)
			if near := in.neighbours(more, term.TopologyKey, matches); len(near) > len(in.neighbours(fewer, term.TopologyKey, matches)) {
				return fmt.Sprintf("the pod would rather %s %s, which is in %s", verb, model.KeyOf(slices.MinFunc(near, model.ByName)), labelOf(more.Node, term.TopologyKey))
			}
		}
		return ""
	}
	return cmp.Or(look(own.PreferredAffinityTerms, higher, lower, "be near"), look(own.PreferredAntiAffinityTerms, lower, higher, "avoid"),
		"the affinity terms of pods that are already placed favour "+higher.Name)
}

type preference struct {
	terms  nodeTerms
	weight int32
}

// preferences lists the preferred node affinities, heaviest first.
func (in *causeSearch) preferences() (all []preference) {
	for _, affinity := range []*v1.NodeAffinity{ptr.Deref(in.Pod.Spec.Affinity, v1.Affinity{}).NodeAffinity, in.AddedAffinity} {
		for _, p := range ptr.Deref(affinity, v1.NodeAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution {
			all = append(all, preference{parseTerms(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{p.Preference}}), p.Weight})
		}
	}
	slices.SortStableFunc(all, func(a, b preference) int { return cmp.Compare(b.weight, a.weight) })
	return all
}

func (in *causeSearch) lostPreference(winner *model.Verdict) string {
	for _, p := range in.preferences() {
		if p.terms.match(winner.Node.Node) {
			continue
		}
		subject := fmt.Sprintf("its preference for %s (weight %d)", p.terms.brief(), p.weight)
		switch i := slices.IndexFunc(in.d.Verdicts, func(v model.Verdict) bool { return p.terms.match(v.Node.Node) }); {
		case i < 0:
			return subject + " matches no node"
		case in.d.Verdicts[i].Status == model.Fail:
			return fmt.Sprintf("%s matches no node that fits: %s %s", subject, in.d.Verdicts[i].Node.Name, standing(&in.d.Verdicts[i]))
		case i == 1 && !winner.Tied:
			return subject + " is only points, and is outscored"
		case in.d.Verdicts[i].Status == model.Pass && in.d.Verdicts[i].Rank > 1:
			return fmt.Sprintf("%s is outscored: %s beats %s %s", subject, winner.Node.Name, in.d.Verdicts[i].Node.Name, in.lead(winner, &in.d.Verdicts[i]))
		}
	}
	return ""
}

// idleToleration points out a toleration that people take to send the pod somewhere.
func (in *causeSearch) idleToleration() string {
	fitting := model.Pointers(in.d.Verdicts[:in.d.Feasible])
	reserves := func(taint v1.Taint) bool {
		return taint.Effect != v1.TaintEffectPreferNoSchedule && !IsConditionTaint(taint.Key) &&
			slices.ContainsFunc(in.Pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Key == taint.Key })
	}
	tainted := slices.DeleteFunc(slices.Clone(fitting), func(v *model.Verdict) bool { return !slices.ContainsFunc(v.Node.Spec.Taints, reserves) })
	if len(tainted) == 0 || len(tainted) == len(fitting) || len(in.preferences()) > 0 {
		return ""
	}
	taints := tainted[0].Node.Spec.Taints
	return fmt.Sprintf("its toleration of %s lets it onto %s, but does not draw it there", taints[slices.IndexFunc(taints, reserves)].ToString(), listNodes(tainted))
}

func (in *causeSearch) honouredTaints() string {
	for _, c := range in.Pod.Spec.TopologySpreadConstraints {
		if ptr.Deref(c.NodeTaintsPolicy, "") != v1.NodeInclusionPolicyHonor {
			continue
		}
		left := slices.DeleteFunc(model.Pointers(in.d.Verdicts[in.d.Feasible:]), func(v *model.Verdict) bool { return FirstUntolerated(v) == nil })
		if len(left) > 0 {
			return fmt.Sprintf("its nodeTaintsPolicy Honor leaves %s out of the spread by %s", listNodes(left), c.TopologyKey)
		}
	}
	return ""
}
