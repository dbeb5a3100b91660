package simulate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/replay"
)

// These bound the further runs, which only a small cluster gets. In a large one, a few ties seldom decide whether a pod fits.
const otherRuns, mostNodesForOtherRuns, mostPodsForOtherRuns = 6, 50, 200

// Forecast runs the changes, and says so if ties or timing could make them end another way. The sandbox is left as the forecast ends.
func Forecast(sandbox *replay.Sandbox, changes []change.Change) (*model.Forecast, error) {
	var others []*model.Forecast
	for seed := uint64(0); seed < otherRuns && len(sandbox.Cluster().Nodes) <= mostNodesForOtherRuns; seed++ {
		var other *model.Forecast
		err := sandbox.Try(func(trial *replay.Sandbox) (err error) {
			trial.Chance = rand.New(rand.NewPCG(seed, 0))
			other, err = (&Simulator{onlyCounts: true}).Run(trial, changes)
			return err
		})
		if err != nil { // The run that counts will meet it too, if it matters.
			break
		}
		others = append(others, other)
		if placed := len(other.Placed); placed == 0 || placed > mostPodsForOtherRuns {
			break
		}
	}
	f, err := new(Simulator).Run(sandbox, changes)
	if err != nil {
		return nil, err
	}
	differing := sets.New[string]()
	for _, other := range others {
		own, theirs := talliesOf(f), talliesOf(other)
		for w := range sets.KeySet(own).Union(sets.KeySet(theirs)) {
			if own[w] != theirs[w] {
				differing.Insert(w.String())
			}
		}
	}
	if len(differing) > 0 {
		f.Notes = slices.Insert(f.Notes, 0, fmt.Sprintf("This is one way that it can go. Ties or timing decide how many pods of %s get a node.", model.List(sets.List(differing), 3)))
	}
	return f, nil
}

// tally counts what becomes of one workload's pods.
type tally struct{ leaving, placed, unplaced int }

func talliesOf(f *model.Forecast) map[model.Workload]tally {
	tallies := map[model.Workload]tally{}
	add := func(pod *v1.Pod, more tally) {
		sum := tallies[model.WorkloadOf(pod)]
		tallies[model.WorkloadOf(pod)] = tally{sum.leaving + more.leaving, sum.placed + more.placed, sum.unplaced + more.unplaced}
	}
	for _, d := range f.Leaving {
		add(d.Pod, tally{leaving: 1})
	}
	for _, p := range f.Placed {
		add(p.Pod, tally{placed: 1})
	}
	for _, p := range f.Unplaced {
		add(p.Pod, tally{unplaced: 1})
	}
	return tallies
}

// shuffleNewPods gives the queue another order that it could have. Controllers race to make their pods, and a pod that waits out its backoff is overtaken.
func (sim *simulation) shuffleNewPods() {
	sim.Chance.Shuffle(len(sim.queue), func(i, j int) { sim.queue[i], sim.queue[j] = sim.queue[j], sim.queue[i] })
	slices.SortStableFunc(sim.queue, func(a, b *trackedPod) int {
		return cmp.Compare(corev1helpers.PodPriority(b.pod), corev1helpers.PodPriority(a.pod))
	})
}
