package rules

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	schedutil "k8s.io/kubernetes/pkg/scheduler/util"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes of the causes that come of requests.
var (
	NotEnoughRoom   = finding.Declare(finding.NoNodeFits, "not-enough-room", "a node is large enough, but too little of it is free")
	RequestTooLarge = finding.Declare(finding.NoNodeFits, "request-too-large", "no node that the pod could use is large enough, even empty")
	ResourceMissing = finding.Declare(finding.NoNodeFits, "resource-missing", "no node that the pod could use has the resource at all")
	PodLimitReached = finding.Declare(finding.NoNodeFits, "pod-limit", "the nodes have all the pods that they allow")
)

// Requests is what the pod asks of a node, its slot among the pods included.
func (in *CycleInput) Requests() model.Amounts {
	options := resourcehelper.PodResourcesOptions{SkipPodLevelResources: !in.Features.EnablePodLevelResources}
	requests := model.AmountsOf(framework.NewResource(resourcehelper.PodRequests(in.Pod, options)))
	requests[v1.ResourcePods] = 1
	maps.DeleteFunc(requests, func(_ v1.ResourceName, amount int64) bool { return amount == 0 })
	return requests
}

// Shortage is a resource of which the node has too little left.
type Shortage struct {
	Resource                     v1.ResourceName
	Requested, Used, Allocatable int64
	// promised is the part of Used that is held for nominees.
	promised int64
	Nominees []*v1.Pod
}

func explainResources(in *CycleInput) Explainer {
	requests := in.Requests()
	// The plugin names what is short only in these phrases.
	resources := slices.Sorted(maps.Keys(requests))
	phrases := model.Map(resources, func(name v1.ResourceName) string {
		if name == v1.ResourcePods {
			return "Too many pods"
		}
		return "Insufficient " + string(name)
	})
	classesUnreadable := in.Features.EnableDRAExtendedResource && in.Lacks(Dependency{Kind: model.DeviceClasses})
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		said := onNode.Status.Reasons()
		for i, name := range resources {
			if !slices.Contains(said, phrases[i]) {
				continue
			}
			short := measure(onNode, name, requests[name])
			if classesUnreadable && short.Allocatable == 0 && schedutil.IsDRAExtendedResourceName(name) {
				// A DeviceClass may offer the resource where no device plugin does.
				reasons = append(reasons, in.CannotRead(model.DeviceClasses))
			} else {
				reasons = append(reasons, short)
			}
		}
		return reasons
	}
}

func measure(onNode NodeInput, name v1.ResourceName, requested int64) *Shortage {
	short := &Shortage{
		Resource: name, Requested: requested,
		Used: model.AmountOf(onNode.GetRequested(), name), Allocatable: model.AmountOf(onNode.GetAllocatable(), name),
	}
	if name == v1.ResourcePods {
		short.Used = int64(len(onNode.GetPods()))
	}
	for _, nominee := range onNode.Nominees {
		amount := int64(1)
		if name != v1.ResourcePods {
			amount = model.AmountOf(nominee.CalculateResource().Resource, name)
		}
		if amount > 0 {
			short.promised += amount
			short.Nominees = append(short.Nominees, nominee.GetPod())
		}
	}
	return short
}

// Missing is how much more would have to be free.
func (s *Shortage) Missing() int64 { return s.Requested + s.Used - s.Allocatable }

// Format writes an amount of the resource.
func (s *Shortage) Format(amount int64) string { return model.FormatAmount(s.Resource, amount) }

// withUnit is for an amount that stands apart from its resource's name, where a bare number would not say what it counts.
func (s *Shortage) withUnit(amount int64) string {
	switch {
	case s.Resource == v1.ResourcePods:
		return prose.Count(int(amount), "pod")
	case model.InBytes(s.Resource):
		return s.Format(amount)
	default:
		return model.AmountWithName(s.Resource, amount)
	}
}

func (s *Shortage) Topic() string {
	if s.Resource == v1.ResourcePods {
		return "too many pods"
	}
	return "not enough " + model.ShortKey(string(s.Resource))
}

func (s *Shortage) Brief() string {
	name := model.ShortKey(string(s.Resource))
	switch {
	case s.Resource == v1.ResourcePods:
		return fmt.Sprintf("full at %d pods", s.Allocatable)
	case s.Allocatable == 0:
		return "has no " + name
	default:
		return s.Format(s.Missing()) + " " + name + " short"
	}
}

func (s *Shortage) Detail() string {
	var detail string
	switch {
	case s.Resource == v1.ResourcePods:
		detail = fmt.Sprintf("the node allows %s and already has %d", prose.Count(int(s.Allocatable), "pod"), s.Used)
	case s.Allocatable == 0:
		return fmt.Sprintf("the pod requests %s %s, and the node has none", s.Format(s.Requested), s.Resource)
	default:
		free := s.Format(s.Allocatable-s.Used) + " free"
		if s.Used > s.Allocatable {
			free = "overcommitted by " + s.Format(s.Used-s.Allocatable)
		}
		detail = fmt.Sprintf("the pod requests %s %s, and the node is %s short (%s of %s allocatable)",
			s.Format(s.Requested), s.Resource, s.withUnit(s.Missing()), free, s.Format(s.Allocatable))
	}
	if s.promised > 0 {
		detail += fmt.Sprintf(", counting %s held for the nominated %s", s.withUnit(s.promised), prose.List(model.PodNames(s.Nominees), 2))
	}
	return detail
}

func (s *Shortage) Distance() float64 {
	share := min(1, float64(s.Missing())/float64(s.Requested))
	if s.Requested > s.Allocatable {
		return Crowded + share*(reserved-Crowded)
	}
	return share * Crowded
}

func (s *Shortage) Key() model.ReasonKey {
	return model.ReasonKey{Rule: "resource", Name: string(s.Resource)}
}
func (s *Shortage) Need() string { return AmountInWords(s.Resource, s.Requested) }

func (s *Shortage) tier() tier {
	if s.Allocatable == 0 && s.Resource != v1.ResourcePods {
		return notSelected
	}
	return noRoom
}

func (s *Shortage) state(*model.Node) string {
	switch {
	case s.Allocatable == 0:
		return s.Brief()
	case s.Allocatable < s.Requested:
		return "is too small (" + s.Brief() + ")"
	default:
		return "is full (" + s.Brief() + ")"
	}
}

// Shortfall is a request that no node has room for.
type Shortfall struct {
	Resource v1.ResourceName
	Amount   int64
	// Node comes nearest: it has the most free, or for RequestTooLarge the most allocatable.
	Node              *model.Node
	Free, Allocatable int64
	// LooksMistyped means that the request has a slip in its unit, or in the resource's name.
	LooksMistyped bool
}

// shortageOn finds a node's own shortage of the same resource as another's, and else returns that other.
func shortageOn(v *model.Verdict, like *Shortage) *Shortage {
	for _, failure := range v.Failures {
		if own, is := failure.Reason.(*Shortage); is && own.Resource == like.Resource {
			return own
		}
	}
	return like
}

func (s *Shortage) explain(b *blockage) obstacle {
	nearest := slices.MinFunc(b.verdicts, func(x, y *model.Verdict) int {
		return cmp.Compare(shortageOn(x, s).Missing(), shortageOn(y, s).Missing())
	})
	largest := slices.MaxFunc(b.verdicts, func(x, y *model.Verdict) int {
		return cmp.Compare(shortageOn(x, s).Allocatable, shortageOn(y, s).Allocatable)
	})
	most := shortageOn(largest, s).Allocatable
	if most > 0 && most < s.Requested {
		nearest = largest
	}
	own, node := shortageOn(nearest, s), nearest.Node
	b.Shortfall = Shortfall{Resource: s.Resource, Amount: s.Requested, Node: node, Free: max(0, own.Allocatable-own.Used), Allocatable: own.Allocatable}
	o := obstacle{need: s.Need(), fallback: finding.Look("see what is requested on "+b.host(node)+", and move some of it or enlarge the node", "describe", "node", node.Name)}
	switch {
	case s.Resource == v1.ResourcePods:
		return b.atPodLimit(o)
	case most == 0:
		return b.resourceMissing()
	}
	o.need += b.sourceOfRequest(s.Resource, s.Requested)
	if most < s.Requested {
		return b.tooLarge(o)
	}
	o.code = NotEnoughRoom
	o.headline, o.then = b.roomLeft(s, nearest)
	if b.ForLackOfRoom {
		o.outlook = model.ActSince("nothing under way will make room (requests count, not usage).")
	}
	return o
}

func (b *blockage) atPodLimit(o obstacle) obstacle {
	host, limit := b.host(b.Shortfall.Node), b.Shortfall.Allocatable
	o.code = PodLimitReached
	o.headline = "Every node that it could use is at its limit of pods"
	o.then = fmt.Sprintf("%s is at its limit of %s", host, prose.Count(int(limit), "pod"))
	if len(b.Nodes) > 1 {
		o.then = fmt.Sprintf("Each of %s is at its limit of pods, which is %d on %s", b.nodes(), limit, host)
	}
	return o
}

func (b *blockage) resourceMissing() obstacle {
	name := b.Shortfall.Resource
	o := obstacle{
		code: ResourceMissing, headline: "No node has " + string(name), need: model.AmountWithName(name, b.Shortfall.Amount),
		then:     "No node that it could use has any, so there is no such hardware, or its device plugin is not running",
		fallback: finding.Look("provide a node that has "+string(name)+", with the plugin that publishes it", "get", "nodes", "-L", v1.LabelInstanceTypeStable),
	}
	if similar := string(b.similarResource(name)); similar != "" {
		b.Shortfall.LooksMistyped = true
		o.then = "No node has any, but some have " + similar
		o.fallback = finding.Run("request "+similar+", if that is what was meant", "recreates the workload's pods", "describe", "node", b.Shortfall.Node.Name)
	}
	return o
}

func (b *blockage) tooLarge(o obstacle) obstacle {
	short := b.Shortfall
	name, need := short.Resource, AmountInWords(short.Resource, short.Amount)
	o.code = RequestTooLarge
	o.headline = fmt.Sprintf("It needs %s, and no node that it could use is that large", need)
	o.then = fmt.Sprintf("%s has only %s allocatable", b.pick("larger", "largest"), roundDown(name, short.Allocatable))
	o.fallback = finding.Look(fmt.Sprintf("provide a larger node, with over %s %s allocatable, unless the pod is known to use less", model.FormatAmount(name, short.Amount), name),
		"describe", "node", short.Node.Name)
	if meant := ManifestQuantity(name, likelyMeant(b.Pod, name, short.Allocatable)); !meant.IsZero() {
		b.Shortfall.LooksMistyped = true
		o.headline = fmt.Sprintf("It needs %s, where %s was likely meant", need, &meant)
		o.then += fmt.Sprintf(", so the unit is likely a slip for %s", &meant)
	} else if capacity := amountIn(short.Node.Status.Capacity, name); capacity >= short.Amount {
		o.then += fmt.Sprintf(", since the rest of its capacity of %s is reserved for the system", roundDown(name, capacity))
	}
	return o
}

// pick names the Shortfall's node among those that the pod could use: "The largest of the 11 general nodes".
func (b *blockage) pick(ofTwo, ofMany string) string {
	if len(b.Nodes) == 1 {
		return b.host(b.Shortfall.Node)
	}
	return "The " + prose.Plural(len(b.Nodes)-1, ofTwo, ofMany) + " of " + b.nodes()
}

func (b *blockage) roomLeft(s *Shortage, nearest *model.Verdict) (headline, sentence string) {
	var allFree, allAllocatable int64
	for _, v := range b.verdicts {
		own := shortageOn(v, s)
		allFree += max(0, own.Allocatable-own.Used)
		allAllocatable += own.Allocatable
	}
	if model.IsGPU(s.Resource) && allFree == 0 {
		all := cmp.Or(map[int64]string{1: "The only GPU", 2: "Both GPUs"}[allAllocatable], "All "+prose.Count(int(allAllocatable), "GPU"))
		where := "on " + b.nodes()
		if _, pool, isPool := finding.SharedLabel(b.d.Cluster, b.Nodes); isPool {
			where = "in pool " + pool
		}
		headline = fmt.Sprintf("%s %s %s taken", all, where, prose.Plural(int(allAllocatable), "is", "are"))
		return headline, headline + ", by " + b.namePods(b.holdersOf(s, b.verdicts))
	}
	free := roundDown(s.Resource, b.Shortfall.Free)
	if b.Shortfall.Free == 0 {
		free = "none"
	}
	headline = finding.FirstFitting(fmt.Sprintf("It needs %s; the roomiest node that it could use has %s free", s.Need(), free), fmt.Sprintf("It needs %s, and its roomiest node has %s free", s.Need(), free))
	sentence = fmt.Sprintf("%s has %s free", b.pick("roomier", "roomiest"), free)
	holders := b.holdersOf(s, []*model.Verdict{nearest})
	areWorthNaming := len(holders) > 0 && (len(b.Nodes) == 1 || holders[0].Spec.NodeName == "" || holders[0].DeletionTimestamp != nil)
	switch {
	case areWorthNaming && b.Shortfall.Free == 0:
		sentence += ": it is all requested by " + b.namePods(holders)
	case areWorthNaming:
		sentence += "; the rest is requested by " + b.namePods(holders)
	case allFree >= s.Requested:
		sentence += ", though together they have " + roundDown(s.Resource, allFree) + " free"
	}
	return headline, sentence
}

func (in *pass) similarResource(wanted v1.ResourceName) v1.ResourceName {
	for _, node := range in.d.Cluster.Nodes {
		for _, name := range slices.Sorted(maps.Keys(node.Allocatable)) {
			if node.Allocatable[name] > 0 && name != wanted && looksLike(string(wanted), string(name)) {
				return name
			}
		}
	}
	return ""
}

// holdersOf lists the pods that have the resource on some nodes. Those that are coming or going are first, then the largest.
func (in *pass) holdersOf(r *Shortage, nodes []*model.Verdict) (holders []*v1.Pod) {
	weights := map[*v1.Pod]int64{}
	for _, v := range nodes {
		for _, pod := range slices.Concat(shortageOn(v, r).Nominees, v.Node.Pods) {
			weights[pod] = requestOf(pod, r.Resource)
			if weights[pod] == 0 || pod.UID == in.Pod.UID {
				continue
			}
			holders = append(holders, pod)
			if pod.Spec.NodeName == "" || pod.DeletionTimestamp != nil { // These are easy to overlook.
				weights[pod] = math.MaxInt64
			}
		}
	}
	slices.SortStableFunc(holders, func(a, b *v1.Pod) int { return cmp.Compare(weights[b], weights[a]) })
	return holders
}

// namePods names the pods that are in the way. The pod's own siblings are counted, not named.
func (in *pass) namePods(pods []*v1.Pod) string {
	workload := model.WorkloadOf(in.Pod)
	if len(pods) == 0 || slices.ContainsFunc(pods, func(pod *v1.Pod) bool { return !workload.Owns(pod) || model.StageOf(pod) == model.Terminating }) {
		return cmp.Or(prose.List(model.Map(pods, namePod), 2), "other pods")
	}
	if len(pods) == 1 {
		return fmt.Sprintf("another %s replica", workload.Name)
	}
	count := cmp.Or(map[int]string{2: "two", 3: "three"}[len(pods)], prose.Number(len(pods)))
	if len(in.d.Cluster.PodsOf(workload)) == len(pods)+1 {
		return fmt.Sprintf("the other %s %s replicas", count, workload.Name)
	}
	return fmt.Sprintf("%s other %s replicas", count, workload.Name)
}

// AmountInWords is a request as people say it: "7 cpu", "2Gi of memory", "1 GPU".
func AmountInWords(resource v1.ResourceName, amount int64) string {
	switch {
	case resource == v1.ResourcePods:
		return "room for one more pod"
	case model.IsGPU(resource):
		return prose.Count(int(amount), "GPU")
	case model.InBytes(resource):
		return model.FormatAmount(resource, amount) + " of " + string(resource)
	default:
		return model.AmountWithName(resource, amount)
	}
}

// roundDown gives what a node has to one decimal. Rounding up could make it look like enough.
func roundDown(resource v1.ResourceName, amount int64) string {
	const gibibyte = 1 << 30
	switch {
	case resource == v1.ResourceCPU && amount >= 1000:
		return model.FormatAmount(resource, amount/100*100)
	case model.InBytes(resource) && amount >= gibibyte:
		return strconv.FormatFloat(math.Floor(10*float64(amount)/gibibyte)/10, 'f', -1, 64) + "Gi"
	case model.InBytes(resource) && amount >= 1<<20:
		return model.FormatAmount(resource, amount>>20<<20)
	default:
		return model.FormatAmount(resource, amount)
	}
}
