package rules_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// requiresTerms replaces a pod's required node affinity.
func requiresTerms(pod *table.Pod, terms ...v1.NodeSelectorTerm) {
	pod.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1.NodeSelector{NodeSelectorTerms: terms}}}
}

func term(expressions ...v1.NodeSelectorRequirement) v1.NodeSelectorTerm {
	return v1.NodeSelectorTerm{MatchExpressions: expressions}
}

func expression(key string, operator v1.NodeSelectorOperator, values ...string) v1.NodeSelectorRequirement {
	return v1.NodeSelectorRequirement{Key: key, Operator: operator, Values: values}
}

// namesNodes requires a node that has all of these names.
func namesNodes(pod *table.Pod, names ...string) {
	requiresTerms(pod, v1.NodeSelectorTerm{MatchFields: model.Map(names, func(name string) v1.NodeSelectorRequirement { return expression("metadata.name", "In", name) })})
}

func TestNodeAffinity(t *testing.T) {
	table.Run(t, table.Row{
		Name: "the architecture is never relaxed",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label(v1.LabelArchStable + "=amd64")
			c.Pod.Selects(v1.LabelArchStable + "=arm64")
			web(c)
		},
		Code:      "node-selector-unmatched",
		Says:      "It needs kubernetes.io/arch=arm64",
		FirstStep: "Provide a node with kubernetes.io/arch=arm64",
		Never:     []string{"Ask for", "preference", "label node"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label(v1.LabelArchStable + "=arm64") },
	}, table.Row{
		Name: "a label without a value is named without an equals sign",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("node-role.kubernetes.io/worker=")
			c.Node("n2").Offers("cpu=8")
			c.Pod.Selects("node-role.kubernetes.io/worker=").Requests("cpu=6")
		},
		Code:     "request-too-large",
		Says:     "It needs the label worker and 6 cpu",
		NearMiss: func(c *table.Cluster) { c.Node("n2").Label("node-role.kubernetes.io/worker=") },
	}, table.Row{
		Name: "a value of the affinity is misspelt",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("disk=nvme")
			c.Pod.Requires("disk", "In", "nvmee")
			web(c)
		},
		Code:      "node-affinity-unmatched",
		Says:      "some have disk=nvme",
		FirstStep: "Ask for disk=nvme",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requires("disk", "In", "nvme") },
	}, table.Row{
		Name: "no node is above the bound",
		Given: func(c *table.Cluster) {
			c.Node("n1").Label("generation=3")
			c.Pod.Requires("generation", "Gt", "4")
			web(c)
		},
		Code:      "node-affinity-unmatched",
		Says:      "a node with generation>4",
		FirstStep: "Provide a node with generation above 4",
		Never:     []string{"preference"},
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label("generation=5") },
	}, table.Row{
		Name: "the only term is empty",
		Given: func(c *table.Cluster) {
			requiresTerms(c.Pod, term())
			web(c)
		},
		Code:      "node-affinity-empty",
		Says:      "only an empty term",
		FirstStep: "Remove the empty node affinity term",
		NearMiss:  func(c *table.Cluster) { requiresTerms(c.Pod, term(), term(expression(v1.LabelHostname, "Exists"))) },
	}, table.Row{
		Name: "alternatives are written as two expressions",
		Given: func(c *table.Cluster) {
			zones(c, "a", "b")
			requiresTerms(c.Pod, term(expression(v1.LabelTopologyZone, "In", "a"), expression(v1.LabelTopologyZone, "In", "b")))
		},
		Code:      "node-affinity-conflict",
		Says:      "alternatives go in one list of values",
		FirstStep: "Decide which of its rules is meant",
		NearMiss:  func(c *table.Cluster) { c.Pod.Requires(v1.LabelTopologyZone, "In", "a", "b") },
	}, table.Row{
		Name: "it asks for two names at once",
		Given: func(c *table.Cluster) {
			c.Node("n2")
			namesNodes(c.Pod, "n1", "n2")
		},
		Code:      "node-affinity-conflict",
		Says:      "a node has only one name",
		FirstStep: "another node would not help",
		NearMiss:  func(c *table.Cluster) { namesNodes(c.Pod, "n2") },
	})
}

func TestTheProfilesAffinity(t *testing.T) {
	const config = `
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: NodeAffinity
    args:
      addedAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [general]}]}]
`
	row := table.Row{
		Given:     func(c *table.Cluster) { c.Node("n1").Label("pool=batch") },
		Code:      "profile-affinity",
		Says:      "the addedAffinity of the scheduler's profile needs pool In [general], and the node has pool=batch",
		FirstStep: "provide a node",
		NearMiss:  func(c *table.Cluster) { c.Node("n1").Label("pool=general") },
	}
	runOnOwnEngine(t, row, engine.Options{SchedulerConfig: []byte(config)})
}
