package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
	"github.com/whynode-tui/whynode/model/prose"
)

// These bound the simulations for one pod. The pods of one incident share them.
const (
	maxSuspects = 5
	// maxNarrowed is the most nodes of one suspect that are also tried one by one.
	maxNarrowed = 4
)

// suspect is the nodes that are odd in one way, the likeliest first. They are undone together, as when a zone is down.
type suspect []oddity

// MayBeProven reports whether Prove has anything to try.
func (p *Pass) MayBeProven() bool {
	return p.tools.Simulate != nil && p.Advice == model.Act && p.Outcome == model.Unschedulable && p.Blocked.Lead != nil && !p.Cluster.Generation.Simulated()
}

// Prove undoes what is out of the ordinary, alone and then in pairs. If the pod then gets a node, that is the cause.
func (p *Pass) Prove() {
	if !p.MayBeProven() {
		return
	}
	suspects := p.suspects()
	// Of two causes, the later is the change after which the pod no longer fitted.
	unlike := p.differenceFromSibling()
	if unlike != nil && (len(suspects) == 0 || !suspects[0][0].change.Time.After(unlike.since)) {
		p.tellDifference(unlike)
		return
	}
	switch cause := p.firstThatHelps(suspects); {
	case cause != nil:
		p.tellProof(cause)
	case unlike != nil:
		p.tellDifference(unlike)
	case !p.tellOfContestedCordon(suspects):
		p.tellOfNewTemplate()
	}
}

// tellOfContestedCordon is for a pod that came of a drain, and would fit the drained node unless other Pending pods got there first.
// The real queue goes by each pod's last attempt, so that is no proof either way. It reports false for any other pod.
func (p *Pass) tellOfContestedCordon(suspects []suspect) bool {
	const longestDrain = 15 * time.Minute
	for _, nodes := range suspects {
		cordon := nodes[0]
		sinceCordon := p.Pod.CreationTimestamp.Sub(cordon.change.Time)
		if p.Root != "" || cordon.key != v1.TaintNodeUnschedulable || !slices.Contains(p.Blocked.OutOfService, cordon.node) || sinceCordon < -clockSlack || sinceCordon > longestDrain {
			continue
		}
		placed := p.placedWithout([]suspect{nodes})
		rivals := model.Filter(p.Cluster.Nodeless, func(pod *v1.Pod) bool { return placed[pod.UID] == cordon.node.Name })
		goesFirst := func(pod *v1.Pod) bool { return corev1helpers.PodPriority(pod) > corev1helpers.PodPriority(p.Pod) }
		if rivals == nil || placed[p.Pod.UID] != "" || slices.ContainsFunc(rivals, goesFirst) {
			continue
		}
		p.tellRoot(*cordon.tell(p.host(cordon.node)))
		p.Because += fmt.Sprintf(" With %s uncordoned the pod would fit there, but it competes for that room with %s.", p.host(cordon.node), prose.Count(len(rivals), "other Pending pod"))
		p.Nodes = []string{cordon.node.Name}
		p.noteTrigger(finding.PathOf(cordon.node.Node), cordon.change)
		return true
	}
	return false
}

func (p *Pass) suspects() []suspect {
	var all []oddity
	for _, v := range model.Pointers(p.Verdicts) {
		all = append(all, p.odditiesOn(v)...)
	}
	// A node that has had the workload's pods goes first, and then the latest change.
	had := map[*model.Node]int{}
	for _, o := range all {
		had[o.node] = len(slices.Collect(o.node.PodsOf(p.owner.Workload)))
	}
	slices.SortStableFunc(all, func(a, b oddity) int {
		return cmp.Or(cmp.Compare(min(1, had[b.node]), min(1, had[a.node])), b.change.Time.Compare(a.change.Time), cmp.Compare(a.node.Name, b.node.Name))
	})
	suspects := model.Map(model.GroupBy(all, func(o oddity) string { return o.key }), func(alike []oddity) suspect { return alike })
	return suspects[:min(len(suspects), maxSuspects)]
}

// firstThatHelps gives one suspect or two, or nil.
func (p *Pass) firstThatHelps(suspects []suspect) []suspect {
	var plans [][]suspect
	for _, alone := range suspects {
		plans = append(plans, []suspect{alone})
	}
	for i, first := range suspects {
		for _, second := range suspects[i+1:] {
			plans = append(plans, []suspect{first, second})
		}
	}
	for _, plan := range plans {
		if p.isEnough(p.placedWithout(plan)) {
			return p.narrowed(plan)
		}
	}
	return nil
}

// isEnough reports whether some pods' getting a node shows that what was undone is the cause.
// A spread that counts a node which is not meant for the pod caps its replicas. Unless all of them then fit, that is the cause.
func (p *Pass) isEnough(placed map[types.UID]string) bool {
	if emptiest := p.Blocked.Emptiest; emptiest == nil || !p.Verdict(emptiest.Node.Name).Excluded() {
		return placed[p.Pod.UID] != ""
	}
	return placed[p.Pod.UID] != "" && !slices.ContainsFunc(p.Cluster.Nodeless, func(pod *v1.Pod) bool {
		return p.owner.Owns(pod) && model.StageOf(pod) == model.Unplaced && model.RevisionOf(pod) == model.RevisionOf(p.Pod) && placed[pod.UID] == ""
	})
}

// narrowed takes one node of a suspect for all, if it alone helps as many pods.
func (p *Pass) narrowed(plan []suspect) []suspect {
	for i, nodes := range plan {
		for _, one := range nodes[:min(len(nodes), maxNarrowed)] {
			fewer := slices.Clone(plan)
			fewer[i] = suspect{one}
			if placed := p.placedWithout(fewer); p.isEnough(placed) && len(placed) >= len(p.placedWithout(plan)) {
				plan = fewer
				break
			}
		}
	}
	return plan
}

// placedWithout gives the Pending pods that get a node once some suspects are undone, and only then.
func (p *Pass) placedWithout(plan []suspect) map[types.UID]string {
	oddities := slices.Concat(plan...)
	key := strings.Join(slices.Sorted(slices.Values(model.Map(oddities, func(o oddity) string { return o.node.Name + " " + o.key }))), "\n")
	return cached(p, "undone "+key, func() map[types.UID]string {
		nodes, err := p.tools.Simulate(key, undoing(oddities))
		if err != nil { // It is too large to simulate, or the question has ended. Either way nothing is proven.
			return nil
		}
		placed := maps.Clone(nodes)
		maps.DeleteFunc(placed, func(_ types.UID, node string) bool { return node == "" })
		if len(plan) > 0 && len(placed) > 0 {
			for pod := range p.placedWithout(nil) {
				delete(placed, pod)
			}
		}
		return placed
	})
}

func undoing(oddities []oddity) model.Edits {
	edits := model.Edits{}
	for _, o := range oddities {
		key := model.ObjectKeyOf(o.node.Node)
		if edits[key] == nil {
			edits[key] = o.node.DeepCopy()
		}
		o.undo(edits[key].(*v1.Node))
		for _, pod := range o.node.Pods { // The simulator waits for no finalizer, but a Job's goes once the kubelet is back.
			if o.node.Readiness() == model.NotReady && pod.DeletionTimestamp != nil && model.WorkloadOf(pod).Kind == "Job" {
				edits[model.ObjectKeyOf(pod)] = nil
			}
		}
	}
	return edits
}

// tellProof keeps the words of a check that has come to the same node.
func (p *Pass) tellProof(plan []suspect) {
	// An outage explains the cordon that came with it, and not the other way round.
	slices.SortStableFunc(plan, func(a, b suspect) int { return cmp.Compare(taintRank(a[0].key), taintRank(b[0].key)) })
	lead := plan[0]
	first := lead[0]
	isOfLead := func(e model.Evidence) bool {
		return slices.ContainsFunc(lead, func(o oddity) bool { return e.Object == finding.PathOf(o.node.Node) })
	}
	if !slices.ContainsFunc(p.Evidence, isOfLead) || p.Root == "" || first.isUnknownToChecks {
		f := first.tell(p.subjectOf(lead))
		if len(plan) > 1 {
			f.Because = strings.Trim(f.Because+". "+plan[1][0].tell(p.subjectOf(plan[1])).Because, ". ")
		}
		p.tellRoot(*f)
	}
	placed := p.placedWithout(plan)
	fits := "the pod fits"
	gets := "the pod gets " + p.Cluster.ShortName(placed[p.Pod.UID])
	if others := len(placed) - 1; others > 0 {
		fits = "this pod and " + prose.Count(others, "other") + " fit"
		gets = fits
	}
	undone := fmt.Sprintf(first.undone, prose.Plural(len(lead), p.host(first.node), "those "+prose.Count(len(lead), "node")))
	if len(plan) > 1 {
		undone += " and " + fmt.Sprintf(plan[1][0].undone, prose.Plural(len(plan[1]), p.host(plan[1][0].node), "the other "+prose.Count(len(plan[1]), "node")))
	}
	p.Because += fmt.Sprintf(" With %s, %s.", undone, fits)
	p.Nodes = model.Map(lead, func(o oddity) string { return o.node.Name })
	// The proof goes after what is seen on the node, and before whatever lies behind that.
	at := len(p.Evidence)
	for at > 0 && !isOfLead(p.Evidence[at-1]) {
		at--
	}
	p.Evidence = slices.Insert(p.Evidence, at, finding.Proven(first.node.Node, "with %s, %s", undone, gets))
	p.noteTrigger(finding.PathOf(first.node.Node), first.change)
}

// subjectOf begins a sentence on a suspect's nodes.
func (p *Pass) subjectOf(nodes suspect) string {
	return likeOthers(p.host(nodes[0].node), len(nodes)-1)
}

func likeOthers(host string, others int) string {
	if others == 0 {
		return host
	}
	return host + ", like " + prose.Count(others, "other node") + ","
}

// noteTrigger takes a change for the trigger, unless its time is not known, or is that of a later write.
func (p *Pass) noteTrigger(object string, change model.Trigger) {
	since := p.pendingSince()
	if !change.Time.IsZero() && (since.IsZero() || change.Time.Before(since.Add(clockSlack))) {
		change.Time = change.Time.UTC().Truncate(time.Second)
		change.Object = object
		p.Trigger = &change
	}
}
