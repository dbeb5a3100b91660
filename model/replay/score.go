package replay

import (
	"cmp"
	"context"
	"maps"
	"slices"

	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// score has the framework score the nodes that fit.
func (c *cycle) score(ctx context.Context, nodes []fwk.NodeInfo, verdicts []model.Verdict) error {
	feasible := make([]fwk.NodeInfo, 0, len(nodes))
	scored := make([]*model.Verdict, 0, len(nodes))
	for i := range verdicts {
		if verdicts[i].Status == model.Pass {
			feasible = append(feasible, nodes[i])
			scored = append(scored, &verdicts[i])
		}
	}
	if len(feasible) == 0 {
		return nil
	}
	if status := c.profile.RunPreScorePlugins(ctx, c.input.State, c.input.Pod, feasible); !status.IsSuccess() {
		return status.AsError()
	}
	results, status := c.profile.RunScorePlugins(ctx, c.input.State, c.input.Pod, feasible)
	if !status.IsSuccess() {
		return status.AsError()
	}
	c.decision.Scorers = model.Map(results[0].Scores, func(score fwk.PluginScore) model.Scorer {
		return model.Scorer{Plugin: model.Plugin(score.Name), Weight: c.profile.weights[model.Plugin(score.Name)]}
	})
	scores := make([]int64, 0, len(results)*len(c.decision.Scorers))
	for i, result := range results {
		start := len(scores)
		for _, score := range result.Scores {
			scores = append(scores, score.Score)
		}
		scored[i].Scores = scores[start:]
		scored[i].Total = result.TotalScore
	}
	return nil
}

// abort takes back the passes after an error in scoring, which leaves the real pod Pending too.
func (c *cycle) abort(verdicts []model.Verdict, err error) {
	c.aborted = true
	for i := range verdicts {
		if v := &verdicts[i]; v.Status == model.Pass {
			last := len(v.Filters) - 1
			v.Status, v.Filters[last] = model.Unknown, model.Unknown
			v.Failures = append(v.Failures, model.FilterFailure{Filter: last, Reason: pluginError("score", err)})
		}
	}
}

// rank orders verdicts as Decision.Verdicts has them. Equals keep their order.
func rank(verdicts []model.Verdict, distances []float64) (feasible int) {
	// Most nodes share a status and a score, so sorting the few distinct ones is far quicker than sorting the nodes.
	type standing struct {
		status  model.Status
		penalty float64
	}
	members, last := map[standing]*[]int{}, standing{}
	var alike *[]int
	for i := range verdicts {
		if own := (standing{verdicts[i].Status, distances[i] - float64(verdicts[i].Total)}); alike == nil || own != last {
			last, alike = own, members[own]
			if alike == nil {
				alike = new([]int)
				members[own] = alike
			}
		}
		*alike = append(*alike, i)
	}
	order := make([]int, 0, len(verdicts))
	for _, s := range slices.SortedFunc(maps.Keys(members), func(a, b standing) int {
		return cmp.Or(cmp.Compare(a.status, b.status), cmp.Compare(a.penalty, b.penalty))
	}) {
		order = append(order, *members[s]...)
	}
	// Verdicts are large, so each is moved just once, along the cycles of the new order.
	for start := range order {
		if order[start] == start {
			continue
		}
		first, to := verdicts[start], start
		for order[to] != start {
			from := order[to]
			verdicts[to] = verdicts[from]
			order[to] = to
			to = from
		}
		verdicts[to], order[to] = first, to
	}
	for ; feasible < len(verdicts) && verdicts[feasible].Status == model.Pass; feasible++ {
		v := &verdicts[feasible]
		v.Rank = feasible + 1
		if feasible > 0 && verdicts[feasible-1].Total == v.Total {
			before := &verdicts[feasible-1]
			v.Rank, v.Tied, before.Tied = before.Rank, true, true
		}
	}
	return feasible
}
