package report

import (
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// table has a heading row, and a name in the first column of each other.
type table [][]text.Line

func headings(words ...string) []text.Line { return model.Map(words, text.Muted.Of) }

// lines shortens the names where the columns would not fit otherwise.
func (t table) lines(width int) []text.Line {
	const gap, leastName = 2, 16
	widths, total := make([]int, len(t[0])), 0
	for column := range widths {
		widths[column] = widget.Most(t, func(row []text.Line) int { return row[column].Width() })
		total += widths[column] + gap
	}
	widths[0] = min(widths[0], max(leastName, widths[0]-(total-gap-width)))
	return model.Map(t, func(row []text.Line) text.Line {
		line := row[0]
		if line.Width() > widths[0] {
			line = text.Plain.Of(text.Elide(line.String(), widths[0]))
		}
		line = line.Fit(widths[0])
		for column, cell := range row[1:] {
			line = text.Join(line, cell.Right(widths[column+1]+gap))
		}
		return line
	})
}

func (t table) markdown() string {
	var written strings.Builder
	for i, row := range t {
		written.WriteString("| " + strings.Join(model.Map(row, func(cell text.Line) string { return escapeInline(cell.String()) }), " | ") + " |\n")
		if i == 0 {
			written.WriteString("| --- |" + strings.Repeat(" --: |", len(row)-1) + "\n")
		}
	}
	return written.String()
}
