package e2e

import (
	"fmt"
	"iter"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// lightPod has no controller. That is the worst case for whynode: it can skip little of such a pod, and knows of no replicas that could share its parts.
func lightPod(app int) *v1.Pod {
	probe := &v1.Probe{ProbeHandler: v1.ProbeHandler{HTTPGet: &v1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(8080)}}}
	container := v1.Container{
		Name: "app", Image: fmt.Sprintf("registry.example/app-%d:1.0", app), LivenessProbe: probe, ReadinessProbe: probe,
		Resources: v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: resource.MustParse("200m"), v1.ResourceMemory: resource.MustParse("1Gi")}},
	}
	for i := range 12 {
		container.Env = append(container.Env, v1.EnvVar{Name: fmt.Sprint("SETTING_", i), Value: fmt.Sprintf("value-%d-of-app-%d", i, app)})
	}
	return &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: fmt.Sprint("team-", app%20),
			Labels:    map[string]string{"app": fmt.Sprint("app-", app)}, Annotations: map[string]string{"checksum/config": strings.Repeat("ab", 32)},
		},
		Spec: v1.PodSpec{Containers: []v1.Container{container}},
	}
}

// admittedPod is a light pod with arguments, a limit and a volume, as the server would store it: with its defaults and managed fields.
func admittedPod(b *testing.B, l *lab.Lab, app int) *v1.Pod {
	pod := lightPod(app)
	namespace := pod.Namespace
	pod.Name = "model"
	pod.Namespace = metav1.NamespaceDefault
	container := &pod.Spec.Containers[0]
	container.Args = []string{"--config", "/etc/app/config.yaml"}
	container.Resources.Limits = v1.ResourceList{v1.ResourceMemory: resource.MustParse("2Gi")}
	container.VolumeMounts = []v1.VolumeMount{{Name: "config", MountPath: "/etc/app"}}
	config := &v1.ConfigMapVolumeSource{LocalObjectReference: v1.LocalObjectReference{Name: pod.Labels["app"]}}
	pod.Spec.Volumes = []v1.Volume{{Name: "config", VolumeSource: v1.VolumeSource{ConfigMap: config}}}
	pod, err := l.Client.CoreV1().Pods(pod.Namespace).Create(b.Context(), pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	lab.Must(b, err)
	pod.Namespace = namespace
	pod.Status.Phase = v1.PodRunning
	return pod
}

// ownerless has the nodes of a Large cluster, with copies of each app's pod on them, and one that no node can take.
func ownerless(nodes int, apps []*v1.Pod) iter.Seq[model.Object] {
	pod := func(name string, app *v1.Pod, node string) *v1.Pod {
		pod := app.DeepCopy()
		pod.SetGroupVersionKind(model.Pods.Type())
		pod.Name = name
		pod.UID = types.UID(name)
		pod.CreationTimestamp = metav1.NewTime(lab.Noon)
		pod.Spec.NodeName = node
		return pod
	}
	return func(yield func(model.Object) bool) {
		for object := range lab.Large(nodes) {
			if kind, _ := model.KindOf(object); kind != model.Namespaces && kind != model.Nodes {
				break
			} else if !yield(object) {
				return
			}
		}
		for i := range nodes * lab.PodsPerNode {
			if !yield(pod(fmt.Sprintf("app-%d-%d", i%len(apps), i), apps[i%len(apps)], lab.LargeNodeName(i/lab.PodsPerNode))) {
				return
			}
		}
		stuck := pod("stuck", apps[0], "")
		stuck.Spec.Containers[0].Resources.Requests[v1.ResourceCPU] = resource.MustParse("19")
		stuck.Status.Phase = v1.PodPending
		yield(stuck)
	}
}

// BenchmarkOlderServer sets explain against a bare sync on 1,000 nodes in Kubernetes 1.34, with an etcd too old for it to vouch for its cache.
func BenchmarkOlderServer(b *testing.B) {
	b.Setenv("WHYNODE_LAB_RELEASE", "1.34.3")
	b.Run("admitted", func(b *testing.B) {
		l := lab.Start(b)
		benchOlderServer(b, l, func(app int) *v1.Pod { return admittedPod(b, l, app) })
	})
	b.Run("light", func(b *testing.B) { benchOlderServer(b, lab.Start(b), lightPod) })
}

func benchOlderServer(b *testing.B, l *lab.Lab, podOf func(app int) *v1.Pod) {
	apps := make([]*v1.Pod, 1000)
	for app := range apps {
		apps[app] = podOf(app)
	}
	l.Outage(func() { lab.Must(b, l.Write(ownerless(1000, apps))) })
	explain := func() error {
		return whynodeEnds(whynode(b, "explain", "team-0/stuck", "--no-fixes", "--kubeconfig", l.Kubeconfig(lab.Admin)))
	}
	lab.Eventually(b, explain) // Until its cache is full.
	var bare, answered []time.Duration
	for range 7 {
		bare = append(bare, timeBareSync(b, l.Kubeconfig(lab.Admin)))
	}
	for range 7 {
		start := time.Now()
		lab.Must(b, explain())
		answered = append(answered, time.Since(start))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(bare).Seconds(), "bare-s")
	b.ReportMetric(float64(median(answered))/float64(median(bare)), "answer/bare")
}
