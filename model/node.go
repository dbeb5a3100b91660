package model

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Node is a node with the pods on it.
type Node struct {
	*v1.Node
	// Pods is sorted by namespace and name.
	Pods []*v1.Pod
	// Requested and Allocatable are the scheduler's own sums.
	Requested, Allocatable Amounts
	// Evictions has the pods that the node's taints or labels bear on.
	Evictions map[types.UID]EvictionStatus
	NodeSummary
}

// NodeSummary is what a map of thousands of nodes sorts, groups and marks one by. Reading each from its objects would hold up a key.
type NodeSummary struct {
	CPULoad, MemoryLoad float64
	// Leaving counts the pods that a taint is taking away.
	Leaving int
	// OutOfService means cordoned or not ready.
	OutOfService bool
	// Pool is the label that names the node's pool, or else its zone, as key=value without a prefix. It may be empty.
	Pool string
}

// Summarize fills in the NodeSummary from the other fields.
func (n *Node) Summarize() *Node {
	n.NodeSummary = NodeSummary{
		CPULoad: n.Load(v1.ResourceCPU), MemoryLoad: n.Load(v1.ResourceMemory),
		OutOfService: n.Spec.Unschedulable || n.Readiness() == NotReady, Pool: poolOf(n.Labels),
	}
	for _, status := range n.Evictions {
		if status.State.Leaving() {
			n.Leaving++
		}
	}
	return n
}

// Readiness is what a node's Ready condition says.
type Readiness string

// The values of Readiness, in kubectl's words.
const (
	Ready        Readiness = "Ready"
	NotReady     Readiness = "NotReady"
	ReadyUnknown Readiness = "Unknown"
)

// Readiness reads the node's Ready condition.
func (n *Node) Readiness() Readiness { return ReadinessOf(n.Node) }

// ReadinessOf is Node.Readiness for the bare object.
func ReadinessOf(node *v1.Node) Readiness {
	for _, condition := range node.Status.Conditions {
		if condition.Type != v1.NodeReady {
			continue
		}
		if condition.Status == v1.ConditionTrue {
			return Ready
		}
		return NotReady
	}
	return ReadyUnknown
}

// Load is the requested share of a resource, or 0 if the node has none of it.
func (n *Node) Load(resource v1.ResourceName) float64 {
	if n.Allocatable[resource] <= 0 {
		return 0
	}
	return float64(n.Requested[resource]) / float64(n.Allocatable[resource])
}

// Resources lists CPU, memory, pods, and whatever else the node offers or is asked for.
func (n *Node) Resources() []v1.ResourceName {
	names := []v1.ResourceName{v1.ResourceCPU, v1.ResourceMemory, v1.ResourcePods}
	for _, amounts := range []Amounts{n.Allocatable, n.Requested} {
		for _, name := range slices.Sorted(maps.Keys(amounts)) {
			if amounts[name] > 0 && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// PodsOf yields a workload's pods on the node. Only those of its namespace are touched, since each costs a trip to memory.
func (n *Node) PodsOf(workload Workload) iter.Seq[*v1.Pod] {
	return func(yield func(*v1.Pod) bool) {
		i, _ := slices.BinarySearchFunc(n.Pods, workload.Namespace, func(pod *v1.Pod, namespace string) int { return cmp.Compare(pod.Namespace, namespace) })
		for ; i < len(n.Pods) && n.Pods[i].Namespace == workload.Namespace; i++ {
			if workload.Owns(n.Pods[i]) && !yield(n.Pods[i]) {
				return
			}
		}
	}
}
