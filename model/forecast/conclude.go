package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
)

func (p *play) conclude() *model.Forecast {
	f := &model.Forecast{}
	for _, d := range p.departures {
		f.Leaving = append(f.Leaving, p.concludeDeparture(d))
	}
	slices.SortStableFunc(f.Leaving, func(a, b model.Departure) int {
		return cmp.Or(cmp.Compare(a.After, b.After), model.ByName(a.Pod, b.Pod))
	})
	for m, holdout := range p.holdouts {
		holdout.Pod = m.pod
		f.Staying = append(f.Staying, holdout)
	}
	slices.SortFunc(f.Staying, func(a, b model.Holdout) int { return model.ByName(a.Pod, b.Pod) })
	for _, m := range p.placements {
		if m.active() {
			f.Placed = append(f.Placed, m.conclude())
		}
	}
	decisions := map[likeness]*model.Decision{}
	for _, m := range p.queue {
		if !m.active() || m.pod.Spec.NodeName != "" || p.err != nil {
			continue
		}
		if decisions[m.likeness()] == nil {
			d, err := p.Explain(m.pod)
			if p.fail(err); err == nil && m.real && !m.group.applied { // There may be thousands, each with every node's verdict.
				d.Verdicts, d.Feasible = nil, 0
			}
			decisions[m.likeness()] = d
		}
		m.prospect.Decision = decisions[m.likeness()]
		f.Unplaced = append(f.Unplaced, m.conclude())
	}
	for _, w := range slices.SortedFunc(maps.Keys(p.groups), model.Workload.Compare) {
		if g := p.groups[w]; !g.deleted && (g.named || g.refusal != nil) {
			f.Workloads = append(f.Workloads, p.progressOf(g))
		}
	}
	if readings := &p.Cluster().Readings; readings[model.Pods].State == model.Partial {
		f.Partial = true
		p.note("%s", model.Sentence("what happens to other namespaces is not known, since "+readings.Problem(model.Pods)))
	}
	if caveat := p.Cluster().Origin.Caveat; caveat != "" {
		p.note("%s", caveat)
	}
	f.Notes = p.notes
	return f
}

func (m *member) conclude() model.Prospect {
	prospect := m.prospect
	prospect.Pod, prospect.WasPending = m.pod, m.real
	if m.replaces != nil && m.replaces.member.real {
		prospect.Replaces = m.replaces.Pod
	}
	return prospect
}

func (p *play) concludeDeparture(d *departure) model.Departure {
	g := d.member.group
	switch {
	case d.successor != nil:
		d.Successor = d.successor.pod
	case d.Exit == model.ExitScaling || d.Exit == model.ExitRollout || g.deleted:
	case g.Kind == "Pod":
		d.Unreplaced, d.Lost = "it has no controller", true
	case g.halted != "":
		d.Unreplaced, d.Lost = g.halted, true
	case g.refusal != nil:
		d.Unreplaced, d.Lost = "a new pod is refused, since "+g.refusal.Error(), true
	case g.Kind == "DaemonSet":
		d.Unreplaced = "its DaemonSet makes no pod there"
	case !d.member.gone:
		d.Unreplaced, d.Lost = fmt.Sprintf("it cannot finish terminating while its node is down, and its %s waits for that", g.Kind), true
	case g.Kind == "StatefulSet" && len(g.those(anyMember)) < g.replicas():
		d.Unreplaced, d.Lost = "its StatefulSet waits for an earlier pod to be ready", true
	default:
		d.Unreplaced = "its controller wants no more pods"
	}
	return d.Departure
}

func (p *play) progressOf(g *group) model.Progress {
	progress := model.Progress{Workload: g.Workload, Wanted: g.replicas(), Nodes: map[string]int{}}
	counted := g.those(g.isCurrent)
	for _, m := range counted {
		if node := m.pod.Spec.NodeName; node != "" {
			progress.Placed++
			progress.Nodes[node]++
		}
	}
	if g.Kind == "DaemonSet" {
		progress.Wanted = len(sets.New(model.Map(g.those(anyMember), func(m *member) string { return targetOf(m.pod) })...).Union(g.review))
	}
	old := len(g.those(func(m *member) bool { return !g.isCurrent(m) }))
	var details []string
	switch {
	case g.unplayed:
		progress.Rollout, details = model.NotPlayed, []string{fmt.Sprintf("the %s exists, and its rollout is not played: the pods that it has stay as they are", g.Kind)}
	case (old > 0 || len(counted) == 0) && g.hold() != "" && g.refusal == nil && progress.Wanted > 0:
		progress.Rollout, details = model.Held, []string{g.hold()}
	case old > 0 || g.rolled && progress.Placed < progress.Wanted:
		progress.Rollout, details = model.Stalled, []string{g.whyStalled(old)}
	case g.rolled:
		progress.Rollout = model.RolledOut
	case g.applied && g.RollsOut() && slices.ContainsFunc(g.members, func(m *member) bool { return m.real }):
		details = []string{"its template is the cluster's, so nothing rolls out"}
	}
	missing, isMissing := errors.AsType[admit.MissingClass](g.refusal)
	switch unmade := progress.Wanted - len(counted); {
	case isMissing && p.lacks(missing.Kind):
		progress.Undecided = true
		details = append(details, fmt.Sprintf("there is no sure answer, since its pods name the %s %s, and %s", missing.Kind.Type().Kind, missing.Name, p.Cluster().Readings.Problem(missing.Kind)))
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
func (g *group) hold() string {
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

func (g *group) whyStalled(old int) string {
	if i := slices.IndexFunc(g.members, func(m *member) bool { return !m.active() && !m.gone }); i >= 0 && len(g.those(g.isCurrent)) == 0 {
		return fmt.Sprintf("it waits for %s, which cannot finish terminating while its node is down", g.members[i].pod.Name)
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
