package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	quota "k8s.io/apiserver/pkg/quota/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	v1helper "k8s.io/kubernetes/pkg/apis/core/v1/helper"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

var roomHeld = finding.Declare(finding.RootCauses, "room-held-unseen", "a resize, an init container, overhead, huge pages, an attachment or a device claim holds the room")

// holding is room that the pod lacks, and that no running container asks for.
type holding struct {
	holder model.Object
	amount int64
	// clause says what holds the room, and order what to do about it. That is empty where the holder really has the room.
	clause, order string
}

// heldRoom finds a node that the pod would fit, but for a holding.
var heldRoom = &Check{When: Blocked, Stage: Room, YieldsTo: []*Check{addedRequest}, Run: func(p *Pass) *model.Finding {
	const maxExamined = 20 // Summing each pod's requests again takes long on a large cluster.
	for _, node := range p.Blocked.Nodes[:min(len(p.Blocked.Nodes), maxExamined)] {
		held := p.holdingOn(node)
		if held == nil {
			continue
		}
		where := "On " + p.host(node)
		if len(p.Blocked.Nodes) == 1 { // The rule's cause has just named it.
			where = "There"
		}
		f := &model.Finding{
			Code: roomHeld, Label: "room held unseen", Headline: "Room on " + p.host(node) + " is held by what does not show as a request", Continues: true,
			Because: where + ", " + held.clause, Evidence: []model.Evidence{finding.Seen(held.holder, "%s", held.clause)},
		}
		if held.order != "" {
			f.Remedies = []model.Remedy{finding.Describe(held.order, held.holder)}
		}
		return f
	}
	return nil
}}

func (p *Pass) holdingOn(node *model.Node) *holding {
	failures := p.Verdict(node.Name).Failures
	if len(failures) != 1 {
		return nil
	}
	switch reason := failures[0].Reason.(type) {
	case *rules.Shortage:
		return p.heldBeyondContainers(node, reason)
	case rules.AttachLimit:
		return p.unusedAttachment(node, reason.Driver)
	case rules.ClaimProblem:
		return p.unusedDeviceClaim(node, reason)
	default:
		return nil
	}
}

// heldBeyondContainers finds the largest holder whose unseen part is all that the pod lacks.
func (p *Pass) heldBeyondContainers(node *model.Node, shortage *rules.Shortage) (largest *holding) {
	// A small amount may be all that the pod lacks, but is not why the node is full.
	counts := func(amount int64) bool {
		return shortage.Allocatable > 0 && amount >= shortage.Missing() && 10*amount >= shortage.Allocatable && (largest == nil || amount > largest.amount)
	}
	for _, pod := range node.Pods {
		for _, part := range unseenPartsOf(pod, shortage.Resource) {
			if counts(part.amount) {
				part.clause = fmt.Sprintf("%s holds %s more than %s", finding.Name(pod), rules.AmountInWords(shortage.Resource, part.amount), part.clause)
				largest = &part
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(node.Allocatable)) {
		if pages := node.Allocatable[name]; shortage.Resource == v1.ResourceMemory && v1helper.IsHugePageResourceName(name) && node.Requested[name] == 0 && counts(pages) {
			largest = &holding{node.Node, pages, rules.AmountInWords(name, pages) + " is reserved from the memory, and no pod requests any", "check whether " + p.host(node) + " needs its " + string(name)}
		}
	}
	return largest
}

// unseenPartsOf lists what a pod holds beyond its containers' requests. Each clause follows the words "more than".
func unseenPartsOf(pod *v1.Pod, name v1.ResourceName) []holding {
	amount := func(list v1.ResourceList) int64 { return model.AmountOf(framework.NewResource(list), name) }
	sidecars := model.Filter(pod.Spec.InitContainers, func(c v1.Container) bool { return c.RestartPolicy != nil })
	shown := amount(resourcehelper.PodRequests(&v1.Pod{Spec: v1.PodSpec{Containers: pod.Spec.Containers, InitContainers: sidecars}}, resourcehelper.PodResourcesOptions{}))
	withInit := amount(resourcehelper.AggregateContainerRequests(pod, resourcehelper.PodResourcesOptions{}))
	written := amount(resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}))
	counted := amount(resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{UseStatusResources: true}))
	overhead, deferred := amount(pod.Spec.Overhead), int64(0)
	if model.ConditionOf(pod, v1.PodResizePending).Reason == v1.PodReasonDeferred {
		deferred = shown - amount(grantedTo(pod))
	}
	own := finding.KindAndName(pod)
	return []holding{
		{pod, counted - written, "its spec asks for, since its resize has not finished", "find out why the resize of " + own + " has not finished"},
		{pod, deferred, "it has been given, since a resize counts even while the kubelet defers it", "take back the resize of " + own + ", which does not fit its node, or move that pod"},
		{pod, withInit - shown, "its containers ask for, since an init container's request counts for as long as the pod lives", "check whether the init containers of " + own + " need that much"},
		{pod, overhead, "its containers ask for, as the overhead of its RuntimeClass", ""},
		{pod, written - overhead - withInit, "its containers ask for, through its pod-level request", ""},
	}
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

func (p *Pass) unusedAttachment(node *model.Node, driver string) *holding {
	var used []string
	for _, pod := range append([]*v1.Pod{p.Pod}, node.Pods...) {
		used = append(used, model.Map(rules.ClaimsOf(p, pod), rules.Claim.VolumeName)...)
	}
	for _, a := range model.ListOf[*storagev1.VolumeAttachment](p, "") {
		volume := ptr.Deref(a.Spec.Source.PersistentVolumeName, "")
		if a.Spec.NodeName == node.Name && a.Spec.Attacher == driver && volume != "" && !slices.Contains(used, volume) && p.seesAllPods() {
			return &holding{holder: a, clause: finding.KindAndName(a) + " takes a place, though no pod there uses its volume", order: "find out why " + finding.KindAndName(a) + " is not detached"}
		}
	}
	return nil
}

func (p *Pass) unusedDeviceClaim(node *model.Node, problem rules.ClaimProblem) *holding {
	if problem.Code != rules.NoDevice || problem.Distance() > rules.Crowded || !p.seesAllPods() {
		return nil
	}
	for _, claim := range model.ListOf[*resourcev1.ResourceClaim](p, "") {
		isUsed := slices.ContainsFunc(claim.Status.ReservedFor, func(user resourcev1.ResourceClaimConsumerReference) bool {
			return user.Resource != "pods" || p.Get(model.Pods, claim.Namespace, user.Name) != nil
		})
		if allocation := claim.Status.Allocation; allocation != nil && !isUsed && rules.ParseTerms(allocation.NodeSelector).Match(node.Node) {
			return &holding{
				holder: claim, clause: finding.KindAndName(claim) + " keeps its devices, though no pod that exists has it",
				order: "find out who still needs " + finding.KindAndName(claim) + ", and release it if nobody does",
			}
		}
	}
	return nil
}

// IdleNeighbours names the workloads that request far more than they use, on the nodes where a pod lacks room. It is empty if there are none.
func (p *Pass) IdleNeighbours() string {
	const most, timesTheUse = 3, 3
	blocked, shortage := p.Blocked, p.Blocked.Shortfall
	resource, usage := shortage.Resource, p.Cluster.Usage.Pods
	if !blocked.ForLackOfRoom || len(usage) == 0 || resource != v1.ResourceCPU && resource != v1.ResourceMemory {
		return ""
	}
	requested, used := map[model.Workload]int64{}, map[model.Workload]int64{}
	for _, node := range blocked.Nodes {
		for _, pod := range node.Pods {
			if amounts, isMeasured := usage[model.KeyOf(pod)]; isMeasured {
				requested[model.WorkloadOf(pod)] += model.RequestsOf(pod)[resource]
				used[model.WorkloadOf(pod)] += amounts[resource]
			}
		}
	}
	unused := func(w model.Workload) int64 { return requested[w] - used[w] }
	idle := model.Filter(slices.Collect(maps.Keys(used)), func(w model.Workload) bool {
		return requested[w] > timesTheUse*used[w] && unused(w) >= shortage.Amount/4
	})
	if idle == nil {
		return ""
	}
	slices.SortFunc(idle, func(a, b model.Workload) int { return cmp.Or(cmp.Compare(unused(b), unused(a)), a.Compare(b)) })
	names := model.Map(idle[:min(len(idle), most)], func(w model.Workload) string {
		return fmt.Sprintf("%s (uses %s of %s)", w, model.FormatAmount(resource, used[w]), model.FormatAmount(resource, requested[w]))
	})
	return fmt.Sprintf("Some neighbours request far more %s than they use right now: %s. Check their peaks before you lower a request.", resource, prose.List(names, most))
}
