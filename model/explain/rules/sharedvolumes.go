package rules

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
)

func explainSharedVolumes(in *CycleInput) Explainer {
	exclusive := slices.DeleteFunc(ClaimsOf(in.Objects, in.Pod), func(c Claim) bool {
		return c.Object == nil || !slices.Contains(c.Object.Spec.AccessModes, v1.ReadWriteOncePod)
	})
	placedUsers := sync.OnceValue(func() []*v1.Pod { return model.Map(exclusive, in.placedUserOf) })
	disks := disksOf(in.Pod)
	return func(onNode NodeInput) []Reason {
		var reasons []Reason
		for _, wanted := range disks {
			if user := firstPod(onNode.GetPods(), func(pod *v1.Pod) bool { return slices.ContainsFunc(disksOf(pod), wanted.excludes) }); user != nil {
				detail := fmt.Sprintf("%s is mounted on the node by %s, and the two cannot share it", wanted.name, namePod(user))
				reasons = append(reasons, claimProblem(volumeInUse, "", "disk used by "+user.Name, detail, Crowded))
			}
		}
		for i, c := range exclusive {
			if user := cmp.Or(placedUsers()[i], firstPod(onNode.Nominees, in.usesClaim(c))); user != nil {
				detail := fmt.Sprintf("claim %s is ReadWriteOncePod, and %s uses it", c.Name, namePod(user))
				reasons = append(reasons, claimProblem(volumeInUse, c.Name, "claim used by "+user.Name, detail, Crowded))
			}
		}
		return reasons
	}
}

func (in *CycleInput) usesClaim(c Claim) func(*v1.Pod) bool {
	return func(pod *v1.Pod) bool {
		return pod.Namespace == in.Pod.Namespace && volumeOfClaim(&pod.Spec, c.Name) >= 0
	}
}

func (in *CycleInput) placedUserOf(c Claim) *v1.Pod {
	key := framework.GetNamespacedName(in.Pod.Namespace, c.Name)
	for _, info := range in.Nodes {
		if info.GetPVCRefCounts()[key] > 0 {
			return firstPod(info.GetPods(), in.usesClaim(c))
		}
	}
	return nil
}

// disk is an inline volume that two pods on a node may share only if both just read it.
type disk struct {
	name     string
	readOnly bool
}

func (d disk) excludes(other disk) bool {
	return d.name == other.name && (!d.readOnly || !other.readOnly)
}

func disksOf(pod *v1.Pod) []disk {
	var disks []disk
	for i := range pod.Spec.Volumes {
		switch v := &pod.Spec.Volumes[i]; {
		case v.GCEPersistentDisk != nil:
			disks = append(disks, disk{"GCE disk " + v.GCEPersistentDisk.PDName, v.GCEPersistentDisk.ReadOnly})
		case v.AWSElasticBlockStore != nil: // EBS is never shared.
			disks = append(disks, disk{"EBS volume " + v.AWSElasticBlockStore.VolumeID, false})
		case v.ISCSI != nil:
			disks = append(disks, disk{"iSCSI target " + v.ISCSI.IQN, v.ISCSI.ReadOnly})
		case v.RBD != nil:
			disks = append(disks, disk{"RBD image " + v.RBD.RBDPool + "/" + v.RBD.RBDImage, v.RBD.ReadOnly})
		}
	}
	return disks
}
