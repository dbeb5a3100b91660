package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func running(name string, spec string, nodes ...string) string {
	cluster := lab.Deployment(name, len(nodes), spec)
	for i, node := range nodes {
		cluster += lab.PodOf("Deployment", name, fmt.Sprint(name, "-", i), node, spec) + "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}\n"
	}
	return cluster
}

func measured(pod, usage string) string {
	return lab.Object("metrics.k8s.io/v1beta1", "PodMetrics", "name: "+pod+", namespace: default", "containers: [{name: main, usage: {"+usage+"}}]")
}

var pooled = lab.Node("n1", "pool: a, "+lab.Zone+": x", "") + lab.Node("n2", "pool: a, "+lab.Zone+": y1", "") + lab.Node("n3", "pool: b, "+lab.Zone+": y1", "taints: [{key: kept, effect: NoSchedule}]")

func TestNodesAddsUp(t *testing.T) {
	cluster := pooled + lab.Pod("p", "nodeName: n1, overhead: {cpu: 100m}, initContainers: [{name: i, resources: {requests: {cpu: 1}}}], "+
		"containers: [{name: c, resources: {requests: {cpu: 500m, memory: 7500Mi}, limits: {cpu: 2}}}]")
	got := run(t, cluster, "nodes", "--from", "-", "-o", "json")
	got.holds(t, `.nodes[0] | .name == "n1" and .group == "a" and .allocatable.cpu == "4" and .requested.cpu == "1100m" and .limits.cpu == "2100m" and .usage == {} and .stranded == {cpu: "2900m"}`)
	got.holds(t, `.groups[0] | .name == "a" and .nodes == 2 and .allocatable.memory == "16Gi" and .requested.pods == "1" and .largestPods == [{node: "n2", requests: {cpu: "4", memory: "8Gi"}}]`)
	got.says(t, 0, "Usage is absent")

	cluster += lab.Object("metrics.k8s.io/v1beta1", "NodeMetrics", "name: n1", "usage: {cpu: 1000000000n, memory: 1024Ki}")
	snapshot := run(t, cluster, "snapshot", "-", "--from", "-").out
	run(t, snapshot, "nodes", "--from", "-", "--by", "zone", "-l", "pool=a", "-o", "json").holds(t, `[.groups[] | [.name, .usage.cpu]] == [["x", "1"], ["y1", null]]`)
	run(t, cluster, "nodes", "--from", "-", "-o", "markdown").says(t, 0, "| a | 2 | 1.1/8 | 14% | 26% | 25% |")
}

func TestAPodThatLacksRoomIsToldOfIdleNeighbours(t *testing.T) {
	cluster := lab.Node("n1", "", "") + running("idle", cpu("2"), "n1") + running("busy", cpu("1500m"), "n1") + lab.Pod("p", cpu("1"))
	got := run(t, cluster+measured("idle-0", "cpu: 100m")+measured("busy-0", "cpu: 1400m"), "explain", "p", "--from", "-")
	got.says(t, 1, "use right now: default/idle (uses 100m of 2).")
}

func TestHeadroom(t *testing.T) {
	cluster := pooled + running("web", cpu("1"), "n1")
	scaler := lab.Object("autoscaling/v2", "HorizontalPodAutoscaler", "name: h", "spec: {maxReplicas: 10, scaleTargetRef: {kind: Deployment, name: web}}")
	run(t, cluster, "headroom", "deploy/web", "--from", "-", "-o", "json").holds(t, `.workloads[0] | .workload == "default/web" and .more == 7 and .nodes == {n1: 3, n2: 4} and (.cause | test("cpu"))`)
	run(t, cluster+scaler, "headroom", "deploy/web", "--from", "-").says(t, 0, "7 more replicas fit, which makes 8", "goes up to 10, which is 2 more than fit")
	run(t, cluster+podQuota("3"), "headroom", "deploy/web", "--from", "-").says(t, 0, "2 more replicas fit", "exceed the quota q")
	run(t, pooled+lab.Deployment("web", 0, lab.Apart("web", lab.Hostname)), "headroom", "deploy/web", "--from", "-").says(t, 0, "2 more replicas fit")
	run(t, cluster+lab.Pod("low", "nodeName: n2, priority: -1, "+cpu("4")), "headroom", "deploy/web", "--from", "-").says(t, 0, "3 more replicas fit", "only by preempting default/low")
	run(t, lab.Deployment("new", 2, cpu("2")), "headroom", "-f", "-", "--from", saved(t, cluster)).says(t, 0, "1 more replica fits, which makes 3")
	run(t, lab.Deployment("new", 5, cpu("2")), "headroom", "-f", "-", "--from", saved(t, cluster)).says(t, 0, "only 3 of its 5 replicas get a node")
	run(t, pooled+running("web", "schedulerName: other", "n1"), "headroom", "deploy/web", "--from", "-").says(t, 2, "no sure answer")
}

func TestEachVerdictOfSurviveEqualsItsWhatIf(t *testing.T) {
	cluster := saved(t, pooled+running("web", cpu("3"), "n1")+running("api", lab.Apart("api", lab.Hostname), "n1", "n2")+lab.Budget("api", "minAvailable: 1")+lab.Pod("stuck", cpu("9")))
	verdicts := map[bool]int{}
	clusters := []string{cluster}
	if !testing.Short() {
		clusters = append(clusters, "../../kube/lab/sample.yaml")
	}
	for _, from := range clusters {
		for _, flags := range [][]string{nil, {"--drain"}, {"--by", "zone"}, {"--by", "zone", "--drain"}} {
			got, worst := run(t, "", append([]string{"survive", "--from", from, "-o", "json"}, flags...)...), 0
			for _, loss := range decoded[jsonSurvival](t, got).Losses {
				code := run(t, "", "whatif", "--fail-on", "new", "--from", from, loss.WhatIf).code
				if loss.Survives != (code == 0) || loss.Unsure != (code == 2) || code == 1 && len(loss.Workloads) == 0 {
					t.Errorf("%+v, but whatif exits %d", loss, code)
				}
				verdicts[loss.Survives]++
				worst = max(worst, code%2)
			}
			if worst == 1 && got.code != 1 {
				t.Errorf("%v exits %d", flags, got.code)
			}
		}
	}
	if len(verdicts) != 2 {
		t.Errorf("the verdicts are all alike: %v", verdicts)
	}
	run(t, "", "survive", "--from", cluster, "-o", "json").holds(t,
		`.losses[0] | .lost == "n1" and .outages == ["default/web"] and [.workloads[] | [.workload, .replicas, .left]] == [["default/api", 2, 1]]`)
}

func TestUpgrade(t *testing.T) {
	cluster := pooled + running("web", cpu("3"), "n1", "n2") + lab.Budget("web", "minAvailable: 1")
	upgrade := func(cluster, flags string) result {
		return run(t, cluster, "whatif", "upgrade -l pool=a "+flags, "--from", "-", "-o", "json")
	}
	upgrade(cluster, "").holds(t, `.upgrade == {nodes: 2, replaced: 2, rounds: 2} and .pending == [] and .outages == null and [.leaving[].moves] == [1, 1]`)
	upgrade(cluster, "--surge 100%").holds(t, `.upgrade == {nodes: 2, replaced: 2, rounds: 1}`)
	// The first node's successor takes the evicted pod, which lets the budget release the second.
	upgrade(cluster, "--surge 0 --unavailable 2").holds(t, `.upgrade == {nodes: 2, replaced: 2, rounds: 1} and .pending == []`)
	upgrade(pooled+running("web", "", "n1"), "--surge 0").holds(t, `[.leaving[].moves] == [2] and .outages == ["default/web"]`)
	pinned := strings.ReplaceAll(cluster, "cpu: 3}}}]", "cpu: 3}}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: "+
		"[{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [n1, n2]}]}]}}}")
	run(t, pinned, "whatif", "upgrade -l pool=a", "--from", "-").says(t, 1, "The upgrade stalls on n2, with 1 of 2 nodes replaced", "budget default/web", "1 pod gets no node")
}

func TestWhatIfHasALineForEachWorkloadWithTheHarmedFirst(t *testing.T) {
	cluster := pooled + running("api", "", "n1", "n1", "n1", "n2") + running("web", cpu("3"), "n1", "n2")
	run(t, cluster, "whatif", "drain n1", "--from", "-").says(t, 1,
		"Workloads\n✗ deploy/web in default: 1 pod gets no node (", "1 pod is evicted\n✓ deploy/api in default: 3 pods are evicted; 3 new pods go to n2\n")
	run(t, cluster, "whatif", "drain n1", "--from", "-", "--pods").says(t, 1, "default/api-2 on n1 → n2")
}

func TestExplainANode(t *testing.T) {
	cluster := pooled + running("web", cpu("3"), "n1", "n2") + lab.Budget("web", "minAvailable: 2") + running("db", "nodeSelector: {"+lab.Zone+": y1}", "n2")
	run(t, cluster, "explain", "node/n1", "--from", "-").says(t, 0, "deploy/web in default: 1 pod requests 3 cpu", "allow 1 workload: default/web",
		"its lack of the label "+lab.Zone+"=y1 keeps off 1 workload: default/db", "blocked by the disruption budget default/web")
	run(t, cluster, "explain", "node/n3", "--from", "-", "-o", "json").holds(t, `.nodes[0] | .empty == "keeps-pods-off" and .keptOff[0].workloads == ["default/db", "default/web"]`)
	late := strings.Replace(lab.Node("n4", "", ""), "name: n4,", "name: n4, creationTimestamp: '2026-01-02T00:00:00Z',", 1)
	busy := strings.ReplaceAll(lab.Node("n1", "", "")+running("web", cpu("3"), "n1"), "name: web-0,", "name: web-0, creationTimestamp: '2026-01-01T00:00:00Z',")
	run(t, busy+late, "explain", "node/n4", "--from", "-").says(t, 0, "joined after the pods")
	run(t, pooled+lab.Pod("n1, namespace: node", "nodeName: n1"), "explain", "node/n1", "--from", "-", "-o", "json").holds(t, `.pods[0].pod == "node/n1"`)
}

func TestWhatMatchesNothingOffersTheNearest(t *testing.T) {
	cluster := lab.Node("worker-1", "pool: general, "+lab.Zone+": a", "") + running("checkout", "", "worker-1") + lab.Deployment("api", 0, "")
	for want, args := range map[string][]string{
		"Did you mean pool=general?":                 {"nodes", "-l", "pool=generl"},
		"Did you mean the key " + lab.Zone:           {"whatif", "kubectl cordon -l zone=a"},
		"Did you mean zone?":                         {"survive", "--by", "zome"},
		`"zoen". Did you mean zone?`:                 {"survive", "--by", "zoen"},
		"in namespace shop. There is one in default": {"whatif", "scale deploy/api 2 -n shop"},
		"Did you mean checkout?":                     {"headroom", "deploy/chekout"},
		"Did you mean worker-1?":                     {"explain", "node/workr-1"},
		"cannot be explained together":               {"explain", "node/worker-1", "checkout-0"},
		"a percentage such as 25%":                   {"whatif", "upgrade worker-1 --surge many"},
		"no node could ever go":                      {"whatif", "upgrade worker-1 --surge 0 --unavailable 0"},
		"either a workload, such as deploy":          {"headroom"},
	} {
		run(t, cluster, append(args, "--from", "-")...).says(t, 2, want)
	}
}

func TestANodeIsNamedWithOrWithoutItsDomain(t *testing.T) {
	cluster := lab.Node("ip-10-0-8-10.ec2.internal", "", "") + lab.Node("ip-10-0-77-200.ec2.internal", "", "") + lab.Pod("p", cpu("9"))
	for _, args := range [][]string{{"explain", "node/ip-10-0-8-1"}, {"explain", "--node", "ip-10-0-8-1"}, {"whatif", "drain ip-10-0-8-1"}} {
		run(t, cluster, append(args, "--from", "-")...).says(t, 2, "Did you mean ip-10-0-8-10?")
	}
	run(t, cluster, "explain", "node/ip-10-0-8-1.ec2.internal", "--from", "-").says(t, 2, "Did you mean ip-10-0-8-10.ec2.internal?")
	for _, twice := range []string{"ip-10-0-8-10 ip-10-0-8-10.ec2.internal", "ip-10-0-8-10.ec2.internal ip-10-0-8-10.ec2.internal"} {
		run(t, cluster, "whatif", "upgrade "+twice, "--from", "-").says(t, 0, "replaces 1 node")
	}
}

func TestAPodThatIsNeverEvictedFromAFailedNodeIsALoss(t *testing.T) {
	run(t, pooled+running("web", "tolerations: [{operator: Exists}]", "n1", "n2"), "survive", "--from", "-").says(t, 1, "n1: not survived", "web has 1 of 2 ready: 1 pod stays on a failed node")
	alone := lab.Node("n1", "", "") + running("web", "", "n1")
	run(t, alone, "survive", "--from", "-").says(t, 1, "no pod is left ready in default/web", "evicts nothing in so large an outage")
	run(t, alone, "whatif", "fail n1", "recover n1", "--from", "-").says(t, 0)
}

func TestHeadroomSaysWhereItCannotBeSure(t *testing.T) {
	older := strings.NewReplacer("web-h", "web-g", "hash: h", "hash: g").Replace(lab.PodOf("Deployment", "web", "old", "n2", ""))
	run(t, pooled+running("web", "", "n1")+older, "headroom", "deploy/web", "--from", "-").says(t, 2, "in the midst of a rollout")
	claims := "replicas: 0, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]"
	quota := lab.Object("v1", "ResourceQuota", "name: q", "spec: {hard: {requests.storage: 3Gi}}")
	class := lab.Object("storage.k8s.io/v1", "StorageClass", "name: c, annotations: {storageclass.kubernetes.io/is-default-class: 'true'}", "provisioner: disks")
	run(t, pooled+database(claims, "")+quota+class, "headroom", "sts/db", "--from", "-").says(t, 0, "3 more replicas fit", "3Gi of requests.storage")
	run(t, lab.Pod("p", cpu("2")), "headroom", "-f", "-", "--from", saved(t, pooled)).says(t, 0, "3 more replicas fit")
}

func TestAnUpgradeKeepsStaticPodsAndBlamesNoSwap(t *testing.T) {
	static := lab.Node("n1", "", "") + lab.PodOf("Node", "n1", "proxy-n1", "n1", cpu("3")) + lab.Pod("big", cpu("2"))
	run(t, static, "whatif", "upgrade n1", "--from", "-", "-o", "json").holds(t, `.placed == [] and [.pending[].pod] == ["default/big"]`)
	run(t, lab.Node("n1", "", "")+running("web", cpu("3"), "n1", ""), "whatif", "--fail-on", "new", "upgrade n1", "--from", "-").says(t, 0)
}

func TestFilesWithoutPodsAreNotSaidToSurvive(t *testing.T) {
	run(t, lab.ThreeNodes, "survive", "--from", "-").says(t, 2, "found no pods")
}
