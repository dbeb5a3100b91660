package model

import (
	"strings"
	"time"
)

// Finding is why a pod has no node, or how it stands on one, and what to do about that. Every rule and every check gives one.
type Finding struct {
	Code   Code
	Advice Advice
	Depth  Depth
	// Label is two or three words for a list of pods, and Headline one line.
	Label, Headline string
	// Because is a few sentences, with what the pod needs first.
	Because string
	Outlook Outlook
	// BelowTitle has other words for a pane whose title already names the pod's node. It may be nil.
	BelowTitle *Wording
	// Symptom is the headline of the rule that a root cause lies behind. It is empty unless the pod fits no node.
	Symptom string
	// Evidence goes from the pod to the root.
	Evidence []Evidence
	Remedies []Remedy

	// Root is the object where the chain of causes ends, as Evidence names it. If nothing lies behind the pod, that is its own workload.
	Root string
	// Next is a pod, or a workload that lacks its pods, whose own trouble lies behind this one. It is explained in turn, and may be zero.
	Next ObjectRef
	// Followed has those that were explained on the way to the root.
	Followed []ObjectRef
	// Trigger is the change that led to it, or nil.
	Trigger *Trigger
	// Nodes names those that are in the same state as a Root which is a node.
	Nodes []string

	// Continues means that a check's Because follows all that the rule has said. Otherwise it follows only what the pod needs.
	Continues bool
	// NeedsNoSearch means that the pod's rules and the number of nodes are beside the point, so that no fix is sought among those.
	NeedsNoSearch bool
	// IsPodsOwn means that a placed pod's trouble is none of its node's, so that the verdicts on other nodes would only mislead.
	IsPodsOwn bool
	// QuotesAutoscaler means that it already tells what an autoscaler has said of the pod.
	QuotesAutoscaler bool
	// IsOver means that the pod was evicted or shut down, and another runs in its place.
	IsOver bool
}

// Wording is a Finding's Headline and Because.
type Wording struct{ Headline, Because string }

// Story is the whole cause, with its outlook.
func (f *Finding) Story() string {
	return strings.TrimSpace(f.Because + " " + f.Outlook.Opening + f.Outlook.Words)
}

// Outlook is a sentence on whether to wait or to act. It may be zero.
type Outlook struct {
	// Opening is the advice, which a pane with a badge leaves out. It is empty where the Words give the advice themselves.
	Opening string
	Words   string
}

// ActSince advises to act, for a reason that ends with its full stop.
func ActSince(reason string) Outlook { return Outlook{Opening: "Act: ", Words: reason} }

// WaitSince advises to wait.
func WaitSince(reason string) Outlook { return Outlook{Opening: "Wait: ", Words: reason} }

// NeedsNoFix advises to wait for something that is under way.
func NeedsNoFix(reason string) Outlook {
	return Outlook{Opening: "Wait, no fix is needed: ", Words: reason}
}

// Code names a kind of cause. The codes are part of the JSON report, and finding.Declare makes each.
type Code string

// Advice is whether a Pending pod needs anyone to do anything. The words are part of the JSON report.
type Advice string

// The advice. It is empty for a pod that runs, or about which there is no sure answer.
const (
	Wait Advice = "wait"
	Act  Advice = "act"
)

// Depth is how far a Finding goes beyond the scheduler's own reasons.
type Depth uint8

// The depths.
const (
	// OfRule is what the filters and the pod's own status show.
	OfRule Depth = iota
	// UnderWay is something that is happening for a Pending pod, or has got stuck.
	UnderWay
	// Root is why the cluster is in that state.
	Root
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
	// Proven means that the pod gets a node in the simulator once this is undone.
	Proven Certainty = "proven"
)

// Trigger is the change after which a pod no longer fitted. Its fields are part of the JSON report.
type Trigger struct {
	Time   time.Time `json:"time"`
	What   string    `json:"what"`
	Object string    `json:"object"`
	// By is the program that made it, if that is known.
	By     string `json:"by,omitempty"`
	Detail string `json:"detail"`
	// Proven is false where it rests on traces in the objects, and not on a replay of the moments before and after.
	Proven bool `json:"proven"`
}

// Lately is how long a state counts as out of the ordinary. What has been so for longer is how the cluster is meant to be.
const Lately = 14 * 24 * time.Hour
