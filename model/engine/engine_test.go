package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

func standings(d *model.Decision) []string {
	return model.Map(d.Verdicts, func(v model.Verdict) string { return fmt.Sprint(v.Node.Name, " ", v.Status, " ", v.Rank, " ", v.Tied) })
}

func TestNodesAreRankedByScoreThenByNearness(t *testing.T) {
	cluster := lab.Pod("p", lab.Requesting("cpu: 2")+", nodeSelector: {pool: a}") + lab.Node("a-other-pool", "", "") +
		lab.Node("b-tainted", "pool: a", "taints: [{key: k, effect: NoSchedule}]")
	for name, used := range map[string]string{"c-far-short": "4", "d-just-short": "2100m", "e-busy": "1", "f-idle": "0", "g-idle": "0"} {
		cluster += lab.Node(name, "pool: a", "") + lab.Pod("on-"+name, lab.Requesting("cpu: "+used)+", nodeName: "+name)
	}
	want := []string{
		"f-idle pass 1 true", "g-idle pass 1 true", "e-busy pass 3 false",
		"d-just-short fail 0 false", "c-far-short fail 0 false", "b-tainted fail 0 false", "a-other-pool fail 0 false",
	}
	if diff := cmp.Diff(want, standings(lab.Explain(t, lab.Load(t, cluster), "p"))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAPlacedPodIsTakenOutAndPutBack(t *testing.T) {
	// Its CPU, its only attachment slot and its only device would each keep it off its own node.
	holding := func(name, node string) string {
		return lab.Pod(name+", uid: "+name, lab.Requesting("cpu: 3")+", nodeName: '"+node+"', resourceClaims: [{name: c, resourceClaimName: "+name+"}], "+
			"volumes: [{name: v, persistentVolumeClaim: {claimName: "+name+"}}]") +
			lab.Object("v1", "PersistentVolumeClaim", "name: "+name+`, annotations: {pv.kubernetes.io/bind-completed: "yes"}`, "spec: {volumeName: "+name+"}") +
			lab.Object("v1", "PersistentVolume", "name: "+name, "spec: {csi: {driver: disk, volumeHandle: "+name+"}}") +
			lab.Object("resource.k8s.io/v1", "ResourceClaim", "name: "+name, "spec: {devices: {requests: [{name: r, exactly: {deviceClassName: gpu}}]}}")
	}
	cluster := holding("rival", "") + holding("placed", "n1") + `status:
  reservedFor: [{resource: pods, name: placed, uid: placed}]
  allocation:
    devices: {results: [{request: r, driver: gpu, pool: n1, device: d}]}
    nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]}
` + lab.Object("resource.k8s.io/v1", "DeviceClass", "name: gpu", "") +
		lab.Object("storage.k8s.io/v1", "VolumeAttachment", "name: a", "spec: {attacher: disk, nodeName: n1, source: {persistentVolumeName: placed}}")
	for _, node := range []string{"n1", "n2"} {
		cluster += lab.Node(node, "", "") + lab.Object("storage.k8s.io/v1", "CSINode", "name: "+node, "spec: {drivers: [{name: disk, allocatable: {count: 1}}]}") +
			lab.Object("resource.k8s.io/v1", "ResourceSlice", "name: "+node, "spec: {driver: gpu, nodeName: "+node+", pool: {name: "+node+", resourceSliceCount: 1}, devices: [{name: d}]}")
	}
	e := lab.Load(t, cluster)

	placed := lab.Explain(t, e, "placed")
	if placed.Outcome != model.Bound || placed.Feasible != 2 {
		t.Errorf("the placed pod is %s and fits %d nodes, not both", placed.Outcome, placed.Feasible)
	}
	want := []string{"not enough cpu", "volume attach limit", "no free device"}
	if got := lab.Explain(t, e, "rival").Verdict("n1").Topics(); !slices.Equal(got, want) {
		t.Errorf("afterwards, its node has %q against a rival, not %q", got, want)
	}
}

func TestQuestionsThatCannotBeAnswered(t *testing.T) {
	e := lab.Load(t, lab.Node("n1", "", "")+lab.Pod("p", ""))
	if _, err := e.Explain(t.Context(), model.PodKey{Namespace: "default", Name: "absent"}, model.Current); !errors.Is(err, model.ErrPodGone) {
		t.Errorf("an absent pod gives %v", err)
	}
	withdrawn, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := e.Explain(withdrawn, model.PodKey{Namespace: "default", Name: "p"}, model.Current); !errors.Is(err, context.Canceled) {
		t.Errorf("a withdrawn question gives %v", err)
	}
}

// Whatever the order of changes and questions, the engine must be where a fresh one would be.
func TestKeepingUpEqualsStartingAfresh(t *testing.T) {
	start := func() *engine.Engine {
		e, err := engine.Start(t.Context(), model.Origin{}, engine.Options{})
		lab.Must(t, err)
		for kind := range model.Kinds() {
			e.SetAccess(kind, model.ResourceAccess{State: model.Complete})
		}
		return e
	}
	random, kept, current := rand.New(rand.NewPCG(1, 2)), start(), map[string]model.Object{}
	for step := range 600 {
		object := randomObject(random)
		if random.IntN(4) == 0 {
			kept.Delete(object)
			delete(current, object.GetName())
		} else {
			kept.Put(object)
			current[object.GetName()] = object
		}
		if step%15 == 0 {
			fresh := start()
			for _, object := range current {
				fresh.Put(object)
			}
			if diff := cmp.Diff(describe(t, fresh), describe(t, kept)); diff != "" {
				t.Fatalf("after %d changes (-fresh +kept up):\n%s", step+1, diff)
			}
		}
	}
}

func randomObject(random *rand.Rand) model.Object {
	node, cpu := fmt.Sprint("node-", random.IntN(5)), *resource.NewQuantity(1+random.Int64N(4), resource.DecimalSI)
	if random.IntN(3) == 0 {
		return &v1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: node, Labels: map[string]string{v1.LabelTopologyZone: fmt.Sprint(random.IntN(3))}},
			Status:     v1.NodeStatus{Allocatable: v1.ResourceList{v1.ResourceCPU: resource.MustParse("6"), v1.ResourcePods: resource.MustParse("3")}},
		}
	}
	name, app := fmt.Sprint("pod-", random.IntN(14)), map[string]string{"app": fmt.Sprint(random.IntN(3))}
	pod := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: name, UID: types.UID(fmt.Sprint(name, "/", random.IntN(2))), Labels: app},
		Spec:       v1.PodSpec{SchedulerName: v1.DefaultSchedulerName, Containers: []v1.Container{{Resources: v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: cpu}}}}},
	}
	switch random.IntN(5) {
	case 0:
	case 1:
		pod.Status.NominatedNodeName = node
	case 2:
		term := v1.PodAffinityTerm{TopologyKey: v1.LabelTopologyZone, LabelSelector: &metav1.LabelSelector{MatchLabels: app}}
		pod.Spec.Affinity = &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{term}}}
		fallthrough
	default:
		pod.Spec.NodeName = node
	}
	return pod
}

// describe writes out the view, and the decision about every pod.
func describe(t *testing.T, e *engine.Engine) []string {
	t.Helper()
	cluster, err := e.Cluster(t.Context())
	lab.Must(t, err)
	lines := []string{fmt.Sprint(cluster.PodCount, cluster.Labels, model.Map(cluster.Pending, func(g model.PendingGroup) model.GroupKey { return g.GroupKey }))}
	for _, node := range cluster.Nodes {
		lines = append(lines, fmt.Sprint(node.Name, node.Labels, node.Requested, model.Map(node.Pods, model.KeyOf)))
	}
	pods := slices.SortedFunc(cluster.Pods(), model.ByName)
	if len(pods) != cluster.PodCount {
		t.Errorf("the view lists %d pods and counts %d", len(pods), cluster.PodCount)
	}
	for _, pod := range pods {
		d := lab.Explain(t, e, pod.Name)
		lines = append(lines, fmt.Sprint(pod.Name, d.Outcome, d.Message, d.Story(), standings(d)))
	}
	return lines
}
