package rules_test

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

func TestClaims(t *testing.T) {
	table.Run(t, table.Row{
		Name:      "the claim does not exist",
		Given:     func(c *table.Cluster) { c.Pod.Mounts("data") },
		Code:      "claim-missing",
		Says:      "claim data does not exist in namespace default",
		FirstStep: "Create the claim data",
		NearMiss:  func(c *table.Cluster) { c.Bound("data") },
	}, table.Row{
		Name: "a StatefulSet's own claim has been deleted",
		Given: func(c *table.Cluster) {
			set := outdated(c)
			set.Status.UpdateRevision = model.RevisionOf(c.Pod.Pod)
			set.Spec.VolumeClaimTemplates = []v1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: "data"}}}
			c.Pod.Mounts("data-" + c.Pod.Name)
		},
		Code:      "claim-missing",
		Says:      "it has been deleted since",
		FirstStep: "delete pod db-0",
		Never:     []string{"Add", "delete statefulset"},
		NearMiss:  func(c *table.Cluster) { c.Pod.Mounts("shared") },
	}, table.Row{
		Name: "the cluster has no storage class",
		Given: func(c *table.Cluster) {
			c.Claim("data").Spec.StorageClassName = nil
			c.Pod.Mounts("data")
		},
		Code:      "claim-unbound",
		Says:      "claim data is not bound, and names no storage class",
		FirstStep: "Provide a storage class",
		Never:     []string{"Add", "olerate", "delete"},
		NearMiss:  func(c *table.Cluster) { c.Bound("data") },
	}, table.Row{
		Name: "the claim names no class, and there is one",
		Given: func(c *table.Cluster) {
			waitingClass(c)
			c.Claim("data").Spec.StorageClassName = nil
			c.Pod.Mounts("data")
		},
		Code:      "claim-unbound",
		Says:      "the classes are fast",
		FirstStep: "Give claim data the class fast",
		NearMiss:  func(c *table.Cluster) { c.Claim("data").Spec.StorageClassName = new("fast") },
	}, table.Row{
		Name: "the claim's class does not exist",
		Given: func(c *table.Cluster) {
			c.Class("standard")
			c.Pod.Mounts(c.Claim("data").Name)
		},
		Code:     "claim-unbound",
		Says:     "its storage class fast does not exist; the classes are standard",
		NearMiss: func(c *table.Cluster) { waitingClass(c) },
	}, table.Row{
		Name: "the only volume is too small",
		Given: func(c *table.Cluster) {
			c.Volume("disk").Spec.Capacity = table.Amounts("storage=5Gi")
			c.Claim("data").Spec.Resources.Requests = table.Amounts("storage=8Gi")
			c.Pod.Mounts("data")
		},
		Code:      "claim-unbound",
		Says:      "disk has only 5Gi",
		FirstStep: "Create a volume that suits the claim data",
		Never:     []string{"Add", "olerate", "delete"},
		NearMiss:  func(c *table.Cluster) { c.Volume("disk").Spec.Capacity = table.Amounts("storage=8Gi") },
	}, table.Row{
		Name: "the only volume has another access mode",
		Given: func(c *table.Cluster) {
			c.Volume("disk").Spec.AccessModes = []v1.PersistentVolumeAccessMode{v1.ReadOnlyMany}
			c.Pod.Mounts(c.Claim("data").Name)
		},
		Code:     "claim-unbound",
		Says:     "disk offers only ReadOnlyMany",
		NearMiss: func(c *table.Cluster) { c.Claim("data").Spec.AccessModes = c.Volume("disk").Spec.AccessModes },
	}, table.Row{
		Name: "the claim is being deleted",
		Given: func(c *table.Cluster) {
			c.Bound("data")
			c.Claim("data").DeletionTimestamp = new(table.Ago(time.Hour))
			c.Pod.Mounts("data")
		},
		Code:      "claim-unusable",
		Says:      "claim data is being deleted",
		FirstStep: "before its data is lost",
		NearMiss:  func(c *table.Cluster) { c.Claim("data").DeletionTimestamp = nil },
	}, table.Row{
		Name: "the claim has lost its volume",
		Given: func(c *table.Cluster) {
			c.Remove("PersistentVolume", c.Bound("data").Name)
			c.Pod.Mounts("data")
		},
		Code:     "claim-unusable",
		Says:     "is bound to volume pv-data, which does not exist",
		NearMiss: func(c *table.Cluster) { c.Bound("data") },
	})
}
