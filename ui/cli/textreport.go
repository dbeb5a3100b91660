package cli

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// textPrinter writes a report for each pod, but only names a replica whose report would be the same.
type textPrinter struct {
	out   *bufio.Writer
	width int
	// now is one moment for all pods, so that replicas with the same countdown read the same.
	now time.Time
	// nodes are given in full.
	nodes []string

	last     string
	workload model.Workload
	alike    []string
}

func newTextPrinter(out io.Writer, nodes []string) *textPrinter {
	const unwrapped, narrowest, widest = 1 << 20, 40, 120
	width := unwrapped // A pipe gets whole lines, for grep.
	if columns := widthOf(out); columns > 0 {
		width = max(narrowest, min(columns, widest))
	}
	return &textPrinter{out: bufio.NewWriter(out), width: width, nodes: nodes}
}

func (p *textPrinter) add(d *model.Decision) {
	if p.now.IsZero() {
		p.now = time.Now()
	}
	lines := report.Decision(d, p.now, p.width)
	for _, name := range p.nodes {
		if verdict := d.Verdict(name); verdict != nil {
			heading := text.Join(report.Mark(verdict.Status), text.Plain.F(" %s in full", name))
			lines = slices.Concat(lines, []text.Line{nil, heading}, report.Verdict(d, verdict, p.width))
		}
	}
	body, workload := plain(lines), model.WorkloadOf(d.Pod)
	if body == p.last && workload == p.workload {
		p.alike = append(p.alike, d.Pod.Name)
		return
	}
	if p.last != "" {
		p.nameAlike()
		p.write("\n\n")
	}
	p.write(plain([]text.Line{report.Title(d, p.width), nil}) + body)
	p.last, p.workload = body, workload
	_ = p.out.Flush() // The error stays, for finish.
}

func (p *textPrinter) nameAlike() {
	if len(p.alike) > 0 {
		p.write("\n" + plain(text.Plain.F("The same goes for %s.", model.List(p.alike, 5)).Wrap(p.width)))
	}
	p.alike = nil
}

func (p *textPrinter) finish(nothing string) error {
	if p.nameAlike(); p.last == "" {
		p.write(plain(text.Plain.Of(nothing).Wrap(p.width)))
	}
	return p.out.Flush()
}

func (p *textPrinter) write(words string) { _, _ = p.out.WriteString(words) }

func plain(lines []text.Line) string {
	var all strings.Builder
	for _, line := range lines {
		all.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return all.String()
}
