package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	klog "k8s.io/klog/v2"
	nodeutil "k8s.io/kubernetes/pkg/controller/util/node"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/helper"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var (
	taintNotTolerated = finding.Declare(finding.NoNodeFits, "taint-not-tolerated", "the nodes are kept for others")
	// NodesOutOfService is the code for nodes whose taints mark a state, so that a toleration is not what is missing.
	NodesOutOfService = finding.Declare(finding.NoNodeFits, "nodes-out-of-service", "the nodes are cordoned, down or being removed")
)

const (
	cordonTopic   = "cordoned"
	nodeInService = "a node that is in service"
)

// Cordon is a node that is marked unschedulable.
type Cordon struct{ *traits }

var cordon = Cordon{&traits{
	id: model.ReasonKey{Rule: "taint", Name: v1.TaintNodeUnschedulable}, level: notInService,
	topic: cordonTopic, detail: "the node is cordoned (spec.unschedulable is set)", need: nodeInService,
	distance: outOfService / 2, // The cordon's taint is the other half.
}}

func explainCordon(*CycleInput) Explainer {
	return func(NodeInput) []Reason { return []Reason{cordon} }
}

func (Cordon) state(*model.Node) string     { return "is cordoned" }
func (Cordon) explain(b *blockage) obstacle { return b.outOfService() }

func (Cordon) remedies(in *pass, v *model.Verdict, _ Demand) []model.Remedy {
	if v.Exclusion == cordonTopic || slices.ContainsFunc(v.Node.Spec.Taints, func(taint v1.Taint) bool { return components.IsRemovalTaint(taint.Key) }) {
		return nil
	}
	host := in.host(v.Node)
	return []model.Remedy{{
		Summary: "uncordon " + host, Cost: "undoes whatever " + host + " was cordoned for", Impact: Uncordons, About: v.Node.Name, Kubectl: []string{"uncordon", v.Node.Name},
		NeverFirst: in.isKeptCordoned(v),
	}}
}

// isKeptCordoned is true of a node that has been cordoned for weeks, as some installers keep the control plane.
func (in *pass) isKeptCordoned(v *model.Verdict) bool {
	if !v.Node.Spec.Unschedulable || in.Now.IsZero() || !failsIn(v, notInService) {
		return false
	}
	since := model.CordonOf(v.Node.Node).At
	return !since.IsZero() && in.Now.Sub(since) >= model.Lately
}

func (b *blockage) outOfService() obstacle {
	host, others := b.host(b.Nodes[0]), b.Nodes[1:]
	state := Rejection{b.Nodes[0], b.Lead}.state()
	o := obstacle{
		code: NodesOutOfService, headline: finding.FirstFitting(host+" "+state, host+" is out of service"),
		then:    fmt.Sprintf("The only node that it could use, %s, %s", host, state),
		outlook: model.ActSince("it stays Pending until a node is back in service."), fallback: finding.Describe("bring "+host+" back into service, or replace it", b.Nodes[0].Node),
	}
	if len(others) > 0 {
		o.headline = "No node that it could use is in service"
		o.then = fmt.Sprintf("%s: %s %s, and %s %s out too", o.headline, host, state, finding.Nodes(b.d.Cluster, others, "%s more"), prose.Plural(len(others), "is", "are"))
	}
	return o
}

// IsOutOfService reports whether a reason is a state that its node is in.
func IsOutOfService(reason Reason) bool { return reason != nil && reason.tier() == notInService }

// UntoleratedTaint is a NoSchedule or NoExecute taint that the pod does not tolerate.
type UntoleratedTaint struct {
	Taint *v1.Taint
	pod   *v1.Pod
}

func explainTaints(in *CycleInput) Explainer {
	blocks := helper.DoNotScheduleTaintsFilterFunc()
	tolerates := in.Tolerates()
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		taints := onNode.Node().Spec.Taints
		for i := range taints {
			if blocks(&taints[i]) && !tolerates(taints[i]) {
				reasons = append(reasons, UntoleratedTaint{&taints[i], in.Pod})
			}
		}
		return reasons
	}
}

// Tolerates gives a test of a taint against the pod's tolerations, which outlives the cycle.
func (in *CycleInput) Tolerates() func(v1.Taint) bool {
	tolerations, comparisons := in.Pod.Spec.Tolerations, in.Features.EnableTaintTolerationComparisonOperators
	return func(taint v1.Taint) bool {
		return corev1helpers.TolerationsTolerateTaint(klog.Logger{}, tolerations, &taint, comparisons)
	}
}

func (u UntoleratedTaint) Topic() string {
	if u.Taint.Key == v1.TaintNodeUnschedulable {
		return cordonTopic
	}
	return "taint " + strings.TrimSuffix(model.ShortKey(u.Taint.Key)+"="+u.Taint.Value, "=")
}

func (u UntoleratedTaint) Brief() string {
	switch u.Taint.Key {
	case v1.TaintNodeUnschedulable:
		return cordonTopic
	case v1.TaintNodeNotReady, v1.TaintNodeUnreachable:
		return string(model.NotReady)
	default:
		return "taint not tolerated"
	}
}

func (u UntoleratedTaint) Detail() string {
	if components.IsConditionTaint(u.Taint.Key) { // A toleration is not what is missing.
		return "taint " + u.Taint.ToString() + " marks the node as out of service"
	}
	if miss := u.nearestToleration(); miss != "" {
		return fmt.Sprintf("taint %s is not tolerated: the pod's toleration has %s", u.Taint.ToString(), miss)
	}
	return fmt.Sprintf("taint %s is not tolerated", u.Taint.ToString())
}

// nearestToleration says how the toleration that comes closest falls short, to follow "has". It is empty if none comes close.
func (u UntoleratedTaint) nearestToleration() string {
	var nearest []string
	for _, toleration := range u.pod.Spec.Tolerations {
		if toleration.Key != "" && toleration.Key != u.Taint.Key {
			continue
		}
		if misses := u.misses(toleration); nearest == nil || len(misses) < len(nearest) {
			nearest = misses
		}
	}
	if intended := u.intendedToleration(); nearest == nil && intended != nil {
		if isRenamed(intended.Key, u.Taint.Key) {
			return fmt.Sprintf("the old key %q, which nodes no longer have", intended.Key)
		}
		return fmt.Sprintf("the key %q, not %q", intended.Key, u.Taint.Key)
	}
	return strings.Join(nearest, ", and ")
}

func (u UntoleratedTaint) misses(toleration v1.Toleration) []string {
	var misses []string
	switch toleration.Operator {
	case v1.TolerationOpExists:
	case v1.TolerationOpEqual, "":
		if toleration.Value != u.Taint.Value {
			misses = append(misses, fmt.Sprintf("the value %q, not %q", toleration.Value, u.Taint.Value))
		}
	default:
		misses = append(misses, fmt.Sprintf("the operator %s %s", toleration.Operator, toleration.Value))
	}
	if toleration.Effect != "" && toleration.Effect != u.Taint.Effect {
		misses = append(misses, fmt.Sprintf("the effect %s, not %s", toleration.Effect, u.Taint.Effect))
	}
	return misses
}

func (u UntoleratedTaint) Distance() float64 {
	switch key := u.Taint.Key; {
	case key == v1.TaintNodeUnschedulable:
		return outOfService / 2
	case strings.HasPrefix(key, "node.kubernetes.io/"):
		return outOfService
	case strings.HasPrefix(key, "node-role.kubernetes.io/"):
		return elsewhere
	default:
		return reserved
	}
}

// intendedToleration finds a toleration that was written for this taint and misses it, or nil.
func (u UntoleratedTaint) intendedToleration() *v1.Toleration {
	for i, t := range u.pod.Spec.Tolerations {
		if t.Key == u.Taint.Key && (t.Operator == v1.TolerationOpExists || t.Value == "" || looksLike(t.Value, u.Taint.Value)) ||
			t.Key != u.Taint.Key && !components.IsConditionTaint(t.Key) && looksLike(t.Key, u.Taint.Key) {
			return &u.pod.Spec.Tolerations[i]
		}
	}
	return nil
}

// FirstUntolerated is the taint that the scheduler stops at, or nil.
func FirstUntolerated(v *model.Verdict) *v1.Taint {
	for _, failure := range v.Failures {
		if u, is := failure.Reason.(UntoleratedTaint); is {
			return u.Taint
		}
	}
	return nil
}

func (u UntoleratedTaint) Key() model.ReasonKey {
	return model.ReasonKey{Rule: "taint", Name: u.Taint.Key, Value: u.Taint.Value}
}

func (u UntoleratedTaint) Need() string {
	if components.IsConditionTaint(u.Taint.Key) {
		return nodeInService
	}
	return "a toleration of " + u.Taint.ToString()
}

func (u UntoleratedTaint) tier() tier {
	switch {
	case components.IsConditionTaint(u.Taint.Key):
		return notInService
	case u.intendedToleration() == nil:
		return dedicated
	default:
		return noRoom
	}
}

func (u UntoleratedTaint) state(node *model.Node) string {
	switch u.Taint.Key {
	case v1.TaintNodeUnschedulable:
		return "is cordoned"
	case v1.TaintNodeNotReady, v1.TaintNodeUnreachable:
		if _, ready := nodeutil.GetNodeCondition(&node.Status, v1.NodeReady); ready != nil {
			return prose.WithError("is not ready", ready.Message)
		}
		return "is not ready"
	default:
		return "has the taint " + u.Taint.ToString()
	}
}

func (u UntoleratedTaint) explain(b *blockage) obstacle {
	if components.IsConditionTaint(u.Taint.Key) {
		return b.outOfService()
	}
	node, taint := b.Nodes[0], u.Taint.ToString()
	o := obstacle{
		code: taintNotTolerated, headline: finding.FirstFitting("It does not tolerate the taint "+taint, "It does not tolerate the "+u.Topic()),
		but:      fmt.Sprintf("does not tolerate the taint %s on %s", taint, b.nodes()),
		fallback: finding.Describe("find out whom the taint "+taint+" keeps "+b.host(node)+" for, before you tolerate it", node.Node),
	}
	if others := model.Map(b.otherTaints, func(other Reason) string { return other.(UntoleratedTaint).Taint.ToString() }); len(others) > 0 {
		o.but += ", nor " + prose.List(others, 3) + " on the rest"
	}
	if miss := u.nearestToleration(); miss != "" {
		o.then = "Its toleration has " + miss
	}
	if IsControlPlane(node) {
		o.fallback = finding.Look("join a worker node; only on a cluster for testing, take the taint off "+b.host(node), "get", "nodes")
	}
	return o
}

// TolerationOf tolerates one taint, and no other.
func TolerationOf(taint *v1.Taint) v1.Toleration {
	toleration := v1.Toleration{Key: taint.Key, Operator: v1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect}
	if taint.Value == "" {
		toleration.Operator = v1.TolerationOpExists
	}
	return toleration
}

func (u UntoleratedTaint) remedies(in *pass, v *model.Verdict, _ Demand) []model.Remedy {
	if components.IsConditionTaint(u.Taint.Key) || u.Taint.Key == components.FargateTaint {
		return nil
	}
	remedy := model.Remedy{
		Summary: "tolerate " + u.Taint.ToString(), Cost: "lets the pod onto the nodes that this taint reserves", Impact: toleratesOwnPool, About: u.Taint.ToString(),
		EditSpec: func(spec *v1.PodSpec) bool {
			spec.Tolerations = append(spec.Tolerations, TolerationOf(u.Taint))
			return true
		},
	}
	isForAnother := func(t v1.Toleration) bool { return t.Key == u.Taint.Key }
	switch {
	case u.intendedToleration() != nil:
		remedy.Cost = harmlessIfMeant
		remedy.Impact = correctsTypo
	case strings.HasPrefix(u.Taint.Key, "node-role.kubernetes.io/") || u.Taint.Key == "CriticalAddonsOnly":
		remedy.Cost = "puts the pod beside the cluster's own components"
		remedy.Impact = toleratesControlPlane
		remedy.NeverFirst = true
	case components.SuggestsTrouble(u.Taint):
		remedy.Cost = "lets the pod onto nodes that seem to be faulty, or about to be emptied"
		remedy.Impact = toleratesOtherPool
		remedy.NeverFirst = true
	case in.meansToTolerate(u.Taint):
		remedy.Cost = harmlessIfMeant
		remedy.Impact = correctsTypo
	case u.Taint.Key == "virtual-kubelet.io/provider" || slices.ContainsFunc(in.Pod.Spec.Tolerations, isForAnother),
		components.ShowsGPU(u.Taint.Key, u.Taint.Value) && !in.asksForGPU(),
		v.Excluded() || failsIn(v, notSelected) || in.neighboursRunElsewhere(u.Taint):
		remedy.Cost = "lets the pod onto nodes that are kept for others"
		remedy.Impact = toleratesOtherPool
		remedy.NeverFirst = true
	}
	if remedy.Impact == toleratesControlPlane && v.Excluded() {
		return nil
	}
	return []model.Remedy{remedy}
}

// meansToTolerate reports whether the pod selects only nodes with a taint, and has a toleration of that key which is of no use on any node.
func (in *pass) meansToTolerate(taint *v1.Taint) bool {
	if !slices.ContainsFunc(in.Pod.Spec.Tolerations, func(t v1.Toleration) bool { return t.Key == taint.Key }) {
		return false
	}
	tolerates, selectsSome := in.Tolerates(), false
	isSame := func(other v1.Taint) bool { return other.Key == taint.Key && other.Value == taint.Value }
	isTolerated := func(other v1.Taint) bool { return other.Key == taint.Key && tolerates(other) }
	for _, v := range model.Pointers(in.d.Verdicts) {
		isSelected := !failsIn(v, notSelected)
		if isSelected && !slices.ContainsFunc(v.Node.Spec.Taints, isSame) || slices.ContainsFunc(v.Node.Spec.Taints, isTolerated) {
			return false
		}
		selectsSome = selectsSome || !isSelected
	}
	return selectsSome
}

// asksForGPU reports whether the pod requests one, claims some device, or selects nodes that have one.
func (in *pass) asksForGPU() bool {
	for key, value := range in.Pod.Spec.NodeSelector {
		if components.ShowsGPU(key, value) {
			return true
		}
	}
	isGPU := func(name v1.ResourceName) bool { return components.ShowsGPU(string(name), "") }
	return len(in.Pod.Spec.ResourceClaims) > 0 || slices.ContainsFunc(slices.Collect(maps.Keys(in.Requests())), isGPU)
}

// neighboursRunElsewhere reports whether the pods of the namespace run on tainted nodes, but on none with this taint.
func (in *pass) neighboursRunElsewhere(taint *v1.Taint) (elsewhere bool) {
	isNeighbour := func(pod *v1.Pod) bool {
		return pod.Namespace == in.Pod.Namespace && model.WorkloadOf(pod).Kind != "DaemonSet"
	}
	for _, v := range model.Pointers(in.d.Verdicts) {
		if !v.Node.Tainted || failsIn(v, notSelected) || !slices.ContainsFunc(v.Node.Pods, isNeighbour) {
			continue
		}
		if slices.ContainsFunc(v.Node.Spec.Taints, func(other v1.Taint) bool { return other.Key == taint.Key && other.Value == taint.Value }) {
			return false
		}
		elsewhere = elsewhere || failsIn(v, dedicated)
	}
	return elsewhere
}
