package checks

import (
	"cmp"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	daemonutil "k8s.io/kubernetes/pkg/controller/daemon/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
)

// daemonsOn has a node's DaemonSet pods, also those that are Pending for it.
func (p *Pass) daemonsOn(node *model.Node) []*v1.Pod {
	waiting := cached(p, "waiting daemons", func() map[string][]*v1.Pod {
		byNode := map[string][]*v1.Pod{}
		for _, pod := range model.Filter(p.Cluster.Nodeless, isDaemon) {
			target, _ := daemonutil.GetTargetNodeName(pod) // A static pod has none.
			byNode[target] = append(byNode[target], pod)
		}
		return byNode
	})
	return slices.Concat(model.Filter(node.Pods, isDaemon), waiting[node.Name])
}

// lostDaemon finds the DaemonSet that has failed on a node, and that most likely supplies a label, a resource or a driver. It is zero if there is none.
// hasIt tells the nodes that have the thing.
func (p *Pass) lostDaemon(node *model.Node, name string, hasIt func(*model.Node) bool) health {
	if node.Readiness() == model.NotReady { // All its pods have failed, and none of them is the reason.
		return health{}
	}
	having := cached(p, "having "+name, func() []*model.Node {
		const enough = 20
		having := model.Filter(p.Cluster.Nodes, func(other *model.Node) bool { return hasIt(other) && other.Readiness() != model.NotReady })
		return having[:min(len(having), enough)]
	})
	var manager string
	if len(having) > 0 {
		manager = model.LastWriter(having[0].Node, model.LabelField(name)).Manager
	}
	var suspects []health
	own := p.daemonsOn(node)
	for _, pod := range own {
		if model.StageOf(pod) != model.Running && !model.IsStatic(pod) && pod.UID != p.Pod.UID {
			suspects = append(suspects, p.healthAmong(matches[*v1.Pod]{objects: []*v1.Pod{pod}}))
		}
	}
	// A DaemonSet with no pod on a node may just be meant for others, unless the node is of the same pool as they are.
	if slices.ContainsFunc(p.peersOf(node), hasIt) {
		for _, w := range p.daemonsOnAll(name, having) {
			if set := model.Find[*appsv1.DaemonSet](p, w.Namespace, w.Name); set != nil && !slices.ContainsFunc(own, w.Owns) && !needsLabel(set, name) {
				suspects = append(suspects, p.replayDaemonSet(set, node))
			}
		}
	}
	for i := range suspects {
		suspects[i].sign = p.signOfSupplier(suspects[i], node, name, manager, having)
	}
	suspects = model.Filter(suspects, func(h health) bool { return h.isBroken() && h.sign != components.NoSign })
	if suspects == nil {
		return health{}
	}
	h := slices.MinFunc(suspects, func(a, b health) int { return cmp.Compare(a.sign, b.sign) })
	h.role = h.asDaemonSet()
	h.node, h.host = node.Name, p.host(node)
	return h
}

// needsLabel is true of a DaemonSet that follows a label, and so cannot be what gives it.
func needsLabel(set *appsv1.DaemonSet, key string) bool {
	return valuesWanted(&v1.Pod{Spec: set.Spec.Template.Spec}, key) != nil
}

// daemonsOnAll lists the DaemonSets that run on each of the nodes which have something.
func (p *Pass) daemonsOnAll(name string, having []*model.Node) []model.Workload {
	return cached(p, "daemons with "+name, func() (everywhere []model.Workload) {
		if len(having) == 0 {
			return nil
		}
		return model.Filter(model.Map(p.daemonsOn(having[0]), model.WorkloadOf), func(w model.Workload) bool {
			lacksIt := func(node *model.Node) bool {
				return !slices.ContainsFunc(slices.Collect(node.PodsOf(w)), func(pod *v1.Pod) bool { return model.StageOf(pod) == model.Running })
			}
			return w.Kind == "DaemonSet" && !slices.ContainsFunc(having, lacksIt)
		})
	})
}

// signOfSupplier says why a DaemonSet that has failed on a node is taken to supply something. manager writes that on the nodes which have it.
func (p *Pass) signOfSupplier(h health, node *model.Node, name, manager string, having []*model.Node) components.Sign {
	w := h.owner()
	spec := model.SpecOf(h.workload)
	if h.pod != nil {
		spec = &h.pod.Spec
	}
	_, onceOffered := node.Status.Capacity[v1.ResourceName(name)]
	onceHadIt := onceOffered || p.strays(name)[node.Name] != nil
	isPeer := func(other *model.Node) bool { return other.Pool == node.Pool && node.Pool != "" }
	hasFailedLately := h.pod == nil || p.within(model.Lately, model.ConditionOf(h.pod, v1.PodReady).LastTransitionTime.Time)
	switch {
	case spec == nil:
		return components.NoSign
	case manager != "" && components.IsProgramOf(manager, w, spec):
		return components.ByManager
	case components.SharesNameWith(name, w, spec):
		return components.ByWords
	case !hasFailedLately || manager == "kubelet" || strings.HasPrefix(manager, "kubectl"):
		return components.NoSign
	case slices.Contains(p.daemonsOnAll(name, having), w) && (onceHadIt || slices.ContainsFunc(having, isPeer)), len(having) == 0 && onceHadIt:
		return components.ByPeers
	default:
		return components.NoSign
	}
}

// behindService is the health of the pods that a Service selects. It is absent if neither a pod nor a template has those labels.
func (p *Pass) behindService(service *v1.Service) health {
	selector := labels.SelectorFromSet(service.Spec.Selector)
	var pods []*v1.Pod
	for pod := range p.Cluster.Pods() {
		if pod.Namespace == service.Namespace && pod.DeletionTimestamp == nil && selector.Matches(labels.Set(pod.Labels)) {
			pods = append(pods, pod)
		}
	}
	if pods != nil {
		return p.healthAmong(matches[*v1.Pod]{pods, components.BySelector})
	}
	for _, object := range p.workloadsIn(service.Namespace) {
		if selector.Matches(labels.Set(model.TemplateOf(object).Labels)) {
			return health{state: noPod, sign: components.BySelector, workload: object}
		}
	}
	return health{state: absent}
}

func (p *Pass) workloadsIn(namespace string) []model.Object {
	return slices.Concat(p.List(model.Deployments, namespace), p.List(model.StatefulSets, namespace), p.List(model.DaemonSets, namespace))
}

// holderOfLease finds the workload that leads a component, by a lease that is named after it. It is nil if there is none.
func (p *Pass) holderOfLease(c *components.Component) model.Object {
	for _, lease := range model.ListOf[*coordinationv1.Lease](p, "") {
		if !c.HasLease(lease.Name) {
			continue
		}
		// The holder is a pod's name, often with an id after it. That pod may have been replaced since.
		holder := ptr.Deref(lease.Spec.HolderIdentity, "")
		if named := model.Filter(p.workloadsIn(""), func(w model.Object) bool { return strings.HasPrefix(holder, w.GetName()+"-") }); named != nil {
			return slices.MaxFunc(named, func(a, b model.Object) int { return cmp.Compare(len(a.GetName()), len(b.GetName())) })
		}
	}
	return nil
}

// lapsedLease finds a lease that one of some running pods has stopped renewing, if they renew no other. It is nil if there is none.
func (p *Pass) lapsedLease(pods []*v1.Pod) (lapsed *coordinationv1.Lease) {
	allowance := p.allowing(2 * time.Minute)
	names := sets.New(model.Map(pods, (*v1.Pod).GetName)...)
	for _, lease := range model.ListOf[*coordinationv1.Lease](p, "") {
		holder, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
		switch duration := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second; {
		case !names.Has(holder) || lease.Spec.RenewTime == nil:
		case p.within(duration+allowance, lease.Spec.RenewTime.Time) || p.Cluster.Connection.Stale():
			return nil
		default:
			lapsed = lease
		}
	}
	return lapsed
}

// orLostDaemon stands in for a component of each node that was not found by its name.
func (p *Pass) orLostDaemon(h health, node *model.Node, name string, hasIt func(*model.Node) bool) health {
	if h.state > absent {
		return h
	}
	lost := p.lostDaemon(node, name, hasIt)
	if !lost.isBroken() {
		return h
	}
	lost.role = h.role
	return lost
}

// blameServer looks for a failing pod that is named after a volume, as are those that drivers start to make or to serve one.
func (p *Pass) blameServer(f *model.Finding, volume string) (isFound bool) {
	const leastLength = len("pvc-") + 16 // A short name could be a part of any other.
	unwell := cached(p, "unwell pods", func() []*v1.Pod {
		return model.Filter(slices.Collect(p.Cluster.Pods()), func(pod *v1.Pod) bool { return model.StageOf(pod) < model.Running })
	})
	servers := model.Filter(unwell, func(pod *v1.Pod) bool {
		return len(volume) >= leastLength && strings.Contains(pod.Name, volume) && pod.UID != p.Pod.UID
	})
	if servers == nil {
		return false
	}
	server := p.healthAmong(matches[*v1.Pod]{servers, components.ByName})
	server.role = "what the driver runs for that volume"
	if server.isBroken() {
		server.isWhy(f, ". The pod that the driver runs for that volume ")
	}
	return server.isBroken()
}
