package workload

import (
	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/whynode-tui/whynode/model"
)

// Allowance is a disruption budget's sums, as its controller would make them.
type Allowance struct {
	Expected, Needed, Healthy int
	// Unscalable is the kind of an owner whose replicas the controller needs and cannot read. It then allows nothing.
	Unscalable string
}

// Disruptions is how many pods may be evicted now.
func (a Allowance) Disruptions() int {
	if a.Expected <= 0 || a.Unscalable != "" {
		return 0
	}
	return max(0, a.Healthy-a.Needed)
}

// Covers matches the pods that a budget is for.
func Covers(budget *policyv1.PodDisruptionBudget) func(*v1.Pod) bool {
	selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
	return func(pod *v1.Pod) bool {
		return err == nil && pod.Namespace == budget.Namespace && selector.Matches(labels.Set(pod.Labels))
	}
}

// AllowanceOf works from the pods that a budget covers, and the replicas that their workloads ask for.
// The status would not do: it knows nothing of a change that is only simulated.
func AllowanceOf(budget *policyv1.PodDisruptionBudget, pods []*v1.Pod, replicas func(model.Workload) int) (a Allowance) {
	counted := map[model.Workload]bool{}
	for _, pod := range pods {
		if model.StageOf(pod) == model.Running {
			a.Healthy++
		}
		if workload := model.WorkloadOf(pod); workload.Kind != "Pod" && !counted[workload] {
			a.Expected, counted[workload] = a.Expected+replicas(workload), true
			if !hasScale(pod, budget) {
				a.Unscalable = workload.Kind
			}
		}
	}
	switch spec := budget.Spec; {
	case spec.MaxUnavailable != nil:
		spare, _ := intstr.GetScaledValueFromIntOrPercent(spec.MaxUnavailable, a.Expected, true)
		a.Needed = max(0, a.Expected-spare)
	case spec.MinAvailable == nil:
		a.Expected = 0
	case spec.MinAvailable.Type == intstr.Int:
		a.Expected, a.Needed, a.Unscalable = len(pods), spec.MinAvailable.IntValue(), ""
	default:
		a.Needed, _ = intstr.GetScaledValueFromIntOrPercent(spec.MinAvailable, a.Expected, true)
	}
	return a
}

// hasScale reports whether the budget's controller can read the replicas of a pod's owner. For a custom resource, only the budget's status tells.
func hasScale(pod *v1.Pod, budget *policyv1.PodDisruptionBudget) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	if kind, known := model.KindNamed(owner.Kind); known && owner.APIVersion == kind.Type().GroupVersion().String() {
		return kind != model.Jobs && kind != model.DaemonSets
	}
	allowed := meta.FindStatusCondition(budget.Status.Conditions, policyv1.DisruptionAllowedCondition)
	return allowed == nil || allowed.Reason != policyv1.SyncFailedReason
}

// DescribeBudget gives a budget's limit as it is written.
func DescribeBudget(budget *policyv1.PodDisruptionBudget) string {
	switch spec := budget.Spec; {
	case spec.MaxUnavailable != nil:
		return "maxUnavailable " + spec.MaxUnavailable.String()
	case spec.MinAvailable != nil:
		return "minAvailable " + spec.MinAvailable.String()
	default:
		return "neither minAvailable nor maxUnavailable"
	}
}
