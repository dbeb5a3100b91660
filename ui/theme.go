package ui

import (
	"charm.land/lipgloss/v2"

	"github.com/whynode-tui/whynode/ui/text"
)

// theme gives each tone its look. Plain text keeps the terminal's own colours.
type theme map[text.Tone]lipgloss.Style

func newTheme(dark bool) theme {
	choose := lipgloss.LightDark(dark)
	ink := func(onLight, onDark string) lipgloss.Style {
		return lipgloss.NewStyle().Foreground(choose(lipgloss.Color(onLight), lipgloss.Color(onDark)))
	}
	accent := ink("#0b5cd5", "#6cb6ff")
	return theme{
		text.Muted:  ink("#626262", "#9e9e9e"),
		text.Faint:  ink("#a8a8a8", "#626262"),
		text.Strong: lipgloss.NewStyle().Bold(true),
		text.Accent: accent,
		text.Good:   ink("#14782f", "#5fd07a"),
		text.Warn:   ink("#935f00", "#e8b94a"),
		text.Bad:    ink("#c4222e", "#ff7b72"),
		// Reverse video survives NO_COLOR.
		text.Cursor: accent.Reverse(true),
		text.Banner: ink("#8250df", "#d2a8ff").Reverse(true).Bold(true),
		text.Brand:  accent.Reverse(true).Bold(true),
	}
}

func (t theme) paint(line text.Line) string {
	return line.Render(func(tone text.Tone, content string) string {
		if tone == text.Plain {
			return content
		}
		return t[tone].Render(content)
	})
}
