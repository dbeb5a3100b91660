// Package safe keeps text from a cluster or a file from acting on a shell or a terminal, and passwords out of it.
package safe

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Quote makes a string one word for a POSIX shell, and for fish, which takes a backslash as an escape even within quotes.
func Quote(word string) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:=,@%+"
	if word != "" && strings.Trim(word, harmless) == "" && word[0] != '=' && word[0] != '%' {
		return word
	}
	return "'" + strings.NewReplacer("'", `'\''`, `\`, `'\\'`).Replace(word) + "'"
}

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

// userInfo matches the user and the password in an address, even a password with an @ or a / in it.
var userInfo = regexp.MustCompile(`(://)[^\s/:@]*(:[^\s]*)?@`)

// WithoutPasswords takes the user and the password out of each address in a text.
func WithoutPasswords(text string) string { return userInfo.ReplaceAllString(text, "$1") }

// BareAddress is a server's address without a user or a password. Like kubectl's --server, it may lack its scheme.
func BareAddress(address string) string {
	if strings.Contains(address, "://") {
		return WithoutPasswords(address)
	}
	return address[strings.LastIndexByte(address, '@')+1:]
}
