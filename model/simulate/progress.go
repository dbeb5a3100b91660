package simulate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
)

func (sim *simulation) progressOf(ctrl *controller) model.Progress {
	progress := model.Progress{Workload: ctrl.Workload, Wanted: ctrl.replicas(), Nodes: map[string]int{}, Anyway: ctrl.wasRefused && !ctrl.named}
	counted := ctrl.activePods(ctrl.isCurrent)
	for _, tracked := range counted {
		if node := tracked.pod.Spec.NodeName; node != "" {
			progress.Placed++
			progress.Nodes[node]++
		}
	}
	if ctrl.Kind == "DaemonSet" {
		progress.Wanted = len(sets.New(model.Map(ctrl.activePods(anyPod), func(tracked *trackedPod) string { return targetOf(tracked.pod) })...).Union(ctrl.review))
	}
	old := len(ctrl.activePods(func(tracked *trackedPod) bool { return !ctrl.isCurrent(tracked) }))
	var details []string
	switch {
	case ctrl.isUnchanged:
		progress.Rollout = model.NotSimulated
		details = []string{"it is the same as in the cluster, so nothing is made again"}
	case ctrl.notSimulated && ctrl.refusal != nil:
		progress.Rollout = model.NotSimulated
	case ctrl.notSimulated:
		progress.Rollout = model.NotSimulated
		details = []string{fmt.Sprintf("the %s exists, and its rollout is not played: the pods that it has stay as they are", ctrl.Kind)}
	case (old > 0 || len(counted) == 0) && ctrl.hold() != "" && ctrl.refusal == nil && progress.Wanted > 0:
		progress.Rollout = model.Held
		details = []string{ctrl.hold()}
	case (old > 0 || ctrl.rolled) && slices.ContainsFunc(counted, (*trackedPod).isUndecided):
		progress.Rollout = model.UnknownRollout
		progress.Undecided = true
		details = []string{"how the rollout ends is not known, since there is no sure answer about its new pods"}
	case slices.ContainsFunc(counted, func(tracked *trackedPod) bool { return !tracked.real && tracked.isUndecided() }):
		progress.Undecided = true
		details = []string{"there is no sure answer about its new pods"}
	case old > 0 || ctrl.rolled && progress.Placed < progress.Wanted:
		progress.Rollout = model.Stalled
		details = []string{ctrl.whyStalled(old)}
	case ctrl.rolled:
		progress.Rollout = model.RolledOut
	case ctrl.applied && ctrl.RollsOut() && slices.ContainsFunc(ctrl.pods, func(tracked *trackedPod) bool { return tracked.real }):
		details = []string{"its template is the cluster's, so nothing rolls out"}
	}
	missing, isMissing := errors.AsType[admit.MissingClass](ctrl.refusal)
	switch unmade := progress.Wanted - len(counted); {
	case isMissing && sim.lacks(missing.Kind):
		progress.Undecided = true
		details = append(details, fmt.Sprintf("there is no sure answer, since its pods name the %s %s, and %s", missing.Kind.Type().Kind, missing.Name, sim.access.Problem(missing.Kind)))
	case ctrl.isRejected():
		progress.Refused = true
		details = append(details, ctrl.refusal.Error())
	case ctrl.refusal != nil:
		progress.Refused = true
		details = append(details, "the API server would refuse a new pod: "+ctrl.refusal.Error())
	case unmade > 0 && ctrl.Kind == "StatefulSet" && old == 0:
		details = append(details, fmt.Sprintf("it makes its pods in order, so it waits with %s", prose.Count(unmade, "further pod")))
	case ctrl.Kind == "DaemonSet" && progress.Wanted == 0:
		details = append(details, "no node matches its selector and tolerations")
	}
	progress.Detail = strings.Join(model.Map(details, prose.Sentence), " ")
	return progress
}

// hold is a clause on why old pods are left alone on purpose, or empty.
func (ctrl *controller) hold() string {
	switch object := ctrl.Object.(type) {
	case *appsv1.Deployment:
		if object.Spec.Paused {
			return "the Deployment is paused"
		}
	case *appsv1.StatefulSet:
		if strategy := object.Spec.UpdateStrategy; strategy.RollingUpdate != nil && ptr.Deref(strategy.RollingUpdate.Partition, 0) > 0 || strategy.Type == appsv1.OnDeleteStatefulSetStrategyType {
			return "its updateStrategy leaves old pods alone"
		}
	case *appsv1.DaemonSet:
		if object.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType {
			return "its updateStrategy leaves old pods alone"
		}
	}
	return ""
}

func (ctrl *controller) whyStalled(old int) string {
	if i := slices.IndexFunc(ctrl.pods, func(tracked *trackedPod) bool { return !tracked.active() && !tracked.gone }); i >= 0 && len(ctrl.activePods(ctrl.isCurrent)) == 0 {
		return fmt.Sprintf("it waits for %s, which cannot finish terminating while its node is down", ctrl.pods[i].pod.Name)
	}
	if old == 0 {
		return "the old pods are gone, and not all new ones get a node"
	}
	limit := "its updateStrategy"
	if d, is := ctrl.Object.(*appsv1.Deployment); is && d.Spec.Strategy.RollingUpdate != nil {
		pods := deploymentutil.MaxUnavailable(appsv1.Deployment{Spec: appsv1.DeploymentSpec{Strategy: d.Spec.Strategy, Replicas: new(int32(ctrl.replicas()))}})
		limit = fmt.Sprintf("maxUnavailable %s (%s)", d.Spec.Strategy.RollingUpdate.MaxUnavailable, prose.Count(int(pods), "pod"))
	}
	return fmt.Sprintf("the rollout stalls with %s left: until a new pod is ready, %s lets no more go", prose.Count(old, "old pod"), limit)
}
