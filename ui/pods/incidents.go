package pods

import (
	"slices"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// incident is the workloads that have one cause. An outage is one even if it has none.
type incident struct {
	outage *model.Finding
	groups []model.PendingGroup
	// root is set where several workloads share one that is no outage.
	root string
}

func (i incident) pods() (count int) {
	for _, group := range i.groups {
		count += len(group.Pods)
	}
	return count
}

// incidentsOf has the outages first, then the shared roots with the most pods, and then the rest in their own order.
func (l *List) incidentsOf(groups []model.PendingGroup) []incident {
	var incidents []incident
	groups = slices.Clone(groups)
	for _, outage := range l.env.Overview.Outages {
		isOfOutage := func(group model.PendingGroup) bool {
			return slices.ContainsFunc(outage.Nodes, func(node string) bool {
				return l.labels.known[group.GroupKey].cause == model.ObjectRef{Kind: "Node", Name: node}.Path()
			})
		}
		incidents = append(incidents, incident{outage: outage, groups: model.Filter(groups, isOfOutage)})
		groups = slices.DeleteFunc(groups, isOfOutage)
	}
	type causeKey struct {
		cause string
		alone model.GroupKey
	}
	var shared, others []incident
	for _, alike := range model.GroupBy(groups, func(group model.PendingGroup) causeKey {
		if cause := l.labels.known[group.GroupKey].cause; cause != "" {
			return causeKey{cause: cause}
		}
		return causeKey{alone: group.GroupKey}
	}) {
		// Only a shared root moves up, so that the list holds still while one workload's pods come and go.
		label := l.labels.known[alike[0].GroupKey]
		suffersOtherwise := func(group model.PendingGroup) bool {
			return l.labels.known[group.GroupKey].marked().String() != label.marked().String()
		}
		switch {
		case slices.ContainsFunc(alike, suffersOtherwise): // No one heading would be true of them all.
			others = append(others, model.Map(alike, func(group model.PendingGroup) incident { return incident{groups: []model.PendingGroup{group}} })...)
		case label.isRoot && len(alike) > 1:
			shared = append(shared, incident{groups: alike, root: label.cause})
		default:
			others = append(others, incident{groups: alike})
		}
	}
	slices.SortStableFunc(shared, func(a, b incident) int { return b.pods() - a.pods() })
	return slices.Concat(incidents, shared, others)
}

// listIncident adds a heading if the incident has a root to name, and a row for each of its workloads.
func (l *List) listIncident(i incident) {
	width := l.size.X - widget.PadX
	switch {
	case i.outage != nil:
		l.rows = append(l.rows, podRow{outage: i.outage})
	case i.root != "":
		name := text.Strong.F(" %s", text.Elide(report.ObjectName(l.env.Cluster, i.root), width-1))
		cause := text.Join(text.Space(1), l.labels.known[i.groups[0].GroupKey].marked())
		headings := []text.Line{name, cause}
		if both := text.Join(name, cause); both.Width() <= width {
			headings = []text.Line{both}
		}
		l.rows = append(l.rows, model.Map(headings, func(heading text.Line) podRow { return podRow{heading: heading, isIncident: true} })...)
	}
	for n, group := range i.groups {
		row := podRow{pod: group.Pods[0], group: &i.groups[n]}
		switch {
		case i.outage == nil && i.root == "":
			row.sameCause = n > 0
		case n < len(i.groups)-1:
			row.branch = "├"
		default:
			row.branch = "└"
		}
		l.rows = append(l.rows, row)
		if group.GroupKey == l.expanded {
			for _, pod := range group.Pods {
				l.rows = append(l.rows, podRow{pod: pod, member: true})
			}
		}
	}
}

// outageRow has the age give way to the name.
func (l *List) outageRow(outage *model.Finding, width int) text.Line {
	age := text.Muted.Of(l.env.AgeOf(outage))
	heading := report.OutageHeading(l.env.Cluster, outage, width-age.Width()-1)
	if strings.Contains(heading.String(), "…") {
		return report.OutageHeading(l.env.Cluster, outage, width).Fit(width)
	}
	return text.Apart(heading, age, width)
}
