package engine

import (
	"cmp"
	"maps"
	"reflect"
	"sort"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// bisection finds the change after which a Pending pod no longer fitted, as git bisect finds a commit.
// It moves one sandbox through the past, and at each stop asks whether the pod would have got a node there.
type bisection struct {
	sandbox *replay.Sandbox
	demand  *demand
	// recording is nil for a cluster that is only watched.
	recording model.Recording
	release   replay.Release
	// present has each object as it is now. For a cluster that is only watched, it need have only those that have been moved in time.
	present model.Edits
	// period is the one that the sandbox is in, or nil.
	period *period
	// failure is the first error. From then on nothing fits.
	failure error
}

// run gives nil if the past that is known holds no such change. latest is the period that leads up to the pod's being turned down.
// Where a workload has itself changed, its old template goes before the cluster's changes, and its old count after them.
func (b *bisection) run(latest *period) *model.Trigger {
	if b.fitsAfter(latest, len(latest.changes), b.demand.pods) {
		return nil
	}
	if trigger := b.templateChange(latest); trigger != nil {
		return trigger
	}
	found := b.lastGoodChange(latest)
	if found == nil && b.recording != nil {
		found = b.lastGoodChange(b.periodThatFitted(latest.start))
	}
	// Some pod has always taken the last room. That says less than that the workload has grown.
	if found == nil || found.isPlacement() {
		if trigger := b.scaleUp(latest); trigger != nil {
			return trigger
		}
	}
	if found == nil || found.isLate || b.demand.isOwn(cmp.Or(found.after, found.before)) {
		return nil
	}
	return found.trigger()
}

// firstTrue looks for a place from 1 to count that passes, next to one that does not. Place 0 does not.
// It doubles its stride until one passes, so it finds the nearest unless that is in a short run. It gives 0 for none.
func firstTrue(count int, passes func(int) bool) int {
	for failing, next := 0, 1; failing < count; failing, next = next, min(2*next, count) {
		if passes(next) {
			return failing + 1 + sort.Search(next-failing-1, func(i int) bool { return passes(failing + 1 + i) })
		}
	}
	return 0
}

// lastGoodChange is one before which the pod fitted, and after which it did not. The pod does not fit at the period's end.
func (b *bisection) lastGoodChange(p *period) *pastChange {
	const maxRechecks = 8
	end, found := len(p.changes), -1
	for earliest := 0; earliest >= 0; {
		back := firstTrue(end-earliest, func(back int) bool { return b.fitsAfter(p, end-back, b.demand.pods) })
		if back == 0 {
			break
		}
		// The change may have been undone for a short while, which the strides have passed over.
		found, earliest = end-back, -1
		for i, rechecks := end-1, 0; i > found && rechecks < maxRechecks && earliest < 0; i-- {
			if p.changes[i].key != p.changes[found].key {
				continue
			}
			rechecks++
			if b.fitsAfter(p, i+1, b.demand.pods) {
				earliest = i + 1
			}
		}
	}
	if found < 0 {
		return nil
	}
	return &p.changes[found]
}

// periodThatFitted goes back through a recording's whole states, from a moment at which the pod did not fit. It is empty if there is none.
func (b *bisection) periodThatFitted(end time.Time) *period {
	moments := []time.Time{end}
	for first, _ := b.recording.Span(); end.After(first); {
		end = b.recording.StateBefore(end.Add(-time.Nanosecond), 0)
		moments = append(moments, end)
	}
	lastFit := func(pods []*v1.Pod, without ...model.Kind) int {
		return firstTrue(len(moments)-1, func(back int) bool {
			return b.fitsAfter(b.recorded(moments[back], moments[back], without...), 0, pods)
		})
	}
	// Pods are most of a state. They need not be read for the time in which the pod would not even have fitted on empty nodes.
	back := lastFit(b.demand.alone(), model.Pods)
	if back > 0 {
		moments = moments[back-1:]
		back = lastFit(b.demand.pods)
	}
	if back == 0 {
		return &period{}
	}
	return b.recorded(moments[back], moments[back-1])
}

// recorded reads a period that starts with a whole state.
func (b *bisection) recorded(start, end time.Time, without ...model.Kind) *period {
	if b.failure != nil {
		return &period{}
	}
	p, err := readPeriod(b.recording, b.release, b.present, start, end, without...)
	b.failure = cmp.Or(err, b.sandbox.Context().Err())
	return p
}

func (b *bisection) templateChange(p *period) *model.Trigger {
	i := p.lastChangeTo(b.demand.workload, func(before, after model.Object) bool {
		return !reflect.DeepEqual(model.TemplateOf(before), model.TemplateOf(after))
	})
	if i < 0 || b.fitsAfter(p, i+1, b.demand.pods) {
		return nil
	}
	b.moveTo(p, i)
	if older := b.demand.likeThoseIn(b.sandbox); older == nil || !b.fitsAfter(p, i, older) {
		return nil
	}
	return p.changes[i].triggerAs("template-changed", model.TemplateField, "its template changed")
}

func (b *bisection) scaleUp(p *period) *model.Trigger {
	i := p.lastChangeTo(b.demand.workload, func(before, after model.Object) bool {
		return workload.ReplicaCount(after) > workload.ReplicaCount(before)
	})
	if i < 0 || b.fitsAfter(p, i+1, b.demand.pods) {
		return nil
	}
	change, pods := &p.changes[i], b.demand.pods
	added := workload.ReplicaCount(change.after) - workload.ReplicaCount(change.before)
	if !b.fitsAfter(p, i, pods[:max(0, len(pods)-added)]) {
		return nil
	}
	return change.triggerAs("scaled", model.ReplicasField, "it was scaled from %d to %d", workload.ReplicaCount(change.before), workload.ReplicaCount(change.after))
}

// fitsAfter reports whether some of the workload's pods would all have had a node, after a number of a period's changes.
func (b *bisection) fitsAfter(p *period, changes int, pods []*v1.Pod) (fits bool) {
	b.moveTo(p, changes)
	if b.failure == nil {
		b.failure = b.sandbox.Try(func(trial *replay.Sandbox) (err error) {
			fits, err = b.demand.isMet(trial, pods)
			return cmp.Or(err, trial.Context().Err())
		})
	}
	return fits && b.failure == nil
}

// moveTo makes the sandbox the cluster after a number of a period's changes. Within a period, only those changes take time.
func (b *bisection) moveTo(p *period, changes int) {
	edits := p.editsAfter(changes)
	if b.period != p {
		b.period = p
		edits = merged(p.edits, edits)
		for key := range edits {
			if _, isKept := b.present[key]; !isKept {
				b.present[key] = b.sandbox.Get(key.Kind, key.Namespace, key.Name)
			}
		}
		edits = merged(b.present, edits)
	}
	maps.DeleteFunc(edits, func(key model.ObjectKey, object model.Object) bool {
		return b.sandbox.Get(key.Kind, key.Namespace, key.Name) == object
	})
	if b.failure == nil {
		b.failure = b.sandbox.Apply(edits)
	}
}

func merged(below, above model.Edits) model.Edits {
	all := make(model.Edits, len(below))
	maps.Copy(all, below)
	maps.Copy(all, above)
	return all
}
