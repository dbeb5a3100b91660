package cli

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

var (
	causeRounds = flag.Int("causes", 8, "how many random faults to find the root of")
	firstSeed   = flag.Int("first-seed", 0, "the seed of the first random fault")
)

// keepVariable names the folder that gets the cluster of each miss.
const keepVariable = "WHYNODE_KEEP"

// round is one random cluster, and one fault in it. The seed decides all but the scheduler's choice among equal nodes.
type round struct {
	*lab.Lab
	t      *testing.T
	start  *lab.Checkpoint
	seed   int
	random *rand.Rand
	layout

	// failure says how a pod's container fails, if it does.
	failure podFailure
	// lasts is how long the pods will have been stuck when the question is asked.
	lasts time.Duration
	// refusesPods says that the fault is one of admission.
	refusesPods bool
	// writes counts what the round has written, which tells when the kubelets and suppliers are done.
	writes int
	story  []string
}

// rootsReport is the part of explain's JSON that names roots. The names are spelt out, because they are a promise.
type rootsReport struct {
	Pods      []rootedPod
	Workloads []rootedWorkload
	Incidents []rootedIncident
}

type rootedPod struct{ Pod, Root, Code, Headline string }

type rootedWorkload struct{ Workload, Root, Cause string }

type rootedIncident struct{ Root, Headline string }

func TestRandomFaultsAreTracedToTheirRoot(t *testing.T) {
	inParallel(t)
	// With this routing the API server calls a webhook at its endpoint, which is on loopback, and never at a cluster IP.
	l := lab.Start(t, "--enable-aggregator-routing")
	l.StartScheduler()
	l.StartControllerManager("--node-eviction-rate", "100")
	start := l.Checkpoint()

	played, right, allRight := map[string]int{}, map[string]int{}, 0
	for seed := *firstSeed; seed < *firstSeed+*causeRounds; seed++ {
		kind := faultKinds[seed%len(faultKinds)]
		r := &round{Lab: l, t: t, start: start, seed: seed, random: rand.New(rand.NewPCG(uint64(seed), 1))}
		played[kind.name]++
		if r.play(kind) {
			right[kind.name]++
			allRight++
		}
		start.Clear()
	}
	for _, kind := range faultKinds {
		if played[kind.name] > 0 {
			t.Logf("%3d of %3d  %s", right[kind.name], played[kind.name], kind.name)
		}
	}
	t.Logf("%3d of %3d  in all", allRight, *causeRounds)
	if 20*allRight < 19**causeRounds {
		t.Error("the root must be right in 19 rounds of 20")
	}
}

// play reports whether the root was right. A false alarm fails the test, whatever the score.
func (r *round) play(kind faultKind) (isRight bool) {
	began, hasEnded := time.Now(), false
	defer func() {
		if !hasEnded {
			r.t.Logf("seed %d (%s) could not be played:\n%s", r.seed, kind.name, strings.Join(r.story, "\n"))
		}
	}()
	r.build(kind.needs)
	r.changeHarmlessly(slices.Concat(harmlessAtAnyTime, harmlessWhileHealthy))
	r.await(clusterState.unhealthy)
	r.pass(r.minutes(2, 120))
	answer, _ := r.explainWhen(clusterState.unhealthy)
	if alarms := decoded[rootsReport](r.t, answer).otherThan("nothing"); len(alarms) > 0 || answer.code != 0 {
		r.t.Error(r.miss("healthy", answer, append(alarms, fmt.Sprint("a healthy cluster has status ", answer.code))))
	}

	r.lasts = r.minutes(3, 30)
	fault := kind.cause(r)
	r.changeHarmlessly(harmlessAtAnyTime)
	r.await(clusterState.notStuck)
	r.pass(r.lasts)
	answer, state := r.explainWhen(clusterState.notStuck)
	mistakes := decoded[rootsReport](r.t, answer).mistakes(fault.root, state)
	if len(mistakes) > 0 {
		r.t.Log(r.miss("fault", answer, append(mistakes, "the root is "+fault.root)))
	}

	// This shows that the fault was the only reason.
	r.note("the fault is undone, and every pod must run")
	fault.undo()
	r.await(func(s clusterState) error {
		r.nudgeRefused(s)
		return s.unhealthy()
	})
	hasEnded = true
	r.t.Logf("seed %d: %s, %s, right: %t (%.1fs)", r.seed, kind.name, fault.root, len(mistakes) == 0, time.Since(began).Seconds())
	return len(mistakes) == 0
}

// explainWhen asks until the cluster has stood still for the whole of a question.
func (r *round) explainWhen(check func(clusterState) error) (answer result, state clusterState) {
	lab.Eventually(r.t, func() error {
		state = r.await(check)
		answer = run(r.t, "", "explain", "-A", "-o", "json", "--kubeconfig", r.Kubeconfig(lab.Operator))
		if !slices.Equal(state.versions(), r.look().versions()) {
			return fmt.Errorf("seed %d: the cluster keeps changing", r.seed)
		}
		return nil
	})
	return answer, state
}

// otherThan describes each entry that has another root.
func (report rootsReport) otherThan(root string) (entries []string) {
	for _, pod := range report.Pods {
		if pod.Root != root {
			entries = append(entries, fmt.Sprintf("pod %s has the root %q: %s (%s)", pod.Pod, pod.Root, pod.Headline, pod.Code))
		}
	}
	for _, workload := range report.Workloads {
		if workload.Root != root {
			entries = append(entries, fmt.Sprintf("workload %s has the root %q: %s", workload.Workload, workload.Root, workload.Cause))
		}
	}
	for _, incident := range report.Incidents {
		if incident.Root != root {
			entries = append(entries, fmt.Sprintf("an incident has the root %q: %s", incident.Root, incident.Headline))
		}
	}
	return entries
}

// mistakes is empty if all that is stuck is in the report, and all in the report has the root.
func (report rootsReport) mistakes(root string, state clusterState) []string {
	mistakes := report.otherThan(root)
	for _, pod := range state.stuckPods() {
		name := model.KeyOf(pod).String()
		if !slices.ContainsFunc(report.Pods, func(listed rootedPod) bool { return listed.Pod == name }) {
			mistakes = append(mistakes, "pod "+name+" is stuck, and is not in the answer")
		}
	}
	for _, refused := range state.refusedApps() {
		isIt := func(listed rootedWorkload) bool {
			return strings.HasPrefix(listed.Workload, refused.namespace+"/") && strings.HasSuffix(listed.Workload, "/"+refused.name)
		}
		if !slices.ContainsFunc(report.Workloads, isIt) {
			mistakes = append(mistakes, "the pods of "+refused.ref()+" are refused, and it is not in the answer")
		}
	}
	if !slices.ContainsFunc(report.Incidents, func(listed rootedIncident) bool { return listed.Root == root }) {
		mistakes = append(mistakes, "no incident has the root")
	}
	return mistakes
}

// miss tells what was done and what was answered, and keeps the cluster if that was asked for.
func (r *round) miss(stage string, answer result, mistakes []string) string {
	told := fmt.Sprintf("MISS, seed %d (make causes SEED=%[1]d)\n%s\nThe answer:\n  %s\n%s", r.seed, strings.Join(r.story, "\n"), strings.Join(mistakes, "\n  "), answer.err)
	if os.Getenv(keepVariable) == "" {
		return told
	}
	folder := filepath.Join(os.Getenv(keepVariable), fmt.Sprintf("seed-%d-%s", r.seed, stage))
	lab.Must(r.t, os.MkdirAll(folder, 0o750))
	const kinds = workloadKinds + ",controllerrevisions,pods,nodes,namespaces,pvc,pv,storageclasses,quota,services,leases,validatingwebhookconfigurations,events"
	objects := r.Kubectl("", "get", kinds, "-A", "-o", "yaml", "--show-managed-fields")
	for name, content := range map[string]string{"story.txt": told, "answer.json": answer.out, "cluster.yaml": objects} {
		lab.Must(r.t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	run(r.t, "", "snapshot", filepath.Join(folder, "snapshot.json.gz"), "--force", "--kubeconfig", r.Kubeconfig(lab.Operator)).says(r.t, 0)
	return told + "Kept in " + folder
}

func (r *round) note(format string, args ...any) {
	r.story = append(r.story, "  "+fmt.Sprintf(format, args...))
}

// pass lets time go by.
func (r *round) pass(duration time.Duration) {
	r.note("%s pass", duration)
	r.start.Age(duration)
	r.heartbeat()
}

// must takes what a client's write returns.
func (r *round) must(_ any, err error) {
	r.t.Helper()
	lab.Must(r.t, err)
}

func (r *round) between(least, most int) int { return least + r.random.IntN(most-least+1) }

func (r *round) oneIn(count int) bool { return r.random.IntN(count) == 0 }

func (r *round) minutes(least, most int) time.Duration {
	return time.Duration(r.between(least, most)) * time.Minute
}

func anyOf[Choice any](r *round, choices ...Choice) Choice {
	return choices[r.random.IntN(len(choices))]
}

// word is a name that no vendor has.
func (r *round) word() (word string) {
	for range 3 {
		word += string(anyOf(r, []rune("bdfgklmnprstvz")...)) + string(anyOf(r, []rune("aeiou")...))
	}
	return word
}
