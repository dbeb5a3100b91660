package replay

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/timeline"
)

// catchingUp is how long after the connection is back changes may still be old news.
const catchingUp = time.Second

// witness keeps what can only be known by having watched: countdowns, the timeline and the journal.
type witness struct {
	state    *state
	timers   eviction.Timers
	timeline *timeline.Recorder
	journal  journal
	// backAt is when the connection last came back.
	backAt time.Time
}

func newWitness(s *state) *witness {
	w := &witness{state: s, timers: eviction.Timers{}}
	w.timeline = timeline.NewRecorder(w)
	return w
}

// see takes note of a change that the state already has, and the cluster has yet to get.
func (w *witness) see(cluster *model.Cluster, undo edit, after model.Object, at time.Time) {
	before := undo.object
	watching := cluster.Access.Has(model.Nodes) && cluster.Access.Has(model.Pods) && cluster.Access.Has(undo.kind) && cluster.Origin.Source != model.Files
	moment := eviction.Moment{At: at, Fresh: watching && !cluster.Connection.Stale() && !cluster.Access[undo.kind].Polled && at.Sub(w.backAt) > catchingUp}
	if cluster.Origin.Source == model.Files {
		moment.At = time.Time{}
	}
	switch after := after.(type) {
	case *v1.Node:
		if was := model.As[*v1.Node](before); len(eviction.NoExecute(after)) > 0 || was != nil && len(eviction.NoExecute(was)) > 0 {
			for _, pod := range w.PodsOn(after.Name) {
				w.timers.Update(after, pod, moment)
			}
		}
	case *v1.Pod:
		if node := w.state.node(after.Spec.NodeName); node != nil {
			w.timers.Update(node, after, moment)
		}
	}
	if watching {
		w.timeline.Record(undo.kind, timeline.Change{Before: before, After: after, At: at, Generation: cluster.Generation})
		w.journal.add(cluster.Generation, undo)
	} else {
		w.journal = journal{floor: cluster.Generation + 1}
	}
	if undo.kind == model.Pods && before != nil && (after == nil || after.GetUID() != before.GetUID()) {
		delete(w.timers, before.GetUID())
	}
}

// PodsOn implements timeline.Surroundings.
func (w *witness) PodsOn(node string) []*v1.Pod {
	info, err := w.state.cache.GetNode(node)
	if err != nil {
		return nil
	}
	return model.Map(info.Pods, fwk.PodInfo.GetPod)
}

// EvictionStatus implements timeline.Surroundings.
func (w *witness) EvictionStatus(pod *v1.Pod) model.EvictionStatus {
	if node := w.state.node(pod.Spec.NodeName); node != nil {
		return w.timers.EvictionStatus(node, pod)
	}
	return model.EvictionStatus{}
}

// journalLength is how many changes can be undone. Each keeps an old object in memory.
const journalLength = 10000

// journal holds the edits that lead back to recent generations.
type journal struct {
	// floor is the earliest generation that can be rebuilt.
	floor   model.Generation
	entries []journalEntry
}

// journalEntry undoes the change that ended a generation.
type journalEntry struct {
	ended model.Generation
	undo  edit
}

func (j *journal) add(ended model.Generation, undo edit) {
	if len(j.entries) == journalLength {
		j.floor, j.entries[0] = j.entries[0].ended+1, journalEntry{}
		j.entries = j.entries[1:]
	}
	j.entries = append(j.entries, journalEntry{ended, undo})
}

// backTo is the overlay that gives the cluster as it was at a generation.
func (j *journal) backTo(generation model.Generation) (overlay, error) {
	if generation < j.floor {
		return nil, model.ErrTooOld
	}
	var o overlay
	restored := map[identity]bool{}
	first := slices.IndexFunc(j.entries, func(entry journalEntry) bool { return entry.ended >= generation })
	if first < 0 {
		return nil, nil
	}
	for _, entry := range j.entries[first:] {
		if id := (identity{entry.undo.kind, entry.undo.name}); !restored[id] {
			restored[id], o = true, append(o, entry.undo)
		}
	}
	return o, nil
}
