// Package widget is the parts that screens are built of: the theme, boxes, lists and the keys that move a cursor. It knows nothing of Kubernetes.
package widget

import (
	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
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

// NewInput makes a text input that is not focused.
func NewInput(prompt, placeholder string) textinput.Model {
	input := textinput.New()
	input.Prompt = prompt
	input.Placeholder = placeholder
	input.CharLimit = 4000
	input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program; the terminal's own paste works.
	input.SetVirtualCursor(false)
	return input
}

// DrawInput draws an input as a Line, so that pasted text is made printable like any other.
func DrawInput(input *textinput.Model, width int) text.Line {
	prompt := text.Accent.F(" %s", input.Prompt)
	typed, at := []rune(input.Value()+" "), input.Position()
	before := text.Elide(string(typed[:at]), width-prompt.Width()-1)
	line := text.Join(prompt, text.Plain.Of(before), text.Cursor.Of(string(typed[at])), text.Plain.Of(string(typed[at+1:])))
	if input.Value() == "" {
		return text.Join(line, text.Muted.Of(input.Placeholder))
	}
	return line
}
