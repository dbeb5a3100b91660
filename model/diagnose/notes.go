package diagnose

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// FullScoringLimit is how many feasible nodes the scheduler looks for at the least before it stops.
const FullScoringLimit = 100

// Doubts says what could change a decision, besides the filters that could not be run at all.
func Doubts(s *evidence.CycleInput, d *model.Decision) (doubts model.Doubts) {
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
		d.Cause = Rejected{NoSureAnswer, evidence.Unknown{Short: "cluster not whole", Clause: "whynode has only a part of the cluster. In that part it fits " + model.Count(d.Feasible, "node")}}
		d.Advice, d.InProgress, d.Root = "", nil, nil
	}
}

// Notes says what limits a decision: what could not be read, and what was assumed.
func Notes(s *evidence.CycleInput, d *model.Decision, extra ExtraInput) []string {
	var notes []string
	unsaved := sets.New[model.Kind]()
	note := func(n evidence.Dependency, consequence string) {
		switch {
		case s.Lacks(n):
			if words := model.Sentence(consequence + ", since " + s.Access.Problem(n.Kind)); !slices.Contains(notes, words) {
				notes = append(notes, words)
			}
		case s.Access[n.Kind].State == model.NotSaved:
			unsaved.Insert(n.Kind)
		}
	}
	for _, plugin := range d.Filters {
		for _, n := range s.DependenciesOf(plugin) {
			if isDoubt := d.Feasible > 0 && d.Outcome != model.Bound && s.Access[n.Kind].LeftOut; !isDoubt && !IsCause(d, s.CannotRead(n.Kind)) {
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
		note(evidence.Dependency{Kind: model.DisruptionBudgets}, "the victims may differ")
	}
	if extra.Events.Problem != "" && d.Advice == model.Act {
		notes = append(notes, "An autoscaler may be adding a node. The pod's events would say so, but "+extra.Events.Problem+".")
	}
	if d.Outcome == model.Unschedulable && d.Advice == model.Act {
		notes = append(notes, autoscalerNotes(s, d)...)
		if idle := idleNeighbours(d); idle != "" {
			notes = append(notes, idle)
		}
	}
	if d.InProgress == SchedulerSilent && !s.Access.Covers(model.Leases, metav1.NamespaceSystem) {
		notes = append(notes, model.Sentence("the scheduler's lease would show whether it runs, but "+s.Access.Problem(model.Leases)))
	}
	if state := s.Access[model.VolumeSnapshots].State; model.CodeOf(d.InProgress) == ProvisioningFails && (state == model.Forbidden || state == model.NotSaved) && slices.ContainsFunc(s.ClaimsOf(s.Pod), isRestored) {
		notes = append(notes, model.Sentence("the snapshot that its claim is restored from may show more, but "+s.Access.Problem(model.VolumeSnapshots)))
	}
	if kinds := slices.DeleteFunc(slices.Collect(model.Kinds()), func(kind model.Kind) bool { return !unsaved.Has(kind) }); len(kinds) > 0 {
		notes = append(notes, fmt.Sprintf("The files hold no %s, so the replay assumes that there are none. To be sure, use a snapshot, or add: %s",
			model.Either(model.Map(kinds, model.Kind.String)), model.SaveCommand(kinds...)))
	}
	if d.Feasible > FullScoringLimit {
		notes = append(notes, "With this many nodes the real scheduler scores only a sample of them, so it may choose a lower one.")
	}
	return notes
}

// autoscalerNotes are about what would say why no node comes, on a cluster that shows signs of an autoscaler.
func autoscalerNotes(s *evidence.CycleInput, d *model.Decision) (notes []string) {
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
	return model.Map(notes, model.Sentence)
}

func isRestored(c evidence.Claim) bool {
	return c.Object != nil && c.Object.Spec.DataSource != nil && c.Object.Spec.DataSource.Kind == model.VolumeSnapshots.Type().Kind
}
