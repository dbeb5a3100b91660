package ui

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// maxFound bounds the pods that a search lists.
const maxFound = 500

// finder is the one search, for nodes and for pods.
type finder struct {
	input textinput.Model
	found matches
	busy  bool
	// accepted means that enter was pressed before the pods were found.
	accepted bool
}

// matches is the nodes and pods that a text matched in one cluster.
type matches struct {
	text    string
	cluster *model.Cluster
	nodes   []*model.Node
	pods    []*v1.Pod
	total   int
}

func (f *finder) text() string { return strings.TrimSpace(f.input.Value()) }

func (f *finder) active() bool { return f.text() != "" }

func (f *finder) clear() {
	f.input.Reset()
	f.input.Blur()
	f.found, f.accepted = matches{}, false
}

// matchingNodes is nil unless a search matches some nodes. If it matches none, it is for a pod.
func (e *explorer) matchingNodes() (nodes []*model.Node) {
	switch found := &e.finder.found; {
	case !e.finder.active():
	case found.cluster == e.cluster:
		return slices.Clone(found.nodes)
	default: // The search is being made again.
		for _, earlier := range found.nodes {
			if node := e.cluster.Node(earlier.Name); node != nil {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

// continueSearch looks through the nodes and pods in a command, since there can be 150,000.
func (e *explorer) continueSearch() {
	f, cluster, namespace := &e.finder, e.cluster, e.options.Namespace
	if f.busy || !f.active() || f.found.text == f.text() && f.found.cluster == cluster {
		return
	}
	f.busy = true
	found := matches{text: f.text(), cluster: cluster}
	e.async(func(context.Context, Backend) func() {
		query := model.ParseQuery(found.text, cluster.Labels)
		found.nodes = slices.DeleteFunc(slices.Clone(cluster.Nodes), func(node *model.Node) bool { return !query.MatchesNode(node) })
		if query = model.ParseQuery(found.text, nil); len(found.nodes) == 0 {
			found.nodes = nil
		}
		for pod := range cluster.Pods() { // Those without a node come first, so they make the cut.
			if (namespace == "" || pod.Namespace == namespace) && query.MatchesPod(pod) {
				if found.total++; found.total <= maxFound {
					found.pods = append(found.pods, pod)
				}
			}
		}
		slices.SortFunc(found.pods, model.ByStageThenAge)
		return func() { e.receiveFound(found) }
	})
}

func (e *explorer) receiveFound(found matches) {
	f := &e.finder
	f.busy = false
	if !f.active() {
		return
	}
	f.found, e.stale = found, true
	if f.accepted && found.text == f.text() {
		e.acceptSearch()
	}
}

// acceptSearch closes the prompt and goes to what was found: the nodes, or else the first pod.
func (e *explorer) acceptSearch() {
	f := &e.finder
	f.input.Blur()
	f.accepted = f.active() && f.found.text != f.text()
	if !f.accepted && e.matchingNodes() != nil {
		e.focus = mainPane
		return
	}
	chosen := slices.ContainsFunc(f.found.pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == e.selection.key() })
	if !f.accepted && !chosen && len(f.found.pods) > 0 {
		e.selectPod(f.found.pods[0])
	}
}
