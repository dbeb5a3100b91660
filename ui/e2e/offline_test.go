package e2e

import (
	"errors"
	"image/color"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheDemoNeedsNothingAndAnyExitRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		screen := open(t, whynode(t, "demo")).sees("shop/web ×3", "fits 0 of 12 nodes")
		lab.Must(t, screen.command.Process.Signal(signal))
		screen.exits(0)
	}
}

func TestKeysAndMouseWorkWithTheClusterOnStdin(t *testing.T) {
	t.Parallel()
	command := whynode(t, "--from", "-")
	command.Stdin = strings.NewReader(lab.Node("worker-1", "", "") + lab.Pod("first", "") + lab.Pod("second", ""))
	const clickOnSecondRow = "\x1b[<0;5;5M\x1b[<0;5;5m"
	open(t, command).sees("◆ saved", "default/first fits").press(clickOnSecondRow).sees("default/second fits").press("\t\r").sees("Scores", "Filters").press("q").exits(0)
}

func TestNoKubeconfig(t *testing.T) {
	t.Parallel()
	open(t, whynode(t)).exits(2).sees("whynode: no kubeconfig names a cluster")
}

func TestColours(t *testing.T) {
	t.Parallel()
	const darkAccent, lightAccent = "108;182;255", "11;92;213"
	onLight := open(t, whynode(t, "demo"), func(e *vt.Emulator) { e.SetDefaultBackgroundColor(color.White) })
	onLight.waitUntil("dark ink", func() bool { return strings.Contains(onLight.emulator.Render(), lightAccent) }).press("q").exits(0)

	onDark := open(t, whynode(t, "demo")).sees("fits 0 of 12 nodes")
	onDark.waitUntil("light ink", func() bool { return strings.Contains(onDark.emulator.Render(), darkAccent) }).press("q").exits(0)

	command := whynode(t, "demo")
	command.Env = append(command.Env, "NO_COLOR=1")
	plain := open(t, command).sees("fits 0 of 12 nodes").press("q").exits(0)
	colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|4[0-8]|9[0-7])(;\d+)*m`)
	plain.waitUntil("no colour", func() bool { return !colour.Match(plain.raw.Bytes()) })
}

func TestAFixReachesTheTerminalsClipboard(t *testing.T) {
	t.Parallel()
	screen := open(t, whynode(t, "demo")).sees("Fix 1", "next fix").press("y").sees("cannot tell whether the terminal took it")
	if copied := screen.clipboard(); !strings.HasPrefix(copied, "kubectl --context=whynode-demo patch ") {
		t.Errorf("the clipboard has %q", copied)
	}
	screen.press("q").exits(0)
}

func TestACopiedCommandStaysOneCommand(t *testing.T) {
	t.Parallel()
	const hostile = `"x'; echo injected; '$(echo injected)\necho injected\r\e[201~\u202e世界"`
	command := whynode(t, "--from", "-")
	command.Stdin = strings.NewReader(lab.Node(hostile, "", "unschedulable: true") + lab.Pod("p", ""))
	screen := open(t, command).sees("Fix 1").press("y")
	copied := screen.clipboard()
	screen.press("q").exits(0)
	shell := exec.CommandContext(t.Context(), "/bin/sh", "-c", `kubectl() { echo "$1 $#"; }; `+copied)
	shell.Env = []string{"PATH=" + t.TempDir()}
	if ran, err := shell.CombinedOutput(); err != nil || string(ran) != "uncordon 2\n" || strings.ContainsAny(copied, "\n\r\x1b\u202e") {
		t.Errorf("%q prints %q (%v)", copied, ran, err)
	}
}

func TestItEndsWithItsTerminal(t *testing.T) {
	t.Parallel()
	screen := open(t, whynode(t, "demo")).sees("fits 0 of 12 nodes")
	lab.Must(t, screen.master.Close())
	screen.ends()
}

func TestAStormOfResizesAndATinyTerminal(t *testing.T) {
	t.Parallel()
	screen, random := open(t, whynode(t, "demo")).sees("fits 0 of 12 nodes"), rand.New(rand.NewPCG(1, 2))
	for range 300 {
		lab.Must(t, pty.Setsize(screen.master, &pty.Winsize{Cols: uint16(1 + random.IntN(120)), Rows: uint16(1 + random.IntN(36))}))
		time.Sleep(time.Millisecond)
	}
	lab.Must(t, pty.Setsize(screen.master, &pty.Winsize{Cols: 1, Rows: 1}))
	screen.press("jm\t").resize(30, 8).sees("whynode needs 40x12").resize(100, 30).sees("Matrix", "q quit").press("q").exits(0)
}

func TestCtrlZGivesTheTerminalBack(t *testing.T) {
	t.Parallel()
	shell := exec.CommandContext(t.Context(), "/bin/sh", "-i")
	shell.Env = slices.Concat(whynode(t).Env, []string{"PS1=prompt> "})
	screen := open(t, shell).sees("prompt>").press(binary + " demo\r").sees("fits 0 of 12 nodes").press("\x1a").sees("Stopped")
	screen.press("echo $((6*7))\r").sees("42").press("fg\r").sees("fits 0 of 12 nodes").press("q")
	// Until the fourth prompt, the program may still take what is typed.
	screen.waitUntil("the shell", func() bool { return strings.Count(screen.emulator.String(), "prompt>") == 4 }).press("exit\r").exits(0)
}

func TestAClosedPipeEndsAReportQuietly(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	lab.Must(t, errors.Join(err, reader.Close()))
	command, complaints := whynode(t, "explain", "--from", "-"), &strings.Builder{}
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(lab.Node("n1", "", "")+lab.Pod("p", "")), writer, complaints
	if err := command.Run(); err == nil || complaints.Len() > 0 {
		t.Errorf("%v: %s", err, complaints)
	}
}
