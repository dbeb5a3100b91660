package simulate_test

import (
	"fmt"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

func cpu(amount string) string { return lab.Requesting("cpu: " + amount) }

// web is a Deployment with a pod on each of the three nodes.
func web(strategy, spec string) string {
	yaml := lab.Workload("Deployment", "web", "replicas: 3, strategy: {"+strategy+"}", spec)
	for _, node := range []string{"n1", "n2", "n3"} {
		yaml += lab.PodOf("Deployment", "web", "web-"+node, node, spec)
	}
	return yaml
}

func parse(t *testing.T, phrases string) []change.Change {
	return model.Map(strings.Split(phrases, ";"), func(phrase string) change.Change {
		c, err := change.Parse(phrase, change.Setting{})
		lab.Must(t, err)
		return c
	})
}

// outcome sums a forecast up: the pods that leave, are placed, get no node and block a drain, and how each workload ends.
func outcome(t *testing.T, cluster, phrases string) string {
	t.Helper()
	f, err := lab.Load(t, cluster).Forecast(t.Context(), parse(t, phrases))
	lab.Must(t, err)
	lab.Must(t, checkNoPodIsOverlooked(f))
	got := fmt.Sprintf("-%d +%d ?%d !%d", len(f.Leaving), len(f.Placed), len(f.Unplaced), len(f.Blocked()))
	for _, p := range f.Workloads {
		got += strings.TrimRight(fmt.Sprintf(" %d/%d %s", p.Placed, p.Wanted, p.Rollout), " ")
		if p.Refused {
			got += " refused"
		}
	}
	return got
}

// TestTheControllersRules has a row for each rule. TestForecastsComeTrue, in ui/cli, holds the same rules to the real controllers.
func TestTheControllersRules(t *testing.T) {
	const restart, newImage = "rollout restart deploy/web", `patch deploy/web {"spec":{"template":{"spec":{"containers":[{"name":"main","image":"app:2"}]}}}}`
	apart, quota := lab.Apart("web", lab.Hostname), lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {pods: 3}}")
	db := func(spec string) string {
		return lab.Workload("StatefulSet", "db", "replicas: 1, "+spec, cpu("3")) + lab.PodOf("StatefulSet", "db", "db-0", "n1", cpu("3"))
	}
	job := func(spec string) string {
		return lab.Object("batch/v1", "Job", "name: once", "spec: {template: {spec: {"+cpu("1")+"}}, "+spec+"}") + lab.PodOf("Job", "once", "once-a", "n1", "")
	}
	agent := lab.Workload("DaemonSet", "agent", "", "") + lab.PodOf("DaemonSet", "agent", "agent-1", "n1", "")
	spread := lab.Spread("web", lab.Zone, "") + ", nodeSelector: {pool: x}"
	twoInZone := lab.Node("n1", "pool: x, "+lab.Zone+": a", "") + lab.Node("n4", "pool: x, "+lab.Zone+": a", "") + lab.Node("n2", "pool: x, "+lab.Zone+": b", "") + lab.Deployment("web", 3, spread) +
		lab.PodOf("Deployment", "web", "a", "n1", spread) + lab.PodOf("Deployment", "web", "b", "n4", spread) + lab.PodOf("Deployment", "web", "c", "n2", spread)
	avoider, follower := lab.Pod("avoider", apart), lab.Pod("follower", strings.Replace(apart, "podAntiAffinity", "podAffinity", 1))
	for name, c := range map[string]struct{ cluster, phrases, want string }{
		"a rolling update completes":              {web("", ""), restart, "-3 +3 ?0 !0 3/3 complete"},
		"it stalls if the surge pod gets no node": {web("", apart), restart, "-0 +0 ?1 !0 0/3 stalled"},
		"it stalls if a quota refuses that pod":   {web("", "") + quota, restart, "-0 +0 ?0 !0 0/3 stalled refused"},
		"maxUnavailable lets an old pod go first": {web("rollingUpdate: {maxUnavailable: 1, maxSurge: 0}", apart) + quota, restart, "-3 +3 ?0 !0 3/3 complete"},
		"Recreate removes all old pods first":     {web("type: Recreate", apart), restart, "-3 +3 ?0 !0 3/3 complete"},
		"a paused Deployment keeps its pods":      {strings.Replace(web("", ""), "replicas: 3", "replicas: 3, paused: true", 1), newImage, "-0 +0 ?0 !0 0/3 on hold"},
		"an unread Deployment keeps its replicas": {web("", "")[len(lab.Workload("Deployment", "web", "replicas: 3, strategy: {}", "")):], newImage, "-3 +3 ?0 !0 3/3 complete"},
		"scaling down": {web("", ""), "scale deploy/web 1", "-2 +0 ?0 !0 1/1"},
		"a StatefulSet waits for each pod in order":     {db(""), "scale sts/db 6", "-0 +2 ?1 !0 3/6"},
		"a parallel one does not":                       {db("podManagementPolicy: Parallel"), "scale sts/db 6", "-0 +2 ?3 !0 3/6"},
		"it replaces no pod on a failed node":           {db(""), "fail n1", "-1 +0 ?0 !0"},
		"a DaemonSet follows a new node":                {agent, "add-node n1", "-0 +1 ?0 !0"},
		"a drain leaves a DaemonSet's pod":              {agent, "drain n1", "-0 +0 ?0 !0"},
		"a Job replaces an evicted pod":                 {job(""), "drain n1", "-1 +1 ?0 !0"},
		"past its backoffLimit it does not":             {job("backoffLimit: 0"), "drain n1", "-1 +0 ?0 !0"},
		"a budget paces a drain":                        {web("", "") + lab.Budget("web", "maxUnavailable: 1"), "drain n1 n2", "-2 +2 ?0 !0"},
		"and blocks it if no replacement fits":          {web("", apart) + lab.Budget("web", "maxUnavailable: 1"), "drain n1 n2", "-1 +0 ?1 !1"},
		"a failed zone's nodes are emptied in turn":     {twoInZone, "fail n1 n4", "-2 +1 ?1 !0"},
		"a pod is retried when one that it avoids goes": {web("", "") + avoider, "scale deploy/web 2", "-1 +1 ?0 !0 2/2"},
		"and when one that repels it goes":              {web("", lab.Apart("guest", lab.Hostname)) + lab.Pod("guest, labels: {app: guest}", ""), "scale deploy/web 2", "-1 +1 ?0 !0 2/2"},
		"and when one that it needs comes":              {lab.Deployment("web", 0, "") + follower, "scale deploy/web 1", "-0 +2 ?0 !0 1/1"},
		"a budget counts the pods that a change made":   {lab.Deployment("web", 0, apart) + lab.Budget("web", "minAvailable: 2"), "scale deploy/web 3;drain n1", "-0 +2 ?1 !0 2/3"},
		"and a pod that a label brings under it":        {web("", "") + lab.Budget("db", "minAvailable: 1"), `patch pod/web-n1 {"metadata":{"labels":{"app":"db"}}};drain n1`, "-0 +1 ?0 !1"},
		"NoExecute evicts":                              {web("", ""), "taint n1 k:NoExecute", "-1 +1 ?0 !0"},
		"NoSchedule does not":                           {web("", ""), "taint n1 k:NoSchedule", "-0 +0 ?0 !0"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := outcome(t, lab.ThreeNodes+c.cluster, c.phrases); got != c.want {
				t.Errorf("%s, want %s", got, c.want)
			}
		})
	}
}

func TestNewReplicasShareTheirPartsUnlessTheyDiffer(t *testing.T) {
	const claims = "replicas: 0, podManagementPolicy: Parallel, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"
	cluster := lab.ThreeNodes + lab.Deployment("web", 0, cpu("9")) + lab.Workload("StatefulSet", "db", claims, cpu("9"))
	f, err := lab.Load(t, cluster).Forecast(t.Context(), parse(t, "scale deploy/web 2;scale sts/db 2"))
	lab.Must(t, err)
	pods := map[string]*v1.Pod{}
	for _, p := range f.Unplaced {
		pods[p.Pod.Name] = p.Pod
	}
	if len(pods) != 4 {
		t.Fatalf("got %d pods without a node, want 4", len(pods))
	}
	if &pods["web-new-1"].Spec.Containers[0] != &pods["web-new-2"].Spec.Containers[0] {
		t.Error("the Deployment's pods have a copy of their containers each")
	}
	for _, name := range []string{"db-0", "db-1"} {
		if claim := pods[name].Spec.Volumes[0].PersistentVolumeClaim.ClaimName; claim != "data-"+name {
			t.Errorf("%s mounts %s", name, claim)
		}
	}
}

func TestASidecarThatAdmissionAddedCountsInTheNextRevision(t *testing.T) {
	const injected = "containers: [{name: main, image: app, resources: {requests: {cpu: 100m}}}, {name: proxy, image: mesh, resources: {requests: {cpu: 3}}}]"
	cluster := lab.Deployment("web", 3, "")
	for _, node := range []string{"n1", "n2", "n3"} {
		cluster += lab.PodOf("Deployment", "web", "web-"+node, node, injected)
	}
	if got, want := outcome(t, lab.ThreeNodes+cluster, "rollout restart deploy/web"), "-0 +0 ?1 !0 0/3 stalled"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}
