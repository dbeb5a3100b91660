package table

import (
	"maps"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Node builds one.
type Node struct{ *v1.Node }

// Node is at first Ready, with 4 CPUs, 8Gi of memory and its hostname label.
func (c *Cluster) Node(name string) *Node {
	made, isNew := findOrMake[v1.Node](c, name)
	node := &Node{made}
	if isNew {
		node.Label(v1.LabelHostname+"="+name).Offers("cpu=4", "memory=8Gi", "pods=110").Condition(v1.NodeReady, v1.ConditionTrue, "")
	}
	return node
}

// Label takes such as "pool=gpu".
func (n *Node) Label(pairs ...string) *Node {
	n.Labels = withPairs(n.Labels, pairs)
	return n
}

// Annotate takes such as "key=value".
func (n *Node) Annotate(pairs ...string) *Node {
	n.Annotations = withPairs(n.Annotations, pairs)
	return n
}

// InZone sets the zone label.
func (n *Node) InZone(zone string) *Node { return n.Label(v1.LabelTopologyZone + "=" + zone) }

// Taint replaces its taints with those such as "dedicated=gpu:NoSchedule".
func (n *Node) Taint(specs ...string) *Node {
	n.Spec.Taints = model.Map(specs, parseTaint)
	return n
}

func parseTaint(spec string) v1.Taint {
	pair, effect, _ := strings.Cut(spec, ":")
	key, value, _ := strings.Cut(pair, "=")
	return v1.Taint{Key: key, Value: value, Effect: v1.TaintEffect(effect)}
}

// Offers sets the capacity and the allocatable amount of some resources.
func (n *Node) Offers(amounts ...string) *Node {
	if n.Status.Capacity == nil {
		n.Status.Capacity = v1.ResourceList{}
	}
	maps.Copy(n.Status.Capacity, Amounts(amounts...))
	n.Status.Allocatable = maps.Clone(n.Status.Capacity)
	return n
}

// Condition sets one, as of half an hour ago.
func (n *Node) Condition(kind v1.NodeConditionType, status v1.ConditionStatus, message string) *Node {
	n.Status.Conditions = slices.DeleteFunc(n.Status.Conditions, func(c v1.NodeCondition) bool { return c.Type == kind })
	n.Status.Conditions = append(n.Status.Conditions, v1.NodeCondition{Type: kind, Status: status, Message: message, LastTransitionTime: Ago(30 * time.Minute)})
	return n
}

// Cordon does what kubectl and the node controller do.
func (n *Node) Cordon() *Node {
	n.Spec.Unschedulable = true
	return n.Taint(v1.TaintNodeUnschedulable + ":NoSchedule")
}

// Down is a node whose kubelet has stopped reporting.
func (n *Node) Down() *Node {
	return n.Condition(v1.NodeReady, v1.ConditionUnknown, "Kubelet stopped posting node status.").Taint(v1.TaintNodeUnreachable+":NoSchedule", v1.TaintNodeUnreachable+":NoExecute")
}

// Aged sets how long ago it joined.
func (n *Node) Aged(age time.Duration) *Node {
	n.CreationTimestamp = Ago(age)
	return n
}
