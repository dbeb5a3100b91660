package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
	"github.com/whynode-tui/whynode/model/queue"
)

// Candidate is a change that the evidence suggests. Whether it works is for a replay to show.
type Candidate struct {
	// Summary is an order, and Cost a clause on what following it gives up.
	Summary, Cost string
	Impact        Impact
	// NeverFirst means that it can do harm, which only a person can rule out.
	NeverFirst bool
	// One of these says what to do. Spec edits a pod or a template alike, and reports false if what it edits is not there.
	Spec func(*v1.PodSpec) bool
	// Kubectl is the words of a command that whatif takes too.
	Kubectl []string
	// CopyNode names a node to add copies of. How many is left to the search.
	CopyNode string
	// Force is a pod that is stuck terminating, to be removed by force.
	Force *v1.Pod
	// RaisesMaxUnavailable lets a rolling update remove old pods before their replacements are ready.
	RaisesMaxUnavailable bool
}

// IsLike reports whether two candidates are the same advice, if perhaps about other nodes or numbers. Relaxing another rule is not.
func (c Candidate) IsLike(other Candidate) bool {
	return c.Impact == other.Impact && (c.Impact != prefersInstead && c.Impact != spreadsIfPossible || c.Summary == other.Summary)
}

func (c Candidate) loosensPlacement() bool {
	return slices.Contains([]Impact{dropsMinDomains, spreadsInstead, spreadsIfPossible, takesOtherLabel, prefersInstead}, c.Impact)
}

// IsTiedToItsPlace reports whether a pod's rules are likely to keep it with its data, or its copies of that data apart.
func IsTiedToItsPlace(objects model.Objects, pod *v1.Pod) bool {
	return len(HostPaths(objects, pod)) > 0 || !slices.Contains([]string{"Pod", "Deployment", "ReplicaSet", "ReplicationController", "Job", "DaemonSet"}, model.WorkloadOf(pod).Kind)
}

// HostPaths lists the directories of its node in which a pod may keep data.
func HostPaths(objects model.Objects, pod *v1.Pod) (paths []string) {
	for _, c := range evidence.ClaimsOf(objects, pod) {
		if c.Volume != nil && c.Volume.Spec.HostPath != nil && c.Volume.Spec.NodeAffinity == nil { // With one, the scheduler keeps the pod there.
			paths = append(paths, c.Volume.Spec.HostPath.Path)
		}
	}
	for _, volume := range pod.Spec.Volumes {
		if volume.HostPath != nil && !systemPath.MatchString(volume.HostPath.Path) {
			paths = append(paths, volume.HostPath.Path)
		}
	}
	return paths
}

// systemPath matches what every node has.
var systemPath = regexp.MustCompile(`^/(dev|etc|lib|proc|run|sys|usr|var/run|var/log)(/|$)`)

// IsControlPlane goes by a node's role label or taint.
func IsControlPlane(node *model.Node) bool {
	return slices.ContainsFunc([]string{"control-plane", "controlplane", "master", "etcd"}, func(role string) bool {
		key := "node-role.kubernetes.io/" + role
		_, labelled := node.Labels[key]
		return labelled || slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Key == key })
	})
}

// Undoes reports whether the candidate would only take back what an earlier one has put in.
func (c Candidate) Undoes(earlier Candidate) bool {
	return c.Impact == spreadsIfPossible && earlier.Impact == spreadsInstead
}

// Impact orders candidates by how invasive they are. It also tells their kinds apart.
type Impact int

// The impacts, least invasive first. A plan's is the sum of its candidates', so they start well above 0: each further step counts.
const (
	raisesMaxUnavailable Impact = 6 + 2*iota
	forcesPodOut
	correctsTypo
	honoursTaints
	toleratesOwnPool
	setsClass
	// RemovesGate is the one edit of a spec that a Pending pod itself must get.
	RemovesGate
	uncordons
	dropsMinDomains
	spreadsInstead
	spreadsIfPossible
	takesOtherLabel
	prefersInstead
	addsNodes
	asksForLess
	labelsNode
	toleratesOtherPool
	toleratesControlPlane Impact = 100
)

// harmlessIfMeant is the cost of correcting a typo.
const harmlessIfMeant = "is right only if that is what was meant"

// Demand is the pods that a fix has to place.
type Demand struct {
	Pods int
	// Replaced is set if a change to the template also replaces the workload's running pods.
	Replaced *model.Workload
}

// Suggestions is the candidate fixes for a pod that does not fit.
type Suggestions struct {
	Candidates []Candidate
	// Failures counts all that stands against the pod, so that a step towards a fix can be told from a useless one.
	Failures int
	// IsUndecided means that nothing is known to stand against it, and yet some filter could not be run.
	IsUndecided bool
}

// candidatesFor suggests what to do about one reason. The node is one that it rules out.
func (in *causeSearch) candidatesFor(reason model.Reason, node *model.Verdict, demand Demand) []Candidate {
	switch r := reason.(type) {
	case evidence.PodWide:
		return in.candidatesFor(r.Reason, node, demand)
	case *evidence.Shortage:
		return in.shortageCandidates(r, demand)
	case evidence.UntoleratedTaint:
		return in.taintCandidates(r, node)
	case evidence.Cordon:
		return cordonCandidates(node)
	case evidence.SelectorMismatch:
		return in.selectorCandidates(r, node)
	case evidence.AffinityMismatch:
		return in.affinityCandidates(r, node)
	case evidence.MissingTopologyLabel:
		return in.topologyKeyCandidates(r)
	case evidence.Skew:
		return in.spreadCandidates(r)
	case evidence.AntiAffinity:
		return in.antiAffinityCandidates(r)
	case evidence.NoMatchingPod:
		return in.podAffinityCandidates(r)
	case evidence.ClaimProblem:
		return in.claimCandidates()
	default:
		return nil
	}
}

func removeGates(gates evidence.Gates) Candidate {
	return Candidate{
		Summary: "remove the gate " + model.List(gates.Names(), 3), Cost: "skips whatever the gate was waiting for", Impact: RemovesGate, NeverFirst: true,
		Spec: func(spec *v1.PodSpec) bool {
			had := len(spec.SchedulingGates) > 0
			spec.SchedulingGates = nil
			return had
		},
	}
}

// Suggest gathers the candidates for one node of each kind, least invasive first.
func Suggest(s *evidence.CycleInput, d *model.Decision, demand Demand, blockers Blockers) (p Suggestions) {
	if d.Outcome == model.Gated && !queue.HasKueueGate(&s.Pod.Spec) {
		// Whatever stands against the pod once its gate is gone, that was a step forward.
		return Suggestions{Candidates: []Candidate{removeGates(s.Pod.Spec.SchedulingGates)}, Failures: 1 << 30}
	} else if d.Outcome != model.Unschedulable || len(d.Verdicts) == 0 {
		return p
	}
	const maxKinds = 8
	in, f := &causeSearch{CycleInput: s, d: d}, narrowNodes(d)
	for _, v := range f.all {
		p.Failures += len(v.Failures)
	}
	add := func(candidates ...Candidate) {
		for _, candidate := range candidates {
			candidate.NeverFirst = candidate.NeverFirst || candidate.loosensPlacement() && IsTiedToItsPlace(s.Objects, s.Pod)
			if !slices.ContainsFunc(p.Candidates, func(known Candidate) bool { return known.Summary == candidate.Summary }) {
				p.Candidates = append(p.Candidates, candidate)
			}
		}
	}
	if blockers.Predecessors != nil {
		add(Candidate{Summary: "let old pods go first", Impact: raisesMaxUnavailable, RaisesMaxUnavailable: true})
	}
	for _, pod := range blockers.Stuck[:min(len(blockers.Stuck), 3)] {
		cost := "skips whatever clean-up " + pod.Name + " is waiting for"
		if in.isDown(pod.Spec.NodeName) {
			cost = fmt.Sprintf("is safe only once you know that %s is off, or two copies may run", pod.Spec.NodeName)
		}
		add(Candidate{Summary: "force out " + model.KeyOf(pod).String(), Cost: cost, Impact: forcesPodOut, Force: pod, NeverFirst: true})
	}
	kinds := model.GroupBy(slices.Concat(f.nodes, f.all), func(v *model.Verdict) string { return strings.Join(v.Topics(), "\n") })
	for _, alike := range kinds[:min(len(kinds), maxKinds)] {
		v := alike[0]
		// A node that the pod was not meant for is worth a thought only if a single rule keeps it off.
		if v.Excluded() && (len(v.Topics()) > 1 || model.WorkloadOf(s.Pod).Kind == "DaemonSet") {
			continue
		}
		for _, failure := range v.DecidingFailures() {
			add(in.candidatesFor(failure.Reason, v, demand)...)
		}
		if !IsControlPlane(v.Node) && !failsIn(v, notSelected) && !failsIn(v, dedicated) && (evidence.FirstUntolerated(v) == nil || failsIn(v, notInService)) {
			add(Candidate{Summary: "add nodes like " + v.Node.Name, Cost: "adds the new nodes to the bill", Impact: addsNodes, CopyNode: v.Node.Name})
		}
	}
	slices.SortStableFunc(p.Candidates, func(a, b Candidate) int { return int(a.Impact - b.Impact) })
	return p
}
