package simulate

import (
	"fmt"
	"slices"
	"unique"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
)

// podClass is the same for pods that the scheduler cannot tell apart. If one of them finds no node, the others are not tried.
type podClass struct {
	// Replicas have their workload and revision in common, and their spec. An autoscaler or a queue may have changed that for some.
	workload model.Workload
	revision string
	spec     unique.Handle[string]
	// Pods of no known controller have their spec in common, and their namespace and labels.
	metadata string
	// Any other pod is in a class of its own, which changes when the pod does.
	uid           types.UID
	generation    int64
	nominatedNode string
}

func (tracked *trackedPod) class() podClass {
	if tracked.classified != tracked.pod {
		tracked.classified = tracked.pod
		tracked.knownClass = tracked.classify()
	}
	return tracked.knownClass
}

func (tracked *trackedPod) classify() podClass {
	pod, ctrl := tracked.pod, tracked.controller
	switch {
	case pod.Generation > 1 || pod.Status.NominatedNodeName != "":
	case tracked.real && model.HasOwnClaims(pod): // Its claims may be bound already. Those of new pods are all alike.
	case slices.Contains([]string{"Deployment", "ReplicaSet", "Job", "CronJob"}, ctrl.Kind):
		return podClass{workload: ctrl.Workload, revision: tracked.revision, spec: encodeSpec(pod.Spec)}
	case (ctrl.Kind == "Pod" || ctrl.Object == nil) && !model.HasOwnClaims(pod):
		return podClass{spec: encodeSpec(pod.Spec), metadata: fmt.Sprint(pod.Namespace, pod.Labels)}
	}
	return podClass{uid: pod.UID, generation: pod.Generation, nominatedNode: pod.Status.NominatedNodeName}
}

// encodeSpec leaves out the hostname, which no filter reads, and which differs between the pods of an Indexed Job.
// Equal specs share one copy, and are compared without reading it.
func encodeSpec(spec v1.PodSpec) unique.Handle[string] {
	spec.Hostname = ""
	encoded, _ := spec.Marshal() // API types always can be.
	return unique.Make(string(encoded))
}
