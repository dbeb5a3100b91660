package report

import (
	"fmt"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Domains sets a rule's domains side by side, each with its pods and what the rule says of it.
func Domains(cluster *model.Cluster, t *rules.Topology, width int) []text.Line {
	const gap, widest, moreWidth = len(" | "), 36, len("+99 more")
	if t == nil || len(t.Domains) == 0 {
		return nil
	}
	var columns [][]text.Line
	used := 0
	for i, domain := range t.Domains {
		column := domainColumn(cluster, t, domain, widest)
		columnWidth, reserve := min(widest, widthOf(column)), gap+moreWidth
		if i == len(t.Domains)-1 {
			reserve = 0
		}
		if i > 0 && used+columnWidth+reserve > width {
			columns = append(columns, []text.Line{text.Muted.F("+%s more", prose.Number(len(t.Domains)-i))})
			break
		}
		columns = append(columns, widget.Fill(column, columnWidth, len(column)))
		used += columnWidth + gap
	}
	rule, where := string(t.Kind), "by "+rules.DomainName(t.Key)
	if t.Kind == model.SpreadRule {
		rule = fmt.Sprintf("spread, maxSkew %d,", t.MaxSkew)
	}
	switch shown := prose.Number(len(t.Domains)); {
	case t.Key != v1.LabelHostname || len(t.Domains) == len(cluster.Nodes):
	case t.Kind == model.SpreadRule: // The others do not count towards the skew.
		where = fmt.Sprintf("on %s of the %s", shown, prose.Count(len(cluster.Nodes), "node"))
	default:
		where += fmt.Sprintf(", here %s of the %s", shown, prose.Number(len(cluster.Nodes)))
	}
	return append([]text.Line{text.Muted.F("Its %s counts the pods with %s %s:", rule, t.Pods, where).Cut(width)}, joinColumns(columns)...)
}

func widthOf(lines []text.Line) int { return widget.Most(lines, text.Line.Width) }

// joinColumns draws a line between the columns, so that the words of one do not read on into the next.
func joinColumns(columns [][]text.Line) []text.Line {
	rows := make([]text.Line, widget.Most(columns, func(column []text.Line) int { return len(column) }))
	for _, column := range columns {
		for y, cell := range widget.Fill(column, widthOf(column), len(rows)) {
			rows[y] = text.JoinWith(text.Faint.Of(" │ "), rows[y], cell)
		}
	}
	return rows
}

func domainColumn(cluster *model.Cluster, t *rules.Topology, domain rules.Domain, width int) []text.Line {
	const mostDots = 8
	count := text.Strong.F(" %s", prose.Number(domain.Count))
	if domain.Count > 0 && domain.Count <= mostDots {
		count = text.Join(count, text.Space(1), text.Accent.Repeat("●", domain.Count))
	}
	name := text.Plain.F("%s:", text.Elide(cluster.ShortName(domain.Name), width-count.Width()-1))
	column := []text.Line{text.Join(name, count), domainStanding(t, domain)}
	if domain.Obstacle != nil {
		column = append(column, text.Muted.F("  %s", domain.Obstacle.Topic()))
	}
	return column
}

func domainStanding(t *rules.Topology, domain rules.Domain) text.Line {
	skew := domain.Count + t.Adds - t.Minimum
	switch {
	case domain.Blocks:
		return text.Warn.Of("▲ fewest, yet unusable")
	case domain.Obstacle != nil:
		return text.Warn.Of("– allowed, yet unusable")
	case !domain.Fits && !domain.Rejected:
		return text.Warn.Of("? allowed, but not sure")
	case t.Kind == model.SpreadRule && domain.Fits:
		return text.Good.F("✓ skew would be %d", skew)
	case t.Kind == model.SpreadRule && skew > t.MaxSkew:
		return text.Bad.F("✗ skew would be %d", skew)
	case domain.Fits:
		return text.Good.Of("✓ fits")
	case t.Kind == model.AffinityRule:
		return text.Bad.Of("✗ has none")
	case domain.Count == 0 || t.Kind == model.SpreadRule: // The counts leave out the pods that are only nominated, and other rules on the key.
		return text.Bad.Of("✗ ruled out")
	default:
		return text.Bad.Of("✗ has one")
	}
}
