package pods

import (
	"image"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/screen/screentest"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

func withList(t *testing.T) (*screentest.Harness, *List) {
	h := screentest.New(t, lab.Sample(t, func() time.Time { return lab.Noon }))
	list := NewList(h.Env)
	h.Open(&Report{Page: screen.NewPage(h.Env)})
	for range len(h.Cluster.Pending) + 1 { // Each round labels one workload.
		list.Arrange(image.Pt(40, 30))
		list.Sync()
		h.Settle()
	}
	return h, list
}

func TestEachPendingWorkloadIsListedWithItsCause(t *testing.T) {
	h, list := withList(t)
	h.Sees(list.Draw(), "✗ cordoned: worker-4", "shop/web ×3", "✗ hostname spread", "✗ taint dedicated=batch", "✗ scheduling gate", "✓ fits 4 nodes")
}

func TestMovingSelectsAndTheAnswerAndTheReportFollow(t *testing.T) {
	h, list := withList(t)
	list.Move(widget.Motion{Rows: 1})
	h.Settle()
	h.Sees(Answer{h.Env}.Draw(image.Pt(140, 12)), "data/report-", "It needs pool=batch, but does not tolerate", "Fix 1  Tolerate dedicated=batch")
	h.Sees(h.Current().Draw(), "data/report-", "kubectl")
}

func TestAnotherNamespaceIsListed(t *testing.T) {
	h, list := withList(t)
	h.Press(Commands(h.Env, nil), "N")
	h.Current().Move(widget.Motion{Rows: 1})
	h.Current().Enter()
	list.Arrange(image.Pt(40, 30))
	h.Sees(list.Draw(), "Trouble in data")
	if h.Selection.Pod.Namespace != "data" {
		t.Errorf("%s is selected", h.Selection.Key())
	}
}

func TestPodsThatHaveANodeAndDoNotRunAreListedWithTheirCauses(t *testing.T) {
	const created = ", creationTimestamp: '2026-01-01T11:50:00Z'"
	cluster := lab.Node("n1", "kubernetes.io/arch: arm64", "") + lab.PodOf("ReplicaSet", "web", "a"+created, "n1", "") + "status: {phase: Failed, reason: OutOfcpu}\n" +
		lab.PodOf("ReplicaSet", "old", "b, creationTimestamp: '2025-12-01T11:50:00Z'", "n1", "") + "status: {phase: Failed, reason: Evicted}\n" +
		lab.Pod("c"+created, "nodeName: n1") + "status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: no match for platform}}}]}\n"
	h := screentest.New(t, lab.LoadLive(t, cluster, func() time.Time { return lab.Noon }))
	list := NewList(h.Env)
	h.Open(&Report{Page: screen.NewPage(h.Env)})
	for range 3 { // Each round labels one workload.
		list.Arrange(image.Pt(60, 30))
		list.Sync()
		h.Settle()
	}
	h.Sees(list.Draw(), "✗ rejected: OutOfcpu", "✗ wrong platform")
	if rows := len(model.Filter(list.rows, func(row podRow) bool { return row.group != nil })); rows != 2 {
		t.Errorf("%d rows, though the eviction is a month old", rows)
	}
}

func TestThePaneSaysOnlyOnceWhereAPodIs(t *testing.T) {
	for spec, says := range map[string]string{
		"nodeSelector: {kubernetes.io/hostname: n1}": "No other node fits",
		"nodeSelector: {disk: ssd}":                  "It would not be placed there now",
		"hostPID: true":                              "No other node would score higher now",
	} {
		h := screentest.New(t, lab.Load(t, lab.ThreeNodes+lab.Pod("p", "nodeName: n1, "+spec)+"status: {phase: Running}\n"))
		h.Open(&Report{Page: screen.NewPage(h.Env)})
		h.Select(h.Cluster.Node("n1").Pods[0])
		h.Settle()
		pane := Answer{h.Env}.Draw(image.Pt(100, 14))
		h.Sees(pane, says)
		if count := strings.Count(text.Join(pane...).String(), "is on n1"); count != 1 {
			t.Errorf("with %s, the pane says %d times where the pod is", spec, count)
		}
	}
}

func TestTheAnswerAndTheListFollowTheClockOnAQuietCluster(t *testing.T) {
	var waited atomic.Int64
	now := func() time.Time { return lab.Noon.Add(time.Duration(waited.Load())) }
	h := screentest.New(t, lab.LoadLive(t, lab.Node("n1", "", "")+lab.Pod("p, creationTimestamp: '2026-01-01T11:59:50Z'", ""), now))
	list := NewList(h.Env)
	h.Open(&Report{Page: screen.NewPage(h.Env)})
	h.Select(h.Cluster.Nodeless[0])
	shows := func(advice, label string) {
		t.Helper()
		list.Arrange(image.Pt(60, 30))
		list.Sync()
		h.Settle()
		h.Sees(Answer{h.Env}.Draw(image.Pt(140, 12)), advice)
		h.Sees([]text.Line{list.labels.known[h.Cluster.Pending[0].GroupKey].words}, label)
	}
	shows("WAIT", "fits 1 node")
	waited.Store(int64(2 * time.Minute))
	h.Clock = now
	h.ReadClock()
	shows("ACT", "scheduler is silent")
}
