package nodes

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen/screentest"
	"github.com/whynode-tui/whynode/ui/widget"
)

func onGrid(t *testing.T, cluster string) (*screentest.Harness, *Grid) {
	h := screentest.New(t, lab.Load(t, cluster))
	grid := NewGrid(h.Env)
	h.Open(grid)
	h.Settle()
	return h, grid
}

var mixed = lab.Node("a", "disk: hdd", "") + lab.Node("b", "disk: ssd", "") + lab.Node("c", "disk: hdd", "") +
	lab.Pod("db", "nodeName: c, "+lab.Requesting("cpu: 3")) + lab.Pod("p", "nodeSelector: {disk: ssd}")

func TestTheGridsKeys(t *testing.T) {
	for keys, want := range map[string]struct{ first, heading string }{
		"":      {"a", "by name · cards"},
		"s":     {"b", "best fit first"},
		"s s":   {"c", "by cpu"},
		"d":     {"a", "verdict"},
		"s d d": {"b", "not disk=ssd  2 nodes"},
	} {
		h, grid := onGrid(t, mixed)
		for key := range strings.FieldsSeq(keys) {
			h.Press(grid.Commands(), key)
		}
		h.Sees(grid.Draw(), want.heading)
		first := model.First(grid.rows, func(row gridRow) bool { return row.nodes != nil }).nodes[0].Name
		if first != want.first || grid.Node() != "b" {
			t.Errorf("after %q the first node is %s, want %s; the cursor is on %s", keys, first, want.first, grid.Node())
		}
	}
}

func TestEnterOpensTheNodeUnderTheCursorWhichStaysThere(t *testing.T) {
	h, grid := onGrid(t, mixed)
	grid.Move(widget.Motion{Columns: -1})
	grid.Enter()
	h.Settle()
	h.Sees(h.Current().Draw(), "a · Ready", "does not fit here", "▸ disk=hdd")
	h.Select(h.Cluster.Node("c").Pods[0])
	h.Settle()
	h.Close()
	h.Settle()
	if grid.Node() != "a" {
		t.Errorf("back on the grid, the cursor is on %s", grid.Node())
	}
}

func TestTheMatrixFoldsNodesThatFailAlike(t *testing.T) {
	h, grid := onGrid(t, mixed)
	h.Press(grid.Commands(), "m")
	h.Current().Move(widget.Motion{Rows: 1})
	h.Sees(h.Current().Draw(), "✓ b", "✗ a +1", "not disk=ssd")
	h.Sees(h.Current().NodeDetails(80), "a (folded with c)", "nodeSelector needs disk=ssd")
}

func TestATaintLosesItsPrefixAndItsUsualEffectBeforeItIsCut(t *testing.T) {
	taint := v1.Taint{Key: "example.com/dedicated", Value: "batch", Effect: v1.TaintEffectNoSchedule}
	for width, want := range map[int]string{
		38: "example.com/dedicated=batch:NoSchedule",
		26: "dedicated=batch:NoSchedule",
		24: "dedicated=batch",
		15: "dedicated=batch",
		14: "dedicated=bat…",
	} {
		if got := shortTaint(taint, width); got != want {
			t.Errorf("in %d cells it is %q, want %q", width, got, want)
		}
	}
}
