package rules

import (
	"k8s.io/apimachinery/pkg/util/version"
	baseversion "k8s.io/component-base/version"
	"k8s.io/component-helpers/nodedeclaredfeatures"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var featureMissing = finding.Declare(finding.NoNodeFits, "kubelet-feature-missing", "it uses a feature that the kubelets do not declare")

// missingFeature is a feature that the pod uses and the node's kubelet does not declare.
type missingFeature struct{ *traits }

func explainFeatures(in *CycleInput) Explainer {
	features := nodedeclaredfeatures.DefaultFramework
	// On an error nothing is found, and the plugin is quoted.
	release, _ := version.Parse(baseversion.Get().String())
	needed, _ := features.InferForPodScheduling(&nodedeclaredfeatures.PodInfo{Spec: &in.Pod.Spec}, release)
	return func(onNode NodeInput) []Reason {
		match, err := features.MatchNode(needed, onNode.Node())
		if err != nil {
			return nil
		}
		return model.Map(match.UnsatisfiedRequirements, func(name string) Reason {
			t := unselected(model.ReasonKey{Rule: "feature", Name: name}, "kubelet feature missing", "a kubelet with "+name)
			t.brief = "lacks " + name
			t.detail = "the pod uses the feature " + name + ", which the node's kubelet does not declare"
			return missingFeature{t}
		})
	}
}

func (u missingFeature) explain(b *blockage) obstacle {
	o := b.byNearest(featureMissing, "It needs "+u.Need())
	o.fallback = finding.Run("upgrade a kubelet or turn on its feature "+u.id.Name+", unless the pod can do without", "restarts that kubelet", "get", "nodes")
	return o
}
