package report

import (
	"cmp"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// maxScoreRows keeps a report near one screen.
const maxScoreRows = 8

func scoreTable(d *model.Decision, width int) []text.Line {
	const totalWidth = 7
	more := text.Muted.Of(" …")
	rows := model.GroupBy(model.Pointers(d.Verdicts[:d.Feasible]), SameRow)
	if d.Feasible <= maxScoreRows {
		rows = model.GroupBy(model.Pointers(d.Verdicts[:d.Feasible]), func(v *model.Verdict) string { return v.Node.Name })
	}
	shown := rows[:min(len(rows), maxScoreRows)]
	hidden := slices.Concat(rows[min(len(rows), maxScoreRows):]...)
	rankWidth := len(Rank(shown[len(shown)-1][0])) + 3
	nameWidth := max(len("node"), RowNameWidth(d.Cluster, shown, width/3))
	columns := scoreColumns(d, shown, width-rankWidth-nameWidth-totalWidth, more.Width())
	line := func(rank, name, total text.Line, cell func(scoreColumn) text.Line) text.Line {
		line := text.Join(rank.Fit(rankWidth), name.Fit(nameWidth), total.Right(totalWidth))
		for _, column := range columns {
			line = text.Join(line, cell(column).Right(column.width))
		}
		if len(columns) < len(d.Scorers) {
			line = text.Join(line, more)
		}
		return line.Cut(width)
	}
	lines := []text.Line{line(nil, text.Muted.Of("node"), text.Muted.Of("total"), func(c scoreColumn) text.Line { return c.heading })}
	for _, row := range shown {
		v := row[0]
		lines = append(lines, line(text.Join(Mark(model.Pass), text.Good.F(" %s", Rank(v))), RowName(d.Cluster, row, nameWidth), text.Strong.F("%d", v.Total),
			func(c scoreColumn) text.Line { return text.Plain.F("%d", v.Scores[c.scorer]) }))
	}
	if len(hidden) > 0 {
		lines = append(lines, andMore("%s more, down to %d points", prose.Number(len(hidden)), hidden[len(hidden)-1].Total))
	}
	return lines
}

type scoreColumn struct {
	scorer, width int
	heading       text.Line
	// gap is between its highest and its lowest score.
	gap int64
}

// scoreColumns gives up those that do least to tell the rows apart, until the rest fit, with a margin that marks the loss.
func scoreColumns(d *model.Decision, rows [][]*model.Verdict, room, margin int) (columns []scoreColumn) {
	for i, scorer := range d.Scorers {
		heading := text.Muted.F("%s×%d", ShortName(scorer.Plugin), scorer.Weight)
		scores := model.Map(rows, func(row []*model.Verdict) int64 { return row[0].Scores[i] })
		columns = append(columns, scoreColumn{i, heading.Width() + 2, heading, slices.Max(scores) - slices.Min(scores)})
		room -= columns[i].width
	}
	if room >= 0 {
		return columns
	}
	slices.SortStableFunc(columns, func(a, b scoreColumn) int { return cmp.Compare(b.gap, a.gap) })
	for room < margin && len(columns) > 0 {
		room += columns[len(columns)-1].width
		columns = columns[:len(columns)-1]
	}
	slices.SortFunc(columns, func(a, b scoreColumn) int { return a.scorer - b.scorer })
	return columns
}
