package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func podEvent(clock, pod, reason, message, more string) string {
	return lab.Object("v1", "Event", "name: e, namespace: shop", fmt.Sprintf(
		"involvedObject: {kind: Pod, namespace: shop, name: %s}\nreason: %s\nmessage: %q\nlastTimestamp: '2026-01-01T%s:00Z'\n%s", pod, reason, message, clock, more))
}

var preempted = lab.Node("n1", "", "") + lab.Pod("other", "nodeName: n1") +
	podEvent("09:00", "web-x", "Scheduled", "Successfully assigned shop/web-x to n1", "") +
	podEvent("11:00", "quiet", "Scheduled", "Successfully assigned shop/quiet to n1", "") +
	podEvent("12:00", "web-x", "Preempted", "Preempted by pod 1234 on node n1", "related: {kind: Pod, namespace: batch, name: etl-y}")

// The names here are spelt out, because they are a promise.
func TestTheHistoryKeepsItsFields(t *testing.T) {
	got := run(t, preempted, "history", "web-x", "--since", "2h", "--from", "-", "-o", "json")
	var report struct{ Events []map[string]any }
	lab.Must(t, json.Unmarshal([]byte(got.out), &report))
	const want = "[map[by:batch/pod/etl-y detail:from n1 for batch/etl-y node:n1 object:shop/pod/web-x reason:preemption source:event time:2026-01-01T12:00:00Z what:preempted]]"
	if fmt.Sprint(report.Events) != want || !strings.Contains(got.out, `"eventsSince": "2026-01-01T09:00:00Z"`) || !strings.Contains(got.out, "leaves out 1 older event") {
		t.Errorf("%+v", got)
	}
}

func TestWhatHistoryAndExplainSayOfThePast(t *testing.T) {
	for _, c := range []struct {
		cluster, args string
		code          int
		says          string
	}{
		{preempted, "history", exitFine, "preempted  shop/pod/web-x from n1 for batch/etl-y [by batch/pod/etl-y, from an Event]"},
		{preempted + lab.Object("v1", "Namespace", "name: empty", ""), "history -n empty", exitFine, "Nothing is known to have happened to namespace empty."},
		{preempted + lab.Object("v1", "Namespace", "name: empty", ""), "history -n empty -o json", exitFine, `"events": []`},
		{preempted, "history -n shop", exitFine, "shop/pod/web-x"},
		{preempted, "history node/n1 --since 2026-01-01T11:30:00Z", exitFine, "leaves out 2 older events"},
		{preempted, "history --since 1d", exitFine, "shop/pod/quiet"},
		{preempted, "history --since 2", exitNoAnswer, "such as 30m, 2h or 3d"},
		{preempted, "history --since -2h", exitNoAnswer, "such as 30m, 2h or 3d"},
		{preempted, "history web-y", exitNoAnswer, `nothing is known of "web-y"`},
		{preempted, "history -n default web-x", exitNoAnswer, "Add -n shop"},
		{preempted, "history node/n2", exitNoAnswer, `there is no node "n2"`},
		{twoNodes + lab.Pod("p", ""), "history", exitNoAnswer, "the files hold no events"},
		{preempted, "explain shop/web-x", exitUnplaced, "shop/web-x is gone: it was preempted for batch/etl-y"},
		{preempted, "explain web-x other -o markdown", exitUnplaced, "**shop/web-x is gone"},
		{preempted, "explain quiet", exitNoAnswer, "nothing says why"},
		{preempted, "explain web-y", exitNoAnswer, "no pod matches"},
		{preempted + podEvent("12:00", "p", "Evicted", "a | b [c](http://d) @e \x1b[31m", ""), "history p -o markdown", exitFine, `(a \| b \[c\](http\://d) \@e \\x1b\[31m)`},
	} {
		if got := run(t, c.cluster, append(strings.Fields(c.args), "--from", "-")...); got.code != c.code || !strings.Contains(got.out+got.err, c.says) {
			t.Errorf("%s gives %+v, want %d and %s", c.args, got, c.code, c.says)
		}
	}
}

func TestASnapshotHoldsEachEventOnce(t *testing.T) {
	file := filepath.Join(t.TempDir(), "snapshot.json")
	cluster := preempted + lab.Pod("big, namespace: shop", lab.Requesting("cpu: 9")) + podEvent("12:00", "big", "FailedScheduling", "too big", "") +
		podEvent("12:00", "web-x", "Killing", "the probe printed a secret", "")
	run(t, cluster, "snapshot", file, "--from", "-")
	saved, err := os.ReadFile(file)
	lab.Must(t, err)
	if strings.Count(string(saved), "too big") != 1 || strings.Count(string(saved), "Preempted by") != 1 || strings.Contains(string(saved), "secret") {
		t.Errorf("%s", saved)
	}
}

func TestTheManualListsEveryKindOfEvent(t *testing.T) {
	manual, err := os.ReadFile("../../docs/history.md")
	lab.Must(t, err)
	_, table, _ := strings.Cut(string(manual), "| `what` | Meaning |")
	for _, kind := range model.TimelineKinds {
		if !strings.Contains(table, "`"+string(kind)+"`") {
			t.Errorf("docs/history.md lacks %s", kind)
		}
	}
}
