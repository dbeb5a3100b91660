package autoscale_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
)

const ofPool = "karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large, karpenter.k8s.aws/instance-family: m, " + lab.Zone + ": a"

var (
	fullNode = lab.Node("n1", ofPool, "") + lab.Pod("filler, labels: {app: db}", "nodeName: n1, "+lab.Requesting("cpu: 4"))
	openPool = lab.NodePool("general", "", "", "")
)

func TestAVerdictClaimsNoMoreThanTheObjectsProve(t *testing.T) {
	requiring := func(key, values string) string {
		return lab.NodePool("general", "", "requirements: [{key: "+key+", operator: In, values: ["+values+"]}]", "")
	}
	onCloud := func(group string) string { return strings.Replace(openPool, "karpenter.k8s.aws", group, 1) }
	azure, autoMode := onCloud("karpenter.azure.com"), onCloud("eks.amazonaws.com")
	newer := lab.Node("n2", strings.Replace(ofPool, "m.large", "n.large", 1)+", karpenter.k8s.aws/instance-novelty: x", "unschedulable: true")
	for name, c := range map[string]struct {
		objects, pod string
		want         model.PoolAnswer
		says         string
	}{
		"a type that it runs":               {openPool, "", model.PoolCan, "m.large"},
		"a larger type":                     {openPool, lab.Requesting("cpu: 5"), model.PoolMay, "what else the cloud offers"},
		"with its daemons":                  {openPool + lab.Workload("DaemonSet", "d", "", lab.Requesting("cpu: 1")), lab.Requesting("cpu: 3500m"), model.PoolMay, "m.large"},
		"a zone that no node is in":         {openPool, "nodeSelector: {" + lab.Zone + ": b}", model.PoolMay, ""},
		"a zone that it rules out":          {requiring(lab.Zone, "a"), "nodeSelector: {" + lab.Zone + ": b}", model.PoolCannot, "zone=b, and the pool's nodes get"},
		"a label of the cloud that is seen": {openPool, "nodeSelector: {karpenter.k8s.aws/instance-family: m}", model.PoolCan, ""},
		"one that is not":                   {openPool, "nodeSelector: {karpenter.k8s.aws/instance-family: c}", model.PoolMay, ""},
		"one that the node lacks":           {openPool, "nodeSelector: {karpenter.k8s.aws/instance-gpu-name: t4}", model.PoolMay, ""},
		"one that it rules out":             {requiring("karpenter.k8s.aws/instance-family", "m"), "nodeSelector: {karpenter.k8s.aws/instance-family: c}", model.PoolCannot, ""},
		"one that its provider lacks":       {openPool, "nodeSelector: {karpenter.k8s.aws/instance-famly: m}", model.PoolCannot, "does not define"},
		"one that a newer provider sets":    {openPool + newer, "nodeSelector: {karpenter.k8s.aws/instance-novelty: x}", model.PoolCan, "n.large"},
		"a zone's ID":                       {openPool, "nodeSelector: {topology.k8s.aws/zone-id: use1-az1}", model.PoolMay, ""},
		"a place in AWS's network":          {openPool, "nodeSelector: {topology.k8s.aws/network-node-layer-1: nn-1}", model.PoolCannot, "does not define"},
		"Azure's spot label":                {azure, "nodeSelector: {kubernetes.azure.com/scalesetpriority: spot}", model.PoolMay, ""},
		"an agent pool of AKS":              {azure, "nodeSelector: {kubernetes.azure.com/agentpool: reports}", model.PoolCannot, "does not define"},
		"Auto Mode's own label":             {autoMode, "nodeSelector: {eks.amazonaws.com/compute-type: auto}", model.PoolMay, ""},
		"a node group of EKS":               {autoMode, "nodeSelector: {eks.amazonaws.com/nodegroup: apps}", model.PoolCannot, "does not define"},
		"Azure's lack of a zone":            {requiring(lab.Zone, "'0'"), "nodeSelector: {topology.disk.csi.azure.com/zone: ''}", model.PoolMay, ""},
		"a label of its own":                {requiring("team", "a, b"), "nodeSelector: {team: b}", model.PoolCan, ""},
		"a zone that repels it":             {openPool, lab.Apart("db", lab.Zone), model.PoolMay, ""},
		"a node that repels it":             {openPool, lab.Apart("db", lab.Hostname), model.PoolCan, ""},
		"one node by name":                  {openPool, "nodeSelector: {kubernetes.io/hostname: n1}", model.PoolCannot, "ignores the pod"},
		"more than the limit leaves":        {lab.NodePool("general", "limits: {cpu: 6}", "", "cpu: 4"), lab.Requesting("cpu: 3"), model.PoolCannot, "the pod alone needs 3"},
		"a limit that a smaller type fits":  {lab.NodePool("general", "limits: {cpu: 6}", "", "cpu: 4"), "", model.PoolMay, "no room for another m.large"},
		"a fixed size":                      {lab.NodePool("general", "replicas: 1", "", ""), "", model.PoolCannot, "fixed number"},
		"a spec that cannot be read":        {lab.NodePool("general", "limits: [cpu]", "", ""), "", model.PoolUnknown, "cannot be read"},
		"no status":                         {strings.Split(openPool, "status:")[0], "", model.PoolUnknown, "no status"},
	} {
		t.Run(name, func(t *testing.T) {
			pools := lab.Explain(t, lab.Load(t, fullNode+c.objects+lab.Pod("p", c.pod)), "p").Pools
			if len(pools) != 1 || pools[0].Answer != c.want || !strings.Contains(pools[0].Reason.Detail(), c.says) {
				t.Errorf("got %+v, want %s with %q", pools, c.want, c.says)
			}
		})
	}
}

func TestNoFixGivesAPoolARestrictedLabel(t *testing.T) {
	for key, want := range map[string]bool{"team": true, "kubernetes.azure.com/ebpf-dataplane": true, "kubernetes.azure.com/agentpool": false, "agentpool": false, "karpenter.azure.com/team": false} {
		cluster := fullNode + strings.Replace(openPool, "karpenter.k8s.aws", "karpenter.azure.com", 1) + lab.Pod("p", "nodeSelector: {"+key+": x}")
		fixes := lab.Explain(t, lab.Load(t, cluster), "p").Fixes(nil, true)
		if got := slices.ContainsFunc(fixes, func(fix model.Remedy) bool { return strings.Contains(fix.Summary, "NodePool general the label") }); got != want {
			t.Errorf("a fix adds %s: %t, want %t", key, got, want)
		}
	}
}

func TestWhatKeepsANode(t *testing.T) {
	status := lab.Object("v1", "ConfigMap", "name: cluster-autoscaler-status, namespace: kube-system",
		`data: {status: "time: 2026-01-01 11:59:55 +0000 UTC\nnodeGroups: [{name: eks-apps-1, health: {cloudProviderTarget: 2, minSize: 1}}]"}`)
	spare := lab.Node("n2", "", "")
	scaled := lab.Node("n1", "eks.amazonaws.com/nodegroup: apps", "") + status
	pooled := lab.Node("n1", ofPool, "")
	replica := func(metadata, spec string) string {
		return lab.Deployment("web", 1, spec) + lab.PodOf("Deployment", "web", "p"+metadata, "n1", spec) + "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}\n"
	}
	const registered, initialized = ", karpenter.sh/registered: 'true'", ", karpenter.sh/initialized: 'true'"
	claim := func(node string) string {
		return lab.Object("karpenter.sh/v1", "NodeClaim", "name: c", "status: {nodeName: "+node+"}")
	}
	whenEmpty := lab.NodePool("general", "disruption: {consolidationPolicy: WhenEmpty, consolidateAfter: 1m}", "", "")
	oneAtATime := lab.NodePool("general", "disruption: {budgets: [{nodes: '1'}]}", "", "")
	budget := lab.Budget("web", "minAvailable: 1") + "status: {disruptionsAllowed: 0}\n"
	for _, c := range []struct {
		want    autoscale.BlockerKind
		cluster string
	}{
		{"", scaled + spare + replica("", "")},
		{"", scaled + spare + replica(", annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'true'}", "volumes: [{name: v, emptyDir: {}}]")},
		{autoscale.ByLocalStorage, scaled + spare + replica("", "volumes: [{name: v, emptyDir: {}}]")},
		{autoscale.ByAnnotation, scaled + spare + replica(", annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}", "")},
		{autoscale.ByBudget, scaled + spare + replica("", "") + budget},
		{autoscale.ByNoController, scaled + spare + lab.Pod("p", "nodeName: n1")},
		{autoscale.BySystemPod, scaled + spare + lab.PodOf("ReplicaSet", "dns", "p, namespace: kube-system", "n1", "")},
		{autoscale.ByNowhereToGo, scaled + replica("", "")},
		{autoscale.ByMinimumSize, strings.Replace(scaled, "minSize: 1", "minSize: 2", 1) + spare + replica("", "")},
		{autoscale.ByUtilization, scaled + spare + replica("", lab.Requesting("cpu: 2001m"))},
		{"", scaled + spare + replica("", lab.Requesting("cpu: 2"))},
		{"", scaled + spare + lab.Pod("p", "nodeName: n1, priority: -11, "+lab.Requesting("cpu: 3"))},
		{autoscale.ByAnnotation, scaled + spare + replica(", annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: on-completion}", "")},
		{"", pooled + spare + openPool + replica("", "volumes: [{name: v, emptyDir: {}}]")},
		{autoscale.ByAnnotation, pooled + spare + openPool + replica(", annotations: {karpenter.sh/do-not-disrupt: 'true'}", "")},
		{autoscale.ByBudget, pooled + spare + openPool + replica("", "") + budget},
		{autoscale.ByPoolPolicy, pooled + spare + whenEmpty + replica("", "")},
		{"", pooled + spare + whenEmpty + replica("", "priority: -1000000000")},
		{"", lab.Node("n1", ofPool+registered+initialized, "") + openPool + claim("n1")},
		{autoscale.ByUninitialized, lab.Node("n1", ofPool+registered, "") + openPool + claim("n1")},
		{autoscale.ByUnmanaged, lab.Node("n1", ofPool+registered+initialized, "") + openPool + claim("n2")},
		{autoscale.ByUnmanaged, pooled + lab.NodePool("other", "", "", "")},
		{autoscale.ByPoolBudget, pooled + oneAtATime + lab.Node("n2", ofPool, "taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]")},
		{"", pooled + oneAtATime + strings.Replace(lab.Node("n2", ofPool+registered, ""), `"True"`, `"False"`, 1)},
		{autoscale.ByPoolPolicy, pooled + lab.NodePool("general", "disruption: {consolidateAfter: Never}", "", "")},
		{autoscale.ByPoolBudget, pooled + lab.NodePool("general", "disruption: {budgets: [{nodes: '0', reasons: [Empty]}]}", "", "")},
		{"", pooled + lab.NodePool("general", "disruption: {budgets: [{nodes: '0', reasons: [Drifted]}]}", "", "")},
	} {
		report, err := lab.Load(t, c.cluster).ExplainNode(t.Context(), "n1", model.Current)
		lab.Must(t, err)
		got := model.Map(report.ScaleDown.Blockers, func(b autoscale.Blocker) autoscale.BlockerKind { return b.Kind })
		if report.ScaleDown.Autoscaler == "" || !slices.Equal(got, model.Filter([]autoscale.BlockerKind{c.want}, func(kind autoscale.BlockerKind) bool { return kind != "" })) {
			t.Errorf("got %+v, want %q for\n%s", report.ScaleDown, c.want, c.cluster)
		}
	}
}
