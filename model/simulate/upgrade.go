package simulate

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
)

// upgrade replaces nodes in rounds, as managed node pools do. It ends at the first round with a drain that cannot finish.
func (sim *simulation) upgrade(c change.Change, names []string) error {
	surge, unavailable, err := c.Pace.For(len(names))
	if err != nil {
		return err
	}
	u := &model.Upgrade{Nodes: len(names)}
	sim.upgraded = u
	sim.note("Each new node is like the one that it replaces, but without its images, DRA devices or local volumes. The nodes go in order, and a cloud may choose another.")
	for batch := range slices.Chunk(names, surge+unavailable) {
		if u.StalledOn != nil || sim.err != nil || c.Pace.Rounds > 0 && u.Rounds == c.Pace.Rounds {
			break
		}
		u.Rounds++
		u.StalledOn = sim.replaceNodes(batch[:min(surge, len(batch))], batch)
		u.Replaced += len(batch) - len(u.StalledOn)
	}
	if u.StalledOn != nil {
		sim.note("The upgrade is played no further. To see the rest, give a change that lifts the block first, such as 'delete pdb/NAME -n NAMESPACE'. whynode lint says which budgets never allow an eviction.")
	}
	return nil
}

// replaceNodes gives the surged nodes their successors first, and the rest of the batch theirs once they are empty. It returns those that never are.
func (sim *simulation) replaceNodes(surged, batch []string) (stalled []string) {
	nodeOf := func(name string) *model.Node { return sim.Cluster().Node(name) }
	addSuccessor := func(name string) {
		successor := sim.addNodes(change.Change{Count: 1}, nodeOf(name).Node)[0]
		for _, pod := range model.Filter(nodeOf(name).Pods, model.IsStatic) {
			sim.copyStaticPod(pod, successor)
		}
		clear(sim.failures)
	}
	for _, name := range surged {
		addSuccessor(name)
	}
	sim.settle()
	sim.changeNodes(model.Map(batch, func(name string) *v1.Node {
		node := nodeOf(name).DeepCopy()
		node.Spec.Unschedulable = true
		change.TaintByCondition(node, sim.now)
		return node
	}))
	for _, name := range batch {
		sim.drain(nodeOf(name), true)
	}
	// One node's successor can make the room that another's drain waits for.
	for left := batch; left != nil; left = stalled {
		sim.settle()
		stalled = model.Filter(left, func(name string) bool {
			return slices.ContainsFunc(sim.drains, func(tracked *trackedPod) bool { return tracked.pod.Spec.NodeName == name })
		})
		if len(stalled) == len(left) || sim.err != nil {
			return stalled
		}
		for _, name := range model.Filter(left, func(name string) bool { return !slices.Contains(stalled, name) }) {
			if !slices.Contains(surged, name) {
				addSuccessor(name)
			}
			sim.retired = append(sim.retired, name)
			sim.deleteNode(nodeOf(name))
			clear(sim.failures)
		}
	}
	sim.settle()
	return nil
}

// copyStaticPod gives a new node a pod that its kubelet would run, such as kube-proxy on GKE.
func (sim *simulation) copyStaticPod(original *v1.Pod, node string) {
	pod := original.DeepCopy()
	pod.Name = strings.TrimSuffix(pod.Name, "-"+pod.Spec.NodeName) + "-" + node
	pod.Spec.NodeName = node
	pod.UID = types.UID(model.SimulatedUID + model.KeyOf(pod).String())
	ctrl := sim.controllerOf(model.WorkloadOf(pod))
	tracked := &trackedPod{pod: pod, controller: ctrl}
	sim.tracked[pod.UID] = tracked
	ctrl.pods = append(ctrl.pods, tracked)
	sim.store(tracked)
}
