package admit

import (
	"fmt"
	"iter"
	"slices"

	v1 "k8s.io/api/core/v1"
	quota "k8s.io/apiserver/pkg/quota/v1"
	quotacore "k8s.io/kubernetes/pkg/quota/v1/evaluator/core"
	"k8s.io/utils/clock"

	"github.com/whynode-tui/whynode/model"
)

// QuotaUsage keeps one namespace's ResourceQuotas as pods come and go.
type QuotaUsage struct {
	quotas    []*v1.ResourceQuota
	evaluator quota.Evaluator
}

// NewQuotaUsage counts the use afresh, since a quota from a manifest has no status yet.
func NewQuotaUsage(quotas []*v1.ResourceQuota, pods iter.Seq[*v1.Pod]) *QuotaUsage {
	l := &QuotaUsage{quotas: model.Map(quotas, (*v1.ResourceQuota).DeepCopy), evaluator: quotacore.NewPodEvaluator(nil, clock.RealClock{})}
	if len(quotas) == 0 {
		return l
	}
	for _, q := range l.quotas {
		q.Status = v1.ResourceQuotaStatus{Hard: q.Spec.Hard}
	}
	for pod := range pods {
		if pod.Namespace == quotas[0].Namespace {
			l.record(pod, quota.Add)
		}
	}
	return l
}

// Add counts a new pod, or says which quota refuses it.
func (l *QuotaUsage) Add(pod *v1.Pod) error {
	for q, wanted := range l.matchingQuotas(pod) {
		if err := l.evaluator.Constraints(l.evaluator.MatchingResources(quota.ResourceNames(q.Status.Hard)), pod); err != nil {
			return fmt.Errorf("the quota %s says that it %w", q.Name, err)
		}
		if within, exceeded := quota.LessThanOrEqual(quota.Mask(quota.Add(q.Status.Used, wanted), quota.ResourceNames(wanted)), q.Status.Hard); !within {
			name := slices.Min(exceeded)
			asked := wanted[name]
			used := q.Status.Used[name]
			hard := q.Status.Hard[name]
			return fmt.Errorf("it would exceed the quota %s, which allows %s of %s: %s is used, and the pod needs %s", q.Name, &hard, name, &used, &asked)
		}
	}
	l.record(pod, quota.Add)
	return nil
}

// Remove stops counting a pod that is gone.
func (l *QuotaUsage) Remove(pod *v1.Pod) { l.record(pod, quota.SubtractWithNonNegativeResult) }

func (l *QuotaUsage) record(pod *v1.Pod, apply func(used, amount v1.ResourceList) v1.ResourceList) {
	for q, amount := range l.matchingQuotas(pod) {
		q.Status.Used = apply(q.Status.Used, amount)
	}
}

// matchingQuotas yields the quotas whose scopes hold a pod, with what it takes of each.
func (l *QuotaUsage) matchingQuotas(pod *v1.Pod) iter.Seq2[*v1.ResourceQuota, v1.ResourceList] {
	return func(yield func(*v1.ResourceQuota, v1.ResourceList) bool) {
		for _, q := range l.quotas {
			// These fail only for an object that is no pod.
			matches, _ := l.evaluator.Matches(q, pod)
			usage, _ := l.evaluator.Usage(pod)
			if matches && !yield(q, quota.RemoveZeros(quota.Mask(usage, quota.ResourceNames(q.Status.Hard)))) {
				return
			}
		}
	}
}

// HasQuota reports whether there is any quota.
func (l *QuotaUsage) HasQuota() bool { return len(l.quotas) > 0 }
