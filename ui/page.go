package ui

import (
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// widestPage keeps prose readable on a wide terminal.
const widestPage = 130

// page is text that scrolls: a node, a report, or the help.
type page struct {
	title text.Line
	lines []text.Line
	top   int
}

func (p *page) scroll(move motion, room int) {
	p.top = move.from(p.top, len(p.lines)-room+1, room-1)
}

func (e *explorer) writePage() {
	p, width := &e.page, min(e.layout.main.Dx()-boxPadX, widestPage)
	switch a := e.selection.answer; {
	case e.screen == nodeScreen:
		p.title, p.lines = e.nodePage(width)
	case e.screen == helpScreen:
		p.title, p.lines = text.Strong.Of("Help"), helpPage(e.cluster, width)
	case e.screen == evictionScreen:
		p.title, p.lines = e.evictionPage(width)
	case e.screen == rolloutScreen:
		p.title, p.lines = e.following.title(), append(e.following.page(e.cluster, width), e.lintPart(e.following.workload, width)...)
	case e.screen == forecastScreen:
		p.title, p.lines = e.forecastPage(width)
	case e.screen == objectScreen:
		p.title, p.lines = e.objectPage(width)
	case e.screen == lintScreen:
		p.title, p.lines = text.Strong.Of("Lint"), e.lintPage(width)
	case a != nil:
		p.title, p.lines = e.titleOf(a, width), report.Decision(a.Decision, e.selection.fixing.FixSearch, e.now, width, report.Scrolled)
		p.lines = append(p.lines, e.lintPart(a.workload, width)...)
	default:
		p.title, p.lines = e.lackOfAnswer(width)
	}
}

func (e *explorer) drawPage(width, height int) []text.Line {
	p := &e.page
	frame := box{title: p.title, footRight: beyond(p.top, len(p.lines)-p.top-(height-boxPadY)), focused: e.focus == mainPane}
	return frame.draw(p.lines[p.top:], width, height)
}

// part is a titled part of a page, after a blank line.
func part(title string, lines []text.Line) []text.Line {
	if len(lines) == 0 {
		lines = []text.Line{text.Muted.Of("  none")}
	}
	return append([]text.Line{nil, text.Strong.Of(title)}, lines...)
}
