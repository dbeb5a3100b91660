package checks_test

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

// tieVolume binds a claim to a volume that only the nodes with one label can reach.
func tieVolume(c *table.Cluster, claim, key, value string) {
	c.Bound(claim).Spec.NodeAffinity = &v1.VolumeNodeAffinity{Required: table.NodeSelector(key, v1.NodeSelectorOpIn, value)}
}

// releaseVolume makes a volume whose claim has been deleted.
func releaseVolume(c *table.Cluster, name, claim string) {
	volume := c.Volume(name)
	volume.Spec.ClaimRef = &v1.ObjectReference{Namespace: "default", Name: claim, UID: "deleted"}
	volume.Status.Phase = v1.VolumeReleased
}

func TestVolumePlaces(t *testing.T) {
	inZones := func(c *table.Cluster) {
		c.Node("n1").InZone("zone-a")
		c.Node("n2").InZone("zone-c")
		c.Class("fast")
	}
	run(t, table.Row{
		Name: "two volumes are in two zones",
		Given: func(c *table.Cluster) {
			inZones(c)
			tieVolume(c, "articles", v1.LabelTopologyZone, "zone-a")
			tieVolume(c, "scratch", v1.LabelTopologyZone, "zone-c")
			c.Claim("scratch").CreationTimestamp = table.Ago(time.Minute)
			c.Pod.Mounts("scratch", "articles")
		},
		Code:      "claims-apart",
		Says:      "No node is in both places: the class fast makes a volume at once",
		Never:     []string{"gone", "Add ", "label node", "delete pvc"},
		FirstStep: "Replace the claim scratch with one in zone-a",
		NearMiss:  func(c *table.Cluster) { tieVolume(c, "scratch", v1.LabelTopologyZone, "zone-a") },
	}, table.Row{
		Name: "the volume was made in a zone that the pod's affinity excludes",
		Given: func(c *table.Cluster) {
			inZones(c)
			tieVolume(c, "data", v1.LabelTopologyZone, "zone-c")
			c.Pod.Mounts("data").Requires(v1.LabelTopologyZone, v1.NodeSelectorOpIn, "zone-a", "zone-b")
		},
		Code:      "volume-outside-rules",
		Says:      "Its nodeSelector or affinity allows no node there",
		Never:     []string{"Add ", "label node"},
		FirstStep: "Let the pod run in zone-c",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requires(v1.LabelTopologyZone, v1.NodeSelectorOpIn, "zone-a", "zone-c") },
	}, table.Row{
		Name: "the node of a local volume is gone",
		Given: func(c *table.Cluster) {
			tieVolume(c, "data-p", v1.LabelHostname, "nvme-2")
			c.Volume("spare")
			c.Workload("StatefulSet", "ring").Owns(c.Pod.Mounts("data-p"))
		},
		Code:      "volume-node-gone",
		Says:      "pv-data-p on the disk of nvme-2, which is no longer in the cluster",
		Never:     []string{"Add ", "label node", "delete"},
		FirstStep: "Bring nvme-2 back",
		NearMiss:  func(c *table.Cluster) { c.Node("nvme-2").Cordon() },
	}, table.Row{
		Name:      "the node that was chosen for the claim is gone",
		Given:     func(c *table.Cluster) { mountLateClaim(c, "n9") },
		Code:      "volume-node-gone",
		Says:      "once chose n9 for the claim data, and that node is no longer in the cluster",
		Never:     []string{"nstall", "Add ", "delete"},
		FirstStep: "annotate pvc data -n default volume.kubernetes.io/selected-node-",
		NearMiss:  func(c *table.Cluster) { c.Node("n9").Cordon() },
	})
}

func TestVolumesOfOtherClaims(t *testing.T) {
	run(t, table.Row{
		Name: "the only volume that suits is kept for a deleted claim",
		Given: func(c *table.Cluster) {
			mountUnboundClaim(c)
			c.Class("fast").Provisioner = "kubernetes.io/no-provisioner"
			releaseVolume(c, "left", "earlier")
		},
		Code:      "volume-claimed-elsewhere",
		Says:      "is kept for an earlier claim default/earlier",
		FirstStep: "describe pv/left",
		NearMiss:  func(c *table.Cluster) { c.Claim("data").Spec.Resources.Requests = table.Amounts("storage=9Gi") },
	}, table.Row{
		Name: "the claim was made again, and names its old volume",
		Given: func(c *table.Cluster) {
			mountUnboundClaim(c).Spec.VolumeName = "left"
			releaseVolume(c, "left", "data")
		},
		Code:      "volume-claimed-elsewhere",
		Says:      "The volume left is Released",
		Never:     []string{"installed", "Add ", "kubectl delete"},
		FirstStep: "Check whose data is on the volume left",
		NearMiss:  func(c *table.Cluster) { c.Bound("data") },
	}, table.Row{
		Name: "the claim names the volume of another",
		Given: func(c *table.Cluster) {
			mountUnboundClaim(c).Spec.VolumeName = c.Bound("other").Name
		},
		Code:      "volume-claimed-elsewhere",
		Says:      "which belongs to the claim default/other",
		FirstStep: "a volume of its own",
		NearMiss:  func(c *table.Cluster) { c.Bound("data") },
	})
}
