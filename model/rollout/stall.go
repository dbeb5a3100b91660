package rollout

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

func stateOf(r *model.Rollout, p *desiredState, cluster *model.Cluster, scheduler Scheduler) (model.RolloutState, string, error) {
	newest := r.Revisions[0]
	var old []*v1.Pod
	for _, revision := range r.Revisions[1:] {
		old = append(old, revision.Pods...)
	}
	ready := newest.Count(model.Running)
	if p.withheld {
		return model.Held, "The Deployment is paused, so no pod has its latest template yet.", nil
	}
	if len(old) == 0 && ready == len(newest.Pods) && (ready == p.wanted || p.wanted < 0) && !p.unseen {
		return model.RolledOut, "", nil
	}
	hindrance, err := findStuckPod(r, slices.Concat(newest.Pods, old), cluster, scheduler)
	switch {
	case err != nil:
		return "", "", err
	case hindrance != "" && p.hold == "" && p.limit != "" && slices.ContainsFunc(old, isStaying) && ready < len(newest.Pods):
		return model.Stalled, fmt.Sprintf("%s Until a new pod is ready, %s lets no more old pods go.", hindrance, p.limit), nil
	case hindrance != "":
		return model.Stalled, hindrance, nil
	case p.hold != "" && slices.ContainsFunc(old, isStaying):
		return model.Held, model.Sentence(p.hold), nil
	case cluster.Refusal(r.Workload) != "":
		return model.Stalled, cluster.Refusal(r.Workload), nil
	case p.trouble != "":
		return model.Stalled, model.Sentence(p.trouble), nil
	default:
		return model.Rolling, describeWait(r), nil
	}
}

func isStaying(pod *v1.Pod) bool { return pod.DeletionTimestamp == nil }

// findStuckPod finds a pod that time alone will not get going.
func findStuckPod(r *model.Rollout, pods []*v1.Pod, cluster *model.Cluster, scheduler Scheduler) (string, error) {
	replayed := false
	for _, pod := range pods {
		// A StatefulSet waits for any of its pods, and replaces none before it is gone.
		counts := r.IsNew(pod) || r.Workload.Kind == "StatefulSet"
		name := "The new pod " + pod.Name
		if len(r.Revisions) == 1 || !r.IsNew(pod) {
			name = "The pod " + pod.Name
		}
		node := cluster.Node(pod.Spec.NodeName)
		down := node != nil && node.Readiness() == model.NotReady
		switch stage := model.StageOf(pod); {
		case stage == model.Terminating && down:
			return fmt.Sprintf("%s cannot finish terminating, since its node %s is not ready.", name, node.Name), nil
		case !counts || stage >= model.Running:
		case stage == model.Unplaced && !replayed: // Its siblings would fare the same.
			replayed = true
			if obstacle, err := scheduler.Obstacle(pod); err != nil || obstacle != "" {
				return name + " gets no node. " + obstacle, err
			}
		case down:
			return fmt.Sprintf("%s is on %s, which is not ready.", name, node.Name), nil
		default:
			if trouble := model.ContainerTrouble(pod); trouble != "" {
				return fmt.Sprintf("%s is on %s, but %s.", name, pod.Spec.NodeName, trouble), nil
			}
		}
	}
	return "", nil
}

func describeWait(r *model.Rollout) string {
	var waits []string
	await := func(count int, what string) {
		if count > 0 {
			waits = append(waits, model.Count(count, "pod")+" to "+what)
		}
	}
	terminating := 0
	for _, revision := range r.Revisions {
		terminating += revision.Count(model.Terminating)
	}
	await(r.Revisions[0].Count(model.Unplaced), "be placed")
	await(r.Revisions[0].Count(model.Starting, model.Unready), "get ready")
	await(terminating, "terminate")
	if waits == nil {
		return "Waiting for its controller."
	}
	return "Waiting for " + model.List(waits, len(waits)) + "."
}
