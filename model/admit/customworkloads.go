package admit

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
)

// podFields are those of a custom resource that show that its operator makes pods, or installs something that does.
var podFields = sets.New("containers", "podTemplate", "podSpec", "workloadRef", "tolerations", "nodeSelector", "affinity", "requests", "replicas", "instances",
	"image", "imageName", "chart", "repoURL", "sourceRef", "minReplicaCount")

// countField matches a number of members, under the names that operators give it. It has other uses too, so it takes a sizingField beside it.
var countField = regexp.MustCompile(`(?i)(count|replicas|members|nodes|size|shards|servers|workers)$`)

var sizingFields = sets.New("resources", "storage", "version", "template", "volumeClaimTemplate", "volumeClaimTemplates")

// seemsToMakePods reports whether a custom resource looks as if an operator makes pods of it.
func seemsToMakePods(kind schema.GroupVersionKind, document []byte) bool {
	var object struct {
		Spec map[string]any `json:"spec"`
	}
	// Definitions and policies hold patterns of pods, a NodePool the template of nodes, and an issuer that of a solver for later.
	isAboutPods := func(group string) bool { return strings.HasSuffix(kind.Group, group) }
	if json.Unmarshal(document, &object) != nil || slices.ContainsFunc([]string{
		"apiextensions.k8s.io", "admissionregistration.k8s.io", "kyverno.io", "gatekeeper.sh", "karpenter.sh", "cert-manager.io",
	}, isAboutPods) {
		return false
	}
	names := sets.New[string]()
	addFieldNames(object.Spec, names)
	if names.Has("partitions") { // A topic's replicas are copies of its data.
		names.Delete("replicas")
	}
	isSized := names.Intersection(sizingFields).Len() > 0
	return names.Intersection(podFields).Len() > 0 || strings.HasSuffix(kind.Kind, "Cluster") || isSized && slices.ContainsFunc(names.UnsortedList(), countField.MatchString)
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
			if !strings.HasSuffix(strings.ToLower(name), "labels") { // Their keys are no fields.
				addFieldNames(field, names)
			}
		}
	}
}
