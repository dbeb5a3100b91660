package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// IsConditionTaint reports whether a taint marks a state that a node is in, not a purpose that it is kept for.
func IsConditionTaint(key string) bool {
	return strings.HasPrefix(key, "node.kubernetes.io/") || isStartupTaint(key) || isRemovalTaint(key)
}

// isRemovalTaint reports whether a taint marks a node that is about to be taken away.
func isRemovalTaint(key string) bool {
	return slices.ContainsFunc([]string{
		"ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupt", "aws-node-termination-handler/", "cloud.google.com/impending-node-termination", "node.cloudprovider.kubernetes.io/shutdown",
	}, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func isStartupTaint(key string) bool {
	return strings.HasSuffix(key, "not-ready") || slices.Contains([]string{"node.cloudprovider.kubernetes.io/uninitialized", "karpenter.sh/unregistered", v1.TaintNodeNetworkUnavailable}, key)
}

// FirstUntolerated is the taint that the scheduler stops at, or nil.
func FirstUntolerated(v *model.Verdict) *v1.Taint {
	for _, finding := range v.Failures {
		if u, is := finding.Reason.(untolerated); is {
			return u.taint
		}
	}
	return nil
}

// attempt finds a toleration that was written for this taint and misses it, or nil.
func (u untolerated) attempt() *v1.Toleration {
	for i, t := range u.pod.Spec.Tolerations {
		if t.Key == u.taint.Key && (t.Operator == v1.TolerationOpExists || t.Value == "" || isNear(t.Value, u.taint.Value)) ||
			t.Key != u.taint.Key && !IsConditionTaint(t.Key) && isNear(t.Key, u.taint.Key) {
			return &u.pod.Spec.Tolerations[i]
		}
	}
	return nil
}

// isNear is true for a slip of the keyboard, another case, or a key with or without its prefix.
func isNear(written, meant string) bool {
	return strings.EqualFold(model.ShortKey(written), model.ShortKey(meant)) || model.Nearest(written, []string{meant}) != ""
}

func (u untolerated) root(_ *causeSearch, held []*model.Verdict) []string {
	if IsConditionTaint(u.taint.Key) {
		return restingRoot(held)
	}
	have := "has"
	if len(held) > 1 {
		have = "have"
	}
	return []string{fmt.Sprintf("%s %s the taint %s, which is not tolerated: %s", listNodes(held), have, u.taint.ToString(), u.nearestMiss())}
}

func (cordon) root(_ *causeSearch, held []*model.Verdict) []string { return restingRoot(held) }

func restingRoot(held []*model.Verdict) []string {
	clause := held[0].Node.Name + " " + standing(held[0])
	if len(held) > 1 {
		clause += ", like " + listNodes(held[1:])
	}
	return []string{"no node that it could use is in service: " + clause}
}

func (u untolerated) remedies(_ *causeSearch, v *model.Verdict, _ Demand) []Candidate {
	if IsConditionTaint(u.taint.Key) {
		return nil
	}
	toleration := v1.Toleration{Key: u.taint.Key, Operator: v1.TolerationOpEqual, Value: u.taint.Value, Effect: u.taint.Effect}
	if u.taint.Value == "" {
		toleration.Operator = v1.TolerationOpExists
	}
	remedy := Candidate{
		Summary: "tolerate " + u.taint.ToString(), Cost: "lets the pod onto nodes that are kept for others", Impact: toleratesOwnPool,
		Spec: func(spec *v1.PodSpec) bool {
			spec.Tolerations = append(spec.Tolerations, toleration)
			return true
		},
	}
	switch {
	case strings.HasPrefix(u.taint.Key, "node-role.kubernetes.io/") || u.taint.Key == "CriticalAddonsOnly":
		remedy.Cost, remedy.Impact = "puts the pod beside the cluster's own components", LastResort
	case u.attempt() != nil:
		remedy.Cost, remedy.Impact = "gives up nothing, if that is what the pod's toleration was meant to say", correctsTypo
	case v.Excluded():
		remedy.Impact = toleratesOtherPool
	}
	if remedy.Impact == LastResort && v.Excluded() {
		return nil
	}
	return []Candidate{remedy}
}

func (cordon) remedies(_ *causeSearch, v *model.Verdict, _ Demand) []Candidate {
	if slices.ContainsFunc(v.Node.Spec.Taints, func(taint v1.Taint) bool { return isRemovalTaint(taint.Key) }) {
		return nil
	}
	name := v.Node.Name
	return []Candidate{{Summary: "uncordon " + name, Cost: fmt.Sprintf("undoes whatever %s was cordoned for", name), Impact: uncordons, Kubectl: []string{"uncordon", name}}}
}
