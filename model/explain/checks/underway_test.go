package checks_test

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
)

// oldReplica is a pod of a Deployment's earlier revision, with the same spec.
func oldReplica(c *table.Cluster, deployment *table.Workload, name string) *table.Pod {
	set := c.Workload("ReplicaSet", deployment.Name+"-old")
	set.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "Deployment", Name: deployment.Name, UID: deployment.UID, Controller: new(true)}}
	set.Template.Label("app="+deployment.Name, "pod-template-hash=old").Spec = *deployment.Template.Spec.DeepCopy()
	return set.Pod(name)
}

func TestPodsThatFit(t *testing.T) {
	const full = "0/1 nodes are available: 1 Insufficient cpu."
	run(t, table.Row{
		Name:     "it is being deleted",
		Given:    func(c *table.Cluster) { c.Pod.Terminating(0) },
		Code:     "being-deleted",
		Advice:   table.NoAdvice,
		Says:     "It is being deleted",
		NearMiss: func(c *table.Cluster) { c.Pod.DeletionTimestamp = nil },
	}, table.Row{
		Name:     "room has come free since it was turned down",
		Given:    func(c *table.Cluster) { c.Pod.TurnedDown(full) },
		Code:     "waits-for-retry",
		Advice:   model.Wait,
		Says:     "the scheduler has not retried it yet",
		NearMiss: func(c *table.Cluster) { c.OtherPod("db").Requests("cpu=4").RunsOn("n1") },
	}, table.Row{
		Name: "binding it fails",
		Given: func(c *table.Cluster) {
			c.Pod.TurnedDown("binding rejected").Status.Conditions[0].Reason = v1.PodReasonSchedulerError
		},
		Code:     "scheduler-error",
		Says:     "keeps retrying (binding rejected)",
		NearMiss: func(c *table.Cluster) { c.Pod.TurnedDown(full) },
	}, table.Row{
		Name:      "the scheduler leads, and has not answered for an hour",
		Given:     func(c *table.Cluster) { schedulerRenewed(c, time.Second) },
		Code:      "scheduler-silent",
		Says:      "has said nothing of it for over a minute",
		FirstStep: "Check that the scheduler is running",
		NearMiss:  func(c *table.Cluster) { c.Pod.Aged(10 * time.Second) },
	})
}

func TestPodsInTheWay(t *testing.T) {
	fillsNode := func(c *table.Cluster) *table.Pod { return c.OtherPod("batch").Requests("cpu=4").RunsOn("n1") }
	// rollsOut has an old pod whose port the new one needs.
	rollsOut := func(c *table.Cluster) *table.Workload {
		web := c.Workload("Deployment", "web")
		web.Template.HostPort(8443)
		oldReplica(c, web, "old").RunsOn("n1")
		web.Pod("p").Aged(time.Minute)
		return web
	}
	run(t, table.Row{
		Name: "it outranks the pod that has the room",
		Given: func(c *table.Cluster) {
			fillsNode(c)
			c.Pod.Priority(1000)
		},
		Code:     "waits-for-preemption",
		Advice:   model.Wait,
		Says:     "the scheduler will preempt default/batch on n1",
		NearMiss: func(c *table.Cluster) { fillsNode(c).Priority(1000) },
	}, table.Row{
		Name: "its victim is leaving",
		Given: func(c *table.Cluster) {
			victim := fillsNode(c).Terminating(-20 * time.Second)
			victim.Status.Conditions = append(victim.Status.Conditions, v1.PodCondition{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: v1.PodReasonPreemptionByScheduler})
			c.Pod.Priority(1000).TurnedDown("0/1 nodes are available: 1 Insufficient cpu.").Status.NominatedNodeName = "n1"
		},
		Code:     "waits-for-preemption",
		Advice:   model.Wait,
		Says:     "the scheduler has preempted default/batch on n1",
		Never:    []string{"stuck", "finalizer", "kubectl"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("batch").Terminating(10 * time.Minute) },
	}, table.Row{
		Name: "its victim does not finish terminating",
		Given: func(c *table.Cluster) {
			fillsNode(c).Terminating(10 * time.Minute)
			c.Pod.Priority(1000).Status.NominatedNodeName = "n1"
		},
		Code:      "pod-stuck-terminating",
		Says:      "default/batch is gone, but that is stuck terminating",
		FirstStep: "describe pod/batch",
		NearMiss:  func(c *table.Cluster) { fillsNode(c).Terminating(time.Second) },
	}, table.Row{
		Name: "the cluster's scheduler found no victims",
		Given: func(c *table.Cluster) {
			fillsNode(c)
			c.Pod.Priority(1000).TurnedDown("0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available: 1 No preemption victims found for incoming pod.")
		},
		Code:     "preemption-not-happening",
		Says:     "found no victims when it last tried",
		NearMiss: func(c *table.Cluster) { c.Pod.Aged(time.Minute) },
	}, table.Row{
		Name: "the old replica is releasing the port",
		Given: func(c *table.Cluster) {
			rollsOut(c)
			c.OtherPod("old").Terminating(-20 * time.Second)
		},
		Code:     "waits-for-terminating-pod",
		Advice:   model.Wait,
		Says:     "it fits once the terminating default/old is gone",
		Never:    []string{"deadlock", "never", "stuck", "kubectl"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("old").Terminating(10 * time.Minute) },
	}, table.Row{
		Name: "a finalizer holds the pod that has the room",
		Given: func(c *table.Cluster) {
			fillsNode(c).Terminating(10 * time.Minute).Finalizers = []string{"example.com/backup"}
		},
		Code:      "pod-stuck-terminating",
		Says:      "stuck terminating, held by the finalizer example.com/backup",
		Never:     []string{"--force"},
		FirstStep: "describe pod/batch",
		NearMiss:  func(c *table.Cluster) { fillsNode(c).Terminating(time.Second) },
	}, table.Row{
		Name: "the pod that it avoids is terminating on a node that is down",
		Given: func(c *table.Cluster) {
			c.Node("n1").InZone("a")
			c.Node("n2").InZone("a").Down()
			c.OtherPod("twin").Label("app=db").RunsOn("n2").Terminating(10 * time.Minute)
			c.Pod.Avoids("app=db", v1.LabelTopologyZone)
		},
		Code:      "pod-stuck-terminating",
		Says:      "since its node n2 is down",
		FirstStep: "Find out whether the machine of n2 is off",
		NearMiss:  func(c *table.Cluster) { c.OtherPod("twin").RunsOn("n1") },
	}, table.Row{
		Name: "anti-affinity keeps it from the old replicas, which the rollout keeps",
		Given: func(c *table.Cluster) {
			web := c.Workload("Deployment", "web")
			web.Template.Avoids("app=web", v1.LabelHostname)
			oldReplica(c, web, "old").RunsOn("n1")
			oldReplica(c, web, "other").RunsOn(c.Node("n2").Name)
			web.Pod("p").Aged(time.Minute)
			web.Replicas = 2
		},
		Code:      "rollout-deadlock",
		Says:      "the rollout keeps those until a new pod is ready",
		Never:     []string{"tolerat", "kubectl taint"},
		FirstStep: "maxUnavailable",
		NearMiss:  func(c *table.Cluster) { c.Pod.Aged(2 * time.Hour) },
	}, table.Row{
		Name: "the same, and one of the old replicas is on a cordoned node",
		Given: func(c *table.Cluster) {
			web := c.Workload("Deployment", "web")
			web.Template.Avoids("app=web", v1.LabelHostname)
			oldReplica(c, web, "old").RunsOn("n1")
			oldReplica(c, web, "other").RunsOn(c.Node("n2").Cordon().Name)
			web.Template.Image("app:2")
			web.Pod("p").Aged(time.Minute)
			web.Replicas = 2
		},
		Code:     "rollout-deadlock",
		Says:     "One of them is on n2, which is cordoned",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Taint().Spec.Unschedulable = false },
	}, table.Row{
		Name: "the node that the rollout would surge onto is cordoned",
		Given: func(c *table.Cluster) {
			c.Node("n3").Cordon()
			old := revisionOfWeb(c, "1", c.Pod.Avoids("app=web", v1.LabelHostname))
			old.Pod("old").RunsOn("n1")
			old.Pod("other").RunsOn(c.Node("n2").Name)
			revisionOfWeb(c, "2", c.Pod.Image("app:2")).Pod("p").Aged(time.Minute)
			labels := map[string]string{"app": "web"}
			table.Object[appsv1.Deployment](c, "default/web").Spec = appsv1.DeploymentSpec{
				Replicas: new(int32(2)), Selector: &metav1.LabelSelector{MatchLabels: labels},
				Template: v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: *c.Pod.Spec.DeepCopy()},
			}
		},
		Code:      "anti-affinity",
		Says:      "With n3 uncordoned",
		Root:      "node/n3",
		IsProven:  true,
		FirstStep: "uncordon n3",
		NearMiss:  func(c *table.Cluster) { c.Remove("Node", "n3") },
	}, table.Row{
		Name:     "another new replica is starting",
		Given:    func(c *table.Cluster) { rollsOut(c).Pod("new").Aged(time.Minute).StartsOn(c.Node("n2").Name) },
		Code:     "waits-for-rollout",
		Advice:   model.Wait,
		Says:     "once the new pod new is ready",
		NearMiss: func(c *table.Cluster) { c.OtherPod("new").CrashesOn("n2") },
	}, table.Row{
		Name:     "another new replica does not get ready",
		Given:    func(c *table.Cluster) { rollsOut(c).Pod("new").Aged(time.Hour).StartsOn(c.Node("n2").Name) },
		Code:     "waits-for-rollout",
		Says:     "makes no room while the new pod new is not ready",
		Never:    []string{"maxUnavailable"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("new").Aged(time.Minute) },
	}, table.Row{
		Name: "the pods of its Job finish one by one",
		Given: func(c *table.Cluster) {
			built := c.Workload("Job", "crunch")
			built.Template.Requests("cpu=3")
			built.Pod("early").RunsOn("n1")
			built.Pod("p")
			c.Remove("Job", "crunch") // The builder's own object has no status.
			job := table.Object[batchv1.Job](c, "default/crunch")
			job.UID = built.UID
			job.Spec.Template.Spec = built.Template.Spec
			job.Status.Succeeded = 3
		},
		Code:     "waits-for-own-job",
		Advice:   model.Wait,
		Says:     "it gets the room of its Job's pod early when that ends",
		NearMiss: func(c *table.Cluster) { table.Object[batchv1.Job](c, "crunch").Status.Succeeded = 0 },
	})
}

func TestWhatIsOnItsWay(t *testing.T) {
	full := func(c *table.Cluster) {
		c.OtherPod("db").Requests("cpu=4").RunsOn("n1")
		c.Pod.Aged(time.Minute)
	}
	newClaim := func(c *table.Cluster) {
		c.Pod.Mounts("data").Aged(6 * time.Second)
		c.CSINode("n1", table.Driver)
		c.Class("fast")
		c.Claim("data").CreationTimestamp = c.Pod.CreationTimestamp
	}
	run(t, table.Row{
		Name: "cluster-autoscaler has asked for a node",
		Given: func(c *table.Cluster) {
			full(c)
			c.Event("cluster-autoscaler", "TriggeredScaleUp", "pod triggered scale-up: [{apps 1->2 (max: 10)}]")
		},
		Code:   "waits-for-scale-up",
		Advice: model.Wait,
		Says:   "cluster-autoscaler is scaling up node group apps for it",
		NearMiss: func(c *table.Cluster) {
			c.Pod.Aged(time.Hour)
			table.Object[v1.Event](c, "triggeredscaleup").LastTimestamp = table.Ago(20 * time.Minute)
		},
	}, table.Row{
		Name: "Karpenter has named the node that it is adding",
		Given: func(c *table.Cluster) {
			full(c)
			c.Event("karpenter", "Nominated", "Pod should schedule on: nodeclaim/general-x65h9")
			c.Custom(`{apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: general-x65h9}, status: {conditions: [{type: Launched, status: "True"}]}}`).
				SetCreationTimestamp(table.Ago(40 * time.Second))
		},
		Code:   "waits-for-scale-up",
		Advice: model.Wait,
		Says:   "general-x65h9",
		Never:  []string{"fail", "stuck", "kubectl"},
		NearMiss: func(c *table.Cluster) {
			c.Event("karpenter", "Nominated", "Pod should schedule on: node/n1")
			c.Remove("NodeClaim", "general-x65h9")
		},
	}, table.Row{
		Name: "the agent of a new node is starting",
		Given: func(c *table.Cluster) {
			full(c)
			c.Node("n2").Taint(ciliumTaint).Aged(30 * time.Second)
			ciliumOn(c, "n2").StartsOn("n2").Aged(25 * time.Second)
		},
		Code:     "waits-for-new-node",
		Advice:   model.Wait,
		Says:     "n2 has only just joined",
		Never:    []string{"crash", "kubectl"},
		NearMiss: func(c *table.Cluster) { c.Node("n2").Aged(10 * time.Minute) },
	}, table.Row{
		Name: "a new node waits for the cloud, beside a crashing pod of a like name",
		Given: func(c *table.Cluster) {
			full(c)
			c.Node("n2").Taint(uninitializedTaint).Aged(12 * time.Second)
			c.Agent("cloud-controller-manager", "manager", "n1")
			c.Workload("Deployment", "cloud-controller-audit").Pod("audit").Requests().CrashesOn("n1")
		},
		Code:     "waits-for-new-node",
		Advice:   model.Wait,
		Says:     "n2 has only just joined",
		Never:    []string{"audit", "crash", "kubectl"},
		NearMiss: func(c *table.Cluster) { c.OtherPod("cloud-controller-manager-n1").CrashesOn("n1") },
	}, table.Row{
		Name:     "its claim is new",
		Given:    newClaim,
		Code:     "waits-for-claim",
		Advice:   model.Wait,
		Says:     "the claim is new",
		NearMiss: func(c *table.Cluster) { c.Claim("data").CreationTimestamp = table.Ago(time.Hour) },
	}, table.Row{
		Name: "its volume is being made for the chosen node, beside another claim that is stuck",
		Given: func(c *table.Cluster) {
			newClaim(c)
			c.Class("fast").VolumeBindingMode = new(storagev1.VolumeBindingWaitForFirstConsumer)
			c.Claim("data").Annotations = map[string]string{"volume.kubernetes.io/selected-node": "n1"}
			c.Claim("old-import").Spec.StorageClassName = new("legacy")
			c.OtherPod("cost-report").CrashesOn("n1")
		},
		Code:     "waits-for-claim",
		Advice:   model.Wait,
		Says:     "the claim is new",
		Never:    []string{"old-import", "legacy", "crash", "installed", "kubectl"},
		NearMiss: func(c *table.Cluster) { c.Pod.Aged(time.Hour) },
	}, table.Row{
		Name: "the provisioner reports an error",
		Given: func(c *table.Cluster) {
			newClaim(c)
			event := c.Event(table.Driver, "ProvisioningFailed", "failed to provision volume: invalid parameter")
			event.InvolvedObject = v1.ObjectReference{Kind: "PersistentVolumeClaim", Namespace: "default", Name: "data"}
			event.LastTimestamp = table.Ago(time.Second)
		},
		Code:      "provisioning-fails",
		Says:      "invalid parameter",
		FirstStep: "Mend what the provisioner reports for the claim data",
		NearMiss:  func(c *table.Cluster) { c.Remove("Event", "provisioningfailed") },
	})
}
