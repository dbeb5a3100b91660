// Package diagnose finds the one cause behind a decision's verdicts, whether to wait or to act, and the changes that might help.
//
// A cause is data: a code, and the objects and amounts that it is about. ui/report has the words.
// Each kind of rule has a file for its causes, and one for its candidate fixes.
package diagnose

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that belong to no one rule.
const (
	NoNodes         model.Code = "no-nodes"
	SchedulingGate  model.Code = "scheduling-gate"
	NoSureAnswer    model.Code = "unknown"
	RulesConflict   model.Code = "rules-conflict"
	RejectedByRule  model.Code = "rejected-by-filter"
	HostPortTaken   model.Code = "host-port-taken"
	AttachLimitHit  model.Code = "volume-attach-limit"
	FeatureMissing  model.Code = "kubelet-feature-missing"
	ProfileAffinity model.Code = "profile-affinity"
)

// Blocked is the cause for a pod that fits nowhere. It wraps the cause of the rule that matters most.
type Blocked struct {
	model.Cause
	// Lead is the evidence for that rule, on the first of Nodes.
	Lead model.Reason
	// Requirements rule out the nodes that the pod does not ask for. MatchingNodes is those that are left.
	Requirements  []model.Reason
	MatchingNodes []*model.Node
	// Nodes are those that the pod was meant for and that the rule keeps it off, nearest to fitting first.
	Nodes []*model.Node
	// Also has the further rules that fail on all of those, so that one fix will not do.
	Also []model.Reason
	// OtherTaints keep it off the rest of the nodes, where all have some taint.
	OtherTaints []model.Reason
	// OutOfService would fit if it were in service. It may be nil.
	OutOfService *Rejection
	// ForLackOfRoom means that the pod would fit somewhere if other pods went.
	ForLackOfRoom bool
}

// Rejected is a cause that has nothing to add to the evidence of the nearest node.
type Rejected struct {
	model.Code
	Reason model.Reason
}

// Conflict is some rules that can each be met, but not on one node.
type Conflict struct {
	model.Code
	// Rules has each rule as it fails on a node that meets all the others.
	Rules []Rejection
}

// Rejection is a node, and what keeps the pod off it.
type Rejection struct {
	Node   *model.Node
	Reason model.Reason
}

// Gated is a pod that the scheduler does not try.
type Gated struct {
	model.Code
	Gates []string
	// WouldFit counts the nodes that fit once the gates are gone. It is -1 if that is not known.
	WouldFit int
}

// ExtraInput is what bears on a cause besides the verdicts.
type ExtraInput struct {
	// Now is, for saved files, the latest timestamp in them, or zero.
	Now time.Time
	// Configured means that the user has given the scheduler's configuration.
	Configured bool
	// UsesOtherScheduler means that the pod asks for a scheduler that cannot be replayed.
	UsesOtherScheduler bool
	Blockers
	Events model.Events
}

// Blockers are pods that alone keep a pod from fitting. At most one kind is set.
type Blockers struct {
	// Awaited are about to go. Stuck are terminating too, but will not finish by themselves.
	Awaited, Stuck []*v1.Pod
	// Predecessors are of an earlier revision of the pod's Deployment.
	Predecessors []*v1.Pod
	// JobSiblings run for the pod's own Job, whose pods are seen to finish.
	JobSiblings []*v1.Pod
}

// causeSearch is the search for one decision's cause.
type causeSearch struct {
	*evidence.CycleInput
	ExtraInput
	d *model.Decision
}

// SetCause gives a decision whose verdicts are ranked its cause, its advice, and its agreement with the cluster.
func SetCause(input *evidence.CycleInput, d *model.Decision, extra ExtraInput) {
	in := &causeSearch{input, extra, d}
	switch d.Outcome {
	case model.Schedulable:
		d.Cause = in.ranking(PodFits)
		d.Advice, d.InProgress = in.whyNotYetBound()
	case model.Bound:
		d.Advice, d.Cause = in.causeOnNode()
		return
	case model.Gated:
		d.Advice = model.Act
		d.Cause = in.gatesCause()
	case model.Undecided:
		if in.UsesOtherScheduler {
			d.Cause = in.otherScheduler()
		} else {
			d.Cause = Rejected{NoSureAnswer, in.firstUnknown()}
		}
	case model.Unschedulable:
		set := &nodeSet{}
		d.Cause = NoNodes
		if len(d.Verdicts) > 0 {
			set = narrowNodes(d)
			d.Cause = in.blocked(set)
		}
		d.Advice, d.InProgress = in.inProgress(set)
	}
	d.Agreement = in.agreement()
	d.Autoscaler = model.LastEvent(in.events(), isFromAutoscaler)
}

// Unfinished is the decision about a pod whose replay has failed, or run out of time.
func Unfinished(pod *v1.Pod, cluster *model.Cluster, err error) *model.Decision {
	cause := Rejected{NoSureAnswer, evidence.Unknown{Short: "replay not finished", Clause: err.Error()}}
	needs := model.PodNeeds{Tolerates: func(v1.Taint) bool { return false }}
	return &model.Decision{Pod: pod, Cluster: cluster, Outcome: model.Undecided, Cause: cause, Needs: needs}
}

// IsCause reports whether a decision has no sure answer for this very reason, so that no note need repeat it.
func IsCause(d *model.Decision, unknown evidence.Unknown) bool {
	cause, is := d.Cause.(Rejected)
	return is && cause.Reason == model.Reason(unknown)
}

func (in *causeSearch) firstUnknown() model.Reason {
	if !in.Access.Has(model.Nodes) {
		return in.CannotRead(model.Nodes)
	}
	for i := range in.d.Verdicts {
		for _, failure := range in.d.Verdicts[i].Failures {
			if unknown, is := failure.Reason.(evidence.Unknown); is {
				return unknown
			}
		}
	}
	return evidence.Quote("the replay did not finish")
}

func (in *causeSearch) gatesCause() Gated {
	cause := Gated{Code: SchedulingGate, Gates: evidence.Gates(in.Pod.Spec.SchedulingGates).Names()}
	unsure := !in.Access.Has(model.Nodes)
	for i := range in.d.Verdicts {
		status := slices.Max(in.d.Verdicts[i].Filters[1:]) // The gates are the first filter.
		unsure = unsure || status == model.Unknown
		if status <= model.Pass {
			cause.WouldFit++
		}
	}
	if unsure {
		cause.WouldFit = -1
	}
	return cause
}

// blocked keeps no pointer to a verdict, so that a forecast can let go of those and still have the cause.
func (in *causeSearch) blocked(set *nodeSet) Blocked {
	nodes := set.failingOnly(set.blocking[0])
	if set.tier == notInService { // The cause is about all of them, whatever puts each out of service.
		nodes = append(slices.Clone(nodes[:1]), model.Filter(set.nodes, func(v *model.Verdict) bool { return v != nodes[0] })...)
	}
	lead := set.blocking[0]
	b := Blocked{Nodes: model.NodesOf(nodes), ForLackOfRoom: set.tier == noRoom && set.couldClear()}
	if wide, is := lead.(evidence.PodWide); is {
		b.Lead = lead
		b.Cause = in.causeOf(wide.Reason, nodes)
		return b
	}
	b.Lead = matchingReason(nodes[0], lead)
	b.MatchingNodes = model.NodesOf(model.Filter(set.all, func(v *model.Verdict) bool { return !failsIn(v, notSelected) }))
	b.Requirements = model.Filter(set.requirements, func(r model.Reason) bool { return r.Topic() != lead.Topic() })
	b.Also = set.failingEverywhere()
	if set.tier == dedicated {
		b.OtherTaints = set.blocking[1:]
	}
	if len(set.outOfService) > 0 {
		b.OutOfService = RejectionOf(set.outOfService[0])
	}
	if len(set.blocking) > 1 && !set.leadSuffices() {
		b.Cause = set.conflict()
	} else {
		b.Cause = in.causeOf(b.Lead, nodes)
	}
	return b
}

// causeOf turns the reason of nodes[0] into a cause. All the nodes fail the same rule.
func (in *causeSearch) causeOf(reason model.Reason, nodes []*model.Verdict) model.Cause {
	switch r := reason.(type) {
	case *evidence.Shortage:
		return in.shortageCause(r, nodes)
	case evidence.UntoleratedTaint:
		return taintCause(r)
	case evidence.Cordon:
		return NodesOutOfService
	case evidence.NameConflict:
		return Rejected{AffinityConflict, r}
	case evidence.SelectorMismatch:
		return in.missingLabel(SelectorUnmatched, r.Key, r.Value)
	case evidence.MissingTopologyLabel:
		return in.missingLabel(TopologyKeyMissing, r.Key)
	case evidence.AffinityMismatch:
		return in.nodeAffinityCause(r, nodes)
	case evidence.Skew:
		return in.spreadCause(r)
	case evidence.AntiAffinity:
		return antiAffinityCause(r, nodes)
	case evidence.NoMatchingPod:
		return in.podAffinityCause(r)
	case evidence.VolumeElsewhere, evidence.VolumeInOtherZone:
		return volumeCause(nodes)
	case evidence.ClaimProblem:
		return in.claimCause(r)
	case evidence.PortTaken:
		return Rejected{HostPortTaken, r}
	case evidence.AttachLimit:
		return Rejected{AttachLimitHit, r}
	case evidence.MissingFeature:
		return Rejected{FeatureMissing, r}
	case evidence.ProfileMismatch:
		return Rejected{ProfileAffinity, r}
	default:
		return Rejected{RejectedByRule, r}
	}
}

func (in *causeSearch) isSaved() bool { return in.d.Cluster.Origin.Source == model.Files }
