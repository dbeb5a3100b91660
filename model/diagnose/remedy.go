package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// Remedy is a change that the evidence suggests. Whether it works is for a replay to show.
type Remedy struct {
	// Summary is an order, and Cost a clause on what following it gives up.
	Summary, Cost string
	Reach         Reach
	// One of these says what to do. Spec edits a pod or a template alike, and reports false if what it edits is not there.
	Spec func(*v1.PodSpec) bool
	// Phrase is a change phrase.
	Phrase string
	// MoreLike names a node to add copies of. How many is left to the search.
	MoreLike string
	// Force is a pod that is stuck terminating, to be removed by force.
	Force *v1.Pod
	// Displaces lets a rolling update remove old pods before their replacements are ready.
	Displaces bool
}

// IsLike reports whether two remedies are the same advice, if perhaps about other nodes or numbers. Relaxing another rule is not.
func (r Remedy) IsLike(other Remedy) bool {
	return r.Reach == other.Reach && (r.Reach != prefersInstead && r.Reach != spreadsIfPossible || r.Summary == other.Summary)
}

// Undoes reports whether the remedy would only take back what an earlier one has put in.
func (r Remedy) Undoes(earlier Remedy) bool {
	return r.Reach == spreadsIfPossible && earlier.Reach == spreadsInstead
}

// Reach orders remedies by how invasive they are. It also tells their kinds apart.
type Reach int

// The reaches, least invasive first. A plan's is the sum of its remedies', so they start well above 0: each further step counts.
const (
	pacesRollout Reach = 6 + 2*iota
	forcesPodOut
	correctsTypo
	honoursTaints
	toleratesOwnPool
	setsClass
	// RemovesGate is the one edit of a spec that a Pending pod itself must get.
	RemovesGate
	dropsMinDomains
	spreadsInstead
	spreadsIfPossible
	takesOtherLabel
	prefersInstead
	uncordons
	asksForLess
	addsNodes
	labelsNode
	toleratesOtherPool
	// LastResort is a toleration that is never the first fix.
	LastResort Reach = 100
)

// harmlessIfMeant is the cost of correcting a slip.
const harmlessIfMeant = "gives up nothing, if that is what was meant"

// Demand is the pods that a fix has to place.
type Demand struct {
	Pods int
	// Replaced is set if a change to the template also replaces the workload's running pods.
	Replaced *model.Workload
}

// Prescription is the remedies for a pod that does not fit.
type Prescription struct {
	Remedies []Remedy
	// Findings counts all that stands against the pod, so that a step towards a fix can be told from a useless one.
	Findings int
}

// curable is a reason that suggests remedies. The node is one that it holds back.
type curable interface {
	remedies(in *inquest, node *model.Verdict, demand Demand) []Remedy
}

// Prescribe gathers the remedies for one node of each kind, least invasive first.
func (s *Scene) Prescribe(d *model.Decision, demand Demand, blockers Blockers) (p Prescription) {
	if d.Outcome == model.Gated {
		// Whatever stands against the pod once its gate is gone, that was a step forward.
		return Prescription{Remedies: []Remedy{gated(s.Pod.Spec.SchedulingGates).remedy()}, Findings: 1 << 30}
	} else if d.Outcome != model.Unschedulable || len(d.Verdicts) == 0 {
		return p
	}
	const mostKinds = 8
	in, f := &inquest{Scene: s, d: d}, survey(d)
	for _, v := range f.all {
		p.Findings += len(v.Findings)
	}
	add := func(remedies ...Remedy) {
		for _, remedy := range remedies {
			if !slices.ContainsFunc(p.Remedies, func(known Remedy) bool { return known.Summary == remedy.Summary }) {
				p.Remedies = append(p.Remedies, remedy)
			}
		}
	}
	if blockers.Predecessors != nil {
		add(Remedy{Summary: "let old pods go first", Reach: pacesRollout, Displaces: true})
	}
	for _, pod := range blockers.Stuck[:min(len(blockers.Stuck), 3)] {
		cost := "skips whatever clean-up " + pod.Name + " is waiting for"
		if in.isDown(pod.Spec.NodeName) {
			cost = fmt.Sprintf("is safe only once you know that %s is off, or two copies may run", pod.Spec.NodeName)
		}
		add(Remedy{Summary: "force out " + model.KeyOf(pod).String(), Cost: cost, Reach: forcesPodOut, Force: pod})
	}
	kinds := model.Fold(slices.Concat(f.nodes, f.all), func(v *model.Verdict) string { return strings.Join(v.Topics(), "\n") })
	for _, alike := range kinds[:min(len(kinds), mostKinds)] {
		v := alike[0]
		// A node that the pod was not meant for is worth a thought only if a single rule keeps it off.
		if v.Aside() && (len(v.Topics()) > 1 || model.WorkloadOf(s.Pod).Kind == "DaemonSet") {
			continue
		}
		for _, finding := range v.Deciding() {
			reason := finding.Reason
			if wide, is := reason.(podWide); is {
				reason = wide.Reason
			}
			if cure, is := reason.(curable); is {
				add(cure.remedies(in, v, demand)...)
			}
		}
		if !failsIn(v, unasked) && !failsIn(v, keptForOthers) && (FirstUntolerated(v) == nil || failsIn(v, resting)) {
			add(Remedy{Summary: "add nodes like " + v.Node.Name, Cost: "costs the new nodes", Reach: addsNodes, MoreLike: v.Node.Name})
		}
	}
	slices.SortStableFunc(p.Remedies, func(a, b Remedy) int { return int(a.Reach - b.Reach) })
	return p
}

func phrase(words ...string) string { return strings.Join(model.Map(words, model.Quote), " ") }
