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

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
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
	// Focus, if set, is the workload whose first placed pod gets a decision, in place of the unplaced pods. It changes nothing about what happens.
	Focus model.Workload

	podsByWorkload map[model.Workload][]*v1.Pod
	// unsettled has the pods that lack a node or are terminating.
	unsettled []*v1.Pod
	// stuck has the Pending pods that fit nowhere before any change.
	stuck map[podClass]failedAttempt
}

// simulation is a forecast under way. Its first error ends it, so its methods return none.
type simulation struct {
	*Simulator
	*replay.Sandbox
	now time.Time
	err error

	controllers map[model.Workload]*controller
	tracked     map[types.UID]*trackedPod
	// dirty are the groups whose controllers have yet to see a change.
	dirty map[*controller]bool
	// queue is the pods without a node, and terminating those that are on their way out.
	queue, terminating []*trackedPod
	drains             []*trackedPod
	timers             []timer
	quotas             map[string]*admit.QuotaUsage
	failures           map[podClass]failedAttempt
	// freed has the node of each pod that has gone.
	freed []string
	// moves counts all that happens, made the new pods, and visits the work.
	moves, made, visits int

	departures []*departure
	placements []*trackedPod
	staying    map[*trackedPod]model.StayingPod
	notes      []string
}

// Run makes the changes in turn, and lets each settle before the next. The sandbox is left as the forecast ends.
func (s *Simulator) Run(sandbox *replay.Sandbox, changes []change.Change) (*model.Forecast, error) {
	if s.podsByWorkload == nil {
		s.podsByWorkload = workload.PodsByWorkload(sandbox.Cluster())
		s.unsettled = slices.DeleteFunc(slices.Collect(sandbox.Cluster().Pods()), func(pod *v1.Pod) bool { return pod.DeletionTimestamp == nil && pod.Spec.NodeName != "" })
	}
	p := &simulation{
		Simulator: s, Sandbox: sandbox, now: sandbox.Now(), failures: maps.Collect(maps.All(s.stuck)), quotas: map[string]*admit.QuotaUsage{},
		controllers: map[model.Workload]*controller{}, tracked: map[types.UID]*trackedPod{}, dirty: map[*controller]bool{}, staying: map[*trackedPod]model.StayingPod{},
	}
	p.catchUp()
	for _, c := range changes {
		p.forgetBefore(c)
		refused := p.refusedByQuota()
		p.fail(p.applyChange(c))
		p.retryRefused(refused)
		p.settle()
		if p.err != nil && c.Phrase != "" && sandbox.Context().Err() == nil {
			return nil, fmt.Errorf("%s: %w", c.Phrase, p.err)
		}
	}
	f := p.result()
	f.Phrases = model.Map(changes, func(c change.Change) string { return c.Phrase })
	return f, p.err
}

// catchUp does what would happen with no change at all, so that none of it is put down to one.
// A Job keeps the failures that it has on the way, as it would in the cluster.
func (p *simulation) catchUp() {
	for _, pod := range p.unsettled {
		switch {
		case pod.DeletionTimestamp != nil:
			if len(pod.Finalizers) == 0 {
				p.terminating = append(p.terminating, p.track(pod))
			}
		case pod.Spec.NodeName == "":
			p.queue = append(p.queue, p.track(pod))
		}
	}
	p.settle()
	if p.moves == 0 && p.err == nil {
		p.stuck = maps.Clone(p.failures)
	}
	if len(p.placements) > 0 {
		p.note("The scheduler is about to place %s anyway, so the forecast starts from there.", model.List(model.PodNames(podsOf(p.placements)), 3))
	}
	for _, m := range p.tracked {
		m.real, m.replaces, m.placement = true, nil, model.Placement{}
	}
	for _, g := range p.controllers {
		g.vacancies = nil
	}
	p.placements, p.departures = nil, nil
}

// forgetBefore drops what a change may make untrue. One to a pod or a workload reaches other pods only as pods come and go, which failures keep track of.
func (p *simulation) forgetBefore(c change.Change) {
	clear(p.quotas)
	if c.Verb == change.Apply || model.SpecOf(c.Target.Type.New()) == nil {
		clear(p.failures)
	}
}

// settle goes on until nothing more happens. Time passes only when nothing else can.
func (p *simulation) settle() {
	for p.err == nil {
		before := p.moves
		p.evictDrained()
		p.reconcile()
		p.schedule()
		p.removeTerminated()
		p.fail(p.Context().Err())
		if p.moves != before || len(p.dirty) > 0 {
			continue
		}
		if len(p.timers) == 0 {
			break
		}
		p.fireTimers()
	}
	for _, m := range p.queue {
		p.store(m)
	}
}

func (p *simulation) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *simulation) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.notes, note) {
		p.notes = append(p.notes, note)
	}
}

// lacks reports whether the cluster may have objects of a kind that we do not.
func (p *simulation) lacks(kind model.Kind) bool {
	state := p.Cluster().Access[kind].State
	return state != model.Complete && state != model.NotServed
}

// assumeNone notes that a kind could not be read, where its objects would matter.
func (p *simulation) assumeNone(consequence string, kinds ...model.Kind) {
	access := p.Cluster().Access
	kinds = slices.DeleteFunc(kinds, func(kind model.Kind) bool { return !p.lacks(kind) })
	if len(kinds) > 0 && !slices.ContainsFunc(kinds, func(kind model.Kind) bool { return access[kind].State != model.NotSaved }) {
		p.note("The files hold no %s. If there are some, %s. To be sure, use a snapshot, or add: %s", model.Either(model.Map(kinds, model.Kind.String)), consequence, model.SaveCommand(kinds...))
		return
	}
	for _, kind := range kinds {
		p.note("%s", model.Sentence(consequence+", since "+access.Problem(kind)))
	}
}
