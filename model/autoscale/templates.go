package autoscale

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	karpenter "sigs.k8s.io/karpenter/pkg/apis/v1"
	provisioning "sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling"
	"sigs.k8s.io/karpenter/pkg/scheduling"

	"github.com/whynode-tui/whynode/model"
)

// Template is what a NodePool's spec says about its nodes, whether or not it has any now.
type Template struct {
	*karpenter.NodePool
	requirements scheduling.Requirements
	catalogue
}

// Templates leaves out the NodePools that cannot be read or are being deleted.
func Templates(objects model.Objects) (templates []Template) {
	seen := catalogueOf(objects)
	for _, object := range objects.List(model.NodePools, "") {
		if p := readPool(object); p.err == nil && p.DeletionTimestamp == nil {
			templates = append(templates, Template{p.NodePool, provisioning.NewNodeClaimTemplate(p.NodePool).Requirements, seen})
		}
	}
	return templates
}

// LabelValues has the values that the spec names for each label.
func (t Template) LabelValues() map[string][]string {
	values := map[string][]string{}
	for key, requirement := range t.requirements {
		if requirement.Operator() == v1.NodeSelectorOpIn {
			values[key] = requirement.Values()
		}
	}
	return values
}

// IsInstanceLabel reports whether a label's values come from the cloud's catalogue of instance types.
func (t Template) IsInstanceLabel(key string) bool {
	return key == v1.LabelInstanceTypeStable || key == v1.LabelInstanceType || t.isCloudLabel(t.NodePool, key)
}

// Meets says whether the pool's nodes can have the labels that some requirements ask for. It is PoolMay where the spec leaves one to the cloud.
func (t Template) Meets(requirements ...v1.NodeSelectorRequirement) model.PoolAnswer {
	// Karpenter takes these operators' one value for granted, which a file need not have.
	if slices.ContainsFunc(requirements, func(r v1.NodeSelectorRequirement) bool {
		return (r.Operator == v1.NodeSelectorOpGt || r.Operator == v1.NodeSelectorOpLt) && len(r.Values) != 1
	}) {
		return model.PoolCannot
	}
	answer := model.PoolCan
	// Karpenter normalizes values in place, so it gets a copy.
	term := (&v1.NodeSelectorTerm{MatchExpressions: requirements}).DeepCopy()
	for key, wanted := range scheduling.NewNodeSelectorRequirements(term.MatchExpressions...) {
		offered := t.requirements.Get(key)
		isOpen := (karpenter.WellKnownLabels.Has(key) || t.isCloudLabel(t.NodePool, key)) && offered.Operator() != v1.NodeSelectorOpIn
		switch {
		case isOpen && offered.HasIntersection(wanted):
			answer = model.PoolMay
		case !t.requirements.IsCompatible(scheduling.NewRequirements(wanted)):
			return model.PoolCannot
		}
	}
	return answer
}
