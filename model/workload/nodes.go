package workload

import (
	"errors"
	"slices"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/components"
)

// AddNodeLike stores a node that is a copy of another, with that one's volume limits.
func AddNodeLike(sandbox Sandbox, node *v1.Node, original string) error {
	node.UID = types.UID(node.Name)
	node.Status.Images = nil
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, func(taint v1.Taint) bool { return components.IsConditionTaint(taint.Key) })
	limits := model.Find[*storagev1.CSINode](sandbox, "", original)
	if limits == nil {
		return sandbox.Put(node)
	}
	limits = limits.DeepCopy()
	limits.Name = node.Name
	return errors.Join(sandbox.Put(node), sandbox.Put(limits))
}
