package replay_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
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
			whole, err := b.Explain(pod)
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
