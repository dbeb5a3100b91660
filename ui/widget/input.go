package widget

import (
	"charm.land/bubbles/v2/textinput"

	"github.com/whynode-tui/whynode/ui/text"
)

// NewInput makes a text input that is not focused.
func NewInput(prompt, placeholder string) textinput.Model {
	input := textinput.New()
	input.Prompt, input.Placeholder, input.CharLimit = prompt, placeholder, 4000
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
