package admit

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// makesPods guesses whether a custom resource has an operator make pods: it holds containers, or says how many to run or where.
func makesPods(kind schema.GroupVersionKind, document []byte) bool {
	var object struct {
		Spec map[string]any `json:"spec"`
	}
	// Definitions and policies hold patterns of pods, and a NodePool the template of nodes.
	isAboutPods := func(group string) bool { return strings.HasSuffix(kind.Group, group) }
	if json.Unmarshal(document, &object) != nil || slices.ContainsFunc([]string{"apiextensions.k8s.io", "admissionregistration.k8s.io", "kyverno.io", "gatekeeper.sh", "karpenter.sh"}, isAboutPods) {
		return false
	}
	_, hasInstances := object.Spec["instances"].(float64)
	return hasInstances || describesPods(object.Spec)
}

func describesPods(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, describesPods)
	case map[string]any:
		for key, field := range value {
			if slices.Contains([]string{"containers", "image", "replicas", "tolerations", "podTemplate", "workloadRef"}, key) || describesPods(field) {
				return true
			}
		}
	}
	return false
}
