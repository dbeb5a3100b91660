package queue

import (
	"cmp"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/trim"
)

// volcanoObject has the fields that are read of a PodGroup and a Queue.
type volcanoObject struct {
	Spec struct {
		MinMember    int             `json:"minMember"`
		MinResources v1.ResourceList `json:"minResources"`
		Queue        string          `json:"queue"`
		Capability   v1.ResourceList `json:"capability"`
	} `json:"spec"`
	Status struct {
		Phase     string          `json:"phase"`
		State     string          `json:"state"`
		Allocated v1.ResourceList `json:"allocated"`
	} `json:"status"`
}

func readVolcano(object model.Object) volcanoObject {
	read, _ := model.Decode[volcanoObject](object) // What cannot be read leads to no answer.
	read.Spec.Queue = cmp.Or(read.Spec.Queue, "default")
	return read
}

// InVolcano is nil for a pod that is not Volcano's, or whose queue is not what holds it. It is a Hold or a Gang.
func InVolcano(in Input, pod *v1.Pod) model.Cause {
	name := pod.Annotations[trim.VolcanoGroup]
	if name == "" {
		return nil
	}
	object := in.Get(model.VolcanoPodGroups, pod.Namespace, name)
	if hold := in.unreadable(Volcano, model.VolcanoPodGroups, model.VolcanoQueues); hold != nil {
		return *hold
	} else if object == nil {
		return nil
	}
	group, pods := readVolcano(object), podsByVolcanoGroup(in.Cluster)
	hold := Hold{System: Volcano, Group: object, Queue: model.ObjectKey{Kind: model.VolcanoQueues, Name: group.Spec.Queue}}
	queue := in.Get(model.VolcanoQueues, "", group.Spec.Queue)
	switch {
	case in.lacks(hold.Queue):
		hold.Code = Missing
		return hold
	case queue != nil && !slices.Contains([]string{"", "Open"}, readVolcano(queue).Status.State):
		hold.Code, hold.Message = Inactive, "its state is "+readVolcano(queue).Status.State
		return hold
	case queue != nil && cmp.Or(group.Status.Phase, "Pending") == "Pending" && hold.findShortage(in, readVolcano(queue), pods):
		return hold
	}
	// Pods that have finished count too, and whynode does not see those.
	if members := pods[model.ObjectKeyOf(object)]; members < group.Spec.MinMember && group.Status.Phase == "Inqueue" {
		return Gang{Code: GangIncomplete, Group: model.ObjectKeyOf(object), Needed: group.Spec.MinMember, Members: members}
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
func (h *Hold) findShortage(in Input, queue volcanoObject, pods map[model.ObjectKey]int) bool {
	capability, needed := model.AmountsIn(queue.Spec.Capability), model.AmountsIn(readVolcano(h.Group).Spec.MinResources)
	taken, idle := model.AmountsIn(queue.Status.Allocated), model.Amounts{}
	var holders, leftovers []model.Object
	for _, object := range in.List(model.VolcanoPodGroups, "") {
		group := readVolcano(object)
		if group.Spec.Queue != h.Queue.Name || group.Status.Phase != "Inqueue" && group.Status.Phase != "Running" {
			continue
		}
		holders = append(holders, object)
		if group.Status.Phase == "Running" {
			continue
		}
		taken.Add(model.AmountsIn(group.Spec.MinResources))
		if pods[model.ObjectKeyOf(object)] == 0 && in.isAbandoned(object) {
			leftovers = append(leftovers, object)
			idle.Add(model.AmountsIn(group.Spec.MinResources))
		}
	}
	wanted := model.Filter(slices.Sorted(maps.Keys(capability)), func(name v1.ResourceName) bool { return capability[name] > 0 && needed[name] > 0 })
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
		{nil, TooSmall, nil},
		{idle, HeldByLeftovers, leftovers}, // Waiting would never help.
		{active, WaitsForTurn, holders},    // Deleting the leftovers would not let it in.
		{taken, HeldByLeftovers, leftovers},
	} {
		i := slices.IndexFunc(wanted, func(name v1.ResourceName) bool { return rule.beside[name]+needed[name] > capability[name] })
		if i < 0 {
			continue
		}
		name := wanted[i]
		h.Code, h.Resource, h.Quota, h.Needed = rule.code, name, capability[name], needed[name]
		if rule.code == WaitsForTurn {
			h.Taken = taken[name]
		}
		h.Holders = model.Map(rule.holders, func(object model.Object) Holder {
			return Holder{object, model.AmountsIn(readVolcano(object).Spec.MinResources)[name]}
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
