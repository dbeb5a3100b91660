package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// RulesConflict is the code for rules that can each be met, but not together.
var RulesConflict = finding.Declare(finding.NoNodeFits, "rules-conflict", "several rules can each be met, but not on one node")

// Blocked is what a check can learn of why a pod fits nowhere. It holds no verdicts, so that a forecast can free them.
type Blocked struct {
	Code model.Code
	// Lead is the rule that matters most, as it fails on the first of Nodes.
	Lead Reason
	// Nodes are those that the pod was meant for and that the rule keeps it off, nearest to fitting first.
	Nodes []*model.Node
	// OutOfService are the others that would fit if they were in service.
	OutOfService []*model.Node
	// ForLackOfRoom means that the pod would fit somewhere if other pods went.
	ForLackOfRoom bool

	// Each of these is set by the rule that it is about.
	Shortfall Shortfall
	Label     MissingLabel
	Claim     UnusableClaim
	// Conflict has each rule as it fails on a node that meets all the others.
	Conflict []Rejection
	// Emptiest is a node that the pod cannot use, in a domain that holds a spread's minimum down.
	Emptiest *Rejection
	// Unmatched is a term of its pod affinity that no placed pod matches.
	Unmatched *fwk.AffinityTerm

	// needs is the part of the cause that says what the pod needs, and whole is all of it.
	// aside is a clause on the first node that is out of service.
	needs, whole, aside string
}

// Because is the cause in sentences. Unless isWhole is set, it says only what the pod needs.
// withAside adds a clause on a node that would fit if it were in service.
func (b *Blocked) Because(isWhole, withAside bool) string {
	because := b.needs
	if isWhole {
		because = b.whole
	}
	if because == "" {
		return ""
	}
	if withAside {
		because += b.aside
	}
	return because + "."
}

// blockage is a Blocked while it is being worked out.
type blockage struct {
	*pass
	Blocked
	// verdicts are those of Nodes.
	verdicts []*model.Verdict
	// requirements rule out the nodes that the pod does not ask for. matching is those that are left.
	requirements []Reason
	matching     []*model.Verdict
	// otherTaints keep it off the rest of the nodes, where all have some taint.
	otherTaints []Reason
}

// obstacle is the words for one rule that keeps a pod off every node. They make up: "It needs <need>, but <but>. <Then>."
type obstacle struct {
	code     model.Code
	headline string
	// need follows "It needs", and but follows "It". then is a whole sentence without its full stop. Each may be empty.
	need, but, then string
	// outlook and fallback may be left for the usual ones.
	outlook  model.Outlook
	fallback model.Remedy
}

func (in *pass) noNodeFits() (model.Finding, Blocked) {
	set := in.narrowNodes()
	b := in.blockageOf(set)
	var o obstacle
	if len(set.blocking) > 1 && !set.leadSuffices() {
		o = b.conflict(set.rejections())
	} else {
		o = b.Lead.explain(b)
	}
	b.Code = o.code
	b.needs = b.sentences(obstacle{need: o.need}, set)
	b.whole = b.sentences(o, set)
	if len(set.outOfService) > 0 && !IsPodWide(b.Lead) && (b.Emptiest == nil || b.Emptiest.Node != b.OutOfService[0]) {
		b.aside = fmt.Sprintf("; %s would fit, but %s", b.host(b.OutOfService[0]), RejectionOf(set.outOfService[0]).state())
	}
	if b.ForLackOfRoom {
		o.outlook = cmp.Or(o.outlook, model.ActSince("nothing under way will make room."))
	}
	switch node := b.Nodes[0]; {
	case o.fallback.Summary != "":
	case IsPodWide(b.Lead):
		o.fallback = finding.Describe("correct what the pod asks for, since another node would not help", b.Pod)
	default:
		o.fallback = finding.Look("compare what the pod needs with what "+b.host(node)+" has, and provide a node that has it all", "describe", "node", node.Name)
	}
	return model.Finding{
		Code: o.code, Advice: model.Act, Label: b.Lead.Topic(), Headline: o.headline, Because: b.Because(true, true),
		Outlook: cmp.Or(o.outlook, WaitingWillNotHelp), Remedies: finding.AsFallback(o.fallback),
	}, b.Blocked
}

func (in *pass) blockageOf(set *nodeSet) *blockage {
	lead := set.blocking[0]
	b := &blockage{pass: in, verdicts: set.failingOnly(lead)}
	if first := b.verdicts[0]; set.tier == notInService { // The cause is about all of them, whatever puts each out of service.
		b.verdicts = append([]*model.Verdict{first}, model.Filter(set.nodes, func(v *model.Verdict) bool { return v != first })...)
	}
	b.Lead = lead
	b.Nodes = model.NodesOf(b.verdicts)
	b.OutOfService = model.NodesOf(set.outOfService)
	b.ForLackOfRoom = set.tier == noRoom && set.couldClear()
	if IsPodWide(lead) {
		return b
	}
	b.Lead = matchingReason(b.verdicts[0], lead)
	b.matching = model.Filter(set.all, func(v *model.Verdict) bool { return !failsIn(v, notSelected) })
	b.requirements = model.Filter(set.requirements, func(r Reason) bool { return r.Key() != lead.Key() })
	if set.tier == dedicated {
		b.otherTaints = set.blocking[1:]
	}
	return b
}

// sentences puts what narrows the choice of nodes before the rule that leaves none of them.
func (b *blockage) sentences(o obstacle, set *nodeSet) string {
	subject, needs := "It", model.Map(b.requirements, Reason.Need)
	if model.WorkloadOf(b.Pod).Kind == "DaemonSet" && len(b.matching) == 1 && len(needs) > 0 {
		subject = fmt.Sprintf("It is the DaemonSet's pod for %s, and", b.host(b.matching[0].Node))
		needs = nil
	}
	if o.need != "" {
		needs = append(needs, o.need)
	}
	var first string
	switch need := subject + " needs " + prose.List(slices.Compact(needs), 4); {
	case len(needs) > 0 && o.but != "":
		first = need + ", but " + o.but
	case len(needs) > 0:
		first = need
	case o.but != "":
		first = subject + " " + o.but
	}
	all := strings.Join(model.Filter([]string{first, o.then}, func(sentence string) bool { return sentence != "" }), ". ")
	if also := set.failingEverywhere(); all != "" && len(also) > 0 && !IsPodWide(b.Lead) { // One fix will not do.
		all += "; it would also need " + prose.List(model.Map(also, Reason.Need), 3)
	}
	return all
}

// nodes names the nodes that the pod was meant for.
func (b *blockage) nodes() string {
	if len(b.requirements) > 0 && len(b.Nodes) > 1 && len(b.Nodes) == len(b.matching) {
		return "those " + prose.Count(len(b.Nodes), "node")
	}
	return finding.Nodes(b.d.Cluster, b.Nodes, "the %s nodes that it could use")
}

// onNearest gives the evidence of the node that is nearest to fitting, and says how many others fail alike.
func (b *blockage) onNearest() string {
	sentence := fmt.Sprintf("On %s, %s", b.host(b.Nodes[0]), b.Lead.Detail())
	if len(b.Nodes) > 1 {
		sentence += "; it is much the same on " + finding.Nodes(b.d.Cluster, b.Nodes[1:], "%s other nodes")
	}
	return sentence
}

// byNearest is for a rule whose evidence on one node is the whole story.
func (b *blockage) byNearest(code model.Code, headline string) obstacle {
	return obstacle{code: code, headline: headline, need: b.Lead.Need(), then: b.onNearest()}
}

func (b *blockage) noNodeCanTake(code model.Code) obstacle {
	return obstacle{code: code, headline: "No node can take it: " + b.Lead.Brief(), then: "No node can take it: " + b.Lead.Detail()}
}

func (b *blockage) conflict(rejections []Rejection) obstacle {
	b.Conflict = rejections
	need := prose.List(model.Map(rejections, func(r Rejection) string { return r.Reason.Need() }), 4)
	nearest := model.Map(rejections[:2], func(r Rejection) string { return b.host(r.Node) + " " + r.state() })
	return obstacle{
		code: RulesConflict, headline: finding.FirstFitting("No one node has "+need, "Its rules can each be met, but not on one node"),
		need: need, then: "Each can be met, but not on one node: " + strings.Join(nearest, ", and "), fallback: decideWhichRule,
	}
}

var decideWhichRule = finding.Look("decide which of its rules is meant, and correct the others or provide a node that meets them all", "get", "nodes", "--show-labels")
