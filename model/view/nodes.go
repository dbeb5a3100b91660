package view

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
)

// nodeState is what is known under a node's name.
type nodeState struct {
	// node is nil if only pods name it.
	node *v1.Node
	// pods is sorted by namespace and name. It is replaced, never changed.
	pods []*v1.Pod
}

func (s nodeState) with(pod *v1.Pod) nodeState {
	i, _ := slices.BinarySearchFunc(s.pods, pod, model.ByName)
	return nodeState{s.node, slices.Concat(s.pods[:i], []*v1.Pod{pod}, s.pods[i:])}
}

func (s nodeState) without(pod *v1.Pod) nodeState {
	i, _ := slices.BinarySearchFunc(s.pods, pod, model.ByName)
	return nodeState{s.node, slices.Concat(s.pods[:i], s.pods[i+1:])}
}

func (b *Builder) setNode(name string, state nodeState) {
	b.staleNodeless = b.staleNodeless || state.node == nil || b.nodes[name].node == nil
	b.staleNodes.Insert(name)
	b.nodes[name] = state
	if state.node == nil && len(state.pods) == 0 {
		delete(b.nodes, name)
	}
}

// Node is nil if there is no such node. Unlike Cluster, it is never behind and costs nothing.
func (b *Builder) Node(name string) *v1.Node { return b.nodes[name].node }

// PodsOn lists the pods that name a node.
func (b *Builder) PodsOn(name string) []*v1.Pod { return b.nodes[name].pods }

func (b *Builder) refreshNodes() {
	nodes, cameOrWent := slices.Clone(b.next.Nodes), false
	requests := requestCache{}
	for name := range b.staleNodes {
		before := b.next.Node(name)
		after := b.buildNode(b.nodes[name], before, requests)
		b.next.Evicting += countEvicting(after) - countEvicting(before)
		b.next.Down += countDown(after) - countDown(before)
		cameOrWent = cameOrWent || (before == nil) != (after == nil)
		if before == nil {
			nodes = append(nodes, after)
		} else {
			nodes[b.next.IndexOf(name)] = after
		}
	}
	b.staleNodes = sets.New[string]()
	b.next.Nodes = slices.DeleteFunc(nodes, func(node *model.Node) bool { return node == nil })
	if cameOrWent {
		slices.SortFunc(b.next.Nodes, func(x, y *model.Node) int { return cmp.Compare(x.Name, y.Name) })
		b.next.Names = model.NewNameShortener(b.next.Nodes)
	}
}

func countDown(node *model.Node) int {
	if node != nil && node.Down {
		return 1
	}
	return 0
}

// buildNode returns nil if the node does not exist. before is its last version, or nil.
func (b *Builder) buildNode(state nodeState, before *model.Node, requests requestCache) *model.Node {
	if state.node == nil {
		return nil
	}
	node := &model.Node{Node: state.node, Pods: state.pods, Allocatable: model.AmountsOf(framework.NewResource(state.node.Status.Allocatable))}
	node.Requested = requests.sum(state.pods, cmp.Or(before, &model.Node{}))
	for _, pod := range state.pods {
		if status := b.Timers.EvictionStatus(state.node, pod); status.State != model.NoEviction || status.Mismatch != "" {
			if node.Evictions == nil {
				node.Evictions = map[types.UID]model.EvictionStatus{}
			}
			node.Evictions[pod.UID] = status
		}
	}
	return node.Summarize()
}

// requestCache works the requests of like pods out once. It goes by the address of their first container's requests, which they share.
type requestCache map[uintptr]*framework.PodInfo

func (c requestCache) of(pod *v1.Pod) model.Amounts {
	info := &framework.PodInfo{Pod: pod}
	if len(pod.Spec.Containers) > 0 {
		key := reflect.ValueOf(pod.Spec.Containers[0].Resources.Requests).Pointer()
		if c[key] == nil || !requestAlike(c[key].Pod, pod) {
			c[key] = info
		}
		info = c[key]
	}
	return model.AmountsOf(info.CalculateResource().Resource)
}

// requestAlike compares all that a pod's requests depend on. That is quick where two pods share it.
func requestAlike(a, b *v1.Pod) bool {
	isSameContainer := func(a, b v1.Container) bool {
		return a.Name == b.Name && ptr.Equal(a.RestartPolicy, b.RestartPolicy) && reflect.DeepEqual(a.Resources.Requests, b.Resources.Requests)
	}
	rest := func(pod *v1.Pod) [8]any {
		spec, status := &pod.Spec, &pod.Status
		return [...]any{
			spec.Overhead, spec.Resources, resourcehelper.IsPodResizeInfeasible(pod),
			status.ContainerStatuses, status.InitContainerStatuses, status.Resources, status.AllocatedResources, status.NodeAllocatableResourceClaimStatuses,
		}
	}
	return slices.EqualFunc(a.Spec.Containers, b.Spec.Containers, isSameContainer) &&
		slices.EqualFunc(a.Spec.InitContainers, b.Spec.InitContainers, isSameContainer) && reflect.DeepEqual(rest(a), rest(b))
}

// sum adds up as the scheduler does. That is slow, so it starts from the sums of the node's last version.
func (c requestCache) sum(pods []*v1.Pod, before *model.Node) model.Amounts {
	sums := model.AmountsOf(&framework.Resource{})
	maps.Copy(sums, before.Requested)
	addMissing := func(these, from []*v1.Pod, sign int64) {
		for _, pod := range these {
			if i, found := slices.BinarySearchFunc(from, pod, model.ByName); found && from[i] == pod {
				continue
			}
			for name, amount := range c.of(pod) {
				sums[name] += sign * amount
			}
		}
	}
	these, those := withoutSharedEnds(pods, before.Pods)
	addMissing(these, those, +1)
	addMissing(those, these, -1)
	sums[v1.ResourcePods] = int64(len(pods))
	return sums
}

// withoutSharedEnds cuts off the pods with which both lists begin and end. Mostly that leaves one.
func withoutSharedEnds(a, b []*v1.Pod) (_, _ []*v1.Pod) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	return a, b
}

func countEvicting(node *model.Node) (count int) {
	if node == nil {
		return 0
	}
	for _, status := range node.Evictions {
		if status.State == model.CountingDown || status.State == model.EvictedNow {
			count++
		}
	}
	return count
}
