package state

import (
	"context"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
)

// Fixes is what to do about the selected pod.
type Fixes struct {
	// Fixes has the answer's own steps, and the fixes that the search has proven so far.
	Fixes []model.Remedy
	// Status is a sentence on a search that is under way, or has found none.
	Status string
	// Chosen is the index of the fix that the keys act on.
	Chosen int
	// cause is the one that they were asked for.
	cause  model.Code
	proven []model.Remedy
	// reliedOn names the nodes that were in service, and that a proven fix puts the pod on.
	reliedOn []string
	hasEnded bool
	request  Request
}

// merge puts the answer's steps and the proven fixes together.
func (f *Fixes) merge(a *Answer) {
	f.Fixes = a.Fixes(f.proven, f.hasEnded)
	f.Chosen = max(0, min(f.Chosen, len(f.Fixes)-1))
}

// receive takes the fixes that have been proven for an answer.
func (f *Fixes) receive(proven []model.Remedy, a *Answer) {
	f.proven, f.reliedOn = proven, nil
	for _, fix := range proven {
		f.reliedOn = append(f.reliedOn, model.Filter(fix.Feasible, func(name string) bool { return isInService(a.Cluster, name) })...)
	}
	f.merge(a)
}

func isInService(cluster *model.Cluster, name string) bool {
	node := cluster.Node(name)
	return node != nil && !node.OutOfService && !node.Down
}

func (s *Session) syncFixes() {
	f, a := &s.Selection.Fixes, s.Selection.Answer
	if a == nil || model.KeyOf(a.Pod) != s.Selection.Key() || a.Placement != nil || s.Simulating() || a.Advice != model.Act {
		f.request.Cancel()
		*f = Fixes{}
		return
	}
	isLost := func(node string) bool { return !isInService(a.Cluster, node) }
	if f.cause != a.Code || slices.ContainsFunc(f.reliedOn, isLost) { // Fixes for another cause, or onto a node that has gone, would mislead.
		f.request.Cancel()
		*f = Fixes{cause: a.Code, Status: "Trying fixes…"}
	}
	if !a.NeedsSearch() {
		f.request.Cancel()
		f.hasEnded, f.Status = true, ""
		f.receive(nil, a)
		return
	}
	f.merge(a)
	pod, early := s.Selection.Key(), make(chan []model.Remedy, 1)
	asked := s.Ask(&f.request, 5*time.Second, func(ctx context.Context, asOf model.Generation) func() {
		found, err := s.Backend.Fixes(ctx, pod, asOf, func(sofar []model.Remedy) {
			select {
			case early <- sofar:
			default: // The whole list follows.
			}
		})
		status := report.SearchStatus(found)
		if err != nil {
			status = prose.Sentence("no fix could be tried: " + err.Error())
		}
		return func() {
			f.hasEnded, f.Status = true, status
			f.receive(found.Fixes, a)
		}
	})
	if asked {
		Subscribe(f.request.ctx, s, early, func(sofar []model.Remedy) {
			if !f.hasEnded {
				s.NeedsArrange = true
				f.receive(sofar, a)
			}
		})
	}
}
