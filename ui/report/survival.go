package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// WhyShort is a sentence on how a loss harms a workload.
func WhyShort(short capacity.Shortfall, names model.NameShortener) string {
	return prose.Sentence(strings.Join(harmOf(short.Effect, names), "; "))
}

// Survival lays out each loss, those that are not survived first.
func Survival(s *capacity.Survival, width int, names model.NameShortener) []text.Line {
	const mostWorkloads, mostNotes = 5, 5
	losses := slices.SortedStableFunc(slices.Values(s.Losses), func(a, b capacity.Loss) int {
		return cmp.Or(cmp.Compare(b.Status, a.Status), min(1, len(b.Outages))-min(1, len(a.Outages)))
	})
	lines := append(survivalSummary(s).Wrap(width), nil)
	for _, loss := range losses {
		lost := cmp.Or(names.Host(loss.Lost), `""`)
		if s.By != "" {
			lost = fmt.Sprintf("%s (%s)", cmp.Or(loss.Lost, `""`), prose.Count(loss.Nodes, "node"))
		}
		verdict := Tone(loss.Status).Of(map[model.Status]string{model.Pass: "survived", model.Fail: "not survived", model.Unknown: "no sure answer"}[loss.Status])
		if loss.ControlPlaneLost != "" {
			verdict = text.Join(verdict, text.Bad.F("; the control plane stops, since %s", loss.ControlPlaneLost))
		}
		if loss.Down != nil {
			verdict = text.Join(verdict, text.Bad.F("; no pod is left ready in %s", prose.List(model.Map(loss.Down, model.Workload.String), 3)))
		}
		if passing := model.Filter(loss.Outages, func(w model.Workload) bool { return !slices.Contains(loss.Down, w) }); passing != nil {
			verdict = text.Join(verdict, text.Warn.F("; no ready pod for a while in %s", prose.List(model.Map(passing, model.Workload.String), 3)))
		}
		lines = append(lines, Item(Mark(loss.Status), text.Join(text.Strong.F("%s: ", lost), verdict), width)...)
		for _, short := range loss.Short[:min(len(loss.Short), mostWorkloads)] {
			lines = append(lines, under(text.Plain.F("%s has %d of %d ready: %s", short.Workload, short.Left, short.Replicas, WhyShort(short, names)), width)...)
		}
		if hidden := len(loss.Short) - mostWorkloads; hidden > 0 {
			lines = append(lines, text.Join(indent(2), andMore("%d more; -o json lists them all", hidden)))
		}
		lines = append(lines, lossFixLines(loss.Fix, width)...)
	}
	notes := s.Notes
	if len(notes) > mostNotes {
		notes = append(notes[:mostNotes:mostNotes], fmt.Sprintf("-o json has %s.", prose.Count(len(notes)-mostNotes, "more note")))
	}
	return append(lines, Notes(notes, width)...)
}

func lossFixLines(fix *model.Remedy, width int) []text.Line {
	switch {
	case fix == nil:
		return nil
	case fix.Proven:
		return text.Hang(text.Join(indent(4), text.Accent.Of("Fix: ")), text.Join(text.Strong.Of(fix.Summary), text.Good.F(" → %s", fix.Result)), width)
	default:
		label := text.Join(indent(4), text.Accent.Of("Try: "))
		return markUnproven(text.Hang(label, text.Strong.Of(fix.Summary), width), text.Space(label.Width()), width)
	}
}

func survivalSummary(s *capacity.Survival) text.Line {
	what := "the loss of"
	if s.Drain {
		what = "the drain of"
	}
	unit := cmp.Or(model.ShortKey(s.By), "node")
	survived := countOf(s.Losses, func(loss capacity.Loss) bool { return loss.Status == model.Pass })
	if survived == len(s.Losses) {
		return text.Good.F("The cluster survives %s any one %s.", what, unit)
	}
	if unsure := countOf(s.Losses, func(loss capacity.Loss) bool { return loss.Status == model.Unknown }); unsure > 0 {
		return Tone(s.Status()).F("The cluster survives %s one %s in %s of %s, and for %s there is no sure answer.", what, unit, prose.Number(survived), prose.Count(len(s.Losses), "case"), prose.Number(unsure))
	}
	return Tone(s.Status()).F("The cluster survives %s one %s in %s of %s.", what, unit, prose.Number(survived), prose.Count(len(s.Losses), "case"))
}
