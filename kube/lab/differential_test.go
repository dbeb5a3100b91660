package lab_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

func TestMain(m *testing.M) {
	kube.SilenceLogs()
	m.Run()
}

// TestReplayEqualsTheRealScheduler gives random pods, one at a time, to the real
// kube-scheduler and to whynode's whole live path, and compares what each made of them.
func TestReplayEqualsTheRealScheduler(t *testing.T) {
	t.Parallel()
	const trialsPerCluster = 60
	reached := newCoverage()
	// From 100 nodes up, the real scheduler scores only a sample.
	sizes := []int{3, 5, 8, 13, 21, 34, 55, 99}
	for seed, nodes := range sizes {
		t.Run(fmt.Sprintf("seed %d with %d nodes", seed, nodes), func(t *testing.T) {
			t.Parallel()
			compareOn(t, lab.Start(t), newWorld(uint64(seed), nodes, trialsPerCluster), "", reached)
		})
	}
	t.Cleanup(func() { // The subtests have ended by then.
		t.Log(reached)
		if reached.pods == len(sizes)*trialsPerCluster && lab.Release() == "" { // Otherwise only some seeds were run, or some plugins are missing.
			reached.check(t)
		}
	})
}

func TestReplayEqualsAConfiguredScheduler(t *testing.T) {
	t.Parallel()
	const profile = `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    score: {enabled: [{name: NodeResourcesFit, weight: 5}], disabled: [{name: ImageLocality}]}
  pluginConfig:
  - {name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 3}, {name: memory, weight: 1}]}}}
  - name: NodeAffinity
    args:
      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: tier, operator: NotIn, values: ["0"]}]}]}
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 30, preference: {matchExpressions: [{key: tier, operator: In, values: ["3"]}]}}]
`
	reached := newCoverage()
	for seed, nodes := range []int{10, 40} {
		t.Run(fmt.Sprintf("%d nodes", nodes), func(t *testing.T) {
			t.Parallel()
			compareOn(t, lab.Start(t), newWorld(uint64(50+seed), nodes, 60), profile, reached)
		})
	}
	t.Cleanup(func() { t.Log(reached) })
}

func compareOn(t *testing.T, l *lab.Lab, w *world, profile string, reached *coverage) {
	l.Kubectl(priorities, "create", "-f", "-")
	l.Create(w.objects...)
	var flags []string
	var options engine.Options
	if profile != "" {
		options.SchedulerConfig, flags = []byte(profile), []string{"--config", filepath.Join(t.TempDir(), "config.yaml")}
		connection := fmt.Sprintf("clientConnection: {kubeconfig: %q}\nleaderElection: {leaderElect: false}\n", l.Kubeconfig(lab.Admin))
		lab.Must(t, os.WriteFile(flags[1], []byte(profile+connection), 0o600))
	}
	scheduler := l.StartScheduler(flags...)
	e, feed := watch(t, l, options)
	for _, pod := range w.trials {
		key := model.KeyOf(pod)
		feed.catchUp(t, l)
		feed.admitOnly(t, pod.Name, func() { l.Create(pod) })
		decision, err := e.Explain(t.Context(), key, model.Current)
		lab.Must(t, err)
		ours := summarize(decision)

		var attempt lab.Attempt
		if len(pod.Spec.SchedulingGates) > 0 {
			attempt.Message = decision.Pod.Status.Conditions[0].Message
		} else {
			attempt = scheduler.FirstAttempt(key, func() { completeBindings(t, l, pod) })
		}
		if diff := cmp.Diff(summarizeReal(attempt, pod), ours, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-scheduler +whynode):\n%s", key, diff)
		}
		checkEvidence(t, decision)
		checkCause(t, e, decision)
		reached.add(decision, attempt)

		if attempt.Node == "" {
			lab.Must(t, l.Client.CoreV1().Pods(pod.Namespace).Delete(t.Context(), pod.Name, metav1.DeleteOptions{}))
		} else if !slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.PersistentVolumeClaim != nil }) {
			// Taking the pod out again must give the decision that placed it. Not so with claims, which stay bound.
			feed.catchUp(t, l)
			again, err := e.Explain(t.Context(), key, model.Current)
			lab.Must(t, err)
			ours.Outcome = model.Bound
			if !cmp.Equal(ours, summarize(again)) {
				t.Errorf("%s, taken out after it was placed (-before +after):\n%s", key, cmp.Diff(ours, summarize(again)))
			}
			reached.takenOut.Add(1)
		}
	}
}

func connect(t *testing.T, l *lab.Lab) *kube.Server {
	t.Helper()
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig, flags.Timeout = new(l.Kubeconfig(lab.Operator)), new("1m")
	server, err := kube.Connect(t.Context(), flags, auth.Terminal{})
	lab.Must(t, err)
	return server
}

func watch(t *testing.T, l *lab.Lab, options engine.Options) (*engine.Engine, *valve) {
	t.Helper()
	server := connect(t, l)
	e, err := engine.Start(t.Context(), server.Origin(), options)
	lab.Must(t, err)
	feed := &valve{Store: e, versions: map[types.UID]string{}}
	go server.Feed(t.Context(), feed)
	lab.Eventually(t, func() error {
		cluster, err := e.Cluster(t.Context())
		if err == nil && !cluster.Access.Settled() {
			err = errors.New("still loading")
		}
		return err
	})
	return e, feed
}

// summary is as much of a decision as the real scheduler shows.
type summary struct {
	Outcome  model.Outcome
	Message  string
	Feasible []string
	Scores   map[string]map[model.Plugin]int64
	Totals   map[string]int64
}

func summarize(d *model.Decision) summary {
	s := summary{Outcome: d.Outcome, Message: d.Message, Scores: map[string]map[model.Plugin]int64{}, Totals: map[string]int64{}}
	for _, v := range d.Verdicts[:d.Feasible] {
		s.Feasible = append(s.Feasible, v.Node.Name)
		if d.Feasible == 1 {
			break
		}
		s.Scores[v.Node.Name], s.Totals[v.Node.Name] = map[model.Plugin]int64{}, v.Total
		for i, scorer := range d.Scorers {
			s.Scores[v.Node.Name][scorer.Plugin] = v.Scores[i]
		}
	}
	slices.Sort(s.Feasible)
	return s
}

func summarizeReal(attempt lab.Attempt, pod *v1.Pod) summary {
	switch {
	case len(pod.Spec.SchedulingGates) > 0:
		return summary{Outcome: model.Gated, Message: attempt.Message}
	case attempt.Node == "":
		counts, _, _ := strings.Cut(attempt.Message, ". ") // What follows is about preemption.
		return summary{Outcome: model.Unschedulable, Message: strings.TrimSuffix(counts, ".") + "."}
	case len(attempt.Totals) == 0:
		return summary{Outcome: model.Schedulable, Feasible: []string{attempt.Node}}
	default:
		return summary{Outcome: model.Schedulable, Feasible: slices.Sorted(maps.Keys(attempt.Totals)), Scores: attempt.Scores, Totals: attempt.Totals}
	}
}

// checkEvidence holds every failure to naming its object, where the plugin's own words would not.
func checkEvidence(t *testing.T, d *model.Decision) {
	t.Helper()
	for _, v := range d.Verdicts {
		for i, status := range v.Filters {
			if explained := len(v.Details(i)) > 0; explained != (status == model.Fail) {
				t.Errorf("%s on %s: %s is %s, with the details %q", d.Pod.Name, v.Node.Name, d.Filters[i], status, v.Details(i))
			}
		}
		for _, finding := range v.Failures {
			if isQuote(finding.Reason) {
				t.Errorf("%s on %s: no evidence for %s: %s", d.Pod.Name, v.Node.Name, d.Filters[finding.Filter], finding.Reason.Detail())
			}
		}
	}
}

// checkCause holds every cause to its length, and has the search for fixes meet all that the generator can make.
// The trials that follow show that the search has left the state as it was.
func checkCause(t *testing.T, e *engine.Engine, d *model.Decision) {
	t.Helper()
	if d.Code == "" || d.Headline == "" || d.Label == "" {
		t.Errorf("%s lacks a code, a label or a headline: %+v", d.Pod.Name, d.Finding)
	}
	cause, most := d.Story(), 3
	if d.Depth == model.Root { // A root cause has up to two sentences of its own.
		most += 2
	}
	if count := strings.Count(cause+" ", ". "); count < 1 || count > most || strings.Contains(cause, "%!") {
		t.Errorf("%s has a cause of %d sentences: %s", d.Pod.Name, count, cause)
	}
	if _, err := e.Fixes(t.Context(), model.KeyOf(d.Pod), model.Current, nil); err != nil {
		t.Errorf("the fixes for %s: %v", d.Pod.Name, err)
	}
}

// coverage shows that the comparison would notice a mistake in any plugin.
type coverage struct {
	takenOut atomic.Int32

	mutex    sync.Mutex
	pods     int
	outcomes map[model.Outcome]int
	// decisive counts the nodes that a filter alone kept out. Only there does it show in the feasible nodes.
	decisive map[model.Plugin]int
	// scores holds the values that the real scheduler logged.
	scores map[model.Plugin]sets.Set[int64]
}

func newCoverage() *coverage {
	return &coverage{outcomes: map[model.Outcome]int{}, decisive: map[model.Plugin]int{}, scores: map[model.Plugin]sets.Set[int64]{}}
}

func (c *coverage) add(d *model.Decision, attempt lab.Attempt) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.pods++
	c.outcomes[d.Outcome]++
	for _, v := range d.Verdicts {
		for i, plugin := range d.Filters {
			c.decisive[plugin] += 0
			if v.Filters[i] == model.Fail && v.Failures[0].Filter == v.Failures[len(v.Failures)-1].Filter {
				c.decisive[plugin]++
			}
		}
	}
	for _, scores := range attempt.Scores {
		for plugin, score := range scores {
			c.scores[plugin] = c.scores[plugin].Union(sets.New(score))
		}
	}
}

func (c *coverage) check(t *testing.T) {
	t.Helper()
	const leastNodes, leastValues, scorePlugins = 5, 3, 9
	for plugin, nodes := range c.decisive {
		// NodeName fails only a pod that has a node, which the scheduler never tries.
		if nodes < leastNodes && plugin != "NodeName" {
			t.Errorf("%s alone kept out only %d nodes", plugin, nodes)
		}
	}
	for plugin, values := range c.scores {
		if len(values) < leastValues {
			t.Errorf("%s gave only the scores %v", plugin, sets.List(values))
		}
	}
	if len(c.scores) != scorePlugins {
		t.Errorf("%d plugins gave scores, not %d", len(c.scores), scorePlugins)
	}
}

func (c *coverage) String() string {
	var table strings.Builder
	fmt.Fprintf(&table, "%d pods: %v; %d replayed again once placed\n", c.pods, c.outcomes, c.takenOut.Load())
	for _, plugin := range slices.Sorted(maps.Keys(c.decisive)) {
		fmt.Fprintf(&table, "filter %-32s alone kept out %5d nodes\n", plugin, c.decisive[plugin])
	}
	for _, plugin := range slices.Sorted(maps.Keys(c.scores)) {
		values := sets.List(c.scores[plugin])
		fmt.Fprintf(&table, "score  %-32s %3d values, from %d to %d\n", plugin, len(values), values[0], values[len(values)-1])
	}
	return table.String()
}

// isQuote reports whether a reason is only a plugin's own words, for want of evidence.
func isQuote(reason model.Reason) bool {
	if wide, is := reason.(rules.PodWide); is {
		reason = wide.Reason
	}
	_, quoted := reason.(rules.Quote)
	return quoted
}
