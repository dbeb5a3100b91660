package e2e

import (
	"bytes"
	"encoding/base64"
	"image/color"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheDemoNeedsNothingAndAnyExitRestoresTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		screen := open(t, whynode(t, "demo")).sees("shop/web ×3", "fits 0 of 12 nodes")
		lab.Must(t, screen.command.Process.Signal(signal))
		screen.exits(0)
	}
}

func TestKeysAndMouseWorkWithTheClusterOnStdin(t *testing.T) {
	command := whynode(t, "--from", "-")
	command.Stdin = strings.NewReader(lab.Node("worker-1", "", "") + lab.Pod("first", "") + lab.Pod("second", ""))
	const clickOnSecondRow = "\x1b[<0;5;5M\x1b[<0;5;5m"
	open(t, command).sees("◆ saved", "default/first fits").press(clickOnSecondRow).sees("default/second fits").press("\t\r").sees("Scores", "Filters").press("q").exits(0)
}

func TestNoKubeconfig(t *testing.T) {
	open(t, whynode(t)).exits(2).sees("whynode: no kubeconfig names a cluster")
}

func TestColours(t *testing.T) {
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
	screen := open(t, whynode(t, "demo")).sees("Fix 1", "Fix 2").press("y").sees("whynode has not run it")
	screen.waitUntil("the command in an OSC 52 sequence", func() bool {
		sent := regexp.MustCompile(`\x1b\]52;c;([A-Za-z0-9+/=]+)`).FindSubmatch(screen.raw.Bytes())
		if sent == nil {
			return false
		}
		command, err := base64.StdEncoding.DecodeString(string(sent[1]))
		return err == nil && bytes.HasPrefix(command, []byte("kubectl patch "))
	}).press("q").exits(0)
}
