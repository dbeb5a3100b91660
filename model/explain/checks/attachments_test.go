package checks_test

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// startWithVolume has the pod start on n1 with the claim data, which is bound to pv-data.
func startWithVolume(c *table.Cluster) {
	c.Bound("data")
	c.Pod.Mounts("data").StartsOn("n1")
}

// holdVolume has the pod "before" use the same volume on n2.
func holdVolume(c *table.Cluster) *table.Pod {
	startWithVolume(c)
	c.Node("n2")
	c.Attachment("pv-data", "n2")
	return c.OtherPod("before").Mounts("data").RunsOn("n2")
}

func volumeFailsToAttach(c *table.Cluster, message string) {
	c.Event("attachdetach-controller", "FailedAttachVolume", message)
}

func TestVolumesAttachedElsewhere(t *testing.T) {
	const waitingForDetach = `Waiting for detach for volume "pv-data" Volume is already used by pod(s) before`
	share := func(c *table.Cluster) {
		c.Volume("pv-data").Spec.AccessModes = []v1.PersistentVolumeAccessMode{v1.ReadWriteMany}
	}
	run(t, table.Row{
		Name:      "another pod runs with the volume",
		Given:     func(c *table.Cluster) { holdVolume(c) },
		Code:      "volume-attached-elsewhere",
		Says:      "is attached to n2 for before",
		FirstStep: "a claim of its own",
		NearMiss:  share,
	}, table.Row{
		Name: "the other node is down",
		Given: func(c *table.Cluster) {
			holdVolume(c)
			c.Node("n2").Down()
		},
		Code:      "volume-attached-elsewhere",
		Says:      "That node is down",
		Never:     []string{"out-of-service"},
		FirstStep: "describe node n2",
		NearMiss:  share,
	}, table.Row{
		Name:      "the other pod is stuck terminating",
		Given:     func(c *table.Cluster) { holdVolume(c).Terminating(time.Hour) },
		Code:      "volume-attached-elsewhere",
		Says:      "stuck terminating",
		FirstStep: "describe pod/before",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("before").DeletionTimestamp = nil },
	}, table.Row{
		Name:     "the other pod has only just been deleted, after a long wait",
		Given:    func(c *table.Cluster) { holdVolume(c).Terminating(-20 * time.Second) },
		Code:     "waits-for-detach",
		Advice:   model.Wait,
		Says:     "Wait for the volume to be detached",
		Never:    []string{"stuck", "from the pod's creation"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("before").Terminating(time.Hour) },
	}, table.Row{
		Name: "detaching fails",
		Given: func(c *table.Cluster) {
			holdVolume(c)
			c.Remove("Pod", "before")
			c.Attachment("pv-data", "n2").Status.DetachError = &storagev1.VolumeError{Message: "disk is busy"}
		},
		Code:      "volume-attached-elsewhere",
		Says:      "where detaching it fails",
		FirstStep: "describe volumeattachment/pv-data-on-n2",
		NearMiss:  func(c *table.Cluster) { c.Attachment("pv-data", "n2").Status.DetachError = nil },
	}, table.Row{
		Name: "the attachment is being deleted",
		Given: func(c *table.Cluster) {
			holdVolume(c)
			c.Remove("Pod", "before")
			c.Attachment("pv-data", "n2").DeletionTimestamp = new(table.Ago(10 * time.Second))
			c.Pod.Aged(10 * time.Second)
		},
		Code:     "waits-for-detach",
		Advice:   model.Wait,
		Says:     "act if that takes over 6 minutes",
		NearMiss: func(c *table.Cluster) { c.Attachment("pv-data", "n2").DeletionTimestamp = nil },
	}, table.Row{
		Name: "only the event of Kubernetes 1.37 shows that a rollout waits for its old pod",
		Given: func(c *table.Cluster) {
			holdVolume(c)
			c.Remove("VolumeAttachment", "pv-data-on-n2")
			c.Workload("Deployment", "ledger").Owns(c.Pod).Pod("before").RunsOn("n2").Label("pod-template-hash=old").OwnerReferences[0].Name = "ledger-old"
			volumeFailsToAttach(c, waitingForDetach)
		},
		Code:      "volume-held-by-old-pod",
		Says:      "The rolling update keeps that old pod",
		Never:     []string{"driver"},
		FirstStep: "Recreate",
		NearMiss:  func(c *table.Cluster) { c.Remove("Pod", "before") },
	}, table.Row{
		Name: "only the event shows that some other node has the volume",
		Given: func(c *table.Cluster) {
			startWithVolume(c)
			volumeFailsToAttach(c, waitingForDetach)
		},
		Code:      "volume-attached-elsewhere",
		Says:      "is attached to another",
		Never:     []string{"driver reports"},
		FirstStep: "get volumeattachments",
		NearMiss:  func(c *table.Cluster) { volumeFailsToAttach(c, `volume "pv-data": disk not found`) },
	}, table.Row{
		Name: "only the event shows that, and the pod is new",
		Given: func(c *table.Cluster) {
			startWithVolume(c)
			volumeFailsToAttach(c, waitingForDetach)
			c.Pod.Aged(2 * time.Minute)
		},
		Code:     "waits-for-detach",
		Advice:   model.Wait,
		Says:     "Wait for the volume to be detached",
		NearMiss: func(c *table.Cluster) { c.Pod.Aged(time.Hour) },
	})
}

func TestVolumesThatDoNotAttach(t *testing.T) {
	const notFound = `AttachVolume.Attach failed for volume "pv-data": disk not found`
	attaches := func(c *table.Cluster, volume string) {
		c.Event("attachdetach-controller", "SuccessfulAttachVolume", `AttachVolume.Attach succeeded for volume "`+volume+`"`).LastTimestamp = table.Ago(30 * time.Second)
	}
	run(t, table.Row{
		Name: "the driver reports an error",
		Given: func(c *table.Cluster) {
			startWithVolume(c)
			volumeFailsToAttach(c, notFound)
		},
		Code:      "volume-attach-fails",
		Says:      "does not attach there",
		FirstStep: "describe pv/pv-data",
		NearMiss:  func(c *table.Cluster) { attaches(c, "pv-data") },
	}, table.Row{
		Name: "another of its volumes has attached since",
		Given: func(c *table.Cluster) {
			startWithVolume(c)
			c.Bound("logs")
			c.Pod.Mounts("logs", "data")
			volumeFailsToAttach(c, notFound)
			attaches(c, "pv-logs")
			c.Event("kubelet", "FailedMount", "timed out waiting for the condition").LastTimestamp = table.Ago(time.Second)
		},
		Code:     "volume-attach-fails",
		Says:     "The volume of its claim data does not attach",
		NearMiss: func(c *table.Cluster) { attaches(c, "pv-data") },
	}, table.Row{
		Name: "the machine has fewer slots than its driver says",
		Given: func(c *table.Cluster) {
			startWithVolume(c)
			volumeFailsToAttach(c, `AttachVolume.Attach failed for volume "pv-data" : rpc error: code = ResourceExhausted desc = max number of volumes (8) already attached to instance`)
		},
		Code:      "attach-limit-overstated",
		Says:      "can attach no more volumes",
		Never:     []string{"attached to another", "kubectl delete", "--force"},
		FirstStep: "true limit of n1",
		NearMiss: func(c *table.Cluster) {
			volumeFailsToAttach(c, `AttachVolume.Attach failed for volume "pv-data" : rpc error: code = ResourceExhausted desc = rate limit exceeded`)
		},
	}, table.Row{
		Name: "nodeName keeps the scheduler from choosing a node for the claim",
		Given: func(c *table.Cluster) {
			mountLateClaim(c, "")
			c.Pod.Spec.NodeName = "n1"
		},
		Code:      "claim-needs-scheduler",
		Says:      "its claim data gets a volume only when the scheduler picks a node",
		Never:     []string{"installed", "Add ", "kubectl delete"},
		FirstStep: "nodeSelector for kubernetes.io/hostname=n1",
		NearMiss:  func(c *table.Cluster) { mountLateClaim(c, "n1") },
	})
}
