package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// take waits until a workload's answer has a code and a fix whose summary holds some words, and runs that fix as printed.
func (s *site) take(namespace, workload string, code model.Code, summary string, isProven bool) (fix jsonFix) {
	s.t.Helper()
	lab.Eventually(s.t, func() error {
		var report struct{ Pods, Workloads []jsonCause }
		result := run(s.t, "", "explain", workload, "-n", namespace, "-o", "json", "--kubeconfig", s.Kubeconfig(lab.Operator))
		_ = json.Unmarshal([]byte(result.out), &report) // There is none until the workload has a pod or a refusal.
		for _, cause := range slices.Concat(report.Pods, report.Workloads) {
			fix = model.First(cause.Fixes, func(fix jsonFix) bool { return strings.Contains(fix.Summary, summary) })
			if cause.Code == code && fix.Command != "" && fix.Proven == isProven {
				return nil
			}
		}
		return fmt.Errorf("want %s and the fix %q (proven: %t): %+v %s", code, summary, isProven, report, result.err)
	})
	s.Shell(fix.Command)
	return fix
}

func (s *site) awaitRollout(namespace, workload string) {
	s.t.Helper()
	lab.Eventually(s.t, func() error {
		s.provision()
		if status := s.Kubectl("", "rollout", "status", workload, "-n", namespace, "--watch=false"); !strings.Contains(status, "successfully") && !strings.Contains(status, "complete") {
			return fmt.Errorf("%s: %s", workload, status)
		}
		return nil
	})
}

func TestEachWayOutWorksAsPrinted(t *testing.T) {
	s := newSite(t)
	const waits = "provisioner: disk.example.com\nvolumeBindingMode: WaitForFirstConsumer"
	s.Kubectl(lab.Node("n1", "disk: ssd", "")+lab.Node("n2", "disk: ssd", "")+lab.Object("scheduling.k8s.io/v1", "PriorityClass", "name: batch", "value: 1")+
		lab.Object("storage.k8s.io/v1", "StorageClass", `name: standard, annotations: {storageclass.kubernetes.io/is-default-class: "true"}`, waits), "apply", "-f", "-")
	claim := func(class string) string {
		return "spec: {storageClassName: " + class + ", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"
	}
	mounts := func(name string) string {
		return "volumes: [{name: data, persistentVolumeClaim: {claimName: " + name + "}}]"
	}
	tooLarge := `{"spec":{"template":{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"30"}}}]}}}}`
	rows := []struct {
		namespace, manifest, workload string
		// patches are tried one after the other, once the workload runs.
		patches  []string
		code     model.Code
		summary  string
		isProven bool
	}{
		{
			namespace: "class", manifest: lab.Object("v1", "PersistentVolumeClaim", "name: data", claim("gp2")) + lab.Deployment("web", 1, mounts("data")), workload: "deploy/web",
			code: "provisioning-fails", summary: "Recreate the empty claim", isProven: true,
		},
		{
			namespace: "claim", manifest: lab.Object("v1", "PersistentVolumeClaim", "name: uploads", claim("standard")) + lab.Deployment("web", 1, mounts("upolads")), workload: "deploy/web",
			code: "claim-missing", summary: "Mount the claim uploads", isProven: true,
		},
		{
			namespace: "own-claims", manifest: lab.Workload("StatefulSet", "db", "replicas: 2, volumeClaimTemplates: [{metadata: {name: data}, "+claim("fast")+"}]", ""), workload: "sts/db",
			code: "provisioning-fails", summary: "Create the class fast",
		},
		{
			namespace: "range", manifest: lab.Object("v1", "LimitRange", "name: floor", "spec: {limits: [{type: Container, min: {cpu: 200m}}]}") + lab.Deployment("web", 1, ""), workload: "deploy/web",
			code: "limit-range-refuses", summary: "Set the cpu request of main to 200m", isProven: true,
		},
		{namespace: "priority", manifest: lab.Deployment("web", 1, "priorityClassName: bacth"), workload: "deploy/web", code: "reference-missing", summary: "Name the PriorityClass batch", isProven: true},
		{
			namespace: "quota", manifest: lab.Object("v1", "ResourceQuota", "name: compute", "spec: {hard: {requests.cpu: 150m}}") + lab.Deployment("web", 2, ""), workload: "deploy/web",
			code: "quota-exceeded", summary: "Raise the quota", isProven: true,
		},
		{
			namespace: "statefulset", manifest: lab.Workload("StatefulSet", "db", "replicas: 2", ""), workload: "sts/db",
			patches: []string{strings.Replace(tooLarge, "30", "40", 1), tooLarge}, code: "request-too-large", summary: "roll back",
		},
		{namespace: "daemonset", manifest: lab.Workload("DaemonSet", "agent", "", ""), workload: "ds/agent", patches: []string{tooLarge}, code: "request-too-large", summary: "roll back"},
	}
	taken := map[string]jsonFix{}
	for _, row := range rows {
		s.Kubectl("", "create", "namespace", row.namespace)
		s.Kubectl(row.manifest, "apply", "-n", row.namespace, "-f", "-")
		if row.patches != nil {
			s.awaitRollout(row.namespace, row.workload)
		}
		s.HoldKubelets(func() { // No old pod ends, so the first new one is of the last try.
			for i, patch := range row.patches {
				s.Kubectl("", "patch", row.workload, "-n", row.namespace, "-p", patch)
				s.Wait(row.workload, "-n", row.namespace, fmt.Sprint("--for=jsonpath={.status.observedGeneration}=", i+2))
			}
		})
		taken[row.namespace] = s.take(row.namespace, row.workload, row.code, row.summary, row.isProven)
		s.awaitRollout(row.namespace, row.workload)
	}
	s.Shell("! (" + taken["class"].Command + ")") // The claim has a volume by now.
	if state := s.Kubectl("", "get", "pvc/data", "-n", "class", "-o", "jsonpath={.status.phase}{.metadata.deletionTimestamp}"); state != "Bound" {
		t.Errorf("after a second run of the fix, the claim is %s", state)
	}

	// The lab does not check service accounts, so that refusal comes from a file.
	refused := lab.Pod("other", "nodeName: n1") + lab.Object("apps/v1", "ReplicaSet", "name: web", `spec: {replicas: 1}`+"\n"+
		`status: {replicas: 0, conditions: [{type: ReplicaFailure, status: "True", message: 'serviceaccount "runner" not found'}]}`)
	s.Shell(decoded[jsonReport](t, run(t, lab.ThreeNodes+refused, "explain", "--from", "-", "-o", "json")).Workloads[0].Fixes[1].Command)
	s.Kubectl("", "get", "serviceaccount/runner")

	// The lab has no kubelet to turn a resize down, so its answer is written here.
	s.Kubectl(lab.Deployment("grown", 1, lab.Requesting("cpu: 1")), "apply", "-f", "-")
	s.awaitRollout("default", "deploy/grown")
	pod := strings.TrimSpace(s.Kubectl("", "get", "pods", "-l", "app=grown", "-o", "name"))
	cpu := func() string {
		return s.Kubectl("", "get", "pods", "-l", "app=grown", "-o", "jsonpath={.items[*].spec.containers[0].resources.requests.cpu}")
	}
	grow := func() {
		s.Kubectl("", "patch", pod, "--subresource=status", "-p", `{"status":{"conditions":[{"type":"PodResizePending","status":"True","reason":"Infeasible"}],`+
			`"containerStatuses":[{"name":"main","image":"app","imageID":"","ready":true,"restartCount":0,"state":{"running":{}},"resources":{"requests":{"cpu":"1"}}}]}}`)
		s.Kubectl("", "patch", pod, "--subresource=resize", "-p", `{"spec":{"containers":[{"name":"main","resources":{"requests":{"cpu":"3"}}}]}}`)
	}
	grow()
	s.take("default", "deploy/grown", "resize-infeasible", "Take the resize back", false)
	if cpu() != "1" {
		t.Errorf("the pod asks for %s cpu after the resize was taken back", cpu())
	}
	grow()
	s.take("default", "deploy/grown", "resize-infeasible", "Give its template the new size", true)
	s.awaitRollout("default", "deploy/grown")
}
