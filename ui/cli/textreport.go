package cli

import (
	"bufio"
	"io"
	"slices"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// textPrinter writes one report for each cause, and names the other pods that have it.
type textPrinter struct {
	out   io.Writer
	width int
	// now is one moment for all pods, so that replicas with the same countdown read the same.
	now time.Time
	// nodes are given in full.
	nodes []string
	// byCause also folds the pods of different workloads, whose fixes would differ.
	byCause bool
	entries []*entry
}

// entry is a report, and the pods that it stands for besides its own.
type entry struct {
	title, body, cause string
	workload           model.Workload
	replicas, others   []string
}

func newTextPrinter(out io.Writer, nodes []string, byCause bool) *textPrinter {
	return &textPrinter{out: out, width: reportWidth(out), nodes: nodes, byCause: byCause}
}

func (p *textPrinter) showsFixes(d *model.Decision) bool {
	cause := report.StoryOf(d).On(report.Stdout)
	return !p.byCause || !slices.ContainsFunc(p.entries, func(e *entry) bool { return e.cause == cause })
}

func (p *textPrinter) add(d *model.Decision, fixes model.FixSearch) {
	if p.now.IsZero() {
		p.now = time.Now().Add(d.Cluster.Origin.ClockOffset)
	}
	lines := report.Decision(d, fixes.Fixes, report.SearchStatus(fixes), p.now, p.width, report.Stdout)
	for _, name := range p.nodes {
		if node, err := d.Cluster.NodeCalled(name); err == nil && d.Verdict(node.Name) != nil {
			verdict := d.Verdict(node.Name)
			heading := text.Join(report.Mark(verdict.Status), text.Plain.F(" %s in full", node.Name))
			lines = slices.Concat(lines, []text.Line{nil, heading}, report.Verdict(d, verdict, p.width))
		}
	}
	own := &entry{title: plain([]text.Line{report.Title(d, p.width), nil}), body: plain(lines), cause: report.StoryOf(d).On(report.Stdout), workload: model.WorkloadOf(d.Pod)}
	for _, e := range p.entries {
		switch shared := p.byCause && e.cause == own.cause; {
		case e.workload == own.workload && (shared || e.body == own.body):
			e.replicas = append(e.replicas, d.Pod.Name)
			return
		case shared:
			e.others = append(e.others, model.KeyOf(d.Pod).String())
			return
		}
	}
	p.entries = append(p.entries, own)
}

func (p *textPrinter) addMissingPods(s model.MissingPods) {
	p.entries = append(p.entries, &entry{body: plain(report.MissingPods(s, p.width))})
}

func (p *textPrinter) finish(nothing string) error {
	out := bufio.NewWriter(p.out)
	write := func(words string) { _, _ = out.WriteString(drawn(p.out, words)) } // The error stays, for Flush.
	for i, e := range p.entries {
		if i > 0 {
			write("\n\n")
		}
		write(e.title + e.body)
		if len(e.replicas) > 0 {
			write("\n" + plain(text.Plain.F("The same goes for %s.", model.List(e.replicas, 5)).Wrap(p.width)))
		}
		if len(e.others) > 0 {
			write("\n" + plain(text.Plain.F("The same cause holds for %s. Name one to see its own report.", model.List(e.others, 10)).Wrap(p.width)))
		}
	}
	if len(p.entries) == 0 {
		write(plain(text.Plain.Of(nothing).Wrap(p.width)))
	}
	return out.Flush()
}
