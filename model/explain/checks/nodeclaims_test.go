package checks_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// nodeClaim is general-x, of the NodePool general. By default it has 4 cpu, and has been launched.
type nodeClaim struct {
	age             time.Duration
	cpu, conditions string
}

func (n nodeClaim) add(c *table.Cluster) {
	c.Custom(fmt.Sprintf(`{apiVersion: karpenter.sh/v1, kind: NodeClaim,
		metadata: {name: general-x, labels: {karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large}},
		status: {nodeName: n1, allocatable: {cpu: %s, memory: 8Gi, pods: 9}, conditions: [%s]}}`,
		cmp.Or(n.cpu, "4"), cmp.Or(n.conditions, "{type: Launched, status: 'True'}"))).SetCreationTimestamp(table.Ago(n.age))
}

func readyNodeClaim(since time.Duration) nodeClaim {
	return nodeClaim{age: time.Hour, conditions: fmt.Sprintf("{type: Launched, status: 'True'}, {type: Registered, status: 'True'}, {type: Initialized, status: 'True', lastTransitionTime: %q}",
		table.Ago(since).Format(time.RFC3339))}
}

func nominateNodeClaim(c *table.Cluster, source string) *v1.Event {
	event := c.Event(source, "Nominated", "Pod should schedule on: nodeclaim/general-x")
	event.LastTimestamp = table.Ago(10 * time.Second)
	return event
}

func TestNodeClaims(t *testing.T) {
	const overQuota = "{type: Launched, status: Unknown, reason: LaunchFailed, message: VcpuLimitExceeded}"
	nominatedFor := func(claim nodeClaim) func(*table.Cluster) {
		return func(c *table.Cluster) {
			fillPool(c)
			nominateNodeClaim(c, "karpenter")
			claim.add(c)
		}
	}
	soldOut := func(c *table.Cluster) {
		fillPool(c)
		nominateNodeClaim(c, "karpenter")
		event := c.Event("karpenter", "InsufficientCapacityError", "NodeClaim general-x event: creating instance, InsufficientInstanceCapacity")
		event.InvolvedObject = v1.ObjectReference{Kind: "NodeClaim", Name: "general-x"}
	}
	run(t, table.Row{
		Name: "the machine of EKS Auto Mode is booting",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nominateNodeClaim(c, "eks-auto-mode/compute")
			nodeClaim{age: time.Minute}.add(c)
		},
		Code:     "waits-for-scale-up",
		Advice:   model.Wait,
		Says:     "general-x (m.large) is booting",
		NearMiss: nodeClaim{age: time.Hour}.add,
	}, table.Row{
		Name: "no event names the NodeClaim that is on its way",
		Given: func(c *table.Cluster) {
			fillPool(c)
			nodeClaim{age: time.Minute}.add(c)
		},
		Code:     "waits-for-scale-up",
		Advice:   model.Wait,
		Says:     "could hold it",
		NearMiss: nodeClaim{age: time.Minute, cpu: "1"}.add,
	}, table.Row{
		Name: "no new node would have its volume",
		Given: func(c *table.Cluster) {
			nominatedFor(nodeClaim{age: time.Minute})(c)
			tieVolume(c, "data", v1.LabelHostname, "n1")
			c.Workload("Deployment", "web").Owns(c.Pod.Mounts("data"))
		},
		Code:     "not-enough-room",
		Says:     "nothing under way",
		NearMiss: func(c *table.Cluster) { c.Volume("pv-data").Spec.NodeAffinity = nil },
	}, table.Row{
		Name:      "the machine has not joined in an hour",
		Given:     nominatedFor(nodeClaim{age: time.Hour}),
		Code:      "node-not-joining",
		Says:      "still booting",
		FirstStep: "describe nodeclaim general-x",
		NearMiss:  nodeClaim{age: time.Minute}.add,
	}, table.Row{
		Name:      "the cloud's quota refuses the launch",
		Given:     nominatedFor(nodeClaim{age: 10 * time.Minute, conditions: overQuota}),
		Code:      "node-launch-failing",
		Says:      "quota is used up",
		FirstStep: "get nodepool general",
		NearMiss:  nodeClaim{age: 20 * time.Second, conditions: overQuota}.add,
	}, table.Row{
		Name:      "the nomination is fresh, but its NodeClaim was deleted for lack of capacity",
		Given:     soldOut,
		Code:      "node-launch-failing",
		Says:      "from NodePool general, and none is on its way: the cloud has no capacity left",
		Never:     []string{"kubectl label"},
		FirstStep: "more instance types or zones",
		NearMiss:  func(c *table.Cluster) { c.Pod.Aged(time.Minute) },
	}, table.Row{
		Name: "the first launch for a new pod has failed",
		Given: func(c *table.Cluster) {
			soldOut(c)
			c.Pod.Aged(time.Minute)
		},
		Code:     "waits-for-scale-up",
		Advice:   model.Wait,
		Says:     "it will try another kind of machine",
		NearMiss: func(c *table.Cluster) { c.Pod.Aged(time.Hour) },
	}, table.Row{
		Name:      "it is still nominated for a node that has long been ready",
		Given:     nominatedFor(readyNodeClaim(time.Hour)),
		Code:      "karpenter-expects-fit",
		Says:      "the pod fits n1",
		FirstStep: "describe node n1",
		NearMiss:  readyNodeClaim(time.Minute).add,
	})
}
