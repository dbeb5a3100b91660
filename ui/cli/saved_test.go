package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheFixesOfASnapshotNameTheContextThatItWasTakenThrough(t *testing.T) {
	snapshot := run(t, "", "snapshot", "-", "--demo").out
	again := run(t, snapshot, "snapshot", "-", "--from", "-").out
	run(t, again, "explain", "data/queue-1", "--from", "-").says(t, 1, "kubectl --context=whynode-demo ")
	run(t, again, "explain", "data/queue-1", "--from", "-", "--context", "mine").says(t, 1, "kubectl --context=mine ")
}

func TestTheStepsOfWaitNameTheSnapshotsContextToo(t *testing.T) {
	failed := withStatus(lab.Object("batch/v1", "Job", "name: etl", "spec: {template: {spec: {restartPolicy: Never, "+cpu("1")+"}}}"), `conditions: [{type: Failed, status: "True", reason: DeadlineExceeded}]`)
	snapshot := run(t, twoNodes+lab.Pod("p", "nodeName: n1")+failed, "snapshot", "-", "--from", "-").out
	snapshot = strings.Replace(snapshot, `"cluster":`, `"context": "prod", "cluster":`, 1)
	run(t, snapshot, "wait", "job/etl", "--from", "-").says(t, 1, "kubectl --context=prod describe job/etl")
}

func TestWhatCanBeReadOfADamagedRecordingDoesNotPassForItsEnd(t *testing.T) {
	content, err := os.ReadFile(frozenRecording)
	lab.Must(t, err)
	content[bytes.LastIndex(content, []byte(".changes."))] ^= 1
	path := filepath.Join(t.TempDir(), "damaged.whynode")
	lab.Must(t, os.WriteFile(path, content, 0o600))
	run(t, "", "explain", "--from", path).says(t, 2, "is damaged after", "Give --at ")
	run(t, "", "explain", "--from", path, "--at", "+0s").says(t, 0, "No pod is Pending")
}

func TestSinceTakesATimeOfDay(t *testing.T) {
	var since sinceFlag
	lab.Must(t, since.Set("23:30"))
	now := time.Date(2026, 3, 2, 6, 0, 0, 0, time.Local)
	if got, want := since.start(now), time.Date(2026, 3, 1, 23, 30, 0, 0, time.Local); !got.Equal(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFlagThatIsWrittenAsForAnotherCommandIsPutRight(t *testing.T) {
	run(t, "", "whatif", "-f", "app.yaml").says(t, 2, "'apply FILE'")
	run(t, "", "explain", "--demo", "spread").says(t, 2, "write --demo=spread")
}
