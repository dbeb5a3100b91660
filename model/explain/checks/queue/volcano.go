package queue

import (
	"cmp"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/trim"
)

// volcanoObject has the fields that are read of a PodGroup and a Queue.
type volcanoObject struct {
	Spec struct {
		MinMember    int             `json:"minMember"`
		MinResources v1.ResourceList `json:"minResources"`
		Capability   v1.ResourceList `json:"capability"`
	} `json:"spec"`
	Status struct {
		Phase     string          `json:"phase"`
		State     string          `json:"state"`
		Allocated v1.ResourceList `json:"allocated"`
	} `json:"status"`
}

func (in *reader) volcano(object model.Object) volcanoObject {
	return decode[volcanoObject](in, object)
}

// volcanoQueueOf reads only the name of a PodGroup's queue, so that a fault in another queue's groups does not matter.
func (in *reader) volcanoQueueOf(group model.Object) string {
	read := decode[struct {
		Spec struct {
			Queue string `json:"queue"`
		} `json:"spec"`
	}](in, group)
	return cmp.Or(read.Spec.Queue, "default")
}

// inVolcano is nil for a pod that is not Volcano's, or whose queue is not what holds it.
func inVolcano(in Input, pod *v1.Pod) *model.Finding {
	name := pod.Annotations[trim.VolcanoGroup]
	if name == "" {
		return nil
	}
	if hold := in.cannotRead(Volcano, model.VolcanoPodGroups, model.VolcanoQueues); hold != nil {
		return hold.asFinding()
	}
	group := in.Get(model.VolcanoPodGroups, pod.Namespace, name)
	if group == nil {
		return nil
	}
	r := &reader{Input: in, system: Volcano}
	cause := volcanoCause(r, group)
	if r.failure != nil {
		return r.failure.asFinding()
	}
	return cause
}

func volcanoCause(in *reader, object model.Object) *model.Finding {
	group, pods := in.volcano(object), podsByVolcanoGroup(in.Cluster)
	hold := Hold{System: Volcano, Group: object, Queue: model.ObjectKey{Kind: model.VolcanoQueues, Name: in.volcanoQueueOf(object)}}
	queue := in.Get(model.VolcanoQueues, "", hold.Queue.Name)
	switch {
	case in.lacks(hold.Queue):
		hold.Code = missing
		return hold.asFinding()
	case queue != nil && !slices.Contains([]string{"", "Open"}, in.volcano(queue).Status.State):
		hold.Code = inactive
		hold.Message = "its state is " + in.volcano(queue).Status.State
		return hold.asFinding()
	case queue != nil && cmp.Or(group.Status.Phase, "Pending") == "Pending" && hold.findShortage(in, in.volcano(queue), pods):
		return hold.asFinding()
	}
	// Pods that have finished count too, and whynode does not see those.
	if members := pods[model.ObjectKeyOf(object)]; members < group.Spec.MinMember && group.Status.Phase == "Inqueue" {
		return ofGang(&replay.Gang{Group: model.ObjectKeyOf(object), Needed: group.Spec.MinMember, Members: members})
	}
	return nil
}

func podsByVolcanoGroup(cluster *model.Cluster) map[model.ObjectKey]int {
	counts := map[model.ObjectKey]int{}
	for pod := range cluster.Pods() {
		if name := pod.Annotations[trim.VolcanoGroup]; name != "" {
			counts[model.ObjectKey{Kind: model.VolcanoPodGroups, Namespace: pod.Namespace, Name: name}]++
		}
	}
	return counts
}

// leftoverAge is how long a PodGroup may wait for its pods. They are made within seconds of its being let in.
const leftoverAge = time.Hour

// findShortage reports whether the queue's capability keeps the group out. Groups that are Inqueue reserve their minimum, which the queue's status leaves out.
func (h *Hold) findShortage(in *reader, queue volcanoObject, pods map[model.ObjectKey]int) bool {
	capability := model.AmountsIn(queue.Spec.Capability)
	needed := model.AmountsIn(in.volcano(h.Group).Spec.MinResources)
	taken := model.AmountsIn(queue.Status.Allocated)
	idle := model.Amounts{}
	var holders, leftovers []model.Object
	isAnyRunning := false
	for _, object := range in.List(model.VolcanoPodGroups, "") {
		if in.volcanoQueueOf(object) != h.Queue.Name {
			continue
		}
		group := in.volcano(object)
		if group.Status.Phase != "Inqueue" && group.Status.Phase != "Running" {
			continue
		}
		holders = append(holders, object)
		if group.Status.Phase == "Running" {
			isAnyRunning = true
			continue
		}
		taken.Add(model.AmountsIn(group.Spec.MinResources))
		if pods[model.ObjectKeyOf(object)] == 0 && in.isAbandoned(object) {
			leftovers = append(leftovers, object)
			idle.Add(model.AmountsIn(group.Spec.MinResources))
		}
	}
	wanted := model.Filter(slices.Sorted(maps.Keys(capability)), func(name v1.ResourceName) bool {
		// A cpu or memory of 0 means no limit. For any other resource it means none.
		return needed[name] > 0 && (capability[name] > 0 || name != v1.ResourceCPU && name != v1.ResourceMemory)
	})
	active := model.Amounts{}
	for name := range taken {
		active[name] = taken[name] - idle[name]
	}
	// Each rule asks whether the group fits beside some of what is taken. The first that fails is the hardest to overcome.
	for _, rule := range []struct {
		beside  model.Amounts
		code    model.Code
		holders []model.Object
	}{
		{nil, tooSmall, nil},
		{idle, heldByLeftovers, leftovers}, // Waiting would never help.
		{active, waitsForTurn, holders},    // Deleting the leftovers would not let it in.
		{taken, heldByLeftovers, leftovers},
	} {
		i := slices.IndexFunc(wanted, func(name v1.ResourceName) bool { return rule.beside[name]+needed[name] > capability[name] })
		if i < 0 {
			continue
		}
		name := wanted[i]
		h.Code = rule.code
		h.Resource = name
		h.Quota = capability[name]
		h.Needed = needed[name]
		// What is allocated may belong to groups that cannot be seen, unless one of the holders runs.
		if rule.code == waitsForTurn && isAnyRunning {
			h.Taken = taken[name]
		}
		h.Holders = model.Map(rule.holders, func(object model.Object) Holder {
			return Holder{object, model.AmountsIn(in.volcano(object).Spec.MinResources)[name]}
		})
		// A running group may have more than its minimum, so only the others are known to hold none.
		h.Holders = slices.DeleteFunc(h.Holders, func(holder Holder) bool {
			return holder.Amount == 0 && in.volcano(holder.Object).Status.Phase != "Running"
		})
		return true
	}
	return false
}

// isAbandoned is for a PodGroup without pods. It is true if they are long overdue.
func (in Input) isAbandoned(group model.Object) bool {
	created := group.GetCreationTimestamp().Time
	seesAll := in.Cluster.Access.Covers(model.Pods, group.GetNamespace()) && in.Cluster.Origin.Caveat == ""
	return seesAll && !created.IsZero() && in.Now.Sub(created) > leftoverAge
}
