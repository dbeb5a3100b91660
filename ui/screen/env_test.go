package screen

import (
	"image"
	"testing"

	"github.com/whynode-tui/whynode/ui/state"
)

type blank struct{ Page }

func (*blank) Arrange(image.Point) {}

func TestClosingAScreenGivesTheFocusBack(t *testing.T) {
	env := &Env{Session: &state.Session{}}
	home := &picker{}
	env.Open(home)
	env.OnPods = true
	env.Toggle(&blank{})
	if env.OnPods || env.Current() == home {
		t.Error("an opened screen should be on top, with the focus")
	}
	env.Toggle(&blank{})
	if !env.OnPods || env.Current() != home || env.Close() {
		t.Error("a second toggle should go back to the first screen, which stays")
	}
}
