package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

// With its default options, tmux ignores a program's own OSC 52.
func TestCopyingInsideTmuxReachesTheOuterTerminal(t *testing.T) {
	t.Parallel()
	tmux, err := exec.LookPath("tmux")
	if err != nil {
		t.Skip("tmux is not installed")
	}
	dir := t.TempDir()
	cluster, socket := filepath.Join(dir, "cluster.yaml"), filepath.Join(dir, "s")
	lab.Must(t, os.WriteFile(cluster, []byte(lab.Node("n1", "", "unschedulable: true")+lab.Pod("p", "")), 0o600))
	command := exec.CommandContext(t.Context(), tmux, "-u", "-S", socket, "-f", os.DevNull, "new-session", binary, "--from", cluster)
	command.Env = whynode(t).Env
	command.Env = append(command.Env, "PATH="+filepath.Dir(tmux))
	t.Cleanup(func() { _ = exec.CommandContext(context.Background(), tmux, "-S", socket, "kill-server").Run() })
	screen := open(t, command).sees("Fix 1").press("y").sees("to tmux's buffer")
	if copied := screen.clipboard(); copied != "kubectl uncordon n1" {
		t.Errorf("copied %q", copied)
	}
}

// GNU screen drops OSC 52, and has a small buffer for what it passes on.
func TestCopyingInsideGNUScreenReachesTheOuterTerminal(t *testing.T) {
	t.Parallel()
	gnuScreen, err := exec.LookPath("screen")
	if err != nil {
		t.Skip("GNU screen is not installed")
	}
	dir := t.TempDir()
	cluster := filepath.Join(dir, "cluster.yaml")
	lab.Must(t, os.WriteFile(cluster, []byte(lab.Node("n1", "", "unschedulable: true")+lab.Pod("p", "")), 0o600))
	command := exec.CommandContext(t.Context(), gnuScreen, "-U", "-c", os.DevNull, binary, "--from", cluster)
	command.Env = whynode(t).Env
	command.Env = append(command.Env, "SCREENDIR="+filepath.Join(dir, "sockets"))
	screen := open(t, command).sees("Fix 1").press("Y").sees("Sent the answer")
	if copied := screen.clipboard(); !strings.Contains(copied, "kubectl uncordon n1") || len(copied) < 600 {
		t.Errorf("copied %q", copied)
	}
	screen.press("q").exits(0)
}
