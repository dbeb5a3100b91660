package model

import (
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/component-helpers/storage/ephemeral"
	storagehelpers "k8s.io/component-helpers/storage/volume"
)

// Provisions reports whether a class makes volumes. It is false for nil.
func Provisions(class *storagev1.StorageClass) bool {
	return class != nil && class.Provisioner != "" && class.Provisioner != storagehelpers.NotSupportedProvisioner
}

// AsNodeSelector gives the nodes of a class's or a driver's topology.
func AsNodeSelector(terms []v1.TopologySelectorTerm) *v1.NodeSelector {
	return &v1.NodeSelector{NodeSelectorTerms: Map(terms, func(term v1.TopologySelectorTerm) v1.NodeSelectorTerm {
		return v1.NodeSelectorTerm{MatchExpressions: Map(term.MatchLabelExpressions, func(r v1.TopologySelectorLabelRequirement) v1.NodeSelectorRequirement {
			return v1.NodeSelectorRequirement{Key: r.Key, Operator: v1.NodeSelectorOpIn, Values: r.Values}
		})}
	})}
}

// ClaimName is that of the claim behind a pod's volume. It is empty for a volume without one.
func ClaimName(pod *v1.Pod, volume *v1.Volume) string {
	switch {
	case volume.PersistentVolumeClaim != nil:
		return volume.PersistentVolumeClaim.ClaimName
	case volume.Ephemeral != nil:
		return ephemeral.VolumeClaimName(pod, volume)
	default:
		return ""
	}
}
