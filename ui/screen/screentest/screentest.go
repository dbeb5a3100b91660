// Package screentest runs screens on a real engine, without the explorer's root.
package screentest

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
)

// Harness is an Env whose commands are run to their end, so that there is never anything to wait for.
type Harness struct {
	*screen.Env
	t    *testing.T
	Size image.Point
}

// New has no screen open yet.
func New(t *testing.T, e *engine.Engine) *Harness {
	session := state.NewSession(t.Context(), e, state.Options{Clock: func() time.Time { return lab.Noon }})
	session.ReceiveCluster(lab.View(t, e))
	return &Harness{&screen.Env{Session: session}, t, image.Pt(100, 30)}
}

// Settle does what the root does after a message, until no question is left.
func (h *Harness) Settle() {
	h.Sync()
	for _, open := range h.Screens() {
		open.Sync()
		open.Arrange(h.Size)
	}
	if command := h.TakeCommands(); command != nil {
		h.deliver(command())
		h.Settle()
	}
}

func (h *Harness) deliver(msg tea.Msg) {
	batch, _ := msg.(tea.BatchMsg)
	for _, command := range batch {
		h.deliver(command())
	}
	if result, is := msg.(state.Result); is && result.Context.Err() == nil {
		result.Receive()
	}
}

// Press runs the command that has a key.
func (h *Harness) Press(commands []screen.Command, key string) {
	commands[slices.IndexFunc(commands, func(c screen.Command) bool { return slices.Contains(c.Key.Keys(), key) })].Run()
	h.Settle()
}

// Sees fails the test unless the lines hold each phrase.
func (h *Harness) Sees(lines []text.Line, phrases ...string) {
	h.t.Helper()
	for _, phrase := range phrases {
		if drawn := prose.Join(lines, "\n"); !strings.Contains(drawn, phrase) {
			h.t.Errorf("%q is missing from:\n%s", phrase, drawn)
		}
	}
}
