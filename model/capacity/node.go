package capacity

import (
	"cmp"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	klog "k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/safe"
	"github.com/whynode-tui/whynode/model/simulate"
	"github.com/whynode-tui/whynode/model/workload"
)

// NodeReport says what a node holds, which workloads may land on it, and what keeps it from being drained or removed.
type NodeReport struct {
	Node   *model.Node
	Totals Row
	// Holders has the largest first.
	Holders []Holder
	// Allowed are the workloads that the node's taints and labels let on, room apart. DaemonSets are in neither list.
	Allowed []model.Workload
	// KeptOff has the rule that keeps off the most workloads first.
	KeptOff []KeptOff
	// Emptiness is why the node is nearly empty while the others are not. It is empty if that is not so.
	Emptiness Emptiness
	// Drain is the forecast of the node's drain, without the pods that are Pending anyway.
	Drain     *model.Forecast
	ScaleDown autoscale.ScaleDown
	Notes     []string
}

// Holder is one workload's pods on a node.
type Holder struct {
	Workload model.Workload
	Pods     int
	// Usage is empty without metrics.
	Requested, Usage model.Amounts
}

// KeptOff is the workloads that one rule keeps off a node.
type KeptOff struct {
	Rule
	Workloads []model.Workload
}

// Rule is why a workload may not land on a node. With neither a Taint nor a Label, it is the workload's node affinity.
type Rule struct {
	// Taint is one that the workload does not tolerate, and Label one that it selects and the node lacks.
	Taint, Label string
}

// Emptiness is a reason for a node to be empty. The words are part of the JSON report.
type Emptiness string

// The reasons.
const (
	OutOfService Emptiness = "out-of-service"
	KeepsPodsOff Emptiness = "keeps-pods-off"
	TooSmall     Emptiness = "too-small"
	JoinedLate   Emptiness = "joined-late"
	PassedOver   Emptiness = "passed-over"
)

// ExplainNode takes a name as the screen shows it too. It leaves the sandbox with the node drained.
func ExplainNode(sandbox *replay.Sandbox, name string) (*NodeReport, error) {
	cluster := sandbox.Cluster()
	node, err := cluster.NodeCalled(name)
	if err != nil {
		return nil, err
	}
	r := &NodeReport{Node: node, Totals: rowOf(node, cluster.Usage), Holders: holdersOf(node, cluster.Usage)}
	allowed := r.classifyWorkloads(cluster)
	r.Emptiness = r.whyEmpty(cluster, allowed)
	r.ScaleDown = autoscale.WhyKept(sandbox.Context(), autoscale.InputOf(sandbox), cluster, node)
	drain, err := change.Parse("drain "+safe.Quote("node/"+node.Name), change.Setting{})
	if err != nil {
		return nil, err
	}
	r.Drain, err = (&simulate.Simulator{OnlyNewHarm: true}).Run(sandbox, []change.Change{drain})
	if err != nil {
		return nil, err
	}
	r.Drain.Unplaced = r.Drain.NewlyUnplaced()
	r.Drain.Cluster = sandbox.Cluster()
	r.addUnplacedBlockers()
	r.Notes = slices.Concat(r.Drain.Notes, model.Map(r.ScaleDown.Notes, prose.Sentence))
	return r, nil
}

func holdersOf(node *model.Node, usage model.Usage) []Holder {
	holders := model.Map(model.GroupBy(node.Pods, model.WorkloadOf), func(pods []*v1.Pod) Holder {
		holder := Holder{Workload: model.WorkloadOf(pods[0]), Pods: len(pods), Requested: model.Amounts{}, Usage: model.Amounts{}}
		for _, pod := range pods {
			holder.Requested.Add(model.RequestsOf(pod))
			holder.Usage.Add(usage.Pods[model.KeyOf(pod)])
		}
		maps.DeleteFunc(holder.Requested, func(_ v1.ResourceName, amount int64) bool { return amount == 0 })
		return holder
	})
	slices.SortStableFunc(holders, func(a, b Holder) int {
		return cmp.Compare(largestShare(b.Requested, node), largestShare(a.Requested, node))
	})
	return holders
}

// largestShare is the most that some requests take of any one resource of a node.
func largestShare(requests model.Amounts, node *model.Node) (largest float64) {
	for name, amount := range requests {
		share := model.Share{Requested: amount, Allocatable: max(1, node.Allocatable[name])}
		largest = max(largest, share.Load())
	}
	return largest
}

// classifyWorkloads fills in Allowed and KeptOff. It goes by each workload's newest pod, which has what admission adds, and returns those of the allowed ones.
func (r *NodeReport) classifyWorkloads(cluster *model.Cluster) (allowed []*v1.Pod) {
	members := workload.PodsByWorkload(cluster)
	byRule := map[Rule][]model.Workload{}
	for _, w := range slices.SortedFunc(maps.Keys(members), model.Workload.Compare) {
		pod := workload.Newest(members[w])
		if w.Kind == "DaemonSet" || model.IsStatic(pod) {
			continue
		}
		if rule, keepsOff := ruleAgainst(pod, r.Node.Node); keepsOff {
			byRule[rule] = append(byRule[rule], w)
			continue
		}
		r.Allowed = append(r.Allowed, w)
		allowed = append(allowed, pod)
	}
	for rule, workloads := range byRule {
		r.KeptOff = append(r.KeptOff, KeptOff{rule, workloads})
	}
	slices.SortFunc(r.KeptOff, func(a, b KeptOff) int {
		return cmp.Or(len(b.Workloads)-len(a.Workloads), a.Workloads[0].Compare(b.Workloads[0]))
	})
	return allowed
}

// ruleAgainst runs the checks of the TaintToleration and NodeAffinity plugins. Taints that come and go with the node's state are left out.
func ruleAgainst(pod *v1.Pod, node *v1.Node) (rule Rule, keepsOff bool) {
	lasting := func(taint *v1.Taint) bool {
		return taint.Effect != v1.TaintEffectPreferNoSchedule && !components.IsConditionTaint(taint.Key)
	}
	if taint, found := corev1helpers.FindMatchingUntoleratedTaint(klog.Logger{}, node.Spec.Taints, pod.Spec.Tolerations, lasting, true); found {
		return Rule{Taint: taint.ToString()}, true
	}
	for _, key := range slices.Sorted(maps.Keys(pod.Spec.NodeSelector)) {
		if value, has := node.Labels[key]; !has || value != pod.Spec.NodeSelector[key] {
			return Rule{Label: key + "=" + pod.Spec.NodeSelector[key]}, true
		}
	}
	matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node) // A rule that is not valid matches nothing.
	return Rule{}, !matches
}

func (r *NodeReport) whyEmpty(cluster *model.Cluster, allowed []*v1.Pod) Emptiness {
	const nearlyEmpty, busy = 0.1, 0.4
	own := model.Amounts{}
	for _, holder := range r.Holders {
		if holder.Workload.Kind != "DaemonSet" {
			own.Add(holder.Requested)
		}
	}
	others := model.TotalsOf(model.Filter(cluster.Nodes, func(node *model.Node) bool { return node != r.Node }))
	if largestShare(own, r.Node) >= nearlyEmpty || max(others.CPU.Load(), others.Memory.Load()) < busy {
		return ""
	}
	elsewhere := model.Filter(allowed, func(pod *v1.Pod) bool { return pod.Spec.NodeName != r.Node.Name })
	fitting := model.Filter(elsewhere, func(pod *v1.Pod) bool { return hasRoomFor(pod, r.Node) })
	keptOff := 0
	for _, rule := range r.KeptOff {
		keptOff += len(rule.Workloads)
	}
	switch {
	case r.Node.OutOfService || slices.ContainsFunc(r.Node.Spec.Taints, func(taint v1.Taint) bool { return components.IsConditionTaint(taint.Key) }):
		return OutOfService
	case keptOff > len(elsewhere):
		return KeepsPodsOff
	case fitting == nil && elsewhere != nil:
		return TooSmall
	case fitting != nil && !slices.ContainsFunc(fitting, func(pod *v1.Pod) bool { return !pod.CreationTimestamp.Before(&r.Node.CreationTimestamp) }):
		return JoinedLate
	default:
		return PassedOver
	}
}

func hasRoomFor(pod *v1.Pod, node *model.Node) bool {
	for name, amount := range model.RequestsOf(pod) {
		if amount > 0 && node.Requested[name]+amount > node.Allocatable[name] {
			return false
		}
	}
	return true
}

// addUnplacedBlockers adds a scale-down blocker for each pod that fits no other node.
func (r *NodeReport) addUnplacedBlockers() {
	if r.ScaleDown.Autoscaler == "" {
		return
	}
	for _, p := range r.Drain.Unplaced {
		isExpendable := r.ScaleDown.Autoscaler == autoscale.ClusterAutoscaler && ptr.Deref(p.Pod.Spec.Priority, 0) < components.ExpendablePriority
		if p.Replaces == nil || p.Decision.Outcome != model.Unschedulable || isExpendable {
			continue
		}
		detail := "fits no other node"
		if r.ScaleDown.Autoscaler == autoscale.Karpenter && p.Decision.WillingPool() != nil {
			detail += ", so the node can only be swapped for a cheaper one"
		}
		r.ScaleDown.Blockers = append(r.ScaleDown.Blockers, autoscale.Blocker{Kind: autoscale.ByNowhereToGo, Pod: p.Replaces, Detail: detail})
	}
}
