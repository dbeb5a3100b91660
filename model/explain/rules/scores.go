package rules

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
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// gaps names the two plugins that most put the best node ahead of a rival, and the one that most holds it back.
func (in *pass) gaps(best, rival *model.Verdict) string {
	type gap struct {
		plugin model.Plugin
		points int64
	}
	var gains, losses []gap
	for i, scorer := range in.d.Scorers {
		if points := best.Scores[i] - rival.Scores[i]; points > 0 {
			gains = append(gains, gap{scorer.Plugin, points})
		} else if points < 0 {
			losses = append(losses, gap{scorer.Plugin, points})
		}
	}
	largest := func(gaps []gap, count int, higher, lower *model.Verdict) string {
		slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(b.points*b.points, a.points*a.points) })
		return prose.List(model.Map(gaps[:min(count, len(gaps))], func(g gap) string {
			return fmt.Sprintf("%s (%s)", g.plugin, strings.TrimSuffix(fmt.Sprintf("%+d: %s", g.points, in.grounds(g.plugin, higher.Node, lower.Node)), ": "))
		}), count)
	}
	through := "through " + largest(gains, 2, best, rival)
	if losses == nil {
		return through
	}
	return through + ", despite " + largest(losses, 1, rival, best)
}

// grounds says what in the cluster has a plugin score one node higher than another. It may be empty.
func (in *pass) grounds(plugin model.Plugin, higher, lower *model.Node) string {
	host := in.host(higher)
	switch plugin {
	case names.NodeAffinity:
		for _, p := range in.preferences() {
			if p.terms.Match(higher.Node) && !p.terms.Match(lower.Node) {
				return fmt.Sprintf("%s has the preferred %s", host, p.terms.Brief())
			}
		}
	case names.TaintToleration:
		for _, taint := range lower.Spec.Taints {
			if taint.Effect == v1.TaintEffectPreferNoSchedule && !in.Tolerates()(taint) {
				return fmt.Sprintf("%s has the taint %s", in.host(lower), taint.ToString())
			}
		}
	case names.NodeResourcesFit:
		// With equal loads, the points come from what is assumed for pods without requests, or from another resource.
		if own, other := in.loadWithPod(higher), in.loadWithPod(lower); own != other {
			return fmt.Sprintf("%s would have %d%% cpu and %d%% memory requested, against %d%% and %d%%", host, own.CPU, own.Memory, other.CPU, other.Memory)
		}
	case names.PodTopologySpread:
		return in.spreadGrounds(higher, lower)
	case names.InterPodAffinity:
		return in.affinityGrounds(higher, lower)
	case names.NodeResourcesBalancedAllocation:
		return "it suits the balance of cpu and memory on " + host + " better"
	case names.ImageLocality:
		return host + " already has more of its images"
	case names.VolumeBinding:
		return "the storage on " + host + " suits its claims better"
	case names.DynamicResources:
		return host + " has an earlier choice of device"
	}
	return ""
}

type load struct{ CPU, Memory int64 }

func (in *pass) loadWithPod(node *model.Node) load {
	requests := in.Requests()
	used := in.Nodes[in.d.Cluster.IndexOf(node.Name)].GetRequested()
	percent := func(name v1.ResourceName) int64 {
		return 100 * (model.AmountOf(used, name) + requests[name]) / max(1, node.Allocatable[name])
	}
	return load{percent(v1.ResourceCPU), percent(v1.ResourceMemory)}
}

// podsInDomain lists the matching pods on the nodes that share a label's value with a node.
func (in *pass) podsInDomain(node *model.Node, key string, matches func(*v1.Pod) bool) (pods []*v1.Pod) {
	domain, labelled := node.Labels[key]
	for _, info := range in.Nodes {
		if labelled && info.Node().Labels[key] == domain {
			pods = append(pods, model.Filter(model.Map(info.GetPods(), fwk.PodInfo.GetPod), matches)...)
		}
	}
	return pods
}

func (in *pass) spreadGrounds(higher, lower *model.Node) string {
	spread, constraints := "its spread constraint", in.Pod.Spec.TopologySpreadConstraints
	podsOf := func(c v1.TopologySpreadConstraint) labels.Selector {
		selector, _ := metav1.LabelSelectorAsSelector(c.LabelSelector)
		return cmp.Or(selector, labels.Nothing())
	}
	if len(constraints) == 0 { // The scheduler then spreads the pods of its Services and its controller.
		core, apps := in.Informers.Core().V1(), in.Informers.Apps().V1()
		siblings := helper.DefaultSelector(in.Pod, core.Services().Lister(), core.ReplicationControllers().Lister(), apps.ReplicaSets().Lister(), apps.StatefulSets().Lister())
		podsOf = func(v1.TopologySpreadConstraint) labels.Selector { return siblings }
		spread = "the built-in spreading of replicas"
		constraints = []v1.TopologySpreadConstraint{{TopologyKey: v1.LabelHostname}, {TopologyKey: v1.LabelTopologyZone}}
	}
	for _, c := range constraints {
		selector := podsOf(c)
		matches := func(pod *v1.Pod) bool {
			return pod.Namespace == in.Pod.Namespace && pod.DeletionTimestamp == nil && selector.Matches(labels.Set(pod.Labels))
		}
		key := c.TopologyKey
		own, other := len(in.podsInDomain(higher, key, matches)), len(in.podsInDomain(lower, key, matches))
		domain := func(node *model.Node) string { return in.d.Cluster.ShortName(cmp.Or(node.Labels[key], node.Name)) }
		switch {
		case c.WhenUnsatisfiable == v1.ScheduleAnyway && !labels.Set(lower.Labels).Has(key):
			return fmt.Sprintf("%s has no %s label", in.host(lower), key)
		case c.WhenUnsatisfiable != v1.DoNotSchedule && own < other:
			return fmt.Sprintf("%s counts %s in %s, against %d in %s", spread, prose.Count(own, "pod"), domain(higher), other, domain(lower))
		}
	}
	return ""
}

func (in *pass) affinityGrounds(higher, lower *model.Node) string {
	own, _ := framework.NewPodInfo(in.Pod) // A pod whose terms are not valid fits nowhere.
	find := func(terms []fwk.WeightedAffinityTerm, more, fewer *model.Node, wish string) string {
		for _, term := range terms {
			matches := in.matcher(term.AffinityTerm)
			if near := in.podsInDomain(more, term.TopologyKey, matches); len(near) > len(in.podsInDomain(fewer, term.TopologyKey, matches)) {
				return "it would rather " + wish + " " + finding.Name(slices.MinFunc(near, model.ByName))
			}
		}
		return ""
	}
	return cmp.Or(find(own.PreferredAffinityTerms, higher, lower, "be near"), find(own.PreferredAntiAffinityTerms, lower, higher, "avoid"),
		"the affinity of pods that are already placed favours "+in.host(higher))
}

// preference is a preferred node affinity.
type preference struct {
	terms  NodeTerms
	weight int32
}

// preferences lists the preferred node affinities, heaviest first.
func (in *pass) preferences() (all []preference) {
	for _, affinity := range []v1.NodeAffinity{NodeAffinityOf(&in.Pod.Spec), ptr.Deref(in.AddedAffinity, v1.NodeAffinity{})} {
		for _, p := range affinity.PreferredDuringSchedulingIgnoredDuringExecution {
			all = append(all, preference{ParseTerms(selectorOf(p.Preference)), p.Weight})
		}
	}
	slices.SortStableFunc(all, func(a, b preference) int { return cmp.Compare(b.weight, a.weight) })
	return all
}
