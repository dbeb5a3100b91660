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

// Ledger keeps one namespace's ResourceQuotas as pods come and go.
type Ledger struct {
	quotas []*v1.ResourceQuota
	judge  quota.Evaluator
}

// NewLedger counts the use afresh, since a quota from a manifest has no status yet.
func NewLedger(quotas []*v1.ResourceQuota, pods iter.Seq[*v1.Pod]) *Ledger {
	l := &Ledger{quotas: model.Map(quotas, (*v1.ResourceQuota).DeepCopy), judge: quotacore.NewPodEvaluator(nil, clock.RealClock{})}
	if len(quotas) == 0 {
		return l
	}
	for _, q := range l.quotas {
		q.Status = v1.ResourceQuotaStatus{Hard: q.Spec.Hard}
	}
	for pod := range pods {
		if pod.Namespace == quotas[0].Namespace {
			l.book(pod, quota.Add)
		}
	}
	return l
}

// Charge books a new pod, or says which quota refuses it.
func (l *Ledger) Charge(pod *v1.Pod) error {
	for q, wanted := range l.bearingOn(pod) {
		if err := l.judge.Constraints(l.judge.MatchingResources(quota.ResourceNames(q.Status.Hard)), pod); err != nil {
			return fmt.Errorf("the quota %s says that it %w", q.Name, err)
		}
		if within, exceeded := quota.LessThanOrEqual(quota.Mask(quota.Add(q.Status.Used, wanted), quota.ResourceNames(wanted)), q.Status.Hard); !within {
			name := slices.Min(exceeded)
			asked, used, hard := wanted[name], q.Status.Used[name], q.Status.Hard[name]
			return fmt.Errorf("it would exceed the quota %s, which allows %s of %s: %s is used, and the pod needs %s", q.Name, &hard, name, &used, &asked)
		}
	}
	l.book(pod, quota.Add)
	return nil
}

// Refund books a pod that is gone.
func (l *Ledger) Refund(pod *v1.Pod) { l.book(pod, quota.SubtractWithNonNegativeResult) }

func (l *Ledger) book(pod *v1.Pod, apply func(used, amount v1.ResourceList) v1.ResourceList) {
	for q, amount := range l.bearingOn(pod) {
		q.Status.Used = apply(q.Status.Used, amount)
	}
}

// bearingOn yields the quotas whose scopes hold a pod, with what it takes of each.
func (l *Ledger) bearingOn(pod *v1.Pod) iter.Seq2[*v1.ResourceQuota, v1.ResourceList] {
	return func(yield func(*v1.ResourceQuota, v1.ResourceList) bool) {
		for _, q := range l.quotas {
			// These fail only for an object that is no pod.
			matches, _ := l.judge.Matches(q, pod)
			usage, _ := l.judge.Usage(pod)
			if matches && !yield(q, quota.RemoveZeros(quota.Mask(usage, quota.ResourceNames(q.Status.Hard)))) {
				return
			}
		}
	}
}

// Binds reports whether there is any quota.
func (l *Ledger) Binds() bool { return len(l.quotas) > 0 }
