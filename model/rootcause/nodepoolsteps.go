package rootcause

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
)

func unreadyPoolStep(pool string, unready autoscale.Unready) Step {
	if unready.Class.Name == "" {
		return look("mend what NodePool "+pool+" reports", "describe", "nodepool", pool)
	}
	class := strings.ToLower(unready.Class.Kind) + "." + unready.ClassGroup
	return look("mend what the "+unready.Class.Kind+" "+unready.Class.Name+" reports, or create it if it is missing", "describe", class, unready.Class.Name)
}

func (s *search) autoscaleInput() autoscale.Input {
	return autoscale.Input{Objects: s.Sandbox, Access: s.Cluster.Access, Pods: s.Cluster.Pods(), Now: s.Now()}
}

// withProof replays Karpenter's decision with a step's edit made. It reports false if the pool would still be ruled out.
func (s *search) withProof(step Step, pool model.Object) (Step, bool) {
	pod := s.Pod
	if step.Target == pool {
		pool = pool.DeepCopyObject().(model.Object)
		step.Edit(pool)
	} else {
		pod = pod.DeepCopy()
		step.Edit(pod)
	}
	verdict := autoscale.VerdictOf(s.Context(), s.autoscaleInput(), pod, pool)
	if fits, can := verdict.Reason.(autoscale.Fits); can {
		step.Result = fmt.Sprintf("NodePool %s can then add a node, such as %s", verdict.Name, fits.InstanceType)
	}
	return step, verdict.Answer != model.PoolCannot
}

func setField(object model.Object, value any, path ...string) {
	_ = unstructured.SetNestedField(object.(*unstructured.Unstructured).Object, value, path...) // The pool has been read, so the path is sound.
}

// raiseLimits makes room for nodes for all of the workload's Pending pods.
func (s *search) raiseLimits(name string) []Step {
	const mostPods = 500
	pool := s.Get(model.NodePools, "", name)
	pods := model.Filter(s.Cluster.PodsOf(s.owner.Workload), func(pod *v1.Pod) bool { return pod.Spec.NodeName == "" && pod.UID != s.Pod.UID })
	needed := autoscale.Needed(s.Context(), s.autoscaleInput(), append([]*v1.Pod{s.Pod}, pods[:min(len(pods), mostPods)]...), pool)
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
	step, helps := s.withProof(Step{
		Summary: "raise the limit of NodePool " + name + " to " + model.List(amounts, len(amounts)), Cost: addsToTheBill + ", which the limit is there to cap",
		Target: pool, Edit: func(object model.Object) {
			for _, l := range short {
				setField(object, model.QuantityOf(l.Resource, raised(l)).String(), "spec", "limits", string(l.Resource))
			}
		},
	}, pool)
	// Without proof the number is only what the pods request, and a node is larger than that.
	if !helps || step.Result == "" || short == nil {
		return []Step{byHand("raise the limits of NodePool "+name+" by at least one node that holds the pod", addsToTheBill, "describe", "nodepool", name)}
	}
	return []Step{step}
}

// toleratePool leads with the toleration only for a pod that asks for this pool's nodes, and so was meant for them.
func (s *search) toleratePool(name string, taints []v1.Taint) (steps []Step) {
	pool := s.Get(model.NodePools, "", name)
	isEditable := !s.owner.Inferred && s.owner.Kind == "Deployment" && s.owner.Object != nil
	if !isEditable || !s.selectsPool(pool) {
		steps = []Step{look("find out whom NodePool "+name+" is kept for, and tolerate its taint or add a pool for this pod", "get", "nodepool", name, "-o", "yaml")}
	}
	if !isEditable {
		return steps
	}
	step, helps := s.withProof(Step{
		Summary: "tolerate the " + autoscale.Tainted{Taints: taints}.Topic(), Cost: "restarts its pods, and " + addsToTheBill,
		Target: s.owner.Object, Edit: func(object model.Object) {
			spec := model.SpecOf(object)
			for _, taint := range taints {
				spec.Tolerations = append(spec.Tolerations, v1.Toleration{Key: taint.Key, Operator: v1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect})
			}
		},
	}, pool)
	if helps {
		return append(steps, step)
	}
	return append(steps, look("see what else keeps NodePool "+name+" from adding a node, besides its taint", "describe", "nodepool", name))
}

// selectsPool reports whether the pod's nodeSelector names a pool, or has one of its labels that sets it apart from the other pools.
func (s *search) selectsPool(pool model.Object) bool {
	selector := s.Pod.Spec.NodeSelector
	if selector[autoscale.PoolLabel] == pool.GetName() {
		return true
	}
	poolLabels, _, _ := unstructured.NestedStringMap(pool.(*unstructured.Unstructured).Object, "spec", "template", "metadata", "labels")
	for key, value := range poolLabels {
		if selected, selects := selector[key]; selects && selected == value {
			return len(s.Pools) > 1 && !s.hasOtherTaintedPool()
		}
	}
	return false
}

func (s *search) hasOtherTaintedPool() bool {
	return slices.ContainsFunc(s.Pools[1:], func(v model.PoolVerdict) bool {
		_, is := v.Reason.(autoscale.Tainted)
		return is
	})
}

// offerLabel leads with a new pool, since a change to one that exists bears on all that runs there.
func (s *search) offerLabel(mismatch autoscale.Mismatch) []Step {
	wanted := mismatch.Wanted
	summary := "add a NodePool whose nodes get " + wanted.String()
	if !mismatch.OfVolume {
		summary += ", or correct the pod if no such node is meant to exist"
	}
	steps := []Step{byHand(summary, addsToTheBill, "get", "nodepools", "-o", "yaml")}
	if step, applies := s.retiredPoolStep(); applies {
		steps = []Step{step}
	}
	var unproven []Step
	for _, verdict := range s.Pools {
		own, is := verdict.Reason.(autoscale.Mismatch)
		if !is || own.Wanted.Operator != v1.NodeSelectorOpIn || own.Wanted.Key == autoscale.PoolLabel {
			continue
		}
		pool := s.Get(model.NodePools, "", verdict.Name)
		if step, helps := s.withProof(widen(pool, own), pool); helps && step.Result != "" {
			return append(steps, step)
		} else if helps {
			unproven = append(unproven, step)
		}
	}
	return append(steps, unproven[:min(1, len(unproven))]...)
}

// widen lets a pool's nodes have a label's value.
func widen(pool model.Object, mismatch autoscale.Mismatch) Step {
	key, value := mismatch.Wanted.Key, mismatch.Wanted.Values[0]
	if mismatch.Offered.Key == "" {
		return Step{
			Summary: fmt.Sprintf("give NodePool %s the label %s=%s", pool.GetName(), key, value), Cost: "has Karpenter replace all of the pool's nodes, as drifted",
			Target: pool, Edit: func(object model.Object) { setField(object, value, "spec", "template", "metadata", "labels", key) },
		}
	}
	return Step{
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
