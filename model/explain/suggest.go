package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/replay"
)

// Suggestions is the remedies that may get a pod a node. Whether they do is for a replay to show.
type Suggestions struct {
	// Remedies has the least invasive first.
	Remedies []model.Remedy
	// Failures counts all that stands against the pod, so that a step towards a fix can be told from a useless one.
	Failures int
	// IsUndecided means that nothing is known to stand against it, and yet some filter could not be run.
	IsUndecided bool
}

// Suggest gathers the remedies of the rules that a pod fails, and those for the pods that are in its way.
func Suggest(sandbox *replay.Sandbox, pod *v1.Pod, demand rules.Demand) (s Suggestions, err error) {
	err = sandbox.Replay(pod, replay.WithBlockers, func(cycle *replay.Cycle) {
		d := cycle.Decision
		if cycle.Gang != nil { // No change to one pod lets it in.
			return
		}
		s.IsUndecided = d.Outcome == model.Undecided
		s.Remedies = append(forBlockers(d.Cluster, cycle.Blockers), rules.Suggest(cycle.Input, d, demand)...)
		slices.SortStableFunc(s.Remedies, func(a, b model.Remedy) int { return cmp.Compare(a.Impact, b.Impact) })
		switch d.Outcome {
		case model.Gated: // Whatever stands against the pod once its gate is gone, that was a step forward.
			s.Failures = math.MaxInt
		case model.Unschedulable:
			for _, v := range model.Pointers(d.Verdicts) {
				s.Failures += len(v.Failures)
			}
		default:
		}
	})
	return s, err
}

func forBlockers(cluster *model.Cluster, blockers replay.Blockers) (remedies []model.Remedy) {
	if blockers.Predecessors != nil {
		remedies = append(remedies, model.Remedy{Summary: "let old pods go first", Impact: rules.RaisesMaxUnavailable, RaisesMaxUnavailable: true})
	}
	for _, pod := range blockers.Stuck[:min(len(blockers.Stuck), 3)] {
		cost := "skips whatever clean-up " + pod.Name + " is waiting for"
		if node := cluster.Node(pod.Spec.NodeName); node == nil || node.Readiness() == model.NotReady {
			cost = fmt.Sprintf("is safe only once you know that %s is off, or two copies may run", cluster.ShortName(pod.Spec.NodeName))
		}
		name := finding.Name(pod)
		remedies = append(remedies, model.Remedy{Summary: "force out " + name, Cost: cost, Impact: rules.ForcesPodOut, About: name, Force: pod, NeverFirst: true})
	}
	return remedies
}
