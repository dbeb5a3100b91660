package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
)

// endOf is the last moment of a recording, once it opens.
func endOf(t testing.TB, path string) (end time.Time) {
	t.Helper()
	lab.Eventually(t, func() error {
		recording, err := files.OpenRecording(path)
		if err == nil {
			_, end = recording.Span()
			recording.Close()
		}
		return err
	})
	return end
}

// awaitWrite waits until a recording reaches up to now, and gives that moment as --at takes it.
func awaitWrite(t *testing.T, path string) string {
	t.Helper()
	now := time.Now()
	lab.Eventually(t, func() error {
		if endOf(t, path).Before(now) {
			return errors.New("the recording has stopped")
		}
		return nil
	})
	return now.Format(time.RFC3339Nano)
}

// inShell has a shell prepare the process that whynode then runs in.
func inShell(t *testing.T, first string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "sh", append([]string{"-c", first + `; exec "$0" "$@"`, binary}, lab.Patiently(args)...)...)
	command.Env = whynode(t).Env
	return command
}

func TestARecordingOutlastsALogoutAnOutageAKillAndAFullDisk(t *testing.T) {
	t.Parallel()
	l, path := lab.Start(t), filepath.Join(t.TempDir(), "night.whynode")
	proxy := l.StartProxy()
	var checks atomic.Int32
	proxy.Intercept(func(r *http.Request) int {
		if r.URL.Path == "/version" {
			checks.Add(1)
		}
		return 0
	})
	l.Kubectl(lab.Node("n1", "", "")+lab.Pod("p", "containers: [{name: main, image: app, args: [hunter2], env: [{name: A, value: hunter2}]}]"), "create", "-f", "-")
	expect := func(code int, says string, args ...string) {
		t.Helper()
		command := whynode(t, args...)
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != code || !strings.Contains(string(output), says) || strings.Contains(string(output), "hunter2") {
			t.Errorf("%q ends with %s, want %d and %q:\n%s", args, command.ProcessState, code, says, output)
		}
	}
	recorder := inShell(t, "trap '' HUP", "record", path, "--kubeconfig", proxy.Kubeconfig("", "token: any")) // As nohup does.
	log := open(t, recorder).sees("ctrl-c stops")
	small := filepath.Join(t.TempDir(), "small.whynode")
	cramped := open(t, inShell(t, "ulimit -f 20", "record", small, "--kubeconfig", l.Kubeconfig(lab.Operator)))
	lab.Must(t, recorder.Process.Signal(syscall.SIGHUP))
	before, checksBefore := awaitWrite(t, path), checks.Load()
	expect(2, "add --force", "record", path, "--kubeconfig", l.Kubeconfig(lab.Operator))

	// A gap begins at the last check of the connection that has passed. One has, once the next is made.
	log.waitUntil("two checks of the connection", func() bool { return checks.Load() >= checksBefore+2 })
	var during string
	proxy.Hang(func() {
		log.sees("has a gap from")
		l.Kubectl("", "cordon", "n1")
		during = awaitWrite(t, path)
	})
	log.sees("The gap ends")
	// A kill loses what came after the last write. Each try begins just after a write, and so times the whole pause until the next.
	awaitWrite(t, path)
	lab.Eventually(t, func() error {
		began := time.Now()
		awaitWrite(t, path)
		if pause := time.Since(began); pause > 5*time.Second {
			return fmt.Errorf("a kill would lose the last %s", pause)
		}
		return nil
	})
	written := endOf(t, path)
	lab.Must(t, recorder.Process.Kill())
	log.ends()
	if end := endOf(t, path); end.Before(written) {
		t.Errorf("the recording reached up to %s, and after the kill only up to %s", written, end)
	}
	expect(0, "fits 1 of 1 node", "explain", "p", "--from", path, "--at", before)
	expect(2, "has a gap then", "explain", "p", "--from", path, "--at", during)
	expect(1, "cordoned", "explain", "p", "--from", path)
	open(t, whynode(t, "--from", path, "--at", during)).sees("✗ gap since", "░").press("(").sees("fits 1 of 1 node").press(")").sees("cordoned").press("q").exits(0)

	cramped.sees("The recording has stopped, and opens up to then").exits(2)
	expect(0, `"name":"p"`, "snapshot", "-", "--from", small, "--at", "+0s")
	for _, request := range l.Requests() {
		if !slices.Contains([]string{"get", "list", "watch"}, request.Verb) {
			t.Errorf("whynode wrote: %+v", request)
		}
	}
}

func TestTheExplorerRecordsWhatItShows(t *testing.T) {
	t.Parallel()
	l, path := lab.Start(t), filepath.Join(t.TempDir(), "deploy.whynode")
	l.Kubectl(lab.Node("n1", "", "")+lab.Pod("p", ""), "create", "-f", "-")
	screen := open(t, whynode(t, "p", "--record", path, "--kubeconfig", l.Kubeconfig(lab.Operator))).sees("● live", "● recording", "fits 1 of 1 node")
	awaitWrite(t, path)
	l.Kubectl("", "taint", "node", "n1", "k:NoSchedule")
	screen.sees("fits 0 of 1 node").press("(").sees("as it was", "fits 1 of 1 node").press(")").sees("● live", "fits 0 of 1 node").press("q").exits(0)
	info, err := os.Stat(path)
	lab.Must(t, err)
	if mode := fmt.Sprint(info.Mode()); mode != "-rw-------" {
		t.Errorf("the mode is %s", mode)
	}
	open(t, whynode(t, "p", "--from", path, "--at", "+0s")).sees("as it was", "fits 1 of 1 node").press("p").sees("fits 0 of 1 node").press("q").exits(0)
}
