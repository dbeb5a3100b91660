package model

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode"
)

// NameShortener shortens the names of a cluster's nodes without making two of them alike. Its zero value shortens by length alone.
type NameShortener struct {
	// Longest is the length of the longest Host.
	Longest int
	// dropsDomains is set if the names differ before their first dots.
	dropsDomains bool
	// hosts is sorted from the last letter back, so that those with one ending are together.
	hosts []string
}

// NewNameShortener looks at every name.
func NewNameShortener(nodes []*Node) NameShortener {
	a := NameShortener{dropsDomains: true}
	sortedHosts := func() []string {
		return slices.SortedFunc(slices.Values(Map(nodes, func(node *Node) string { return a.Host(node.Name) })), compareEndings)
	}
	a.hosts = slices.Compact(sortedHosts())
	if len(a.hosts) < len(nodes) {
		a.dropsDomains = false
		a.hosts = sortedHosts()
	}
	for _, host := range a.hosts {
		a.Longest = max(a.Longest, len(host))
	}
	return a
}

func compareEndings(a, b string) int {
	for i := 1; i <= min(len(a), len(b)); i++ {
		if order := cmp.Compare(a[len(a)-i], b[len(b)-i]); order != 0 {
			return order
		}
	}
	return len(a) - len(b)
}

// Host drops a domain, such as .eu-west-1.compute.internal, if no name needs it. An IP address stays whole.
func (a NameShortener) Host(name string) string {
	if host, _, _ := strings.Cut(name, "."); a.dropsDomains && strings.ContainsFunc(host, unicode.IsLetter) {
		return host
	}
	return name
}

// Fit leaves out parts of a name, so that what shows is true of no other node: …ol2…vmss000007.
// If it finds no such way within the width, it gives the Host.
func (a NameShortener) Fit(name string, width int) string {
	const ellipsis, narrowest = "…", 5
	if len(name) <= width {
		return name
	}
	name = a.Host(name)
	if len(name) <= width || width < narrowest || strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return name
	}
	usual := width * 3 / 5 // Generated names differ at the end.
	for _, kept := range []int{usual, usual / 2, 0} {
		ending, room := name[len(name)-kept:], width-kept-1
		rivals := a.endingIn(ending)
		isOwn := func(part string, has func(name, part string) bool) bool {
			return !slices.ContainsFunc(rivals, func(rival string) bool { return has(rival, part) && rival != name })
		}
		if isOwn(name[:room], strings.HasPrefix) {
			return name[:room] + ellipsis + ending
		}
		for end := room + 1; end < len(name)-kept; end++ {
			if middle := name[end-room+1 : end]; isOwn(middle, strings.Contains) {
				return ellipsis + middle + ellipsis + ending
			}
		}
	}
	return name
}

func (a NameShortener) endingIn(ending string) []string {
	first, _ := slices.BinarySearchFunc(a.hosts, ending, compareEndings)
	rest := a.hosts[first:]
	return rest[:sort.Search(len(rest), func(i int) bool { return !strings.HasSuffix(rest[i], ending) })]
}
