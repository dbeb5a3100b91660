package ui

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// drawAnswer gives the selected pod's cause, or the details of the node under the cursor.
func (e *explorer) drawAnswer(width, height int) []text.Line {
	inner, rows := width-boxPadX, height-boxPadY
	a := e.selection.answer
	switch {
	case e.selection.pod == nil && e.imagining():
		return e.drawForecast(width, height)
	case e.selection.pod == nil && e.following.active():
		return e.drawRollout(width, height)
	case e.selection.pod == nil && len(e.evictionStatuses.listed) > 0 && e.cluster.Access.Settled():
		return e.drawEvictionStatuses(width, height)
	case a == nil:
		title, body := e.lackOfAnswer(inner)
		return box{title: title}.draw(body, width, height)
	}
	status, _ := report.FitStatus(a.Decision)
	frame := box{title: e.titleOf(a, inner), tone: report.Tone(status)}
	if badge := e.lintBadge(a.workload); frame.title.Width()+badge.Width()+3 <= inner {
		frame.badge = badge
	}
	frame.footLeft = report.Agreement(a.Decision)
	notes := report.Caveats(a.Decision)
	if a.Outcome == model.Bound && len(notes) > 0 { // Its first note must not scroll out of sight.
		frame.footLeft, notes = text.Accent.Of("replayed with itself taken out"), notes[1:]
	} else if a.placement != nil {
		frame.tone, frame.footLeft = text.Accent, text.Accent.F("reconstruction of %s", e.clock(a.placement.At))
	}

	body, fixes := report.Cause(a.Decision, e.now, inner, report.Scrolled), e.selection.fixing
	node := e.cursorDetails(inner)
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
		if body = append(body, report.Note(note, inner)...); len(body) > rows {
			unseenNotes++
		}
	}
	switch {
	case cut:
		frame.footRight = text.Warn.Of("↓ enter for the rest")
	case unseenNotes > 0:
		frame.footRight = text.Warn.F("! %s in the report", model.Count(unseenNotes, "note"))
	case len(fixes.Fixes) > 0:
		frame.footRight = text.JoinWith(text.Space(2), hint(keys.copyFix, "copy"), hint(keys.open, "all fixes"))
	}
	// What room is left goes to the other fixes, and then to the count of the nodes that are out.
	if node == nil {
		for i := 1; i < len(fixes.Fixes) && len(body)+len(report.FixHeading(i+1, fixes.Fixes[i], inner)) <= rows && len(notes) == 0; i++ {
			body = append(body, report.FixHeading(i+1, fixes.Fixes[i], inner)...)
		}
		body = append(body, obstacleLines(a, inner)...)
	}
	return frame.draw(body, width, height)
}

// answerHeight has room for the whole cause and the first fix. That is kept free while fixes are sought, so that the grid keeps still.
func (e *explorer) answerHeight(width int) int {
	const fixRows, forecastRows = 2, 8
	switch a, fixes := e.selection.answer, e.selection.fixing.Fixes; {
	case width == 0:
		return 0
	case e.selection.pod == nil && e.imagining():
		return boxPadY + max(forecastRows, e.size.Y/3)
	case a == nil:
		return 0
	case len(fixes) > 0:
		return boxPadY + len(report.Cause(a.Decision, e.now, width-boxPadX, report.Scrolled)) + max(fixRows, len(report.FixHeading(1, fixes[0], width-boxPadX)))
	case report.NeedsFix(a.Decision):
		return boxPadY + len(report.Cause(a.Decision, e.now, width-boxPadX, report.Scrolled)) + fixRows
	default:
		return boxPadY + len(report.Cause(a.Decision, e.now, width-boxPadX, report.Scrolled))
	}
}

func (e *explorer) titleOf(a *answer, width int) text.Line {
	if a.placement == nil {
		return report.Title(a.Decision, width)
	}
	went := " was placed on " + a.Cluster.Names.Host(a.placement.Node)
	return text.Join(text.Strong.Of(text.Elide(model.KeyOf(a.Pod).String(), max(20, width-len(went)))), text.Accent.Of(went))
}

func (e *explorer) lackOfAnswer(width int) (title text.Line, body []text.Line) {
	s := &e.selection
	name := text.Strong.Of(s.key().String())
	switch {
	case !e.cluster.Access.Settled():
		return text.Strong.Of("Loading"), e.progress(width)
	case s.pod == nil && s.wish != nil:
		return text.Muted.Of("No pod selected"), text.Plain.F("The scenario selects %s, and there is no such pod so far.", s.wish.Select).Wrap(width)
	case s.pod == nil:
		hint := text.Plain.Of("Select a pod to see how each node would take it. Press / to find any pod or node, and ? for help.")
		return text.Muted.Of("No pod selected"), append(hint.Wrap(width), e.cursorDetails(width)...)
	case s.gone() && !e.cluster.Access.Covers(model.Pods, s.pod.Namespace):
		return text.Join(name, text.Warn.Of(" is out of sight")), text.Plain.Of(model.Sentence(e.cluster.Access.Problem(model.Pods))).Wrap(width)
	case s.gone():
		return text.Join(name, text.Muted.Of(" is gone")), e.aftermath(s.pod, width)
	case s.err != nil:
		return text.Join(name, text.Bad.Of(" could not be replayed")), text.Plain.Of(model.Sentence(s.err.Error())).Wrap(width)
	default:
		return name, []text.Line{text.Muted.Of("Replaying…")}
	}
}

// aftermath says how a pod went, and whether its workload still waits for a node, which shows whether a fix has worked.
func (e *explorer) aftermath(pod *v1.Pod, width int) []text.Line {
	end := text.Plain.Of(model.Sentence(model.ErrPodGone.Error()))
	for _, event := range slices.Backward(e.cluster.Timeline) {
		if event.Pod != nil && event.Pod.UID == pod.UID && (event.Kind == model.PodEvicted || event.Kind == model.PodPreempted) {
			end = text.Plain.F("It was %s at %s %s.", event.Kind, e.clock(event.At), report.WithoutDomains(e.cluster, event.Words))
			break
		}
	}
	workload := model.WorkloadOf(pod)
	waiting := slices.IndexFunc(e.cluster.Pending, func(group model.PendingGroup) bool { return group.GroupKey == model.GroupKey{Workload: workload} })
	switch {
	case workload.Kind == "Pod" || e.imagining():
		return end.Wrap(width)
	case e.cluster.Refusal(workload) != "":
		return append(end.Wrap(width), text.Bad.Of(e.cluster.Refusal(workload)).Wrap(width)...)
	case waiting >= 0:
		return append(end.Wrap(width), text.Warn.F("%s has %s without a node.", workload.Ref(), model.Count(len(e.cluster.Pending[waiting].Pods), "pod")).Wrap(width)...)
	default:
		return append(end.Wrap(width), text.Good.F("✓ No pod of %s is waiting for a node.", workload.Ref()).Wrap(width)...)
	}
}

func (e *explorer) progress(width int) []text.Line {
	var waiting []string
	arrived := 0
	for kind := range model.Kinds() {
		switch access := e.cluster.Access[kind]; {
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

// obstacleLines counts every failure, where the scheduler's message counts only each node's first.
func obstacleLines(a *answer, width int) []text.Line {
	if len(a.obstacles) == 0 {
		return nil
	}
	parts := model.Map(a.obstacles, func(o obstacle) text.Line {
		return text.Join(text.Strong.Of(model.Number(o.nodes)), text.Muted.F(" %s", o.topic))
	})
	label := text.Muted.Of("Nodes failing each rule: ")
	line := text.Join(label, dotted(parts...))
	if line.Width() > width {
		line = text.Join(label, dottedWithin(width-label.Width()-2, parts...), text.Muted.Of(" …"))
	}
	return []text.Line{line}
}

// cursorDetails is about the node under the cursor, while the nodes have the focus and no preview says more.
func (e *explorer) cursorDetails(width int) []text.Line {
	node := e.cluster.Node(e.cursorNode())
	if e.focus != mainPane || node == nil || e.preview.lines != nil {
		return nil
	}
	t := e.tileOf(node, false)
	name := text.Join(t.mark(), text.Strong.F(" %s", e.cluster.Names.Host(node.Name)))
	if row := e.matrix.cursorRow(); e.screen == matrixScreen && len(row) > 1 {
		name = text.Join(name, text.Muted.F(" (folded with %s)", report.ListNodes(e.cluster, row[1:], 3)))
	}
	switch {
	case t.verdict == nil:
		return []text.Line{dotted(name, health(node), text.Muted.Of(model.Count(len(node.Pods), "pod")), text.Join(t.taintLines(width, 1)...))}
	case t.verdict.Status == model.Pass:
		return []text.Line{text.Join(name, text.Space(2), report.RankInWords(t.answer.Decision, t.verdict))}
	default:
		return slices.Concat([]text.Line{name}, report.Reasons(t.verdict, width))
	}
}
