package replay

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// BenchmarkReplay times a replay with its evidence and ranking, and one with its cause too,
// in turn with the bare upstream calls on the same state. The figures are their ratios.
func BenchmarkReplay(b *testing.B) {
	const nodes, podsPerNode = 5000, 30
	engine, err := Start(b.Context(), model.Origin{}, Options{})
	if err != nil {
		b.Fatal(err)
	}
	for n := range nodes {
		node := benchNode(n)
		engine.Put(node)
		for p := range podsPerNode {
			i := n*podsPerNode + p
			pod := benchPod(fmt.Sprint("pod-", i), fmt.Sprint("app-", i%1499), "100m")
			if p == n%podsPerNode {
				pod.Labels["app"] = "everywhere"
			}
			pod.Spec.NodeName = node.Name
			engine.Put(pod)
		}
	}
	for kind := range model.Kinds() {
		engine.SetReading(kind, model.Reading{State: model.Complete})
	}
	for _, pod := range benchQuestions() {
		engine.Put(pod)
		b.Run(pod.Name, func(b *testing.B) {
			var bare, verdicts, explained time.Duration
			timed := func(sum *time.Duration, count func() (int, error)) int {
				start := time.Now()
				feasible, err := ask(b.Context(), engine, count)
				if *sum += time.Since(start); err != nil {
					b.Fatal(err)
				}
				return feasible
			}
			round := func() {
				counts := []int{
					timed(&explained, func() (int, error) {
						d, err := engine.explain(b.Context(), model.KeyOf(pod))
						return cmp.Or(d, &model.Decision{}).Feasible, err
					}),
					timed(&verdicts, func() (int, error) {
						c, err := engine.decide(b.Context(), engine.cluster(), pod, pod)
						return cmp.Or(c, &cycle{decision: &model.Decision{}}).decision.Feasible, err
					}),
					timed(&bare, func() (int, error) { return bareCycle(b.Context(), engine.state, pod) }),
				}
				if slices.Min(counts) != slices.Max(counts) {
					b.Fatalf("they disagree on how many nodes fit: %v", counts)
				}
			}
			round() // The first also takes in the cluster.
			bare, verdicts, explained = 0, 0, 0
			for b.Loop() {
				round()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(bare.Seconds()*1000/float64(b.N), "bare-ms")
			b.ReportMetric(float64(verdicts)/float64(bare), "replay/bare")
			b.ReportMetric(float64(explained)/float64(bare), "with-cause/bare")
			start := time.Now()
			fixes, err := engine.Fixes(b.Context(), model.KeyOf(pod), model.Present)
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(time.Since(start))*float64(b.N)/float64(bare), "all-fixes/bare")
			b.ReportMetric(float64(len(fixes)), "fixes")
		})
	}
}

// bareCycle is the framework's filter and score calls on every node, and nothing else.
func bareCycle(ctx context.Context, s *state, pod *v1.Pod) (feasibleCount int, err error) {
	profile, state := s.profiles[v1.DefaultSchedulerName], framework.NewCycleState()
	nodes, err := s.snapshot.NodeInfos().List()
	if err != nil {
		return 0, err
	}
	if _, status, _ := profile.RunPreFilterPlugins(ctx, state, pod); !status.IsSuccess() {
		return 0, status.AsError()
	}
	feasible := make([]fwk.NodeInfo, len(nodes))
	var count atomic.Int32
	profile.Parallelizer().Until(ctx, len(nodes), func(i int) {
		if profile.RunFilterPluginsWithNominatedPods(ctx, state, pod, nodes[i]).IsSuccess() {
			feasible[count.Add(1)-1] = nodes[i]
		}
	}, "Filter")
	if feasible = feasible[:count.Load()]; len(feasible) == 0 {
		return 0, nil
	}
	if status := profile.RunPreScorePlugins(ctx, state, pod, feasible); !status.IsSuccess() {
		return 0, status.AsError()
	}
	_, status := profile.RunScorePlugins(ctx, state, pod, feasible)
	return len(feasible), status.AsError()
}

func benchQuestions() []*v1.Pod {
	selecting := func(app string) *metav1.LabelSelector {
		return &metav1.LabelSelector{MatchLabels: map[string]string{"app": app}}
	}
	avoiding := func(app, key string) *v1.Affinity {
		return &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{{TopologyKey: key, LabelSelector: selecting(app)}}}}
	}
	spread := benchPod("spread-and-anti-affinity", "app-7", "100m")
	spread.Spec.Affinity = avoiding("app-7", v1.LabelHostname)
	spread.Spec.TopologySpreadConstraints = []v1.TopologySpreadConstraint{{MaxSkew: 5, TopologyKey: v1.LabelTopologyZone, WhenUnsatisfiable: v1.DoNotSchedule, LabelSelector: selecting("app-7")}}
	repelled := benchPod("repelled-from-every-zone", "app-7", "100m")
	repelled.Spec.Affinity = avoiding("app-7", v1.LabelTopologyZone)
	surplus := benchPod("repelled-from-every-node", "everywhere", "100m")
	surplus.Spec.Affinity = avoiding("everywhere", v1.LabelHostname)
	unlabelled := benchPod("no-such-label", "new", "100m")
	unlabelled.Spec.NodeSelector = map[string]string{"pool": "absent"}
	return []*v1.Pod{benchPod("plain", "new", "100m"), spread, repelled, surplus, benchPod("too-big-for-any-node", "new", "15"), unlabelled}
}

func benchNode(i int) *v1.Node {
	name := fmt.Sprintf("node-%04d", i)
	node := &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{v1.LabelHostname: name, v1.LabelTopologyZone: fmt.Sprint("zone-", i%3), "pool": fmt.Sprint("pool-", i%10)}},
		Status: v1.NodeStatus{Allocatable: v1.ResourceList{
			v1.ResourceCPU: *resource.NewQuantity(int64(8+i%9), resource.DecimalSI), v1.ResourceMemory: resource.MustParse("64Gi"), v1.ResourcePods: resource.MustParse("110"),
		}},
	}
	if i%10 == 0 {
		node.Spec.Taints = []v1.Taint{{Key: "dedicated", Value: "batch", Effect: v1.TaintEffectNoSchedule}}
	}
	return node
}

func benchPod(name, app, cpu string) *v1.Pod {
	requests := v1.ResourceList{v1.ResourceCPU: resource.MustParse(cpu), v1.ResourceMemory: resource.MustParse("256Mi")}
	return &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: name, UID: types.UID(name), Labels: map[string]string{"app": app}},
		Spec:       v1.PodSpec{SchedulerName: v1.DefaultSchedulerName, Containers: []v1.Container{{Name: "main", Image: app, Resources: v1.ResourceRequirements{Requests: requests}}}},
		Status:     v1.PodStatus{Phase: v1.PodRunning},
	}
}
