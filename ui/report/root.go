package report

import (
	"fmt"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/rootcause"
	"github.com/whynode-tui/whynode/ui/text"
)

// Evidence is one thing that a root cause rests on.
type Evidence struct {
	// Object is as kubectl takes it, after its namespace if it has one: "kube-system/pod/cilium-x".
	Object    string    `json:"object"`
	Says      string    `json:"says"`
	Certainty Certainty `json:"certainty"`
}

// Certainty is how whynode knows. The words are part of the JSON report.
type Certainty string

// The certainties.
const (
	// Seen is read off the object, and Replayed is what the scheduler's plugins say of it.
	Seen     Certainty = "seen"
	Replayed Certainty = "replayed"
	// Inferred goes by a name, a pattern or an absence, and can be wrong.
	Inferred Certainty = "inferred"
)

func about(object model.Object, certainty Certainty, format string, args ...any) Evidence {
	name := strings.TrimPrefix(object.GetNamespace()+"/"+model.RefOf(object).Ref(), "/")
	return Evidence{name, fmt.Sprintf(format, args...), certainty}
}

// explanation is the words for a root cause.
type explanation struct {
	// label and headline are empty where those of the cause itself stand.
	label, headline string
	// because is one or two sentences, without the last full stop.
	because string
	// adds means that because follows all that the cause says. Otherwise it follows only what the pod needs.
	adds bool
	// advice is a whole sentence, or empty for the usual one.
	advice   string
	evidence []Evidence
}

// root picks the words for a root cause. A new one gets its case here.
func (w storyWriter) root() explanation {
	switch c := w.Root.(type) {
	case rootcause.OwnedTaint:
		return w.ownedTaint(c)
	case rootcause.Unpublished:
		return unpublished(c)
	case rootcause.AddedRule:
		return addedRule(c)
	case rootcause.AddedRequest:
		return addedRequest(c)
	case rootcause.InvalidRule:
		return w.invalidRule(c)
	case rootcause.GoneNode:
		return goneNode(c)
	case rootcause.AwaitedPod:
		return awaitedPod(c)
	case rootcause.Fargate:
		return fargate(c)
	case rootcause.DriverTrouble:
		return driverTrouble(c)
	case rootcause.Volumes:
		return volumes(c)
	case rootcause.HeldRoom:
		return heldRoom(c)
	case rootcause.Unattended:
		return unattended(c)
	case rootcause.HeldVolume:
		return heldVolume(c)
	case rootcause.UnattachedVolume:
		return unattachedVolume(c)
	case rootcause.UnreadySource:
		return unreadySource(c)
	case rootcause.CrowdedDaemon:
		return crowdedDaemon(c)
	case rootcause.HeldPort:
		return heldPort(c)
	case rootcause.StalePod:
		return stalePod(c)
	case rootcause.Platform:
		return platform(c)
	case rootcause.SandboxFailure:
		return sandboxFailure(c)
	case rootcause.Ended:
		return w.ended(c)
	case rootcause.PoolCause:
		return afterCause(w.poolCause(c))
	case rootcause.Launch:
		return afterCause(launch(c))
	case rootcause.GroupCause:
		return afterCause(w.groupCause(c))
	case rootcause.StoppedAutoscaler:
		return afterCause(stoppedAutoscaler(c))
	case rootcause.Queued:
		return queued(c.Hold)
	case rootcause.QueuedGang:
		return gang(c.Gang)
	default:
		return explanation{}
	}
}

// EvidenceLines lists what a story rests on, after a blank line. It is nil if there is nothing.
func EvidenceLines(story Story, width int) []text.Line {
	if story.Evidence == nil {
		return nil
	}
	lines := []text.Line{nil, text.Strong.Of("Evidence")}
	for _, e := range story.Evidence {
		lines = append(lines, text.Hang(text.Muted.F("  %-8s  ", e.Certainty), text.Plain.F("%s: %s", e.Object, e.Says), width)...)
	}
	return lines
}

// span is a length of time as people say it.
func span(length time.Duration) string {
	switch {
	case length < 2*time.Minute:
		return model.Count(int(length.Seconds()), "second")
	case length < 2*time.Hour:
		return model.Count(int(length.Minutes()), "minute")
	case length < 48*time.Hour:
		return model.Count(int(length.Hours()), "hour")
	default:
		return model.Count(int(length.Hours()/24), "day")
	}
}

// forSpan is " for 4 days", or empty if the time is not known.
func forSpan(length time.Duration) string {
	if length == 0 {
		return ""
	}
	return " for " + span(length)
}

// lasting is " (for 4 days now)", or empty if the time is not known.
func lasting(length time.Duration) string {
	if length == 0 {
		return ""
	}
	return " (for " + span(length) + " now)"
}

func nameOf(object model.Object) string {
	return strings.TrimPrefix(model.RefOf(object).String(), "/")
}

func quoted(message string) string { return strings.TrimRight(strings.TrimSpace(message), ".") }

// briefState is a few words on a component, to follow its role in a headline.
func briefState(c rootcause.Component) string {
	if c.State == rootcause.Crashing && c.Container.RestartCount == 0 {
		return "cannot start"
	}
	return [...]string{
		rootcause.Unseen: "may not be running", rootcause.Absent: "does not seem to be installed", rootcause.Excluded: "is kept off the node", rootcause.NoPod: "is not running",
		rootcause.Crashing: "keeps crashing", rootcause.Unplaced: "is Pending", rootcause.Unready: "is not ready", rootcause.Starting: "is still starting", rootcause.Running: "has not done its job",
	}[c.State]
}

// stateOfComponent is a predicate on how a component is doing, to follow its role.
func stateOfComponent(c rootcause.Component) string {
	there := ""
	if c.Node != "" {
		there = " there"
	}
	switch c.State {
	case rootcause.Unseen:
		return "is out of whynode's sight"
	case rootcause.Absent:
		return "does not seem to be installed: no pod has a name like it"
	case rootcause.Excluded:
		if taint, is := c.Obstacle.(evidence.UntoleratedTaint); is {
			return fmt.Sprintf("has no pod there, since its DaemonSet %s does not tolerate the taint %s", nameOf(c.Workload), taint.Taint.ToString())
		}
		return fmt.Sprintf("has no pod there, since its DaemonSet %s needs %s", nameOf(c.Workload), needOf(c.Obstacle))
	case rootcause.NoPod:
		return "has no pod" + there
	case rootcause.Unplaced:
		if c.Obstacle == nil {
			return fmt.Sprintf("is Pending itself (%s)", nameOf(c.Pod))
		}
		return fmt.Sprintf("is Pending itself (%s: %s)", nameOf(c.Pod), c.Obstacle.Topic())
	case rootcause.Running:
		return fmt.Sprintf("runs%s (%s), so its log should say what is wrong", there, nameOf(c.Pod))
	default:
		return fmt.Sprintf("%s%s (%s)", briefState(c), there, nameOf(c.Pod))
	}
}

// evidenceOfComponent begins with the guess that this is the component at all.
func evidenceOfComponent(c rootcause.Component) []Evidence {
	switch {
	case c.Role == "" || c.State == rootcause.Unseen:
		return nil
	case c.Pod == nil && c.Workload == nil && c.State == rootcause.Absent:
		return []Evidence{{"pods", "none has a name like " + c.Role, Inferred}}
	case c.Pod == nil && c.Workload == nil:
		return []Evidence{{"pods", "those with a name like " + c.Role + " are all on other nodes", Inferred}}
	case c.State == rootcause.Excluded:
		return []Evidence{about(c.Workload, Inferred, "by its name, it is %s", c.Role), about(c.Workload, Replayed, "on %s, %s", c.Node, c.Obstacle.Detail())}
	case c.Pod == nil:
		return []Evidence{about(c.Workload, Inferred, "by its name, it is %s", c.Role), about(c.Workload, Seen, "it lacks the pod")}
	}
	state := about(c.Pod, Seen, "it is %s", model.StageOf(c.Pod))
	if c.Obstacle != nil {
		state = about(c.Pod, Replayed, "%s", c.Obstacle.Detail())
	} else if c.State == rootcause.Crashing {
		state = about(c.Pod, Seen, "%s", failureOf(c.Container))
	}
	return []Evidence{about(c.Pod, Inferred, "by its name, it is %s", c.Role), state}
}

func failureOf(container v1.ContainerStatus) string {
	clause := "its container " + container.Name + " is not ready"
	if waiting := container.State.Waiting; waiting != nil {
		clause = "its container " + container.Name + " waits with " + waiting.Reason
	}
	if container.RestartCount > 0 {
		clause += ", after " + model.Count(int(container.RestartCount), "restart")
	}
	return clause
}

// blame is the headline that puts a component first.
func blame(c rootcause.Component) string { return model.Capitalize(c.Role + " " + briefState(c)) }

func unattended(c rootcause.Unattended) explanation {
	e := explanation{label: "no scheduler", headline: "Nobody is scheduling: " + c.Component.Role + " " + briefState(c.Component), evidence: evidenceOfComponent(c.Component)}
	state := c.Component.Role + " " + stateOfComponent(c.Component)
	e.because = "No scheduler is acting on it: " + state
	switch {
	case c.Code == rootcause.GateOwnerFailing:
		return explanation{label: "gate's owner down", headline: "The likely owner of its gate " + briefState(c.Component), because: model.Capitalize(state), adds: true, evidence: e.evidence}
	case c.MeansDefault:
		e.headline = "There is no scheduler " + c.Name
		e.evidence = nil
		e.because = fmt.Sprintf("It asks for the scheduler %s, which nothing has answered to%s; the default one is called default-scheduler", c.Name, forSpan(c.Waited))
	case c.Name != v1.DefaultSchedulerName:
		e.headline = blame(c.Component)
		e.because = fmt.Sprintf("No scheduler has looked at it%s: it asks for %s, which %s", forSpan(c.Waited), c.Name, stateOfComponent(c.Component))
	case c.Lapsed > 0 && c.Component.State == rootcause.Unseen:
		e.headline = "Nobody is scheduling: the scheduler's lease has lapsed"
		e.because = "No scheduler is acting on it: the lease of kube-scheduler was last renewed " + span(c.Lapsed) + " ago"
	case c.Lapsed > 0:
		e.because += ", and its lease was last renewed " + span(c.Lapsed) + " ago"
	}
	if c.Lapsed > 0 {
		e.evidence = append(e.evidence, Evidence{"kube-system/lease/" + model.SchedulerLease, "it was last renewed " + span(c.Lapsed) + " ago", Seen})
	}
	if model.ConditionOf(c.Pod, v1.PodScheduled).Status == "" {
		e.evidence = append(e.evidence, about(c.Pod, Seen, "it has had no PodScheduled condition%s", forSpan(c.Waited)))
	}
	return e
}

func fargate(c rootcause.Fargate) explanation {
	e := explanation{label: "no Fargate profile", headline: "No Fargate profile matched it when it was created"}
	e.because = "Every node is Fargate's, made for one pod, and no Fargate profile matched this pod when it was created"
	e.evidence = []Evidence{about(c.Pod, Seen, "its scheduler is %s, not fargate-scheduler", c.Pod.Spec.SchedulerName), {"nodes", "all have the taint " + diagnose.FargateTaint, Seen}}
	if c.Later != nil {
		e.because += ". The profile " + c.Profile + " has matched a later replica, but a pod is matched only at creation"
		e.evidence = append(e.evidence, about(c.Later, Seen, "it is younger, and has the profile %s", c.Profile))
	}
	return e
}
