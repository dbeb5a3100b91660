package diagnose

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

type cordon struct{}

func explainCordon(context.Context, *CycleInput) Explainer {
	return func(NodeInput, *fwk.Status) []model.Reason { return []model.Reason{cordon{}} }
}

func (cordon) Topic() string     { return cordonTopic }
func (cordon) Brief() string     { return cordonTopic }
func (cordon) Detail() string    { return "the node is cordoned (spec.unschedulable is set)" }
func (cordon) Distance() float64 { return outOfService / 2 } // The cordon's taint is the other half.

type untolerated struct {
	taint *v1.Taint
	pod   *v1.Pod
}

func explainTaints(_ context.Context, s *CycleInput) Explainer {
	blocks, tolerates := helper.DoNotScheduleTaintsFilterFunc(), s.tolerates()
	return func(site NodeInput, _ *fwk.Status) []model.Reason {
		var reasons []model.Reason
		taints := site.Info.Node().Spec.Taints
		for i := range taints {
			if blocks(&taints[i]) && !tolerates(taints[i]) {
				reasons = append(reasons, untolerated{&taints[i], s.Pod})
			}
		}
		return reasons
	}
}

func (s *CycleInput) tolerates() func(v1.Taint) bool {
	tolerations, comparisons := s.Pod.Spec.Tolerations, s.Features.EnableTaintTolerationComparisonOperators
	return func(taint v1.Taint) bool {
		return corev1helpers.TolerationsTolerateTaint(klog.Logger{}, tolerations, &taint, comparisons)
	}
}

func (u untolerated) Topic() string {
	if u.taint.Key == v1.TaintNodeUnschedulable {
		return cordonTopic
	}
	return "taint " + strings.TrimSuffix(model.ShortKey(u.taint.Key)+"="+u.taint.Value, "=")
}

func (untolerated) Brief() string { return "taint not tolerated" }

func (u untolerated) Detail() string {
	if IsConditionTaint(u.taint.Key) { // A toleration is not what is missing.
		return "taint " + u.taint.ToString() + " marks the node as out of service"
	}
	return fmt.Sprintf("taint %s is not tolerated: %s", u.taint.ToString(), u.nearestMiss())
}

// nearestMiss says how the toleration that comes closest falls short.
func (u untolerated) nearestMiss() string {
	var nearest []string
	for _, toleration := range u.pod.Spec.Tolerations {
		if toleration.Key != "" && toleration.Key != u.taint.Key {
			continue
		}
		if misses := u.misses(toleration); nearest == nil || len(misses) < len(nearest) {
			nearest = misses
		}
	}
	if attempt := u.attempt(); nearest == nil && attempt != nil {
		return fmt.Sprintf("the pod's toleration has the key %q, not %q", attempt.Key, u.taint.Key)
	} else if nearest == nil {
		return "the pod has no toleration with that key"
	}
	return "the pod's toleration has " + strings.Join(nearest, ", and ")
}

func (u untolerated) misses(toleration v1.Toleration) []string {
	var misses []string
	switch toleration.Operator {
	case v1.TolerationOpExists:
	case v1.TolerationOpEqual, "":
		if toleration.Value != u.taint.Value {
			misses = append(misses, fmt.Sprintf("the value %q, not %q", toleration.Value, u.taint.Value))
		}
	default:
		misses = append(misses, fmt.Sprintf("the operator %s %s", toleration.Operator, toleration.Value))
	}
	if toleration.Effect != "" && toleration.Effect != u.taint.Effect {
		misses = append(misses, fmt.Sprintf("the effect %s, not %s", toleration.Effect, u.taint.Effect))
	}
	return misses
}

func (u untolerated) Distance() float64 {
	switch key := u.taint.Key; {
	case key == v1.TaintNodeUnschedulable:
		return outOfService / 2
	case strings.HasPrefix(key, "node.kubernetes.io/"):
		return outOfService
	case strings.HasPrefix(key, "node-role.kubernetes.io/"):
		return elsewhere
	default:
		return reserved
	}
}
