package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

func binding(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// keys is the one keymap. The help page is made from it.
var keys = struct {
	up, down, left, right, pageUp, pageDown, first, last key.Binding
	pane, open, expand, back                             key.Binding
	find, group, sort, density, matrix                   key.Binding
	copyFix, copyNumbered                                key.Binding
	rollout, evictions, timeline, pause                  key.Binding
	change, complete, undo, forecast, lint               key.Binding
	inspect, namespace, context, logIn                   key.Binding
	next, restart, scenarios                             key.Binding
	help, suspend, quit, interrupt                       key.Binding
}{
	up:       binding("↑ k", "up", "up", "k"),
	down:     binding("↓ j", "down", "down", "j"),
	left:     binding("← h", "left", "left", "h"),
	right:    binding("→ l", "right", "right", "l"),
	pageUp:   binding("pgup ctrl+b", "up a page", "pgup", "ctrl+b"),
	pageDown: binding("pgdn ctrl+f", "down a page", "pgdown", "ctrl+f"),
	first:    binding("home", "to the first", "home"),
	last:     binding("end G", "to the last", "end", "G"),

	pane:   binding("tab", "switch between pods and nodes", "tab", "shift+tab"),
	open:   binding("enter", "open the node, or the pod's full report", "enter"),
	expand: binding("space", "list or fold a workload's Pending pods", "space"),
	back:   binding("esc", "go back, then clear the search, the pod and the rollout", "esc"),

	find:    binding("/", "find nodes and pods", "/"),
	group:   binding("g", "group nodes by zone or any label", "g"),
	sort:    binding("s", "sort by fit, name, cpu, memory or pods", "s"),
	density: binding("d", "draw nodes as cards, compact or a map", "d"),
	matrix:  binding("m", "matrix of nodes against plugins", "m"),

	copyFix:      binding("y", "copy the command of the first fix", "y"),
	copyNumbered: binding("1 2 3 4", "copy the command of that fix", "1", "2", "3", "4"),

	rollout:   binding("r", "follow a workload's rollout", "r"),
	evictions: binding("e", "what the taints do to each running pod", "e"),
	timeline:  binding("t", "timeline; enter replays a placement as it was", "t"),
	pause:     binding("p", "pause or resume the view", "p"),

	next:      binding("n", "play the scenario's next step", "n"),
	restart:   binding("R", "restart the scenario", "R"),
	scenarios: binding("S", "list the scenarios", "S"),
	change:    binding(":", "imagine a change; in the demo, make it, unless it starts with whatif", ":"),
	inspect:   binding("i", "the events and YAML of the pod, or of the node", "i"),
	namespace: binding("N", "list another namespace", "N"),
	context:   binding("C", "switch to another context", "C"),
	logIn:     binding("A", "log in again", "A"),
	undo:      binding("u", "undo the last imagined change", "u"),
	forecast:  binding("w", "all that the imagined changes would do", "w"),
	lint:      binding("L", "lint: rules that do not do what they seem to", "L"),
	complete:  binding("tab", "complete a word of the phrase", "tab"),

	help:      binding("?", "this help", "?"),
	suspend:   binding("ctrl+z", "suspend", "ctrl+z"),
	quit:      binding("q", "quit", "q"),
	interrupt: binding("ctrl+c", "quit, even while typing", "ctrl+c"),
}

// keySection is a part of the help page.
type keySection struct {
	title    string
	bindings []key.Binding
}

func keySections() []keySection {
	return []keySection{
		{"Explore", []key.Binding{keys.open, keys.back, keys.pane, keys.expand, keys.copyFix, keys.copyNumbered, keys.inspect, keys.find, keys.matrix, keys.group, keys.sort, keys.density}},
		{"Watch", []key.Binding{keys.rollout, keys.evictions, keys.timeline, keys.pause}},
		{"Ask first", []key.Binding{keys.change, keys.complete, keys.undo, keys.forecast, keys.lint}},
		{"Connect", []key.Binding{keys.namespace, keys.context, keys.logIn}},
		{"In the demo", []key.Binding{keys.next, keys.restart, keys.scenarios}},
		{"Move", []key.Binding{keys.up, keys.down, keys.left, keys.right, keys.pageUp, keys.pageDown, keys.first, keys.last}},
		{"Leave", []key.Binding{keys.help, keys.suspend, keys.quit, keys.interrupt}},
	}
}

// motion is a move of a cursor. A page is as many rows as the pane shows.
type motion struct{ columns, rows, pages int }

// farPages reaches the end of anything.
const farPages = 1 << 20

func motionOf(press tea.KeyPressMsg) (motion, bool) {
	for _, candidate := range []struct {
		binding key.Binding
		motion  motion
	}{
		{keys.up, motion{rows: -1}}, {keys.down, motion{rows: 1}},
		{keys.left, motion{columns: -1}}, {keys.right, motion{columns: 1}},
		{keys.pageUp, motion{pages: -1}}, {keys.pageDown, motion{pages: 1}},
		{keys.first, motion{pages: -farPages}}, {keys.last, motion{pages: farPages}},
	} {
		if key.Matches(press, candidate.binding) {
			return candidate.motion, true
		}
	}
	return motion{}, false
}

// from is the row that the motion leads to among count rows.
func (m motion) from(row, count, page int) int {
	return clamp(row+m.rows+m.pages*max(1, page), 0, count-1)
}
