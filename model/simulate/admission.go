package simulate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubernetes/pkg/apis/scheduling"
	psapi "k8s.io/pod-security-admission/api"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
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
		sim.note("Admission webhooks are not run. One that adds a sidecar or changes requests would change the answer.")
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

// readmit holds a pod that is made like an older one to today's policies. Since that was made, a LimitRange can have come, or a class gone.
func (sim *simulation) readmit(ctrl *controller, pod *v1.Pod, revision string) error {
	policies := admit.Policies{Limits: model.ListOf[*v1.LimitRange](sim, ctrl.Namespace)}
	refusal := policies.ApplyLimits(pod)
	if !ctrl.IsRead() || revision != ctrl.revision {
		if refusal != nil {
			sim.doubt("%s", prose.Sentence(fmt.Sprintf("a new pod of %s is refused if it is like the others, since %s", ctrl.Ref(), refusal)))
		}
		return nil
	}
	if refusal != nil { // It may only have the defaults of an earlier LimitRange.
		refusal = policies.ApplyLimits(workload.FromTemplate(ctrl.Object, revision))
	}
	written := model.SpecOf(ctrl.Object)
	return cmp.Or(refusal, sim.checkClass(model.PriorityClasses, written.PriorityClassName), sim.checkClass(model.RuntimeClasses, ptr.Deref(written.RuntimeClassName, "")))
}

// checkClass refuses the name of a class that is known not to exist. The server makes the system's PriorityClasses itself.
func (sim *simulation) checkClass(kind model.Kind, name string) error {
	if name == "" || strings.HasPrefix(name, scheduling.SystemPriorityClassPrefix) || sim.lacks(kind) || sim.Get(kind, "", name) != nil {
		return nil
	}
	return admit.MissingClass{Kind: kind, Name: name}
}

// checkPodSecurity is about a workload's current template. A namespace's level can have been raised since its pods were made.
func (sim *simulation) checkPodSecurity(ctrl *controller, revision string) error {
	enforced := admit.EnforcedLevel(sim.Get(model.Namespaces, "", ctrl.Namespace))
	if enforced.Level == psapi.LevelPrivileged || ctrl.Object == nil || revision != ctrl.revision {
		return nil
	}
	isKnown, refusal := admit.CheckPodSecurity(enforced, ctrl.Object, ctrl.wholeTemplate)
	if !isKnown {
		sim.doubt("The namespace %s enforces the Pod Security level %s, and whynode cannot tell whether %s meets it.", ctrl.Namespace, enforced, ctrl.Ref())
	}
	return refusal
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

// findPod is nil if no pod matches.
func (sim *simulation) findPod(matches func(*v1.PodSpec) bool) *v1.PodSpec {
	for pod := range sim.Cluster().Pods() {
		if matches(&pod.Spec) {
			return &pod.Spec
		}
	}
	return nil
}

// quotaUsageOf counts the stored pods once for each change. A pod that is not stored has been charged since, and is stored before the next change.
func (sim *simulation) quotaUsageOf(namespace string) *admit.QuotaUsage {
	if sim.quotas[namespace] == nil {
		quotas := model.ListOf[*v1.ResourceQuota](sim, namespace)
		var claims []*v1.PersistentVolumeClaim
		if len(quotas) > 0 {
			claims = model.ListOf[*v1.PersistentVolumeClaim](sim, namespace)
		}
		sim.quotas[namespace] = admit.NewQuotaUsage(quotas, sim.Cluster().Pods(), claims)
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
	d, err := sim.VerdictsOf(&free)
	sim.fail(err)
	if err != nil {
		return err
	}
	verdict := d.Verdict(name)
	if verdict == nil {
		return rejection(fmt.Sprintf("its nodeName is %s, and there is no such node", name))
	}
	for _, failure := range verdict.DecidingFailures() {
		if verdict.Status == model.Fail && slices.Contains(replay.CheckedByKubelet, d.Filters[failure.Filter]) {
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

// release frees the quota of a pod that has gone or ended, and has the controllers that it may have held back try again.
func (sim *simulation) release(pod *v1.Pod) {
	usage := sim.quotaUsageOf(pod.Namespace)
	usage.Remove(pod)
	if !usage.HasQuota() {
		return
	}
	for _, w := range sim.lackingPods[pod.Namespace] {
		sim.dirty[sim.controllerOf(w)] = true
	}
	for _, ctrl := range sim.controllers {
		if ctrl.refusal != nil && ctrl.Namespace == pod.Namespace {
			sim.dirty[ctrl] = true
		}
	}
}
