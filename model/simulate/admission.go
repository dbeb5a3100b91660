package simulate

import (
	"errors"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/workload"
)

// admitTemplate has the API server's rules make a pod of the current template. It is nil if they refuse to.
func (sim *simulation) admitTemplate(ctrl *controller) *v1.Pod {
	written := workload.FromTemplate(ctrl.Object, ctrl.revision)
	if written == nil {
		return nil
	}
	ctrl.refusal = sim.inject(ctrl, written)
	if ctrl.refusal != nil {
		return nil
	}
	if !ctrl.Inferred {
		sim.assumeNone("they may change or refuse the new pods", ctrl.Namespace, model.LimitRanges, model.Quotas, model.PriorityClasses)
		sim.note("Admission webhooks are not run. One that adds a sidecar or changes requests would change the answer.")
	}
	if namespace := sim.Get(model.Namespaces, "", ctrl.Namespace); namespace != nil {
		if level := namespace.GetLabels()["pod-security.kubernetes.io/enforce"]; level != "" && level != "privileged" {
			sim.note("The namespace %s enforces the %s Pod Security level, which is not checked and may refuse the new pods.", ctrl.Namespace, level)
		}
	}
	admitted, err := admit.Pod.Create(written, sim.policiesFor(written))
	ctrl.refusal = err
	if err != nil {
		return nil
	}
	model.Trim(admitted)
	ctrl.examples[ctrl.revision] = admitted.(*v1.Pod)
	return ctrl.examples[ctrl.revision]
}

// policiesFor makes up for classes that could not be read, from a pod that has been given the same.
func (sim *simulation) policiesFor(pod *v1.Pod) admit.Policies {
	policies := admit.PoliciesIn(sim, pod.Namespace)
	if name := pod.Spec.PriorityClassName; name != "" && sim.lacks(model.PriorityClasses) {
		if other := sim.findPod(func(spec *v1.PodSpec) bool { return spec.PriorityClassName == name && spec.Priority != nil }); other != nil {
			class := &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Value: *other.Priority, PreemptionPolicy: other.PreemptionPolicy}
			policies.Priorities = append(policies.Priorities, class)
		}
	}
	if name := ptr.Deref(pod.Spec.RuntimeClassName, ""); name != "" && sim.lacks(model.RuntimeClasses) {
		if other := sim.findPod(func(spec *v1.PodSpec) bool { return ptr.Deref(spec.RuntimeClassName, "") == name }); other != nil {
			policies.Runtimes = append(policies.Runtimes, &nodev1.RuntimeClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Overhead: &nodev1.Overhead{PodFixed: other.Overhead}})
		}
	}
	return policies
}

// findPod is nil if no pod that was there at the start matches.
func (sim *simulation) findPod(matches func(*v1.PodSpec) bool) *v1.PodSpec {
	for _, pods := range sim.podsByWorkload {
		if i := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return matches(&pod.Spec) }); i >= 0 {
			return &pods[i].Spec
		}
	}
	return nil
}

// quotaUsageOf counts the stored pods once for each change. A pod that is not stored has been charged since, and is stored before the next change.
func (sim *simulation) quotaUsageOf(namespace string) *admit.QuotaUsage {
	if sim.quotas[namespace] == nil {
		sim.quotas[namespace] = admit.NewQuotaUsage(model.ListOf[*v1.ResourceQuota](sim, namespace), sim.Cluster().Pods())
	}
	return sim.quotas[namespace]
}

// checkAssigned is the kubelet's admission of a pod that names its node, and so bypasses the scheduler.
func (sim *simulation) checkAssigned(pod *v1.Pod) error {
	name := pod.Spec.NodeName
	if name == "" {
		return nil
	}
	free := *pod
	free.Spec.NodeName = ""
	d, err := sim.Explain(&free)
	sim.fail(err)
	if err != nil {
		return err
	}
	verdict := d.Verdict(name)
	if verdict == nil {
		return rejection(fmt.Sprintf("its nodeName is %s, and there is no such node", name))
	}
	for _, failure := range verdict.DecidingFailures() {
		if verdict.Status == model.Fail && slices.Contains(diagnose.CheckedByKubelet, d.Filters[failure.Filter]) {
			return rejection(fmt.Sprintf("its nodeName bypasses the scheduler, and the kubelet of %s would reject it: %s", name, failure.Reason.Detail()))
		}
	}
	return nil
}

// rejection is a refusal that is not the API server's.
type rejection string

func (r rejection) Error() string { return string(r) }

func (ctrl *controller) isRejected() bool {
	_, is := errors.AsType[rejection](ctrl.refusal)
	return is
}

// refusedByQuota gives the workloads whose pods the real cluster refuses for a quota, each with the quotas of its namespace.
func (sim *simulation) refusedByQuota() map[model.Workload][]model.Object {
	quotas := map[model.Workload][]model.Object{}
	for _, missingPods := range sim.Cluster().MissingPods {
		if w := missingPods.Workload; missingPods.ByQuota {
			quotas[w] = sim.List(model.Quotas, w.Namespace)
		}
	}
	return quotas
}

// retryRefused has controllers try again after a change, which may have lifted the refusal or their need of the pod.
func (sim *simulation) retryRefused(refused map[model.Workload][]model.Object) {
	for w, quotas := range refused {
		if !slices.Equal(quotas, sim.List(model.Quotas, w.Namespace)) {
			sim.dirty[sim.controllerOf(w)] = true
		}
	}
	for _, ctrl := range sim.controllers {
		if ctrl.refusal != nil && !ctrl.isRejected() && ctrl.Kind != "Pod" {
			ctrl.refusal, sim.dirty[ctrl] = nil, true
		}
	}
}
