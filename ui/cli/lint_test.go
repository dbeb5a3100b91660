package cli

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model/lint"
)

func TestEachLintRuleFiresAndItsNearMissDoesNot(t *testing.T) {
	pool := lab.Node("gpu", "pool: gpu", "taints: [{key: dedicated, value: gpu, effect: NoSchedule}]")
	closing := lab.Node("old", "", "taints: [{key: closing, effect: NoExecute}]")
	tolerates := func(fields string) string { return "tolerations: [{" + fields + "}]" }
	ofPool, inPool := tolerates("key: dedicated, value: gpu, effect: NoSchedule"), "nodeSelector: {pool: gpu}"
	requires := func(values string) string {
		return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: " + zone + ", operator: In, values: [" + values + "]}]}]}}}"
	}
	on := func(first, second string) string {
		return podOf("ReplicaSet", "web", "web-a", first, "") + podOf("ReplicaSet", "web", "web-b", second, "")
	}
	cases := map[string]struct{ severity, fires, near string }{
		"spread-counts-unusable-node":   {"warning", pool + deployment("web", 6, lab.Spread("web", hostname, "")), pool + deployment("web", 6, lab.Spread("web", hostname, "nodeTaintsPolicy: Honor"))},
		"spread-across-revisions":       {"note", deployment("web", 3, lab.Spread("web", zone, "")), deployment("web", 3, lab.Spread("web", zone, "matchLabelKeys: [pod-template-hash]"))},
		"anti-affinity-exceeds-domains": {"warning", pool + deployment("web", 4, lab.Apart("web", hostname)), deployment("web", 3, lab.Apart("web", hostname))},
		"anti-affinity-blocks-surge":    {"warning", deployment("web", 3, lab.Apart("web", zone)), deployment("web", 2, lab.Apart("web", zone))},
		"selector-matches-no-node":      {"warning", deployment("web", 1, "nodeSelector: {zone: a}"), deployment("web", 1, "nodeSelector: {"+zone+": a}")},
		"affinity-matches-no-node":      {"warning", deployment("web", 1, requires("d")), deployment("web", 1, requires("c, d"))},
		"topology-key-on-no-node":       {"warning", deployment("web", 1, lab.Apart("web", "rack")), deployment("web", 1, lab.Apart("web", zone))},
		"toleration-matches-no-taint":   {"warning", pool + deployment("web", 1, tolerates("key: dedicatd, value: gpu")), deployment("web", 1, tolerates("key: node.kubernetes.io/not-ready, operator: Exists"))},
		"toleration-wrong-effect":       {"warning", pool + deployment("web", 1, tolerates("key: dedicated, value: gpu, effect: NoExecute")), pool + deployment("web", 1, tolerates("key: dedicated, value: gpu"))},
		"toleration-without-affinity":   {"warning", pool + deployment("web", 1, ofPool), pool + deployment("web", 1, ofPool+", "+prefers("gpu"))},
		"affinity-without-toleration":   {"warning", pool + deployment("web", 1, inPool), pool + deployment("web", 1, inPool+", "+ofPool)},
		"eviction-loop": {"warning", closing + deployment("web", 1, tolerates("key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60")),
			closing + deployment("web", 1, "nodeSelector: {"+zone+": a}, "+tolerates("key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60"))},
		"replicas-on-one-node":        {"warning", on("n1", "n1"), on("n1", "n2")},
		"replicas-in-one-zone":        {"warning", lab.Node("n4", zone+": a", "") + on("n1", "n4"), on("n1", "n2")},
		"budget-allows-no-disruption": {"warning", on("n1", "n2") + lab.Budget("web", "minAvailable: 51%"), on("n1", "n2") + lab.Budget("web", "minAvailable: 50%")},
		"no-disruption-budget":        {"note", deployment("web", 2, ""), deployment("web", 2, "") + lab.Budget("web", "maxUnavailable: 1")},
	}
	for _, rule := range lint.Rules() {
		t.Run(rule.ID, func(t *testing.T) {
			c, code := cases[rule.ID], map[string]int{"warning": 1}
			run(t, threeNodes+c.fires, "lint", "--from", "-").says(t, code[c.severity], c.severity+": "+rule.ID)
			for _, quiet := range []result{run(t, threeNodes+c.near, "lint", "--from", "-"), run(t, threeNodes+c.fires, "lint", "--from", "-", "--ignore", rule.ID)} {
				if !strings.Contains(quiet.out, "Checked 1 workload") || strings.Contains(quiet.out, rule.ID) {
					t.Errorf("%+v", quiet)
				}
			}
		})
	}
}

func TestADeviceDrawsAPodToItsPool(t *testing.T) {
	withDevice := func(node string) string {
		return strings.Replace(node, "capacity: {", "capacity: {example.com/gpu: 1, ", 1)
	}
	cluster := threeNodes + withDevice(lab.Node("gpu", "", "taints: [{key: dedicated, effect: NoSchedule}]")) +
		lab.Pod("train", "tolerations: [{key: dedicated, operator: Exists}], containers: [{name: main, resources: {limits: {example.com/gpu: 1, cpu: 1}}}]")
	run(t, cluster, "lint", "--from", "-").says(t, 0, "Checked 1 workload")
	run(t, cluster+withDevice(lab.Node("open", "", "")), "lint", "--from", "-").says(t, 1, "toleration-without-affinity", "land on open")
}

func TestBudgetsThatOverlapAllowNothing(t *testing.T) {
	budget := lab.Budget("web", "maxUnavailable: 1")
	cluster := threeNodes + podOf("ReplicaSet", "web", "web-a", "n1", "") + budget + strings.Replace(budget, "name: web", "name: twin", 1)
	run(t, cluster, "lint", "--from", "-").says(t, 1, "budget-allows-no-disruption", "no pod that has two")
}

func TestLintOfAManifest(t *testing.T) {
	cluster, flawed := saved(t, threeNodes+deployment("other", 1, "nodeSelector: {a: b}")), deployment("web", 4, lab.Apart("web", zone))
	run(t, flawed, "lint", "-f", "-", "--from", cluster).says(t, 1, "anti-affinity-exceeds-domains", "Checked 1 workload")
	run(t, strings.Replace(flawed, "name: web", "name: web, annotations: {whynode/ignore: anti-affinity-exceeds-domains}", 1), "lint", "-f", "-", "--from", cluster).says(t, 0, "1 ignored")
	run(t, "", "lint", "--from", cluster, "--ignore", "everything").says(t, 2, `no rule has the id "everything"`)
}

func TestTheUsualSystemWorkloadsGetNoWarning(t *testing.T) {
	system := func(kind, name, spec, podSpec string) string {
		return strings.Replace(lab.Workload(kind, name, spec, podSpec), "name: "+name, "namespace: kube-system, name: "+name, 1)
	}
	dnsPod := func(name string) string {
		return podOf("ReplicaSet", "dns", name+", namespace: kube-system", "cp", "tolerations: [{operator: Exists}]")
	}
	cluster := threeNodes + lab.Node("cp", "", "taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]") +
		lab.Node("gpu", "", "taints: [{key: nvidia.com/gpu, effect: NoSchedule}]") + podOf("Node", "cp", "etcd", "cp", "") + dnsPod("dns-a") + dnsPod("dns-b") +
		system("DaemonSet", "proxy", "", "tolerations: [{operator: Exists}]") +
		system("DaemonSet", "csi-windows", "", "nodeSelector: {kubernetes.io/os: windows}") +
		lab.Workload("DaemonSet", "device-plugin", "", "tolerations: [{key: nvidia.com/gpu, operator: Exists}, {key: sku, value: gpu}]") +
		system("Deployment", "operator", "replicas: 3, strategy: {rollingUpdate: {maxUnavailable: 50%}}", lab.Apart("operator", hostname)) +
		system("Deployment", "metrics", "", "tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {key: components.gke.io/gke-managed-components, operator: Exists}]") +
		deployment("provisioner", 1, "tolerations: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]")
	run(t, cluster, "lint", "--from", "-").says(t, 0, "Checked 7 workloads")
}
