package ui

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// mostFound bounds the pods that a search lists.
const mostFound = 500

// finder is the one search, for nodes and for pods.
type finder struct {
	input textinput.Model
	found matches
	busy  bool
	// accepted means that enter was pressed before the pods were found.
	accepted bool
}

// matches is the pods that a text matched in one revision of the cluster.
type matches struct {
	text     string
	revision model.Revision
	pods     []*v1.Pod
	total    int
}

func (f *finder) text() string { return strings.TrimSpace(f.input.Value()) }

func (f *finder) active() bool { return f.text() != "" }

func (f *finder) clear() {
	f.input.Reset()
	f.input.Blur()
	f.found, f.accepted = matches{}, false
}

// foundNodes is the nodes that the search matches. If it matches none, the search is for a pod, and all nodes stay.
func (e *explorer) foundNodes() (nodes []*model.Node, narrowed bool) {
	if e.finder.active() {
		query := model.ParseQuery(e.finder.text(), e.cluster.Labels)
		for _, node := range e.cluster.Nodes {
			if query.MatchesNode(node) {
				nodes = append(nodes, node)
			}
		}
	}
	if nodes == nil {
		return slices.Clone(e.cluster.Nodes), false
	}
	return nodes, true
}

// continueSearch looks through the pods in a command, since there can be 150,000.
func (e *explorer) continueSearch() {
	f, cluster, namespace := &e.finder, e.cluster, e.options.Namespace
	if f.busy || !f.active() || f.found.text == f.text() && f.found.revision == cluster.Revision {
		return
	}
	f.busy = true
	found := matches{text: f.text(), revision: cluster.Revision}
	e.async(func(context.Context, Backend) func() {
		query := model.ParseQuery(found.text, nil)
		for pod := range cluster.Pods() { // Those without a node come first, so they make the cut.
			if (namespace == "" || pod.Namespace == namespace) && query.MatchesPod(pod) {
				if found.total++; found.total <= mostFound {
					found.pods = append(found.pods, pod)
				}
			}
		}
		slices.SortFunc(found.pods, model.ByUrgency)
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
	if _, narrowed := e.foundNodes(); narrowed {
		e.focus, f.accepted = mainPane, false
		return
	}
	chosen := slices.ContainsFunc(f.found.pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == e.selection.key() })
	if !f.accepted && !chosen && len(f.found.pods) > 0 {
		e.selectPod(f.found.pods[0])
	}
}
