// Package widget is the parts that screens are built of: the theme, boxes, lists and the keys that move a cursor. It knows nothing of Kubernetes.
package widget

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

// Binding makes a key with its line of help.
func Binding(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// As gives a key another description, for a footer.
func As(binding key.Binding, action string) key.Binding {
	binding.SetHelp(binding.Help().Key, action)
	return binding
}

// Hint shows a key and what it does, for the border of a box.
func Hint(binding key.Binding, action string) text.Line {
	return text.Join(text.Accent.Of(binding.Help().Key), text.Muted.F(" %s", action))
}

// Motion is a move of a cursor. A page is as many rows as the pane shows.
type Motion struct{ Columns, Rows, Pages int }

// FarPages reaches the end of anything.
const FarPages = 1 << 20

// From is the row that the motion leads to among count rows.
func (m Motion) From(row, count, page int) int {
	return Clamp(row+m.Rows+m.Pages*max(1, page), 0, count-1)
}

// MotionKeys are the keys that move any cursor.
var MotionKeys = []struct {
	key.Binding
	Motion
}{
	{Binding("↑ k", "up", "up", "k"), Motion{Rows: -1}},
	{Binding("↓ j", "down", "down", "j"), Motion{Rows: 1}},
	{Binding("← h", "left", "left", "h"), Motion{Columns: -1}},
	{Binding("→ l", "right", "right", "l"), Motion{Columns: 1}},
	{Binding("pgup ctrl+b", "up a page", "pgup", "ctrl+b"), Motion{Pages: -1}},
	{Binding("pgdn ctrl+f", "down a page", "pgdown", "ctrl+f"), Motion{Pages: 1}},
	{Binding("home", "to the first", "home"), Motion{Pages: -FarPages}},
	{Binding("end G", "to the last", "end", "G"), Motion{Pages: FarPages}},
}

// MotionOf is the zero Motion for any other key.
func MotionOf(press tea.KeyPressMsg) Motion {
	for _, candidate := range MotionKeys {
		if key.Matches(press, candidate.Binding) {
			return candidate.Motion
		}
	}
	return Motion{}
}
