package ui

import (
	"errors"
	"io"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// ContextSwitcher reaches the contexts of a kubeconfig. Its methods that take a terminal's input and output may have a credential plugin use them.
type ContextSwitcher interface {
	Contexts() []string
	LogIn(in io.Reader, out io.Writer) error
	// Switch ends the current Backend if it succeeds. Without a terminal it may fail with ErrNeedsTerminal.
	Switch(context string, in io.Reader, out io.Writer) (Backend, model.Scope, error)
}

// ErrNeedsTerminal means that a login has failed with nobody to answer it.
var ErrNeedsTerminal = errors.New("logging in needs the terminal")

// offScreen is work that has the terminal to itself. It implements tea.ExecCommand.
type offScreen struct {
	work func(in io.Reader, out io.Writer) error
	in   io.Reader
	out  io.Writer
}

func (o *offScreen) Run() error              { return o.work(o.in, o.out) }
func (o *offScreen) SetStdin(in io.Reader)   { o.in = in }
func (o *offScreen) SetStdout(out io.Writer) { o.out = out }
func (o *offScreen) SetStderr(io.Writer)     {}

func (e *explorer) leaveScreen(work func(io.Reader, io.Writer) error, then func(error)) {
	lifetime := e.lifetime
	e.run(tea.Exec(&offScreen{work: work}, func(err error) tea.Msg { return resultMsg{lifetime, func() { then(err) }} }))
}

// switchboard is nil, and the user has been told why, if it cannot be used.
func (e *explorer) switchboard() ContextSwitcher {
	switch {
	case e.options.Contexts == nil:
		e.tell(text.Warn, "That key works on a live cluster.")
	case e.switching != "":
		e.tell(text.Warn, "Still connecting to "+e.switching+"…")
	default:
		return e.options.Contexts
	}
	return nil
}

func (e *explorer) logIn() {
	if board := e.switchboard(); board != nil {
		e.leaveScreen(board.LogIn, func(err error) {
			if e.tell(text.Good, "✓ The credentials have been read again."); err != nil {
				e.complain(err)
			}
		})
	}
}

func (e *explorer) pickContext() {
	board := e.switchboard()
	if board == nil {
		return
	}
	current := e.latest.Origin.Name
	e.pickLater("Switch to the context", "The kubeconfig has no such context.", func() (choices []choice, cursor int) {
		for i, name := range board.Contexts() {
			choices = append(choices, choice{label: name, choose: func() { e.switchTo(name) }})
			if name == current {
				choices[i].detail, cursor = "current", i
			}
		}
		return choices, cursor
	})
}

// switchTo keeps the cluster that is on the screen until the next has answered.
func (e *explorer) switchTo(name string) {
	var backend Backend
	var scope model.Scope
	board, lifetime := e.options.Contexts, e.lifetime
	connect := func(in io.Reader, out io.Writer) (err error) {
		backend, scope, err = board.Switch(name, in, out)
		return err
	}
	conclude := func(err error) {
		if e.switching = ""; err != nil {
			e.complain(err)
			return
		}
		e.end()
		e.session, e.options.Scope, e.options.Namespace, e.options.Target = newSession(lifetime, backend), scope, "", ""
		e.listen()
		e.run(e.spinner.Tick)
	}
	e.switching, e.prompt.notice = name, notice{words: text.Accent.F("Connecting to %s…", name)}
	e.run(func() tea.Msg {
		err := connect(nil, nil)
		return resultMsg{lifetime, func() {
			if errors.Is(err, ErrNeedsTerminal) {
				e.leaveScreen(connect, conclude)
			} else {
				conclude(err)
			}
		}}
	})
}

func (e *explorer) pickNamespace() {
	cluster, current := e.cluster, e.options.Namespace
	list := func(namespace string) func() {
		return func() {
			e.selectPod(nil)
			e.follow(model.Workload{})
			e.options.Namespace, e.options.Target, e.selection.automatic = namespace, "", !e.imagining()
			e.focus = sidebarPane
			e.selectAutomatically()
		}
	}
	e.pickLater("List the pods of", "No such namespace has pods.", func() (choices []choice, cursor int) {
		pods, pending := map[string]int{}, map[string]int{}
		for pod := range cluster.Pods() {
			if pods[pod.Namespace]++; pod.Spec.NodeName == "" {
				pending[pod.Namespace]++
			}
		}
		choices = []choice{{label: "all namespaces", choose: list("")}}
		for _, name := range slices.Sorted(maps.Keys(pods)) {
			detail := model.Count(pods[name], "pod")
			if pending[name] > 0 {
				detail += ", " + model.Number(pending[name]) + " Pending"
			}
			if choices = append(choices, choice{name, detail, list(name)}); name == current {
				cursor = len(choices) - 1
			}
		}
		return choices, cursor
	})
}
