package report

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// NodeName shortens a node's name, if it must, so that it still differs from the cluster's others.
func NodeName(cluster *model.Cluster, name string, width int) string {
	return text.Elide(cluster.Names.Fit(name, width), width)
}

// RowName names a folded row by its first node: "worker-1 +2".
func RowName(cluster *model.Cluster, row []*model.Verdict, width int) text.Line {
	var others text.Line
	if len(row) > 1 {
		others = text.Muted.F(" +%s", prose.Number(len(row)-1))
	}
	return text.Join(text.Plain.Of(NodeName(cluster, row[0].Node.Name, width-others.Width())), others)
}

// RowNameWidth is that of the longest of some rows' names.
func RowNameWidth(cluster *model.Cluster, rows [][]*model.Verdict, width int) int {
	return widget.Most(rows, func(row []*model.Verdict) int { return RowName(cluster, row, width).Width() })
}

// ListNodes is prose.List for the nodes of some verdicts. It reads only the names that it shows.
func ListNodes(cluster *model.Cluster, verdicts []*model.Verdict, limit int) string {
	names := make([]string, len(verdicts))
	copy(names, model.Map(model.NodeNames(verdicts[:min(limit, len(verdicts))]), cluster.Names.Host))
	return prose.List(names, limit)
}
