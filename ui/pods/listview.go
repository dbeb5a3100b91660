package pods

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Draw draws the rows that are in sight.
func (l *List) Draw() []text.Line {
	inner := l.size.X - widget.PadX
	frame := widget.Box{Title: l.title, Badge: l.badge, Focused: l.env.OnPods}
	if l.top < len(l.rows) && l.rows[l.top].workload != nil { // Their heading has scrolled away.
		frame.Title = text.Strong.Of("Workloads")
		frame.Badge = text.Muted.Of("ready")
	}
	var body []text.Line
	if len(l.rows) == 0 {
		body = l.empty.Wrap(inner)
	}
	above := l.top
	if pinned := l.pinned(); pinned >= 0 {
		body = append(body, text.Join(text.Space(1), l.outageRow(l.rows[pinned].outage, inner-1)))
		above = pinned
		if hidden := l.top - pinned - 1; hidden > 0 {
			body = append(body, text.Muted.F(" ↑ %s more", prose.Number(hidden)))
		}
	}
	visible := l.visible()
	for i, row := range visible {
		if row.heading != nil {
			body = append(body, row.heading)
			continue
		}
		lines := l.drawRow(row, inner-1)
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
	frame.FootRight = beyond(above, visible, l.rows[l.top+len(visible):])
	return frame.Draw(body, l.size.X, l.size.Y)
}

// beyond counts the rows that are out of sight. Under a pod in trouble it leaves out the workloads, which would pass for more trouble.
func beyond(above int, visible, below []podRow) text.Line {
	isWorkload := func(row podRow) bool { return row.workload != nil }
	first := slices.IndexFunc(below, isWorkload)
	if first < 0 || slices.ContainsFunc(visible, isWorkload) {
		return widget.Beyond(above, len(below))
	}
	if troubles := len(model.Filter(below[:first], func(row podRow) bool { return row.heading == nil })); troubles > 0 {
		return widget.Beyond(above, troubles)
	}
	return text.JoinWith(text.Space(1), widget.Beyond(above, 0), text.Muted.Of("↓ workloads"))
}

func (l *List) drawRow(row podRow, width int) []text.Line {
	switch {
	case row.workload != nil:
		return []text.Line{l.workloadRow(row.workload, width)}
	case row.outage != nil:
		return []text.Line{l.outageRow(row.outage, width)}
	case row.branch != "":
		return []text.Line{text.Join(text.Muted.F("%s ", row.branch), l.nameAndStatus(row, width-2, 0, true)[0])}
	case row.member:
		age := text.Muted.Of(l.ageOf(row.pod))
		return []text.Line{text.Apart(text.Plain.F("   %s", text.Elide(row.pod.Name, width-age.Width()-4)), age, width)}
	case l.rowHeight == 2:
		return l.nameAndStatus(row, width, width, true)
	}
	age := text.Line(nil)
	if row.pod != nil {
		age = text.Muted.Of(l.ageOf(row.pod))
	}
	parts := l.nameAndStatus(row, l.nameWidth, width-l.nameWidth-age.Width()-2, false)
	return []text.Line{text.Apart(text.Join(parts[0], text.Space(1), parts[1]), age, width)}
}

func (l *List) workloadRow(w *model.WorkloadSummary, width int) text.Line {
	ready := text.Muted.F("%s/%s", prose.Number(w.Ready), prose.Number(w.Wanted))
	if w.Ready < w.Wanted {
		ready = ready.In(text.Warn)
	}
	if slices.ContainsFunc(l.env.Overview.Stalled(), func(r *model.Rollout) bool { return r.Workload == w.Workload }) {
		ready = text.Join(text.Bad.Of("stalled "), ready)
	} else if w.Mixed {
		ready = text.Join(text.Change.Of("rolling "), ready)
	}
	return text.Apart(qualifiedName(w.Workload.Namespace, w.Workload.Name, text.Plain, width-ready.Width()-1), ready, width)
}

// qualifiedName has the namespace give way to the name, down to its first letters.
func qualifiedName(namespace, name string, tone text.Tone, width int) text.Line {
	var prefix text.Line
	if namespace != v1.NamespaceDefault {
		prefix = text.Join(text.Muted.Of(namespace).Cut(max(leastPrefix, width-len(name))-1), text.Muted.Of("/"))
	}
	return text.Join(prefix, tone.Of(text.Elide(name, width-prefix.Width())))
}

const leastPrefix = 5

func (l *List) nameAndStatus(row podRow, width, statusWidth int, withAge bool) []text.Line {
	if m := row.lacking; m != nil {
		return []text.Line{text.Strong.Of(text.Elide(m.Workload.String(), width)).Fit(width), text.Bad.F("✗ %s refused", prose.Count(m.Missing, "pod")).Fit(statusWidth)}
	}
	age := text.Muted.Of(screen.If(withAge, l.ageOf(row.pod)))
	namespace := row.pod.Namespace
	name := row.pod.Name
	count := text.Line(nil)
	status := l.statusAndNode(row.pod, statusWidth)
	if group := row.group; group != nil {
		name = group.Workload.Name
		if len(group.Pods) > 1 {
			count = text.Warn.F(" ×%s", prose.Number(len(group.Pods)))
		}
		if label := l.labels.known[group.GroupKey]; !group.Placed || label.words != nil && l.hasLabel(group) {
			status = label.within(statusWidth)
		}
	}
	if a := l.env.Selection.Answer; a != nil && (a.Outcome != model.Bound || a.Advice == model.Act) && row.holds(model.KeyOf(a.Pod)) {
		status = briefOf(a.Decision).within(statusWidth)
	} else if l.env.Selection.Gone() && row.holds(l.env.Selection.Key()) {
		status = text.Muted.Of("× gone")
		age = nil
	}
	if row.sameCause {
		status = text.Muted.Of("↑ same cause")
	}
	if l.env.Rollout.Workload.Owns(row.pod) {
		namespace = v1.NamespaceDefault // The summary says which it is.
	}
	if row.group == nil && l.rowHeight == 1 && len(name) > width {
		name = model.ShortPodName(row.pod)
	}
	room := width - count.Width() - age.Width() - min(1, age.Width())
	if row.group != nil && min(leastPrefix, len(namespace))+len(name) > room { // The age gives way to the name.
		room = width - count.Width()
		age = nil
	}
	return []text.Line{text.Apart(text.Join(qualifiedName(namespace, name, text.Strong, room), count), age, width), status.Fit(statusWidth)}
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
