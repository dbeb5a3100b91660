package fix_test

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab/table"
)

func TestAddingANodeNamesThePoolAndTheCloudsCommand(t *testing.T) {
	const gke, eks = "cloud.google.com/gke-nodepool=apps", "eks.amazonaws.com/nodegroup=apps"
	for name, row := range map[string]struct {
		labels        []string
		otherZone     string
		command, cost string
	}{
		"no cloud":                {labels: []string{"pool=apps"}},
		"Karpenter's node on AKS": {labels: []string{"kubernetes.azure.com/agentpool=apps", "karpenter.sh/nodepool=apps"}},
		"EKS": {
			labels:  []string{eks, "alpha.eksctl.io/cluster-name=prod", "topology.kubernetes.io/region=eu-west-1"},
			command: "desiredSize --output=text | grep -x 2 && aws eks update-nodegroup-config --cluster-name=prod --nodegroup-name=apps --region=eu-west-1 --scaling-config=desiredSize=3",
		},
		"EKS in two zones": {labels: []string{eks}, otherZone: "b", command: "--cluster-name=CLUSTER --nodegroup-name=apps --scaling-config=desiredSize=3", cost: "leaves the zone to the cloud"},
		"GKE":              {labels: []string{gke}, command: "=apps -o name | grep -c . | grep -x 2 && gcloud container clusters resize CLUSTER --node-pool=apps --num-nodes=3 --location=LOCATION", cost: "needs CLUSTER and LOCATION filled in"},
		"GKE in two zones": {labels: []string{gke}, otherZone: "b", command: "--num-nodes=2 --location=LOCATION", cost: "2 nodes in each of its 2 zones"},
		"AKS": {
			labels:  []string{"kubernetes.azure.com/agentpool=apps", "kubernetes.azure.com/cluster=MC_shop_prod_westeurope"},
			command: "--query=count --output=tsv | grep -x 2 && az aks nodepool scale --resource-group=shop --cluster-name=prod --name=apps --node-count=3",
		},
		"AKS with an underscore in a name": {
			labels:  []string{"kubernetes.azure.com/agentpool=apps", "kubernetes.azure.com/cluster=MC_shop_eu_prod_westeurope"},
			command: "--resource-group=RESOURCE_GROUP --cluster-name=CLUSTER --name=apps --node-count=3",
		},
	} {
		fix := table.Ask(t, func(c *table.Cluster) {
			c.Pod.Requests("cpu=2")
			for _, node := range []string{"n1", "n2"} {
				c.Node(node).Offers("cpu=4").Label(row.labels...).InZone("a")
				c.OtherPod("on-" + node).Requests("cpu=4").RunsOn(node)
			}
			if row.otherZone != "" {
				c.Node("n2").InZone(row.otherZone)
			}
		}).Steps[0]
		if fix.Summary != "Add 1 node like n1 to pool apps" || !strings.HasSuffix(fix.Command, row.command) || !strings.Contains(fix.Cost, row.cost) || (fix.Command == "") != (row.command == "") {
			t.Errorf("%s: %+v", name, fix)
		}
	}
}

func TestANewNodeIsUnprovenWhereTheCloudMayPickAZoneThatDoesNotHelp(t *testing.T) {
	const aks, eks, gke = "kubernetes.azure.com/agentpool=apps", "eks.amazonaws.com/nodegroup=apps", "cloud.google.com/gke-nodepool=apps"
	for _, row := range []struct {
		pool     string
		allowed  []string
		isProven bool
		cost     string
	}{
		{eks, []string{"a"}, false, "the cloud picks the zone, and a node in b or c would not do"},
		{aks, []string{"a", "c"}, false, "the cloud picks the zone, and a node in b would not do"},
		{eks, []string{"a", "b", "c"}, true, "any of the pool's will do"},
		{gke, []string{"a"}, true, "in each of its 3 zones"},
	} {
		fix := table.Ask(t, func(c *table.Cluster) {
			c.Pod.Requests("cpu=2").Requires(v1.LabelTopologyZone, v1.NodeSelectorOpIn, row.allowed...)
			for node, zone := range map[string]string{"n1": "a", "n2": "b", "n3": "c"} {
				c.Node(node).Label(row.pool).InZone(zone)
				c.OtherPod("on-" + node).Requests("cpu=4").RunsOn(node)
			}
		}).Steps[0]
		if fix.Summary != "Add 1 node like n1 to pool apps" || fix.Proven != row.isProven || (fix.Result != "") != row.isProven || !strings.Contains(fix.Cost, row.cost) {
			t.Errorf("%s, for a pod that may use %v: %+v", row.pool, row.allowed, fix)
		}
	}
}
