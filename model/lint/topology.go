package lint

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	fwk "k8s.io/kube-scheduler/framework"
	deploymentutil "k8s.io/kubernetes/pkg/controller/deployment/util"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
)

// domainCounts is how a topology key divides the nodes that a pod can use.
type domainCounts struct {
	count int
	// unlabelled means that one of them lacks the key. closed is a selected node of a domain that has none of them, or nil.
	unlabelled bool
	closed     *model.Node
}

func (s *target) openDomains(key string) domainCounts {
	r := s.nodeSets()
	d, known := r.divisions[key]
	if known {
		return d
	}
	open := domains(r.usable, key)
	d = domainCounts{count: len(open), unlabelled: slices.ContainsFunc(r.usable, func(node *model.Node) bool { return !metav1.HasLabel(node.ObjectMeta, key) })}
	for _, node := range slices.Backward(r.selected) {
		if value, has := node.Labels[key]; has && open[value] == 0 {
			d.closed = node
		}
	}
	r.divisions[key] = d
	return d
}

func spreadCountsUnusable(s *target) (found []problem) {
	for _, c := range s.pod.Spec.TopologySpreadConstraints {
		if c.WhenUnsatisfiable != v1.DoNotSchedule || ptr.Deref(c.NodeTaintsPolicy, "") == v1.NodeInclusionPolicyHonor || !s.selectsItself(c.LabelSelector) {
			continue
		}
		open := s.openDomains(c.TopologyKey)
		if open.closed == nil || open.count == 0 {
			continue
		}
		node := open.closed
		lacksRoom := s.replicas >= open.count*int(c.MaxSkew) // A rollout's next pod needs room too.
		found = append(found, warnIf(lacksRoom, fmt.Sprintf("its spread by %s counts %s as a domain, though its pods cannot go there: %s has the taint %s. While that has no matching pod, at most %s can be placed, and it has %s",
			c.TopologyKey, node.Labels[c.TopologyKey], node.Name, s.blockingTaint(node).ToString(), prose.Count(open.count*int(c.MaxSkew), "pod"), prose.Count(s.replicas, "replica")),
			"set nodeTaintsPolicy: Honor in that constraint")...)
	}
	return found
}

func spreadAcrossRevisions(s *target) []problem {
	d, is := s.Object.(*appsv1.Deployment)
	if !is || d.Spec.Strategy.RollingUpdate == nil || s.replicas < 2 {
		return nil
	}
	for _, c := range s.pod.Spec.TopologySpreadConstraints {
		if s.selectsItself(c.LabelSelector) && !slices.Contains(c.MatchLabelKeys, appsv1.DefaultDeploymentUniqueLabelKey) && len(s.values[c.TopologyKey]) > 1 {
			return note(fmt.Sprintf("its spread by %s counts old and new pods together, so the new ones can be left uneven after a rollout", c.TopologyKey),
				"add matchLabelKeys: [pod-template-hash] to that constraint")
		}
	}
	return nil
}

// tightestAntiAffinity finds the required anti-affinity between the target's own pods that leaves the fewest domains. count is 0 if none leaves fewer than wanted,
// with those that Karpenter would add. caveat is a sentence to append to the finding, or empty.
func (s *target) tightestAntiAffinity(wanted int, acrossRevisions bool) (key string, count int, caveat string) {
	for _, term := range fwk.GetPodAntiAffinityTerms(s.pod.Spec.Affinity) {
		if !s.selectsOwnNamespace(term) || !s.selectsItself(term.LabelSelector) || len(term.MismatchLabelKeys) > 0 ||
			acrossRevisions && slices.Contains(term.MatchLabelKeys, appsv1.DefaultDeploymentUniqueLabelKey) {
			continue
		}
		// A node without the label is in no domain, and takes any number.
		open := s.openDomains(term.TopologyKey)
		if open.unlabelled || open.count == 0 || open.count >= cmp.Or(count, wanted) {
			continue
		}
		if adds, aboutPools := s.poolsAddDomains(term.TopologyKey, wanted-open.count); !adds {
			key = term.TopologyKey
			count = open.count
			caveat = aboutPools + s.unseenNodes
		}
	}
	return key, count, caveat
}

func exceedsDomains(s *target) []problem {
	key, count, caveat := s.tightestAntiAffinity(s.replicas, false)
	if count == 0 || s.Kind == "DaemonSet" {
		return nil
	}
	return warn(fmt.Sprintf("its required anti-affinity allows one pod for each %s, and the nodes that it can use make %s. It has %s, which leaves %s without a node%s",
		key, prose.Count(count, "domain"), prose.Count(s.replicas, "replica"), prose.Number(s.replicas-count), caveat),
		"make the anti-affinity preferred, use a topology spread constraint in its place, or add nodes")
}

func blocksSurge(s *target) []problem {
	d, is := s.Object.(*appsv1.Deployment)
	if !is || d.Spec.Strategy.RollingUpdate == nil {
		return nil
	}
	surge, unavailable, _ := deploymentutil.ResolveFenceposts(d.Spec.Strategy.RollingUpdate.MaxSurge, d.Spec.Strategy.RollingUpdate.MaxUnavailable, int32(s.replicas))
	key, count, caveat := s.tightestAntiAffinity(s.replicas+int(surge), true)
	if count == 0 || s.replicas > count {
		return nil
	}
	evidence := fmt.Sprintf("its required anti-affinity allows one pod for each %s, which makes %s, and a rollout wants %s plus a surge of %d. ",
		key, prose.Count(count, "domain"), prose.Count(s.replicas, "replica"), surge)
	if unavailable > 0 || s.replicas < count {
		return note(evidence+"Some new pods will be Pending until old ones have gone"+caveat, "lower maxSurge")
	}
	return warn(evidence+"No old pod may go first, so the next rollout will stall"+caveat, "set maxSurge: 0 and maxUnavailable: 1, or add matchLabelKeys: [pod-template-hash] to the term")
}
