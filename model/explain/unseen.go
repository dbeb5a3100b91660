package explain

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// UnseenPod is a name under which a StatefulSet may have a pod that has succeeded. Those are not watched.
type UnseenPod struct {
	model.PodKey
	Set model.Workload
}

// UnseenPods has the first few missing pods of each StatefulSet whose status counts more pods than are in sight.
// The status counts a pod for as long as it exists, whatever its phase.
func UnseenPods(sandbox *replay.Sandbox) (unseen []UnseenPod) {
	const mostOfOneSet = 10
	cluster := sandbox.Cluster()
	unready := model.Filter(model.ListOf[*appsv1.StatefulSet](sandbox, ""), func(set *appsv1.StatefulSet) bool {
		return set.Status.ReadyReplicas < set.Status.Replicas && cluster.Access.Covers(model.Pods, set.Namespace)
	})
	if unready == nil || cluster.Origin.Caveat != "" { // Files that are not whole lack any pods.
		return nil
	}
	members := workload.PodsByWorkload(cluster)
	for _, set := range unready {
		w := model.AsWorkload(set)
		seen := model.Map(slices.Concat(members[w], model.Filter(cluster.Failed, w.Owns)), (*v1.Pod).GetName)
		if int(set.Status.Replicas) <= len(seen) {
			continue
		}
		first := int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
		count := int(max(ptr.Deref(set.Spec.Replicas, 1), set.Status.Replicas))
		for i := range min(count, len(seen)+mostOfOneSet) {
			if name := fmt.Sprintf("%s-%d", set.Name, first+i); !slices.Contains(seen, name) {
				unseen = append(unseen, UnseenPod{model.PodKey{Namespace: set.Namespace, Name: name}, w})
			}
		}
	}
	return unseen
}
