package rules

import (
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

// WaitingWillNotHelp is the usual outlook where the advice is to act.
var WaitingWillNotHelp = model.ActSince("waiting will not help.")

var noNodes = finding.Declare(finding.NoNodeFits, "no-nodes", "the cluster has no nodes")

// pass is one look at a decision's verdicts.
type pass struct {
	*CycleInput
	d *model.Decision
}

// Find gives a decision the finding that follows from its verdicts alone. The Blocked is zero unless the pod fits no node.
func Find(input *CycleInput, d *model.Decision) (blocked Blocked) {
	in := &pass{input, d}
	switch {
	case d.Outcome == model.Schedulable:
		d.Finding = in.fits()
	case d.Outcome == model.Bound:
		d.Finding = in.placed()
	case d.Outcome == model.Gated:
		d.Finding = in.gated()
	case d.Outcome == model.Undecided:
		unknown := in.firstUnknown()
		d.Finding = unknown.Finding()
		d.Deciding = unknown.Key()
	case len(d.Verdicts) == 0:
		d.Finding = model.Finding{
			Code: noNodes, Advice: model.Act, Label: "no nodes", Headline: "The cluster has no nodes", Because: "The cluster has no nodes.", Outlook: WaitingWillNotHelp,
			Remedies: finding.AsFallback(finding.Look("join a node, or find out why those that were made have not registered", "get", "certificatesigningrequests")),
		}
	default:
		d.Finding, blocked = in.noNodeFits()
		d.Deciding = blocked.Lead.Key()
	}
	return blocked
}

// host is a node's name as sentences have it.
func (in *pass) host(node *model.Node) string { return in.d.Cluster.ShortName(node.Name) }
