package table

import (
	"cmp"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/labels"
	storagehelpers "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/model"
)

// Driver is the CSI driver of the classes and volumes that are built here.
const Driver = "disk.csi.example.com"

// Class is at first of Driver, and binds at once.
func (c *Cluster) Class(name string) *storagev1.StorageClass {
	class := Object[storagev1.StorageClass](c, name)
	class.Provisioner = cmp.Or(class.Provisioner, Driver)
	return class
}

// Claim is at first unbound, and asks for 1Gi that is ReadWriteOnce, of the class fast. It does not make that class.
func (c *Cluster) Claim(name string) *v1.PersistentVolumeClaim {
	claim, isNew := findOrMake[v1.PersistentVolumeClaim](c, c.Pod.Namespace+"/"+name)
	if isNew {
		claim.Spec.StorageClassName = new("fast")
		claim.Spec.AccessModes = []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce}
		claim.Spec.Resources.Requests = Amounts("storage=1Gi")
	}
	return claim
}

// Volume is at first available, and would suit a Claim.
func (c *Cluster) Volume(name string) *v1.PersistentVolume {
	volume, isNew := findOrMake[v1.PersistentVolume](c, name)
	if isNew {
		volume.Spec.StorageClassName = "fast"
		volume.Spec.AccessModes = []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce}
		volume.Spec.Capacity = Amounts("storage=1Gi")
		volume.Spec.CSI = &v1.CSIPersistentVolumeSource{Driver: Driver, VolumeHandle: name}
		volume.Status.Phase = v1.VolumeAvailable
	}
	return volume
}

// Bound binds a Claim to the Volume pv-NAME, and gives that volume.
func (c *Cluster) Bound(name string) *v1.PersistentVolume {
	claim, volume := c.Claim(name), c.Volume("pv-"+name)
	claim.Annotations = labels.Merge(claim.Annotations, labels.Set{storagehelpers.AnnBindCompleted: "yes"})
	claim.Spec.VolumeName = volume.Name
	claim.Status.Phase = v1.ClaimBound
	volume.Spec.ClaimRef = &v1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
	volume.Status.Phase = v1.VolumeBound
	return volume
}

// Attachment has a volume of Driver attached to a node. Its name is VOLUME-on-NODE.
func (c *Cluster) Attachment(volume, node string) *storagev1.VolumeAttachment {
	attachment := Object[storagev1.VolumeAttachment](c, volume+"-on-"+node)
	attachment.Spec = storagev1.VolumeAttachmentSpec{Attacher: Driver, NodeName: node, Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: &volume}}
	attachment.Status.Attached = true
	return attachment
}

// CSINode sets the drivers that have registered on a node.
func (c *Cluster) CSINode(node string, drivers ...string) *storagev1.CSINode {
	registered := Object[storagev1.CSINode](c, node)
	registered.Spec.Drivers = model.Map(drivers, func(name string) storagev1.CSINodeDriver { return storagev1.CSINodeDriver{Name: name, NodeID: node} })
	return registered
}
