package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose/evidence"
)

// The codes of the causes that come of taints.
const (
	TaintNotTolerated model.Code = "taint-not-tolerated"
	NodesOutOfService model.Code = "nodes-out-of-service"
)

// FargateTaint is on the node that Fargate makes for one pod. No other can run there.
const FargateTaint = "eks.amazonaws.com/compute-type"

func taintCause(r evidence.UntoleratedTaint) model.Cause {
	if model.IsConditionTaint(r.Taint.Key) { // A toleration is not what is missing.
		return NodesOutOfService
	}
	return Rejected{TaintNotTolerated, r}
}

// TolerationOf tolerates one taint, and no other.
func TolerationOf(taint *v1.Taint) v1.Toleration {
	toleration := v1.Toleration{Key: taint.Key, Operator: v1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect}
	if taint.Value == "" {
		toleration.Operator = v1.TolerationOpExists
	}
	return toleration
}

func (in *causeSearch) taintCandidates(u evidence.UntoleratedTaint, v *model.Verdict) []Candidate {
	if model.IsConditionTaint(u.Taint.Key) || u.Taint.Key == FargateTaint {
		return nil
	}
	candidate := Candidate{
		Summary: "tolerate " + u.Taint.ToString(), Cost: "lets the pod onto nodes that are kept for others", Impact: toleratesOwnPool,
		Spec: func(spec *v1.PodSpec) bool {
			spec.Tolerations = append(spec.Tolerations, TolerationOf(u.Taint))
			return true
		},
	}
	isForAnother := func(t v1.Toleration) bool { return t.Key == u.Taint.Key }
	switch {
	case u.IntendedToleration() != nil:
		candidate.Cost, candidate.Impact = harmlessIfMeant, correctsTypo
	case strings.HasPrefix(u.Taint.Key, "node-role.kubernetes.io/") || u.Taint.Key == "CriticalAddonsOnly":
		candidate.Cost, candidate.Impact = "puts the pod beside the cluster's own components", toleratesControlPlane
		candidate.NeverFirst = true
	case model.SuggestsTrouble(u.Taint):
		candidate.Cost = "lets the pod onto nodes that seem to be faulty, or about to be emptied"
		candidate.Impact, candidate.NeverFirst = toleratesOtherPool, true
	case u.Taint.Key == "virtual-kubelet.io/provider" || slices.ContainsFunc(in.Pod.Spec.Tolerations, isForAnother):
		candidate.Impact, candidate.NeverFirst = toleratesOtherPool, true
	case v.Excluded() || in.neighboursRunElsewhere(u.Taint):
		candidate.Impact, candidate.NeverFirst = toleratesOtherPool, true
	}
	if candidate.Impact == toleratesControlPlane && v.Excluded() {
		return nil
	}
	return []Candidate{candidate}
}

// neighboursRunElsewhere reports whether the pods of the namespace run on tainted nodes, but on none with this taint.
func (in *causeSearch) neighboursRunElsewhere(taint *v1.Taint) (elsewhere bool) {
	isNeighbour := func(pod *v1.Pod) bool {
		return pod.Namespace == in.Pod.Namespace && model.WorkloadOf(pod).Kind != "DaemonSet"
	}
	for _, v := range model.Pointers(in.d.Verdicts) {
		if !v.Node.Tainted || failsIn(v, notSelected) || !slices.ContainsFunc(v.Node.Pods, isNeighbour) {
			continue
		}
		if slices.ContainsFunc(v.Node.Spec.Taints, func(other v1.Taint) bool { return other.Key == taint.Key && other.Value == taint.Value }) {
			return false
		}
		elsewhere = elsewhere || failsIn(v, dedicated)
	}
	return elsewhere
}

func cordonCandidates(v *model.Verdict) []Candidate {
	if slices.ContainsFunc(v.Node.Spec.Taints, func(taint v1.Taint) bool { return model.IsRemovalTaint(taint.Key) }) {
		return nil
	}
	name := v.Node.Name
	return []Candidate{{Summary: "uncordon " + name, Cost: fmt.Sprintf("undoes whatever %s was cordoned for", name), Impact: uncordons, Kubectl: []string{"uncordon", name}}}
}
