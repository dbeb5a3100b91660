package autoscale

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/cluster-autoscaler/pkg/core/scaledown/pdb"
	"sigs.k8s.io/cluster-autoscaler/pkg/simulator/drainability"
	"sigs.k8s.io/cluster-autoscaler/pkg/simulator/drainability/rules"
	"sigs.k8s.io/cluster-autoscaler/pkg/simulator/framework"
	deleteoptions "sigs.k8s.io/cluster-autoscaler/pkg/simulator/options"
	"sigs.k8s.io/cluster-autoscaler/pkg/utils/drain"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	budgets "sigs.k8s.io/karpenter/pkg/utils/pdb"
	podutil "sigs.k8s.io/karpenter/pkg/utils/pod"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// The autoscalers, by the names that people know.
const (
	Karpenter         = "Karpenter"
	ClusterAutoscaler = "cluster-autoscaler"
)

// ScaleDown is what keeps an autoscaler from removing a node.
type ScaleDown struct {
	// Autoscaler is empty if none is seen to manage the node. Group is the node's NodePool or node group, if that is known.
	Autoscaler, Group string
	Blockers          []Blocker
	// Notes are clauses on what limits the answer.
	Notes []string
}

// Blocker is one thing that keeps a node.
type Blocker struct {
	Kind BlockerKind
	// Pod is nil for what is about the node or its group.
	Pod *v1.Pod
	// Detail is a clause. For a pod it is a predicate: "has no controller".
	Detail string
}

// BlockerKind sorts blockers. The words are part of the JSON report.
type BlockerKind string

// The kinds.
const (
	ByAnnotation   BlockerKind = "annotation"
	ByBudget       BlockerKind = "disruption-budget"
	ByLocalStorage BlockerKind = "local-storage"
	ByNoController BlockerKind = "no-controller"
	BySystemPod    BlockerKind = "system-pod"
	ByNowhereToGo  BlockerKind = "nowhere-to-go"
	ByMinimumSize  BlockerKind = "minimum-size"
	ByUtilization  BlockerKind = "utilization"
	ByPoolPolicy   BlockerKind = "pool-policy"
	ByPoolBudget   BlockerKind = "pool-budget"
)

func (s *ScaleDown) block(kind BlockerKind, pod *v1.Pod, format string, args ...any) {
	s.Blockers = append(s.Blockers, Blocker{kind, pod, fmt.Sprintf(format, args...)})
}

// WhyKept applies the rules of the node's autoscaler, with its default settings. Whether the pods have somewhere to go is for a forecast to say.
func WhyKept(ctx context.Context, in Input, cluster *model.Cluster, node *model.Node) (s ScaleDown) {
	ctx = karpenterContext(ctx)
	status, err := ReadStatus(in)
	switch {
	case node.Labels[PoolLabel] != "":
		s.Autoscaler, s.Group = Karpenter, node.Labels[PoolLabel]
		s.applyKarpenterRules(ctx, in, node)
		s.applyPoolPolicy(in, cluster, node)
	case status != nil:
		s.Autoscaler = ClusterAutoscaler
		s.applyGroupRules(status, node)
		s.applyDrainRules(ctx, in, node)
		if status.IsStale(in.Now) {
			s.Notes = append(s.Notes, "cluster-autoscaler has long stopped writing its status, so it may not be running, and would then remove no node")
		}
	case err != nil:
		s.Notes = []string{err.Error()}
	case in.Access.Withholds(model.ClusterAutoscalerStatus):
		s.Notes = []string{"cluster-autoscaler may manage it, but " + in.Access.Problem(model.ClusterAutoscalerStatus)}
	}
	if s.Autoscaler != "" && in.Access[model.DisruptionBudgets].State != model.Complete {
		s.Notes = append(s.Notes, "a disruption budget may keep it too, but "+in.Access.Problem(model.DisruptionBudgets))
	}
	return s
}

func (s *ScaleDown) applyKarpenterRules(ctx context.Context, in Input, node *model.Node) {
	if node.Annotations[karpenter.DoNotDisruptAnnotationKey] == "true" {
		s.block(ByAnnotation, nil, "the node has the annotation %s", karpenter.DoNotDisruptAnnotationKey)
	}
	limits, err := budgets.NewLimits(ctx, newReader(in))
	if err != nil {
		s.Notes = append(s.Notes, "a disruption budget cannot be read: "+err.Error())
	}
	clock := clocktesting.NewFakeClock(in.Now)
	for _, pod := range node.Pods {
		if !podutil.IsDisruptable(pod, clock, noEvents{}) {
			s.block(ByAnnotation, pod, "has the annotation %s", karpenter.DoNotDisruptAnnotationKey)
		} else if names, mayGo := limits.CanEvictPods([]*v1.Pod{pod}, clock, noEvents{}); !mayGo && len(names) > 1 {
			s.block(ByBudget, pod, "has %d disruption budgets, and the API server evicts no pod that has several", len(names))
		} else if !mayGo {
			s.block(ByBudget, pod, "is under the disruption budget %s, which allows no eviction now", names[0])
		}
	}
}

func (s *ScaleDown) applyPoolPolicy(in Input, cluster *model.Cluster, node *model.Node) {
	object := in.Get(model.NodePools, "", s.Group)
	var p pool
	if object != nil {
		p = readPool(object)
	}
	if object == nil || p.err != nil {
		s.Notes = append(s.Notes, strings.TrimSuffix("the policy of its NodePool could not be read: "+in.Access.Problem(model.NodePools), ": "))
		return
	}
	policy, reason := p.Spec.Disruption, karpenter.DisruptionReasonEmpty
	if slices.ContainsFunc(node.Pods, podutil.IsReschedulable) {
		reason = karpenter.DisruptionReasonUnderutilized
	}
	// Karpenter's type has the same value for Never and for none.
	after, _, _ := unstructured.NestedString(object.(*unstructured.Unstructured).Object, "spec", "disruption", "consolidateAfter")
	switch {
	case p.Spec.Replicas != nil:
		s.block(ByMinimumSize, nil, "its NodePool keeps a fixed number of nodes, %d", *p.Spec.Replicas)
	case after == karpenter.Never:
		s.block(ByPoolPolicy, nil, "its NodePool has consolidateAfter: Never")
	case policy.ConsolidationPolicy == karpenter.ConsolidationPolicyWhenEmpty && reason != karpenter.DisruptionReasonEmpty:
		s.block(ByPoolPolicy, nil, "its NodePool removes only empty nodes (consolidationPolicy: WhenEmpty)")
	case policy.ConsolidateAfter.Duration != nil && *policy.ConsolidateAfter.Duration > time.Minute:
		s.Notes = append(s.Notes, "Karpenter also waits until no pod has come or gone for "+after+" (consolidateAfter)")
	}
	nodes := model.Filter(cluster.Nodes, func(other *model.Node) bool { return other.Labels[PoolLabel] == s.Group })
	disrupted := model.Filter(nodes, func(other *model.Node) bool {
		return other.DeletionTimestamp != nil || other.Readiness() == model.NotReady
	})
	switch allowed := p.MustGetAllowedDisruptions(clocktesting.NewFakeClock(in.Now), len(nodes), reason); {
	case allowed == 0:
		s.block(ByPoolBudget, nil, "a disruption budget of its NodePool lets no node go now")
	case allowed <= len(disrupted):
		s.block(ByPoolBudget, nil, "its NodePool lets %s go at a time, and has %d going or not ready", prose.Count(allowed, "node"), len(disrupted))
	}
}

func (s *ScaleDown) applyGroupRules(status *Status, node *model.Node) {
	const disabled, defaultThreshold = "cluster-autoscaler.kubernetes.io/scale-down-disabled", 0.5
	if node.Annotations[disabled] == "true" {
		s.block(ByAnnotation, nil, "the node has the annotation %s", disabled)
	}
	if group := status.GroupOf(node); group == nil {
		s.Notes = append(s.Notes, "no node group has a name like the node's, so it may be in none, or in one at its minimum size")
	} else {
		s.Group = group.Name
		if group.Target <= group.Min {
			s.block(ByMinimumSize, nil, "its node group is at its minimum of %s", prose.Count(group.Min, "node"))
		}
	}
	load, resource := node.Totals.CPU.Load(), "cpu"
	if node.Totals.GPU.Allocatable > 0 { // Such a node is judged by those alone.
		load = node.Totals.GPU.Load()
		resource = "GPUs"
	} else if node.Totals.Memory.Load() > load {
		load = node.Totals.Memory.Load()
		resource = "memory"
	}
	if load >= defaultThreshold {
		s.block(ByUtilization, nil, "its pods request %.0f%% of its %s, and by default only a node under 50%% is removed", 100*load, resource)
	}
}

func (s *ScaleDown) applyDrainRules(ctx context.Context, in Input, node *model.Node) {
	tracker := pdb.NewBasicRemainingPdbTracker()
	if err := tracker.SetPdbs(model.ListOf[*policyv1.PodDisruptionBudget](in, "")); err != nil {
		s.Notes = append(s.Notes, "a disruption budget cannot be read: "+err.Error())
	}
	drainRules := rules.Default(deleteoptions.NodeDeleteOptions{
		SkipNodesWithSystemPods: true, SkipNodesWithLocalStorage: true, SkipNodesWithCustomControllerPods: true, BspDisruptionTimeout: time.Hour,
	})
	info := framework.NewNodeInfo(node.Node, nil, model.Map(node.Pods, func(pod *v1.Pod) *framework.PodInfo { return framework.NewPodInfo(pod, nil) })...)
	for _, pod := range node.Pods {
		status := drainRules.Drainable(ctx, &drainability.DrainContext{RemainingPdbTracker: tracker, Timestamp: in.Now}, pod, info)
		if status.Outcome != drainability.BlockDrain || model.IsStatic(pod) {
			continue
		}
		switch status.BlockingReason {
		case drain.NotSafeToEvictAnnotation:
			s.block(ByAnnotation, pod, "has the annotation %s=false", drain.PodSafeToEvictKey)
		case drain.LocalStorageRequested:
			s.block(ByLocalStorage, pod, "has an emptyDir or a hostPath, which keeps its node unless --skip-nodes-with-local-storage is off")
		case drain.UnmovableKubeSystemPod:
			s.block(BySystemPod, pod, "is in kube-system and has no disruption budget, which keeps its node unless --skip-nodes-with-system-pods is off")
		case drain.NotEnoughPdb:
			names := model.Map(tracker.MatchingPdbs(pod), func(budget *policyv1.PodDisruptionBudget) string { return budget.Namespace + "/" + budget.Name })
			s.block(ByBudget, pod, "is under the disruption budget %s, which allows no eviction now", prose.List(names, 2))
		default:
			s.block(ByNoController, pod, "has no controller that cluster-autoscaler knows would replace it")
		}
	}
}
