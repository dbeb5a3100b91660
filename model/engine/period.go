package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// period is a run of past changes.
type period struct {
	start time.Time
	// edits turn the present into the cluster at the start.
	edits   model.Edits
	changes []pastChange
}

// pastChange has nil for the side on which its object does not exist.
type pastChange struct {
	at            time.Time
	key           model.ObjectKey
	before, after model.Object
	// isLate means that it was seen in catching up, so that neither its time nor its place among the others is known.
	isLate bool
}

// editsAfter has each object that changes in the period, as it was after a number of the changes.
func (p *period) editsAfter(changes int) model.Edits {
	edits := model.Edits{}
	for _, change := range slices.Backward(p.changes[changes:]) {
		edits[change.key] = change.before
	}
	for _, change := range p.changes[:changes] {
		edits[change.key] = change.after
	}
	return edits
}

// lastChangeTo is the index of the last update of a workload that matches, or -1.
func (p *period) lastChangeTo(w model.Workload, matches func(before, after model.Object) bool) int {
	key := model.ObjectRef(w).Key()
	for i, change := range slices.Backward(p.changes) {
		if change.key == key && change.before != nil && change.after != nil && !change.isLate && matches(change.before, change.after) {
			return i
		}
	}
	return -1
}

// periodUpTo is what the journal has up to a moment. Its edits start from a generation.
func (j *journal) periodUpTo(end time.Time, present model.Generation) *period {
	p := &period{start: j.start, edits: model.Edits{}}
	for _, s := range j.steps[:j.firstChangeSince(present)] {
		if !s.isChange {
			continue
		}
		change := pastChange{at: s.At, key: s.Key, before: unlessFinished(s.undo.Object), after: unlessFinished(s.Object), isLate: s.isLate}
		if _, isKnown := p.edits[s.Key]; !isKnown {
			p.edits[s.Key] = change.before
		}
		if !s.At.After(end) {
			p.changes = append(p.changes, change)
		}
	}
	return p
}

// readPeriod starts at one of a recording's whole states, without its objects of some kinds. present has every object as it is now.
func readPeriod(recording model.Recording, release replay.Release, present model.Edits, start, end time.Time, without ...model.Kind) (*period, error) {
	updates, err := recording.State(start, append(without, model.EventKind)...)
	if err == nil && end.After(start) {
		var later []model.Update
		later, _, err = recording.Updates(start, end)
		updates = append(updates, later...)
	}
	if err != nil {
		return &period{}, err
	}
	p, objects := &period{start: start, edits: model.Edits{}}, model.Edits{}
	access, connection := model.Access{}, model.Connection{}
	for key, object := range present {
		if object != nil {
			p.edits[key] = nil
		}
	}
	for _, update := range updates {
		key, object := update.Key, unlessFinished(update.Object)
		switch {
		case update.Connection != nil:
			connection = *update.Connection
		case update.Access != nil:
			access[key.Kind] = *update.Access
		case key.Kind == model.EventKind || !release.Reads(key.Kind) || update.At.After(end):
		case update.At.After(start):
			if !key.Kind.IsHeartbeat(objects[key], object) {
				isLate := connection.Stale() || !access.Has(key.Kind) || access[key.Kind].Polled
				p.changes = append(p.changes, pastChange{at: update.At, key: key, before: objects[key], after: object, isLate: isLate})
			}
			objects[key] = object
		case model.IsSameVersion(object, present[key]):
			objects[key] = object
			delete(p.edits, key)
		default:
			objects[key], p.edits[key] = object, object
		}
	}
	return p, nil
}

// isPlacement is true of a nomination too, since that keeps the room from other pods.
func (c *pastChange) isPlacement() bool {
	before, after := cmp.Or(model.As[*v1.Pod](c.before), &v1.Pod{}), model.As[*v1.Pod](c.after)
	if after == nil || before.Spec.NodeName != "" {
		return false
	}
	return after.Spec.NodeName != "" || after.Status.NominatedNodeName != "" && after.Status.NominatedNodeName != before.Status.NominatedNodeName
}

// trigger words a change that is proven to be one.
func (c *pastChange) trigger() *model.Trigger {
	before, after := model.As[*v1.Node](c.before), model.As[*v1.Node](c.after)
	switch {
	case c.isPlacement() && c.after.(*v1.Pod).Spec.NodeName == "":
		return c.triggerAs("nominated", nil, "it was promised the room on %s", c.after.(*v1.Pod).Status.NominatedNodeName)
	case c.isPlacement():
		return c.triggerAs("placed", nil, "it was placed on %s", c.after.(*v1.Pod).Spec.NodeName)
	case before != nil && after != nil:
		return c.triggerOfNode(before, after)
	case c.before == nil:
		return c.triggerAs("created", nil, "it was created")
	case c.after == nil || c.before.GetDeletionTimestamp() == nil && c.after.GetDeletionTimestamp() != nil:
		return c.triggerAs("deleted", nil, "it was deleted")
	default:
		return c.triggerAs("changed", nil, "it was changed")
	}
}

func (c *pastChange) triggerOfNode(before, after *v1.Node) *model.Trigger {
	taints := model.NewTaints(before, after)
	isOfOutage := func(taint v1.Taint) bool {
		return taint.Key == v1.TaintNodeNotReady || taint.Key == v1.TaintNodeUnreachable
	}
	switch {
	case slices.ContainsFunc(taints, isOfOutage):
		return c.triggerAs("node-down", nil, "it stopped being ready")
	case after.Spec.Unschedulable && !before.Spec.Unschedulable:
		return c.triggerAs("cordoned", model.CordonField, "it was cordoned")
	case len(taints) > 0:
		written := model.Map(taints, func(taint v1.Taint) string { return taint.ToString() })
		return c.triggerAs("tainted", model.TaintsField, "it got the %s %s", prose.Plural(len(taints), "taint", "taints"), prose.List(written, 3))
	case !maps.Equal(before.Labels, after.Labels):
		return c.triggerOfLabels(before.Labels, after.Labels)
	}
	for _, name := range slices.Sorted(maps.Keys(before.Status.Allocatable)) {
		if was, is := before.Status.Allocatable[name], after.Status.Allocatable[name]; is.Cmp(was) < 0 {
			return c.triggerAs("changed", nil, "its allocatable %s fell from %s to %s", name, &was, &is)
		}
	}
	return c.triggerAs("changed", nil, "it was changed")
}

func (c *pastChange) triggerOfLabels(before, after map[string]string) *model.Trigger {
	var field model.Field
	var clauses []string
	for _, key := range slices.Sorted(maps.Keys(labels.Merge(before, after))) {
		was, had := before[key]
		switch is, has := after[key]; {
		case !has:
			clauses = append(clauses, "it lost the label "+key+"="+was)
		case !had || is != was:
			clauses = append(clauses, "its label "+key+" became "+is)
			field = model.LabelField(key)
		}
	}
	return c.triggerAs("labelled", field, "%s", prose.List(clauses, 3))
}

// triggerAs names the program that has written a field, unless that is nil.
func (c *pastChange) triggerAs(what string, field model.Field, detail string, args ...any) *model.Trigger {
	trigger := &model.Trigger{
		Time: c.at.UTC().Truncate(time.Second), What: what, Object: model.RefOf(cmp.Or(c.after, c.before)).Path(), Detail: fmt.Sprintf(detail, args...), Proven: true,
	}
	if field != nil {
		// A writer whose time has not moved has had no part in this change, unless it wrote twice within a second.
		if writer := model.LastWriter(c.after, field); !writer.At.Equal(model.LastWriter(c.before, field).At) || c.at.Sub(writer.At) < clockSlack {
			trigger.By = writer.Manager
		}
	}
	return trigger
}
