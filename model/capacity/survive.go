package capacity

import (
	"errors"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/safe"
	"github.com/whynode-tui/whynode/model/simulate"
	"github.com/whynode-tui/whynode/model/workload"
)

// SurviveRequest says which losses to try.
type SurviveRequest struct {
	// By is a label, each of whose values is lost in turn. If it is empty, each node is.
	By string
	// Drain means that the nodes are drained. Otherwise they fail.
	Drain bool
	// Progress, which may be nil, is told before each loss how many are done.
	Progress func(done, all int)
}

// Survival is the outcome of each loss.
type Survival struct {
	// By is the label in full, or empty.
	By     string
	Drain  bool
	Losses []Loss
	Notes  []string
}

// Loss is one node, or those with one value of a label, going by itself.
type Loss struct {
	Lost  string
	Nodes int
	// Phrase is the same as a what-if. Status is what that gives.
	Phrase string
	Status model.Status
	// ControlPlaneLost is as in model.Forecast.
	ControlPlaneLost string
	// Short are the workloads that it harms, or about which there is no sure answer.
	Short []Shortfall
	// Outages have no ready pod for a while, or for good.
	Outages []model.Workload
	// Down are those of them that have none at the end.
	Down []model.Workload
	// Fix is what would have it survived. It is nil unless the Status is Fail, and may be then.
	Fix *model.Remedy
}

// Shortfall is a workload that a loss harms.
type Shortfall struct {
	model.Effect
	// Replicas is the pods that it asks for, and Left those that are ready once all has settled.
	Replicas, Left int
}

// Status is Fail if any loss is not survived, and else Unknown if any is not sure.
func (s *Survival) Status() model.Status {
	worst := model.Pass
	for _, loss := range s.Losses {
		worst = max(worst, loss.Status)
	}
	return worst
}

// Survive forecasts each loss on a copy of its own.
func Survive(sandbox *replay.Sandbox, request SurviveRequest) (*Survival, error) {
	s := &Survival{Drain: request.Drain}
	if err := s.listLosses(sandbox.Cluster(), request.By); err != nil {
		return nil, err
	}
	simulator := &simulate.Simulator{OnlyNewHarm: true}
	search := &fix.LossSearch{Sandbox: sandbox, Simulator: simulator}
	var doubts model.Doubts
	replicas := map[model.Workload]int{}
	for w, pods := range workload.PodsByWorkload(sandbox.Cluster()) {
		replicas[w] = len(model.Filter(pods, func(pod *v1.Pod) bool { return pod.DeletionTimestamp == nil }))
		if owner := workload.OwnerOf(sandbox, pods[0]); owner.IsRead() && workload.Replicas(owner.Object) != nil {
			replicas[w] = workload.ReplicaCount(owner.Object)
		}
	}
	for i, loss := range model.Pointers(s.Losses) {
		if request.Progress != nil {
			request.Progress(i, len(s.Losses))
		}
		c, err := change.Parse(loss.Phrase, change.Setting{})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", loss.Phrase, err)
		}
		var f *model.Forecast
		err = sandbox.Try(func(trial *replay.Sandbox) (err error) {
			f, err = simulator.Run(trial, []change.Change{c})
			if err == nil {
				loss.judge(f, trial.Cluster(), replicas)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if loss.Status == model.Pass && len(f.Placed) > 1 { // One pod has nobody to race with.
			simulate.NoteTies(f, simulator.OtherRuns(sandbox, []change.Change{c}))
			loss.Status = f.NewHarm()
		}
		if loss.Status == model.Fail {
			loss.Fix, err = search.Remedy(c, f)
		}
		if errors.Is(err, fix.ErrTooMuchWork) {
			f.Notes = append(f.Notes, "Some losses have no fix, since the search for one reached its limit.")
		} else if err != nil {
			return nil, err
		}
		doubts.Add(f.Doubts...)
		s.Notes = append(s.Notes, model.Filter(f.Notes, func(note string) bool { return !slices.Contains(s.Notes, note) })...)
	}
	s.Notes = doubts.Notes(s.Notes...)
	return s, nil
}

func (s *Survival) listLosses(cluster *model.Cluster, by string) (err error) {
	verb := change.Fail
	if s.Drain {
		verb = change.Drain
	}
	if len(cluster.Nodes) == 0 {
		return errors.New("the cluster has no nodes")
	}
	if by == "" {
		s.Losses = model.Map(cluster.Nodes, func(node *model.Node) Loss {
			return Loss{Lost: node.Name, Nodes: 1, Phrase: fmt.Sprintf("%s %s", verb, safe.Quote("node/"+node.Name))}
		})
		return nil
	}
	s.By, err = labelCalled(cluster, by)
	if err != nil {
		return err
	}
	counts, unlabelled := map[string]int{}, 0
	for _, node := range cluster.Nodes {
		if value, has := node.Labels[s.By]; has {
			counts[value]++
		} else {
			unlabelled++
		}
	}
	for _, value := range sets.List(sets.KeySet(counts)) {
		s.Losses = append(s.Losses, Loss{Lost: value, Nodes: counts[value], Phrase: fmt.Sprintf("%s -l %s", verb, safe.Quote(s.By+"="+value))})
	}
	if unlabelled > 0 {
		s.Notes = []string{fmt.Sprintf("No loss has the %s without the label %s.", prose.Count(unlabelled, "node"), s.By)}
	}
	return nil
}

// judge keeps only what a report needs, since there can be thousands of losses.
func (l *Loss) judge(f *model.Forecast, after *model.Cluster, replicas map[model.Workload]int) {
	l.Status = f.NewHarm()
	l.ControlPlaneLost = f.ControlPlaneLost
	l.Outages = f.Outages
	l.Down = f.Down
	if l.Status == model.Pass {
		return
	}
	for _, effect := range f.Effects() {
		if effect.NewHarm() == model.Pass {
			continue
		}
		effect.Unplaced = effect.NewlyUnplaced()
		effect.Placed = effect.Unstable()
		effect.Leaving = model.Filter(effect.Leaving, func(d model.LeavingPod) bool { return d.Lost })
		ready := model.Filter(after.PodsOf(effect.Workload), func(pod *v1.Pod) bool { return model.StageOf(pod) == model.Running })
		l.Short = append(l.Short, Shortfall{Effect: effect, Replicas: replicas[effect.Workload], Left: len(ready)})
	}
}
