package evidence

import (
	"context"
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/klog/v2"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"

	"github.com/whynode-tui/whynode/model"
)

const cordonTopic = "cordoned"

// Cordon is a node that is marked unschedulable.
type Cordon struct{}

func explainCordon(context.Context, *CycleInput) Explainer {
	return func(NodeInput, *fwk.Status) []model.Reason { return []model.Reason{Cordon{}} }
}

func (Cordon) Topic() string     { return cordonTopic }
func (Cordon) Brief() string     { return cordonTopic }
func (Cordon) Detail() string    { return "the node is cordoned (spec.unschedulable is set)" }
func (Cordon) Distance() float64 { return outOfService / 2 } // The cordon's taint is the other half.

// UntoleratedTaint is a NoSchedule or NoExecute taint that the pod does not tolerate.
type UntoleratedTaint struct {
	Taint *v1.Taint
	pod   *v1.Pod
}

func explainTaints(_ context.Context, in *CycleInput) Explainer {
	blocks := helper.DoNotScheduleTaintsFilterFunc()
	tolerates := in.Tolerates()
	return func(onNode NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		taints := onNode.Info.Node().Spec.Taints
		for i := range taints {
			if blocks(&taints[i]) && !tolerates(taints[i]) {
				reasons = append(reasons, UntoleratedTaint{&taints[i], in.Pod})
			}
		}
		return reasons
	}
}

// Tolerates gives a test of a taint against the pod's tolerations, which outlives the cycle.
func (in *CycleInput) Tolerates() func(v1.Taint) bool {
	tolerations, comparisons := in.Pod.Spec.Tolerations, in.Features.EnableTaintTolerationComparisonOperators
	return func(taint v1.Taint) bool {
		return corev1helpers.TolerationsTolerateTaint(klog.Logger{}, tolerations, &taint, comparisons)
	}
}

func (u UntoleratedTaint) Topic() string {
	if u.Taint.Key == v1.TaintNodeUnschedulable {
		return cordonTopic
	}
	return "taint " + strings.TrimSuffix(model.ShortKey(u.Taint.Key)+"="+u.Taint.Value, "=")
}

func (UntoleratedTaint) Brief() string { return "taint not tolerated" }

func (u UntoleratedTaint) Detail() string {
	if model.IsConditionTaint(u.Taint.Key) { // A toleration is not what is missing.
		return "taint " + u.Taint.ToString() + " marks the node as out of service"
	}
	if miss := u.NearestToleration(); miss != "" {
		return fmt.Sprintf("taint %s is not tolerated: the pod's toleration has %s", u.Taint.ToString(), miss)
	}
	return fmt.Sprintf("taint %s is not tolerated", u.Taint.ToString())
}

// NearestToleration says how the toleration that comes closest falls short, to follow "has". It is empty if none comes close.
func (u UntoleratedTaint) NearestToleration() string {
	var nearest []string
	for _, toleration := range u.pod.Spec.Tolerations {
		if toleration.Key != "" && toleration.Key != u.Taint.Key {
			continue
		}
		if misses := u.misses(toleration); nearest == nil || len(misses) < len(nearest) {
			nearest = misses
		}
	}
	if intended := u.IntendedToleration(); nearest == nil && intended != nil {
		if IsRenamed(intended.Key, u.Taint.Key) {
			return fmt.Sprintf("the old key %q, which nodes no longer have", intended.Key)
		}
		return fmt.Sprintf("the key %q, not %q", intended.Key, u.Taint.Key)
	}
	return strings.Join(nearest, ", and ")
}

func (u UntoleratedTaint) misses(toleration v1.Toleration) []string {
	var misses []string
	switch toleration.Operator {
	case v1.TolerationOpExists:
	case v1.TolerationOpEqual, "":
		if toleration.Value != u.Taint.Value {
			misses = append(misses, fmt.Sprintf("the value %q, not %q", toleration.Value, u.Taint.Value))
		}
	default:
		misses = append(misses, fmt.Sprintf("the operator %s %s", toleration.Operator, toleration.Value))
	}
	if toleration.Effect != "" && toleration.Effect != u.Taint.Effect {
		misses = append(misses, fmt.Sprintf("the effect %s, not %s", toleration.Effect, u.Taint.Effect))
	}
	return misses
}

func (u UntoleratedTaint) Distance() float64 {
	switch key := u.Taint.Key; {
	case key == v1.TaintNodeUnschedulable:
		return outOfService / 2
	case strings.HasPrefix(key, "node.kubernetes.io/"):
		return outOfService
	case strings.HasPrefix(key, "node-role.kubernetes.io/"):
		return elsewhere
	default:
		return Reserved
	}
}

// IntendedToleration finds a toleration that was written for this taint and misses it, or nil.
func (u UntoleratedTaint) IntendedToleration() *v1.Toleration {
	for i, t := range u.pod.Spec.Tolerations {
		if t.Key == u.Taint.Key && (t.Operator == v1.TolerationOpExists || t.Value == "" || LooksLike(t.Value, u.Taint.Value)) ||
			t.Key != u.Taint.Key && !model.IsConditionTaint(t.Key) && LooksLike(t.Key, u.Taint.Key) {
			return &u.pod.Spec.Tolerations[i]
		}
	}
	return nil
}

// FirstUntolerated is the taint that the scheduler stops at, or nil.
func FirstUntolerated(v *model.Verdict) *v1.Taint {
	for _, failure := range v.Failures {
		if u, is := failure.Reason.(UntoleratedTaint); is {
			return u.Taint
		}
	}
	return nil
}
