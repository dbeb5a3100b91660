package diagnose

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// PodFits is the code for a Pending pod that some node would take.
const PodFits model.Code = "fits"

// Ranking is why the best node scores best, for a pod that fits or has a node.
type Ranking struct {
	model.Code
	// Rival is the pod's own node if that is not the best, and else the runner-up. It is nil if there is a tie, or no other node.
	Rival *model.Verdict
	// Gaps are the plugins that set the two apart, the largest first.
	Gaps []Gap
	// Unmet is the heaviest preferred node affinity that the best node does not match, or nil.
	Unmet *Preference
}

// Gap is the points by which one plugin scores the best node above its rival, or below.
type Gap struct {
	Plugin        model.Plugin
	Points        int64
	Higher, Lower *model.Node
	// Grounds is what in the cluster gave the points: a Preference, a v1.Taint, Loads, SpreadCounts or a Neighbour. It may be nil.
	Grounds any
}

// Preference is a preferred node affinity.
type Preference struct {
	Terms  evidence.NodeTerms
	Weight int32
}

// Loads is the percent of cpu and memory that each of two nodes would have requested, with the pod on it.
type Loads struct{ Higher, Lower struct{ CPU, Memory int64 } }

// SpreadCounts is the matching pods in the domains of two nodes.
type SpreadCounts struct {
	Key           string
	Higher, Lower int
}

// Neighbour is a pod that a preferred pod affinity or anti-affinity matches.
type Neighbour struct {
	Pod     *v1.Pod
	Avoided bool
}

func (in *causeSearch) ranking(code model.Code) Ranking {
	r, best := Ranking{Code: code}, &in.d.Verdicts[0]
	if own := in.d.Verdict(in.d.Pod.Spec.NodeName); own != nil && own.Rank > 1 {
		r.Rival = own
	} else if in.d.Feasible > 1 && !best.Tied {
		r.Rival = &in.d.Verdicts[1]
	}
	if r.Rival != nil {
		r.Gaps = in.gaps(best, r.Rival)
	}
	if unmet := model.Filter(in.preferences(), func(p Preference) bool { return !p.Terms.Match(best.Node.Node) }); unmet != nil {
		r.Unmet = &unmet[0]
	}
	return r
}

func (in *causeSearch) gaps(best, rival *model.Verdict) (gaps []Gap) {
	for i, scorer := range in.d.Scorers {
		gap := Gap{Plugin: scorer.Plugin, Points: best.Scores[i] - rival.Scores[i], Higher: best.Node, Lower: rival.Node}
		if gap.Points < 0 {
			gap.Higher, gap.Lower = rival.Node, best.Node
		}
		if gap.Points != 0 {
			gap.Grounds = in.grounds(scorer.Plugin, gap.Higher, gap.Lower)
			gaps = append(gaps, gap)
		}
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(max(b.Points, -b.Points), max(a.Points, -a.Points)) })
	return gaps
}

func (in *causeSearch) grounds(plugin model.Plugin, higher, lower *model.Node) any {
	switch plugin {
	case names.NodeAffinity:
		for _, p := range in.preferences() {
			if p.Terms.Match(higher.Node) && !p.Terms.Match(lower.Node) {
				return p
			}
		}
	case names.TaintToleration:
		for _, taint := range lower.Spec.Taints {
			if taint.Effect == v1.TaintEffectPreferNoSchedule && !in.Tolerates()(taint) {
				return taint
			}
		}
	case names.NodeResourcesFit:
		// With equal loads, the points come from what is assumed for pods without requests, or from another resource.
		if loads := (Loads{in.loadWithPod(higher), in.loadWithPod(lower)}); loads.Higher != loads.Lower {
			return loads
		}
	case names.PodTopologySpread:
		return in.spreadGrounds(higher, lower)
	case names.InterPodAffinity:
		return in.affinityGrounds(higher, lower)
	}
	return nil
}

func (in *causeSearch) loadWithPod(node *model.Node) (load struct{ CPU, Memory int64 }) {
	requests := in.Requests()
	used := in.Nodes[in.d.Cluster.IndexOf(node.Name)].GetRequested()
	percent := func(name v1.ResourceName) int64 {
		return 100 * (model.AmountOf(used, name) + requests[name]) / max(1, node.Allocatable[name])
	}
	load.CPU = percent(v1.ResourceCPU)
	load.Memory = percent(v1.ResourceMemory)
	return load
}

// podsInDomain lists the matching pods on the nodes that share a label's value with a node.
func (in *causeSearch) podsInDomain(node *model.Node, key string, matches func(*v1.Pod) bool) (pods []*v1.Pod) {
	domain, labelled := node.Labels[key]
	for _, info := range in.Nodes {
		if labelled && info.Node().Labels[key] == domain {
			pods = append(pods, model.Filter(model.Map(info.GetPods(), fwk.PodInfo.GetPod), matches)...)
		}
	}
	return pods
}

func (in *causeSearch) spreadGrounds(higher, lower *model.Node) any {
	constraints := in.Pod.Spec.TopologySpreadConstraints
	selectorOf := func(c v1.TopologySpreadConstraint) labels.Selector {
		selector, _ := metav1.LabelSelectorAsSelector(c.LabelSelector)
		return cmp.Or(selector, labels.Nothing())
	}
	if len(constraints) == 0 { // The scheduler then spreads the pods of its Services and its controller.
		core, apps := in.Informers.Core().V1(), in.Informers.Apps().V1()
		siblings := helper.DefaultSelector(in.Pod, core.Services().Lister(), core.ReplicationControllers().Lister(), apps.ReplicaSets().Lister(), apps.StatefulSets().Lister())
		selectorOf = func(v1.TopologySpreadConstraint) labels.Selector { return siblings }
		constraints = []v1.TopologySpreadConstraint{{TopologyKey: v1.LabelHostname}, {TopologyKey: v1.LabelTopologyZone}}
	}
	for _, c := range constraints {
		selector := selectorOf(c)
		matches := func(pod *v1.Pod) bool {
			return pod.Namespace == in.Pod.Namespace && pod.DeletionTimestamp == nil && selector.Matches(labels.Set(pod.Labels))
		}
		counts := SpreadCounts{c.TopologyKey, len(in.podsInDomain(higher, c.TopologyKey, matches)), len(in.podsInDomain(lower, c.TopologyKey, matches))}
		lacksKey := c.WhenUnsatisfiable == v1.ScheduleAnyway && !labels.Set(lower.Labels).Has(c.TopologyKey)
		if lacksKey || c.WhenUnsatisfiable != v1.DoNotSchedule && counts.Higher < counts.Lower {
			return counts
		}
	}
	return nil
}

func (in *causeSearch) affinityGrounds(higher, lower *model.Node) any {
	own, _ := framework.NewPodInfo(in.Pod) // A pod whose terms are not valid fits nowhere.
	find := func(terms []fwk.WeightedAffinityTerm, more, fewer *model.Node, avoided bool) any {
		for _, term := range terms {
			matches := in.Matcher(term.AffinityTerm)
			if near := in.podsInDomain(more, term.TopologyKey, matches); len(near) > len(in.podsInDomain(fewer, term.TopologyKey, matches)) {
				return Neighbour{slices.MinFunc(near, model.ByName), avoided}
			}
		}
		return nil
	}
	return cmp.Or(find(own.PreferredAffinityTerms, higher, lower, false), find(own.PreferredAntiAffinityTerms, lower, higher, true))
}

// preferences lists the preferred node affinities, heaviest first.
func (in *causeSearch) preferences() (all []Preference) {
	for _, affinity := range []*v1.NodeAffinity{ptr.Deref(in.Pod.Spec.Affinity, v1.Affinity{}).NodeAffinity, in.AddedAffinity} {
		for _, p := range ptr.Deref(affinity, v1.NodeAffinity{}).PreferredDuringSchedulingIgnoredDuringExecution {
			all = append(all, Preference{evidence.ParseTerms(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{p.Preference}}), p.Weight})
		}
	}
	slices.SortStableFunc(all, func(a, b Preference) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}
