package rootcause

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the taints that a component owns.
const (
	StartupTaintStays model.Code = "startup-taint-not-lifted"
	RemovalUnfinished model.Code = "node-removal-unfinished"
	NodeDown          model.Code = "node-down"
	NodeUnderPressure model.Code = "node-under-pressure"
	CordonedByTool    model.Code = "cordoned-for-maintenance"
)

// OwnedTaint is a taint that a component has put on a node, and should lift.
type OwnedTaint struct {
	model.Code
	Node  *model.Node
	Taint v1.Taint
	// Age is 0 if it is not known.
	Age time.Duration
	// Others counts the further nodes with the taint that the pod could use.
	Others int
	// Condition is the one that the taint stands for, or nil.
	Condition *v1.NodeCondition
	// Owner has no Role for a taint that is the kubelet's own.
	Owner Component
	// IsAll means that the pod has no other node to go to.
	IsAll bool
	// Budget keeps the node from being drained, or is nil. IsDeadlock means that it waits for the very pod.
	Budget     *policyv1.PodDisruptionBudget
	IsDeadlock bool
	// Cleanup is the kubelet's latest report that it could not free the disk, or nil.
	Cleanup *model.Event
}

var (
	cloudController = signature{"the cloud controller manager", regexp.MustCompile(`cloud-(controller(-manager|$)|provider|node-manager)|(^|-)(ccm|cpi)(-|$)`)}
	ciliumAgent     = signature{"the Cilium agent", regexp.MustCompile(`^(cilium|anetd|cilium-agent)$`)}
	ciliumOperator  = signature{"the Cilium operator", regexp.MustCompile(`cilium-operator`)}
	networkPlugin   = signature{"the network plugin", regexp.MustCompile(
		`^(aws-node|cilium|cilium-agent|anetd|netd|canal|kindnet|kube-router|azure-cns)$|calico-node|flannel|weave-net|antrea-agent|ovnkube-node|kube-ovn-cni|terway`)}
	clusterAutoscaler = signature{"cluster-autoscaler", regexp.MustCompile(`cluster-autoscaler`)}
	karpenter         = signature{"Karpenter", regexp.MustCompile(`karpenter`)}
	clusterAPI        = signature{"Cluster API's controller", regexp.MustCompile(`^capi-controller-manager$`)}
	networkNotReady   = regexp.MustCompile(`(?i)NetworkPluginNotReady|network plugin|\bcni\b`)
)

var pressureConditions = map[string]v1.NodeConditionType{
	v1.TaintNodeDiskPressure: v1.NodeDiskPressure, v1.TaintNodeMemoryPressure: v1.NodeMemoryPressure, v1.TaintNodePIDPressure: v1.NodePIDPressure,
}

const (
	toBeDeleted = "ToBeDeletedByClusterAutoscaler"
	// nodeRemoval is more than an autoscaler takes to drain a node and delete it.
	nodeRemoval = 30 * time.Minute
)

func (s *search) componentTaint() model.Cause {
	nodes := s.blocked.Nodes
	isAll := s.blocked.Cause == diagnose.NodesOutOfService
	if !isAll {
		nodes = model.NodesOf(s.onlyFailing(isOutOfService))
	}
	// A spread would still count the node that holds its minimum down.
	if spread, _ := s.blocked.Cause.(diagnose.UnevenSpread); spread.Emptiest != nil {
		nodes = model.Filter(nodes, func(node *model.Node) bool { return node == spread.Emptiest.Node })
	}
	const maxExamined = 5 // Each can take a replay.
	for _, node := range nodes[:min(len(nodes), maxExamined)] {
		found := s.ownedTaintOn(node)
		if found == nil {
			continue
		}
		found.IsAll = isAll
		found.Others = len(model.Filter(nodes, func(other *model.Node) bool { return other != node && hasTaint(other, found.Taint.Key) }))
		return *found
	}
	return nil
}

func isOutOfService(reason model.Reason) bool {
	taint, isTaint := reason.(evidence.UntoleratedTaint)
	return reason == model.Reason(evidence.Cordon{}) || isTaint && model.IsConditionTaint(taint.Taint.Key)
}

func hasTaint(node *model.Node, key string) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Key == key })
}

// newNodeWillNotStart takes back the advice to wait for a new node, if what that waits for is already failing.
func (s *search) newNodeWillNotStart() model.Cause {
	awaited, _ := s.InProgress.(diagnose.Awaited)
	if awaited.Code != diagnose.WaitsForNewNode {
		return nil
	}
	found := s.ownedTaintOn(s.Cluster.Node(awaited.Node))
	if found == nil {
		return nil
	}
	owner := found.Owner
	crashesAsItBoots := owner.Container.RestartCount == 1 || owner.Container.RestartCount == 2
	if owner.State != Crashing || crashesAsItBoots {
		return nil
	}
	found.IsAll = s.blocked.Cause == diagnose.NodesOutOfService
	return *found
}

// ownNodeDown is for a pod that has a node.
func (s *search) ownNodeDown() model.Cause {
	if s.Cause.CauseCode() != diagnose.NodeNotReady {
		return nil
	}
	node := s.Cluster.Node(s.Pod.Spec.NodeName)
	found := s.explainTaint(node, v1.Taint{Key: v1.TaintNodeNotReady, Effect: v1.TaintEffectNoSchedule})
	found.IsAll = true
	return *found
}

// ownedTaintOn picks the taint that the node's others are likely to come of. It is nil if none has an owner to turn to.
func (s *search) ownedTaintOn(node *model.Node) *OwnedTaint {
	taints := model.Filter(node.Spec.Taints, func(taint v1.Taint) bool {
		return model.IsConditionTaint(taint.Key) && taint.Effect != v1.TaintEffectPreferNoSchedule && !s.Needs.Tolerates(taint)
	})
	slices.SortStableFunc(taints, func(a, b v1.Taint) int { return cmp.Compare(taintRank(a.Key), taintRank(b.Key)) })
	if len(taints) == 0 {
		return nil
	}
	return s.explainTaint(node, taints[0])
}

// taintRank is lower for the taints that cause others, as an unreachable node is also not ready.
func taintRank(key string) int {
	switch {
	case model.IsRemovalTaint(key):
		return 0
	case key == v1.TaintNodeUnreachable:
		return 1
	case strings.HasSuffix(key, "/uninitialized"):
		return 2
	case key == v1.TaintNodeNotReady:
		return 3
	case key == v1.TaintNodeUnschedulable:
		return 5
	default:
		return 4
	}
}

func (s *search) explainTaint(node *model.Node, taint v1.Taint) *OwnedTaint {
	t := &OwnedTaint{Code: StartupTaintStays, Node: node, Taint: taint}
	since := time.Time{}
	switch key := taint.Key; {
	case model.IsRemovalTaint(key):
		return s.unfinishedRemoval(t)
	case key == v1.TaintNodeUnschedulable:
		return s.cordonedByTool(t)
	case key == v1.TaintNodeNotReady || key == v1.TaintNodeUnreachable || key == v1.TaintNodeOutOfService:
		t.Code = NodeDown
		t.Condition = conditionOf(node, v1.NodeReady)
		if t.Condition != nil && networkNotReady.MatchString(t.Condition.Message) {
			t.Owner = s.onNode(networkPlugin, node)
		}
	case pressureConditions[key] != "":
		t.Code = NodeUnderPressure
		t.Condition = conditionOf(node, pressureConditions[key])
		for _, event := range s.Events(model.RefOf(s.Pod)).OfNodes[node.Name] {
			if key == v1.TaintNodeDiskPressure && (event.Reason == "ImageGCFailed" || event.Reason == "FreeDiskSpaceFailed") {
				t.Cleanup = &event
			}
		}
	case !model.IsStartupTaint(key):
		return nil
	default:
		since = node.CreationTimestamp.Time
		t.Owner = s.ownerOfStartupTaint(node, key)
		if key == v1.TaintNodeNetworkUnavailable {
			t.Condition = conditionOf(node, v1.NodeNetworkUnavailable)
		}
	}
	if t.Condition != nil {
		since = t.Condition.LastTransitionTime.Time
	} else if taint.TimeAdded != nil {
		since = taint.TimeAdded.Time
	}
	t.Age = s.age(since)
	t.Owner.startsNodes = true
	return t
}

func (s *search) ownerOfStartupTaint(node *model.Node, key string) Component {
	switch domain, _, _ := strings.Cut(key, "/"); {
	case domain == "node.cloudprovider.kubernetes.io":
		return s.anywhere(cloudController)
	case domain == "node.cluster.x-k8s.io":
		return s.mayBeHosted(clusterAPI)
	case domain == "karpenter.sh":
		return s.mayBeHosted(karpenter)
	case strings.Contains(key, "cilium"):
		agent := s.onNode(ciliumAgent, node)
		if agent.State == Running { // The operator lifts the taint once the agent is ready.
			return s.anywhere(ciliumOperator)
		}
		return agent
	case key == v1.TaintNodeNetworkUnavailable:
		if condition := conditionOf(node, v1.NodeNetworkUnavailable); condition != nil && condition.Reason == "NoRouteCreated" {
			return s.mayBeHosted(cloudController)
		}
		return s.onNode(networkPlugin, node)
	case strings.Contains(domain, "csi"):
		return s.nodePlugin(domain, node)
	case strings.Contains(domain, "istio"):
		return s.onNode(signature{"Istio's CNI agent", regexp.MustCompile(`istio-cni`)}, node)
	case strings.HasSuffix(domain, "k8s.io") || strings.HasSuffix(domain, "kubernetes.io"): // A shared prefix, after which the owner names itself.
		return s.onNode(namedAfter("the agent behind "+key, model.ShortKey(key), ""), node)
	default:
		return s.onNode(namedAfter("the agent behind "+key, key, ""), node)
	}
}

// mayBeHosted is for a component that clouds run out of sight, so that finding no pod of it proves nothing.
func (s *search) mayBeHosted(sig signature) Component {
	c := s.anywhere(sig)
	if c.State == Absent {
		c.State = Unseen
	}
	return c
}

// unfinishedRemoval is nil for a removal that may still be under way.
func (s *search) unfinishedRemoval(t *OwnedTaint) *OwnedTaint {
	t.Code = RemovalUnfinished
	switch seconds, err := strconv.ParseInt(t.Taint.Value, 10, 64); {
	case t.Taint.Key == toBeDeleted && err == nil:
		t.Age = s.age(time.Unix(seconds, 0))
	case t.Node.DeletionTimestamp != nil:
		t.Age = s.age(t.Node.DeletionTimestamp.Time)
	case t.Taint.TimeAdded != nil:
		t.Age = s.age(t.Taint.TimeAdded.Time)
	}
	switch {
	case t.Age < nodeRemoval:
		return nil
	case t.Taint.Key == toBeDeleted:
		t.Owner = s.mayBeHosted(clusterAutoscaler)
	case strings.HasPrefix(t.Taint.Key, "karpenter.sh/"):
		t.Owner = s.mayBeHosted(karpenter)
	}
	t.Budget, t.IsDeadlock = s.budgetHolding(t.Node)
	return t
}

func (t OwnedTaint) steps() (steps []Step) {
	name := t.Node.Name
	if t.Budget != nil && !t.Owner.IsBroken() && t.Taint.Key != toBeDeleted { // cluster-autoscaler would have given the drain up.
		return []Step{t.budgetStep()}
	}
	if t.Owner.Pod != nil || t.Owner.Workload != nil || t.Code != RemovalUnfinished && t.Owner.State == Absent {
		steps = t.Owner.steps()
	}
	switch {
	case t.Taint.Key == toBeDeleted && t.Node.DeletionTimestamp == nil && t.Node.Readiness() != model.NotReady:
		return append(steps, Step{
			Summary: "once you know that its machine is not being deleted, take the taint off " + name, Cost: "lets every pod onto that node, which the autoscaler may pick again",
			Kubectl: []string{"taint", "node", name, toBeDeleted + "-"},
		})
	case steps != nil:
		return steps
	case t.Code == RemovalUnfinished:
		return []Step{describe("find out what holds up the removal of "+name, t.Node.Node)}
	case t.Code == NodeUnderPressure:
		return []Step{describe("find what uses up the "+PressureOf(t.Taint.Key)+" of "+name+", and free it", t.Node.Node)}
	case t.Code == NodeDown && t.Owner.Role == "":
		return []Step{describe("check the machine and the kubelet of "+name+", or replace it", t.Node.Node)}
	default:
		return t.Owner.steps()
	}
}

// suffices is true where a new node would be no better off.
func (t OwnedTaint) suffices() bool {
	return t.IsAll && (t.Code == StartupTaintStays || t.Code == NodeDown && t.Owner.Role != "")
}

// PressureOf is what a node with a pressure taint is short of.
func PressureOf(key string) string {
	return map[string]string{v1.TaintNodeDiskPressure: "disk", v1.TaintNodeMemoryPressure: "memory", v1.TaintNodePIDPressure: "process ids"}[key]
}
