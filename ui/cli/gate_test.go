package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func jobOf(metadata, spec, podSpec string) string {
	return lab.Object("batch/v1", "Job", metadata, "spec: {template: {spec: {restartPolicy: Never, "+podSpec+"}}, "+spec+"}")
}

func quota(hard string) string {
	return lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {"+hard+"}}")
}

func enforcing(level string) string {
	return lab.Object("v1", "Namespace", "name: default, labels: {pod-security.kubernetes.io/enforce: "+level+"}", "")
}

func autoscaler(name string, least int) string {
	return lab.Object("autoscaling/v2", "HorizontalPodAutoscaler", "name: "+name,
		fmt.Sprintf("spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: %s}, minReplicas: %d, maxReplicas: 20}", name, least))
}

const (
	restricted = "securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}, " +
		"containers: [{name: main, image: app, securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]"
	mountsDisk = "volumes: [{name: v, persistentVolumeClaim: {claimName: disk}}]"
)

// attachedDisk is a bound claim of a driver that attaches its volumes, unless driver says otherwise.
func attachedDisk(mode, driver string) string {
	return lab.Object("storage.k8s.io/v1", "CSIDriver", "name: disks", "spec: {"+driver+"}") +
		lab.Object("v1", "PersistentVolume", "name: disk", "spec: {capacity: {storage: 1Gi}, accessModes: ["+mode+"], csi: {driver: disks, volumeHandle: d}, claimRef: {namespace: default, name: disk}}") +
		lab.Object("v1", "PersistentVolumeClaim", "name: disk, annotations: {pv.kubernetes.io/bind-completed: 'yes'}",
			"spec: {volumeName: disk, storageClassName: '', accessModes: ["+mode+"], resources: {requests: {storage: 1Gi}}}")
}

// TestTheGate has a row for each rule of an apply, and for its near miss. TestForecastsComeTrue holds the same rules to the real control plane.
func TestTheGate(t *testing.T) {
	hook := func(name, events, podSpec string) string {
		return jobOf("name: "+name+", annotations: {helm.sh/hook: '"+events+"'}", "", podSpec)
	}
	const finished = "status: {succeeded: 1, startTime: '2026-01-01T00:00:00Z', completionTime: '2026-01-01T00:00:00Z'}\n"
	withEnv := func(value string) string {
		return "containers: [{name: main, image: app, env: [{name: A, value: " + value + "}]}]"
	}
	claim := lab.Object("v1", "PersistentVolumeClaim", "name: data", "spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}")
	provisioning := strings.Replace(local, "kubernetes.io/no-provisioner", "disks", 1)
	immediate := strings.Replace(provisioning, "WaitForFirstConsumer", "Immediate", 1)
	web, apart := running("web", "", "n1"), cpu("3")+", "+mountsDisk
	lacking := lab.Workload("ReplicaSet", "api", "replicas: 1", "") + `status: {conditions: [{type: ReplicaFailure, status: "True", message: "exceeded quota: q"}]}` + "\n"
	for name, c := range map[string]struct {
		cluster, manifest string
		exit              int
		says              string
	}{
		"a finished Job, unchanged":       {jobOf("name: j", "", withEnv("a")) + finished, jobOf("name: j", "", withEnv("a")), 0, "same as in the cluster"},
		"a finished Job with another env": {jobOf("name: j", "", withEnv("a")) + finished, jobOf("name: j", "", withEnv("b")), 1, "cannot change"},
		"a hook is made anew":             {hook("j", "pre-upgrade", withEnv("a")) + finished, hook("j", "pre-upgrade", withEnv("b")), 0, "1 of 1 pod"},
		"a hook that is kept":             {hook("j", "pre-upgrade", withEnv("a")) + finished, strings.Replace(hook("j", "pre-upgrade", withEnv("b")), "{helm", "{helm.sh/hook-delete-policy: hook-succeeded, helm", 1), 1, "lacks before-hook-creation"},
		"a hook ends before the rollout":  {"", hook("j", "pre-install", cpu("4")) + lab.Deployment("api", 3, cpu("3")), 0, "3 of 3 pods"},
		"a later hook finds no room":      {"", hook("j", "post-install", cpu("4")) + lab.Deployment("api", 3, cpu("3")), 1, "job/j"},
		"a test is not run":               {"", hook("j", "test", cpu("9")), 0, "left out: job/j"},
		"an upgrade runs no install hook": {web, hook("j", "pre-install", cpu("9")) + lab.Deployment("web", 1, ""), 0, "left out: job/j"},
		"a suspended Job is tried":        {"", jobOf("name: j", "suspend: true", cpu("9")), 1, "once it is resumed"},
		"a pod, unchanged":                {lab.Pod("p", "nodeName: n1"), lab.Pod("p", ""), 0, "No pod moves"},
		"a pod with other requests":       {lab.Pod("p", "nodeName: n1"), lab.Pod("p", cpu("1")), 1, "deleted first"},
		"Pod Security refuses":            {enforcing("restricted"), lab.Deployment("api", 1, ""), 1, "runAsNonRoot"},
		"Pod Security admits":             {enforcing("restricted"), lab.Deployment("api", 1, restricted), 0, "1 of 1 pod"},
		"baseline refuses the host":       {enforcing("baseline"), lab.Deployment("api", 1, "hostPID: true"), 1, "host namespaces"},
		"a storage quota refuses a claim": {local + quota("requests.storage: 1Gi"), claim, 1, "the claim needs 2Gi"},
		"and a StatefulSet's second":      {provisioning + quota("persistentvolumeclaims: 1"), database("replicas: 2, "+withData, ""), 1, "data-db-1 is refused"},
		"a quota on Deployments":          {quota("count/deployments.apps: 1") + web, lab.Deployment("api", 1, ""), 1, "count/deployments.apps"},
		"which an update leaves alone":    {quota("count/deployments.apps: 1") + web, lab.Deployment("web", 2, ""), 0, "2 of 2 pods"},
		"a volume in a zone of its own":   {immediate, database("replicas: 3, "+withData, lab.Spread("db", lab.Zone, "")), 2, "may choose a zone"},
		"a pod that can follow it":        {immediate, database("replicas: 3, "+withData, ""), 0, "3 of 3 pods"},
		"an autoscaler's minimum":         {"", lab.Workload("Deployment", "api", "", cpu("3")) + autoscaler("api", 4), 1, "3 of 4 pods"},
		"the cluster's autoscaler":        {autoscaler("api", 4), lab.Deployment("api", 1, cpu("3")), 1, "3 of 4 pods"},
		"an autoscaler alone":             {running("web", cpu("3"), "n1"), autoscaler("web", 4), 1, "3 of 4 pods"},
		"a volume on the old pod's node":  {attachedDisk("ReadWriteOnce", "") + running("web", apart, "n1"), lab.Deployment("web", 1, cpu("2")+", "+mountsDisk), 1, "attached to n1"},
		"Recreate lets go of it":          {attachedDisk("ReadWriteOnce", "") + running("web", apart, "n1"), lab.Workload("Deployment", "web", "strategy: {type: Recreate}", cpu("2")+", "+mountsDisk), 0, "complete"},
		"a shared volume":                 {attachedDisk("ReadWriteMany", "") + running("web", apart, "n1"), lab.Deployment("web", 1, cpu("2")+", "+mountsDisk), 0, "complete"},
		"a driver that does not attach":   {attachedDisk("ReadWriteOnce", "attachRequired: false") + running("web", apart, "n1"), lab.Deployment("web", 1, cpu("2")+", "+mountsDisk), 0, "complete"},
		"quota that the change frees":     {quota("pods: 1") + web + lacking, lab.Deployment("web", 0, ""), 0, "rs/api in default: 1 new pod goes"},
		"what was refused anyway":         {quota("pods: 1") + web + lacking, lab.Deployment("web", 1, ""), 0, "No pod moves"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, c.manifest, "whatif", "apply -", "--from", saved(t, lab.ThreeNodes+c.cluster)).says(t, c.exit, c.says)
		})
	}
}

func TestAnEvictedPodIsLostWhereItsNamespaceNowRefusesItsLike(t *testing.T) {
	run(t, lab.ThreeNodes+enforcing("restricted")+running("web", "", "n1"), "whatif", "drain n1", "--from", "-").says(t, 1, "Pod Security")
	run(t, lab.ThreeNodes+enforcing("restricted")+running("web", restricted, "n1"), "whatif", "drain n1", "--from", "-").says(t, 0)
}

func TestAnApplyIsUnknownWhereTheFilesDoNotSayWhoOwnsAField(t *testing.T) {
	cluster := saved(t, fromServer(lab.ThreeNodes+namespaceAndService+priorityClass+running("web", "nodeSelector: {"+lab.Zone+": a}", "n1")))
	run(t, lab.Deployment("web", 1, ""), "whatif", "apply -", "--from", cluster).says(t, 2, "whether an apply would keep them")
	run(t, lab.Deployment("web", 1, "nodeSelector: {"+lab.Zone+": b}"), "whatif", "apply -", "--from", cluster).says(t, 0)
}

func TestAnEndlessEvictionLoopIsHarm(t *testing.T) {
	const lingers = "tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]"
	run(t, lab.Node("n1", "", "")+running("web", lingers, "n1"), "whatif", "taint n1 k:NoExecute", "--from", "-").says(t, 1, "evicted from there in turn")
}
