package simulate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/client-go/tools/cache"
	storagehelpers "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/explain/rules"
	"github.com/whynode-tui/whynode/model/workload"
)

// makeClaim stores a new claim, or gives the API server's refusal.
func (sim *simulation) makeClaim(written *v1.PersistentVolumeClaim) error {
	claim := workload.NewClaim(sim, written)
	if err := sim.chargeClaim(claim); err != nil {
		return err
	}
	sim.fail(workload.MakeClaim(sim, claim))
	sim.forgetFailures(func(last failedAttempt) bool { return last.mounts(claim) })
	return nil
}

// recreateClaim is only for a claim that holds no data.
func (sim *simulation) recreateClaim(edited, stored *v1.PersistentVolumeClaim) error {
	if stored.Spec.VolumeName != "" {
		return fmt.Errorf("the claim %s has a volume, so deleting it could lose its data", stored.Name)
	}
	return sim.makeClaim(edited)
}

// chargeClaim counts a claim against its namespace's LimitRanges and quotas.
func (sim *simulation) chargeClaim(claim *v1.PersistentVolumeClaim) error {
	usage := sim.quotaUsageOf(claim.Namespace)
	sim.assumeNone("the API server may refuse the new claims", claim.Namespace, model.LimitRanges, model.Quotas)
	if usage.LimitsClaims() {
		sim.assumeNone("other claims may have used up the quota", claim.Namespace, model.VolumeClaims)
	}
	if err := admit.PoliciesIn(sim, claim.Namespace).CheckClaim(claim); err != nil {
		return err
	}
	return usage.Add(claim)
}

// sharedClaimsOf lists the claims that a placed pod mounts by name, as other pods can too.
func sharedClaimsOf(pod *v1.Pod) (claims []cache.ObjectName) {
	for i := range pod.Spec.Volumes {
		if source := pod.Spec.Volumes[i].PersistentVolumeClaim; source != nil && pod.Spec.NodeName != "" {
			claims = append(claims, cache.NewObjectName(pod.Namespace, source.ClaimName))
		}
	}
	return claims
}

// attach is the attach controller, which the scheduler knows nothing of. It keeps a pod that has just been placed from starting while another node has one of its volumes.
func (sim *simulation) attach(tracked *trackedPod) {
	for _, claim := range sharedClaimsOf(tracked.pod) {
		sim.newPodsByClaim[claim] = append(sim.newPodsByClaim[claim], tracked)
		sim.assumeNone("a node may be at its limit of volumes", "", model.CSINodes)
		sim.checkEarlyProvisioning(tracked.pod, claim)
	}
	if obstacle := sim.attachObstacle(tracked); obstacle != "" {
		tracked.placement.Caveat = obstacle
		sim.awaitingVolume = append(sim.awaitingVolume, tracked)
		sim.update(tracked, func(pod *v1.Pod) { pod.Status.Phase = v1.PodPending })
	}
}

// checkEarlyProvisioning is about a new volume that is made before its pod has a node. The forecast lets the pod use it anywhere, but its provisioner chooses a zone.
func (sim *simulation) checkEarlyProvisioning(pod *v1.Pod, name cache.ObjectName) {
	claim := model.Find[*v1.PersistentVolumeClaim](sim, name.Namespace, name.Name)
	if claim == nil || !strings.HasPrefix(claim.Spec.VolumeName, workload.Provisioned) || !restrictsZone(pod) {
		return
	}
	class := model.Find[*storagev1.StorageClass](sim, "", storagehelpers.GetPersistentVolumeClaimClass(claim))
	if class == nil || ptr.Deref(class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer {
		return
	}
	isUsableAnywhere := func(volume *v1.PersistentVolume) bool {
		return volume.Spec.StorageClassName == class.Name && volume.Spec.NodeAffinity == nil && !strings.HasPrefix(volume.Name, workload.Provisioned)
	}
	if !slices.ContainsFunc(model.ListOf[*v1.PersistentVolume](sim, ""), isUsableAnywhere) {
		sim.doubt("The class %s provisions a volume before its pod has a node, and may choose a zone that %s cannot use.", class.Name, model.WorkloadOf(pod).Ref())
	}
}

// restrictsZone reports whether a hard rule of a pod goes by zones.
func restrictsZone(pod *v1.Pod) bool {
	keys := slices.Collect(maps.Keys(pod.Spec.NodeSelector))
	for _, constraint := range pod.Spec.TopologySpreadConstraints {
		if constraint.WhenUnsatisfiable == v1.DoNotSchedule {
			keys = append(keys, constraint.TopologyKey)
		}
	}
	for _, term := range workload.RequiredPodTerms(pod) {
		keys = append(keys, term.TopologyKey)
	}
	for _, term := range ptr.Deref(rules.RequiredAffinity(&pod.Spec), v1.NodeSelector{}).NodeSelectorTerms {
		keys = append(keys, model.Map(term.MatchExpressions, func(e v1.NodeSelectorRequirement) string { return e.Key })...)
	}
	return slices.ContainsFunc(keys, func(key string) bool { return model.ShortKey(key) == "zone" })
}

// retryAttachments starts the pods whose volumes have become free.
func (sim *simulation) retryAttachments() {
	sim.awaitingVolume = slices.DeleteFunc(sim.awaitingVolume, func(tracked *trackedPod) bool {
		if !tracked.active() {
			return true
		}
		tracked.placement.Caveat = sim.attachObstacle(tracked)
		if tracked.placement.Caveat == "" {
			sim.update(tracked, func(pod *v1.Pod) { pod.Status.Phase = v1.PodRunning })
		}
		return tracked.placement.Caveat == ""
	})
}

// attachObstacle is a clause on the pod that has one of a pod's volumes on another node, or empty.
func (sim *simulation) attachObstacle(tracked *trackedPod) string {
	for _, claim := range sharedClaimsOf(tracked.pod) {
		if len(sim.podsByClaim[claim])+len(sim.newPodsByClaim[claim]) < 2 || !sim.attachesToOneNode(claim) {
			continue
		}
		users := slices.Concat(model.Map(sim.podsByClaim[claim], sim.track), sim.newPodsByClaim[claim])
		holders := model.Filter(users, func(user *trackedPod) bool {
			return user != tracked && user.stored && user.pod.Status.Phase != v1.PodPending
		})
		isOnOwnNode := func(holder *trackedPod) bool { return holder.pod.Spec.NodeName == tracked.pod.Spec.NodeName }
		if holders != nil && !slices.ContainsFunc(holders, isOnOwnNode) {
			return fmt.Sprintf("it cannot start there, since %s keeps the ReadWriteOnce claim %s attached to %s", holders[0].pod.Name, claim.Name, holders[0].pod.Spec.NodeName)
		}
	}
	return ""
}

// attachesToOneNode is false for a volume that many nodes can have, or that is only mounted, such as NFS.
func (sim *simulation) attachesToOneNode(name cache.ObjectName) bool {
	claim := model.Find[*v1.PersistentVolumeClaim](sim, name.Namespace, name.Name)
	if claim == nil {
		return false
	}
	volume := model.Find[*v1.PersistentVolume](sim, "", claim.Spec.VolumeName)
	if volume == nil || slices.Contains(volume.Spec.AccessModes, v1.ReadWriteMany) || slices.Contains(volume.Spec.AccessModes, v1.ReadOnlyMany) {
		return false
	}
	source := volume.Spec.PersistentVolumeSource
	if source.CSI == nil {
		return source.AWSElasticBlockStore != nil || source.GCEPersistentDisk != nil || source.AzureDisk != nil || source.Cinder != nil ||
			source.VsphereVolume != nil || source.ISCSI != nil || source.FC != nil
	}
	if driver := model.Find[*storagev1.CSIDriver](sim, "", source.CSI.Driver); driver != nil {
		return ptr.Deref(driver.Spec.AttachRequired, true)
	}
	// A driver without an object attaches, but the provisioner of a volume that is only simulated may be no CSI driver at all.
	return !strings.HasPrefix(volume.Name, workload.Provisioned)
}
