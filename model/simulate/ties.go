package simulate

import (
	"fmt"
	"math/rand/v2"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// These bound the further runs, which only a small cluster gets. In a large one, a few ties seldom decide whether a pod fits.
const otherRuns, mostNodesForOtherRuns, mostPodsForOtherRuns = 6, 50, 200

// Forecast runs the changes, and says so if ties or timing could make them end another way. The sandbox is left as the forecast ends.
func Forecast(sandbox *replay.Sandbox, changes []change.Change) (*model.Forecast, error) {
	s := &Simulator{}
	others := s.OtherRuns(sandbox, changes)
	f, err := s.Run(sandbox, changes)
	if err == nil {
		NoteTies(f, others)
	}
	return f, err
}

// Ending is what another run comes to. It keeps none of that run's pods.
type Ending struct {
	tallies  map[model.Workload]tally
	doesHarm bool
}

// OtherRuns plays the changes with other ties and races, which are the same each time. It leaves the sandbox as it is.
func (s *Simulator) OtherRuns(sandbox *replay.Sandbox, changes []change.Change) (others []Ending) {
	counter := *s
	counter.onlyCounts = true
	for seed := uint64(0); seed < otherRuns && len(sandbox.Cluster().Nodes) <= mostNodesForOtherRuns; seed++ {
		var other *model.Forecast
		err := sandbox.Try(func(trial *replay.Sandbox) (err error) {
			trial.Chance = rand.New(rand.NewPCG(seed, 0))
			other, err = counter.Run(trial, changes)
			return err
		})
		if err != nil { // The run that counts will meet it too, if it matters.
			break
		}
		others = append(others, Ending{talliesOf(other), other.NewHarm() == model.Fail})
		if placed := len(other.Placed); placed == 0 || placed > mostPodsForOtherRuns {
			break
		}
	}
	return others
}

// NoteTies says so if another run ends another way. If that one does harm, the forecast is no sure pass.
func NoteTies(f *model.Forecast, others []Ending) {
	own, differing := talliesOf(f), sets.New[string]()
	mayHarm := false
	for _, other := range others {
		for w := range sets.KeySet(own).Union(sets.KeySet(other.tallies)) {
			if own[w] != other.tallies[w] {
				differing.Insert(w.String())
			}
		}
		mayHarm = mayHarm || other.doesHarm
	}
	if len(differing) == 0 {
		return
	}
	note := fmt.Sprintf("This is one way that it can go. Ties or timing decide how many pods of %s get a node.", prose.List(sets.List(differing), 3))
	if mayHarm && f.NewHarm() == model.Pass {
		note += " Another way does harm."
		f.Doubts.Add(model.Doubt{Sentence: note})
	}
	f.Notes = slices.Insert(f.Notes, 0, note)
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
	for _, p := range slices.Concat(f.Unplaced, f.Unstable()) {
		add(p.Pod, tally{unplaced: 1})
	}
	return tallies
}

// shuffleNewPods gives the queue another order that it could have. Controllers race to make their pods, and a pod that waits out its backoff is overtaken.
func (sim *simulation) shuffleNewPods() {
	sim.Chance.Shuffle(len(sim.queue), func(i, j int) { sim.queue[i], sim.queue[j] = sim.queue[j], sim.queue[i] })
	slices.SortStableFunc(sim.queue, byPriority)
}
