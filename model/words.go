package model

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Count writes "1 node" or "5,000 nodes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes a count with thousands separators.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// List writes "a, b and c", or "a, b and 5 more" if there are more than limit.
func List(items []string, limit int) string {
	if len(items) > limit {
		return strings.Join(items[:limit], ", ") + " and " + Number(len(items)-limit) + " more"
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Either writes "a, b or c".
func Either(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " or " + items[last]
	}
	return strings.Join(items, "")
}

// Join is strings.Join for values that print themselves.
func Join[T fmt.Stringer](items []T, separator string) string {
	return strings.Join(Map(items, T.String), separator)
}

// Capitalize gives a clause its capital.
func Capitalize(clause string) string {
	if clause != "" && 'a' <= clause[0] && clause[0] <= 'z' {
		return strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause
}

// Sentence gives a clause its capital and its full stop. A clause that ends in
// a command gets no stop, so that the command can be copied.
func Sentence(clause string) string {
	if clause == "" || strings.Contains(clause, ": kubectl ") {
		return Capitalize(clause)
	}
	return strings.TrimSuffix(Capitalize(clause), ".") + "."
}

// Quote makes a string one word for a POSIX shell, and for fish, which takes a backslash as an escape even within quotes.
func Quote(word string) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:=,@%+"
	if word != "" && strings.Trim(word, harmless) == "" && word[0] != '=' && word[0] != '%' {
		return word
	}
	return "'" + strings.NewReplacer("'", `'\''`, `\`, `'\\'`).Replace(word) + "'"
}

// Nearest finds what a misspelt word was meant to be. It is empty if no candidate is close.
func Nearest(word string, candidates []string) (nearest string) {
	least := 3
	for _, candidate := range candidates {
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if candidate != word && distance < least && 2*distance < len(word) {
			nearest, least = candidate, distance
		}
	}
	return nearest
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
