package replay_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// A sample is judged with most pods hidden from the plugins, and with some rejections remembered. Explain does neither.
func TestASampleHasOnlyNodesThatFitAndIfTheyAreFewAllWithTheirScores(t *testing.T) {
	const nodes, enough = 150, 100
	var cluster strings.Builder
	for i := range nodes {
		name := fmt.Sprint("n", i)
		cluster.WriteString(lab.Node(name, fmt.Sprintf("zone: z%d, pool: p%d", i%3, i%2), map[int]string{0: "taints: [{key: k, effect: NoSchedule}]"}[i%7]))
		cluster.WriteString(lab.Pod(fmt.Sprintf("old-%d, namespace: %s, labels: {app: web}", i, []string{"default", "other", "other", "other", "other"}[i%5]), "nodeName: "+name))
		if i%11 == 0 { // The node is full, but only with its nominee.
			cluster.WriteString(lab.Pod("nominee-"+name, lab.Requesting("cpu: 3900m")) + "status: {nominatedNodeName: " + name + "}\n")
		}
	}
	specs := []string{
		"", "nodeSelector: {pool: p0}", "nodeSelector: {pool: p1}, tolerations: [{key: k, operator: Exists}]", lab.Spread("web", "zone", ""),
		"nodeSelector: {pool: p0}, " + lab.Spread("web", v1.LabelHostname, ""), lab.Spread("web", "zone", "") + ", " + lab.Apart("web", v1.LabelHostname+", namespaces: [other]"),
		"nodeSelector: {pool: p0}, " + lab.Requesting("cpu: 1900m"), lab.Apart("web", v1.LabelHostname+", namespaceSelector: {}"),
		"nodeSelector: {pool: p1}, " + strings.Replace(lab.Spread("web", "zone", ""), "DoNotSchedule", "ScheduleAnyway", 1),
		"nodeSelector: {pool: p1}, " + strings.Replace(lab.Apart("web", v1.LabelHostname), "podAntiAffinity", "podAffinity", 1),
		"nodeSelector: {pool: p1}, affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: " +
			"[{weight: 9, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}}]}}",
	}
	cluster.WriteString(lab.Object("v1", "Service", "name: web", "spec: {selector: {app: web}}")) // It gives the default spread its selector.
	for i, spec := range specs {
		cluster.WriteString(lab.Pod(fmt.Sprintf("kind-%d, labels: {app: web}", i), spec))
	}
	random, kind := rand.New(rand.NewPCG(1, 2)), 0
	lab.InSandbox(t, lab.Load(t, cluster.String()), func(b *replay.Sandbox) error {
		for step := range 300 {
			switch random.IntN(6) {
			case 0:
				kind = random.IntN(len(specs))
			case 1:
				node := b.Cluster().Nodes[random.IntN(nodes)].DeepCopy()
				node.Spec.Taints, node.Labels["pool"] = nil, fmt.Sprint("p", random.IntN(2))
				if err := b.Put(node); err != nil {
					return err
				}
			}
			pod := workload.NewPodLike(model.Find[*v1.Pod](b, "default", fmt.Sprint("kind-", kind)), fmt.Sprint("new-", step), types.UID(fmt.Sprint(step)), "")
			whole, err := b.VerdictsOf(pod)
			_, sampled, placeErr := b.Place(pod)
			err = errors.Join(err, placeErr)
			if err != nil {
				return err
			} else if sampled.Feasible != min(enough, whole.Feasible) {
				return fmt.Errorf("step %d, kind %d: the sample has %d of the %d nodes that fit", step, kind, sampled.Feasible, whole.Feasible)
			}
			for _, v := range sampled.Verdicts[:sampled.Feasible] {
				if whole.Verdict(v.Node.Name).Status != model.Pass {
					return fmt.Errorf("step %d, kind %d: %s does not fit", step, kind, v.Node.Name)
				}
				if want := whole.Verdict(v.Node.Name).Scores; whole.Feasible <= enough && !slices.Equal(v.Scores, want) {
					return fmt.Errorf("step %d, kind %d: %s scores %v, not %v", step, kind, v.Node.Name, v.Scores, want)
				}
			}
		}
		return nil
	})
}

func TestASampleHasEveryZoneThoughTheNamesSortByZone(t *testing.T) {
	var cluster strings.Builder
	for i := range 180 {
		cluster.WriteString(lab.Node(fmt.Sprintf("%c-%d", 'a'+i%3, i), fmt.Sprintf("%s: %c", lab.Zone, 'a'+i%3), ""))
	}
	cluster.WriteString(lab.Pod("p", "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: "+
		"[{weight: 100, preference: {matchExpressions: [{key: "+lab.Zone+", operator: In, values: [c]}]}}]}}"))
	lab.InSandbox(t, lab.Load(t, cluster.String()), func(b *replay.Sandbox) error {
		placed, _, err := b.Place(model.Find[*v1.Pod](b, "default", "p"))
		if err == nil && !strings.HasPrefix(placed.Spec.NodeName, "c-") {
			return fmt.Errorf("it goes to %s, and prefers zone c", placed.Spec.NodeName)
		}
		return err
	})
}

func TestARejectionIsForgottenWhenADeviceClassProvidesTheResource(t *testing.T) {
	cluster := lab.Node("n1", "", "") + lab.Object("resource.k8s.io/v1", "DeviceClass", "name: gpu", "spec: {}") +
		lab.Object("resource.k8s.io/v1", "ResourceSlice", "name: s", "spec: {driver: gpu.example.com, nodeName: n1, pool: {name: n1, generation: 1, resourceSliceCount: 1}, devices: [{name: g0}]}") +
		lab.Pod("p", "containers: [{name: main, image: app, resources: {limits: {example.com/gpu: 1}}}]")
	lab.InSandbox(t, lab.Load(t, cluster), func(b *replay.Sandbox) error {
		pod := model.Find[*v1.Pod](b, "default", "p")
		before, _, beforeErr := b.Place(pod)
		class := model.Find[*resourcev1.DeviceClass](b, "", "gpu").DeepCopy()
		class.Spec.ExtendedResourceName = new("example.com/gpu")
		putErr := b.Put(class)
		after, _, afterErr := b.Place(pod)
		if before != nil || after == nil {
			t.Errorf("placed without the class: %t; with it: %t", before != nil, after != nil)
		}
		return errors.Join(beforeErr, putErr, afterErr)
	})
}
