package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

// waitingClass makes the class fast, which binds once the pod has a node.
func waitingClass(c *table.Cluster) *storagev1.StorageClass {
	class := c.Class("fast")
	class.VolumeBindingMode = new(storagev1.VolumeBindingWaitForFirstConsumer)
	return class
}

func reachableFrom(volume *v1.PersistentVolume, key, value string) {
	volume.Spec.NodeAffinity = &v1.VolumeNodeAffinity{Required: table.NodeSelector(key, v1.NodeSelectorOpIn, value)}
}

func TestVolumeBinding(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the volume is in a zone without nodes",
		Given: func(c *table.Cluster) {
			zones(c, "a")
			reachableFrom(c.Bound("data"), v1.LabelTopologyZone, "b")
			c.Pod.Mounts("data")
		},
		Code:      "volume-unreachable",
		Says:      "It needs zone=b (for its claim data). No node is there",
		FirstStep: "where its volume is (b)",
		Never:     []string{"delete"},
		NearMiss:  func(c *table.Cluster) { zones(c, "a", "b") },
	}, table.Row{
		Name: "the volume's zone is full",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			reachableFrom(c.Bound("data"), v1.LabelTopologyZone, "b")
			c.OtherPod("big").Requests("cpu=4").RunsOn("n2")
			c.Pod.Mounts("data")
		},
		Code:      "not-enough-room",
		Says:      "It needs zone=b (for its claim data) and 100m cpu",
		FirstStep: "Add 1 node like n2",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("big").RunsOn("n1") },
	}, table.Row{
		Name: "the class may not provision in the node's zone",
		Given: func(c *table.Cluster) {
			zones(c, "a")
			waitingClass(c).AllowedTopologies = []v1.TopologySelectorTerm{{MatchLabelExpressions: []v1.TopologySelectorLabelRequirement{{Key: v1.LabelTopologyZone, Values: []string{"b"}}}}}
			c.Pod.Mounts(c.Claim("data").Name)
		},
		Code:      "no-volume",
		Says:      "whose allowedTopologies needs topology.kubernetes.io/zone In [b]",
		FirstStep: "See why the claim data gets no volume",
		NearMiss:  func(c *table.Cluster) { zones(c, "b") },
	}, table.Row{
		Name: "the driver has too little capacity",
		Given: func(c *table.Cluster) {
			waitingClass(c)
			table.Object[storagev1.CSIDriver](c, table.Driver).Spec.StorageCapacity = new(true)
			capacity := table.Object[storagev1.CSIStorageCapacity](c, "default/fast")
			capacity.StorageClassName = "fast"
			capacity.NodeTopology = &metav1.LabelSelector{}
			capacity.Capacity = new(resource.MustParse("5Gi"))
			c.Claim("data").Spec.Resources.Requests = table.Amounts("storage=20Gi")
			c.Pod.Mounts("data")
		},
		Code:     "no-volume",
		Says:     "its driver reports room for only 5Gi",
		NearMiss: func(c *table.Cluster) { c.Claim("data").Spec.Resources.Requests = table.Amounts("storage=5Gi") },
	}, table.Row{
		Name: "the class provisions nothing",
		Given: func(c *table.Cluster) {
			waitingClass(c).Provisioner = "kubernetes.io/no-provisioner"
			c.Pod.Mounts(c.Claim("data").Name)
		},
		Code:      "no-volume",
		Says:      "Its class fast provisions nothing, and has no volume",
		FirstStep: "Create a volume that suits the claim data",
		NearMiss:  func(c *table.Cluster) { c.Volume("disk") },
	})
}
