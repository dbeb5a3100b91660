package table

import (
	"cmp"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
)

// Workload builds a Deployment, StatefulSet, DaemonSet, ReplicaSet or Job, whose pods have the label app=NAME.
type Workload struct {
	// ObjectMeta is the workload's own, and Template that of its pods.
	metav1.ObjectMeta
	Template *Pod
	// Replicas is at first the number of pods that it has been given.
	Replicas int32

	kind    string
	cluster *Cluster
}

// Workload has at first the template of an OtherPod. The name may have a namespace and a slash before it.
func (c *Cluster) Workload(kind, path string) *Workload {
	namespace, name, _ := cache.SplitMetaNamespaceKey(path)
	key := model.Workload{Kind: kind, Namespace: cmp.Or(namespace, metav1.NamespaceDefault), Name: name}
	if c.workloads[key] == nil {
		c.workloads[key] = &Workload{
			ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: name, UID: types.UID(name), CreationTimestamp: Ago(time.Hour)},
			Template:   (&Pod{&v1.Pod{Spec: plainSpec()}}).Label("app=" + name), kind: kind, cluster: c,
		}
	}
	return c.workloads[key]
}

// Pod is a Pending pod of the template as it is now, in the workload's namespace. The name p gives the pod that is asked about.
func (w *Workload) Pod(name string) *Pod {
	if name == "p" {
		w.cluster.Pod.Namespace = w.Namespace
	}
	pod := w.cluster.OtherPod(w.Namespace + "/" + name)
	if pod.OwnerReferences == nil {
		w.Replicas++
	}
	pod.Spec = *w.Template.Spec.DeepCopy()
	pod.Labels = labels.Merge(pod.Labels, w.Template.Labels)
	pod.OwnerReferences = w.asOwner()
	if w.kind == "Deployment" {
		pod.Label(appsv1.DefaultDeploymentUniqueLabelKey + "=h").OwnerReferences = w.replicaSet().asOwner()
	}
	return pod
}

// Owns makes a pod one of the workload's, whose template it sets to that pod's spec as it is now.
func (w *Workload) Owns(pod *Pod) *Workload {
	w.Template.Spec = *pod.Spec.DeepCopy()
	w.Template.Spec.NodeName = ""
	node := pod.Spec.NodeName
	w.Pod(pod.Name).Spec.NodeName = node
	return w
}

// Agent is the pod NAME-NODE of the DaemonSet kube-system/NAME, which runs an image on a node.
func (c *Cluster) Agent(name, image, node string) *Pod {
	set := c.Workload("DaemonSet", metav1.NamespaceSystem+"/"+name)
	set.Template.Image(image).Spec.Tolerations = []v1.Toleration{{Operator: v1.TolerationOpExists}}
	return set.Pod(name + "-" + node).RunsOn(node)
}

func (w *Workload) apiVersion() string {
	if w.kind == "Job" {
		return batchv1.SchemeGroupVersion.String()
	}
	return appsv1.SchemeGroupVersion.String()
}

func (w *Workload) asOwner() []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: w.apiVersion(), Kind: w.kind, Name: w.Name, UID: w.UID, Controller: new(true)}}
}

// replicaSet is a Deployment's only one.
func (w *Workload) replicaSet() *Workload {
	set := &Workload{ObjectMeta: *w.DeepCopy(), Template: &Pod{w.Template.DeepCopy()}, Replicas: w.Replicas, kind: "ReplicaSet"}
	set.Name += "-h"
	set.UID += "-h"
	set.OwnerReferences = w.asOwner()
	set.Template.Label(appsv1.DefaultDeploymentUniqueLabelKey + "=h")
	return set
}

func (w *Workload) objects() []model.Object {
	spec := map[string]any{
		"selector": &metav1.LabelSelector{MatchLabels: w.Template.Labels},
		"template": v1.PodTemplateSpec{ObjectMeta: w.Template.ObjectMeta, Spec: w.Template.Spec},
	}
	switch w.kind {
	case "DaemonSet":
	case "Job":
		spec["parallelism"] = w.Replicas
	default:
		spec["replicas"] = w.Replicas
	}
	objects := []model.Object{&unstructured.Unstructured{Object: map[string]any{"apiVersion": w.apiVersion(), "kind": w.kind, "metadata": w.ObjectMeta, "spec": spec}}}
	if w.kind == "Deployment" {
		objects = append(objects, w.replicaSet().objects()...)
	}
	return objects
}
