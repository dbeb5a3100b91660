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
	// byLabel is by namespace, and files each budget under one label that it requires, or under the zero label if there is none.
	byLabel map[string]map[label][]*Budget
}

type label struct{ key, value string }

// NewBudgetIndex reads a namespace's budgets when it is first asked about a pod there.
func NewBudgetIndex(objects model.Objects) *BudgetIndex {
	return &BudgetIndex{objects, map[string]map[label][]*Budget{}}
}

// ParseBudget parses a budget's selector.
func ParseBudget(budget *policyv1.PodDisruptionBudget) *Budget {
	selector, err := metav1.LabelSelectorAsSelector(budget.Spec.Selector)
	if err != nil {
		selector = labels.Nothing()
	}
	return &Budget{budget, selector}
}

func (x *BudgetIndex) in(namespace string) map[label][]*Budget {
	if x.byLabel[namespace] != nil {
		return x.byLabel[namespace]
	}
	filed := map[label][]*Budget{}
	for _, object := range model.ListOf[*policyv1.PodDisruptionBudget](x.objects, namespace) {
		budget := ParseBudget(object)
		requirements, _ := budget.Selector.Requirements()
		var rarest label
		for _, r := range requirements {
			value, isRequired := budget.Selector.RequiresExactMatch(r.Key())
			if own := (label{r.Key(), value}); isRequired && (rarest == label{} || len(filed[own]) < len(filed[rarest])) {
				rarest = own
			}
		}
		filed[rarest] = append(filed[rarest], budget)
	}
	x.byLabel[namespace] = filed
	return filed
}

// Covering lists the budgets that cover a pod, by name.
func (x *BudgetIndex) Covering(pod *v1.Pod) []*Budget {
	filed := x.in(pod.Namespace)
	found := slices.Clone(filed[label{}])
	for key, value := range pod.Labels {
		found = append(found, filed[label{key, value}]...)
	}
	found = model.Filter(found, func(budget *Budget) bool { return budget.Covers(pod) })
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
