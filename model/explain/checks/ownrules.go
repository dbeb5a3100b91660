package checks

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes of what is wrong with a pod's own rules.
var (
	ruleInvalid     = finding.Declare(finding.RootCauses, "rule-not-valid", "the scheduler cannot parse its node affinity")
	noSuchNode      = finding.Declare(finding.RootCauses, "named-node-gone", "it selects a node by name, and the cluster has no such node")
	hostnameDiffers = finding.Declare(finding.RootCauses, "hostname-label-differs", "the node that it selects by name is there, with another hostname label")
	waitsForPending = finding.Declare(finding.RootCauses, "affinity-to-pending-pod", "the pod that it has to run beside is Pending")
)

// invalidRule finds an expression of a node affinity that the API server takes, and the scheduler cannot parse.
var invalidRule = &Check{When: Blocked | Undecided, Stage: OwnSpec, YieldsTo: []*Check{noFargateProfile}, Run: func(p *Pass) *model.Finding {
	unmet := p.Blocked.Label.Expression
	if p.Outcome == model.Unschedulable && unmet == nil {
		return nil
	}
	for _, expression := range expressionsOf(&p.Pod.Spec) {
		if !parses(*expression) && (unmet == nil || slices.Equal(unmet.Values, expression.Values)) {
			return p.whyNotValid(*expression)
		}
	}
	return nil
}}

// expressionsOf points at each expression of a node affinity, required or preferred.
func expressionsOf(spec *v1.PodSpec) (expressions []*v1.NodeSelectorRequirement) {
	affinity := rules.NodeAffinityOf(spec)
	terms := model.Map(affinity.PreferredDuringSchedulingIgnoredDuringExecution, func(t v1.PreferredSchedulingTerm) v1.NodeSelectorTerm { return t.Preference })
	if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		terms = append(terms, required.NodeSelectorTerms...)
	}
	for _, term := range terms {
		expressions = append(expressions, model.Pointers(term.MatchExpressions)...)
	}
	return expressions
}

func parses(expression v1.NodeSelectorRequirement) bool {
	_, err := nodeaffinity.NewNodeSelector(&v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{{MatchExpressions: []v1.NodeSelectorRequirement{expression}}}})
	return err == nil
}

var valueInList = regexp.MustCompile(`[^\s,|\[\]"']+`)

func (p *Pass) whyNotValid(invalid v1.NodeSelectorRequirement) *model.Finding {
	written := fmt.Sprintf("%s %s %q", invalid.Key, invalid.Operator, strings.Join(invalid.Values, " "))
	f := &model.Finding{
		Code: ruleInvalid, Label: "rule not valid", Headline: "Its node affinity on " + model.ShortKey(invalid.Key) + " is not valid",
		Because: "The scheduler cannot parse " + written, Evidence: []model.Evidence{finding.Replayed(p.Pod, "%s does not parse", written)},
		NeedsNoSearch: true, // No node can meet it.
	}
	order := "give " + invalid.Key + " a value that a label can have"
	split := invalid
	split.Values = valueInList.FindAllString(strings.Join(invalid.Values, ","), -1)
	switch {
	case invalid.Operator == v1.NodeSelectorOpGt || invalid.Operator == v1.NodeSelectorOpLt:
		f.Because += ", since that operator takes one whole number, without a unit or a dot"
		order = "compare " + invalid.Key + " with one whole number"
	case !parses(split):
		f.Because += ", since a label's value has at most 63 letters, digits, dashes, dots and underscores"
	default:
		f.Because += ", which is one value; a list of " + prose.List(split.Values, 4) + " was likely meant"
		order = "give " + invalid.Key + " the values " + prose.List(split.Values, 4) + ", each as an item of its own"
	}
	f.Remedies = []model.Remedy{finding.EditOwner(order, finding.RestartsPods, p.Pod)}
	if parses(split) && p.template() != nil && p.owner.Kind != "Job" {
		f.Remedies = []model.Remedy{finding.Patch(order, finding.RestartsPods, p.owner.Object, func(spec *v1.PodSpec) {
			for _, expression := range expressionsOf(spec) {
				if slices.Equal(expression.Values, invalid.Values) {
					expression.Values = split.Values
				}
			}
		})}
	}
	return f
}

// namedNodeGone finds a node that the pod selects by name, and that is gone or has another hostname label.
var namedNodeGone = &Check{When: Blocked, Stage: Nodes, YieldsTo: []*Check{addedRule}, Run: func(p *Pass) *model.Finding {
	label := p.Blocked.Label
	switch {
	case len(label.Wanted) == 0:
		return nil
	case label.Expression != nil && label.Expression.OnName:
		return p.tiedToGoneNode(prose.List(label.Wanted, 3))
	case label.Key != v1.LabelHostname || slices.ContainsFunc(label.Present, func(hostname string) bool { return slices.Contains(label.Wanted, hostname) }):
		return nil
	}
	for _, node := range p.Cluster.Nodes {
		if hostname := node.Labels[v1.LabelHostname]; slices.Contains(label.Wanted, node.Name) || strings.HasPrefix(hostname, label.Wanted[0]+".") {
			// These names differ only in their domains, so none is shortened.
			return &model.Finding{
				Code: hostnameDiffers, Label: "hostname differs", Headline: finding.FirstFitting("Its node's hostname label is "+hostname, "Its node has another hostname label than it selects"),
				Because:  "The node " + node.Name + " is there, but its hostname label is " + hostname,
				Evidence: []model.Evidence{finding.Seen(node.Node, "it has %s=%s", v1.LabelHostname, hostname)},
				Remedies: []model.Remedy{finding.Run("select "+v1.LabelHostname+"="+hostname+", which is the label that the node has", finding.RestartsPods, "get", "nodes", "-L", v1.LabelHostname)},
			}
		}
	}
	return p.tiedToGoneNode(prose.List(label.Wanted, 3))
}}

func (p *Pass) tiedToGoneNode(name string) *model.Finding {
	f := &model.Finding{
		Code: noSuchNode, Label: "its node is gone", Headline: "It is tied to " + name + ", which is not in the cluster", Because: "There is no node " + name + " in the cluster",
		Evidence: []model.Evidence{finding.Seen(p.Pod, "it selects %s by name", name), finding.SeenIn("nodes", "none has that name")},
	}
	remedy := finding.Run("bring "+name+" back, or select a label that its successors have too", finding.RestartsPods+", if its rule changes", "get", "nodes", "--show-labels")
	if paths := prose.List(rules.HostPaths(p, p.Pod), 2); paths != "" {
		f.Because += ", and the pod keeps " + paths + " on that node's disk"
		f.NeedsNoSearch = true
		remedy = finding.Run("bring "+name+" back, or restore "+paths+" on another node before you point the pod there", "keeps the pod Pending meanwhile", "get", "nodes")
	}
	if operator := p.owner.Manager(p, p.Pod); operator.Resource != "" && p.owner.Kind != "DaemonSet" {
		f.Because += ". The operator of " + operator.Name + " writes that rule"
		f.Evidence = append(f.Evidence, finding.SeenIn(p.Pod.Namespace+"/"+operator.Resource, "it owns the workload"))
		f.NeedsNoSearch = true
		remedy = finding.Look("bring "+name+" back, or have the operator of "+operator.Name+" replace this pod; see why it has not", "describe", operator.Resource, "-n", p.Pod.Namespace)
	}
	if p.owner.Kind == "DaemonSet" && p.Pod.Spec.NodeSelector[v1.LabelHostname] == "" {
		remedy = finding.Delete("delete the pod, which its DaemonSet made for that node", "loses nothing, since the pod has never run", p.Pod)
	}
	f.Remedies = []model.Remedy{remedy}
	return f
}

// awaitedPodPending finds a pod that the pod's affinity needs, and that has no node itself.
var awaitedPodPending = &Check{When: Blocked, Stage: Room, Run: func(p *Pass) *model.Finding {
	term := p.Blocked.Unmatched
	awaited := model.Filter(p.Cluster.Nodeless, func(pod *v1.Pod) bool {
		return term != nil && pod.Spec.NodeName == "" && !p.owner.Owns(pod) && term.Matches(pod, nil)
	})
	if awaited == nil {
		return nil
	}
	pod := slices.MinFunc(awaited, model.ByAge)
	return &model.Finding{
		Code: waitsForPending, Label: "waits for a Pending pod", Headline: "It has to run beside " + pod.Name + ", which is Pending",
		Because: "That would be " + finding.Name(pod) + ", which is Pending itself",
		Root:    model.WorkloadOf(pod).Path(), Next: model.RefOf(pod),
		Evidence: []model.Evidence{finding.Seen(pod, "it matches the pod affinity, and has no node")},
		Remedies: []model.Remedy{getItANode(pod)},
	}
}}
