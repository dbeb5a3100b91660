package report

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// link is one thing that is said of an object in a chain of causes.
type link struct {
	object string
	says   text.Line
	// weight is lowest for what is left out first.
	weight int
}

// The weights of links.
const (
	detailLink = iota
	triggerLink
	objectLink
	symptomLink
	proofLink
)

// IsProven reports whether the simulator has proven a decision's cause.
func IsProven(d *model.Decision) bool {
	return slices.ContainsFunc(d.Evidence, func(e model.Evidence) bool { return e.Certainty == model.Proven })
}

// Chain draws the evidence from the pod down to the root, with each object named once. It leaves out details to fit some rows, and is nil if that is not enough.
func Chain(d *model.Decision, isWholeStory bool, now time.Time, width, rows int) []text.Line {
	links := linksOf(d, now)
	if len(d.Evidence) == 1 && isQuotedInStory(d, d.Evidence[0]) {
		links = links[1:]
	}
	if isWholeStory && d.Symptom != "" && !restates(d.Headline, d.Symptom) {
		links = slices.Insert(links, 0, link{model.WorkloadOf(d.Pod).Path(), text.Plain.Of(lowerFirst(d.Symptom)), symptomLink})
	}
	for least := range proofLink + 1 {
		if isWholeStory && least == detailLink { // Beside a proof they only distract.
			continue
		}
		if lines := drawLinks(d.Cluster, model.Filter(links, func(l link) bool { return l.weight >= least }), width); len(lines) <= rows {
			return lines
		}
	}
	return nil
}

// isQuotedInStory is true of evidence whose words, or the message that they end in, the story has given.
func isQuotedInStory(d *model.Decision, e model.Evidence) bool {
	_, message, _ := strings.Cut(e.Says, ": ")
	return e.Certainty != model.Proven && e.Certainty != model.Inferred && strings.Contains(d.Because, cmp.Or(message, e.Says))
}

func linksOf(d *model.Decision, now time.Time) (links []link) {
	for i, e := range d.Evidence {
		l := link{e.Object, text.Plain.Of(e.Says), objectLink}
		switch next := i + 1; {
		case e.Certainty == model.Proven:
			l.says, l.weight = text.Join(text.Good.Of("proven: "), l.says), proofLink
		case next < len(d.Evidence) && d.Evidence[next].Object == e.Object && d.Evidence[next].Certainty != model.Proven: // The next goes deeper.
			l.weight = detailLink
		}
		if e.Certainty == model.Inferred {
			l.says = text.Join(text.Warn.Of("inferred: "), l.says)
		}
		links = append(links, l)
	}
	t := d.Trigger
	if t == nil {
		return links
	}
	trigger := link{t.Object, text.Plain.Of("the trouble dates from " + triggerInWords(t, now)), triggerLink}
	if t.Proven && !IsProven(d) {
		trigger.says, trigger.weight = text.Join(text.Good.Of("proven: "), trigger.says), objectLink
	}
	for i, l := range slices.Backward(links) {
		if l.object == t.Object {
			return slices.Insert(links, i+1, trigger)
		}
	}
	return append(links, trigger)
}

// drawLinks lines the words up beside the names, unless that takes more rows.
func drawLinks(cluster *model.Cluster, links []link, width int) (lines []text.Line) {
	var packed []text.Line
	nameWidth := min(width/3, widget.Most(links, func(l link) int {
		if l.object == links[0].object {
			return len(ObjectName(cluster, l.object))
		}
		return len("| ") + len(ObjectName(cluster, l.object))
	}))
	for i, l := range links {
		var name text.Line
		if i == 0 {
			name = text.Strong.Of(text.Elide(ObjectName(cluster, l.object), nameWidth))
		} else if l.object != links[i-1].object {
			name = text.Join(text.Muted.Of("└ "), text.Strong.Of(text.Elide(ObjectName(cluster, l.object), nameWidth-2)))
		}
		lines = append(lines, text.Hang(name.Fit(nameWidth+2), l.says, width)...)
		for row, line := range text.JoinWith(text.Space(2), name, l.says).Wrap(width - 2) {
			if row > 0 || name == nil {
				line = text.Join(text.Space(2), line)
			}
			packed = append(packed, line)
		}
	}
	if len(packed) < len(lines) {
		return packed
	}
	return lines
}
