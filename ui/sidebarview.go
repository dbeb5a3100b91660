package ui

import (
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func (e *explorer) drawSidebar(width, height int) []text.Line {
	s, inner := &e.sidebar, width-boxPadX
	frame := box{title: s.title, badge: s.badge, focused: e.focus == sidebarPane}
	var body []text.Line
	if len(s.rows) == 0 {
		body = s.empty.Wrap(inner)
	}
	visible := s.visible(height - boxPadY)
	for i, row := range visible {
		lines := e.drawPodRow(row, inner-1)
		gutter := text.Space(1)
		if s.top+i == s.cursor {
			gutter = text.Accent.Of("▌")
			if frame.focused {
				lines[0] = lines[0].In(text.Cursor)
			}
		}
		for _, line := range lines {
			body = append(body, text.Join(gutter, line))
		}
	}
	frame.footRight = beyond(s.top, len(s.rows)-s.top-len(visible))
	return frame.draw(body, width, height)
}

func (e *explorer) drawPodRow(row podRow, width int) []text.Line {
	if s := row.lacking; s != nil {
		return []text.Line{text.Strong.Of(text.Elide(s.Workload.String(), width)).Fit(width), text.Bad.F("✗ %s refused", model.Count(s.Missing, "pod")).Fit(width)}
	}
	age := text.Muted.Of(e.ageOf(row.pod))
	if row.member {
		return []text.Line{text.Apart(text.Plain.F("  %s", text.Elide(row.pod.Name, width-age.Width()-3)), age, width)}
	}
	namespace, name, count, state := row.pod.Namespace, row.pod.Name, text.Line(nil), e.whereabouts(row.pod, width)
	if group := row.group; group != nil {
		name = group.Workload.Name
		if len(group.Pods) > 1 {
			count = text.Warn.F(" ×%s", model.Number(len(group.Pods)))
		}
		if !group.Placed {
			state = e.survey.gists[group.GroupKey].words
		}
	}
	if a := e.selection.answer; a != nil && a.Outcome != model.Bound && row.holds(model.KeyOf(a.Pod)) {
		state = gistOf(a.Decision)
	} else if e.selection.gone() && row.holds(e.selection.key()) {
		state, age = text.Muted.Of("× gone"), nil
	}
	if row.ditto {
		state = text.Muted.Of("↑ same cause")
	}
	prefix := text.Muted.F("%s/", namespace)
	if namespace == v1.NamespaceDefault || namespace == e.following.workload.Namespace && e.following.workload.Owns(row.pod) {
		prefix = nil
	}
	// The namespace gives way to the name, down to its first letters, and then the age does.
	const leastPrefix = 5
	room := width - count.Width() - age.Width() - 1
	if row.group != nil && min(leastPrefix, prefix.Width())+len(name) > room {
		room, age = width-count.Width(), nil
	}
	if prefix != nil {
		prefix = text.Join(text.Muted.Of(namespace).Cut(max(leastPrefix, room-len(name))-1), text.Muted.Of("/"))
	}
	name = text.Elide(name, room-prefix.Width())
	return []text.Line{text.Apart(text.Join(prefix, text.Strong.Of(name), count), age, width), state.Fit(width)}
}

// whereabouts says how a pod is doing, and on which node, whose name gives way.
func (e *explorer) whereabouts(pod *v1.Pod, width int) text.Line {
	var revision, state text.Line
	if r := e.following.rollout; r != nil && r.Workload.Owns(pod) {
		mark, tone := revisionMark(r, pod)
		revision = tone.F("%s ", mark)
	}
	switch stage, evictionStatus := model.StageOf(pod), e.cluster.EvictionStatus(pod); {
	case pod.Spec.NodeName == "":
		return text.Join(revision, text.Warn.Of(stage.String()))
	case evictionStatus.State.Leaving():
		mark, tone := report.EvictionStatusMark(evictionStatus)
		state = text.Join(tone.F("%s %s", mark, evictionStatus.Brief(e.now)), text.Muted.Of(" on "))
	case e.cluster.Access.Has(model.Nodes) && e.cluster.Node(pod.Spec.NodeName) == nil:
		state = text.Warn.Of("no node ")
	case stage == model.Running:
		state = text.Muted.Of("on ")
	default:
		state = text.Muted.F("%s, ", stage)
	}
	const leastName = 8
	return text.Join(revision, state, text.Muted.Of(report.NodeName(e.cluster, pod.Spec.NodeName, max(leastName, width-revision.Width()-state.Width()))))
}

func (e *explorer) ageOf(pod *v1.Pod) string {
	if strings.HasPrefix(string(pod.UID), model.SimulatedUID) {
		return "new"
	} else if pod.CreationTimestamp.IsZero() {
		return ""
	}
	return e.since(pod.CreationTimestamp.Time)
}

// since is an age at the moment that the screen shows.
func (e *explorer) since(then time.Time) string {
	now := e.now
	if placement := e.selection.placement; placement != nil {
		now = placement.At
	} else if origin := e.cluster.Origin; origin.Source == model.Files {
		now = origin.Latest
	}
	return duration.ShortHumanDuration(max(0, now.Sub(then)))
}

// beyond says how much is scrolled out of sight.
func beyond(above, below int) text.Line {
	part := func(arrow string, count int) text.Line {
		if count <= 0 {
			return nil
		}
		return text.Muted.F("%s %s", arrow, model.Number(count))
	}
	return text.JoinWith(text.Space(1), part("↑", above), part("↓", below))
}
