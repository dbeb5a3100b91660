package replay

import (
	"context"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/tools/cache"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// Release is the Kubernetes release whose scheduler is built in.
const Release = "1.37"

// gatedMessage is what the API server writes on a gated pod, which the scheduler never touches.
const gatedMessage = "Scheduling is blocked due to non-empty scheduling gates"

func (w world) explain(ctx context.Context, key model.PodKey) (*model.Decision, error) {
	s, cluster := w.state, w.cluster()
	stored := model.As[*v1.Pod](s.shelves[model.Pods].get(cache.ObjectName(key)))
	if stored == nil {
		return nil, model.ErrPodGone
	}
	pod, edits := stored, overlay(nil)
	if stored.Spec.NodeName != "" {
		pod, edits = s.takeOut(stored)
	}
	decision := &model.Decision{Pod: stored, Cluster: cluster}
	err := s.under(edits, func() error {
		c := s.newCycle(cluster, pod, decision)
		c.run(ctx)
		if ctx.Err() != nil { // The plugins stop short without saying so.
			return ctx.Err()
		}
		decision.Outcome, decision.Message = c.outcome(stored)
		decision.Concerns = c.scene.Concerns()
		decision.Cause, decision.Gist = diagnose.Conclude(decision)
		decision.Notes = slices.Concat(podNotes(stored), c.scene.Notes(decision), releaseNotes(cluster.Origin))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return decision, nil
}

// cycle is one scheduling cycle, up to the choice of a node.
type cycle struct {
	profile  *profile
	scene    *diagnose.Scene
	nodes    []*model.Node // in the order of scene.Nodes
	nominees nominees
	decision *model.Decision
	// barred is set if no filter's result would mean anything.
	barred model.Reason

	steps     []step
	preFilter preFilterResult
	// first holds, for each node, the status at which the scheduler would have stopped.
	first []*fwk.Status
	// aborted means that a plugin's error would have ended the real cycle.
	aborted bool
}

func (s *state) newCycle(cluster *model.Cluster, pod *v1.Pod, decision *model.Decision) *cycle {
	c := &cycle{
		profile: s.profileOf(pod), nodes: cluster.Nodes, nominees: s.nominees, decision: decision,
		scene: &diagnose.Scene{
			Pod: pod, Nodes: s.byName, State: framework.NewCycleState(),
			Objects: s.factory, Devices: s.devices, Features: s.features, Readings: &cluster.Readings,
		},
	}
	if s.profiles[pod.Spec.SchedulerName] == nil {
		c.barred = diagnose.Doubt{
			Short:  "scheduler " + pod.Spec.SchedulerName,
			Clause: fmt.Sprintf("the pod asks for the scheduler %s, whose rules whynode does not have", pod.Spec.SchedulerName),
		}
	}
	for _, kind := range []model.Kind{model.Pods, model.Nodes} {
		if cluster.Readings[kind].State != model.Complete {
			c.barred = c.scene.BlindTo(kind)
		}
	}
	return c
}

func (c *cycle) run(ctx context.Context) {
	c.plan(ctx)
	verdicts, distances := c.filter(ctx)
	if err := c.score(ctx, verdicts); err != nil {
		c.abort(verdicts, err)
	}
	c.decision.Verdicts, c.decision.Feasible = verdicts, rank(verdicts, distances)
}

func (c *cycle) outcome(stored *v1.Pod) (outcome model.Outcome, message string) {
	d := c.decision
	switch {
	case stored.Spec.NodeName != "":
		return model.Bound, ""
	case len(stored.Spec.SchedulingGates) > 0:
		return model.Gated, gatedMessage
	case c.barred != nil || c.aborted:
		return model.Undecided, ""
	case d.Feasible > 0:
		return model.Schedulable, ""
	case len(d.Verdicts) > 0 && d.Verdicts[0].Status == model.Unknown:
		return model.Undecided, ""
	default:
		return model.Unschedulable, c.message()
	}
}

func podNotes(pod *v1.Pod) []string {
	switch {
	case pod.Spec.NodeName != "":
		return []string{"Replayed on the cluster as it is now, with this pod taken out."}
	case pod.DeletionTimestamp != nil:
		return []string{"The pod is being deleted, so the scheduler no longer tries it."}
	case pod.Status.NominatedNodeName != "":
		return []string{fmt.Sprintf("The pod is nominated for %s, and gets it once there is room.", pod.Status.NominatedNodeName)}
	case pod.Spec.SchedulingGroup != nil:
		return []string{"The pod is in a scheduling group. It is replayed alone, without the group's rules."}
	default:
		return nil
	}
}

func releaseNotes(origin model.Origin) []string {
	theirs, err := version.ParseMajorMinor(origin.Version)
	if err != nil || theirs.String() == Release {
		return nil
	}
	return []string{fmt.Sprintf("Replayed by the %s scheduler, while the cluster runs %s. Scores and new features can differ.", Release, theirs)}
}
