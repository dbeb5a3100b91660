package lab_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/whynode-tui/whynode/kube/lab"
)

const blockDriver = "block.example.com"

func (w *world) addStorage() {
	class := func(name, provisioner string, mode storagev1.VolumeBindingMode) *storagev1.StorageClass {
		return &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: name}, Provisioner: provisioner, VolumeBindingMode: &mode}
	}
	zonal := class("zonal", blockDriver, storagev1.VolumeBindingWaitForFirstConsumer)
	zonal.AllowedTopologies = []v1.TopologySelectorTerm{{MatchLabelExpressions: []v1.TopologySelectorLabelRequirement{{Key: v1.LabelTopologyZone, Values: zones[:2]}}}}
	w.add(zonal,
		class("local", volumehelper.NotSupportedProvisioner, storagev1.VolumeBindingWaitForFirstConsumer),
		class("eager", blockDriver, storagev1.VolumeBindingImmediate),
		&storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: blockDriver}, Spec: storagev1.CSIDriverSpec{StorageCapacity: new(true)}},
	)
	for _, node := range w.nodes {
		meta := metav1.ObjectMeta{Name: node.Name}
		if w.chance(85) {
			limit := &storagev1.VolumeNodeResources{Count: new(1 + w.Int32N(3))}
			w.add(&storagev1.CSINode{ObjectMeta: meta, Spec: storagev1.CSINodeSpec{Drivers: []storagev1.CSINodeDriver{{Name: blockDriver, NodeID: node.Name, Allocatable: limit}}}})
		}
		if w.chance(80) {
			w.add(&storagev1.CSIStorageCapacity{
				ObjectMeta: metav1.ObjectMeta{Namespace: "lab", Name: node.Name}, StorageClassName: "zonal", Capacity: new(w.amount("Gi", 8, 30, 100)),
				NodeTopology: &metav1.LabelSelector{MatchLabels: map[string]string{v1.LabelHostname: node.Name}},
			})
		}
		if w.chance(40) {
			volume := newVolume(w.name("local"), w.amount("Gi", 8, 30, 100))
			volume.Spec.StorageClassName, volume.Spec.NodeAffinity, volume.Status.Phase = "local", reachableFrom(v1.LabelHostname, node.Name), v1.VolumeAvailable
			w.add(volume)
		}
		if w.chance(15) {
			volume := newVolume(w.name("lingering"), w.amount("Gi", 1))
			w.add(volume, &storagev1.VolumeAttachment{ObjectMeta: meta, Spec: storagev1.VolumeAttachmentSpec{
				Attacher: blockDriver, NodeName: node.Name, Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: &volume.Name},
			}})
		}
	}
	for _, namespace := range namespaces[1:] {
		w.boundClaim(namespace, "exclusive", v1.ReadWriteOncePod)
	}
}

func reachableFrom(key, value string) *v1.VolumeNodeAffinity {
	return &v1.VolumeNodeAffinity{Required: &v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{{
		MatchExpressions: []v1.NodeSelectorRequirement{{Key: key, Operator: v1.NodeSelectorOpIn, Values: []string{value}}},
	}}}}
}

func newVolume(name string, size resource.Quantity) *v1.PersistentVolume {
	return &v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: v1.PersistentVolumeSpec{
		Capacity: v1.ResourceList{v1.ResourceStorage: size}, AccessModes: []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce},
		PersistentVolumeSource: v1.PersistentVolumeSource{CSI: &v1.CSIPersistentVolumeSource{Driver: blockDriver, VolumeHandle: name}},
	}}
}

func (w *world) newClaim(namespace, name, class string) *v1.PersistentVolumeClaim {
	claim := &v1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: v1.PersistentVolumeClaimSpec{
		StorageClassName: &class, AccessModes: []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce},
		Resources: v1.VolumeResourceRequirements{Requests: v1.ResourceList{v1.ResourceStorage: w.amount("Gi", 5, 20)}},
	}}
	w.add(claim)
	return claim
}

func (w *world) boundClaim(namespace, name string, mode v1.PersistentVolumeAccessMode) *v1.PersistentVolume {
	claim, volume := w.newClaim(namespace, name, ""), newVolume(w.name("disk"), w.amount("Gi", 20))
	claim.Spec.AccessModes[0] = mode
	bind(claim, volume)
	w.add(volume)
	return volume
}

func bind(claim *v1.PersistentVolumeClaim, volume *v1.PersistentVolume) {
	claim.Spec.VolumeName = volume.Name
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, volumehelper.AnnBindCompleted, "yes")
	volume.Spec.ClaimRef = &v1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID}
}

func mount(pod *v1.Pod, claim string) {
	source := v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: claim}}
	pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: claim, VolumeSource: source})
}

func (w *world) residentVolume(pod *v1.Pod) {
	name := w.name("claim")
	w.boundClaim(pod.Namespace, name, v1.ReadWriteOnce)
	mount(pod, name)
}

func (w *world) trialVolumes(pod *v1.Pod) {
	if w.chance(12) {
		mount(pod, "exclusive")
	}
	for range pick(w, 1, 1, 2) {
		name := w.name("claim")
		mount(pod, name)
		switch w.IntN(10) {
		case 0, 1:
			w.boundClaim(pod.Namespace, name, v1.ReadWriteOnce).Spec.NodeAffinity = reachableFrom(v1.LabelTopologyZone, pick(w, zones...))
		case 2, 3, 4:
			key := pick(w, v1.LabelTopologyZone, v1.LabelFailureDomainBetaZone)
			w.boundClaim(pod.Namespace, name, v1.ReadWriteOnce).Labels = map[string]string{key: pick(w, zones[0], zones[1]+"__"+zones[2])}
		case 5, 6, 7, 8:
			w.newClaim(pod.Namespace, name, pick(w, "local", "zonal"))
		default:
			if w.chance(60) { // Otherwise the claim does not exist.
				w.newClaim(pod.Namespace, name, pick(w, "eager", "absent", ""))
			}
		}
	}
}

func (w *world) inlineDisk(pod *v1.Pod) {
	disk := &v1.ISCSIVolumeSource{TargetPortal: "127.0.0.1:3260", IQN: "iqn.2001-04.com.example:disk", ReadOnly: w.chance(30)}
	pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: "iscsi", VolumeSource: v1.VolumeSource{ISCSI: disk}})
}

// completeBindings plays the volume controller and the provisioner for one pod, since the scheduler waits for them.
func completeBindings(t *testing.T, l *lab.Lab, pod *v1.Pod) {
	t.Helper()
	ctx, claims := t.Context(), l.Client.CoreV1().PersistentVolumeClaims(pod.Namespace)
	for _, source := range pod.Spec.Volumes {
		if source.PersistentVolumeClaim == nil {
			continue
		}
		claim, err := claims.Get(ctx, source.PersistentVolumeClaim.ClaimName, metav1.GetOptions{})
		if err != nil || claim.Spec.VolumeName != "" {
			continue
		}
		if claim.Annotations[volumehelper.AnnSelectedNode] != "" {
			volume := newVolume("for-"+claim.Name, *claim.Spec.Resources.Requests.Storage())
			bind(claim.DeepCopy(), volume)
			l.Create(volume)
		}
		volumes, err := l.Client.CoreV1().PersistentVolumes().List(ctx, metav1.ListOptions{})
		lab.Must(t, err)
		for _, volume := range volumes.Items {
			if volume.Spec.ClaimRef != nil && volume.Spec.ClaimRef.UID == claim.UID {
				bind(claim, &volume)
				_, err = claims.Update(ctx, claim, metav1.UpdateOptions{})
				lab.Must(t, err)
			}
		}
	}
}
