package ui

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// maxEvictionStatuses bounds the pods that the list of evictions names.
const maxEvictionStatuses = 300

// evictionStatuses is what the cluster's taints and labels do to its running pods, the most pressing first.
type evictionStatuses struct {
	listed         []fated
	leaving, total int
	// cluster and namespace are what they were listed from.
	cluster   *model.Cluster
	namespace string
}

type fated struct {
	pod *v1.Pod
	model.EvictionStatus
}

// evictionStatusesOn takes the empty namespace for all.
func evictionStatusesOn(node *model.Node, namespace string) (all []fated) {
	if len(node.Evictions) == 0 {
		return nil
	}
	for _, pod := range node.Pods {
		if namespace != "" && pod.Namespace != namespace {
			continue
		}
		if evictionStatus, has := node.Evictions[pod.UID]; has {
			all = append(all, fated{pod, evictionStatus})
		}
	}
	slices.SortStableFunc(all, byPressure)
	return all
}

func byPressure(a, b fated) int { return cmp.Or(cmp.Compare(b.State, a.State), a.Due.Compare(b.Due)) }

func (e *explorer) listEvictionStatuses() {
	f := &e.evictionStatuses
	if e.screen != evictionScreen && (e.selection.pod != nil || e.following.active() || e.imagining()) {
		*f = evictionStatuses{}
		return
	} else if f.cluster == e.present && f.namespace == e.options.Namespace {
		return
	}
	*f = evictionStatuses{cluster: e.present, namespace: e.options.Namespace}
	for _, node := range e.present.Nodes {
		if f.namespace == "" && node.Leaving == 0 && f.total-f.leaving >= maxEvictionStatuses { // They are only counted.
			f.total += len(node.Evictions)
			continue
		}
		for _, one := range evictionStatusesOn(node, f.namespace) {
			if f.total++; one.State.Leaving() {
				f.leaving++
			}
			if one.State.Leaving() || f.total-f.leaving <= maxEvictionStatuses {
				f.listed = append(f.listed, one)
			}
		}
	}
	slices.SortStableFunc(f.listed, byPressure)
	f.listed = f.listed[:min(len(f.listed), maxEvictionStatuses)]
}

// inFull names the pod, and gives all the reasons below it.
func (f fated) inFull(now time.Time, width int) []text.Line {
	mark, tone := report.EvictionStatusMark(f.EvictionStatus)
	lines := text.Hang(tone.F("%s ", mark), text.Join(text.Strong.Of(model.KeyOf(f.pod).String()), text.Muted.F(" on %s", f.pod.Spec.NodeName)), width)
	if f.State != model.NoEviction {
		lines = append(lines, text.Hang(text.Space(2), text.Plain.Of(model.Sentence(f.Detail(now))), width)...)
	}
	if f.Mismatch != "" && !f.State.Leaving() {
		lines = append(lines, text.Hang(text.Space(2), text.Plain.F("It would no longer be placed there, since %s. That alone evicts nothing.", f.Mismatch), width)...)
	}
	return lines
}

func (f *evictionStatuses) title() text.Line {
	if f.leaving > 0 {
		return text.Bad.Of("Evictions by taint")
	}
	return text.Strong.Of("No taint is evicting a pod")
}

// drawEvictionStatuses gives each pod a line or two, with the toleration that decides.
func (e *explorer) drawEvictionStatuses(width, height int) []text.Line {
	f, inner := &e.evictionStatuses, width-boxPadX
	frame, body := box{title: f.title()}, e.cursorDetails(inner)
	if f.leaving > 0 {
		frame.tone = text.Bad
	} else {
		frame.footLeft = text.Muted.Of("no pod is selected")
	}
	rows := height - boxPadY
	shown := f.listed[:clamp(rows-len(body), 0, len(f.listed))]
	nameWidth, briefWidth := 0, 0
	for _, one := range shown {
		nameWidth, briefWidth = max(nameWidth, min(len(one.pod.Name), inner/4)), max(briefWidth, len(one.Brief(e.now)))
	}
	for i, one := range shown {
		mark, tone := report.EvictionStatusMark(one.EvictionStatus)
		reason := one.Reason()
		if one.State == model.NoEviction {
			reason = "would not fit now: " + one.Mismatch
		}
		label := text.Join(tone.F("%s ", mark), text.Strong.Of(text.Elide(one.pod.Name, nameWidth)).Fit(nameWidth+2), tone.Of(one.Brief(e.now)).Fit(briefWidth+2))
		if wrapped := text.Hang(label, text.Plain.Of(reason), inner); len(body)+len(wrapped)+len(shown)-i-1 <= rows {
			body = append(body, wrapped...)
		} else {
			body = append(body, text.Join(label, text.Plain.Of(reason)))
		}
	}
	if frame.footRight = hint(keys.evictions, "in full"); f.total > len(shown) {
		frame.footRight = hint(keys.evictions, "all "+model.Number(f.total))
	}
	return frame.draw(body, width, height)
}

func (e *explorer) evictionPage(width int) (title text.Line, lines []text.Line) {
	f := &e.evictionStatuses
	if !e.present.Access.Settled() {
		return e.lackOfAnswer(width)
	}
	if f.total == 0 {
		lines = text.Plain.Of("No pod is on a node with a NoExecute taint, and none has a taint or a label against it on its node.").Wrap(width)
	}
	for _, one := range f.listed {
		lines = append(lines, one.inFull(e.now, width)...)
	}
	if hidden := f.total - len(f.listed); hidden > 0 {
		lines = append(lines, text.Muted.F("and %s more; a node's page has all of its own", model.Number(hidden)))
	}
	return f.title(), lines
}

func (t tile) countLeaving() int {
	if t.evictionStatuses == nil {
		return 0
	}
	return t.node.Leaving
}

// evictionStatusLines names each pod while a taint evicts some. At other times it only counts them.
func (t tile) evictionStatusLines(width int) (lines []text.Line) {
	if len(t.evictionStatuses) == 0 {
		return nil
	}
	if t.countLeaving() > 0 {
		all := evictionStatusesOn(t.node, "")
		// On a small card a countdown matters more than a pod that is already on its way out.
		if gone := slices.IndexFunc(all, func(f fated) bool { return f.State != model.Evicted }); gone > 0 && all[gone].State.Leaving() {
			all = append(all[gone:], all[:gone]...)
		}
		for _, one := range all {
			mark, tone := report.EvictionStatusMark(one.EvictionStatus)
			brief := tone.Of(one.Brief(t.now))
			lines = append(lines, text.Join(tone.F("%s ", mark), brief, text.Plain.F(" %s", text.Elide(one.pod.Name, width-brief.Width()-3))))
		}
		return lines
	}
	misfits := 0
	for _, evictionStatus := range t.evictionStatuses {
		if evictionStatus.Mismatch != "" {
			misfits++
		}
	}
	switch {
	case misfits == 1:
		return []text.Line{text.Muted.Of("≠ 1 would not fit now")}
	case misfits > 1:
		return []text.Line{text.Muted.F("≠ %d would not fit now", misfits)}
	default:
		return []text.Line{text.Muted.F("∞ %d staying for good", len(t.evictionStatuses))}
	}
}

func (t tile) evictionStatusesPart(width int) (lines []text.Line) {
	if len(t.evictionStatuses) == 0 {
		return nil
	}
	for _, one := range evictionStatusesOn(t.node, "") {
		lines = append(lines, one.inFull(t.now, width)...)
	}
	return part("What becomes of its pods", lines)
}
