package lab_test

import (
	"fmt"
	"maps"
	"math/rand/v2"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// world is a seeded random cluster, and the pods to try on it.
type world struct {
	*rand.Rand
	nodes []*v1.Node
	// objects must all exist, in this order, before the scheduler starts.
	objects []model.Object
	trials  []*v1.Pod
	serial  int
}

var (
	zones      = []string{"zone-a", "zone-b", "zone-c"}
	namespaces = []string{"shop", "shop", "data", "lab"}
	apps       = []string{"web", "api", "db", "cache"}
	images     = []string{"example.com/web:1", "example.com/api:1", "example.com/db:1", "example.com/proxy:1"}
)

const (
	gpu = "example.com/gpu"
	// priorities never preempt, so that a trial takes nothing away.
	priorities = `
apiVersion: v1
kind: List
items:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: middle}, value: 100, preemptionPolicy: Never}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000, preemptionPolicy: Never}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: sandbox}, handler: sandbox, overhead: {podFixed: {cpu: 250m, memory: 200Mi}}}
`
)

// since reports whether the lab runs this release or a later one.
func since(release string) bool { return lab.Release() == "" || lab.Release() >= release }

func hasDevices() bool { return since("1.34") }

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *world) chance(percent int) bool { return w.IntN(100) < percent }

func (w *world) name(prefix string) string {
	w.serial++
	return fmt.Sprintf("%s-%d", prefix, w.serial)
}

func (w *world) add(objects ...model.Object) { w.objects = append(w.objects, objects...) }

func (w *world) amount(unit string, choices ...int) resource.Quantity {
	return resource.MustParse(fmt.Sprint(pick(w, choices...), unit))
}

func newWorld(seed uint64, nodes, trials int) *world {
	w := &world{Rand: rand.New(rand.NewPCG(seed, 0))}
	for name, team := range map[string]string{"shop": "retail", "data": "retail", "lab": "research"} {
		w.add(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"team": team}}})
		w.addControllers(name)
	}
	for i := range nodes {
		w.nodes = append(w.nodes, w.randomNode(i))
		w.add(w.nodes[i])
	}
	w.addStorage()
	if hasDevices() {
		w.addDevices()
	}
	for _, node := range w.nodes {
		for range w.IntN(4) {
			w.add(w.resident(node))
		}
		if w.chance(20) {
			w.add(w.nominee(node))
		}
	}
	for range trials {
		w.trials = append(w.trials, w.trial())
	}
	return w
}

// addControllers gives the default spreading something to go by.
func (w *world) addControllers(namespace string) {
	meta := func(app string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: namespace, Name: app} }
	template := func(app string) v1.PodTemplateSpec {
		return v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: appLabel(app)}, Spec: v1.PodSpec{Containers: []v1.Container{{Name: "main", Image: images[0]}}}}
	}
	w.add(
		&v1.Service{ObjectMeta: meta("web"), Spec: v1.ServiceSpec{Selector: appLabel("web"), Ports: []v1.ServicePort{{Port: 80}}}},
		&appsv1.ReplicaSet{ObjectMeta: meta("api"), Spec: appsv1.ReplicaSetSpec{Selector: appSelector("api"), Template: template("api")}},
		&appsv1.StatefulSet{ObjectMeta: meta("db"), Spec: appsv1.StatefulSetSpec{Selector: appSelector("db"), Template: template("db")}},
		&v1.ReplicationController{ObjectMeta: meta("cache"), Spec: v1.ReplicationControllerSpec{Selector: appLabel("cache"), Template: new(template("cache"))}},
	)
}

func appLabel(app string) map[string]string { return map[string]string{"app": app} }

func appSelector(app string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: appLabel(app)}
}

func (w *world) randomNode(i int) *v1.Node {
	name := fmt.Sprintf("node-%02d", i)
	node := &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{v1.LabelHostname: name, "tier": fmt.Sprint(w.IntN(5))}}}
	if w.chance(90) {
		node.Labels[v1.LabelTopologyZone] = pick(w, zones...)
	}
	if w.chance(70) {
		node.Labels["disktype"] = pick(w, "ssd", "hdd")
	}
	for _, key := range []string{"dedicated", "spot"} {
		if w.chance(22) {
			effect := pick(w, v1.TaintEffectNoSchedule, v1.TaintEffectNoExecute, v1.TaintEffectPreferNoSchedule, v1.TaintEffectPreferNoSchedule)
			node.Spec.Taints = append(node.Spec.Taints, v1.Taint{Key: key, Value: pick(w, "batch", "gpu"), Effect: effect})
		}
	}
	node.Spec.Unschedulable = w.chance(8)
	node.Status.Allocatable = v1.ResourceList{
		v1.ResourceCPU: w.amount("", 2, 4, 8, 16), v1.ResourceMemory: w.amount("Gi", 4, 8, 32),
		v1.ResourceEphemeralStorage: w.amount("Gi", 10, 100), v1.ResourcePods: w.amount("", 3, 20, 110, 110),
	}
	if w.chance(30) {
		node.Status.Allocatable[gpu] = w.amount("", 1, 4)
	}
	node.Status.Capacity = node.Status.Allocatable
	for i, image := range images {
		if w.chance(40) {
			node.Status.Images = append(node.Status.Images, v1.ContainerImage{Names: []string{image}, SizeBytes: int64(i+1) * 400 << 20})
		}
	}
	if w.chance(50) {
		node.Status.DeclaredFeatures = []string{"RestartAllContainersOnContainerExits"}
	}
	return node
}

// resident is a pod that is on a node from the start: running, terminating, finished or being resized.
func (w *world) resident(node *v1.Node) *v1.Pod {
	pod := w.plainPod("resident")
	pod.Spec.NodeName, pod.Status.Phase = node.Name, v1.PodRunning
	w.maybe(pod, rule{20, w.hostPorts}, rule{15, w.podPreferences}, rule{4, w.podAntiAffinity}, rule{5, w.podAffinity}, rule{10, w.inlineDisk}, rule{30, w.residentVolume})
	switch {
	case w.chance(10):
		pod.DeletionTimestamp = new(metav1.Now())
	case w.chance(8):
		pod.Status.Phase = pick(w, v1.PodSucceeded, v1.PodFailed)
	case w.chance(12):
		held := v1.ResourceList{}
		maps.Copy(held, pod.Spec.Containers[0].Resources.Requests) // A kubelet reports them all.
		held[v1.ResourceCPU] = w.amount("m", 900, 1700)
		pod.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", AllocatedResources: held, Resources: &v1.ResourceRequirements{Requests: held}}}
	}
	return pod
}

// nominee is a pod that holds room on a node. Its gate keeps the scheduler from ever placing it.
func (w *world) nominee(node *v1.Node) *v1.Pod {
	pod := w.plainPod("nominee")
	pod.Spec.Containers[0].Resources.Requests = v1.ResourceList{v1.ResourceCPU: w.amount("", 1, 3, 7)}
	pod.Spec.PriorityClassName = pick(w, "", "middle", "high")
	pod.Spec.SchedulingGates = []v1.PodSchedulingGate{{Name: "example.com/hold"}}
	pod.Status.NominatedNodeName = node.Name
	w.maybe(pod, rule{30, w.hostPorts}, rule{30, w.podAntiAffinity})
	return pod
}
