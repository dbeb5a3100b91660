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
func (p *simulation) admitTemplate(g *controller) *v1.Pod {
	written := workload.FromTemplate(g.Object, g.revision)
	if written == nil {
		return nil
	}
	if g.injected != nil {
		g.injected(&written.Spec)
	}
	if !g.Inferred {
		p.assumeNone("they may change or refuse the new pods", model.LimitRanges, model.Quotas, model.PriorityClasses)
		p.note("Admission webhooks are not run. One that adds a sidecar or changes requests would change the answer.")
	}
	if namespace := p.Get(model.Namespaces, "", g.Namespace); namespace != nil {
		if level := namespace.GetLabels()["pod-security.kubernetes.io/enforce"]; level != "" && level != "privileged" {
			p.note("The namespace %s enforces the %s Pod Security level, which is not checked and may refuse the new pods.", g.Namespace, level)
		}
	}
	admitted, err := admit.Pod.Create(written, p.policiesFor(written))
	g.refusal = err
	if err != nil {
		return nil
	}
	model.Trim(admitted)
	g.examples[g.revision] = admitted.(*v1.Pod)
	return g.examples[g.revision]
}

// policiesFor makes up for classes that could not be read, from a pod that has been given the same.
func (p *simulation) policiesFor(pod *v1.Pod) admit.Policies {
	policies := admit.PoliciesIn(p, pod.Namespace)
	if name := pod.Spec.PriorityClassName; name != "" && p.lacks(model.PriorityClasses) {
		if other := p.findPod(func(spec *v1.PodSpec) bool { return spec.PriorityClassName == name && spec.Priority != nil }); other != nil {
			class := &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Value: *other.Priority, PreemptionPolicy: other.PreemptionPolicy}
			policies.Priorities = append(policies.Priorities, class)
		}
	}
	if name := ptr.Deref(pod.Spec.RuntimeClassName, ""); name != "" && p.lacks(model.RuntimeClasses) {
		if other := p.findPod(func(spec *v1.PodSpec) bool { return ptr.Deref(spec.RuntimeClassName, "") == name }); other != nil {
			policies.Runtimes = append(policies.Runtimes, &nodev1.RuntimeClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Overhead: &nodev1.Overhead{PodFixed: other.Overhead}})
		}
	}
	return policies
}

// findPod is nil if no pod that was there at the start matches.
func (p *simulation) findPod(matches func(*v1.PodSpec) bool) *v1.PodSpec {
	for _, pods := range p.podsByWorkload {
		if i := slices.IndexFunc(pods, func(pod *v1.Pod) bool { return matches(&pod.Spec) }); i >= 0 {
			return &pods[i].Spec
		}
	}
	return nil
}

// quotaUsageOf counts the stored pods once for each change. A pod that is not stored has been charged since, and is stored before the next change.
func (p *simulation) quotaUsageOf(namespace string) *admit.QuotaUsage {
	if p.quotas[namespace] == nil {
		p.quotas[namespace] = admit.NewQuotaUsage(model.ListOf[*v1.ResourceQuota](p, namespace), p.Cluster().Pods())
	}
	return p.quotas[namespace]
}

// checkAssigned is the kubelet's admission of a pod that names its node, and so bypasses the scheduler.
func (p *simulation) checkAssigned(pod *v1.Pod) error {
	name := pod.Spec.NodeName
	if name == "" {
		return nil
	}
	free := *pod
	free.Spec.NodeName = ""
	d, err := p.Explain(&free)
	p.fail(err)
	if err != nil {
		return err
	}
	verdict := d.Verdict(name)
	if verdict == nil {
		return rejection(fmt.Sprintf("its nodeName is %s, and there is no such node", name))
	}
	for _, finding := range verdict.DecidingFailures() {
		if verdict.Status == model.Fail && slices.Contains(diagnose.CheckedByKubelet, d.Filters[finding.Filter]) {
			return rejection(fmt.Sprintf("its nodeName bypasses the scheduler, and the kubelet of %s would reject it: %s", name, finding.Reason.Detail()))
		}
	}
	return nil
}

// rejection is a refusal that is not the API server's.
type rejection string

func (r rejection) Error() string { return string(r) }

func (g *controller) isRejected() bool {
	_, is := errors.AsType[rejection](g.refusal)
	return is
}

// refusedByQuota gives the workloads whose pods the real cluster refuses for a quota, each with the quotas of its namespace.
func (p *simulation) refusedByQuota() map[model.Workload][]model.Object {
	quotas := map[model.Workload][]model.Object{}
	for _, missingPods := range p.Cluster().MissingPods {
		if w := missingPods.Workload; missingPods.ByQuota {
			quotas[w] = p.List(model.Quotas, w.Namespace)
		}
	}
	return quotas
}

// retryRefused has controllers try again after a change, which may have lifted the refusal or their need of the pod.
func (p *simulation) retryRefused(starved map[model.Workload][]model.Object) {
	for w, quotas := range starved {
		if !slices.Equal(quotas, p.List(model.Quotas, w.Namespace)) {
			p.dirty[p.controllerOf(w)] = true
		}
	}
	for _, g := range p.controllers {
		if g.refusal != nil && !g.isRejected() && g.Kind != "Pod" {
			g.refusal, p.dirty[g] = nil, true
		}
	}
}
