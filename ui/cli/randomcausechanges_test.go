package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// The changes in this file are made under the field managers of the programs that would make them.

const controllerManager = "kube-controller-manager"

// harmlessAtAnyTime leave alone the room of the full pools, and the namespaces that a fault can reach.
var harmlessAtAnyTime = []func(*round){
	func(r *round) { r.label(anyOf(r, anyOf(r, r.pools...).nodes...), r.domain+"/"+r.word(), r.word()) },
	func(r *round) { r.label(anyOf(r, r.victim.pool.nodes...), "owner", r.word()) },
	func(r *round) {
		r.taint(anyOf(r, anyOf(r, r.pools...).nodes...), v1.Taint{Key: r.word(), Effect: v1.TaintEffectPreferNoSchedule})
	},
	// The second node of the system pool has room for all its pods.
	func(r *round) { r.cordon(r.system.nodes[0], true) },
	func(r *round) { r.taint(r.system.nodes[0], v1.Taint{Key: r.word(), Effect: v1.TaintEffectNoSchedule}) },
	func(r *round) { r.note("%s joins pool %s", r.addNode(r.system), r.system.name) },
	func(r *round) { r.release(anyOf(r, r.tools...), ":"+r.word()) },
	func(r *round) { r.scale(anyOf(r, r.tools...), 1) },
	func(r *round) {
		r.editTemplate(anyOf(r, r.tools...), "kubectl-set", "asks for more memory", func(template *v1.PodTemplateSpec) {
			template.Spec.Containers[0].Resources.Requests[v1.ResourceMemory] = resource.MustParse("128Mi")
		})
	},
}

// harmlessWhileHealthy could add to what a fault does, so they come before it.
var harmlessWhileHealthy = []func(*round){
	func(r *round) { r.release(r.victim, ":"+r.word()) },
	func(r *round) { r.release(anyOf(r, r.apps...), ":"+r.word()) },
	func(r *round) {
		node := anyOf(r, r.victim.pool.nodes...)
		r.cordon(node, true)
		r.cordon(node, false)
	},
	func(r *round) {
		if r.quotaName != "" {
			r.setQuota(v1.ResourcePods, resource.MustParse(anyOf(r, "80", "150")))
		}
	},
}

func (r *round) changeHarmlessly(changes []func(*round)) {
	for range r.between(1, 3) {
		anyOf(r, changes...)(r)
	}
}

// editObject reads, changes and writes an object, again if a controller got there first.
func editObject[Object any](r *round, name, manager string, get func(context.Context, string, metav1.GetOptions) (Object, error),
	update func(context.Context, Object, metav1.UpdateOptions) (Object, error), change func(Object)) {
	r.t.Helper()
	r.writes++
	lab.Eventually(r.t, func() error {
		object, err := get(r.t.Context(), name, metav1.GetOptions{})
		lab.Must(r.t, err)
		change(object)
		_, err = update(r.t.Context(), object, metav1.UpdateOptions{FieldManager: manager})
		return err
	})
}

func (r *round) editNode(name, manager string, change func(*v1.Node)) {
	nodes := r.Client.CoreV1().Nodes()
	editObject(r, name, manager, nodes.Get, nodes.Update, change)
}

func (r *round) editNodeStatus(name, manager string, change func(*v1.Node)) {
	nodes := r.Client.CoreV1().Nodes()
	editObject(r, name, manager, nodes.Get, nodes.UpdateStatus, change)
}

func (r *round) editPodStatus(pod *v1.Pod, manager string, change func(*v1.Pod)) {
	pods := r.Client.CoreV1().Pods(pod.Namespace)
	editObject(r, pod.Name, manager, pods.Get, pods.UpdateStatus, change)
}

// awaitTaint waits for the node lifecycle controller to add a taint, or to remove it.
func (r *round) awaitTaint(name, key string, effect v1.TaintEffect, isWanted bool) {
	lab.Eventually(r.t, func() error {
		node, err := r.Client.CoreV1().Nodes().Get(r.t.Context(), name, metav1.GetOptions{})
		lab.Must(r.t, err)
		if slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Key == key && taint.Effect == effect }) != isWanted {
			return fmt.Errorf("%s has the taints %v", name, node.Spec.Taints)
		}
		return nil
	})
}

func (r *round) cordon(name string, isCordoned bool) {
	r.note("%s is %s", name, map[bool]string{true: "cordoned", false: "uncordoned"}[isCordoned])
	r.editNode(name, "kubectl", func(node *v1.Node) { node.Spec.Unschedulable = isCordoned })
	r.awaitTaint(name, v1.TaintNodeUnschedulable, v1.TaintEffectNoSchedule, isCordoned)
}

func (r *round) taint(name string, taint v1.Taint) {
	r.note("%s gets the taint %s", name, taint.ToString())
	r.editNode(name, "kubectl-taint", func(node *v1.Node) { node.Spec.Taints = append(node.Spec.Taints, taint) })
}

// label removes the label if the value is empty.
func (r *round) label(name, key, value string) {
	r.note("the label %s of %s is set to %q", key, name, value)
	r.editNode(name, "kubectl-label", func(node *v1.Node) {
		node.Labels[key] = value
		if value == "" {
			delete(node.Labels, key)
		}
	})
}

// stop writes what the node lifecycle controller writes once a kubelet is silent. The real controller then taints the node.
func (r *round) stop(name string) {
	r.note("%s stops", name)
	r.editNodeStatus(name, controllerManager, func(node *v1.Node) {
		for _, condition := range node.Status.Conditions {
			setNodeCondition(node, condition.Type, v1.ConditionUnknown, "NodeStatusUnknown", "Kubelet stopped posting node status.")
		}
	})
	for _, pod := range model.Filter(r.look().pods, isOn(name)) {
		r.editPodStatus(pod, controllerManager, func(pod *v1.Pod) { setPodCondition(pod, v1.PodReady, v1.ConditionFalse, "") })
	}
	r.awaitTaint(name, v1.TaintNodeUnreachable, v1.TaintEffectNoSchedule, true)
	r.awaitTaint(name, v1.TaintNodeUnreachable, v1.TaintEffectNoExecute, true)
}

func (r *round) editApp(a *app, manager string, change func(replicas *int32, template *v1.PodTemplateSpec)) {
	if a.kind == statefulSetApp {
		sets := r.Client.AppsV1().StatefulSets(a.namespace)
		editObject(r, a.name, manager, sets.Get, sets.Update, func(set *appsv1.StatefulSet) { change(set.Spec.Replicas, &set.Spec.Template) })
		return
	}
	deployments := r.Client.AppsV1().Deployments(a.namespace)
	editObject(r, a.name, manager, deployments.Get, deployments.Update, func(d *appsv1.Deployment) { change(d.Spec.Replicas, &d.Spec.Template) })
}

// editTemplate returns the template as it was.
func (r *round) editTemplate(a *app, manager, what string, change func(*v1.PodTemplateSpec)) (before *v1.PodTemplateSpec) {
	r.note("%s %s (%s)", a.ref(), what, manager)
	r.editApp(a, manager, func(_ *int32, template *v1.PodTemplateSpec) {
		before = template.DeepCopy()
		change(template)
	})
	return before
}

func (r *round) release(a *app, tag string) {
	r.editTemplate(a, anyOf(r, "kubectl-set", "helm", "argocd-controller"), "gets the image tag "+tag, func(template *v1.PodTemplateSpec) {
		repository, _, _ := strings.Cut(template.Spec.Containers[0].Image, ":")
		template.Spec.Containers[0].Image = repository + tag
	})
}

func (r *round) restart(a *app) {
	r.editTemplate(a, "kubectl-rollout", "is restarted", func(template *v1.PodTemplateSpec) {
		// A time in a template cannot be moved back later, since that would start another rollout.
		restartedAt := time.Now().Add(-r.lasts).Format(time.RFC3339Nano)
		template.Annotations = map[string]string{"kubectl.kubernetes.io/restartedAt": restartedAt}
	})
}

func (r *round) scale(a *app, more int) {
	r.note("%s is scaled up by %d", a.ref(), more)
	r.editApp(a, "kubectl", func(replicas *int32, _ *v1.PodTemplateSpec) { *replicas += int32(more) })
}

// nudgeRefused has the controllers try again. By themselves they back off for longer, the slower the round has been.
func (r *round) nudgeRefused(s clusterState) {
	ctx, client := r.t.Context(), r.Client.AppsV1()
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {"nudge": "%d"}}}`, r.writes)
	for _, set := range s.replicaSets {
		if len(s.activePods(set)) < int(*set.Spec.Replicas) && s.isRefused(set) {
			r.mayRace(client.ReplicaSets(set.Namespace).Patch(ctx, set.Name, types.MergePatchType, patch, metav1.PatchOptions{}))
		}
	}
	for _, set := range s.statefulSets {
		if len(s.activePods(set)) < int(*set.Spec.Replicas) && s.isRefused(set) {
			r.mayRace(client.StatefulSets(set.Namespace).Patch(ctx, set.Name, types.MergePatchType, patch, metav1.PatchOptions{}))
		}
	}
}

func (r *round) deletePod(pod *v1.Pod) {
	r.note("pod %s is deleted", pod.Name)
	r.mayRace(nil, r.Client.CoreV1().Pods(pod.Namespace).Delete(r.t.Context(), pod.Name, *metav1.NewPreconditionDeleteOptions(string(pod.UID))))
}

func (r *round) evictPod(pod *v1.Pod) {
	r.note("pod %s is evicted", pod.Name)
	lab.Must(r.t, r.Client.CoreV1().Pods(pod.Namespace).EvictV1(r.t.Context(), &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}}))
}

func (r *round) setQuota(name v1.ResourceName, amount resource.Quantity) {
	r.note("the quota %s is set to %s of %s", r.quotaName, &amount, name)
	quotas := r.Client.CoreV1().ResourceQuotas(r.quotaNamespace)
	editObject(r, r.quotaName, anyOf(r, "kubectl-edit", "kubectl-patch", "argocd-controller"), quotas.Get, quotas.Update, func(quota *v1.ResourceQuota) { quota.Spec.Hard[name] = amount })
	r.awaitQuota()
}

// awaitQuota waits for the quota's status, which is what admission goes by.
func (r *round) awaitQuota() {
	lab.Eventually(r.t, func() error {
		quota, err := r.Client.CoreV1().ResourceQuotas(r.quotaNamespace).Get(r.t.Context(), r.quotaName, metav1.GetOptions{})
		lab.Must(r.t, err)
		if !equality.Semantic.DeepEqual(quota.Spec.Hard, quota.Status.Hard) || len(quota.Status.Used) != len(quota.Spec.Hard) {
			return errors.New("the quota's status is behind")
		}
		return nil
	})
}
