package engine

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/workload"
)

// demand is the pods that a workload needs nodes for now. A past cluster is asked for room for them all, since
// a node that dies can leave room for one of its pods, and the replica that takes that is not to blame.
type demand struct {
	workload model.Workload
	// pods has the placed ones first, and the pod that is asked about last.
	pods []*v1.Pod
	// current has every pod of the workload that is not on its way out.
	current map[types.UID]bool
	// claims are those of the pods, with their volumes. They may be younger than the change.
	claims model.Edits
}

func demandOf(objects model.Objects, pod *v1.Pod) *demand {
	d := &demand{workload: model.WorkloadOf(pod), current: map[types.UID]bool{}, claims: model.Edits{}}
	var placed, pending []*v1.Pod
	for _, sibling := range d.podsIn(objects) {
		if sibling.DeletionTimestamp != nil {
			continue
		}
		d.current[sibling.UID] = true
		switch {
		case sibling.UID == pod.UID || d.workload.Kind == "DaemonSet": // Its pods never compete.
		case sibling.Spec.NodeName != "":
			placed = append(placed, sibling)
		case d.workload.Kind != "StatefulSet": // Its pods have volumes of their own, and may each have their own trouble.
			pending = append(pending, sibling)
		}
	}
	slices.SortFunc(placed, model.ByAge)
	d.pods = slices.Concat(placed, pending, []*v1.Pod{pod})
	for _, pod := range d.pods {
		d.addClaimsOf(objects, pod)
	}
	return d
}

func (d *demand) addClaimsOf(objects model.Objects, pod *v1.Pod) {
	add := func(kind model.Kind, namespace, name string) model.Object {
		object := objects.Get(kind, namespace, name)
		if object != nil {
			d.claims[model.ObjectKeyOf(object)] = object
		}
		return object
	}
	for i := range pod.Spec.Volumes {
		if claim, is := add(model.VolumeClaims, pod.Namespace, model.ClaimName(pod, &pod.Spec.Volumes[i])).(*v1.PersistentVolumeClaim); is {
			add(model.Volumes, "", claim.Spec.VolumeName)
		}
	}
	for _, status := range pod.Status.ResourceClaimStatuses {
		add(model.DeviceClaims, pod.Namespace, ptr.Deref(status.ResourceClaimName, ""))
	}
}

func (d *demand) podsIn(objects model.Objects) []*v1.Pod {
	return model.Filter(model.ListOf[*v1.Pod](objects, d.workload.Namespace), d.workload.Owns)
}

func (d *demand) isOwn(object model.Object) bool {
	pod, is := object.(*v1.Pod)
	return is && d.workload.Owns(pod)
}

// alone is the pod that is asked about, for a cluster that has no other. It needs none beside it.
func (d *demand) alone() []*v1.Pod {
	pod := d.pods[len(d.pods)-1].DeepCopy()
	if pod.Spec.Affinity != nil {
		pod.Spec.Affinity.PodAffinity = nil
	}
	return []*v1.Pod{pod}
}

// likeThoseIn gives as many pods, of the revision that has nodes in a past cluster. It is nil if none has.
func (d *demand) likeThoseIn(objects model.Objects) []*v1.Pod {
	placed := model.Filter(d.podsIn(objects), func(pod *v1.Pod) bool { return pod.Spec.NodeName != "" })
	if len(placed) == 0 {
		return nil
	}
	// A StatefulSet's pod goes by its namesake, and a DaemonSet's by one that has made way.
	fallback := cmp.Or(model.First(placed, func(old *v1.Pod) bool { return !d.current[old.UID] }), workload.Newest(placed))
	return model.Map(d.pods, func(pod *v1.Pod) *v1.Pod {
		old := cmp.Or(model.First(placed, func(old *v1.Pod) bool { return old.Name == pod.Name }), fallback)
		return workload.NewPodLike(old, pod.Name, pod.UID, model.RevisionOf(old))
	})
}

// isMet places those of some pods that have no node in a past cluster. The workload's pods that have left since make way for them.
func (d *demand) isMet(sandbox *replay.Sandbox, pods []*v1.Pod) (bool, error) {
	hasNode, edits := map[types.UID]bool{}, model.Edits{}
	for _, old := range d.podsIn(sandbox) {
		if d.current[old.UID] {
			hasNode[old.UID] = old.Spec.NodeName != ""
		} else if err := sandbox.Remove(old); err != nil {
			return false, err
		}
	}
	for key, claim := range d.claims {
		if sandbox.Get(key.Kind, key.Namespace, key.Name) == nil {
			edits[key] = claim
		}
	}
	if err := sandbox.Apply(edits); err != nil {
		return false, err
	}
	for _, pod := range pods {
		if hasNode[pod.UID] {
			continue
		}
		pending := *pod
		pending.Spec.NodeName = ""
		pending.Status = v1.PodStatus{Phase: v1.PodPending, ResourceClaimStatuses: pod.Status.ResourceClaimStatuses}
		if placed, decision, err := sandbox.Place(&pending); err != nil || placed == nil && !decision.Preemption.Helps() {
			return false, err
		}
	}
	return true, nil
}
