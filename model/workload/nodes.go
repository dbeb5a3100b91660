package workload

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/diagnose"
)

// AddNodeLike stores a node that is a copy of another, with that one's volume limits.
func AddNodeLike(bench Bench, node *v1.Node, original string) error {
	node.UID, node.Status.Images = types.UID(node.Name), nil
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(taint v1.Taint) bool { return diagnose.IsPassing(taint.Key) })
	limits := model.Find[*storagev1.CSINode](bench, "", original)
	if limits == nil {
		return bench.Put(node)
	}
	limits = limits.DeepCopy()
	limits.Name = node.Name
	return errors.Join(bench.Put(node), bench.Put(limits))
}
