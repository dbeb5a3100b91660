package pages

import (
	"cmp"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func skewOf(s model.Spread) text.Line {
	skew := widget.Most(s.Domains, func(d model.Domain) int { return d.Count - s.Minimum })
	tone, limit := text.Plain, "max"
	if skew > s.MaxSkew {
		tone = text.Warn
	}
	if !s.Required {
		limit = "prefers"
	}
	return text.Join(tone.F("skew %d", skew), text.Muted.F(" (%s %d)", limit, s.MaxSkew))
}

// spreadLine gives each domain's count and, where it is above the minimum, its skew. Where that is too long, it gives only the counts, the fullest first.
func spreadLine(s model.Spread, cluster *model.Cluster, width int) text.Line {
	label := text.Muted.F("%s ", model.ShortKey(s.Key))
	if s.OneRevision {
		label = text.Muted.F("%s, one revision: ", model.ShortKey(s.Key))
	}
	line := func(domains []model.Domain, withSkews bool) text.Line {
		return text.Join(label, skewOf(s), text.Space(2), widget.Dotted(model.Map(domains, func(d model.Domain) text.Line {
			count := text.Join(text.Muted.F("%s ", cluster.ShortName(d.Name)), text.Strong.F("%d", d.Count))
			if d.Count == s.Minimum || !withSkews {
				return count
			}
			return text.Join(count, text.Warn.F(" (skew %d)", d.Count-s.Minimum))
		})...))
	}
	if len(s.Domains) < width/4 && line(s.Domains, true).Width() <= width {
		if s.LeftOut > 0 {
			return widget.DottedWithin(width, line(s.Domains, true), text.Muted.F("%s left out by taints or labels", prose.Count(s.LeftOut, "node")))
		}
		return line(s.Domains, true)
	}
	return line(fullestFirst(s.Domains, width/4), false)
}

func fullestFirst(domains []model.Domain, limit int) []model.Domain {
	sorted := slices.SortedStableFunc(slices.Values(domains), func(a, b model.Domain) int { return cmp.Compare(b.Count, a.Count) })
	return sorted[:min(limit, len(sorted))]
}

func spreadTable(s model.Spread, cluster *model.Cluster, width int) []text.Line {
	const maxDomains = 200
	counted := "old and new pods count together"
	if s.OneRevision {
		counted = "each revision counts by itself; this is the newest that has pods"
	}
	lines := text.Hang(text.Space(2), text.Join(skewOf(s), text.Muted.F(" above a minimum of %d; %s", s.Minimum, counted)), width)
	if s.LeftOut > 0 {
		lines = append(lines, text.Hang(text.Space(2), text.Muted.F("The scheduler leaves out %s, and any pods there, for their taints or labels.", prose.Count(s.LeftOut, "node")), width)...)
	}
	domains := fullestFirst(s.Domains, maxDomains)
	nameWidth := widget.Most(domains, func(d model.Domain) int { return min(len(d.Name), width/2) })
	for _, d := range domains {
		name := text.Plain.F("  %s", report.NodeName(cluster, d.Name, nameWidth)).Fit(nameWidth + 2)
		lines = append(lines, text.Join(name, text.Strong.Of(prose.Count(d.Count, "pod")).Right(10), text.Muted.F("  skew %d", d.Count-s.Minimum)))
	}
	if hidden := len(s.Domains) - len(domains); hidden > 0 {
		lines = append(lines, text.Muted.F("  and %s more", prose.Number(hidden)))
	}
	return lines
}
