package e2e

import (
	"bytes"
	"context"
	"encoding/base64"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"

	"github.com/whynode-tui/whynode/kube/lab"
)

var binary string

func TestMain(m *testing.M) {
	if kubeconfig := os.Getenv(bareSync); kubeconfig != "" {
		syncBare(kubeconfig)
		return
	}
	flag.Parse()
	if testing.Short() {
		return
	}
	dir, err := os.MkdirTemp("", "whynode")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "whynode")
	// Without symbols, as it is released, it links sooner.
	if output, err := exec.CommandContext(context.Background(), "go", "build", "-ldflags", "-s -w", "-o", binary, "../..").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	m.Run()
}

// whynode prepares the binary so that it cannot find the machine's own kubeconfig.
func whynode(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	if _, isTest := t.(*testing.T); isTest {
		args = lab.Patiently(args)
	}
	command := exec.CommandContext(t.Context(), binary, args...)
	command.Env = []string{"HOME=" + t.TempDir(), "TERM=xterm-256color", "COLORTERM=truecolor"}
	return command
}

// terminal is an emulated screen with a program running on it.
type terminal struct {
	t            testing.TB
	command      *exec.Cmd
	master, tty  *os.File
	initialModes *term.State

	mutex    sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
}

func open(t testing.TB, command *exec.Cmd, prepare ...func(*vt.Emulator)) *terminal {
	t.Helper()
	const width, height = 120, 36
	s := &terminal{t: t, command: command, emulator: vt.NewEmulator(width, height)}
	for _, change := range prepare {
		change(s.emulator)
	}
	var err error
	s.master, s.tty, err = pty.Open()
	lab.Must(t, err)
	t.Cleanup(func() { _, _ = s.tty.Close(), s.master.Close() })
	lab.Must(t, pty.Setsize(s.master, &pty.Winsize{Cols: width, Rows: height}))
	s.initialModes, err = term.GetState(int(s.tty.Fd()))
	lab.Must(t, err)
	if command.Stdin == nil {
		command.Stdin = s.tty
	}
	command.Stdout, command.Stderr = s.tty, s.tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	lab.Must(t, command.Start())
	go func() { _, _ = io.Copy(s, s.master) }()
	go func() { _, _ = io.Copy(s.master, s.emulator) }() // Its replies to the program's queries.
	return s
}

func (s *terminal) Write(output []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.raw.Write(output)
	return s.emulator.Write(output)
}

func (s *terminal) press(keys string) *terminal {
	s.t.Helper()
	_, err := s.master.WriteString(keys)
	lab.Must(s.t, err)
	return s
}

func (s *terminal) waitUntil(what string, holds func() bool) *terminal {
	s.t.Helper()
	lab.Eventually(s.t, func() error {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if !holds() {
			return fmt.Errorf("expected %s:\n%s", what, s.emulator)
		}
		return nil
	})
	return s
}

// sees waits until the phrases are all on the screen at once.
func (s *terminal) sees(phrases ...string) *terminal {
	s.t.Helper()
	return s.waitUntil(fmt.Sprintf("%q", phrases), func() bool {
		screen := s.emulator.String()
		return !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(screen, phrase) })
	})
}

func (s *terminal) ends() {
	s.t.Helper()
	var ended atomic.Bool
	go func() {
		_ = s.command.Wait() // The caller looks at the exit code.
		ended.Store(true)
	}()
	s.waitUntil("the program to end", ended.Load)
}

// exits checks the exit code, and that the terminal is as the program found it.
func (s *terminal) exits(code int) *terminal {
	s.t.Helper()
	s.ends()
	if s.command.ProcessState.ExitCode() != code {
		s.t.Errorf("ended with %s, want exit code %d", s.command.ProcessState, code)
	}
	modes, err := term.GetState(int(s.tty.Fd()))
	if err != nil || *modes != *s.initialModes {
		s.t.Errorf("the terminal's modes were not restored (%v)", err)
	}
	return s.waitUntil("the main screen, a cursor and no mouse reports", func() bool {
		raw := s.raw.String()
		return !s.emulator.IsAltScreen() && !s.emulator.CursorHidden() && strings.LastIndex(raw, "\x1b[?1002h") <= strings.LastIndex(raw, "\x1b[?1002l")
	})
}

func (s *terminal) shows(phrase string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.Contains(s.emulator.String(), phrase)
}

func (s *terminal) resize(width, height int) *terminal {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.emulator.Resize(width, height)
	lab.Must(s.t, pty.Setsize(s.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	return s
}

// clipboard waits for something to be copied.
func (s *terminal) clipboard() string {
	s.t.Helper()
	var sent []string
	s.waitUntil("an OSC 52 sequence", func() bool {
		sent = regexp.MustCompile(`\x1b\]52;c?;([A-Za-z0-9+/=]+)[\a\x1b]`).FindStringSubmatch(s.raw.String())
		return sent != nil
	})
	copied, err := base64.StdEncoding.DecodeString(sent[1])
	lab.Must(s.t, err)
	return string(copied)
}
