package rootcause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// The codes for a node that an autoscaler has asked for.
const (
	LaunchFailing  model.Code = "node-launch-failing"
	NodeNotJoining model.Code = "node-not-joining"
	ExpectedToFit  model.Code = "karpenter-expects-fit"
)

// Launch is the node that Karpenter has ordered for a pod, and how that goes.
type Launch struct {
	model.Code
	// Claim has only its name and pool if the NodeClaim is gone. IsGuess means that no event ties it to the pod.
	Claim   autoscale.Claim
	IsGuess bool
	Age     time.Duration
	// Failures counts the pod's recent NodeClaims that came to nothing, and Error is the cloud's last answer, or empty.
	Failures int
	Error    string
	Waited   time.Duration
}

// Waits is true while the node is on its way.
func (l Launch) Waits() bool { return l.Code == diagnose.WaitsForScaleUp }

// launchTime is how long Karpenter may take to get a machine, with a few tries. It also repeats no event of a pod for so long.
const launchTime = 2 * time.Minute

func (s *search) claimNominated() model.Cause {
	nomination := model.LastEvent(s.events(), func(event model.Event) bool { return autoscale.NominatedClaim(event) != "" })
	if nomination == nil || autoscale.IsTiedToANode(s, s.Pod) {
		return nil
	}
	name := autoscale.NominatedClaim(*nomination)
	launch := Launch{Waited: s.age(s.Pod.CreationTimestamp.Time)}
	launch.Failures, launch.Error = s.failedLaunches()
	if s.refusal() != nil && launch.Error == "" { // Karpenter has since found no node for it.
		return nil
	}
	if object := s.Get(model.NodeClaims, "", name); object != nil && object.GetDeletionTimestamp() == nil {
		return s.progressOf(launch, autoscale.ReadClaim(object), nomination)
	}
	if coming := s.claimComing(); coming != nil {
		return coming
	}
	if s.age(nomination.At) > diagnose.NodeStartup || launch.Failures == 0 {
		return nil
	}
	// A NodeClaim is named after its pool.
	launch.Claim.Name = name
	launch.Claim.Pool = name[:max(0, strings.LastIndexByte(name, '-'))]
	launch.Code = LaunchFailing
	if launch.Waited > 0 && launch.Waited < launchTime {
		launch.Code = diagnose.WaitsForScaleUp
	}
	return launch
}

// failedLaunches goes by the events of the pod's NodeClaims, since Karpenter deletes one that the cloud has no machine for.
func (s *search) failedLaunches() (count int, lastError string) {
	all := s.Events(model.RefOf(s.Pod))
	for _, name := range autoscale.LastNominations(s.events()) {
		failures := model.Filter(all.OfNodeClaims[name], func(event model.Event) bool {
			return event.Reason == "InsufficientCapacityError" || event.Reason == "NodeClassNotReady"
		})
		if failures != nil {
			lastError = strings.TrimPrefix(failures[0].Message, "NodeClaim "+name+" event: ")
		}
		if failures != nil || s.Cluster.Access.Covers(model.NodeClaims, "") && s.Get(model.NodeClaims, "", name) == nil {
			count++
		}
	}
	return count, lastError
}

func (s *search) progressOf(launch Launch, claim autoscale.Claim, nomination *model.Event) model.Cause {
	launch.Code = diagnose.WaitsForScaleUp
	launch.Claim = claim
	launch.Age = s.age(claim.Created)
	switch claim.Stage {
	case model.Launching:
		launch.Error = cmp.Or(claim.LaunchError(), launch.Error)
		if launch.Age > launchTime || launch.Failures > 1 && launch.Waited > launchTime {
			launch.Code = LaunchFailing
		}
	case model.Booting:
		if launch.Age > diagnose.NodeStartup || launch.Failures > 0 && s.joinsFail(claim.Pool) {
			launch.Code = NodeNotJoining
		}
	case model.Joined:
		if launch.Age > diagnose.NodeStartup {
			launch.Code = NodeNotJoining
			return cmp.Or(s.componentTaint(), s.resourceUnpublished(), model.Cause(launch))
		}
	default:
		// Soon after a node is ready, the event may only be behind.
		ready := meta.FindStatusCondition(claim.Conditions, "Initialized").LastTransitionTime.Time
		if nomination.At.Sub(ready) < launchTime || s.age(nomination.At) > 2*launchTime {
			return nil
		}
		launch.Code = ExpectedToFit
	}
	return launch
}

// joinsFail reports whether Karpenter has marked a pool as one whose machines do not become nodes.
func (s *search) joinsFail(pool string) bool {
	object := s.Get(model.NodePools, "", pool)
	return object != nil && meta.IsStatusConditionFalse(model.ConditionsOf(object), "NodeRegistrationHealthy")
}

// claimComing is for a pod whose events do not say, or are behind. It finds a launched NodeClaim that is younger than the pod and could hold it.
func (s *search) claimComing() model.Cause {
	if s.refusal() != nil {
		return nil
	}
	for _, coming := range s.Cluster.Coming {
		i := slices.IndexFunc(s.Pools, func(v model.PoolVerdict) bool { return v.Name == coming.Pool })
		if i < 0 || coming.Stage == model.Launching || coming.Created.Before(s.Pod.CreationTimestamp.Time) || s.age(coming.Created) > diagnose.NodeStartup {
			continue
		}
		claim := autoscale.ReadClaim(s.Get(model.NodeClaims, "", coming.Name))
		room := model.AmountsIn(claim.Allocatable)
		// The NodeClaim itself counts against the limit.
		_, holds := s.Pools[i].Reason.(autoscale.AtLimit)
		holds = holds || s.Pools[i].Answer == model.PoolCan
		for name, amount := range s.Needs.Requests {
			holds = holds && amount <= room[name]
		}
		if holds && !s.joinsFail(coming.Pool) {
			return Launch{Code: diagnose.WaitsForScaleUp, Claim: claim, IsGuess: true, Age: s.age(claim.Created)}
		}
	}
	return nil
}

func (l Launch) steps() []Step {
	pool := []string{"get", "nodepool", l.Claim.Pool, "-o", "yaml"}
	claim := []string{"describe", "nodeclaim", l.Claim.Name}
	switch failure := autoscale.FailureIn(l.Error); {
	case l.Code == ExpectedToFit:
		return []Step{look("see what keeps the pod off "+l.Claim.Node+", which Karpenter does not know of", "describe", "node", l.Claim.Node)}
	case l.Code == NodeNotJoining:
		return []Step{look("read the machine's boot log, and check the role, network and image of its node class", claim...)}
	case failure == autoscale.OutOfQuota:
		return []Step{byHand("have the cloud raise that quota, or let NodePool "+l.Claim.Pool+" use a kind of machine that has some left", addsToTheBill, pool...)}
	case failure == autoscale.OutOfStock:
		return []Step{byHand("let NodePool "+l.Claim.Pool+" use more instance types or zones, or reserve capacity", "may bring dearer machines", pool...)}
	default:
		return []Step{look("read why the NodeClaims fail, and mend that", "get", "events", "-n", "default", "--field-selector", "involvedObject.kind=NodeClaim")}
	}
}

func (Launch) suffices() bool { return true }
