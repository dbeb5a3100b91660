package report

import (
	"fmt"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/rootcause"
	"github.com/whynode-tui/whynode/ui/text"
)

// Agreement is a few words on whether the cluster's scheduler says the same, or nil.
func Agreement(d *model.Decision) text.Line {
	switch {
	case d.Agreement == nil:
		return nil
	case d.Agreement.Agrees:
		return text.Good.Of("agrees with the cluster's scheduler")
	case d.Outcome == model.Undecided:
		return text.Warn.Of("not checked against the cluster")
	default:
		return text.Warn.Of("differs from the cluster's scheduler")
	}
}

// Caveats gives what goes with the cause: autoscalers' events, a disagreement, and the notes.
func Caveats(d *model.Decision) []string {
	var caveats []string
	switch d.Root.(type) {
	case rootcause.PoolCause, rootcause.Launch, rootcause.GroupCause: // These have told what the autoscaler says.
	default:
		caveats = AutoscalerEvents(d)
	}
	if d.Agreement != nil && !d.Agreement.Agrees {
		caveats = append(caveats, Disagreement(d))
	}
	return append(caveats, d.Notes...)
}

func footnotes(d *model.Decision, width int) (lines []text.Line) {
	if d.Preemption != nil && !d.Preemption.Helps() {
		lines = text.Muted.Of(model.Sentence(preemption(d.Preemption))).Wrap(width)
	}
	if d.Message != "" {
		lines = append(lines, text.Hang(text.Muted.Of("In Kubernetes' words: "), text.Muted.Of(d.Message), width)...)
	}
	if d.Agreement != nil && d.Agreement.Agrees {
		lines = append(lines, text.Join(text.Good.Of("✓ The replay "), Agreement(d), text.Good.Of(".")).Wrap(width)...)
	}
	if lines == nil {
		return nil
	}
	return append([]text.Line{nil}, lines...)
}

// AutoscalerEvents quotes what an autoscaler has last said of the pod.
func AutoscalerEvents(d *model.Decision) []string {
	if d.Autoscaler == nil {
		return nil
	}
	return []string{fmt.Sprintf("%s says (%s): %s", d.Autoscaler.Source, d.Autoscaler.Reason, d.Autoscaler.Message)}
}

// Disagreement quotes the cluster's scheduler, and gives the likely reason why the replay differs. It is empty if they agree.
func Disagreement(d *model.Decision) string {
	a := d.Agreement
	likely := "Most likely the message is older than the last change: the scheduler rewrites it only when it retries."
	switch {
	case a.Agrees:
		return ""
	case a.Unchecked:
		likely = "The replay cannot check that, since not all filters could be run."
	case a.NodesThen != "":
		likely = fmt.Sprintf("That was with %s nodes and there are %d now, so the message is older than the last change.", a.NodesThen, len(d.Cluster.Nodes))
	case a.ForeignReason != "":
		likely = fmt.Sprintf("No built-in plugin says %q, so that scheduler has a plugin or an extender that the replay lacks.", a.ForeignReason)
	case !a.Configured:
		likely += " If it lasts over 5 minutes, the cluster has a custom profile: give it with --scheduler-config."
	}
	said, _, _ := strings.Cut(a.Said, ". ")
	return fmt.Sprintf("The cluster's scheduler said: %s. %s", strings.TrimSuffix(said, "."), likely)
}

// ReplayNote says how a pod that has a node was replayed. It is empty for any other.
func ReplayNote(d *model.Decision) []string {
	if d.Outcome != model.Bound || d.Root != nil || isNotTheNode(d) || isStuckOnFittingNode(d) {
		return nil
	}
	return []string{"Replayed on the cluster as it is now, with this pod taken out."}
}
