package simulate

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/replay"
)

// These bound Grow.
const (
	maxGrowthPods = 20_000
	// maxGrowthVisits is the pods that it places, times the cluster's nodes.
	maxGrowthVisits = 5_000_000
)

// Growth is how far a workload could be scaled up on the nodes that there are, without preempting anything.
type Growth struct {
	// Replicas is what it asks for now, and Placed how many of those have a node.
	Replicas, Placed int
	// More counts the further pods that get a node, and Nodes those by node.
	More  int
	Nodes map[string]int
	// Next is the decision about the first pod that gets no node, and Refusal the API server's answer to the first that is not created.
	// With neither, the count has stopped at whynode's limit.
	Next    *model.Decision
	Refusal error
	Doubts  model.Doubts
	// Notes begins with the doubts.
	Notes []string
}

// IsUnsure reports whether something that bears on the count could not be read or played.
func (g *Growth) IsUnsure() bool {
	return g.Doubts.Qualify(model.Pass) == model.Unknown || g.Next != nil && g.Next.Outcome == model.Undecided
}

// Grow adds pods to a workload one by one, until one is refused or gets no node.
func Grow(sandbox *replay.Sandbox, w model.Workload) (*Growth, error) {
	if len(sandbox.List(model.Quotas, w.Namespace)) == 0 {
		return grow(sandbox, w, true)
	}
	// If a quota stops the pods before the nodes are full, it takes the scores to say where they go.
	var unscored *Growth
	err := sandbox.Try(func(trial *replay.Sandbox) (err error) {
		unscored, err = grow(trial, w, true)
		return err
	})
	if err != nil {
		return nil, err
	}
	return grow(sandbox, w, unscored.Refusal == nil)
}

func grow(sandbox *replay.Sandbox, w model.Workload, maySkipScores bool) (*Growth, error) {
	sim := (&Simulator{onlyCounts: true}).start(sandbox)
	ctrl := sim.controllerOf(w)
	if pod := model.As[*v1.Pod](ctrl.Object); pod != nil { // A copy of a bare pod is not tied to its node.
		pod = pod.DeepCopy()
		pod.Spec.NodeName = ""
		ctrl.Object = pod
	}
	active := ctrl.activePods(anyPod)
	sim.assumeNone("a quota may refuse further pods", w.Namespace, model.Quotas)
	if w.Kind == "Deployment" && len(ctrl.activePods(ctrl.isCurrent)) < len(active) {
		sim.doubt("%s is in the midst of a rollout, and the count takes its old pods to stay.", w.Ref())
	}
	g := &Growth{Replicas: ctrl.replicas(), Nodes: map[string]int{}}
	var waiting *trackedPod
	for _, tracked := range active {
		if tracked.pod.Spec.NodeName != "" {
			g.Placed++
		} else if waiting == nil {
			waiting = tracked
		}
	}
	// Pods that it asks for and does not have yet come first, and are no headroom.
	owed := max(0, g.Replicas-len(active))
	limit := min(maxGrowthPods, maxGrowthVisits/max(1, len(sim.Cluster().Nodes)))
	for waiting == nil && g.More < limit && sim.err == nil {
		if !sim.create(ctrl, ctrl.revision, sim.nextIdentity(ctrl, g.More)) {
			g.Refusal = ctrl.refusal
			if g.Refusal == nil {
				sim.fail(fmt.Errorf("whynode has no template or pod of %s to go by", w.Ref()))
			}
			break
		}
		tracked := ctrl.pods[len(ctrl.pods)-1]
		if tracked.pod.Spec.NodeName != "" {
			return nil, fmt.Errorf("%s sets nodeName, so the scheduler has no say in where its pods go", w.Ref())
		}
		place := sim.Place
		if maySkipScores && owed == 0 && sim.FillsInAnyOrder(tracked.pod) {
			place = sim.PlaceAnywhere
		}
		placed, _, err := place(tracked.pod)
		sim.fail(err)
		switch {
		case placed == nil:
			waiting = tracked
		case owed > 0:
			owed--
			g.Placed++
		default:
			g.More++
			g.Nodes[placed.Spec.NodeName]++
			sim.checkSharedClaims(w, placed)
		}
	}
	if waiting != nil && sim.err == nil {
		sim.store(waiting)
		g.Next = sim.explainUnplaced(&trackedPod{pod: waiting.pod, controller: ctrl})
	}
	g.Doubts = sim.doubts
	g.Notes = g.Doubts.Notes(sim.notes...)
	return g, sim.err
}

// checkSharedClaims is about a volume that the scheduler lets a further pod use on any node, though only one node can have it.
func (sim *simulation) checkSharedClaims(w model.Workload, placed *v1.Pod) {
	for _, claim := range sharedClaimsOf(placed) {
		if isOwn := strings.HasSuffix(claim.Name, "-"+placed.Name); !isOwn && sim.attachesToOneNode(claim) {
			sim.doubt("The pods of %s share the ReadWriteOnce claim %s, so only those on one node can start.", w.Ref(), claim.Name)
		}
	}
}

// nextIdentity is the lowest ordinal that a StatefulSet lacks, since that decides which claims the pod gets. The search skips as many ordinals as have been taken so far.
func (sim *simulation) nextIdentity(ctrl *controller, taken int) podIdentity {
	set, is := ctrl.Object.(*appsv1.StatefulSet)
	if !is {
		return podIdentity{}
	}
	for ordinal := int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start) + taken; ; ordinal++ {
		if name := fmt.Sprintf("%s-%d", ctrl.Name, ordinal); sim.Get(model.Pods, ctrl.Namespace, name) == nil {
			return podIdentity{name: name}
		}
	}
}
