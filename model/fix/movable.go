package fix

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/kubernetes/pkg/apis/scheduling"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

// mayMove reports whether a pod can be evicted at no more cost than a restart, and be kept from coming back to its node.
func (m *Mover) mayMove(pod *v1.Pod) bool {
	node := m.cluster.Node(pod.Spec.NodeName)
	w := model.WorkloadOf(pod)
	switch {
	case node == nil || node.OutOfService: // The command would end by lifting somebody else's cordon.
		return false
	case !m.isSteady(w) || !slices.Contains(m.members[w], pod):
		return false
	case corev1helpers.PodPriority(pod) >= scheduling.SystemCriticalPriority || autoscale.AsksToStay(pod) || len(pod.Finalizers) > 0:
		return false
	default:
		cordon := v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule}
		return !workload.Tolerates(pod, cordon) && !hasLocalData(m.sandbox, pod) && m.budgetAllows(pod)
	}
}

func (m *Mover) isSteady(w model.Workload) bool {
	steady, isKnown := m.steady[w]
	if !isKnown {
		steady = isSteady(m.sandbox, m.members[w])
		m.steady[w] = steady
	}
	return steady
}

// isSteady reports whether some pods are all the replicas of their workload, all are ready, and each would be replaced by its like.
// A Job is not, since it would lose its work. Nor is a kind whose controller we do not know.
func isSteady(objects model.Objects, pods []*v1.Pod) bool {
	if len(pods) == 0 {
		return false
	}
	owner := workload.OwnerOf(objects, pods[0])
	revision := model.RevisionOf(pods[0])
	switch object := owner.Object.(type) {
	case *appsv1.Deployment:
	case *appsv1.ReplicaSet, *v1.ReplicationController: // They have no revisions, and leave their pods as they are when the template changes.
		if slices.ContainsFunc(pods, func(pod *v1.Pod) bool { return !hasImagesOf(pod, model.SpecOf(object)) }) {
			return false
		}
	case *appsv1.StatefulSet:
		if next := object.Status.UpdateRevision; next != "" && next != revision {
			return false
		}
	default:
		return false
	}
	if owner.Inferred || owner.Object.GetDeletionTimestamp() != nil || int(ptr.Deref(workload.Replicas(owner.Object), 1)) != len(pods) {
		return false
	}
	return !slices.ContainsFunc(pods, func(pod *v1.Pod) bool {
		return model.StageOf(pod) != model.Running || model.RevisionOf(pod) != revision || strings.HasPrefix(string(pod.UID), model.SimulatedUID)
	})
}

func hasImagesOf(pod *v1.Pod, template *v1.PodSpec) bool {
	return !slices.ContainsFunc(slices.Concat(template.InitContainers, template.Containers), func(written v1.Container) bool {
		own := model.ContainerNamed(&pod.Spec, written.Name)
		return own == nil || own.Image != written.Image
	})
}

// hasLocalData reports whether a pod has a volume that ends with it or stays on its node, or may have one.
func hasLocalData(objects model.Objects, pod *v1.Pod) bool {
	endsWithPod := func(v v1.Volume) bool { return v.EmptyDir != nil || v.Ephemeral != nil }
	mayStayOnNode := func(c rules.Claim) bool {
		return c.Volume == nil || c.Volume.Spec.Local != nil || c.Volume.Spec.HostPath != nil
	}
	return slices.ContainsFunc(pod.Spec.Volumes, endsWithPod) || slices.ContainsFunc(rules.ClaimsOf(objects, pod), mayStayOnNode) ||
		len(rules.HostPaths(objects, pod)) > 0
}

// budgetAllows asks about one eviction only, since each waits until the one before has been made good.
func (m *Mover) budgetAllows(pod *v1.Pod) bool {
	covering := m.budgets.Covering(pod)
	if len(covering) != 1 { // The API server evicts no pod that has several.
		return len(covering) == 0
	}
	budget := covering[0]
	allows, isKnown := m.allows[budget]
	if isKnown {
		return allows
	}
	allowance := workload.AllowanceOf(budget.PodDisruptionBudget, m.pods.Matching(budget.Namespace, budget.Selector), func(w model.Workload) (int, bool) {
		return len(m.members[w]), m.isSteady(w)
	})
	// The API server goes by the status. A budget that was written by hand has none.
	isRefused := budget.Status.ObservedGeneration > 0 && budget.Status.DisruptionsAllowed == 0
	m.allows[budget] = allowance.Disruptions() > 0 && !isRefused
	return m.allows[budget]
}
