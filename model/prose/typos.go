package prose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// IsTypo reports whether a label's or a taint's key or value is a slip of the hand for another. Most names that
// are nearly alike differ on purpose: tenants, environments, zones, machine families and GPU models.
func IsTypo(written, meant string) bool {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	own, other := strings.FieldsFunc(strings.ToLower(written), isSeparator), strings.FieldsFunc(strings.ToLower(meant), isSeparator)
	if !strings.ContainsFunc(written, unicode.IsDigit) && strings.Join(own, "") == strings.Join(other, "") || slices.Equal(own, other) {
		return written != meant
	}
	if len(own) != len(other) {
		return false
	}
	slips := 0
	for i := range own {
		if own[i] != other[i] && !isMisspelt(own[i], other[i]) {
			return false
		} else if own[i] != other[i] {
			slips++
		}
	}
	return slips == 1
}

// isMisspelt compares two words. One with a digit, or with another first letter, is another name.
func isMisspelt(written, meant string) bool {
	if strings.ContainsFunc(written+meant, unicode.IsDigit) || written[0] != meant[0] || max(len(written), len(meant)) < 3 {
		return false
	}
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	switch distance := levenshtein.ComputeDistance(written, meant); {
	case distance == 2: // Two letters have changed places, or one word is the plural.
		return slices.Equal(letters(written), letters(meant)) || written == meant+"es" || meant == written+"es"
	case distance != 1:
		return false
	case slices.Equal(slices.Compact(letters(written)), slices.Compact(letters(meant))): // The wrong letter is doubled.
		return true
	case len(written) != len(meant):
		return max(len(written), len(meant)) >= 4
	default: // A last letter tells the members of a series apart.
		return len(meant) >= 4 && written[len(written)-1] == meant[len(meant)-1]
	}
}

// Intended finds the one of some names that another is a typo of. It is empty if there is none.
func Intended(written string, names []string) string {
	if i := slices.IndexFunc(names, func(name string) bool { return IsTypo(written, name) }); i >= 0 {
		return names[i]
	}
	return ""
}
