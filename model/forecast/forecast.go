// Package forecast plays changes on a copy of the cluster, and tells what comes of them.
//
// The scheduler is the real one. The controllers are stand-ins, a file for each, that keep
// to their rules with no time passing: a pod is ready once it has a node, and gone a round after it is deleted.
package forecast

import (
	"context"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/workload"
)

// Sandbox is the copy of the cluster.
type Sandbox interface {
	workload.Sandbox
	// Explain gives the whole decision about a pod, which need not be stored.
	Explain(*v1.Pod) (*model.Decision, error)
}

// These bound a forecast, which holds up all other answers.
const (
	// maxVisits is its replays times the cluster's nodes.
	maxVisits = 100_000_000
	maxPods   = 2 * change.MostReplicas
)

// simulation is a forecast under way. Its first error ends it, so its methods return none.
type simulation struct {
	Sandbox
	ctx context.Context
	now time.Time
	err error

	podsByWorkload map[model.Workload][]*v1.Pod
	controllers    map[model.Workload]*controller
	tracked        map[types.UID]*trackedPod
	// dirty are the groups whose controllers have yet to see a change.
	dirty map[*controller]bool
	// queue is the pods without a node, and terminating those that are on their way out.
	queue, terminating []*trackedPod
	drains             []*trackedPod
	timers             []timer
	quotas             map[string]*admit.QuotaUsage
	failures           map[podClass]*failedAttempt
	// freed has the node of each pod that has gone.
	freed []string
	// moves counts all that happens, made the new pods, and visits the work.
	moves, made, visits int

	departures []*departure
	placements []*trackedPod
	staying    map[*trackedPod]model.StayingPod
	notes      []string
}

// Play makes the changes in turn, and lets each settle before the next.
func Play(ctx context.Context, sandbox Sandbox, changes []change.Change, now time.Time) (*model.Forecast, error) {
	p := &simulation{
		Sandbox: sandbox, ctx: ctx, now: now, podsByWorkload: workload.PodsByWorkload(sandbox.Cluster()),
		controllers: map[model.Workload]*controller{}, tracked: map[types.UID]*trackedPod{}, dirty: map[*controller]bool{}, staying: map[*trackedPod]model.StayingPod{},
	}
	p.catchUp()
	for _, c := range changes {
		p.begin()
		starved := p.refusedByQuota()
		p.fail(p.applyChange(c))
		p.retryRefused(starved)
		if p.settle(); p.err != nil && c.Phrase != "" && ctx.Err() == nil {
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
	for pod := range p.Cluster().Pods() {
		switch {
		case pod.DeletionTimestamp != nil:
			if len(pod.Finalizers) == 0 {
				p.terminating = append(p.terminating, p.track(pod))
			}
		case pod.Spec.NodeName == "":
			p.queue = append(p.queue, p.track(pod))
		}
	}
	p.begin()
	p.settle()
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

// begin forgets what a change may make untrue.
func (p *simulation) begin() {
	p.quotas, p.failures = map[string]*admit.QuotaUsage{}, map[podClass]*failedAttempt{}
}

// settle goes on until nothing more happens. Time passes only when nothing else can.
func (p *simulation) settle() {
	for p.err == nil {
		before := p.moves
		p.evictDrained()
		p.reconcile()
		p.schedule()
		p.removeTerminated()
		p.fail(p.ctx.Err())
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
