package memapi

import (
	"errors"
	"fmt"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	podutil "k8s.io/kubernetes/pkg/api/v1/pod"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/workload"
)

func (s *Server) copyOfPod(name cache.ObjectName) (*v1.Pod, error) {
	stored, err := s.get(admit.Pod, name)
	return model.As[*v1.Pod](stored).DeepCopy(), err
}

func (s *Server) bind(name cache.ObjectName, binding *v1.Binding) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	pod, err := s.copyOfPod(name)
	if err != nil {
		return err
	}
	if pod.Spec.NodeName != "" || binding.UID != pod.UID {
		return apierrors.NewConflict(v1.Resource("pods"), name.Name, errors.New("it has a node already, or is another pod"))
	}
	pod.Spec.NodeName, pod.Status.NominatedNodeName = binding.Target.Name, ""
	podutil.UpdatePodCondition(&pod.Status, &v1.PodCondition{Type: v1.PodScheduled, Status: v1.ConditionTrue})
	_, err = s.put(admit.Pod, watch.Modified, pod)
	return err
}

// Evict stands in for the eviction API. It deletes a pod unless a disruption budget forbids that for now.
func (s *Server) Evict(name cache.ObjectName) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	pod, err := s.copyOfPod(name)
	if err != nil || pod.DeletionTimestamp != nil {
		return err
	}
	if err := s.spendBudget(pod); err != nil {
		return err
	}
	podutil.UpdatePodCondition(&pod.Status, &v1.PodCondition{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: string(model.ByEvictionAPI)})
	if _, err := s.put(admit.Pod, watch.Modified, pod); err != nil {
		return err
	}
	_, err = s.delete(admit.Pod, name, metav1.DeleteOptions{})
	return err
}

func (s *Server) spendBudget(pod *v1.Pod) error {
	covers := func(budget *policyv1.PodDisruptionBudget) bool { return workload.ParseBudget(budget).Covers(pod) }
	budgets := model.Filter(list[*policyv1.PodDisruptionBudget](s, admit.DisruptionBudget), covers)
	if len(budgets) == 0 || pod.Status.Phase == v1.PodPending {
		return nil
	}
	budget := budgets[0].DeepCopy()
	status := &budget.Status
	anyUnready := ptr.Deref(budget.Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow
	switch {
	case len(budgets) > 1:
		return errors.New("it has several disruption budgets, which the eviction API refuses")
	case !podutil.IsPodReady(pod) && (anyUnready || status.DesiredHealthy > 0 && status.CurrentHealthy >= status.DesiredHealthy):
		return nil
	case status.ObservedGeneration < budget.Generation:
		return fmt.Errorf("the disruption budget %s has yet to be worked out", budget.Name)
	case status.DisruptionsAllowed <= 0:
		return fmt.Errorf("the disruption budget %s allows no eviction: it needs %d ready, and has %d", budget.Name, status.DesiredHealthy, status.CurrentHealthy)
	}
	if status.DisruptedPods == nil {
		status.DisruptedPods = map[string]metav1.Time{}
	}
	status.DisruptionsAllowed--
	status.DisruptedPods[pod.Name] = metav1.Now()
	_, err := s.put(admit.DisruptionBudget, watch.Modified, budget)
	return err
}
