package simulate

import (
	"slices"
	"unique"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

// unmatched has the Pending pods that every node turns away by its labels or taints. They can take no room from the Focus,
// so they stay out of the queue until a node that suits them appears, or their own controller has a part in the run.
type unmatched struct {
	pods   sets.Set[*v1.Pod]
	groups []sameNodeRules
}

// sameNodeRules are pods with one scheduler, node selector, affinity and list of tolerations.
type sameNodeRules struct {
	suits func(*v1.Node) bool
	pods  []*v1.Pod
}

// findUnmatched looks among the Pending pods of all workloads but the focus.
func findUnmatched(sandbox *replay.Sandbox, focus model.Workload) unmatched {
	cluster := sandbox.Cluster()
	pending := model.Filter(cluster.Nodeless, func(pod *v1.Pod) bool {
		return pod.Spec.NodeName == "" && pod.DeletionTimestamp == nil && !focus.Owns(pod)
	})
	found := unmatched{pods: sets.New[*v1.Pod]()}
	for _, pods := range model.GroupBy(pending, func(pod *v1.Pod) unique.Handle[string] { return encodeSpec(*replay.NodeRules(pod)) }) {
		suits := sandbox.NodeMatcher(pods[0])
		if !slices.ContainsFunc(cluster.Nodes, func(node *model.Node) bool { return suits(node.Node) }) {
			found.groups = append(found.groups, sameNodeRules{suits, pods})
			found.pods.Insert(pods...)
		}
	}
	return found
}

// queueSuitedBy brings in the unmatched pods that one of some new or changed nodes may take.
func (sim *simulation) queueSuitedBy(nodes []*v1.Node) {
	for _, group := range sim.unmatched.groups {
		if !slices.ContainsFunc(nodes, group.suits) {
			continue
		}
		for _, pod := range group.pods {
			sim.track(pod) // That queues the unmatched pods of its workload, the first time.
		}
	}
}
