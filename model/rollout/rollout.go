// Package rollout sorts a workload's pods into revisions, and says what keeps the newest from taking over.
package rollout

import (
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Scheduler answers the questions that take a replay.
type Scheduler interface {
	// Obstacle says why a pod fits nowhere, even once the terminating pods are gone. It is nil if it would fit.
	Obstacle(*v1.Pod) (*model.Decision, error)
	Spreads(*v1.Pod) []model.Spread
}

// Assess looks at a workload in a cluster.
func Assess(workload model.Workload, cluster *model.Cluster, objects model.Objects, scheduler Scheduler) (*model.Rollout, error) {
	pods := cluster.PodsOf(workload)
	slices.SortFunc(pods, model.ByName)
	r := &model.Rollout{Workload: workload}
	p, kinds := desiredStateOf(workload, pods, objects)
	for _, kind := range kinds {
		if !cluster.Access.Covers(kind, workload.Namespace) {
			p = inferFromPods(pods)
			r.Notes = append(r.Notes, model.Sentence("the newest revision is taken from the newest pod, since "+cluster.Access.Problem(kind)))
			break
		}
	}
	if refusal := cluster.Refusal(workload); refusal != "" && !workload.RollsOut() {
		r.State, r.Refusal = model.Stalled, refusal
		return r, nil
	}
	if p == nil {
		r.State, r.Revisions = model.Absent, revisions(inferFromPods(pods), pods)
		return r, nil
	}
	r.Wanted, r.Strategy, r.Revisions = p.wanted, p.strategy, revisions(p, pods)
	if i := slices.IndexFunc(r.Revisions, func(e model.Revision) bool { return len(e.Pods) > 0 }); i >= 0 {
		r.Spreads = scheduler.Spreads(r.Revisions[i].Pods[0])
	}
	return r, setState(r, p, cluster, scheduler)
}

func revisions(p *desiredState, pods []*v1.Pod) []model.Revision {
	byHash := map[string][]*v1.Pod{}
	for _, pod := range pods {
		byHash[model.RevisionOf(pod)] = append(byHash[model.RevisionOf(pod)], pod)
	}
	revision := func(hash string) model.Revision {
		return model.Revision{Hash: hash, Number: p.numbers[hash], Pods: byHash[hash]}
	}
	newest := revision(p.newest)
	delete(byHash, p.newest)
	older := model.Map(slices.Sorted(maps.Keys(byHash)), revision)
	slices.SortStableFunc(older, func(a, b model.Revision) int { return b.Number - a.Number })
	return append([]model.Revision{newest}, older...)
}
