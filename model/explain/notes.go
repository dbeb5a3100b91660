package explain

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/checks"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
)

// addNotes says what limits a decision, with the doubts first.
func addNotes(cycle *replay.Cycle, pass *checks.Pass) {
	d := cycle.Decision
	d.Doubts = doubts(cycle.Input, d)
	d.Notes = d.Doubts.Notes(slices.Concat(podNotes(d.Pod), accessNotes(cycle.Input, d), adviceNotes(cycle.Input, pass), d.Notes, cycle.Notes())...)
}

func podNotes(pod *v1.Pod) []string {
	switch {
	case pod.Spec.NodeName != "":
		return nil
	case pod.DeletionTimestamp != nil:
		return []string{"The pod is being deleted, so the scheduler no longer tries it."}
	case pod.Status.NominatedNodeName != "":
		return []string{fmt.Sprintf("The pod is nominated for %s, and gets it once there is room.", pod.Status.NominatedNodeName)}
	default:
		return nil
	}
}

// doubts says what could change a decision, besides the filters that could not be run at all.
func doubts(s *rules.CycleInput, d *model.Decision) (doubts model.Doubts) {
	switch {
	case d.Outcome == model.Bound && !s.Access.Has(model.Nodes):
		return s.Access.DoubtsAbout("its node may be down", "", model.Nodes)
	case d.Outcome == model.Bound && d.Cluster.Node(d.Pod.Spec.NodeName) != nil: // It is there, whatever else is missing.
		return nil
	case d.Outcome == model.Undecided && s.Access[model.Pods].State == model.Partial:
		return nil
	}
	doubts = d.Cluster.Doubts()
	var leftOut []model.Kind
	for _, plugin := range d.Filters {
		for _, n := range s.DependenciesOf(plugin) {
			if d.Feasible > 0 && s.Access[n.Kind].LeftOut && !slices.Contains(leftOut, n.Kind) {
				leftOut = append(leftOut, n.Kind)
			}
		}
	}
	doubts.Add(s.Access.DoubtsAbout("more may stand in the way", d.Pod.Namespace, leftOut...)...)
	return doubts
}

// Withhold takes back the answer that a pod fits, where there is a doubt about it.
func Withhold(d *model.Decision) {
	if d.Outcome == model.Schedulable && d.Status() == model.Unknown {
		d.Outcome = model.Undecided
		d.Finding = rules.Unknown{Short: "cluster not whole", Clause: "whynode has only a part of the cluster. In that part it fits " + prose.Count(d.Feasible, "node")}.Finding()
		d.WhyBestWins = ""
	}
}

// accessNotes says what could not be read, and what was assumed.
func accessNotes(s *rules.CycleInput, d *model.Decision) []string {
	var notes []string
	unsaved := sets.New[model.Kind]()
	note := func(n rules.Dependency, consequence string) {
		switch {
		case s.Lacks(n):
			if words := prose.Sentence(consequence + ", since " + s.Access.Problem(n.Kind)); !slices.Contains(notes, words) {
				notes = append(notes, words)
			}
		case s.Access[n.Kind].State == model.NotSaved:
			unsaved.Insert(n.Kind)
		}
	}
	for _, plugin := range d.Filters {
		for _, n := range s.DependenciesOf(plugin) {
			if isDoubt := d.Feasible > 0 && d.Outcome != model.Bound && s.Access[n.Kind].LeftOut; !isDoubt && d.Deciding != s.CannotRead(n.Kind).Key() {
				note(n, "some filters could not be run")
			}
		}
	}
	if d.Outcome == model.Bound && d.Cluster.Node(d.Pod.Spec.NodeName) != nil && len(d.Cluster.Doubts()) > 0 {
		notes = append(notes, "The scores may be off, since whynode has only a part of the cluster.")
	}
	if d.Preemption.Helps() && d.Preemption.OtherVictimsPossible {
		notes = append(notes, "A tie decides which pods it preempts, so the scheduler may choose others.")
	}
	if d.Cluster.Origin.VersionNote != "" {
		notes = append(notes, d.Cluster.Origin.VersionNote)
	}
	if d.Feasible > 1 {
		for _, n := range s.ScoringDependencies() {
			note(n, "scores may be off")
		}
	}
	if d.Preemption.Helps() && !d.Preemption.Underway {
		note(rules.Dependency{Kind: model.DisruptionBudgets}, "the victims may differ")
	}
	if kinds := slices.DeleteFunc(slices.Collect(model.Kinds()), func(kind model.Kind) bool { return !unsaved.Has(kind) }); len(kinds) > 0 {
		notes = append(notes, fmt.Sprintf("The files hold no %s, so the replay assumes that there are none. To be sure, use a snapshot, or add: %s",
			prose.Either(model.Map(kinds, model.Kind.String)), model.SaveCommand(kinds...)))
	}
	if d.Feasible > replay.FullScoringLimit {
		notes = append(notes, "With this many nodes the real scheduler scores only a sample of them, so it may choose a lower one.")
	}
	return notes
}

// adviceNotes are about what could change the advice to act.
func adviceNotes(s *rules.CycleInput, pass *checks.Pass) (notes []string) {
	if pass.Advice != model.Act || pass.Outcome == model.Bound {
		return nil
	}
	if problem := pass.Events(model.RefOf(pass.Pod)).Problem; problem != "" {
		notes = append(notes, "An autoscaler may be adding a node. The pod's events would say so, but "+problem+".")
	}
	if pass.Outcome == model.Unschedulable {
		notes = append(notes, autoscalerNotes(s, pass.Decision)...)
	}
	if idle := pass.IdleNeighbours(); idle != "" {
		notes = append(notes, idle)
	}
	return notes
}

// autoscalerNotes are about what would say why no node comes, on a cluster that shows signs of an autoscaler.
func autoscalerNotes(s *rules.CycleInput, d *model.Decision) (notes []string) {
	isUnread := func(kind model.Kind) bool { return s.Access.Withholds(kind) || s.Access[kind].State == model.NotSaved }
	hasKarpenter := slices.ContainsFunc(d.Cluster.Nodes, func(node *model.Node) bool { return node.Labels[autoscale.PoolLabel] != "" })
	switch {
	case s.Access.Withholds(model.NodePools) || hasKarpenter && isUnread(model.NodePools):
		notes = append(notes, "whether Karpenter can add a node is unknown, since "+s.Access.Problem(model.NodePools))
	case d.Pools != nil && s.Access.Withholds(model.NodeClaims):
		notes = append(notes, "a node may be on its way, but "+s.Access.Problem(model.NodeClaims))
	}
	if _, err := autoscale.ReadStatus(s.Objects); err != nil {
		notes = append(notes, err.Error())
	} else if d.Autoscaler != nil && autoscale.IsFromClusterAutoscaler(*d.Autoscaler) && isUnread(model.ClusterAutoscalerStatus) {
		notes = append(notes, "cluster-autoscaler's status would name the node group, but "+s.Access.Problem(model.ClusterAutoscalerStatus))
	}
	return model.Map(notes, prose.Sentence)
}
