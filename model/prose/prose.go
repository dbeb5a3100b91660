// Package prose writes the parts of English sentences: counts, lists, lengths of time and quotations.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/charmbracelet/x/ansi"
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
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = item.String()
	}
	return strings.Join(written, separator)
}

// Plural picks the words for a count.
func Plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}

// Capitalize gives a clause its capital.
func Capitalize(clause string) string {
	if clause != "" && 'a' <= clause[0] && clause[0] <= 'z' {
		return strings.ToUpper(clause[:1]) + clause[1:]
	}
	return clause
}

// CapitalizeUnlessName leaves a clause alone that begins with a name such as worker-3.
func CapitalizeUnlessName(clause string) string {
	if first, _, _ := strings.Cut(clause, " "); strings.ContainsAny(first, "-/0123456789") {
		return clause
	}
	return Capitalize(clause)
}

// Sentence gives a clause its capital and its full stop. A clause that ends in
// a command gets no stop, so that the command can be copied.
func Sentence(clause string) string {
	if clause == "" || strings.Contains(clause, ": kubectl ") {
		return Capitalize(clause)
	}
	return strings.TrimSuffix(Capitalize(clause), ".") + "."
}

// Quoted makes a message a part of one of our sentences.
func Quoted(message string) string { return strings.TrimRight(strings.TrimSpace(message), ".") }

// Excerpt keeps the start of a cloud's error, which can fill a screen.
func Excerpt(message string) string {
	const longest = 240
	return ansi.Truncate(Quoted(message), longest, "…")
}

// WithError ends a clause with what the cloud said, if anything.
func WithError(clause, message string) string {
	return strings.TrimSuffix(clause+" ("+Excerpt(message)+")", " ()")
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

// Uncapitalize makes a sentence a clause. It leaves a first word alone that may be a name.
func Uncapitalize(sentence string) string {
	first, _, _ := strings.Cut(sentence, " ")
	if !slices.Contains([]string{"A", "Each", "Every", "It", "Its", "No", "On", "That", "The", "There"}, first) {
		return sentence
	}
	return strings.ToLower(first) + sentence[len(first):]
}
