package model

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model/prose"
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
		return host + copyNumber(name)
	}
	return name
}

// copyEnding lists the usual top-level domains of nodes, since a private one can end in a number too, as dc-1 does.
var copyEnding = regexp.MustCompile(`\.(?:internal|local|com|net|org|io)((?:-\d+)+)$`)

// copyNumber is the -1 of ip-1.ec2.internal-1, which is what a simulation calls its copy of ip-1.ec2.internal. It is empty for any other name.
func copyNumber(name string) string {
	ending := path.Ext(name)
	if !strings.Contains(ending, "-") { // This spares most names the pattern.
		return ""
	}
	if match := copyEnding.FindStringSubmatch(ending); match != nil {
		return match[1]
	}
	return ""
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

// IsShortFor reports whether a node's name can appear on the screen as short: without its domain, or with … (~ in ASCII) for parts of it.
func IsShortFor(short, name string) bool {
	host, _, _ := strings.Cut(name, ".")
	host += copyNumber(name)
	if !strings.ContainsAny(short, "…~") {
		return short == host
	}
	pattern := strings.NewReplacer("…", "*", "~", "*").Replace(short)
	matchesHost, _ := path.Match(pattern, host) // A pattern that is not valid matches nothing.
	matchesName, _ := path.Match(pattern, name)
	return matchesHost || matchesName
}

// FullNodeName finds the one of some names that a short name stands for. If none does, it returns what was typed.
func FullNodeName(typed string, names []string) (string, error) {
	meant := Filter(names, func(name string) bool { return IsShortFor(typed, name) })
	switch {
	case meant == nil || slices.Contains(names, typed):
		return typed, nil
	case len(meant) > 1:
		return "", fmt.Errorf("%q can mean the nodes %s. Give the whole name", typed, prose.List(meant, 3))
	default:
		return meant[0], nil
	}
}

// ShortName is a node's name as sentences have it. Any other name stays as it is.
func (c *Cluster) ShortName(name string) string {
	if c.Node(name) == nil {
		return name
	}
	return c.Names.Host(name)
}

// NodeCalled finds a node by its name, or by a short name from the screen.
func (c *Cluster) NodeCalled(typed string) (*Node, error) {
	name, err := FullNodeName(typed, Map(c.Nodes, (*Node).GetName))
	if err == nil && c.Node(name) == nil {
		err = fmt.Errorf("there is no node %q. List them with: kubectl get nodes", typed)
		if nearest := prose.Nearest(typed, Map(c.Nodes, (*Node).GetName)); nearest != "" {
			err = fmt.Errorf("there is no node %q. Did you mean %s?", typed, nearest)
		}
	}
	return c.Node(name), err
}

// ShortPodName leaves the hash of its template out of a pod's name: web-7m652.
func ShortPodName(pod *v1.Pod) string {
	if hash := pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]; hash != "" {
		return strings.Replace(pod.Name, "-"+hash+"-", "-", 1)
	}
	return pod.Name
}
