package rootcause

import (
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a pod that cluster-autoscaler adds no node for.
const (
	ScaleUpFailing model.Code = "scale-up-failing"
	GroupAtMaximum model.Code = "node-group-at-maximum"
	GroupAtZero    model.Code = "node-group-at-zero"
)

// GroupCause is how cluster-autoscaler's node groups stand for a pod.
type GroupCause struct {
	model.Code
	// Groups is empty if the status cannot be read, or for a limit on the whole cluster. Those that only an event names have only a Name.
	Groups []autoscale.NodeGroup
	// IsGuess means that only a name ties the groups to the pod.
	IsGuess bool
	// Event is the one that tells the most, or nil.
	Event *model.Event
	// Error is the cloud's, for ScaleUpFailing. It may be empty.
	Error   string
	Failure autoscale.Failure
	// Label or Resource is what the pod needs of a group that has no node.
	Label    string
	Resource v1.ResourceName
	// ByTaint means that the event names a taint too, which may be what rules that group out.
	ByTaint bool
}

// Waits is true while a group scales up.
func (g GroupCause) Waits() bool    { return g.Code == diagnose.WaitsForScaleUp }
func (g GroupCause) suffices() bool { return g.Code != GroupAtZero }

// scalerStatus is nil unless there is a recent one.
func (s *search) scalerStatus() *autoscale.Status {
	status, _ := autoscale.ReadStatus(s.Sandbox)
	if status == nil || status.IsStale(s.Now()) {
		return nil
	}
	return status
}

// scaleUpHasEnded reports whether the status shows, well after the pod's event, that its groups are not scaling up.
func (s *search) scaleUpHasEnded() bool {
	triggered := s.scalerEvent("TriggeredScaleUp")
	status := s.scalerStatus()
	if triggered == nil || status == nil || status.Written.Sub(triggered.At) < time.Minute {
		return false
	}
	groups := groupsOf(status, autoscale.TriggeredGroups(*triggered))
	return len(groups) > 0 && !slices.ContainsFunc(groups, func(g autoscale.NodeGroup) bool { return g.ScalingUp || g.Max == 0 })
}

func (s *search) scalerEvent(reason string) *model.Event {
	return model.LastEvent(s.events(), func(event model.Event) bool {
		return autoscale.IsFromClusterAutoscaler(event) && event.Reason == reason
	})
}

// groupsOf gives the status of some groups, as far as it is known.
func groupsOf(status *autoscale.Status, names []string) []autoscale.NodeGroup {
	return model.Map(names, func(name string) autoscale.NodeGroup {
		if status != nil {
			if i := slices.IndexFunc(status.Groups, func(g autoscale.NodeGroup) bool { return g.Name == name }); i >= 0 {
				return status.Groups[i]
			}
		}
		return autoscale.NodeGroup{Name: name}
	})
}

func isBackingOff(group autoscale.NodeGroup) bool { return group.BackingOff }

// groupScalingUp follows the scale-up that the pod has set off. A later NotTriggerScaleUp must not hide how that failed.
func (s *search) groupScalingUp() model.Cause {
	triggered := s.scalerEvent("TriggeredScaleUp")
	failed := s.scalerEvent("FailedScaleUp")
	if triggered == nil && failed == nil {
		return nil
	}
	status := s.scalerStatus()
	cause := GroupCause{Code: diagnose.WaitsForScaleUp, Event: triggered}
	if triggered != nil {
		cause.Groups = groupsOf(status, autoscale.TriggeredGroups(*triggered))
	}
	isUnderWay := triggered != nil && s.age(triggered.At) < diagnose.NodeStartup && (failed == nil || triggered.At.After(failed.At))
	// After a failure it turns to another group, or retries the same one. Only the first is a reason to hope.
	triesAnother := status != nil && slices.ContainsFunc(status.Groups, isBackingOff) && slices.ContainsFunc(cause.Groups, func(g autoscale.NodeGroup) bool { return g.ScalingUp })
	backsOff := slices.ContainsFunc(cause.Groups, isBackingOff)
	switch {
	case isUnderWay && !backsOff && (failed == nil || triesAnother):
		if model.CodeOf(s.InProgress) != diagnose.WaitsForScaleUp { // It has turned the pod down since.
			return nil
		}
		return cause
	case backsOff || failed != nil && s.age(failed.At) < 3*diagnose.NodeStartup: // Its longest backoff is half an hour.
		return scaleUpFailure(cause.Groups, failed)
	default:
		return nil
	}
}

func scaleUpFailure(groups []autoscale.NodeGroup, failed *model.Event) GroupCause {
	cause := GroupCause{Code: ScaleUpFailing, Groups: groups, Event: failed}
	if backingOff := model.Filter(groups, isBackingOff); backingOff != nil {
		cause.Groups, cause.Error = backingOff, backingOff[0].Error
	}
	if cause.Error == "" && failed != nil {
		cause.Error = failed.Message
	}
	cause.Failure = autoscale.FailureIn(cause.Error)
	if cause.Failure == autoscale.OtherFailure && slices.ContainsFunc(groups, func(g autoscale.NodeGroup) bool { return g.Unregistered > 0 }) {
		cause.Failure = autoscale.NeverJoined
	}
	return cause
}

// groupBlocked finds that every group which would do is at its maximum or backs off.
// The pod's event does not show that by itself: cluster-autoscaler names those two states before it looks whether the pod would fit.
func (s *search) groupBlocked() model.Cause {
	nodes := diagnose.WorthCopying(s.Decision)
	skipped := s.scalerEvent("NotTriggerScaleUp")
	status := s.scalerStatus()
	says := func(words string) bool { return skipped != nil && strings.Contains(skipped.Message, words) }
	if nodes == nil || s.WillingPool() != nil || s.componentTaint() != nil {
		return nil
	}
	var groups []autoscale.NodeGroup
	for _, v := range nodes {
		if status == nil {
			break
		}
		if group := status.GroupOf(v.Node); group != nil && !slices.Contains(groups, *group) {
			groups = append(groups, *group)
		}
	}
	isBlocked := func(g autoscale.NodeGroup) bool {
		return g.BackingOff || g.Target >= g.Max && g.Max > 0 && !g.ScalingUp
	}
	isGuess := groups == nil
	if isGuess && status != nil && (says("max node group size") || says("in backoff")) {
		// A group whose nodes are known, and are not among those that would do, is beside the point.
		groups = model.Filter(status.Groups, func(g autoscale.NodeGroup) bool {
			return isBlocked(g) && !slices.ContainsFunc(s.Cluster.Nodes, func(node *model.Node) bool { return ptr.Deref(status.GroupOf(node), autoscale.NodeGroup{}) == g })
		})
		if groups == nil {
			return nil
		}
	}
	// Until cluster-autoscaler has turned the pod down, an empty group may yet do.
	if skipped == nil && status != nil && slices.ContainsFunc(status.Groups, func(g autoscale.NodeGroup) bool { return g.Target == 0 && !isBlocked(g) }) {
		return nil
	}
	switch {
	case says("max cluster") || says("max total nodes"):
		return GroupCause{Code: GroupAtMaximum, Event: skipped}
	case len(model.Filter(groups, isBlocked)) < len(groups):
		return nil
	case slices.ContainsFunc(groups, isBackingOff) || groups == nil && says("in backoff"):
		cause := scaleUpFailure(groups, nil)
		cause.IsGuess, cause.Event = isGuess, skipped
		return cause
	case groups != nil || says("max node group size"):
		return GroupCause{Code: GroupAtMaximum, Groups: groups, IsGuess: isGuess, Event: skipped}
	default:
		return nil
	}
}

// groupAtZero is for a pod that needs what no node has. With no node to copy, cluster-autoscaler knows only what a group's template says.
func (s *search) groupAtZero() model.Cause {
	status := s.scalerStatus()
	cause := GroupCause{Code: GroupAtZero, Event: s.scalerEvent("NotTriggerScaleUp"), IsGuess: true}
	var hints []string
	switch c := s.blocked.Cause.(type) {
	case diagnose.MissingLabel:
		if len(c.Wanted) > 0 {
			cause.Label, hints = c.Key+"="+c.Wanted[0], c.Wanted
		}
	case diagnose.Shortage:
		if c.Code == diagnose.ResourceMissing {
			cause.Resource = c.Resource
			hints = []string{model.ShortKey(string(c.Resource))}
		}
	}
	if status == nil || cause.Event == nil || hints == nil || s.hasLikelyTypo() {
		return nil
	}
	cause.ByTaint = strings.Contains(cause.Event.Message, "taint")
	cause.Groups = model.Filter(status.Groups, autoscale.NodeGroup.IsScaledToZero)
	if named := model.Filter(cause.Groups, func(g autoscale.NodeGroup) bool {
		return slices.ContainsFunc(hints, func(hint string) bool { return len(hint) > 2 && strings.Contains(g.Name, hint) })
	}); named != nil {
		cause.Groups = named
	}
	switch {
	case cause.Groups == nil:
		return nil
	case slices.ContainsFunc(cause.Groups, isBackingOff):
		blocked := scaleUpFailure(cause.Groups, nil)
		blocked.IsGuess, blocked.Event = true, cause.Event
		return blocked
	default:
		return cause
	}
}

// GroupNames is such as "node group apps", or "its node group" if there is no name.
func (g GroupCause) GroupNames() string {
	names := model.Map(g.Groups, func(group autoscale.NodeGroup) string { return group.Name })
	switch len(names) {
	case 0:
		return "its node group"
	case 1:
		return "node group " + names[0]
	default:
		return "node groups " + model.List(names, 3)
	}
}

var readStatus = []string{"get", "configmaps", "-A", "--field-selector", model.ClusterAutoscalerStatus.FieldSelector(), "-o", "yaml"}

func (g GroupCause) steps() []Step {
	const template = "k8s.io/cluster-autoscaler/node-template/"
	step := func(summary string) []Step { return []Step{byHand(summary, addsToTheBill, readStatus...)} }
	switch {
	case g.Code == GroupAtZero && g.ByTaint:
		return []Step{look("hold the template of "+g.GroupNames()+" against the pod: it needs what the pod asks for, and no taint that the pod does not tolerate", readStatus...)}
	case g.Code == GroupAtZero && g.Label != "":
		return step("if " + g.GroupNames() + " is meant for it, put the label in its template (on AWS, the tag " + template + "label/" + g.Label + ")")
	case g.Code == GroupAtZero:
		return step("if " + g.GroupNames() + " is meant for it, put the resource in its template (on AWS, the tag " + template + "resources/" + string(g.Resource) + ")")
	case g.Code == GroupAtMaximum && g.Groups == nil && !g.IsGuess:
		return step("raise cluster-autoscaler's limit on the whole cluster")
	case g.Code == GroupAtMaximum:
		return step("raise the maximum size of " + g.GroupNames() + " at the cloud")
	case g.Failure == autoscale.OutOfQuota:
		return step("have the cloud raise that quota, or add a group of machines that have some left")
	case g.Failure == autoscale.OutOfStock:
		return step("add a group with another machine type or zone, or reserve capacity")
	case g.Failure == autoscale.NeverJoined:
		return []Step{look("read the boot log of a new machine of "+g.GroupNames()+", and check its role, network and image", readStatus...)}
	default:
		return []Step{look("mend what the cloud reports for "+g.GroupNames(), readStatus...)}
	}
}
