package report

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/queue"
	"github.com/whynode-tui/whynode/model/rootcause"
)

// maxHeadline is the most characters in a headline.
const maxHeadline = 70

// Story is a decision's cause in words. The screen, the text report and the JSON report all show this one.
type Story struct {
	Code model.Code
	// Label is two or three words for a list of pods, and Headline one line.
	Label, Headline string
	// Obstacle is a few sentences, with what the pod needs first. Advice is one more on whether to wait or to act, or empty.
	Obstacle, Advice string
	// Evidence is what a root cause rests on.
	Evidence []Evidence

	cluster *model.Cluster
	// titled has the words for UnderTitle, where those differ.
	titled *titledStory
}

// titledStory is a headline that leaves out the pod's node, and what there is to add to it.
type titledStory struct{ headline, obstacle string }

// UnderTitle is the story for a pane that shows the Title, the headline and the obstacle together, so that none repeats another.
func (s Story) UnderTitle() Story {
	if s.titled != nil {
		s.Headline, s.Obstacle = s.titled.headline, s.titled.obstacle
	}
	return s
}

// On gives the whole story. On the screen, nodes go without their domains.
func (s Story) On(output Output) string {
	whole := strings.TrimSpace(s.Obstacle + " " + s.Advice)
	if output == Screen {
		return WithoutDomains(s.cluster, whole)
	}
	return whole
}

// storyWriter words the causes of one decision.
type storyWriter struct {
	*model.Decision
	// blocked is set for a pod that fits nowhere.
	blocked diagnose.Blocked
	// explanation is set for a decision with a root cause.
	explanation explanation
}

// StoryOf words a decision. Where something is under way for the pod, or is stuck, that gives the code and the headline.
func StoryOf(d *model.Decision) Story {
	w := storyWriter{Decision: d}
	w.blocked, _ = d.Cause.(diagnose.Blocked)
	w.explanation = w.root()
	s := w.cause()
	s.Code = d.Cause.CauseCode()
	s.cluster = d.Cluster
	if d.InProgress != nil {
		inProgress := w.inProgress()
		s.Code = d.InProgress.CauseCode()
		s.Label = inProgress.Label
		s.Headline = inProgress.Headline
		s.Advice = inProgress.Advice
	}
	if e := w.explanation; d.Root != nil {
		s.Code = d.Root.CauseCode()
		s.Label = cmp.Or(e.label, s.Label)
		s.Headline = cmp.Or(e.headline, s.Headline)
		s.Evidence = e.evidence
		s.Obstacle = strings.TrimSpace(w.beforeRoot(s) + " " + e.because + ".")
		s.Advice = cmp.Or(e.advice, "Act: waiting will not help.")
		s.titled = nil
	}
	if d.Ahead != nil {
		ahead := model.List(model.PodNames(d.Ahead), 2) + plural(len(d.Ahead), " is ahead of it in the queue, and gets", " are ahead of it in the queue, and get")
		s.Obstacle = "It would get a node by itself, but " + ahead + " the room first. " + s.Obstacle
	}
	s.Headline = firstThatFits(WithoutDomains(d.Cluster, s.Headline), model.Capitalize(s.Label))
	if d.Root != nil && d.Outcome == model.Bound && !w.explanation.adds && d.Pod.DeletionTimestamp == nil {
		s.titled = &titledStory{s.Headline, w.explanation.because + "."}
	}
	return s
}

// beforeRoot is what is left of a story once its root cause is told.
func (w storyWriter) beforeRoot(s Story) string {
	switch {
	case w.blocked.Cause != nil || w.explanation.adds:
		return s.Obstacle
	case w.Outcome == model.Schedulable:
		return "It passes every filter on " + model.Count(w.Feasible, "node") + "."
	case w.Root.CauseCode() == rootcause.NodeDown && w.Pod.DeletionTimestamp != nil && model.WorkloadOf(w.Pod).Kind == "StatefulSet":
		return "It cannot finish terminating, and its StatefulSet makes no other until it has."
	case w.Root.CauseCode() == rootcause.NodeDown && w.Pod.DeletionTimestamp != nil:
		return "It cannot finish terminating."
	case w.Root.CauseCode() == rootcause.NodeDown:
		return "It has a node."
	case w.Outcome == model.Bound && model.StageOf(w.Pod) != model.Ended:
		return "It is on " + w.Pod.Spec.NodeName + "."
	default:
		return ""
	}
}

// firstThatFits is for a headline that holds names, which can have any length.
func firstThatFits(headline, shorter string) string {
	if utf8.RuneCountInString(headline) <= maxHeadline {
		return headline
	}
	return ansi.Truncate(shorter, maxHeadline, "…")
}

// Stories words each decision only once, for the many pods of a forecast that share one.
type Stories map[*model.Decision]Story

// Of is StoryOf.
func (s Stories) Of(d *model.Decision) Story {
	if _, known := s[d]; !known {
		s[d] = StoryOf(d)
	}
	return s[d]
}

func (w storyWriter) cause() Story {
	switch {
	case w.blocked.Cause != nil:
		return w.noNodeFits()
	case w.Outcome == model.Bound:
		return w.onNode()
	}
	switch c := w.Cause.(type) {
	case diagnose.Ranking:
		return w.fits(c)
	case diagnose.Gated:
		return w.gated(c)
	case queue.Gang:
		return gangStory(c)
	case diagnose.OtherScheduler:
		return w.otherScheduler(c)
	case diagnose.Rejected:
		return Story{Label: c.Reason.Topic(), Headline: "There is no sure answer: " + c.Reason.Topic(), Obstacle: model.Sentence("there is no sure answer, since " + c.Reason.Detail())}
	case diagnose.Reported:
		return Story{
			Label: "a rule whynode lacks", Headline: "The scheduler turns it down by a rule that whynode does not have", Advice: "Act on that message.",
			Obstacle: fmt.Sprintf("The cluster's scheduler turns it down with %q, a rule that whynode does not have. The verdicts below are those of the built-in rules alone.", c.Message),
		}
	default:
		return Story{Label: "no nodes", Headline: "The cluster has no nodes", Obstacle: "The cluster has no nodes.", Advice: "Act: waiting will not help."}
	}
}

func (w storyWriter) gated(c diagnose.Gated) Story {
	gates := plural(len(c.Gates), "gate ", "gates ") + model.List(c.Gates, len(c.Gates))
	s := Story{
		Label: "scheduling gate", Headline: "It waits behind the " + gates,
		Obstacle: fmt.Sprintf("It needs the scheduling %s removed before the scheduler will try it.", gates),
		Advice:   "Whatever set the gate should remove it; if that is not running, waiting will not help.",
	}
	if c.WouldFit >= 0 {
		s.Obstacle += fmt.Sprintf(" After that it would fit %s of %s.", model.Number(c.WouldFit), model.Count(len(w.Cluster.Nodes), "node"))
	}
	return s
}

func (w storyWriter) otherScheduler(c diagnose.OtherScheduler) Story {
	name := w.Pod.Spec.SchedulerName
	guide := fmt.Sprintf("As a guide only, the default scheduler's filters pass %s of %s.", model.Number(c.Passing), model.Count(len(w.Cluster.Nodes), "node"))
	if c.Blocked.Cause != nil {
		w.blocked = c.Blocked
		guide = "As a guide only, the default scheduler would find no node. " + w.noNodeFits().Obstacle
	}
	s := Story{
		Label: "scheduler " + name, Headline: fmt.Sprintf("It asks for the scheduler %s, which whynode cannot replay", name),
		Obstacle: fmt.Sprintf("There is no sure answer, since it asks for the scheduler %s, whose rules whynode does not have (--scheduler-config can give them). %s", name, guide),
	}
	if c.LastEvent != nil {
		s.Obstacle += " " + model.Sentence(fmt.Sprintf("Its latest event says (%s): %s", c.LastEvent.Reason, c.LastEvent.Message))
	}
	return s
}

// Refusal words the API server's answer to a workload's pods.
func Refusal(message string) string {
	next := "This needs a change."
	switch { // These are the words of the quota's admission plugin.
	case strings.Contains(message, "must specify "):
		next = "This needs a change: set those in its template, or give the namespace a LimitRange with defaults."
	case strings.Contains(message, "exceeded quota: "):
		next = "This needs a change: raise the quota, or free some of it."
	}
	return fmt.Sprintf("The API server refuses to create its pods, so the scheduler never sees them: %s. %s", strings.TrimSuffix(message, "."), next)
}

func plural(count int, one, many string) string {
	if count == 1 {
		return one
	}
	return many
}
