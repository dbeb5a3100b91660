// Package simulate is the one model of the controllers. Changes go in, and a forecast of what comes of them comes out.
//
// The scheduler is the real one. The controllers are stand-ins, a file for each, that keep to their
// rules with no time passing: a pod is ready once it has a node, and gone a round after it is deleted.
package simulate

import (
	"fmt"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// These bound a simulation.
const (
	// maxVisits is its replays times the cluster's nodes.
	maxVisits = 100_000_000
	maxPods   = 2 * change.MostReplicas
)

// LimitError ends a simulation that would be too large.
type LimitError struct{ error }

// Simulator runs simulations that all start from one state of the cluster. The later ones reuse what the first has found out about it.
type Simulator struct {
	// Focus, if set, is the workload whose first placed pod gets a decision, in place of the unplaced pods. It changes nothing about what happens,
	// but the forecast may leave out other workloads' pods that stay Pending.
	Focus model.Workload
	// OnlyNewHarm means that the pods which were Pending anyway get no decision.
	OnlyNewHarm bool
	// FocusGoesLast has the scheduler take the Focus's pods after all others of their priority, and FocusGoesFirst before them.
	FocusGoesLast, FocusGoesFirst bool
	// AwaitsReplacements ends a run with ErrNotReplaced if a change deletes a pod, and no ready one has taken its place before the next change.
	AwaitsReplacements bool
	// onlyCounts means that no pod gets a decision.
	onlyCounts bool

	podsByWorkload map[model.Workload][]*v1.Pod
	// podsByLabel has the same pods.
	podsByLabel *workload.PodIndex
	// unsettled has the pods that lack a node or are terminating, but for the unmatched.
	unsettled []*v1.Pod
	unmatched unmatched
	// podsByClaim has the placed pods that mount each claim, and lackingPods, by namespace, the workloads that a quota may be holding back.
	podsByClaim map[cache.ObjectName][]*v1.Pod
	lackingPods map[string][]model.Workload
	// stuck has the Pending pods that fit nowhere before any change.
	stuck map[podClass]failedAttempt
}

// simulation is a forecast under way. Its first error ends it, so its methods return none.
type simulation struct {
	*Simulator
	*replay.Sandbox
	now    time.Time
	access model.Access
	err    error

	controllers map[model.Workload]*controller
	tracked     map[types.UID]*trackedPod
	// dirty are the controllers that have yet to see a change.
	dirty map[*controller]bool
	// queue is the pods without a node, and terminating those that are on their way out.
	queue, terminating []*trackedPod
	// drains is the pods that a drain has yet to evict, and awaited those that it waits to see gone.
	drains, awaited []*trackedPod
	timers          []timer
	quotas          map[string]*admit.QuotaUsage
	// failures has the last failed attempt of each class of identical pods.
	failures map[podClass]failedAttempt
	events   []podEvent
	budgets  budgets
	// relabelled are the new and edited pods that may have other labels than their workloads' pods had at the start. relabelledByLabel has the same.
	relabelled        []*v1.Pod
	relabelledByLabel *workload.PodIndex
	// moves counts all that happens, made the new pods, and visits the work.
	moves, made, visits int

	departures []*departure
	placements []*trackedPod
	staying    map[*trackedPod]model.StayingPod
	// blocked has the pods at which a drain has stopped. unsimulated has the workloads of kinds that have no stand-in.
	blocked     []model.StayingPod
	unsimulated []model.Progress
	// upgraded is the last upgrade. retired has the names of the nodes that upgrades have removed, which no new node may take.
	upgraded *model.Upgrade
	retired  []string
	// newPodsByClaim is as podsByClaim, for the pods that have been placed since. awaitingVolume are those that cannot attach one.
	newPodsByClaim map[cache.ObjectName][]*trackedPod
	awaitingVolume []*trackedPod
	// controlPlaneLost is as in model.Forecast.
	controlPlaneLost string
	doubts           model.Doubts
	notes            []string
}

func (s *Simulator) start(sandbox *replay.Sandbox) *simulation {
	if s.podsByWorkload == nil {
		s.indexPods(sandbox)
	}
	sim := &simulation{
		Simulator: s, Sandbox: sandbox, now: sandbox.Now(), access: sandbox.Nodes().Access,
		failures: maps.Collect(maps.All(s.stuck)), quotas: map[string]*admit.QuotaUsage{},
		controllers: map[model.Workload]*controller{}, tracked: map[types.UID]*trackedPod{}, dirty: map[*controller]bool{}, staying: map[*trackedPod]model.StayingPod{},
		newPodsByClaim: map[cache.ObjectName][]*trackedPod{}, doubts: sandbox.Nodes().Doubts(),
	}
	sim.relabelledByLabel = workload.NewPodIndex(func(yield func(*v1.Pod) bool) { slices.Values(sim.relabelled)(yield) })
	sim.catchUp()
	return sim
}

func (s *Simulator) indexPods(sandbox *replay.Sandbox) {
	cluster := sandbox.Cluster()
	s.podsByWorkload = workload.PodsByWorkload(cluster)
	s.podsByLabel = workload.NewPodIndex(cluster.Pods())
	if s.Focus != (model.Workload{}) {
		s.unmatched = findUnmatched(sandbox, s.Focus)
	}
	s.lackingPods = map[string][]model.Workload{}
	for _, missing := range cluster.MissingPods {
		if w := missing.Workload; missing.ByQuota || !missing.IsExplained() { // Only a ReplicaSet's status says why.
			s.lackingPods[w.Namespace] = append(s.lackingPods[w.Namespace], w)
		}
	}
	s.podsByClaim = map[cache.ObjectName][]*v1.Pod{}
	for pod := range cluster.Pods() {
		for _, claim := range sharedClaimsOf(pod) {
			s.podsByClaim[claim] = append(s.podsByClaim[claim], pod)
		}
		if pod.DeletionTimestamp != nil || pod.Spec.NodeName == "" && !s.unmatched.pods.Has(pod) {
			s.unsettled = append(s.unsettled, pod)
		}
	}
}

// Run makes the changes in turn, and lets each settle before the next. The sandbox is left as the forecast ends.
func (s *Simulator) Run(sandbox *replay.Sandbox, changes []change.Change) (*model.Forecast, error) {
	sim := s.start(sandbox)
	for _, c := range changes {
		sim.forgetBefore(c)
		refused := sim.refusedByQuota()
		sim.fail(sim.applyChange(c))
		sim.followAutoscalers()
		sim.retryRefused(refused)
		sim.settle()
		sim.giveUpDrains()
		sim.checkReplacements()
		if sim.err != nil && c.Phrase != "" && sandbox.Context().Err() == nil {
			return nil, fmt.Errorf("%s: %w", c.Phrase, sim.err)
		}
	}
	f := sim.result()
	f.Phrases = model.Map(changes, func(c change.Change) string { return c.Phrase })
	return f, sim.err
}

// catchUp does what would happen with no change at all, so that none of it is put down to one.
// A Job keeps the failures that it has on the way, as it would in the cluster.
func (sim *simulation) catchUp() {
	for _, pod := range sim.unsettled {
		if pod.DeletionTimestamp == nil {
			tracked := sim.track(pod) // This may add to the queue too.
			sim.queue = append(sim.queue, tracked)
		} else if len(pod.Finalizers) == 0 {
			sim.terminating = append(sim.terminating, sim.track(pod))
		}
	}
	sim.settle()
	if sim.moves == 0 && sim.err == nil {
		sim.stuck = maps.Clone(sim.failures)
	}
	if len(sim.placements) > 0 {
		sim.note("The scheduler is about to place %s anyway, so the forecast starts from there.", prose.List(model.PodNames(podsOf(sim.placements)), 3))
	}
	for _, tracked := range sim.tracked {
		tracked.real = true
		tracked.replaces = nil
		tracked.placement = model.Placement{}
	}
	for _, ctrl := range sim.controllers {
		ctrl.vacancies = nil
		ctrl.wentDown = false
		ctrl.wasRefused = ctrl.wasRefused || ctrl.refusal != nil
	}
	sim.placements, sim.departures = nil, nil
}

// forgetBefore clears the caches that a change may invalidate.
func (sim *simulation) forgetBefore(c change.Change) {
	clear(sim.quotas)
	sim.budgets = newBudgets(sim)
	switch {
	case c.Verb == change.Fail || c.Verb == change.Drain || c.Verb == change.Cordon: // They only add taints, which changeNodes allows for.
	case c.Verb != change.Apply && model.SpecOf(c.Target.Type.New()) != nil: // Only pods come and go, which worthTrying allows for.
	default:
		clear(sim.failures)
		for _, ctrl := range sim.controllers {
			ctrl.prototype = prototype{}
		}
	}
}

// settle goes on until nothing more happens. Time passes only when nothing else can.
func (sim *simulation) settle() {
	for sim.err == nil {
		before := sim.moves
		sim.evictDrained()
		sim.reconcile()
		if sim.Chance != nil && sim.Chance.IntN(2) == 0 { // A pod may be gone before its replacement is tried.
			sim.removeTerminated()
		}
		sim.schedule()
		sim.removeTerminated()
		sim.fail(sim.Context().Err())
		if sim.moves != before || len(sim.dirty) > 0 {
			continue
		}
		if len(sim.timers) == 0 {
			break
		}
		sim.fireTimers()
	}
	for _, tracked := range sim.queue {
		sim.store(tracked)
	}
}

func (sim *simulation) fail(err error) {
	if sim.err == nil {
		sim.err = err
	}
}

func (sim *simulation) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(sim.notes, note) {
		sim.notes = append(sim.notes, note)
	}
}

// lacks reports whether the cluster may have objects of a kind that we do not.
func (sim *simulation) lacks(kind model.Kind) bool {
	state := sim.access[kind].State
	return state != model.Complete && state != model.NotServed
}

func (sim *simulation) doubt(format string, args ...any) {
	sim.doubts.Add(model.Doubt{Sentence: fmt.Sprintf(format, args...)})
}

// assumeNone goes on without the objects of some kinds that would matter in a namespace. If there may be some, the outcome is unknown.
func (sim *simulation) assumeNone(consequence, namespace string, kinds ...model.Kind) {
	sim.doubts.Add(sim.access.DoubtsAbout(consequence, namespace, kinds...)...)
}

// Settle does what the scheduler and the controllers are about to do anyway, and leaves the sandbox so.
func Settle(sandbox *replay.Sandbox) error {
	return (&Simulator{onlyCounts: true}).start(sandbox).err
}
