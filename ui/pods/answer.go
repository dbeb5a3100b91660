package pods

import (
	"image"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Answer is the pane above the nodes while a pod is selected: its headline, its decision as a picture, and the chosen fix.
type Answer struct{ Env *screen.Env }

func (Answer) Applies() bool { return true }

func (p Answer) Page() screen.Screen {
	if p.Env.Selection.Pod == nil {
		return nil
	}
	return &Report{Page: screen.NewPage(p.Env)}
}

// twoColumnWidth is the least at which the pictures go beside the words.
const twoColumnWidth, columnGap = 150, 4

func (Answer) Arrange(int) {}

// columns lays the answer out in one column, or in one for the words and one for the pictures.
func (p Answer) columns(width, rows int) []widget.Column {
	if width < twoColumnWidth {
		c := content{p.Env, p.Env.Selection.Answer, width}
		return []widget.Column{c.compose(rows, c.pictures())}
	}
	c := content{p.Env, p.Env.Selection.Answer, (width - columnGap) / 2}
	return []widget.Column{c.compose(rows, nil), widget.Compose(rows, c.pictures())}
}

// ClickFunnel goes to the step of the funnel that is under a point of the pane. It reports whether there is one.
func (p Answer) ClickFunnel(point, size image.Point) bool {
	if p.Env.Selection.Answer == nil {
		return false
	}
	columns := p.columns(size.X-widget.PadX, size.Y-widget.PadY)
	name, row := columns[point.X*len(columns)/size.X].At(point.Y - 1)
	if name == funnelBlock {
		p.Env.StepTo(row)
	}
	return name == funnelBlock
}

func (p Answer) Draw(size image.Point) []text.Line {
	env, a := p.Env, p.Env.Selection.Answer
	width, rows := size.X-widget.PadX, size.Y-widget.PadY
	if a == nil {
		title, body := lackOfAnswer(env, width)
		return widget.Box{Title: title}.Draw(body, size.X, size.Y)
	}
	status, _ := report.FitStatus(a.Decision)
	frame := widget.Box{Title: titleOf(a, width), Tone: report.Tone(status), FootLeft: report.Agreement(a.Decision)}
	if badge := lintBadge(env.Findings(a.Workload)); a.Advice == "" && frame.Title.Width()+badge.Width()+3 <= width { // In an incident it would only distract.
		frame.Badge = badge
	}
	if report.ReplayNote(a.Decision) != nil {
		frame.FootLeft = text.Muted.Of("replayed with itself taken out")
	} else if a.Placement != nil {
		frame.Tone = text.Accent
		frame.FootLeft = text.Accent.F("reconstruction of %s", env.TimeOfDay(a.Placement.At))
	}
	columns := p.columns(width, rows)
	frame.FootRight = p.footNote(columns[0], rows)
	body := columns[0].Lines
	if len(columns) > 1 {
		body = text.Beside(body, (width+columnGap)/2, columns[1].Lines)
	}
	return frame.Draw(body, size.X, size.Y)
}

// footNote says what the pane had no room for, or else which keys act on the fix.
func (p Answer) footNote(words widget.Column, rows int) text.Line {
	selection := &p.Env.Selection
	switch unseenNotes := len(report.Caveats(selection.Answer.Decision)) - words.Count(noteBlock); {
	case len(words.Lines) > rows:
		return text.Warn.Of("↓ enter for the rest")
	case unseenNotes > 0:
		return text.Warn.F("! %s in the report", prose.Count(unseenNotes, "note"))
	case len(selection.Fixes.Fixes) > 0 && !selection.Stepping:
		var hints []text.Line
		if report.Simulated(selection.Fixes.Fixes, selection.Fixes.Chosen) != nil {
			hints = append(hints, widget.Hint(tryKey, "try as a what-if"))
		}
		hints = append(hints, widget.Hint(copyKey, "copy"))
		if len(selection.Fixes.Fixes) > 1 {
			hints = append(hints, widget.Hint(nextFixKey, "next fix"))
		}
		return text.JoinWith(text.Space(2), hints...)
	default:
		return nil
	}
}

// lintBadge counts a workload's findings for the corner of the pane.
func lintBadge(findings []model.LintFinding) text.Line {
	switch {
	case len(findings) == 0:
		return nil
	case findings[0].Severity == model.Warning:
		return text.Warn.F("! lint: %s, see L", prose.Count(len(findings), "finding"))
	default:
		return text.Muted.F("lint: %s, see L", report.CountFindings(findings))
	}
}

func titleOf(a *state.Answer, width int) text.Line {
	if a.Placement == nil {
		return report.Title(a.Decision, width)
	}
	went := " was placed on " + a.Cluster.Names.Host(a.Placement.Node)
	return text.Join(text.Strong.Of(text.Elide(model.KeyOf(a.Pod).String(), max(20, width-len(went)))), text.Accent.Of(went))
}
