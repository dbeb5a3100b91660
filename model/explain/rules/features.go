package rules

import (
	"context"

	"k8s.io/apimachinery/pkg/util/version"
	baseversion "k8s.io/component-base/version"
	"k8s.io/component-helpers/nodedeclaredfeatures"
	fwk "k8s.io/kube-scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/finding"
)

var featureMissing = finding.Declare(finding.NoNodeFits, "kubelet-feature-missing", "it uses a feature that the kubelets do not declare")

// missingFeature is a feature that the pod uses and the node's kubelet does not declare.
type missingFeature string

func explainFeatures(_ context.Context, in *CycleInput) Explainer {
	features := nodedeclaredfeatures.DefaultFramework
	// On an error nothing is found, and the plugin is quoted.
	release, _ := version.Parse(baseversion.Get().String())
	needed, _ := features.InferForPodScheduling(&nodedeclaredfeatures.PodInfo{Spec: &in.Pod.Spec}, release)
	return func(onNode NodeInput, _ *fwk.Status) []Reason {
		match, err := features.MatchNode(needed, onNode.Info.Node())
		if err != nil {
			return nil
		}
		return model.Map(match.UnsatisfiedRequirements, func(name string) Reason { return missingFeature(name) })
	}
}

func (missingFeature) Topic() string     { return "kubelet feature missing" }
func (u missingFeature) Brief() string   { return "lacks " + string(u) }
func (missingFeature) Distance() float64 { return elsewhere }

func (u missingFeature) Detail() string {
	return "the pod uses the feature " + string(u) + ", which the node's kubelet does not declare"
}

func (u missingFeature) Key() model.ReasonKey {
	return model.ReasonKey{Rule: "feature", Name: string(u)}
}
func (u missingFeature) Need() string { return "a kubelet with " + string(u) }
func (missingFeature) tier() tier     { return notSelected }

func (u missingFeature) explain(b *blockage) obstacle {
	o := b.byNearest(featureMissing, u, "It needs "+u.Need())
	o.fallback = finding.ByHand("upgrade a kubelet or turn on its feature "+string(u)+", unless the pod can do without", "restarts that kubelet", "get", "nodes")
	return o
}
