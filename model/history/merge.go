package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
)

const (
	// clockSlack allows for the times in objects, which are whole seconds, and for the clocks of different machines.
	clockSlack = 2 * time.Second
	// reportingLag is how far apart two sources can put one change. A kubelet looks at its node every 10 seconds.
	reportingLag = 15 * time.Second
)

// ends has, for a kind of entry that ends a state of a node, the kind that begins it.
var ends = map[model.TimelineKind]model.TimelineKind{
	model.NodeBack: model.NodeFailed, model.NodeFailed: model.NodeBack,
	model.Uncordoned: model.Cordoned, model.Cordoned: model.Uncordoned,
	model.Untainted: model.Tainted, model.Tainted: model.Untainted,
	model.NodeJoined: model.NodeRemoved, model.NodeRemoved: model.NodeJoined,
}

// repeatsWithin is how long an entry of a kind only repeats the one before it. It is 0 for a kind that can happen twice in a row.
func repeatsWithin(kind model.TimelineKind) time.Duration {
	switch {
	case kind == model.PodsRefused: // The controllers try again after up to 17 minutes.
		return time.Hour
	case ends[kind] != "", kind == model.NodeRetiring:
		return startupTime
	default:
		return 0
	}
}

// mergeFound makes one entry of what several sources tell.
func (r *reader) mergeFound() {
	type subject struct {
		object model.ObjectRef
		kind   model.TimelineKind
		detail string
	}
	type merged struct {
		*Entry
		sources []Source
	}
	slices.SortFunc(r.found, ByTime)
	last := map[subject]*merged{}
	for _, entry := range r.found {
		key := subject{object: entry.Object, kind: entry.Kind}
		if entry.Taint != nil {
			key.detail = entry.Taint.ToString()
		} else if entry.Kind == model.NodePressured {
			key.detail = entry.Words
		}
		if known := last[key]; known != nil && isSame(known.Entry, entry, slices.Contains(known.sources, entry.Source)) {
			known.absorb(entry)
			known.sources = append(known.sources, entry.Source)
			continue
		}
		last[key] = &merged{entry, []Source{entry.Source}}
		delete(last, subject{entry.Object, ends[entry.Kind], key.detail})
		r.about[entry.Object] = append(r.about[entry.Object], entry)
	}
	for _, entries := range r.about {
		slices.SortFunc(entries, ByTime)
	}
}

// isSame reports whether a later entry of the same kind tells of the same change. hasTold means that its source has told of that one already.
func isSame(known, later *Entry, hasTold bool) bool {
	apart := later.At.Sub(known.At)
	switch window := repeatsWithin(later.Kind); {
	case window > 0:
		return apart <= window || later.MayBeOlder
	case hasTold:
		return false
	default:
		return apart <= reportingLag && known.Added == later.Added
	}
}

// absorb keeps the time of the better source, and whatever either knows.
func (e *Entry) absorb(other *Entry) {
	better, worse := *e, *other
	if other.Source.isBetterThan(e.Source) {
		better, worse = worse, better
	}
	// An Event about a node is written by whoever has noticed the change, which can be after its effects. A watch is late after a lost connection.
	late := reportingLag
	if better.Source == FromEvent && better.life == nil {
		late = time.Second
	}
	if better.At.Sub(worse.At) > late {
		better, worse = worse, better
	}
	better.By = cmp.Or(better.By, worse.By)
	if better.Words == "" {
		better.Words, better.InPast = worse.Words, worse.InPast
	}
	*e = better
}

// latest is the last entry about an object up to a moment that is wanted, or nil.
func (h *History) latest(object model.ObjectRef, moment time.Time, wanted func(*Entry) bool) *Entry {
	for _, entry := range slices.Backward(h.about[object]) {
		if !entry.At.After(moment) && wanted(entry) {
			return entry
		}
	}
	return nil
}

func ofKind(kind model.TimelineKind) func(*Entry) bool {
	return func(entry *Entry) bool { return entry.Kind == kind }
}
