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

// ownerless has the nodes of a Large cluster, with light pods that have no controller. That is the worst case for whynode:
// it can skip little of each pod, and knows of no replicas that could share their parts.
func ownerless(nodes int) iter.Seq[model.Object] {
	pod := func(name string, app int, node, cpu string) *v1.Pod {
		probe := &v1.Probe{ProbeHandler: v1.ProbeHandler{HTTPGet: &v1.HTTPGetAction{Path: "/healthz", Port: intstr.FromInt32(8080)}}}
		container := v1.Container{
			Name: "app", Image: fmt.Sprintf("registry.example/app-%d:1.0", app), LivenessProbe: probe, ReadinessProbe: probe,
			Resources: v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: resource.MustParse(cpu), v1.ResourceMemory: resource.MustParse("1Gi")}},
		}
		for i := range 12 {
			container.Env = append(container.Env, v1.EnvVar{Name: fmt.Sprint("SETTING_", i), Value: fmt.Sprintf("value-%d-of-app-%d", i, app)})
		}
		return &v1.Pod{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
			ObjectMeta: metav1.ObjectMeta{
				Namespace: fmt.Sprint("team-", app%20), Name: name, UID: types.UID(name), CreationTimestamp: metav1.NewTime(lab.Noon),
				Labels: map[string]string{"app": fmt.Sprint("app-", app)}, Annotations: map[string]string{"checksum/config": strings.Repeat("ab", 32)},
			},
			Spec: v1.PodSpec{NodeName: node, Containers: []v1.Container{container}},
		}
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
			if !yield(pod(fmt.Sprintf("app-%d-%d", i%nodes, i), i%nodes, lab.LargeNodeName(i/lab.PodsPerNode), "200m")) {
				return
			}
		}
		yield(pod("stuck", 0, "", "19"))
	}
}

// BenchmarkOlderServer sets explain against a bare sync on 1,000 nodes in Kubernetes 1.34, with an etcd too old for it to vouch for its cache.
func BenchmarkOlderServer(b *testing.B) {
	b.Setenv("WHYNODE_LAB_RELEASE", "1.34.3")
	l := lab.Start(b)
	l.Outage(func() { lab.Must(b, l.Write(ownerless(1000))) })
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
