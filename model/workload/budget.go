package workload

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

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

// Budget is a disruption budget with its selector parsed. One that is not valid matches nothing.
type Budget struct {
	*policyv1.PodDisruptionBudget
	Selector labels.Selector
}

// Covers reports whether the budget is for a pod.
func (b *Budget) Covers(pod *v1.Pod) bool {
	return pod.Namespace == b.Namespace && b.Selector.Matches(labels.Set(pod.Labels))
}

// BudgetIndex finds the budgets that cover a pod, without a walk over all of its namespace's.
type BudgetIndex struct {
	objects model.Objects
	// namespaces are those whose budgets are in bySelector.
	namespaces sets.Set[string]
	bySelector SelectorIndex[*Budget]
}

// NewBudgetIndex reads a namespace's budgets when it is first asked about a pod there.
func NewBudgetIndex(objects model.Objects) *BudgetIndex {
	return &BudgetIndex{objects, sets.New[string](), SelectorIndex[*Budget]{}}
}

// ParseBudget parses a budget's selector.
func ParseBudget(budget *policyv1.PodDisruptionBudget) *Budget {
	selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
	if err != nil {
		selector = labels.Nothing()
	}
	return &Budget{budget, selector}
}

// Covering lists the budgets that cover a pod, by name.
func (x *BudgetIndex) Covering(pod *v1.Pod) (found []*Budget) {
	if !x.namespaces.Has(pod.Namespace) {
		x.namespaces.Insert(pod.Namespace)
		for _, budget := range model.ListOf[*policyv1.PodDisruptionBudget](x.objects, pod.Namespace) {
			required, _ := metav1.LabelSelectorAsMap(budget.Spec.Selector) // With an error, it gives only some of the labels that are required.
			x.bySelector.Add(ParseBudget(budget), budget.Namespace, required)
		}
	}
	for _, filed := range x.bySelector.Under(x.bySelector.LabelsOf(pod)) {
		found = append(found, model.Filter(filed.UnsortedList(), func(budget *Budget) bool { return budget.Covers(pod) })...)
	}
	slices.SortFunc(found, func(a, b *Budget) int { return cmp.Compare(a.Name, b.Name) })
	return found
}

// AllowanceOf works from the pods that a budget covers, and the replicas that their workloads ask for.
// The status knows nothing of a change that is only simulated, so it counts only where a workload's replicas are not known.
func AllowanceOf(budget *policyv1.PodDisruptionBudget, pods []*v1.Pod, replicas func(model.Workload) (count int, isKnown bool)) (a Allowance) {
	counted := map[model.Workload]bool{}
	areKnown := true
	for _, pod := range pods {
		if model.StageOf(pod) == model.Running {
			a.Healthy++
		}
		if workload := model.WorkloadOf(pod); workload.Kind != "Pod" && !counted[workload] {
			count, isKnown := replicas(workload)
			a.Expected += count
			areKnown = areKnown && isKnown
			counted[workload] = true
			if !hasScale(pod, budget) {
				a.Unscalable = workload.Kind
			}
		}
	}
	if !areKnown {
		a.Expected = max(a.Expected, int(budget.Status.ExpectedPods))
	}
	switch spec := budget.Spec; {
	case spec.MaxUnavailable != nil:
		spare, _ := intstr.GetScaledValueFromIntOrPercent(spec.MaxUnavailable, a.Expected, true)
		a.Needed = max(0, a.Expected-spare)
	case spec.MinAvailable == nil:
		a.Expected = 0
	case spec.MinAvailable.Type == intstr.Int:
		a.Expected = len(pods)
		a.Needed = spec.MinAvailable.IntValue()
		a.Unscalable = ""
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
