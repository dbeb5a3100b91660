package checks

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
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
		Summary: "raise the limit of NodePool " + name + " to " + prose.List(amounts, len(amounts)), Cost: finding.AddsToTheBill + ", which the limit is there to cap",
		Target: pool, Edit: func(object model.Object) {
			for _, l := range short {
				setField(object, model.QuantityOf(l.Resource, raised(l)).String(), "spec", "limits", string(l.Resource))
			}
		},
	}, pool)
	// Without proof the number is only what the pods request, and a node is larger than that.
	if !helps || remedy.Result == "" || short == nil {
		return []model.Remedy{finding.ByHand("raise the limits of NodePool "+name+" by at least one node that holds the pod", finding.AddsToTheBill, "describe", "nodepool", name)}
	}
	return []model.Remedy{remedy}
}

// toleratePool leads with the toleration only for a pod that asks for this pool's nodes, and so was meant for them.
func (p *Pass) toleratePool(name string, taints []v1.Taint) (remedies []model.Remedy) {
	pool := p.Get(model.NodePools, "", name)
	isEditable := !p.owner.Inferred && p.owner.Kind == "Deployment" && p.owner.Object != nil
	if !isEditable || !p.selectsPool(pool) {
		remedies = []model.Remedy{finding.Look("find out whom NodePool "+name+" is kept for, and tolerate its taint or add a pool for this pod", "get", "nodepool", name, "-o", "yaml")}
	}
	if !isEditable {
		return remedies
	}
	remedy, helps := p.withProof(model.Remedy{
		Summary: "tolerate the " + autoscale.Tainted{Taints: taints}.Topic(), Cost: "restarts its pods, and " + finding.AddsToTheBill,
		Target: p.owner.Object, Edit: func(object model.Object) {
			spec := model.SpecOf(object)
			for _, taint := range taints {
				spec.Tolerations = append(spec.Tolerations, v1.Toleration{Key: taint.Key, Operator: v1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect})
			}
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
	remedies := []model.Remedy{finding.ByHand(summary, finding.AddsToTheBill, "get", "nodepools", "-o", "yaml")}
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
