package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// ruleName names what the pod asks for, as the subject of a sentence.
func ruleName(reason model.Reason) string {
	switch r := reason.(type) {
	case selectorMiss:
		return fmt.Sprintf("its nodeSelector %s=%s", r.key, r.want)
	case affinityMiss:
		if len(r.terms) == 1 && len(r.terms[0]) == 1 {
			return "its node affinity " + r.terms[0][0].String()
		}
		return "its node affinity"
	case addedMiss:
		return "the node affinity that the scheduler's profile adds"
	case noDomain:
		return "its need of a " + r.key + " label"
	case noCompany:
		return "its pod affinity to " + describeSelector(r.terms[0].Selector)
	case pinned:
		return fmt.Sprintf("its claim %s (on volume %s, which needs %s)", r.claim.name, r.claim.volume.Name, r.terms.brief())
	case outOfZone:
		return fmt.Sprintf("its claim %s (on volume %s, in %s)", r.claim.name, r.claim.volume.Name, r.claim.volume.Labels[r.volumeKey])
	case *shortage:
		if r.resource == v1.ResourcePods {
			return "the nodes' pod limit"
		}
		return fmt.Sprintf("its request for %s %s", r.format(r.requested), r.resource)
	case skewed:
		return "its spread by " + r.key
	case repelled:
		return "the anti-affinity by " + r.term.TopologyKey
	case portTaken:
		return fmt.Sprint("its host port ", r.port.HostPort)
	case attachLimit:
		return "the attach limit of " + r.driver
	case untolerated:
		return "the taint " + r.taint.ToString()
	case cordon:
		return "the cordon"
	case undeclared:
		return "its use of " + string(r)
	case fact:
		return cmp.Or(map[string]string{noDevice: "its device claim", noVolume: "its unbound volume claim"}[r.topic], "the rule behind \""+r.topic+"\"")
	default:
		return "the rule behind \"" + reason.Topic() + "\""
	}
}

// standing is a predicate on what is wrong with a node, in a few words.
func standing(v *model.Verdict) string {
	findings := slices.DeleteFunc(v.DecidingFailures(), func(f model.FilterFailure) bool { return !isAgainst(v, f) })
	reason := slices.MinFunc(findings, func(a, b model.FilterFailure) int { return cmp.Compare(layerOf(a.Reason), layerOf(b.Reason)) }).Reason
	switch r := reason.(type) {
	case cordon:
		return "is cordoned"
	case untolerated:
		switch r.taint.Key {
		case v1.TaintNodeUnschedulable:
			return "is cordoned"
		case v1.TaintNodeNotReady, v1.TaintNodeUnreachable:
			if i := slices.IndexFunc(v.Node.Status.Conditions, func(c v1.NodeCondition) bool { return c.Type == v1.NodeReady && c.Message != "" }); i >= 0 {
				return "is not ready (" + strings.TrimSuffix(v.Node.Status.Conditions[i].Message, ".") + ")"
			}
			return "is not ready"
		}
		return "has the taint " + r.taint.ToString()
	case *shortage:
		return "is full (" + r.Brief() + ")"
	case selectorMiss, affinityMiss:
		return "does not match " + ruleName(reason)
	default:
		return "is ruled out by " + ruleName(reason)
	}
}
