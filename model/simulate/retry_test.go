package simulate_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

// checkNoPodIsOverlooked holds the retries to a full replay of each pod that is left Pending.
func checkNoPodIsOverlooked(f *model.Forecast) error {
	for _, p := range f.Unplaced {
		isInLoop := slices.ContainsFunc(f.Notes, func(note string) bool { return strings.Contains(note, p.Pod.Name+" preempts again and again") })
		switch d := p.Decision; {
		case d.Outcome == model.Schedulable:
			return fmt.Errorf("%s is left Pending, though it fits", p.Pod.Name)
		case d.Preemption.Helps() && !d.Preemption.Underway && !isInLoop:
			return fmt.Errorf("%s is left Pending, though it could preempt on %s", p.Pod.Name, d.Preemption.Node)
		}
	}
	return nil
}

func TestAPodIsTriedAgainAfterAllThatCanHelpIt(t *testing.T) {
	n1, n2 := lab.Node("n1", "pool: p, "+lab.Zone+": a", ""), lab.Node("n2", lab.Zone+": a", "")
	running := func(name, node, amount string, priority int) string {
		return lab.Pod(name, fmt.Sprintf("nodeName: %s, priority: %d, %s", node, priority, cpu(amount)))
	}
	replica := func(name, node, spec string) string { return lab.PodOf("Deployment", "web", name, node, spec) }
	nominee := lab.Pod("hi", "priority: 9, "+cpu("3")) + "status: {nominatedNodeName: n1}\n" +
		running("victim, deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: [a/b]", "n1", "2", 0) +
		"status: {conditions: [{type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}]}\n"
	bound := func(pod, node string) string {
		const terms = "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}"
		return replica(pod+", uid: "+pod, "", "volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {"+terms+"}}}}]") +
			lab.Object("v1", "PersistentVolume", "name: "+pod, "spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: "+lab.Hostname+", operator: In, values: ["+node+"]}]}]}}}") +
			lab.Object("v1", "PersistentVolumeClaim", fmt.Sprintf("name: %s-v, annotations: {pv.kubernetes.io/bind-completed: 'yes'}, "+
				"ownerReferences: [{apiVersion: v1, kind: Pod, name: %[1]s, uid: %[1]s, controller: true}]", pod), "spec: {volumeName: "+pod+"}")
	}
	spread := lab.Spread("web", lab.Zone, "nodeTaintsPolicy: Honor")
	skewed := lab.ThreeNodes + running("filler", "n3", "3900m", 0) + lab.Budget("web", "minAvailable: 5")
	for i, node := range []string{"n1", "n1", "n2", "n2", "n3", ""} {
		skewed += replica(fmt.Sprint("web-", i), node, spread)
	}
	claimed := lab.Workload("StatefulSet", "db", "replicas: 0, volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]", "") +
		lab.Object("storage.k8s.io/v1", "StorageClass", "name: disk", "provisioner: example.com/disk\nvolumeBindingMode: WaitForFirstConsumer") +
		lab.Object("v1", "PersistentVolumeClaim", "name: other", "") + lab.Object("v1", "PersistentVolume", "name: other", "") +
		lab.Pod("backup", "volumes: [{name: v, persistentVolumeClaim: {claimName: data-db-0}}]")
	for name, c := range map[string]struct{ cluster, phrases, want string }{
		"a replica with smaller requests": {n1 + running("full", "n1", "4", 0) + replica("a", "", cpu("9")) + replica("b", "", cpu("1")), "delete pod/full", "-1 +1 ?1 !0"},
		"a replica without the gate":      {n1 + running("full", "n1", "4", 0) + replica("a", "", "schedulingGates: [{name: g}]") + replica("b", "", ""), "delete pod/full", "-1 +1 ?1 !0"},
		"a replica whose volume is elsewhere": {
			n1 + n2 + running("f1", "n1", "4", 0) + running("f2", "n2", "4", 0) + bound("a", "n1") + bound("b", "n2"), "delete pod/f2", "-1 +1 ?1 !0"},
		"a pod that can preempt once one that it avoids has gone": {
			n1 + n2 + running("low", "n1", "4", 0) + running("x, labels: {app: x}", "n2", "1", 9) + lab.Pod("hi", "priority: 9, nodeSelector: {pool: p}, "+lab.Apart("x", lab.Zone)),
			"delete pod/x", "-2 +1 ?0 !0"},
		"the room of a nominee that goes elsewhere":        {n1 + n2 + nominee + running("x", "n2", "4", 9) + lab.Pod("q", "nodeSelector: {pool: p}, "+cpu("1")), "delete pod/x", "-1 +2 ?0 !0"},
		"a nominee whose node is cordoned":                 {n1 + n2 + nominee + running("low", "n2", "4", 0), "cordon n1", "-1 +1 ?0 !0"},
		"an upgrade's cordon takes a zone out of a spread": {skewed, "upgrade n3 --surge 0 --unavailable 1", "-2 +2 ?0 !0"},
		"a StatefulSet makes the claim that it mounts":     {n1 + claimed, "scale sts/db 1", "-0 +2 ?0 !0 1/1"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := outcome(t, c.cluster, c.phrases); got != c.want {
				t.Errorf("%s, want %s", got, c.want)
			}
		})
	}
}

func TestAPreemptionThatNeverEndsIsCutShort(t *testing.T) {
	// Whichever node hi clears, the victim's replacement takes the other, and repels hi from the whole zone.
	shy := lab.Apart("hi", lab.Zone)
	cluster := lab.Node("n1", lab.Zone+": a", "") + lab.Node("n2", lab.Zone+": a", "") + lab.Pod("hi, labels: {app: hi}", "priority: 9") +
		lab.PodOf("Deployment", "shy", "shy-0", "n1", shy) + lab.PodOf("Deployment", "shy", "shy-1", "", shy)
	f, err := lab.Load(t, cluster).Forecast(t.Context(), nil)
	lab.Must(t, err)
	if len(f.Unplaced) != 1 || !strings.Contains(strings.Join(f.Notes, " "), "preempts again and again") {
		t.Errorf("%d pods are left Pending, with the notes %q", len(f.Unplaced), f.Notes)
	}
}

// randomCluster is four nodes that are about full, with pods that compete by room, priority, spread and affinity.
func randomCluster(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var cluster strings.Builder
	for i := range 4 {
		cluster.WriteString(lab.Node(fmt.Sprint("n", i), fmt.Sprintf("pool: %s, %s: %s", pick("a", "b"), lab.Zone, pick("a", "b", "c")), ""))
	}
	for i := range 4 {
		name, other, key := fmt.Sprint("app", i), fmt.Sprint("app", random.IntN(4)), pick(lab.Zone, lab.Hostname)
		rule := pick("restartPolicy: Always", "nodeSelector: {pool: a}", lab.Spread(name, key, ""), lab.Spread(name, key, "nodeTaintsPolicy: Honor"),
			lab.Apart(other, key), strings.Replace(lab.Apart(other, key), "podAntiAffinity", "podAffinity", 1))
		spec := fmt.Sprintf("priority: %s, %s, ", pick("0", "0", "5", "9"), rule)
		amount := pick("1", "1", "2", "3")
		for replica := range 3 {
			node := pick("", "", "n0", "n1", "n2", "n3")
			cluster.WriteString(lab.PodOf("Deployment", name, fmt.Sprint(name, "-", replica), node, spec+cpu(pick(amount, amount, amount, "2"))))
			if node == "" && random.IntN(4) == 0 {
				fmt.Fprintf(&cluster, "status: {nominatedNodeName: n%d}\n", random.IntN(4))
			}
		}
	}
	return cluster.String()
}

func TestRandomChangesOverlookNoPod(t *testing.T) {
	templates := []string{
		"cordon n%d", "drain n%d", "fail n%d", "label n%d pool=a --overwrite", "taint n%d k:NoExecute --overwrite", "add-node n%d",
		"scale deploy/app%d 0", "scale deploy/app%d 1", "scale deploy/app%d 4", "rollout restart deploy/app%d",
	}
	pending := 0
	for seed := range uint64(lab.Rounds(200)) {
		random := rand.New(rand.NewPCG(seed, 0))
		cluster := randomCluster(random)
		var changes []change.Change
		for range 2 {
			c, err := change.Parse(fmt.Sprintf(templates[random.IntN(len(templates))], random.IntN(4)), change.Setting{})
			lab.Must(t, err)
			changes = append(changes, c)
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			f, err := lab.Load(t, cluster).Forecast(t.Context(), changes)
			lab.Must(t, err)
			pending += len(f.Unplaced)
			if err := checkNoPodIsOverlooked(f); err != nil {
				t.Errorf("%q: %v\n%s", f.Phrases, err, cluster)
			}
		})
	}
	if pending == 0 {
		t.Error("no forecast left a pod Pending, so nothing was checked")
	}
}
