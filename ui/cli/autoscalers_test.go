package cli

import (
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

var fullPool = lab.Node("n1", "karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large", "") + lab.Pod("filler", "nodeName: n1, "+cpu("4"))

func TestAPoolsFixEqualsItsWhatIf(t *testing.T) {
	for _, name := range []string{"karpenter-nodepool-limit", "karpenter-pool-lacks-label"} {
		c := rootCases(t)[name]
		fix := run(t, "", "explain", c.Pod, "--from", c.cluster, "-o", "json").pods(t)[0].proven()[0]
		run(t, "", "whatif", "--from", c.cluster, "-o", "json", "cordon --all").holds(t, `all(.pending[].pools[]; .verdict == "cannot")`)
		run(t, "", append([]string{"whatif", "--from", c.cluster, "-o", "json"}, fix.WhatIf...)...).holds(t, `.pending[0].pools[0].verdict == "can"`)
	}
}

func TestAManifestIsToldWhichPoolWouldAddANode(t *testing.T) {
	cluster, app := saved(t, fullPool+lab.NodePool("general", "limits: {cpu: 8}", "", "cpu: 4")), lab.Deployment("web", 1, "")
	run(t, app, "explain", "-f", "-", "--from", cluster).says(t, 1, "NodePool general would add a node")
	run(t, app, "whatif", "apply -", "--from", cluster).says(t, 1, "NodePool general can add one")
	run(t, app+lab.NodePool("general", "limits: {cpu: 4}", "", ""), "explain", "-f", "-", "--from", cluster).says(t, 1, "No NodePool would add a node", "4 of its limit of 4 cpu")
}

func TestAVersionThatIsNotKnownIsReported(t *testing.T) {
	older := strings.Replace(lab.NodePool("general", "", "", ""), "karpenter.sh/v1", "karpenter.sh/v1beta1", 1)
	got := run(t, fullPool+older+lab.Pod("p", ""), "explain", "p", "--from", "-", "-o", "json")
	got.says(t, 1, "they are in version v1beta1, and whynode knows only v1")
	got.holds(t, `.pods[0].pools == null`)
}

func TestASnapshotHoldsNothingPrivateOfTheOptionalKinds(t *testing.T) {
	cluster := fullPool + lab.Object("v1", "ConfigMap", "name: settings", "data: {password: private}") +
		lab.Object("karpenter.k8s.aws/v1", "EC2NodeClass", "name: default", "spec: {userData: private}") +
		lab.Object("kueue.x-k8s.io/v1beta1", "Workload", "name: w", "spec: {queueName: team, podSets: [{template: {spec: {containers: [{env: [{value: private}]}]}}}]}")
	got := run(t, cluster, "snapshot", "-", "--from", "-")
	got.says(t, 0, `"queueName":"team"`, "kueue.x-k8s.io/v1beta1", "EC2NodeClass")
	if strings.Contains(got.out, "private") {
		t.Errorf("the snapshot has:\n%s", got.out)
	}
}

func TestKueuesGateIsNeverOfferedForRemoval(t *testing.T) {
	got := run(t, twoNodes+lab.Pod("p", "schedulingGates: [{name: kueue.x-k8s.io/admission}]"), "explain", "p", "--from", "-", "-o", "json")
	got.says(t, 1, "workloads.kueue.x-k8s.io")
	got.holds(t, `all(.pods[0].fixes[]; .proven | not)`)
}

func TestAForecastPlacesAGangWholeOrNotAtAll(t *testing.T) {
	const cluster = "testdata/faults/gang-does-not-fit/cluster.yaml"
	run(t, "", "whatif", "label worker-1 a=b", "--from", cluster, "-o", "json").holds(t, `(.placed | length) == 0 and (.pending | length) == 3`)
	run(t, "", "whatif", "add-node worker-1", "--from", cluster, "-o", "json").holds(t, `(.placed | length) == 3`)
}
