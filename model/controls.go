package model

import (
	"fmt"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// IsControl reports whether a terminal acts on a character, as on an escape, a line break or a change of direction.
func IsControl(r rune) bool { return !unicode.IsGraphic(r) }

// EscapeControls escapes the controls that JSON allows but a terminal would act on. The values stay the same.
func EscapeControls(encoded []byte) []byte {
	escaped := make([]byte, 0, len(encoded))
	for _, r := range string(encoded) {
		if r == '\n' || !IsControl(r) {
			escaped = utf8.AppendRune(escaped, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}
