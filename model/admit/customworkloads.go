package admit

import (
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// podFields weighs the fields of a custom resource that suggest pods. One of weight 1 also has other uses, as the replicas of a Kafka topic.
var podFields = map[string]int{"containers": 2, "podTemplate": 2, "workloadRef": 2, "tolerations": 2, "replicas": 1, "instances": 1, "image": 1, "imageName": 1}

// sizingFields are no sign of pods by themselves, but add to one.
var sizingFields = sets.New("resources", "storage", "nodeSelector", "affinity", "version", "template")

// signsOfPods is 0 if nothing suggests that a custom resource has an operator make pods, and over 1 if that is very likely.
func signsOfPods(kind schema.GroupVersionKind, document []byte) (signs int) {
	var object struct {
		Spec map[string]any `json:"spec"`
	}
	// Definitions and policies hold patterns of pods, and a NodePool the template of nodes.
	isAboutPods := func(group string) bool { return strings.HasSuffix(kind.Group, group) }
	if json.Unmarshal(document, &object) != nil || slices.ContainsFunc([]string{"apiextensions.k8s.io", "admissionregistration.k8s.io", "kyverno.io", "gatekeeper.sh", "karpenter.sh"}, isAboutPods) {
		return 0
	}
	names := sets.New[string]()
	addFieldNames(object.Spec, names)
	for name := range names {
		signs += podFields[name]
	}
	if signs > 0 && names.Intersection(sizingFields).Len() > 0 {
		signs++
	}
	return signs
}

func addFieldNames(value any, names sets.Set[string]) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			addFieldNames(item, names)
		}
	case map[string]any:
		for name, field := range value {
			names.Insert(name)
			addFieldNames(field, names)
		}
	}
}
