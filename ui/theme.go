package ui

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

// theme gives each tone its look. Plain text keeps the terminal's own colours.
type theme [text.Banner + 1]struct{ on, off string }

// palette is what is known of the terminal.
type palette struct {
	light bool
	// basic means only 16 colours. Rounding ours to those would give an unreadable blue, and one red for warnings and failures alike.
	basic bool
}

func newTheme(p palette) theme {
	choose := lipgloss.LightDark(!p.light)
	ink := func(onLight, onDark string, basicOnLight, basicOnDark color.Color) lipgloss.Style {
		if p.basic {
			return lipgloss.NewStyle().Foreground(choose(basicOnLight, basicOnDark))
		}
		return lipgloss.NewStyle().Foreground(choose(lipgloss.Color(onLight), lipgloss.Color(onDark)))
	}
	accent := ink("#0b5cd5", "#6cb6ff", lipgloss.Blue, lipgloss.BrightCyan)
	styles := map[text.Tone]lipgloss.Style{
		text.Muted:  ink("#626262", "#9e9e9e", lipgloss.BrightBlack, lipgloss.White),
		text.Faint:  ink("#a8a8a8", "#626262", lipgloss.White, lipgloss.BrightBlack),
		text.Strong: lipgloss.NewStyle().Bold(true),
		text.Accent: accent,
		text.Good:   ink("#14782f", "#5fd07a", lipgloss.Green, lipgloss.BrightGreen),
		text.Warn:   ink("#935f00", "#e8b94a", lipgloss.Yellow, lipgloss.BrightYellow),
		text.Bad:    ink("#c4222e", "#ff7b72", lipgloss.Red, lipgloss.BrightRed),
		// Reverse video survives NO_COLOR.
		text.Cursor: accent.Reverse(true),
		text.Banner: ink("#8250df", "#d2a8ff", lipgloss.Magenta, lipgloss.BrightMagenta).Reverse(true).Bold(true),
		text.Brand:  accent.Reverse(true).Bold(true),
	}
	// Rendering a style for each span would take most of a frame's time.
	var t theme
	for tone, style := range styles {
		t[tone].on, t[tone].off, _ = strings.Cut(style.Render("\uFFFC"), "\uFFFC")
	}
	return t
}

func (t *theme) paint(out *strings.Builder, line text.Line) {
	current := text.Plain
	for tone, content := range line.Spans() {
		if isBlank := tone == text.Plain && content == " " && current < text.Cursor; tone != current && !isBlank { // A blank looks the same in any ink.
			out.WriteString(t[current].off)
			out.WriteString(t[tone].on)
			current = tone
		}
		out.WriteString(content)
	}
	out.WriteString(t[current].off)
}
