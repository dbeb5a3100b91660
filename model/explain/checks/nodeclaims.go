package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/explain/components"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// The codes for a node that Karpenter has ordered.
var (
	launchFailing  = finding.Declare(finding.AutoscalersAndQueues, "node-launch-failing", "its NodeClaims get no machine")
	nodeNotJoining = finding.Declare(finding.AutoscalersAndQueues, "node-not-joining", "the machine does not become a ready node")
	expectedToFit  = finding.Declare(finding.AutoscalersAndQueues, "karpenter-expects-fit", "Karpenter keeps nominating it for a node that the scheduler turns down")
)

// launchTime is how long Karpenter may take to get a machine, with a few tries. It also repeats no event of a pod for so long.
const launchTime = 2 * time.Minute

// ofAutoscaler is a finding about a new node. It is told after the reason why the nodes that are there will not do.
func ofAutoscaler(code model.Code, label, headline, because string, remedies ...model.Remedy) *model.Finding {
	return &model.Finding{Code: code, Label: label, Headline: headline, Because: because, Remedies: remedies, Continues: true, QuotesAutoscaler: true, NeedsNoSearch: true}
}

func nodeComing(headline, because string, outlook model.Outlook) *model.Finding {
	f := ofAutoscaler(waitsForScaleUp, "waits for a new node", headline, because)
	f.Advice, f.Outlook = model.Wait, outlook
	return f
}

// nominated follows the NodeClaim that Karpenter has last nominated the pod for.
var nominated = &Check{When: Blocked | AwaitsScaleUp, Stage: NewNodes, Run: func(p *Pass) *model.Finding {
	nomination := model.LastEvent(p.events(), func(event model.Event) bool { return autoscale.NominatedClaim(event) != "" })
	if nomination == nil || autoscale.IsTiedToANode(p, p.Pod) {
		return nil
	}
	name := autoscale.NominatedClaim(*nomination)
	failures, lastError := p.failedLaunches()
	if p.karpentersRefusal() != nil && lastError == "" { // Karpenter has since found no node for it.
		return nil
	}
	if object := p.Get(model.NodeClaims, "", name); object != nil && object.GetDeletionTimestamp() == nil {
		return p.progressOf(autoscale.ReadClaim(object), nomination, failures, lastError)
	}
	switch coming, waited := findComingClaim(p), p.ageOf(p.Pod); {
	case coming != nil:
		return coming
	case p.age(nomination.At) > nodeStartup || failures == 0:
		return nil
	case waited > 0 && waited < launchTime:
		return nodeComing("Karpenter is adding a node for it", prose.WithError("Karpenter's first launch for it came to nothing, and it will try another kind of machine", lastError),
			model.WaitSince("act if no node is on its way once the pod is 2 minutes old."))
	default:
		return p.launchesFail(name[:max(0, strings.LastIndexByte(name, '-'))], failures, lastError) // A NodeClaim is named after its pool.
	}
}}

// failedLaunches goes by the events of the pod's NodeClaims, since Karpenter deletes one that the cloud has no machine for.
func (p *Pass) failedLaunches() (count int, lastError string) {
	all := p.Events(model.RefOf(p.Pod))
	for _, name := range autoscale.LastNominations(p.events()) {
		failures := model.Filter(all.Related[model.ObjectRef{Kind: model.NodeClaims.Type().Kind, Name: name}], func(event model.Event) bool {
			return event.Reason == "InsufficientCapacityError" || event.Reason == "NodeClassNotReady"
		})
		if failures != nil {
			lastError = strings.TrimPrefix(failures[0].Message, "NodeClaim "+name+" event: ")
		}
		if failures != nil || p.Cluster.Access.Covers(model.NodeClaims, "") && p.Get(model.NodeClaims, "", name) == nil {
			count++
		}
	}
	return count, lastError
}

func (p *Pass) progressOf(claim autoscale.Claim, nomination *model.Event, failures int, lastError string) (f *model.Finding) {
	age := p.ageOf(claim.Object)
	switch {
	case claim.Stage == "":
		return p.stillNominated(claim, nomination)
	case claim.Stage == model.Launching && (age > launchTime || failures > 1 && p.ageOf(p.Pod) > launchTime):
		f = p.launchesFail(claim.Pool, failures, cmp.Or(claim.LaunchError(), lastError))
	case claim.Stage != model.Launching && age > nodeStartup || claim.Stage == model.Booting && failures > 0 && p.joinsFail(claim.Pool):
		if claim.Stage == model.Joined {
			if onNode := cmp.Or(findOwnedTaint(p), findUnpublished(p)); onNode != nil {
				return onNode
			}
		}
		f = ofAutoscaler(nodeNotJoining, "node does not join", "The machine that Karpenter launched does not become a ready node",
			prose.WithError(fmt.Sprintf("Karpenter launched NodeClaim %s for it %s ago, and that is still %s", claim.Name, prose.Span(age), claim.Stage), claim.Awaited().Message),
			finding.Look("read the machine's boot log, and check the role, network and image of its node class", "describe", "nodeclaim", claim.Name))
		if failures > 0 {
			f.Because += ". Earlier machines for it never joined"
		}
	default:
		return p.onItsWay(claim, "Karpenter is adding a node for it")
	}
	f.Evidence = slices.Insert(f.Evidence, 0, p.stageOf(claim))
	return f
}

func (p *Pass) stageOf(claim autoscale.Claim) model.Evidence {
	return finding.Seen(claim.Object, "it is %s, %s after it was created", claim.Stage, prose.Span(p.ageOf(claim.Object)))
}

func (p *Pass) onItsWay(claim autoscale.Claim, headline string) *model.Finding {
	f := nodeComing(headline, fmt.Sprintf("%s: %s is %s, %s after it was ordered", headline, prose.WithError("NodeClaim "+claim.Name, claim.InstanceType), claim.Stage, prose.Span(p.ageOf(claim.Object))),
		model.NeedsNoFix("act if no node is ready "+prose.Span(nodeStartup)+" after the launch."))
	f.Evidence = []model.Evidence{p.stageOf(claim)}
	return f
}

// stillNominated is for a NodeClaim whose node is ready. Soon after that, the event may only be behind.
func (p *Pass) stillNominated(claim autoscale.Claim, nomination *model.Event) *model.Finding {
	ready := meta.FindStatusCondition(claim.Conditions, "Initialized").LastTransitionTime.Time
	if nomination.At.Sub(ready) < launchTime || p.age(nomination.At) > 2*launchTime {
		return nil
	}
	host := p.Cluster.ShortName(claim.Node)
	f := ofAutoscaler(expectedToFit, "Karpenter expects a fit", "Karpenter adds no node, since it expects the pod to fit one", "Karpenter adds no node, since by its own reckoning the pod fits "+host,
		finding.Look("see what keeps the pod off "+host+", which Karpenter does not know of", "describe", "node", claim.Node))
	f.Evidence = []model.Evidence{finding.Seen(claim.Object, "the pod is still being nominated for it, though it is ready")}
	return f
}

func (p *Pass) launchesFail(pool string, failures int, cloudsError string) *model.Finding {
	why, remedy := "", finding.Look("read why the NodeClaims fail, and mend that", "get", "events", "-n", "default", "--field-selector", "involvedObject.kind=NodeClaim")
	switch {
	case components.OutOfQuota.In(cloudsError):
		why = ": " + outOfQuota
		remedy = finding.Look("have the cloud raise that quota, or let NodePool "+pool+" use a kind of machine that has some left", "get", "nodepool", pool, "-o", "yaml")
	case components.OutOfStock.In(cloudsError):
		why = ": " + outOfStock
		remedy = finding.Run("let NodePool "+pool+" use more instance types or zones, or reserve capacity", "may bring dearer machines", "get", "nodepool", pool, "-o", "yaml")
	}
	f := ofAutoscaler(launchFailing, "launches fail", "Karpenter's launches fail"+why,
		prose.WithError(fmt.Sprintf("Karpenter has tried%s to launch a node from NodePool %s, and none is on its way%s", prose.ForSpan(p.ageOf(p.Pod)), pool, why), cloudsError), remedy)
	if cloudsError != "" {
		f.Evidence = []model.Evidence{finding.SeenIn("nodeclaims", prose.Excerpt(cloudsError))}
	}
	if failures > 0 {
		f.Evidence = append(f.Evidence, finding.SeenIn("nodeclaims", fmt.Sprintf("%d of those that it was nominated for came to nothing", failures)))
	}
	return f
}

const outOfQuota, outOfStock = "the cloud's quota is used up", "the cloud has no capacity left"

// joinsFail reports whether Karpenter has marked a pool as one whose machines do not become nodes.
func (p *Pass) joinsFail(pool string) bool {
	object := p.Get(model.NodePools, "", pool)
	return object != nil && meta.IsStatusConditionFalse(model.ConditionsOf(object), "NodeRegistrationHealthy")
}

// claimComing is for a pod whose events name no NodeClaim, or an outdated one. It finds a launched NodeClaim that is younger than the pod and could hold it.
var claimComing = &Check{When: Blocked, Stage: NewNodes, YieldsTo: []*Check{groupScalingUp, nominated}, Run: findComingClaim}

func findComingClaim(p *Pass) *model.Finding {
	if p.karpentersRefusal() != nil {
		return nil
	}
	for _, coming := range p.Cluster.Coming {
		i := slices.IndexFunc(p.Pools, func(v model.PoolVerdict) bool { return v.Name == coming.Pool })
		if i < 0 || coming.Stage == model.Launching || coming.Created.Before(p.Pod.CreationTimestamp.Time) || p.age(coming.Created) > nodeStartup {
			continue
		}
		claim := autoscale.ReadClaim(p.Get(model.NodeClaims, "", coming.Name))
		room := model.AmountsIn(claim.Allocatable)
		// The NodeClaim itself counts against the limit.
		_, holds := p.Pools[i].Reason.(autoscale.AtLimit)
		holds = holds || p.Pools[i].Answer == model.PoolCan
		for name, amount := range p.Needs.Requests {
			holds = holds && amount <= room[name]
		}
		if holds && !p.joinsFail(coming.Pool) {
			f := p.onItsWay(claim, "Karpenter is adding a node that could hold it")
			f.Evidence = append(f.Evidence, finding.Inferred(claim.Object, "it is younger than the pod, and large enough"))
			return f
		}
	}
	return nil
}
