package checks

import (
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/workload"
)

// health is how a component that a pod depends on is doing. It is zero where there is no such component.
type health struct {
	role  string
	state state
	// sign is how it was told from other workloads.
	sign components.Sign
	// pod is the one that tells the most, and workload the object that makes its pods. Either may be nil.
	pod      *v1.Pod
	workload model.Object
	// node and host name the node, for a component that each runs for itself.
	node, host string
	// obstacle is what keeps it off the node, for excluded and unplaced. It may be nil.
	obstacle rules.Reason
	// container is the one that fails, for crashing.
	container v1.ContainerStatus
	// lease is the one that it no longer renews, for hung.
	lease *coordinationv1.Lease
	// startsNodes means that a new node waits for it, so that it has to tolerate the taints of one.
	startsNodes bool
}

type state uint8

// The states. After unseen, the worst come first.
const (
	// unseen means that it may well run, out of whynode's sight.
	unseen state = iota
	absent
	// excluded is a DaemonSet whose own rules keep it off the node, and noPod a workload without the pod for another reason.
	excluded
	noPod
	crashing
	unplaced
	unready
	// hung is a leader that runs, and has stopped renewing its lease.
	hung
	booting
	running
)

// isBroken is true where the objects themselves show that it cannot do its job.
func (h health) isBroken() bool { return h.state >= excluded && h.state <= hung }

// owner is the workload that it belongs to. It is zero if none was found.
func (h health) owner() model.Workload {
	switch {
	case h.pod != nil:
		return model.WorkloadOf(h.pod)
	case h.workload != nil:
		return model.AsWorkload(h.workload)
	default:
		return model.Workload{}
	}
}

// leadTo makes the component a finding's root, unless its own pod's answer goes further.
func (h health) leadTo(f *model.Finding) {
	if h.owner() == (model.Workload{}) || rules.IsOutOfService(h.obstacle) && h.state == excluded && !h.startsNodes {
		return
	}
	f.Root = h.owner().Path()
	switch {
	case !h.isBroken() || h.state == hung:
	case h.pod != nil:
		f.Next = model.RefOf(h.pod)
	default:
		f.Next = model.ObjectRef(h.owner())
	}
}

// brief is a few words, to follow its role in a headline.
func (h health) brief() string {
	if h.state == crashing && h.container.RestartCount == 0 {
		return "cannot start"
	}
	return [...]string{
		unseen: "may not be running", absent: "does not seem to be installed", excluded: "is kept off the node", noPod: "is not running",
		crashing: "keeps crashing", unplaced: "is Pending", unready: "is not ready", hung: "has stopped renewing its lease", booting: "is still starting", running: "has not done its job",
	}[h.state]
}

// blame is the headline that puts it first.
func (h health) blame() string { return prose.Capitalize(h.role + " " + h.brief()) }

// clause is its role and its predicate.
func (h health) clause() string { return h.role + " " + h.predicate() }

// predicate says how it is doing, to follow its role.
func (h health) predicate() string {
	there := ""
	if h.node != "" {
		there = " there"
	}
	switch taint, isTaint := h.obstacle.(rules.UntoleratedTaint); {
	case h.state == unseen:
		return "is out of whynode's sight"
	case h.state == absent:
		return "does not seem to be installed: no pod looks like it"
	case h.state == excluded && isTaint:
		return fmt.Sprintf("has no pod there, since %s does not tolerate the taint %s", h.itsDaemonSet(), taint.Taint.ToString())
	case h.state == excluded:
		return fmt.Sprintf("has no pod there, since %s needs %s", h.itsDaemonSet(), h.obstacle.Need())
	case h.state == noPod && h.isScaledToZero():
		return "is scaled to 0 (" + finding.Name(h.workload) + ")"
	case h.state == noPod:
		return "has no pod" + there
	case h.state == unplaced:
		return fmt.Sprintf("is Pending itself (%s)", finding.Name(h.pod))
	case h.state == running:
		return fmt.Sprintf("runs%s (%s), so its log should say what is wrong", there, finding.Name(h.pod))
	default:
		return fmt.Sprintf("%s%s (%s)", h.brief(), there, finding.Name(h.pod))
	}
}

// asDaemonSet is the role of one that is known only as that.
func (h health) asDaemonSet() string { return "the DaemonSet " + h.owner().Name }

func (h health) itsDaemonSet() string {
	if h.role == h.asDaemonSet() {
		return "it"
	}
	return "its DaemonSet " + finding.Name(h.workload)
}

func (h health) isScaledToZero() bool { return ptr.Deref(workload.Replicas(h.workload), 1) == 0 }

// evidence begins with the guess that this is the component at all.
func (h health) evidence() []model.Evidence {
	guess := model.Evidence{Object: h.owner().Path(), Says: fmt.Sprintf("by its %s, it is %s", h.sign, h.role), Certainty: model.Inferred}
	if h.sign == components.BySelector {
		guess.Says, guess.Certainty = "the Service selects its pods", model.Seen
	}
	switch {
	case h.state == unseen:
		return nil
	case h.state == absent:
		return []model.Evidence{{Object: "pods", Says: "none has an image, a label or a name like " + h.role, Certainty: model.Inferred}}
	case h.pod == nil && h.workload == nil:
		return []model.Evidence{{Object: "pods", Says: "those that look like " + h.role + " are all on other nodes", Certainty: model.Inferred}}
	case h.state == excluded:
		return []model.Evidence{guess, finding.Replayed(h.workload, "on %s, %s", h.host, h.obstacle.Detail())}
	case h.pod == nil:
		return []model.Evidence{guess, finding.Seen(h.workload, "it lacks the pod")}
	case h.obstacle != nil:
		return []model.Evidence{guess, finding.Replayed(h.pod, "%s", h.obstacle.Detail())}
	case h.state == hung:
		return []model.Evidence{guess, finding.Seen(h.lease, "its holder runs, and has not renewed it")}
	case h.state == crashing:
		return []model.Evidence{guess, finding.Seen(h.pod, "%s", failureOf(h.container))}
	default:
		return []model.Evidence{guess, finding.Seen(h.pod, "it is %s", model.StageOf(h.pod))}
	}
}

func failureOf(container v1.ContainerStatus) string {
	clause := "its container " + container.Name + " is not ready"
	if waiting := container.State.Waiting; waiting != nil {
		clause = "its container " + container.Name + " waits with " + waiting.Reason
	}
	if container.RestartCount > 0 {
		clause += ", after " + prose.Count(int(container.RestartCount), "restart")
	}
	return clause
}

// remedy is the first step towards getting it to work.
func (h health) remedy() model.Remedy {
	taint, isTaint := h.obstacle.(rules.UntoleratedTaint)
	switch {
	case isTaint && h.workload != nil && (h.state == excluded && !rules.IsOutOfService(taint) || h.startsNodes && components.IsStartupTaint(taint.Taint.Key)):
		return finding.Patch(fmt.Sprintf("let %s tolerate %s", finding.KindAndName(h.workload), taint.Taint.ToString()), "restarts that workload's pods, and lets them onto every node with the taint",
			h.workload, func(spec *v1.PodSpec) { spec.Tolerations = append(spec.Tolerations, rules.TolerationOf(taint.Taint)) })
	case h.state == unseen:
		return finding.Look("check that "+h.role+" is installed and running", "get", "daemonsets,deployments", "-A")
	case h.state == absent:
		return finding.Run("install "+h.role+", unless it runs under another name", "adds a component to the cluster", "get", "daemonsets,deployments", "-A")
	case h.state == excluded && rules.IsOutOfService(h.obstacle):
		return finding.Look("bring "+h.host+" into service first", "describe", "node", h.node)
	case h.state == excluded:
		return finding.Look(fmt.Sprintf("find out why %s lacks the labels that %s selects", h.host, finding.KindAndName(h.workload)), "get", "node", h.node, "--show-labels")
	case h.state == noPod && h.workload == nil:
		return finding.Look("find out why "+h.role+" has no pod on "+h.host, "get", "daemonsets", "-A", "-o", "wide")
	case h.state == noPod && h.isScaledToZero():
		return finding.Describe("find out why "+finding.KindAndName(h.workload)+" was scaled to 0, and scale it up again", h.workload)
	case h.state == noPod:
		return finding.Describe("find out why "+finding.KindAndName(h.workload)+" lacks its pod", h.workload)
	case h.state == unplaced:
		return getItANode(h.pod)
	case h.state == crashing && h.container.RestartCount > 0:
		return finding.LastLog("read why "+finding.Name(h.pod)+" crashes, and mend that", h.pod, h.container.Name)
	case h.state == crashing || model.StageOf(h.pod) == model.Starting:
		return finding.Describe("find out why "+finding.Name(h.pod)+" does not start", h.pod)
	default:
		return finding.Logs("read the log of "+finding.Name(h.pod), h.pod)
	}
}

// isWhy adds the component to a finding as what is behind it, and has the remedy begin there. subject leads up to its predicate.
func (h health) isWhy(f *model.Finding, subject string) {
	f.Because += subject + h.predicate()
	f.Evidence = append(f.Evidence, h.evidence()...)
	f.Remedies = []model.Remedy{h.remedy()}
	h.leadTo(f)
}

// hasFailedAt is isWhy after a sentence that says what the component should do.
func (h health) hasFailedAt(f *model.Finding, duty string) {
	if h.state == running {
		h.isWhy(f, duty+". It ")
	} else {
		h.isWhy(f, duty+", but ")
	}
}

func getItANode(pod *v1.Pod) model.Remedy {
	return finding.Describe("get the pod "+finding.Name(pod)+" a node first; its own answer has the fixes", pod)
}
