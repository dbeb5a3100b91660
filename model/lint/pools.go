package lint

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/prose"
)

// addPools adds the labels and taints of the NodePools, since a pool may have no node now.
func (index *clusterIndex) addPools() {
	index.pools = autoscale.Templates(index.objects)
	for _, pool := range index.pools {
		for key, values := range pool.LabelValues() {
			index.values[key] = index.values[key].Union(sets.New(values...))
		}
		for _, taint := range slices.Concat(pool.Spec.Template.Spec.Taints, pool.Spec.Template.Spec.StartupTaints) {
			taint.TimeAdded = nil
			if index.taints[taint] == nil {
				index.taints[taint] = []*model.Node{nodeOf(pool)}
			}
		}
	}
}

// nodeOf has only a pool's name and taints.
func nodeOf(pool autoscale.Template) *model.Node {
	return &model.Node{Node: &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: "NodePool " + pool.Name}, Spec: v1.NodeSpec{Taints: pool.Spec.Template.Spec.Taints}}}
}

// noNode names what was searched for a label or a taint.
func (index *clusterIndex) noNode() string {
	if len(index.pools) > 0 {
		return "no node or NodePool"
	}
	return "no node"
}

// describeUnseenNodes is a sentence to append to a finding, about nodes that could be added and whose labels are unknown. It is empty if there are none.
func (index *clusterIndex) describeUnseenNodes() string {
	isNotSaved := index.Access[model.NodePools].State == model.NotSaved && index.values[autoscale.PoolLabel] != nil
	if isNotSaved || index.Access.Withholds(model.NodePools) {
		return ". A NodePool may add a node that changes this, but " + index.Access.Problem(model.NodePools)
	}
	status, _ := autoscale.ReadStatus(index.objects) // A status that cannot be read shows no group.
	if status == nil || status.IsStale(index.input.Now) {
		return ""
	}
	empty := model.Filter(status.Groups, autoscale.NodeGroup.IsScaledToZero)
	if len(empty) == 0 {
		return ""
	}
	names := prose.List(model.Map(empty, func(g autoscale.NodeGroup) string { return g.Name }), 3)
	return fmt.Sprintf(". This may be a false alarm: cluster-autoscaler has %s (%s), whose labels and taints whynode cannot see", prose.Count(len(empty), "empty node group"), names)
}

// poolsThat gives the pools with that answer for one of the terms.
func (index *clusterIndex) poolsThat(answer model.PoolAnswer, terms ...v1.NodeSelectorTerm) []autoscale.Template {
	return model.Filter(index.pools, func(pool autoscale.Template) bool {
		return slices.ContainsFunc(terms, func(term v1.NodeSelectorTerm) bool {
			return len(term.MatchFields) == 0 && pool.Meets(term.MatchExpressions...) == answer
		})
	})
}

func termOf(key string, operator v1.NodeSelectorOperator, values ...string) v1.NodeSelectorTerm {
	return v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: key, Operator: operator, Values: values}}}
}

// selectorTerm is the nodeSelector as a term of a node affinity.
func (s *target) selectorTerm() (term v1.NodeSelectorTerm) {
	for key, value := range s.pod.Spec.NodeSelector {
		term.MatchExpressions = append(term.MatchExpressions, termOf(key, v1.NodeSelectorOpIn, value).MatchExpressions...)
	}
	return term
}

// requiredTerms is the terms of the required node affinity, each joined with the nodeSelector and with more.
func (s *target) requiredTerms(more v1.NodeSelectorTerm) []v1.NodeSelectorTerm {
	terms := []v1.NodeSelectorTerm{{}}
	if required := s.nodeAffinity().RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		terms = required.NodeSelectorTerms
	}
	return model.Map(terms, func(term v1.NodeSelectorTerm) v1.NodeSelectorTerm {
		term.MatchExpressions = slices.Concat(term.MatchExpressions, s.selectorTerm().MatchExpressions, more.MatchExpressions)
		return term
	})
}

// aboutAbsentLabel is aboutAbsent for terms that no node meets. Where it is up to the cloud whether a pool meets one, only a typo is a warning.
func (s *target) aboutAbsentLabel(terms []v1.NodeSelectorTerm, evidence, fix string, nearMiss, required bool) []problem {
	open := s.poolsThat(model.PoolMay, terms...)
	if len(open) == 0 {
		return s.aboutAbsent(evidence, fix, nearMiss, required)
	}
	found := s.aboutAbsent(evidence+mayAdd(open[0].Name), fix, nearMiss, required)
	if found != nil && !nearMiss {
		found[0].severity = model.Note
	}
	return found
}

func mayAdd(pool string) string {
	return ". NodePool " + pool + " may add a node that changes this, depending on what the cloud offers"
}

// poolsAddDomains reports whether Karpenter would add that many domains of a key for the pod. If not, caveat is a sentence to append to the finding, or empty.
func (s *target) poolsAddDomains(key string, missing int) (adds bool, caveat string) {
	if len(s.pools) == 0 {
		return false, ""
	}
	pod := s.pod.DeepCopy()
	pod.Spec.Volumes = nil // A template's claims do not exist yet, and Karpenter would ignore the pod for that.
	existing := sets.KeySet(domains(s.usable(), key))
	added := sets.New[string]()
	for _, verdict := range autoscale.Verdicts(s.ctx, s.input, pod) {
		i := slices.IndexFunc(s.pools, func(pool autoscale.Template) bool { return pool.Name == verdict.Name })
		if i < 0 || verdict.Answer == model.PoolCannot {
			continue
		}
		allows := func(term v1.NodeSelectorTerm) bool {
			return slices.ContainsFunc(s.requiredTerms(term), func(joined v1.NodeSelectorTerm) bool {
				return len(joined.MatchFields) == 0 && s.pools[i].Meets(joined.MatchExpressions...) != model.PoolCannot
			})
		}
		switch named := s.pools[i].LabelValues()[key]; {
		case !allows(v1.NodeSelectorTerm{}):
		case verdict.Answer == model.PoolUnknown:
			caveat = ". NodePool " + verdict.Name + " may add nodes, but " + verdict.Reason.Detail()
		case !s.limitsAllow(verdict.Name, pod, missing):
			caveat = ". NodePool " + verdict.Name + " may add nodes, but its limits leave room for too few like those that it runs"
		case key == v1.LabelHostname:
			return true, ""
		case named != nil:
			added.Insert(model.Filter(named, func(value string) bool { return allows(termOf(key, v1.NodeSelectorOpIn, value)) })...)
		case allows(termOf(key, v1.NodeSelectorOpExists)):
			caveat = mayAdd(verdict.Name)
		}
	}
	return added.Difference(existing).Len() >= missing, caveat
}

// limitsAllow reports whether a pool's limits leave room for a node for each of count pods.
func (s *target) limitsAllow(name string, pod *v1.Pod, count int) bool {
	pool := s.objects.Get(model.NodePools, "", name)
	limits := autoscale.Summarize(pool).Limits
	if len(limits) == 0 {
		return true
	}
	needed := autoscale.Needed(s.ctx, s.input, []*v1.Pod{pod}, pool)
	return !slices.ContainsFunc(limits, func(limit model.PoolLimit) bool {
		return limit.Requested+int64(count)*needed[limit.Resource] > limit.Allocatable
	})
}
