package simulate

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

// unmatched has the Pending pods that every node turns away by its labels or taints. They can take no room from the Focus,
// so they stay out of the queue until a node that suits them appears, or their own controller has a part in the run.
type unmatched struct {
	pods   sets.Set[*v1.Pod]
	groups []*sameNodeRules
}

// sameNodeRules are pods with one scheduler, node selector, affinity and list of tolerations.
type sameNodeRules struct {
	suits func(*v1.Node) bool
	// isUnmatched means that no node suited them at the start. Only then are they listed.
	isUnmatched bool
	pods        []*v1.Pod
}

// findUnmatched looks among the Pending pods of all workloads but the focus.
func findUnmatched(sandbox *replay.Sandbox, focus model.Workload) unmatched {
	found := unmatched{pods: sets.New[*v1.Pod]()}
	cluster := sandbox.Cluster()
	byRules := map[string]*sameNodeRules{}
	for _, pod := range cluster.Nodeless {
		if pod.Spec.NodeName != "" || pod.DeletionTimestamp != nil || focus.Owns(pod) {
			continue
		}
		rules := replay.NodeRules(pod)
		key, _ := rules.Marshal() // API types always can be.
		group := byRules[string(key)]
		if group == nil {
			group = &sameNodeRules{suits: sandbox.NodeTest(pod)}
			group.isUnmatched = !slices.ContainsFunc(cluster.Nodes, func(node *model.Node) bool { return group.suits(node.Node) })
			byRules[string(key)] = group
			found.groups = append(found.groups, group)
		}
		if group.isUnmatched {
			group.pods = append(group.pods, pod)
			found.pods.Insert(pod)
		}
	}
	return found
}

// queueSuitedBy brings in the unmatched pods that one of some new or changed nodes may take.
func (sim *simulation) queueSuitedBy(nodes []*v1.Node) {
	for _, group := range sim.unmatched.groups {
		if !group.isUnmatched || !slices.ContainsFunc(nodes, group.suits) {
			continue
		}
		for _, pod := range group.pods {
			sim.track(pod) // That queues the unmatched pods of its workload, the first time.
		}
	}
}
