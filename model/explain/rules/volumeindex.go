package rules

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
)

// VolumeIndex is the name of an index of volumes by where they could be bound. With it, a node is not held against every other node's local disks.
const VolumeIndex = "reach"

const anywhere = "anywhere"

func claimedKey(namespace, name string) string { return "claim " + namespace + "/" + name }

func labelKey(key, value string) string { return "label " + key + "=" + value }

// IndexVolume files a volume under its claim, or else under node labels, one of which any node that reaches it must have.
func IndexVolume(item any) ([]string, error) {
	volume := item.(*v1.PersistentVolume)
	if claim := volume.Spec.ClaimRef; claim != nil {
		return []string{claimedKey(claim.Namespace, claim.Name)}, nil
	}
	if reachOf(volume) == nil {
		return []string{anywhere}, nil
	}
	var keys []string
	for _, term := range reachOf(volume).NodeSelectorTerms {
		i := slices.IndexFunc(term.MatchExpressions, func(r v1.NodeSelectorRequirement) bool { return r.Operator == v1.NodeSelectorOpIn })
		if i < 0 {
			return []string{anywhere}, nil
		}
		for _, value := range term.MatchExpressions[i].Values {
			keys = append(keys, labelKey(term.MatchExpressions[i].Key, value))
		}
	}
	return keys, nil
}

// VolumesFor lists all the volumes that could bear on some claims of a namespace on a node, and maybe more.
func VolumesFor(volumes cache.Indexer, namespace string, claims []Claim, node *v1.Node) (found []*v1.PersistentVolume) {
	keys := []string{anywhere}
	for _, c := range claims {
		keys = append(keys, claimedKey(namespace, c.Name))
	}
	for key, value := range node.Labels {
		keys = append(keys, labelKey(key, value))
	}
	for _, key := range keys {
		items, _ := volumes.ByIndex(VolumeIndex, key) // The index exists.
		for _, item := range items {
			found = append(found, item.(*v1.PersistentVolume))
		}
	}
	return found
}
