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

func taintCause(r evidence.UntoleratedTaint) model.Cause {
	if model.IsConditionTaint(r.Taint.Key) { // A toleration is not what is missing.
		return NodesOutOfService
	}
	return Rejected{TaintNotTolerated, r}
}

func taintCandidates(u evidence.UntoleratedTaint, v *model.Verdict) []Candidate {
	if model.IsConditionTaint(u.Taint.Key) {
		return nil
	}
	toleration := v1.Toleration{Key: u.Taint.Key, Operator: v1.TolerationOpEqual, Value: u.Taint.Value, Effect: u.Taint.Effect}
	if u.Taint.Value == "" {
		toleration.Operator = v1.TolerationOpExists
	}
	candidate := Candidate{
		Summary: "tolerate " + u.Taint.ToString(), Cost: "lets the pod onto nodes that are kept for others", Impact: toleratesOwnPool,
		Spec: func(spec *v1.PodSpec) bool {
			spec.Tolerations = append(spec.Tolerations, toleration)
			return true
		},
	}
	switch {
	case strings.HasPrefix(u.Taint.Key, "node-role.kubernetes.io/") || u.Taint.Key == "CriticalAddonsOnly":
		candidate.Cost, candidate.Impact = "puts the pod beside the cluster's own components", LastResort
	case u.IntendedToleration() != nil:
		candidate.Cost, candidate.Impact = "gives up nothing, if that is what the pod's toleration was meant to say", correctsTypo
	case v.Excluded():
		candidate.Impact = toleratesOtherPool
	}
	if candidate.Impact == LastResort && v.Excluded() {
		return nil
	}
	return []Candidate{candidate}
}

func cordonCandidates(v *model.Verdict) []Candidate {
	if slices.ContainsFunc(v.Node.Spec.Taints, func(taint v1.Taint) bool { return model.IsRemovalTaint(taint.Key) }) {
		return nil
	}
	name := v.Node.Name
	return []Candidate{{Summary: "uncordon " + name, Cost: fmt.Sprintf("undoes whatever %s was cordoned for", name), Impact: uncordons, Kubectl: []string{"uncordon", name}}}
}
