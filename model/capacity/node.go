package capacity

import (
	"cmp"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/simulate"
	"github.com/whynode-tui/whynode/model/workload"
)

// NodeReport is the scheduler's question from the other side.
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

// KeptOff is the workloads that one rule keeps off a node. With neither a Taint nor a Label, the rule is their node affinity.
type KeptOff struct {
	// Taint is one that they do not tolerate, and Label one that they select and the node lacks.
	Taint, Label string
	Workloads    []model.Workload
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
	allowed := r.sortWorkloads(cluster)
	r.Emptiness = r.whyEmpty(cluster, allowed)
	r.ScaleDown = autoscale.WhyKept(sandbox.Context(), autoscale.InputOf(sandbox), cluster, node)
	drain, err := change.Parse("drain "+model.Quote("node/"+node.Name), change.Setting{})
	if err != nil {
		return nil, err
	}
	r.Drain, err = (&simulate.Simulator{OnlyNewHarm: true}).Run(sandbox, []change.Change{drain})
	if err != nil {
		return nil, err
	}
	r.Drain.Unplaced, r.Drain.Cluster = r.Drain.NewlyUnplaced(), sandbox.Cluster()
	r.addHomeless()
	r.Notes = slices.Concat(r.Drain.Notes, model.Map(r.ScaleDown.Notes, model.Sentence))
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

// sortWorkloads judges each by its newest pod, which has what admission adds. It returns those pods of the allowed ones.
func (r *NodeReport) sortWorkloads(cluster *model.Cluster) (allowed []*v1.Pod) {
	members, byRule := workload.PodsByWorkload(cluster), map[[2]string][]model.Workload{}
	for _, w := range slices.SortedFunc(maps.Keys(members), model.Workload.Compare) {
		pod := workload.Newest(members[w])
		if w.Kind == "DaemonSet" || model.IsStatic(pod) {
			continue
		}
		if rule, keepsOff := ruleAgainst(pod, r.Node.Node); keepsOff {
			key := [2]string{rule.Taint, rule.Label}
			byRule[key] = append(byRule[key], w)
		} else {
			r.Allowed, allowed = append(r.Allowed, w), append(allowed, pod)
		}
	}
	for key, workloads := range byRule {
		r.KeptOff = append(r.KeptOff, KeptOff{key[0], key[1], workloads})
	}
	slices.SortFunc(r.KeptOff, func(a, b KeptOff) int {
		return cmp.Or(len(b.Workloads)-len(a.Workloads), a.Workloads[0].Compare(b.Workloads[0]))
	})
	return allowed
}

// ruleAgainst runs the checks of the TaintToleration and NodeAffinity plugins. Taints that come and go with the node's state are left out.
func ruleAgainst(pod *v1.Pod, node *v1.Node) (rule KeptOff, keepsOff bool) {
	lasting := func(taint *v1.Taint) bool {
		return taint.Effect != v1.TaintEffectPreferNoSchedule && !model.IsConditionTaint(taint.Key)
	}
	if taint, found := corev1helpers.FindMatchingUntoleratedTaint(klog.Logger{}, node.Spec.Taints, pod.Spec.Tolerations, lasting, true); found {
		return KeptOff{Taint: taint.ToString()}, true
	}
	for _, key := range slices.Sorted(maps.Keys(pod.Spec.NodeSelector)) {
		if value, has := node.Labels[key]; !has || value != pod.Spec.NodeSelector[key] {
			return KeptOff{Label: key + "=" + pod.Spec.NodeSelector[key]}, true
		}
	}
	matches, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node) // A rule that is not valid matches nothing.
	return KeptOff{}, !matches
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
	fitting := model.Filter(elsewhere, func(pod *v1.Pod) bool {
		needed := model.RequestsOf(pod)
		needed.Add(r.Node.Requested)
		return largestShare(needed, r.Node) <= 1
	})
	keptOff := 0
	for _, rule := range r.KeptOff {
		keptOff += len(rule.Workloads)
	}
	switch {
	case r.Node.OutOfService || slices.ContainsFunc(r.Node.Spec.Taints, func(taint v1.Taint) bool { return model.IsConditionTaint(taint.Key) }):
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

// addHomeless adds the pods that no other node has room for to what keeps the node.
func (r *NodeReport) addHomeless() {
	if r.ScaleDown.Autoscaler == "" {
		return
	}
	for _, p := range r.Drain.Unplaced {
		if p.Replaces == nil || p.Decision.Outcome != model.Unschedulable {
			continue
		}
		detail := "fits no other node"
		if r.ScaleDown.Autoscaler == autoscale.Karpenter && p.Decision.WillingPool() != nil {
			detail += ", so the node can only be swapped for a cheaper one"
		}
		r.ScaleDown.Blockers = append(r.ScaleDown.Blockers, autoscale.Blocker{Kind: autoscale.ByNowhereToGo, Pod: p.Replaces, Detail: detail})
	}
}
