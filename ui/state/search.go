package state

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lookup"
)

// maxFound bounds the pods that a search lists.
const maxFound = 500

// Search is the one search, for nodes and for pods.
type Search struct {
	// Text is what is looked for. Found may still be about an earlier one.
	Text  string
	Found Matches
	busy  bool
}

// Matches is the nodes and pods that a text matched in one cluster.
type Matches struct {
	Text      string
	Cluster   *model.Cluster
	Pods      []*v1.Pod
	Total     int
	nodes     []*model.Node
	namespace string
}

// Find looks for another text. The empty one ends the search.
func (s *Session) Find(text string) {
	s.Search.Text = strings.TrimSpace(text)
	s.NeedsArrange = true
	if s.Search.Text == "" {
		s.Search.Found = Matches{}
	}
}

// MatchingNodes is nil unless a search matches some nodes. If it matches none, it is for a pod.
func (s *Session) MatchingNodes() (nodes []*model.Node) {
	if s.Search.Found.Cluster == s.Cluster {
		return slices.Clone(s.Search.Found.nodes)
	}
	for _, earlier := range s.Search.Found.nodes { // The search is being made again.
		if node := s.Cluster.Node(earlier.Name); node != nil {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// syncSearch looks through the nodes and pods on another goroutine, since there can be 150,000.
func (s *Session) syncSearch() {
	search := &s.Search
	cluster := s.Cluster
	namespace := s.Namespace
	if search.busy || search.Text == "" || search.Found.Text == search.Text && search.Found.Cluster == cluster && search.Found.namespace == namespace {
		return
	}
	search.busy = true
	found := Matches{Text: search.Text, Cluster: cluster, namespace: namespace}
	s.Async(func() func() {
		found.nodes = model.Filter(cluster.Nodes, lookup.ParseQuery(found.Text, cluster.Labels).MatchesNode)
		query, missesPods := lookup.ParseQuery(found.Text, nil), false
		for pod := range cluster.Pods() { // Those without a node come first, so they make the cut.
			switch {
			case namespace != "" && pod.Namespace != namespace:
			case query.MatchesPod(pod):
				found.Pods = append(found.Pods, pod)
			default:
				missesPods = true
			}
		}
		// An exclusion is about the pods or the nodes that it takes away, and leaves the others' pane alone.
		if missesNodes := len(found.nodes) < len(cluster.Nodes); query.Excludes && missesPods && !missesNodes {
			found.nodes = nil
		} else if query.Excludes && !missesPods {
			found.Pods = nil
		}
		found.Total = len(found.Pods)
		found.Pods = found.Pods[:min(len(found.Pods), maxFound)]
		slices.SortFunc(found.Pods, model.ByStageThenAge)
		return func() {
			search.busy = false
			if search.Text != "" {
				search.Found, s.NeedsArrange = found, true
			}
		}
	})
}
