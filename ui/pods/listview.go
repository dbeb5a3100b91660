package pods

import (
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Draw draws the rows that are in sight.
func (l *List) Draw() []text.Line {
	inner := l.size.X - widget.PadX
	frame := widget.Box{Title: l.title, Badge: l.badge, Focused: l.env.OnPods}
	var body []text.Line
	if len(l.rows) == 0 {
		body = l.empty.Wrap(inner)
	}
	visible := l.visible()
	for i, row := range visible {
		lines := l.drawPodRow(row, inner-1)
		gutter := text.Space(1)
		if l.top+i == l.cursor {
			gutter = text.Accent.Of("▌")
			if frame.Focused {
				lines[0] = lines[0].In(text.Cursor)
			}
		}
		for _, line := range lines {
			body = append(body, text.Join(gutter, line))
		}
	}
	frame.FootRight = widget.Beyond(l.top, len(l.rows)-l.top-len(visible))
	return frame.Draw(body, l.size.X, l.size.Y)
}

func (l *List) drawPodRow(row podRow, width int) []text.Line {
	if m := row.lacking; m != nil {
		return []text.Line{text.Strong.Of(text.Elide(m.Workload.String(), width)).Fit(width), text.Bad.F("✗ %s refused", model.Count(m.Missing, "pod")).Fit(width)}
	}
	age := text.Muted.Of(l.ageOf(row.pod))
	if row.member {
		return []text.Line{text.Apart(text.Plain.F("  %s", text.Elide(row.pod.Name, width-age.Width()-3)), age, width)}
	}
	namespace, name, count, status := row.pod.Namespace, row.pod.Name, text.Line(nil), l.statusAndNode(row.pod, width)
	if group := row.group; group != nil {
		name = group.Workload.Name
		if len(group.Pods) > 1 {
			count = text.Warn.F(" ×%s", model.Number(len(group.Pods)))
		}
		if !group.Placed {
			status = l.labels.known[group.GroupKey].words
		}
	}
	if a := l.env.Selection.Answer; a != nil && a.Outcome != model.Bound && row.holds(model.KeyOf(a.Pod)) {
		status = labelOf(a.Decision, a.Story)
	} else if l.env.Selection.Gone() && row.holds(l.env.Selection.Key()) {
		status, age = text.Muted.Of("× gone"), nil
	}
	if row.sameCause {
		status = text.Muted.Of("↑ same cause")
	}
	prefix := text.Muted.F("%s/", namespace)
	if namespace == v1.NamespaceDefault || namespace == l.env.Rollout.Workload.Namespace && l.env.Rollout.Workload.Owns(row.pod) {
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
	return []text.Line{text.Apart(text.Join(prefix, text.Strong.Of(name), count), age, width), status.Fit(width)}
}

// statusAndNode says how a pod is doing, and on which node, whose name gives way.
func (l *List) statusAndNode(pod *v1.Pod, width int) text.Line {
	var revision, status text.Line
	if r := l.env.Rollout.Progress; r != nil && r.Workload.Owns(pod) {
		mark, tone := report.RevisionMark(r, pod)
		revision = tone.F("%s ", mark)
	}
	switch stage, eviction := model.StageOf(pod), l.env.Cluster.EvictionStatus(pod); {
	case pod.Spec.NodeName == "":
		return text.Join(revision, text.Warn.Of(stage.String()))
	case eviction.State.Leaving():
		mark, tone := report.EvictionMark(eviction)
		status = text.Join(tone.F("%s %s", mark, eviction.Brief(l.env.Now)), text.Muted.Of(" on "))
	case l.env.Cluster.Access.Has(model.Nodes) && l.env.Cluster.Node(pod.Spec.NodeName) == nil:
		status = text.Warn.Of("no node ")
	case stage == model.Running:
		status = text.Muted.Of("on ")
	default:
		status = text.Muted.F("%s, ", stage)
	}
	const leastName = 8
	return text.Join(revision, status, text.Muted.Of(report.NodeName(l.env.Cluster, pod.Spec.NodeName, max(leastName, width-revision.Width()-status.Width()))))
}

func (l *List) ageOf(pod *v1.Pod) string {
	if strings.HasPrefix(string(pod.UID), model.SimulatedUID) {
		return "new"
	} else if pod.CreationTimestamp.IsZero() {
		return ""
	}
	return l.env.Since(pod.CreationTimestamp.Time)
}
