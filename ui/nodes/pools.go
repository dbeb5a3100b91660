package nodes

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
)

// PoolsHeight keeps a row for the nodes to come, so that the grid keeps still when one is ordered.
func PoolsHeight(cluster *model.Cluster, screenHeight int) int {
	const poolsToARow = 3
	if len(cluster.NodePools)+len(cluster.Coming) == 0 {
		return 0
	}
	return min(1+(len(cluster.NodePools)+poolsToARow-1)/poolsToARow, screenHeight/10, 4)
}

// PoolLines is the rows below the grid: Karpenter's pools with their limits or their verdicts, and then the nodes to come.
func PoolLines(env *screen.Env, width, height int) []text.Line {
	now := env.Cluster.Origin.Now(env.Now)
	coming := model.Map(env.Cluster.Coming, func(node model.ComingNode) text.Line { return comingCell(node, now) })
	var verdicts []model.PoolVerdict
	if answer := env.Selection.Answer; answer != nil {
		verdicts = answer.Pools
	}
	verdictOf := func(pool model.NodePool) int {
		return slices.IndexFunc(verdicts, func(v model.PoolVerdict) bool { return v.Name == pool.Name })
	}
	cells := model.Map(env.Cluster.NodePools, func(pool model.NodePool) text.Line {
		if i := verdictOf(pool); i >= 0 {
			return text.Join(text.Strong.F("%s ", pool.Name), report.PoolInBrief(verdicts[i]))
		}
		return poolCell(pool)
	})
	lines := flow(text.Muted.Of(" NodePools "), cells, width, max(1, height-min(1, len(coming))))
	return append(lines, flow(text.Muted.Of(" To come   "), coming, width, height-len(lines))...)
}

func comingCell(node model.ComingNode, now time.Time) text.Line {
	age := duration.ShortHumanDuration(max(0, now.Sub(node.Created)))
	words := text.JoinWith(text.Space(1), text.Strong.Of(node.Name), text.Muted.Of(node.InstanceType), text.Warn.F("%s %s", node.Stage, age))
	return text.Join(text.Muted.Of("["), words, text.Muted.Of("]"))
}

// poolCell gives the limit that is nearest to being reached. It has no bar, which would be taken for what pods request.
func poolCell(pool model.NodePool) text.Line {
	name := text.Strong.F("%s ", pool.Name)
	switch {
	case !pool.Ready:
		return text.Join(name, text.Bad.Of("not ready"))
	case pool.Limits == nil:
		return text.Join(name, text.Muted.F("%s, no limit", prose.Count(pool.Nodes, "node")))
	}
	isFull := func(limit model.PoolLimit) bool { return limit.Requested >= limit.Allocatable }
	nearest := pool.Limits[0]
	for _, limit := range pool.Limits {
		if !isFull(nearest) && (isFull(limit) || limit.Load() > nearest.Load()) {
			nearest = limit
		}
	}
	limit := model.AmountWithName(nearest.Resource, nearest.Allocatable)
	if isFull(nearest) {
		return text.Join(name, text.Warn.F("is at its limit of %s", limit))
	}
	return text.Join(name, text.Plain.F("may grow from %s to %s", model.FormatAmount(nearest.Resource, nearest.Requested), limit))
}

// flow puts cells side by side after a label, in at most so many rows. It counts those that it has no room for.
func flow(label text.Line, cells []text.Line, width, rows int) (lines []text.Line) {
	const gap, roomForCount = 3, len(" +100 more")
	if len(cells) == 0 || rows <= 0 {
		return nil
	}
	line := text.Join(label, cells[0])
	for i, cell := range cells[1:] {
		switch {
		case line.Width()+gap+cell.Width()+roomForCount <= width:
			line = text.Join(line, text.Space(gap), cell)
		case len(lines)+1 < rows:
			lines = append(lines, line.Cut(width))
			line = text.Join(text.Space(label.Width()), cell)
		default:
			return append(lines, text.Join(line.Cut(width-roomForCount), text.Muted.F(" +%d more", len(cells)-1-i)))
		}
	}
	return append(lines, line.Cut(width))
}
