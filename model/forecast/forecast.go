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

// Bench is the copy of the cluster.
type Bench interface {
	workload.Bench
	// Explain gives the whole decision about a pod, which need not be stored.
	Explain(*v1.Pod) (*model.Decision, error)
}

// These bound a forecast, which holds up all other answers.
const (
	// mostVisits is its replays times the cluster's nodes.
	mostVisits = 100_000_000
	mostPods   = 2 * change.MostReplicas
)

// play is a forecast under way. Its first error ends it, so its methods return none.
type play struct {
	Bench
	ctx context.Context
	now time.Time
	err error

	members map[model.Workload][]*v1.Pod
	groups  map[model.Workload]*group
	tracked map[types.UID]*member
	// dirty are the groups whose controllers have yet to see a change.
	dirty map[*group]bool
	// queue is the pods without a node, and terminating those that are on their way out.
	queue, terminating []*member
	drains             []*member
	timers             []timer
	ledgers            map[string]*admit.Ledger
	setbacks           map[likeness]*setback
	// freed has the node of each pod that has gone.
	freed []string
	// moves counts all that happens, made the new pods, and visits the work.
	moves, made, visits int

	departures []*departure
	placements []*member
	holdouts   map[*member]model.Holdout
	notes      []string
}

// Play makes the changes in turn, and lets each settle before the next.
func Play(ctx context.Context, bench Bench, changes []change.Change, now time.Time) (*model.Forecast, error) {
	p := &play{
		Bench: bench, ctx: ctx, now: now, members: workload.Members(bench.Cluster()),
		groups: map[model.Workload]*group{}, tracked: map[types.UID]*member{}, dirty: map[*group]bool{}, holdouts: map[*member]model.Holdout{},
	}
	p.catchUp()
	for _, c := range changes {
		p.begin()
		starved := p.starved()
		p.fail(p.make(c))
		p.retryRefused(starved)
		if p.settle(); p.err != nil && c.Phrase != "" && ctx.Err() == nil {
			return nil, fmt.Errorf("%s: %w", c.Phrase, p.err)
		}
	}
	f := p.conclude()
	f.Phrases = model.Map(changes, func(c change.Change) string { return c.Phrase })
	return f, p.err
}

// catchUp does what would happen with no change at all, so that none of it is put down to one.
// A Job keeps the failures that it has on the way, as it would in the cluster.
func (p *play) catchUp() {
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
		m.real, m.replaces, m.prospect = true, nil, model.Prospect{}
	}
	for _, g := range p.groups {
		g.vacancies = nil
	}
	p.placements, p.departures = nil, nil
}

// begin forgets what a change may make untrue.
func (p *play) begin() { p.ledgers, p.setbacks = map[string]*admit.Ledger{}, map[likeness]*setback{} }

// settle goes on until nothing more happens. Time passes only when nothing else can.
func (p *play) settle() {
	for p.err == nil {
		before := p.moves
		p.evictDrained()
		p.reconcile()
		p.schedule()
		p.reap()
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

func (p *play) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *play) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.notes, note) {
		p.notes = append(p.notes, note)
	}
}

// lacks reports whether the cluster may have objects of a kind that we do not.
func (p *play) lacks(kind model.Kind) bool {
	state := p.Cluster().Readings[kind].State
	return state != model.Complete && state != model.NotServed
}

// assumeNone notes that a kind could not be read, where its objects would matter.
func (p *play) assumeNone(consequence string, kinds ...model.Kind) {
	readings := &p.Cluster().Readings
	kinds = slices.DeleteFunc(kinds, func(kind model.Kind) bool { return !p.lacks(kind) })
	if len(kinds) > 0 && !slices.ContainsFunc(kinds, func(kind model.Kind) bool { return readings[kind].State != model.NotSaved }) {
		p.note("The files hold no %s. If there are some, %s. To be sure, use a snapshot, or add: %s", model.Either(model.Map(kinds, model.Kind.String)), consequence, model.SaveCommand(kinds...))
		return
	}
	for _, kind := range kinds {
		p.note("%s", model.Sentence(consequence+", since "+readings.Problem(kind)))
	}
}
