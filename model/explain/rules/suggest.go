package rules

import (
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// The impacts, least invasive first. A plan's is the sum of its remedies', so they start well above 0: each further step counts.
const (
	RaisesMaxUnavailable model.Impact = 6 + 2*iota
	ForcesPodOut
	correctsTypo
	honoursTaints
	toleratesOwnPool
	setsClass
	// RemovesGate is the one edit of a spec that a Pending pod itself must get.
	RemovesGate
	// Uncordons is its place among other changes. A search tries it first by itself.
	Uncordons
	dropsMinDomains
	spreadsInstead
	spreadsIfPossible
	takesOtherLabel
	prefersInstead
	addsNodes
	asksForLess
	labelsNode
	toleratesOtherPool
	toleratesControlPlane model.Impact = 100
)

// MovesPods is the impact of moving other pods out of the way. That costs restarts, but no money.
const MovesPods = addsNodes - 1

// harmlessIfMeant is the cost of correcting a typo.
const harmlessIfMeant = "takes this for a typo, so check that it is one"

// Demand is the pods that a fix has to place.
type Demand struct {
	Pods int
	// Replaced is set if a change to the template also replaces the workload's running pods.
	Replaced *model.Workload
}

// AreAlike reports whether two remedies are the same advice, if perhaps about other nodes or numbers. Relaxing another rule is not.
func AreAlike(a, b model.Remedy) bool {
	return a.Impact == b.Impact && (a.Impact != prefersInstead && a.Impact != spreadsIfPossible || a.About == b.About)
}

// Undoes reports whether a remedy would only take back what an earlier one has put in.
func Undoes(remedy, earlier model.Remedy) bool {
	return remedy.Impact == spreadsIfPossible && earlier.Impact == spreadsInstead
}

func loosensPlacement(remedy model.Remedy) bool {
	return slices.Contains([]model.Impact{dropsMinDomains, spreadsInstead, spreadsIfPossible, takesOtherLabel, prefersInstead}, remedy.Impact)
}

// Suggest gathers the remedies for one node of each kind. Whether they work is for a replay to show.
func Suggest(input *CycleInput, d *model.Decision, demand Demand) (remedies []model.Remedy) {
	if d.Outcome == model.Gated {
		return removeGates(gatesOf(input.Pod))
	} else if d.Outcome != model.Unschedulable || len(d.Verdicts) == 0 {
		return nil
	}
	const maxKinds = 8
	in := &pass{input, d}
	set := in.narrowNodes()
	kinds := model.GroupBy(slices.Concat(set.nodes, set.all), (*model.Verdict).Signature)
	for _, alike := range kinds[:min(len(kinds), maxKinds)] {
		for _, remedy := range in.remediesOn(alike[0], demand) {
			remedy.NeverFirst = remedy.NeverFirst || loosensPlacement(remedy) && IsTiedToItsPlace(in.Objects, in.Pod)
			if !slices.ContainsFunc(remedies, func(known model.Remedy) bool { return known.Impact == remedy.Impact && known.About == remedy.About }) {
				remedies = append(remedies, remedy)
			}
		}
	}
	return remedies
}

func (in *pass) remediesOn(v *model.Verdict, demand Demand) (remedies []model.Remedy) {
	// A node that the pod was not meant for is worth a thought only if a single rule keeps it off.
	if v.Excluded() && (len(v.DecidingReasons()) > 1 || model.WorkloadOf(in.Pod).Kind == "DaemonSet") {
		return nil
	}
	for _, reason := range model.Map(v.DecidingFailures(), ReasonOf) {
		if wide, is := reason.(PodWide); is {
			reason = wide.Reason
		}
		if rule, has := reason.(mendable); has {
			remedies = append(remedies, rule.remedies(in, v, demand)...)
		}
	}
	if !IsControlPlane(v.Node) && !failsIn(v, notSelected) && !failsIn(v, dedicated) && (FirstUntolerated(v) == nil || failsIn(v, notInService)) {
		remedies = append(remedies, model.Remedy{Summary: "add nodes like " + in.host(v.Node), Impact: addsNodes, About: v.Node.Name, CopyNode: v.Node.Name})
	}
	return remedies
}

// IsTiedToItsPlace reports whether a pod's rules are likely to keep it with its data, or its copies of that data apart.
func IsTiedToItsPlace(objects model.Objects, pod *v1.Pod) bool {
	return len(HostPaths(objects, pod)) > 0 || !slices.Contains([]string{"Pod", "Deployment", "ReplicaSet", "ReplicationController", "Job", "DaemonSet"}, model.WorkloadOf(pod).Kind)
}

// HostPaths lists the directories of its node in which a pod may keep data.
func HostPaths(objects model.Objects, pod *v1.Pod) (paths []string) {
	for _, c := range ClaimsOf(objects, pod) {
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

// systemPath matches the directories that every node has.
var systemPath = regexp.MustCompile(`^/(dev|etc|lib|proc|run|sys|usr|var/run|var/log)(/|$)`)

// IsControlPlane goes by a node's role label or taint.
func IsControlPlane(node *model.Node) bool {
	return slices.ContainsFunc([]string{"control-plane", "controlplane", "master", "etcd"}, func(role string) bool {
		key := "node-role.kubernetes.io/" + role
		_, labelled := node.Labels[key]
		return labelled || node.Labels["kubernetes.io/role"] == role || slices.ContainsFunc(node.Spec.Taints, func(taint v1.Taint) bool { return taint.Key == key })
	})
}

// WorthCopying lists the nodes that a pod does not fit, and would if they were empty. Another node like one of those would help.
func WorthCopying(d *model.Decision) []*model.Verdict {
	return model.Filter(model.Pointers(d.Verdicts), func(v *model.Verdict) bool {
		if v.Status != model.Fail || slices.ContainsFunc(v.Failures, func(f model.FilterFailure) bool { return !isByOtherPods(f) }) {
			return false
		}
		for name, amount := range d.Needs.Requests {
			if amount > v.Node.Allocatable[name] {
				return false
			}
		}
		return true
	})
}

func isByOtherPods(failure model.FilterFailure) bool {
	switch reason := failure.Reason.(type) {
	case antiAffinity:
		return reason.term.TopologyKey == v1.LabelHostname
	case *Shortage, PortTaken:
		return true
	default:
		return false
	}
}
