package cli

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

var forecastRounds = flag.Int("forecasts", 10, "how many random changes to forecast and then make")

// randomExperiment is a few nodes and workloads, with budgets and perhaps a quota, and one change.
func randomExperiment(random *rand.Rand) (e experiment) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	nodes, objects := 2+random.IntN(3), ""
	for i := range nodes {
		objects += lab.Node(fmt.Sprint("n", i+1), fmt.Sprintf("%s: z%d", lab.Zone, i%3), "")
	}
	e.setUp = []string{objects}
	var refs []string
	pods := 0
	for _, name := range []string{"a", "b", "c"}[:1+random.IntN(3)] {
		replicas := 1 + random.IntN(4)
		podSpec := cpu(pick("500m", "1", "1500m", "2")) + pick("", "", ", "+lab.Apart(name, lab.Hostname), ", "+lab.Spread(name, lab.Zone, ""), ", tolerations: [{key: k, operator: Exists}]")
		kind, spec := "Deployment", "strategy: "+pick("{}", "{rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}", "{rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}", "{type: Recreate}")
		if random.IntN(3) == 0 {
			kind, spec = "StatefulSet", "podManagementPolicy: "+pick("OrderedReady", "Parallel")
		}
		budget := pick("", "", lab.Budget(name, "maxUnavailable: 1"), lab.Budget(name, "minAvailable: "+pick("1", "2", "50%", "100%")))
		e.setUp = append(e.setUp, lab.Workload(kind, name, fmt.Sprintf("replicas: %d, %s", replicas, spec), podSpec)+budget)
		refs, pods = append(refs, model.ShortKind(kind)+"/"+name), pods+replicas
	}
	if random.IntN(3) == 0 {
		e.setUp = append(e.setUp, lab.Object("v1", "ResourceQuota", "name: q", fmt.Sprintf(`spec: {hard: {pods: "%d"}}`, pods+random.IntN(3))))
	}
	node, ref := fmt.Sprint("n", 1+random.IntN(nodes)), pick(refs...)
	switch random.IntN(4) {
	case 0:
		e.phrases = []string{"drain " + node}
	case 1:
		e.phrases, e.script = []string{"taint " + node + " k:NoExecute"}, "kubectl taint node "+node+" k:NoExecute"
	case 2:
		replicas := random.IntN(7)
		e.phrases, e.script = []string{fmt.Sprint("scale ", ref, " ", replicas)}, fmt.Sprint("kubectl scale ", ref, " --replicas=", replicas)
	default:
		patch := fmt.Sprintf(`{"spec":{"template":{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":%q}}}]}}}}`, pick("250m", "1250m", "3", "5"))
		e.phrases, e.script = []string{"patch " + ref + " " + patch}, "kubectl patch "+ref+" -p '"+patch+"'"
	}
	return e
}

// randomApply is a Deployment that someone may have patched, and a manifest for it that meets some of the API server's and the controllers' other rules.
func randomApply(random *rand.Rand) (e experiment) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	manifest := func() string {
		spec := pick("", "replicas: 1, ", "replicas: 2, ", "replicas: 3, ") + "strategy: " + pick("{}", "{rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}")
		return lab.Workload("Deployment", "web", spec, cpu(pick("500m", "1500m"))+pick("", "", ", tolerations: [{key: k, operator: Exists}]", ", hostPID: true"))
	}
	e.setUp = []string{lab.ThreeNodes, manifest()}
	e.tamper = pick("", pinToZoneA, "kubectl set env deploy/web DEBUG=1", "kubectl rollout restart deploy/web")
	if random.IntN(2) == 0 {
		e.applyFlags = append(slices.Clone(asHelm), "--force-conflicts")
	}
	e.manifest = pick(e.setUp[1], manifest(), manifest())
	switch random.IntN(5) {
	case 0:
		e.tamper += "\nkubectl label namespace default pod-security.kubernetes.io/enforce=baseline"
	case 1: // With another change, the controllers would race.
		e.manifest = e.setUp[1] + autoscaler("web", 4+random.IntN(4))
	case 2:
		e.setUp[0] += local + disk("n1") + disk("n2") + disk("n3") + quota(fmt.Sprintf("requests.storage: %dGi", 1+random.IntN(3)))
		e.manifest = e.setUp[1] + database("replicas: 3, "+withData, "")
	}
	e.phrases = []string{"apply -"}
	return e
}

// fate counts a workload's pods: those from before that are gone, and the new and the Pending ones that have a node or lack one.
type fate struct{ Gone, Placed, Pending int }

type fates map[string]fate

// count goes by the first letter of a pod's name, which is its workload's.
func (f fates) count(pod string, more fate) {
	workload := strings.TrimPrefix(pod, "default/")[:1]
	f[workload] = fate{f[workload].Gone + more.Gone, f[workload].Placed + more.Placed, f[workload].Pending + more.Pending}
}

func forecastFates(f jsonForecast) fates {
	all := fates{}
	for _, d := range f.Leaving {
		all.count(d.Pod, fate{Gone: 1})
	}
	for _, p := range f.Placed {
		all.count(p.Pod, fate{Placed: 1})
	}
	for _, p := range f.Pending {
		all.count(p.Pod, fate{Pending: 1})
	}
	return all
}

func (s *site) fates(before []v1.Pod) fates {
	all, now := fates{}, slices.DeleteFunc(s.pods(), func(pod v1.Pod) bool { return pod.DeletionTimestamp != nil })
	for _, old := range before {
		if !slices.ContainsFunc(now, func(pod v1.Pod) bool { return pod.UID == old.UID }) {
			all.count(old.Name, fate{Gone: 1})
		}
	}
	for _, pod := range now {
		if pod.Spec.NodeName == "" {
			all.count(pod.Name, fate{Pending: 1})
		} else if !slices.ContainsFunc(before, func(old v1.Pod) bool { return old.UID == pod.UID && old.Spec.NodeName != "" }) {
			all.count(pod.Name, fate{Placed: 1})
		}
	}
	return all
}

// outcome waits until the cluster has stood still: briefly if it is as was forecast, and else for longer than any backoff so far.
func (s *site) outcome(before []v1.Pod, forecast fates) (got fates) {
	for since := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		if now := s.fates(before); !maps.Equal(now, got) {
			got, since = now, time.Now()
		}
		if still := time.Since(since); still > 20*time.Second || still > 1500*time.Millisecond && maps.Equal(got, forecast) {
			return got
		}
	}
}

func TestRandomForecastsComeTrue(t *testing.T) {
	s, byChance := newSite(t), 0
	for seed := range *forecastRounds {
		e := []func(*rand.Rand) experiment{randomExperiment, randomApply}[seed%2](rand.New(rand.NewPCG(uint64(seed/2), 0)))
		s.prepare(e)
		before := s.pods()
		f := decoded[jsonForecast](t, run(t, e.manifest, "whatif", e.phrases[0], "-o", "json", "--kubeconfig", s.Kubeconfig(lab.Operator)))
		if e.manifest != "" {
			s.apply(e, e.manifest)
		}
		if node, isDrain := strings.CutPrefix(e.phrases[0], "drain "); isDrain {
			s.drains(node)
		}
		s.Shell(e.script)
		want := forecastFates(f)
		switch got := s.outcome(before, want); {
		case maps.Equal(got, want):
		case slices.ContainsFunc(f.Notes, func(note string) bool { return strings.Contains(note, "one way that it can go") }):
			byChance++
		default:
			placements := model.Map(before, func(pod v1.Pod) string { return pod.Name + "@" + pod.Spec.NodeName })
			t.Errorf("seed %d: %s\nforecast %+v, got %+v\nfrom %s of\n%+v", seed, e.phrases[0], want, got, placements, e)
		}
	}
	t.Logf("%d of %d went another way, of which the forecast had warned", byChance, *forecastRounds)
}
