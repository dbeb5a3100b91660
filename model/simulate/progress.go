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
)

func (p *simulation) progressOf(g *controller) model.Progress {
	progress := model.Progress{Workload: g.Workload, Wanted: g.replicas(), Nodes: map[string]int{}}
	counted := g.activePods(g.isCurrent)
	for _, m := range counted {
		if node := m.pod.Spec.NodeName; node != "" {
			progress.Placed++
			progress.Nodes[node]++
		}
	}
	if g.Kind == "DaemonSet" {
		progress.Wanted = len(sets.New(model.Map(g.activePods(anyPod), func(m *trackedPod) string { return targetOf(m.pod) })...).Union(g.review))
	}
	old := len(g.activePods(func(m *trackedPod) bool { return !g.isCurrent(m) }))
	var details []string
	switch {
	case g.notSimulated:
		progress.Rollout, details = model.NotSimulated, []string{fmt.Sprintf("the %s exists, and its rollout is not played: the pods that it has stay as they are", g.Kind)}
	case (old > 0 || len(counted) == 0) && g.hold() != "" && g.refusal == nil && progress.Wanted > 0:
		progress.Rollout, details = model.Held, []string{g.hold()}
	case old > 0 || g.rolled && progress.Placed < progress.Wanted:
		progress.Rollout, details = model.Stalled, []string{g.whyStalled(old)}
	case g.rolled:
		progress.Rollout = model.RolledOut
	case g.applied && g.RollsOut() && slices.ContainsFunc(g.pods, func(m *trackedPod) bool { return m.real }):
		details = []string{"its template is the cluster's, so nothing rolls out"}
	}
	missing, isMissing := errors.AsType[admit.MissingClass](g.refusal)
	switch unmade := progress.Wanted - len(counted); {
	case isMissing && p.lacks(missing.Kind):
		progress.Undecided = true
		details = append(details, fmt.Sprintf("there is no sure answer, since its pods name the %s %s, and %s", missing.Kind.Type().Kind, missing.Name, p.Cluster().Access.Problem(missing.Kind)))
	case g.isRejected():
		progress.Refused, details = true, append(details, g.refusal.Error())
	case g.refusal != nil:
		progress.Refused, details = true, append(details, "the API server would refuse a new pod: "+g.refusal.Error())
	case unmade > 0 && g.Kind == "StatefulSet" && old == 0:
		details = append(details, fmt.Sprintf("it makes its pods in order, so it waits with %s", model.Count(unmade, "further pod")))
	case g.Kind == "DaemonSet" && progress.Wanted == 0:
		details = append(details, "no node matches its selector and tolerations")
	}
	progress.Detail = strings.Join(model.Map(details, model.Sentence), " ")
	return progress
}

// hold is a clause on why old pods are left alone on purpose, or empty.
func (g *controller) hold() string {
	switch object := g.Object.(type) {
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

func (g *controller) whyStalled(old int) string {
	if i := slices.IndexFunc(g.pods, func(m *trackedPod) bool { return !m.active() && !m.gone }); i >= 0 && len(g.activePods(g.isCurrent)) == 0 {
		return fmt.Sprintf("it waits for %s, which cannot finish terminating while its node is down", g.pods[i].pod.Name)
	}
	if old == 0 {
		return "the old pods are gone, and not all new ones get a node"
	}
	limit := "its updateStrategy"
	if d, is := g.Object.(*appsv1.Deployment); is && d.Spec.Strategy.RollingUpdate != nil {
		pods := deploymentutil.MaxUnavailable(appsv1.Deployment{Spec: appsv1.DeploymentSpec{Strategy: d.Spec.Strategy, Replicas: new(int32(g.replicas()))}})
		limit = fmt.Sprintf("maxUnavailable %s (%s)", d.Spec.Strategy.RollingUpdate.MaxUnavailable, model.Count(int(pods), "pod"))
	}
	return fmt.Sprintf("the rollout stalls with %s left: until a new pod is ready, %s lets no more go", model.Count(old, "old pod"), limit)
}
