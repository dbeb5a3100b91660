package nodes

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
)

// podLine is a pod by name, with what is happening to it.
type podLine struct {
	mark text.Line
	name string
	tone text.Tone
	// note writes what is happening, as well as it can within a width. It is nil if nothing is.
	note func(width int) text.Line
	// keepsNote has the name give way to the note's longer wordings.
	keepsNote bool
	rank      podOrder
}

func byRank(a, b podLine) int { return cmp.Compare(a.rank, b.rank) }

// podLines has the node's pods and those that have just left it, by name.
func (t tile) podLines() (lines []podLine) {
	if !t.podsKnown {
		return nil
	}
	moves := map[types.UID]*state.Move{}
	for _, move := range t.moves.From[t.node.Name] {
		moves[move.Pod.UID] = move
	}
	shown := t.session.Shown(t.node.Pods)
	for _, pod := range shown {
		lines = append(lines, t.lineOf(pod, moves[pod.UID]))
		delete(moves, pod.UID)
	}
	for _, move := range t.moves.From[t.node.Name] {
		if moves[move.Pod.UID] == move && t.session.Lingers(move) && t.session.Shows(move.Pod.Namespace) {
			gone := t.departure(move)
			gone.tone = text.Faint
			lines = append(lines, gone)
		}
	}
	slices.SortStableFunc(lines, func(a, b podLine) int { return cmp.Compare(a.name, b.name) })
	if others := len(t.node.Pods) - len(shown); others > 0 {
		lines = append(lines, podLine{mark: text.Faint.Of("+"), name: prose.Count(others, "other"), tone: text.Muted, rank: otherPod})
	}
	return lines
}

func (t tile) lineOf(pod *v1.Pod, leaving *state.Move) podLine {
	if leaving != nil {
		return t.departure(leaving)
	}
	mark, tone, rank := t.podMark(pod)
	line := podLine{mark: tone.Of(mark), name: model.ShortPodName(pod), rank: rank}
	if rank >= otherPod && (t.rollout != nil || t.answer != nil || t.arrivals != nil) {
		line.tone = text.Muted
	}
	say := func(tone text.Tone, wordings ...string) {
		line.note = func(width int) text.Line { return text.FirstFitting(width, model.Map(wordings, tone.Of)...) }
	}
	setMark := func(mark text.Line) {
		if rank >= otherPod { // The others are marked for their workload.
			line.mark = mark
		}
	}
	switch eviction, stage, move := t.evictions[pod.UID], model.StageOf(pod), t.moves.Of[pod.UID]; {
	case eviction.State.Leaving():
		line.note = func(width int) text.Line { return report.Countdown(eviction, t.now, width) }
		line.rank = min(rank, movingPod)
		if eviction.State == model.CountingDown {
			line.rank = min(rank, countingDownPod)
		}
	case move != nil && t.session.Lingers(move) && move.Pod.Spec.NodeName == t.node.Name:
		say(text.Change, "← replaces "+model.ShortPodName(move.Pod), "replacement")
		line.rank = min(rank, movingPod)
	case move != nil && t.session.Lingers(move):
		say(text.Change, t.wordings("← from ", "← ", move.Pod.Spec.NodeName)...)
		line.rank = min(rank, movingPod)
	case t.arrivals.Has(pod.UID):
		say(report.NewTone, "arrives")
	case stage != model.Running:
		say(text.Muted, stage.String())
	case eviction.State == model.ToleratedForever && !t.node.Down:
		setMark(text.Good.Of("∞"))
		say(text.Good, "stays")
		if t.node.Leaving > 0 {
			line.rank = min(rank, lesserPod)
		}
	case eviction.Mismatch != "" && !t.node.Down:
		setMark(text.Muted.Of("≠"))
		say(text.Muted, "stays, but could not land here again", "stays, could not land again", "stays")
	}
	return line
}

// departure says why a pod leaves, and where its replacement has gone.
func (t tile) departure(move *state.Move) podLine {
	tone, wordings := text.Bad, []string{move.Why}
	if move.ByRollout {
		tone = text.Muted
	}
	switch next := move.Replacement; {
	case next == nil && model.WorkloadOf(move.Pod).Kind == "Pod":
		wordings = []string{move.Why + ", not replaced", move.Why}
	case next == nil:
	case next.Spec.NodeName == "":
		wordings = []string{move.Why + ", replacement Pending", "replacement Pending", move.Why + " → Pending", move.Why}
	case next.Spec.NodeName == t.node.Name && move.ByRollout:
		wordings = []string{"replaced on this node", "replaced here"}
	case next.Spec.NodeName == t.node.Name:
		wordings = []string{move.Why + ", replaced on this node", move.Why + ", replaced here", move.Why}
	default:
		wordings = t.wordings(move.Why+" → ", "→ ", next.Spec.NodeName)
	}
	note := func(width int) text.Line { return text.FirstFitting(width, model.Map(wordings, tone.Of)...) }
	return podLine{mark: tone.Of("×"), name: model.ShortPodName(move.Pod), note: note, keepsNote: true, rank: movingPod}
}

// wordings name another node after a long lead or a short one, the longest first.
func (t tile) wordings(long, short, node string) []string {
	const shortName = 12
	host := t.cluster.Names.Host(node)
	elided := report.NodeName(t.cluster, node, shortName)
	return []string{long + host, long + elided, short + host, short + elided}
}

// draw puts the note after a column of names. Where both do not fit, the name gives way, down to a few letters.
func (p podLine) draw(width, column int) text.Line {
	const leastName, shortestName = 9, 6
	if p.note == nil {
		return text.Join(p.mark, p.tone.F(" %s", text.Elide(p.name, width-2)))
	}
	column = max(column, len(p.name))
	note := p.note(width - column - 3)
	if best := p.note(width - min(column, leastName) - 3); note.Width() > width-column-3 || p.keepsNote {
		note = best
	}
	column = max(min(column, shortestName), min(column, width-note.Width()-3))
	return text.Join(p.mark, p.tone.F(" %s", text.Elide(p.name, column)).Fit(column+1), text.Space(1), note).Cut(width)
}

// drawPods names as many pods as fit, those that matter first. If some are left out, the last row sums up all.
func (t tile) drawPods(pods []podLine, width, rows int) []text.Line {
	var marks []text.Line
	if len(pods) > rows {
		pods = slices.SortedStableFunc(slices.Values(pods), byRank)
		switch {
		case rows == 0:
			return nil
		case rows == 1 && pods[0].rank == countingDownPod:
			return []text.Line{firstOf(pods, width)}
		case pods[rows-1].rank > movingPod || pods[rows].rank <= movingPod: // Unless that would hide one of just as many that move.
			rows--
			marks = []text.Line{t.podsInBrief(width)}
		}
		pods = pods[:rows]
	}
	column := 0
	for _, p := range pods {
		if p.note != nil {
			column = max(column, len(p.name))
		}
	}
	return append(model.Map(pods, func(p podLine) text.Line { return p.draw(width, column) }), marks...)
}

// firstOf names the first of some pods in one line, and counts the others.
func firstOf(pods []podLine, width int) text.Line {
	var others text.Line
	if len(pods) > 1 {
		others = text.Muted.F(" +%d", len(pods)-1)
	}
	return text.Join(pods[0].draw(width-others.Width(), 0), others)
}

// podsInBrief counts the pods that leave and that arrive, and then has a mark for each pod.
func (t tile) podsInBrief(width int) text.Line {
	var counts []text.Line
	left := model.Filter(t.moves.From[t.node.Name], t.session.Lingers)
	for _, alike := range model.GroupBy(left, func(move *state.Move) string { return move.Why }) {
		isAway := func(move *state.Move) bool {
			return move.Replacement == nil || move.Replacement.Spec.NodeName != t.node.Name
		}
		if slices.ContainsFunc(alike, isAway) {
			counts = append(counts, text.Bad.F("× %d %s", len(alike), alike[0].Why))
		} else {
			counts = append(counts, text.Muted.F("%d replaced", len(alike)))
		}
	}
	if arrivals := t.countArrivals(); arrivals > 0 {
		counts = append(counts, report.NewTone.F("%s +%d", report.NewMark, arrivals))
	}
	brief := text.JoinWith(text.Space(2), counts...)
	return text.JoinWith(text.Space(2), brief, t.podMarks(width-brief.Width()-2*min(1, len(counts))))
}
