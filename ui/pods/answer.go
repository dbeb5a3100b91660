package pods

import (
	"cmp"
	"image"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// Answer is the pane above the nodes while a pod is selected: its cause and first fix, or the details of the node under the cursor.
type Answer struct{ Env *screen.Env }

func (Answer) Applies() bool { return true }

func (p Answer) Page() screen.Screen {
	if p.Env.Selection.Pod == nil {
		return nil
	}
	return &Report{Page: screen.NewPage(p.Env)}
}

// Arrange asks for room for the whole cause and the first fix. That is kept free while fixes are sought, so that the grid keeps still.
func (p Answer) Arrange(room image.Point) int {
	const fixRows = 2
	a, fixes, width := p.Env.Selection.Answer, p.Env.Selection.Fixes.Fixes, room.X-widget.PadX
	if a == nil {
		return 0
	}
	height := widget.PadY + len(report.Cause(a.Decision, a.Story, p.Env.Now, width, report.Screen))
	if len(fixes) > 0 {
		height += max(fixRows, len(report.FixHeading(1, fixes[0], width)))
	} else if report.NeedsFix(a.Decision) {
		height += fixRows
	}
	return height
}

func (p Answer) Draw(size image.Point) []text.Line {
	env, width, height := p.Env, size.X, size.Y
	a, inner, rows := env.Selection.Answer, width-widget.PadX, height-widget.PadY
	if a == nil {
		title, body := lackOfAnswer(env, inner)
		return widget.Box{Title: title}.Draw(body, width, height)
	}
	status, _ := report.FitStatus(a.Decision)
	frame := widget.Box{Title: titleOf(a, inner), Tone: report.Tone(status)}
	if badge := lintBadge(env.Findings(a.Workload)); frame.Title.Width()+badge.Width()+3 <= inner {
		frame.Badge = badge
	}
	frame.FootLeft = report.Agreement(a.Decision)
	notes := report.Caveats(a.Decision)
	if a.Outcome == model.Bound {
		frame.FootLeft = text.Accent.Of("replayed with itself taken out")
	} else if a.Placement != nil {
		frame.Tone, frame.FootLeft = text.Accent, text.Accent.F("reconstruction of %s", env.TimeOfDay(a.Placement.At))
	}

	body, fixes := report.Cause(a.Decision, a.Story, env.Now, inner, report.Screen), env.Selection.Fixes
	node := env.Current().NodeDetails(inner)
	switch {
	case node != nil && len(body)+len(node) > rows:
		body = node
	case node != nil:
		body = append(body, node...)
	case len(fixes.Fixes) > 0:
		body = append(body, report.FixHeading(1, fixes.Fixes[0], inner)...)
	case fixes.Status != "":
		body = append(body, text.Muted.Of(fixes.Status))
	}
	unseenNotes, cut := 0, len(body) > rows
	for _, note := range notes {
		body = append(body, report.Note(note, inner)...)
		if len(body) > rows {
			unseenNotes++
		}
	}
	switch {
	case cut:
		frame.FootRight = text.Warn.Of("↓ enter for the rest")
	case unseenNotes > 0:
		frame.FootRight = text.Warn.F("! %s in the report", model.Count(unseenNotes, "note"))
	case len(fixes.Fixes) > 0:
		frame.FootRight = text.JoinWith(text.Space(2), widget.Hint(copyFirst, "copy"), widget.Hint(screen.Enter, "all fixes"))
	}
	// What room is left goes to the other fixes, and then to the count of the nodes that are out.
	if node == nil {
		for i := 1; i < len(fixes.Fixes) && len(body)+len(report.FixHeading(i+1, fixes.Fixes[i], inner)) <= rows && len(notes) == 0; i++ {
			body = append(body, report.FixHeading(i+1, fixes.Fixes[i], inner)...)
		}
		body = append(body, failureCounts(a, inner)...)
	}
	return frame.Draw(body, width, height)
}

// lintBadge counts a workload's findings for the corner of the pane.
func lintBadge(findings []model.Finding) text.Line {
	switch {
	case len(findings) == 0:
		return nil
	case findings[0].Severity == model.Warning:
		return text.Warn.F("! lint %d", len(findings))
	default:
		return text.Muted.F("lint %d", len(findings))
	}
}

func titleOf(a *state.Answer, width int) text.Line {
	if a.Placement == nil {
		return report.Title(a.Decision, width)
	}
	went := " was placed on " + a.Cluster.Names.Host(a.Placement.Node)
	return text.Join(text.Strong.Of(text.Elide(model.KeyOf(a.Pod).String(), max(20, width-len(went)))), text.Accent.Of(went))
}

func lackOfAnswer(env *screen.Env, width int) (title text.Line, body []text.Line) {
	s := &env.Selection
	name := text.Strong.Of(s.Key().String())
	switch {
	case !env.Cluster.Access.Settled():
		return text.Strong.Of("Loading"), progress(env, width)
	case s.Pod == nil && s.Step != nil:
		return text.Muted.Of("No pod selected"), text.Plain.F("The scenario selects %s, and there is no such pod so far.", s.Step.Select).Wrap(width)
	case s.Pod == nil:
		hint := text.Plain.Of("Select a pod to see how each node would take it. Press / to find any pod or node, and ? for help.")
		return text.Muted.Of("No pod selected"), append(hint.Wrap(width), env.Current().NodeDetails(width)...)
	case s.Gone() && !env.Cluster.Access.Covers(model.Pods, s.Pod.Namespace):
		return text.Join(name, text.Warn.Of(" is out of sight")), text.Plain.Of(model.Sentence(env.Cluster.Access.Problem(model.Pods))).Wrap(width)
	case s.Gone():
		return text.Join(name, text.Muted.Of(" is gone")), describeGonePod(env, s.Pod, width)
	case s.Err != nil:
		return text.Join(name, text.Bad.Of(" could not be replayed")), text.Plain.Of(model.Sentence(s.Err.Error())).Wrap(width)
	default:
		return name, []text.Line{text.Muted.Of("Replaying…")}
	}
}

// describeGonePod says how a pod went, and whether its workload still waits for a node, which shows whether a fix has worked.
func describeGonePod(env *screen.Env, pod *v1.Pod, width int) []text.Line {
	end := text.Plain.Of(model.Sentence(model.ErrPodGone.Error()))
	for _, event := range slices.Backward(env.Cluster.Timeline) {
		if event.Pod != nil && event.Pod.UID == pod.UID && (event.Kind == model.PodEvicted || event.Kind == model.PodPreempted) {
			end = text.Plain.F("It was %s at %s %s.", event.Kind, env.TimeOfDay(event.At), report.WithoutDomains(env.Cluster, event.Words))
			break
		}
	}
	workload := model.WorkloadOf(pod)
	waiting := slices.IndexFunc(env.Cluster.Pending, func(group model.PendingGroup) bool { return group.GroupKey == model.GroupKey{Workload: workload} })
	switch {
	case workload.Kind == "Pod" || env.Simulating():
		return end.Wrap(width)
	case env.Cluster.Refusal(workload) != "":
		return append(end.Wrap(width), text.Bad.Of(report.Refusal(env.Cluster.Refusal(workload))).Wrap(width)...)
	case waiting >= 0:
		return append(end.Wrap(width), text.Warn.F("%s has %s without a node.", workload.Ref(), model.Count(len(env.Cluster.Pending[waiting].Pods), "pod")).Wrap(width)...)
	default:
		return append(end.Wrap(width), text.Good.F("✓ No pod of %s is waiting for a node.", workload.Ref()).Wrap(width)...)
	}
}

func progress(env *screen.Env, width int) []text.Line {
	var waiting []string
	arrived := 0
	for kind := range model.Kinds() {
		switch access := env.Cluster.Access[kind]; {
		case access.State != model.Loading:
			arrived++
		case access.Received > 0:
			waiting = append(waiting, kind.String()+" ("+model.Number(access.Received)+" so far)")
		default:
			waiting = append(waiting, kind.String())
		}
	}
	total := arrived + len(waiting)
	bar := text.Bar(float64(arrived)/float64(total), 0, min(width/2, 2*total), text.Accent, text.Accent)
	return append([]text.Line{text.Join(bar, text.Muted.F(" %d of %d kinds", arrived, total))},
		text.Plain.F("Waiting for %s.", model.List(waiting, 3)).Wrap(width)...)
}

// failureCounts counts every failure, where the scheduler's message counts only each node's first.
func failureCounts(a *state.Answer, width int) []text.Line {
	if len(a.Failing) == 0 {
		return nil
	}
	topics := slices.SortedFunc(maps.Keys(a.Failing), func(x, y string) int { return cmp.Or(a.Failing[y]-a.Failing[x], cmp.Compare(x, y)) })
	parts := model.Map(topics, func(topic string) text.Line {
		return text.Join(text.Strong.Of(model.Number(a.Failing[topic])), text.Muted.F(" %s", topic))
	})
	label := text.Muted.Of("Nodes failing each rule: ")
	line := text.Join(label, widget.Dotted(parts...))
	if line.Width() > width {
		line = text.Join(label, widget.DottedWithin(width-label.Width()-2, parts...), text.Muted.Of(" …"))
	}
	return []text.Line{line}
}
