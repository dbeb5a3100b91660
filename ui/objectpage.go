package ui

import (
	"context"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// inspection is the object whose events and YAML are on the screen.
type inspection struct {
	subject     model.Workload
	description *model.Description
	err         error
}

// inspect fetches the node under the cursor if the nodes have the focus, and else the selected pod.
func (e *explorer) inspect() {
	var subject model.Workload
	switch onNodes := e.screen == gridScreen || e.screen == matrixScreen; {
	case e.screen == objectScreen:
		e.back()
		return
	case e.focus == mainPane && e.screen == nodeScreen:
		subject = model.Workload{Kind: "Node", Name: e.grid.cursor}
	case e.focus == mainPane && onNodes && e.cursorNode() != "":
		subject = model.Workload{Kind: "Node", Name: e.cursorNode()}
	case e.selection.pod != nil:
		subject = model.RefOf(e.selection.pod)
	default:
		e.tell(text.Warn, "Select a pod or a node first.")
		return
	}
	e.inspection = inspection{subject: subject}
	e.open(objectScreen)
	e.async(func(ctx context.Context, backend Backend) func() {
		description, err := backend.Describe(ctx, subject)
		return func() {
			if e.inspection.subject == subject {
				e.inspection, e.stale = inspection{subject, description, err}, true
			}
		}
	})
}

func (e *explorer) objectPage(width int) (title text.Line, lines []text.Line) {
	i, d := &e.inspection, e.inspection.description
	title = text.Strong.Of(i.subject.Ref())
	if i.err != nil {
		return title, text.Bad.Of(model.Sentence(i.err.Error())).Wrap(width)
	} else if d == nil {
		return title, []text.Line{text.Muted.Of("Fetching…")}
	}
	var events, written []text.Line
	if d.Problem != "" {
		events = report.Note(model.Sentence(d.Problem), width)
	}
	for _, event := range d.Events {
		age := ""
		if !event.At.IsZero() {
			age = e.since(event.At)
		}
		events = append(events, text.Hang(text.Muted.F("%5s  ", age), text.Join(text.Accent.F("%s  ", event.Reason), text.Plain.Of(event.Message)), width)...)
	}
	if d.Trimmed {
		written = report.Note("This is whynode's own copy, without env, probes, mounts and most annotations.", width)
	}
	for line := range strings.Lines(d.YAML) {
		content := strings.TrimLeft(strings.TrimSuffix(line, "\n"), " ")
		body := text.Plain.Of(content)
		if name, value, isField := strings.Cut(content+" ", ": "); isField && !strings.Contains(strings.TrimPrefix(name, "- "), " ") {
			body = text.Join(text.Accent.F("%s: ", name), text.Plain.Of(strings.TrimSuffix(value, " ")))
		}
		written = append(written, text.Hang(text.Space(min(width/2, len(line)-len(strings.TrimLeft(line, " ")))), body, width)...)
	}
	return title, slices.Concat(part("Events", events), part("YAML", written))[1:]
}
