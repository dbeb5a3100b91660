package replay

import (
	"cmp"
	"context"
	"slices"

	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

// score has the framework score the nodes that fit.
func (c *cycle) score(ctx context.Context, verdicts []model.Verdict) error {
	var feasible []fwk.NodeInfo
	var scored []*model.Verdict
	for i := range verdicts {
		if verdicts[i].Status == model.Pass {
			feasible, scored = append(feasible, c.scene.Nodes[i]), append(scored, &verdicts[i])
		}
	}
	if len(feasible) == 0 {
		return nil
	}
	if status := c.profile.RunPreScorePlugins(ctx, c.scene.State, c.scene.Pod, feasible); !status.IsSuccess() {
		return status.AsError()
	}
	results, status := c.profile.RunScorePlugins(ctx, c.scene.State, c.scene.Pod, feasible)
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
		scored[i].Scores, scored[i].Total = scores[start:], result.TotalScore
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
			v.Findings = append(v.Findings, model.Finding{Filter: last, Reason: pluginError("score", err)})
		}
	}
}

// rank orders verdicts as Decision.Verdicts has them. Equals keep their order.
func rank(verdicts []model.Verdict, distances []float64) (feasible int) {
	type standing struct {
		status  model.Status
		penalty float64
		index   int
	}
	standings := make([]standing, len(verdicts))
	for i := range verdicts {
		standings[i] = standing{verdicts[i].Status, distances[i] - float64(verdicts[i].Total), i}
	}
	slices.SortFunc(standings, func(a, b standing) int {
		switch {
		case a.status != b.status:
			return cmp.Compare(a.status, b.status)
		case a.penalty != b.penalty:
			return cmp.Compare(a.penalty, b.penalty)
		default:
			return a.index - b.index
		}
	})
	// Verdicts are large, so each is moved just once, along the cycles of the new order.
	for start := range standings {
		first, to := verdicts[start], start
		for standings[to].index != start && standings[to].index != to {
			from := standings[to].index
			verdicts[to], standings[to].index, to = verdicts[from], to, from
		}
		verdicts[to], standings[to].index = first, to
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
