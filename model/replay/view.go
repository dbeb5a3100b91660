package replay

import (
	"cmp"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
	"github.com/whynode-tui/whynode/model/eviction"
	"github.com/whynode-tui/whynode/model/rollout"
)

// viewer keeps an immutable model.Cluster up with the state, redoing only what changed.
type viewer struct {
	// next is the coming Cluster. Its slices are shared with published ones, so they are replaced, never changed.
	next model.Cluster
	// latest is nil when next has changed since it was last handed out.
	latest *model.Cluster

	timers   eviction.Timers
	nodes    map[string]*model.Node
	stranded map[string][]*v1.Pod // by the name of their missing node
	unplaced map[model.PodKey]*v1.Pod
	pending  map[model.PodKey]*v1.Pod
	// lacking holds the controllers that have fewer pods than they want.
	lacking map[types.UID]model.Object

	// filling has the nodes that have gained pods while the pods are loading. Nothing shows those yet, so each is viewed once, at the end.
	filling                                                  sets.Set[string]
	staleNodes                                               sets.Set[string]
	stalePending, staleNodeless, staleKeys, staleMissingPods bool
}

func newViewer(origin model.Origin, timers eviction.Timers) *viewer {
	return &viewer{
		next: model.Cluster{Origin: origin}, timers: timers,
		nodes: map[string]*model.Node{}, stranded: map[string][]*v1.Pod{},
		unplaced: map[model.PodKey]*v1.Pod{}, pending: map[model.PodKey]*v1.Pod{},
		filling: sets.New[string](), staleNodes: sets.New[string](), lacking: map[types.UID]model.Object{},
	}
}

// fork gives a viewer that can go its own way, from one that has nothing stale.
func (v *viewer) fork() *viewer {
	return &viewer{
		next: v.next, timers: v.timers, lacking: maps.Clone(v.lacking), filling: v.filling.Clone(), staleNodes: sets.New[string](),
		nodes: maps.Clone(v.nodes), stranded: maps.Clone(v.stranded), unplaced: maps.Clone(v.unplaced), pending: maps.Clone(v.pending),
	}
}

// edit opens the coming Cluster for a change.
func (v *viewer) edit() *model.Cluster {
	v.latest = nil
	return &v.next
}

// note records that an object was replaced. Either side may be nil.
func (v *viewer) note(kind model.Kind, before, after model.Object) {
	v.edit().Generation++
	switch kind {
	case model.Nodes:
		v.staleNodes.Insert(cmp.Or(after, before).GetName())
		v.staleKeys = v.staleKeys || before == nil || after == nil || !maps.Equal(before.GetLabels(), after.GetLabels())
	case model.Pods:
		if before != nil {
			v.notePod(before.(*v1.Pod), -1)
		}
		if after != nil {
			v.notePod(after.(*v1.Pod), +1)
		}
	case model.ReplicaSets, model.StatefulSets, model.DaemonSets, model.Jobs:
		if subject := cmp.Or(after, before); after != nil && rollout.LacksPods(after) {
			v.lacking[subject.GetUID()], v.staleMissingPods = after, true
		} else if v.lacking[subject.GetUID()] != nil {
			delete(v.lacking, subject.GetUID())
			v.staleMissingPods = true
		}
	default:
	}
}

func (v *viewer) notePod(pod *v1.Pod, count int) {
	track := func(pods map[model.PodKey]*v1.Pod) {
		if count > 0 {
			pods[model.KeyOf(pod)] = pod
		} else {
			delete(pods, model.KeyOf(pod))
		}
	}
	v.next.PodCount += count
	switch {
	case pod.Spec.NodeName == "":
		track(v.unplaced)
		v.staleNodeless = true
	case v.next.Access[model.Pods].State == model.Loading:
		v.filling.Insert(pod.Spec.NodeName)
	default:
		v.staleNodes.Insert(pod.Spec.NodeName)
	}
	if model.StageOf(pod).Pending() {
		track(v.pending)
		v.stalePending = true
	}
}

// cluster returns the same pointer until something changes.
func (v *viewer) cluster(s *state) *model.Cluster {
	if v.latest != nil {
		return v.latest
	}
	if len(v.filling) > 0 && v.next.Access[model.Pods].State != model.Loading {
		v.staleNodes, v.filling = v.staleNodes.Union(v.filling), sets.New[string]()
	}
	if len(v.staleNodes) > 0 {
		v.refreshNodes(s)
	}
	if v.staleKeys {
		v.next.Labels = model.LabelKeysOf(v.next.Nodes)
	}
	if v.stalePending {
		v.next.Pending = model.GroupPending(maps.Values(v.pending))
	}
	if v.staleNodeless {
		v.next.Nodeless = slices.Collect(maps.Values(v.unplaced))
		for _, pods := range v.stranded {
			v.next.Nodeless = append(v.next.Nodeless, pods...)
		}
	}
	if v.staleMissingPods {
		v.next.MissingPods = rollout.MissingPods(maps.Values(v.lacking), func(w model.Workload) []model.Event { return s.events[w].Events })
	}
	v.stalePending, v.staleNodeless, v.staleKeys, v.staleMissingPods = false, false, false, false
	latest := v.next
	v.latest = &latest
	return v.latest
}

func (v *viewer) refreshNodes(s *state) {
	// The list is searched as it was, and changed in a copy, as long as no node has come or gone.
	nodes := slices.Clone(v.next.Nodes)
	for name := range v.staleNodes {
		before := v.nodes[name]
		v.refreshNode(s, name)
		after := v.nodes[name]
		v.next.Evicting += countEvicting(after) - countEvicting(before)
		if (before == nil) != (after == nil) {
			nodes = nil
		} else if after != nil && nodes != nil {
			nodes[v.next.IndexOf(name)] = after
		}
	}
	clear(v.staleNodes)
	if v.next.Nodes = nodes; nodes == nil {
		v.next.Nodes = slices.SortedFunc(maps.Values(v.nodes), func(a, b *model.Node) int { return cmp.Compare(a.Name, b.Name) })
		v.next.Names = model.NewNameShortener(v.next.Nodes)
	}
}

func (v *viewer) refreshNode(s *state, name string) {
	if v.stranded[name] != nil {
		v.staleNodeless = true
	}
	delete(v.stranded, name)
	delete(v.nodes, name)
	info, err := s.cache.GetNode(name)
	if err != nil { // Neither the node nor any pod on it is left.
		return
	}
	pods := model.Map(info.Pods, fwk.PodInfo.GetPod)
	slices.SortFunc(pods, model.ByName)
	node := s.node(name)
	if node == nil {
		v.stranded[name], v.staleNodeless = pods, true
		return
	}
	requested := diagnose.AmountsOf(info.Requested)
	requested[v1.ResourcePods] = int64(len(pods))
	v.nodes[name] = (&model.Node{Node: node, Pods: pods, Requested: requested, Allocatable: diagnose.AmountsOf(info.Allocatable), EvictionStatuses: v.evictionStatusesOn(node, pods)}).Summarize()
}

func (v *viewer) evictionStatusesOn(node *v1.Node, pods []*v1.Pod) (evictionStatuses map[types.UID]model.EvictionStatus) {
	for _, pod := range pods {
		if evictionStatus := v.timers.EvictionStatus(node, pod); evictionStatus.State != model.NoEviction || evictionStatus.Mismatch != "" {
			if evictionStatuses == nil {
				evictionStatuses = map[types.UID]model.EvictionStatus{}
			}
			evictionStatuses[pod.UID] = evictionStatus
		}
	}
	return evictionStatuses
}

func countEvicting(node *model.Node) (count int) {
	if node != nil {
		for _, evictionStatus := range node.EvictionStatuses {
			if evictionStatus.State == model.CountingDown || evictionStatus.State == model.EvictedNow {
				count++
			}
		}
	}
	return count
}
