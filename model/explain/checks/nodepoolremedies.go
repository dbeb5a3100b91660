package checks

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

func (p *Pass) autoscaleInput() autoscale.Input {
	return autoscale.Input{Objects: p.Sandbox, Access: p.Cluster.Access, Pods: p.Cluster.Pods(), Now: p.Now()}
}

// withProof replays Karpenter's decision with a remedy's edit made. It reports false if the pool would still be ruled out.
func (p *Pass) withProof(remedy model.Remedy, pool model.Object) (model.Remedy, bool) {
	pod := p.Pod
	if remedy.Target == pool {
		pool = pool.DeepCopyObject().(model.Object)
		remedy.Edit(pool)
	} else {
		pod = pod.DeepCopy()
		remedy.Edit(pod)
	}
	verdict := autoscale.VerdictOf(p.Context(), p.autoscaleInput(), pod, pool)
	if fits, can := verdict.Reason.(autoscale.Fits); can {
		remedy.Result = fmt.Sprintf("NodePool %s can then add a node, such as %s", verdict.Name, fits.InstanceType)
	}
	return remedy, verdict.Answer != model.PoolCannot
}

func setField(object model.Object, value any, path ...string) {
	_ = unstructured.SetNestedField(object.(*unstructured.Unstructured).Object, value, path...) // The pool has been read, so the path is sound.
}

// raiseLimits makes room for nodes for all of the workload's Pending pods.
func (p *Pass) raiseLimits(name string) []model.Remedy {
	const mostPods = 500
	pool := p.Get(model.NodePools, "", name)
	pods := model.Filter(p.Cluster.PodsOf(p.owner.Workload), func(pod *v1.Pod) bool { return pod.Spec.NodeName == "" && pod.UID != p.Pod.UID })
	needed := autoscale.Needed(p.Context(), p.autoscaleInput(), append([]*v1.Pod{p.Pod}, pods[:min(len(pods), mostPods)]...), pool)
	short := model.Filter(autoscale.Summarize(pool).Limits, func(l model.PoolLimit) bool { return l.Requested+needed[l.Resource] > l.Allocatable })
	raised := func(l model.PoolLimit) int64 {
		unit := int64(1)
		if l.Resource == v1.ResourceCPU {
			unit = 1000
		} else if model.InBytes(l.Resource) {
			unit = 1 << 30
		}
		return (l.Requested + needed[l.Resource] + unit - 1) / unit * unit
	}
	amounts := model.Map(short, func(l model.PoolLimit) string { return model.AmountWithName(l.Resource, raised(l)) })
	remedy, helps := p.withProof(model.Remedy{
		Summary: "raise the limit of NodePool " + name + " to " + prose.List(amounts, len(amounts)), Cost: "lets the pool cost more than was planned",
		Target: pool, Edit: func(object model.Object) {
			for _, l := range short {
				setField(object, model.QuantityOf(l.Resource, raised(l)).String(), "spec", "limits", string(l.Resource))
			}
		},
	}, pool)
	// Without proof the number is only what the pods request, and a node is larger than that.
	if !helps || remedy.Result == "" || short == nil {
		return []model.Remedy{finding.Look("raise the limits of NodePool "+name+" by at least one node that holds the pod", "describe", "nodepool", name)}
	}
	return []model.Remedy{remedy}
}

// toleratePool leads with the toleration only for a pod that asks for this pool's nodes, and so was meant for them.
func (p *Pass) toleratePool(name string, taints []v1.Taint) (remedies []model.Remedy) {
	pool := p.Get(model.NodePools, "", name)
	isEditable := p.owner.IsRead() && p.owner.Kind == "Deployment"
	if !isEditable || !p.selectsPool(pool) {
		remedies = []model.Remedy{finding.Look("find out whom NodePool "+name+" is kept for, and tolerate its taint or add a pool for this pod", "get", "nodepool", name, "-o", "yaml")}
	}
	if !isEditable {
		return remedies
	}
	remedy, helps := p.withProof(model.Remedy{
		Summary: "tolerate the " + autoscale.Tainted{Taints: taints}.Topic(), Cost: finding.RestartsPods,
		Target: p.owner.Object, Edit: func(object model.Object) {
			spec := model.SpecOf(object)
			spec.Tolerations = append(spec.Tolerations, model.Map(model.Pointers(taints), rules.TolerationOf)...)
		},
	}, pool)
	if helps {
		return append(remedies, remedy)
	}
	return append(remedies, finding.Look("see what else keeps NodePool "+name+" from adding a node, besides its taint", "describe", "nodepool", name))
}

// selectsPool reports whether the pod's nodeSelector names a pool, or has one of its labels that sets it apart from the other pools.
func (p *Pass) selectsPool(pool model.Object) bool {
	selector := p.Pod.Spec.NodeSelector
	if selector[autoscale.PoolLabel] == pool.GetName() {
		return true
	}
	poolLabels, _, _ := unstructured.NestedStringMap(pool.(*unstructured.Unstructured).Object, "spec", "template", "metadata", "labels")
	for key, value := range poolLabels {
		if selected, selects := selector[key]; selects && selected == value {
			return len(p.Pools) > 1 && !slices.ContainsFunc(p.Pools[1:], func(v model.PoolVerdict) bool {
				_, isTainted := v.Reason.(autoscale.Tainted)
				return isTainted
			})
		}
	}
	return false
}

// offerLabel leads with a new pool, since a change to one that exists bears on all that runs there.
func (p *Pass) offerLabel(mismatch autoscale.Mismatch) []model.Remedy {
	wanted := mismatch.Wanted
	summary := "add a NodePool whose nodes get " + wanted.String()
	if !mismatch.OfVolume {
		summary += ", or correct the pod if no such node is meant to exist"
	}
	remedies := []model.Remedy{finding.Look(summary, "get", "nodepools", "-o", "yaml")}
	if remedy, applies := p.retiredPool(); applies {
		remedies = []model.Remedy{remedy}
	}
	var unproven []model.Remedy
	for _, verdict := range p.Pools {
		own, is := verdict.Reason.(autoscale.Mismatch)
		if !is || own.Wanted.Operator != v1.NodeSelectorOpIn || own.Wanted.Key == autoscale.PoolLabel {
			continue
		}
		pool := p.Get(model.NodePools, "", verdict.Name)
		if remedy, helps := p.withProof(widen(pool, own), pool); helps && remedy.Result != "" {
			return append(remedies, remedy)
		} else if helps {
			unproven = append(unproven, remedy)
		}
	}
	return append(remedies, unproven[:min(1, len(unproven))]...)
}

// widen lets a pool's nodes have a label's value.
func widen(pool model.Object, mismatch autoscale.Mismatch) model.Remedy {
	key, value := mismatch.Wanted.Key, mismatch.Wanted.Values[0]
	if mismatch.Offered.Key == "" {
		return model.Remedy{
			Summary: fmt.Sprintf("give NodePool %s the label %s=%s", pool.GetName(), key, value), Cost: "has Karpenter replace all of the pool's nodes, as drifted",
			Target: pool, Edit: func(object model.Object) { setField(object, value, "spec", "template", "metadata", "labels", key) },
		}
	}
	return model.Remedy{
		Summary: fmt.Sprintf("let NodePool %s use %s=%s too", pool.GetName(), key, value), Cost: "lets the pool's other pods land on such nodes as well",
		Target: pool, Edit: func(object model.Object) {
			path := []string{"spec", "template", "spec", "requirements"}
			requirements, _, _ := unstructured.NestedSlice(object.(*unstructured.Unstructured).Object, path...)
			for _, item := range requirements {
				requirement, _ := item.(map[string]any)
				if values, isList := requirement["values"].([]any); isList && requirement["key"] == key && requirement["operator"] == string(v1.NodeSelectorOpIn) {
					requirement["values"] = append(values, value)
				}
			}
			setField(object, requirements, path...)
		},
	}
}

// retiredPool is for a pod that selects a pool which has no node, and shows no sign of getting one, while another pool could take it.
// The objects cannot tell a retired pool from one that was scaled to 0 by hand, so the remedy names both.
func (p *Pass) retiredPool() (remedy model.Remedy, applies bool) {
	missing := p.Blocked.Label
	if !model.NamesPool(missing.Key) || len(missing.Wanted) == 0 || missing.SimilarKey != "" || p.mayGetPool(missing) || rules.IsTiedToItsPlace(p, p.Pod) {
		return model.Remedy{}, false
	}
	isMendable := func(reason rules.Reason) bool {
		shortage, is := reason.(*rules.Shortage)
		return is && shortage.Requested <= shortage.Allocatable || failsOnlyOn(reason, missing.Key)
	}
	others := sets.New[string]()
	for _, v := range p.onlyFailing(isMendable) {
		if v.Node.Pool != "" && !rules.IsControlPlane(v.Node) {
			others.Insert(v.Node.Pool)
		}
	}
	if len(others) == 0 {
		return model.Remedy{}, false
	}
	instead := "pool " + sets.List(others)[0]
	if len(others) > 1 {
		instead = "another (" + prose.List(sets.List(others), 3) + ")"
	}
	summary := "give pool " + prose.Either(missing.Wanted) + " a node; only if it is retired, select " + instead + " in its place"
	return finding.Run(summary, "adds a node to the bill, or moves the workload to other machines", "get", "nodes", "-L", missing.Key), true
}

// mayGetPool reports whether the pool that a pod selects has nodes, or an autoscaler may give it some.
func (p *Pass) mayGetPool(missing rules.MissingLabel) bool {
	isWanted := func(pool string) bool { return slices.Contains(missing.Wanted, pool) }
	if slices.ContainsFunc(missing.Present, isWanted) || p.WillingPool() != nil || slices.ContainsFunc(p.Pools, func(v model.PoolVerdict) bool { return isWanted(v.Name) }) {
		return true
	}
	if strings.HasPrefix(missing.Key, "karpenter.sh/") && !p.Cluster.Access.Has(model.NodePools) {
		return true
	}
	if status := p.scalerStatus(); status != nil {
		return slices.ContainsFunc(status.Groups, func(g autoscale.NodeGroup) bool { return g.IsScaledToZero() || g.ScalingUp })
	}
	return model.LastEvent(p.events(), autoscale.IsFromClusterAutoscaler) != nil
}

// failsOnlyOn reports whether one label is all that a reason holds against a node.
func failsOnlyOn(reason rules.Reason, key string) bool {
	switch r := reason.(type) {
	case rules.SelectorMismatch:
		return r.Label == key
	case rules.AffinityMismatch:
		return slices.ContainsFunc(r.Terms, func(term rules.NodeTerm) bool {
			unmet := term.Unmet(r.Node)
			return len(unmet) == 1 && unmet[0].Key == key
		})
	default:
		return false
	}
}
