package rootcause

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	quota "k8s.io/apiserver/pkg/quota/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// RoomHeld is the code for room that the pod lacks, and that no running container asks for.
const RoomHeld model.Code = "room-held-unseen"

// HeldRoom is what holds it.
type HeldRoom struct {
	model.Code
	By     Holding
	Node   *model.Node
	Holder model.Object
	// Resource and Amount are not set for an attachment or a device.
	Resource v1.ResourceName
	Amount   int64
}

// Holding is a way to hold room.
type Holding uint8

// The ways.
const (
	// ByResize is a pod whose requests were lowered, while its kubelet still has the old ones.
	ByResize Holding = iota
	// ByDeferredResize is a pod whose requests were raised, which counts though its kubelet has not granted that.
	ByDeferredResize
	// ByInitContainer asks for more than the containers do, which counts for as long as the pod lives.
	ByInitContainer
	ByOverhead
	ByPodLevelRequest
	// ByHugePages are reserved from the node's memory, and no pod has requested them.
	ByHugePages
	// ByAttachment is a volume that is attached to the node, and that no pod there uses.
	ByAttachment
	// ByDeviceClaim is allocated, and reserved for no pod that exists.
	ByDeviceClaim
)

// maxNodesExamined are the nearest. Summing each pod's requests again takes long on a large cluster.
const maxNodesExamined = 20

func (s *search) heldRoom() model.Cause {
	for _, node := range s.blocked.Nodes[:min(len(s.blocked.Nodes), maxNodesExamined)] {
		failures := s.Verdict(node.Name).Failures
		if len(failures) != 1 {
			continue
		}
		var held *HeldRoom
		switch reason := failures[0].Reason.(type) {
		case *evidence.Shortage:
			held = heldBeyondContainers(node, reason)
		case evidence.AttachLimit:
			held = s.unusedAttachment(node, reason.Driver)
		case evidence.ClaimProblem:
			held = s.unusedDeviceClaim(node, reason)
		}
		if held != nil {
			held.Code, held.Node = RoomHeld, node
			return *held
		}
	}
	return nil
}

// heldBeyondContainers finds one holder whose unseen part is all that the pod lacks.
func heldBeyondContainers(node *model.Node, shortage *evidence.Shortage) *HeldRoom {
	amount := func(list v1.ResourceList) int64 {
		return model.AmountOf(framework.NewResource(list), shortage.Resource)
	}
	var all []HeldRoom
	for _, pod := range node.Pods {
		running := &v1.Pod{Spec: v1.PodSpec{Containers: pod.Spec.Containers, InitContainers: model.Filter(pod.Spec.InitContainers, func(c v1.Container) bool { return c.RestartPolicy != nil })}}
		seen := amount(resourcehelper.PodRequests(running, resourcehelper.PodResourcesOptions{}))
		withInit := amount(resourcehelper.AggregateContainerRequests(pod, resourcehelper.PodResourcesOptions{}))
		written := amount(resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}))
		counted := amount(resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{UseStatusResources: true}))
		deferred := int64(0)
		if model.ConditionOf(pod, v1.PodResizePending).Reason == v1.PodReasonDeferred {
			deferred = seen - amount(grantedTo(pod))
		}
		overhead := amount(pod.Spec.Overhead)
		for by, part := range []int64{ByResize: counted - written, ByDeferredResize: deferred, ByInitContainer: withInit - seen, ByOverhead: overhead, ByPodLevelRequest: written - overhead - withInit} {
			all = append(all, HeldRoom{By: Holding(by), Holder: pod, Resource: shortage.Resource, Amount: part})
		}
	}
	for name, pages := range node.Allocatable {
		if shortage.Resource == v1.ResourceMemory && model.InBytes(name) && name != v1.ResourceMemory && name != v1.ResourceEphemeralStorage && node.Requested[name] == 0 {
			all = append(all, HeldRoom{By: ByHugePages, Holder: node.Node, Resource: name, Amount: pages})
		}
	}
	// A small amount may be all that the pod lacks, but is not why the node is full.
	all = model.Filter(all, func(h HeldRoom) bool { return h.Amount >= shortage.Missing() && 10*h.Amount >= shortage.Allocatable })
	if all == nil || shortage.Allocatable == 0 {
		return nil
	}
	return new(slices.MaxFunc(all, func(a, b HeldRoom) int {
		return cmp.Or(cmp.Compare(a.Amount, b.Amount), cmp.Compare(a.Resource, b.Resource))
	}))
}

// grantedTo sums what the kubelet has given a pod's running containers.
func grantedTo(pod *v1.Pod) (sum v1.ResourceList) {
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if status.State.Terminated == nil && status.Resources != nil {
			sum = quota.Add(sum, status.Resources.Requests)
		}
	}
	return sum
}

func (s *search) unusedAttachment(node *model.Node, driver string) *HeldRoom {
	var used []string
	for _, pod := range append([]*v1.Pod{s.Pod}, node.Pods...) {
		used = append(used, model.Map(evidence.ClaimsOf(s, pod), evidence.Claim.VolumeName)...)
	}
	for _, a := range model.ListOf[*storagev1.VolumeAttachment](s, "") {
		volume := ptr.Deref(a.Spec.Source.PersistentVolumeName, "")
		if a.Spec.NodeName == node.Name && a.Spec.Attacher == driver && volume != "" && !slices.Contains(used, volume) && s.seesAllPods() {
			return &HeldRoom{By: ByAttachment, Holder: a}
		}
	}
	return nil
}

func (s *search) unusedDeviceClaim(node *model.Node, problem evidence.ClaimProblem) *HeldRoom {
	if problem.Code != evidence.NoDevice || problem.Distance() > evidence.Crowded || !s.seesAllPods() {
		return nil
	}
	for _, claim := range model.ListOf[*resourcev1.ResourceClaim](s, "") {
		isUsed := slices.ContainsFunc(claim.Status.ReservedFor, func(user resourcev1.ResourceClaimConsumerReference) bool {
			return user.Resource != "pods" || s.Get(model.Pods, claim.Namespace, user.Name) != nil
		})
		if allocation := claim.Status.Allocation; allocation != nil && !isUsed && evidence.ParseTerms(allocation.NodeSelector).Match(node.Node) {
			return &HeldRoom{By: ByDeviceClaim, Holder: claim}
		}
	}
	return nil
}

func (h HeldRoom) steps() []Step {
	name := nameOf(h.Holder)
	switch h.By {
	case ByResize:
		return []Step{describe("find out why the resize of "+name+" has not finished", h.Holder)}
	case ByDeferredResize:
		return []Step{describe("take back the resize of "+name+", which does not fit its node, or move that pod", h.Holder)}
	case ByAttachment:
		return []Step{describe("find out why "+name+" is not detached", h.Holder)}
	case ByDeviceClaim:
		return []Step{describe("find out who still needs "+name+", and release it if nobody does", h.Holder)}
	case ByHugePages:
		return []Step{describe("check whether "+h.Node.Name+" needs its "+string(h.Resource), h.Holder)}
	case ByInitContainer:
		return []Step{describe("check whether the init containers of "+name+" need that much", h.Holder)}
	default: // The pod really has that room.
		return nil
	}
}
