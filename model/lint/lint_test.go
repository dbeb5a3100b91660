package lint_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lint"
)

func TestEachLintRuleFiresAndItsNearMissDoesNot(t *testing.T) {
	pool := lab.Node("gpu", "pool: gpu", "taints: [{key: dedicated, value: gpu, effect: NoSchedule}]")
	closing := lab.Node("old", "", "taints: [{key: closing, effect: NoExecute}]")
	tolerates := func(fields string) string { return "tolerations: [{" + fields + "}]" }
	ofPool, inPool := tolerates("key: dedicated, value: gpu, effect: NoSchedule"), "nodeSelector: {pool: gpu}"
	requires := func(values string) string {
		return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: " + lab.Zone + ", operator: In, values: [" + values + "]}]}]}}}"
	}
	on := func(first, second string) string {
		return lab.PodOf("ReplicaSet", "web", "web-a", first, "") + lab.PodOf("ReplicaSet", "web", "web-b", second, "")
	}
	cases := map[string]struct {
		severity    model.Severity
		fires, near string
	}{
		"spread-counts-unusable-node":   {"warning", pool + lab.Deployment("web", 6, lab.Spread("web", lab.Hostname, "")), pool + lab.Deployment("web", 6, lab.Spread("web", lab.Hostname, "nodeTaintsPolicy: Honor"))},
		"spread-across-revisions":       {"note", lab.Deployment("web", 3, lab.Spread("web", lab.Zone, "")), lab.Deployment("web", 3, lab.Spread("web", lab.Zone, "matchLabelKeys: [pod-template-hash]"))},
		"anti-affinity-exceeds-domains": {"warning", pool + lab.Deployment("web", 4, lab.Apart("web", lab.Hostname)), lab.Deployment("web", 3, lab.Apart("web", lab.Hostname))},
		"anti-affinity-blocks-surge":    {"warning", lab.Deployment("web", 3, lab.Apart("web", lab.Zone)), lab.Deployment("web", 2, lab.Apart("web", lab.Zone))},
		"selector-matches-no-node":      {"warning", lab.Deployment("web", 1, "nodeSelector: {zone: a}"), lab.Deployment("web", 1, "nodeSelector: {"+lab.Zone+": a}")},
		"affinity-matches-no-node":      {"warning", lab.Deployment("web", 1, requires("d")), lab.Deployment("web", 1, requires("c, d"))},
		"topology-key-on-no-node":       {"warning", lab.Deployment("web", 1, lab.Apart("web", "rack")), lab.Deployment("web", 1, lab.Apart("web", lab.Zone))},
		"toleration-matches-no-taint":   {"warning", pool + lab.Deployment("web", 1, tolerates("key: dedicatd, value: gpu")), lab.Deployment("web", 1, tolerates("key: node.kubernetes.io/not-ready, operator: Exists"))},
		"toleration-wrong-effect":       {"warning", pool + lab.Deployment("web", 1, tolerates("key: dedicated, value: gpu, effect: NoExecute")), pool + lab.Deployment("web", 1, tolerates("key: dedicated, value: gpu"))},
		"toleration-without-affinity":   {"note", pool + lab.Deployment("web", 1, ofPool), pool + lab.Deployment("web", 1, ofPool+", "+"affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: pool, operator: In, values: [gpu]}]}}]}}")},
		"affinity-without-toleration":   {"warning", pool + lab.Deployment("web", 1, inPool), pool + lab.Deployment("web", 1, inPool+", "+ofPool)},
		"eviction-loop": {"warning", closing + lab.Deployment("web", 1, tolerates("key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60")),
			closing + lab.Deployment("web", 1, "nodeSelector: {"+lab.Zone+": a}, "+tolerates("key: closing, operator: Exists, effect: NoExecute, tolerationSeconds: 60"))},
		"replicas-on-one-node":        {"warning", on("n1", "n1"), on("n1", "n2")},
		"replicas-in-one-zone":        {"warning", lab.Node("n4", lab.Zone+": a", "") + on("n1", "n4"), on("n1", "n2")},
		"replicas-crowded":            {"note", replicas("", "n1", "n1", "n1", "n2"), replicas("", "n1", "n1", "n2", "n2")},
		"spread-has-drifted":          {"warning", replicas(byNode, "n1", "n1", "n2"), replicas(byNode, "n1", "n2", "n3", "n3")},
		"spread-selects-no-pod":       {"warning", lab.Deployment("web", 2, lab.Spread("wbe", lab.Zone, "")), lab.Deployment("web", 2, lab.Spread("web", lab.Zone, ""))},
		"template-sets-node-name":     {"warning", lab.Deployment("web", 1, "nodeName: n1"), lab.Pod("web", "nodeName: n1")},
		"pinned-to-one-node":          {"warning", lab.Deployment("web", 2, "nodeSelector: {"+lab.Hostname+": n1}"), lab.Deployment("web", 2, "nodeSelector: {"+lab.Zone+": a}")},
		"no-requests":                 {"note", lab.Deployment("web", 1, lab.Requesting("")), lab.Deployment("web", 1, lab.Requesting("memory: 1Mi"))},
		"budget-allows-no-disruption": {"warning", on("n1", "n2") + lab.Budget("web", "minAvailable: 51%"), on("n1", "n2") + lab.Budget("web", "minAvailable: 50%")},
		"no-disruption-budget":        {"note", lab.Deployment("web", 2, ""), lab.Deployment("web", 2, "") + lab.Budget("web", "maxUnavailable: 1")},
	}
	for _, rule := range lint.Rules() {
		t.Run(rule.ID, func(t *testing.T) {
			c := cases[rule.ID]
			if got := find(check(t, lab.ThreeNodes+c.fires), rule.ID); got.Severity != c.severity || got.Evidence == "" || got.Fix == "" {
				t.Errorf("want a %s with evidence and a fix, got %+v", c.severity, got)
			}
			if near := check(t, lab.ThreeNodes+c.near); near.Checked != 1 || find(near, rule.ID).ID != "" {
				t.Errorf("the near miss gives %+v", near)
			}
		})
	}
}

func TestWhatPutsNothingAtRiskIsOnlyANote(t *testing.T) {
	pool := lab.Node("gpu", "pool: gpu", "taints: [{key: dedicated, effect: NoSchedule}]")
	prefers := func(pool string) string {
		return "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: pool, operator: In, values: [" + pool + "]}]}}]}}"
	}
	for id, podSpec := range map[string]string{
		"affinity-matches-no-node":    prefers("spot"),
		"affinity-without-toleration": prefers("gpu"),
		"toleration-matches-no-taint": "tolerations: [{key: spot, operator: Exists}]",
		"topology-key-on-no-node":     strings.Replace(lab.Spread("web", "rack", ""), "DoNotSchedule", "ScheduleAnyway", 1),
		"spread-counts-unusable-node": lab.Spread("web", lab.Hostname, ""),
	} {
		result := check(t, lab.ThreeNodes+pool+lab.Deployment("web", 2, podSpec))
		if find(result, id).Severity != "note" || result.Status() != model.Pass {
			t.Errorf("%s: %+v", id, result.Findings)
		}
	}
}

func TestADeviceDrawsAPodToItsPool(t *testing.T) {
	withDevice := func(node string) string {
		return strings.Replace(node, "capacity: {", "capacity: {example.com/gpu: 1, ", 1)
	}
	cluster := lab.ThreeNodes + withDevice(lab.Node("gpu", "", "taints: [{key: dedicated, effect: NoSchedule}]")) +
		lab.Pod("train", "tolerations: [{key: dedicated, operator: Exists}], containers: [{name: main, resources: {limits: {example.com/gpu: 1, cpu: 1}}}]")
	wantNoWarning(t, check(t, cluster), 1)
	wantEvidence(t, check(t, cluster+withDevice(lab.Node("open", "", ""))), "toleration-without-affinity", "land on open")
}

func TestAReplicaIsAdvisedOnlyWhereItLiftsTheBudget(t *testing.T) {
	pods := lab.PodOf("ReplicaSet", "web", "web-a", "n1", "") + lab.PodOf("ReplicaSet", "web", "web-b", "n2", "")
	for terms, want := range map[string]string{
		"minAvailable: 2":    "Set maxUnavailable: 1 in place of minAvailable, or add a replica.",
		"minAvailable: 3":    "Set maxUnavailable: 1 in place of minAvailable.",
		"minAvailable: 100%": "Set maxUnavailable: 1 in place of minAvailable.",
		"maxUnavailable: 0":  "Set maxUnavailable: 1.",
	} {
		if got := find(check(t, lab.ThreeNodes+pods+lab.Budget("web", terms)), "budget-allows-no-disruption").Fix; got != want {
			t.Errorf("%s: got %q, want %q", terms, got, want)
		}
	}
}

func TestBudgetsThatOverlapAllowNothing(t *testing.T) {
	budget := lab.Budget("web", "maxUnavailable: 1")
	cluster := lab.ThreeNodes + lab.PodOf("ReplicaSet", "web", "web-a", "n1", "") + budget + strings.Replace(budget, "name: web", "name: twin", 1)
	wantEvidence(t, check(t, cluster), "budget-allows-no-disruption", "no pod that has two")
}

func TestAntiAffinityLimitsReplicasOnlyIfItSelectsTheirNamespace(t *testing.T) {
	namespace := lab.Object("v1", "Namespace", "name: default, labels: {team: a}", "")
	for namespaces, fires := range map[string]bool{
		"namespaceSelector: {}":                                           true,
		"namespaceSelector: {matchLabels: {team: a}}":                     true,
		"namespaceSelector: {matchLabels: {team: b}}":                     false,
		"namespaces: [shop]":                                              false,
		"namespaces: [shop], namespaceSelector: {matchLabels: {team: a}}": true,
	} {
		apart := strings.Replace(lab.Apart("web", lab.Zone), "topologyKey", namespaces+", topologyKey", 1)
		if got := find(check(t, lab.ThreeNodes+namespace+lab.Deployment("web", 4, apart)), "anti-affinity-exceeds-domains"); (got.ID != "") != fires {
			t.Errorf("%s gives %+v", namespaces, got)
		}
	}
}

func TestWhatCouldNotBeCheckedIsNamed(t *testing.T) {
	const unchecked = "The rule budget-allows-no-disruption is not checked, since "
	forbidden := model.ResourceAccess{State: model.Forbidden}
	for name, c := range map[string]struct {
		kind    model.Kind
		access  model.ResourceAccess
		ignored []string
		want    string
	}{
		"budgets are forbidden":         {model.DisruptionBudgets, forbidden, nil, unchecked + "you may not read"},
		"only another namespace's show": {model.DisruptionBudgets, model.ResourceAccess{State: model.Partial, Namespace: "shop"}, nil, unchecked + "you may read poddisruptionbudgets only in shop"},
		"its own namespace's show":      {model.DisruptionBudgets, model.ResourceAccess{State: model.Partial, Namespace: "default"}, nil, ""},
		"the files hold none":           {model.DisruptionBudgets, model.ResourceAccess{State: model.NotSaved}, nil, ""},
		"the files leave them out":      {model.DisruptionBudgets, model.ResourceAccess{State: model.NotSaved, LeftOut: true}, nil, unchecked + "the files were saved without"},
		"both rules are ignored":        {model.DisruptionBudgets, forbidden, []string{"budget-allows-no-disruption", "no-disruption-budget"}, ""},
		"CronJobs are forbidden":        {model.CronJobs, forbidden, nil, "Some CronJobs are not checked"},
	} {
		e := lab.LoadLive(t, lab.ThreeNodes+lab.Deployment("web", 1, ""), time.Now)
		e.SetAccess(c.kind, c.access)
		result, err := e.Lint(t.Context(), lint.Request{Wanted: lint.In(""), Ignored: c.ignored}, model.Current)
		lab.Must(t, err)
		if got := strings.Join(result.Notes, " "); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: the notes are %q, want %q", name, got, c.want)
		}
		if isSure := result.Status() == model.Pass; isSure != (c.want == "") {
			t.Errorf("%s: the status is %s", name, result.Status())
		}
	}
}

func TestANodePoolCountsThoughItHasNoNode(t *testing.T) {
	const (
		taint     = "{key: batch, value: jobs, effect: NoSchedule}"
		tolerates = "tolerations: [" + taint + "], "
		inPool    = "nodeSelector: {team: batch}, "
	)
	cluster := lab.Node("n1", lab.Zone+": west-1a, node.kubernetes.io/instance-type: m6.large, disk: ssd", "") +
		lab.NodePool("batch", "", "taints: ["+taint+"], startupTaints: [{key: starting, effect: NoSchedule}], requirements: [{key: team, operator: In, values: [batch]}, {key: tenant, operator: Exists}]", "")
	requires := func(value string) string {
		return "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: team, operator: In, values: [" + value + "]}]}]}}}"
	}
	for _, c := range []struct{ pod, want, says string }{
		{inPool + tolerates, "", ""},
		{tolerates + requires("batch"), "", ""},
		{tolerates + "nodeSelector: {karpenter.sh/nodepool: batch, tenant: any}", "", ""},
		{inPool + tolerates + lab.Apart("web", "team"), "", ""},
		{"tolerations: [{key: starting, operator: Exists}]", "", ""},
		{tolerates + "nodeSelector: {team: bacth}", "warning selector-matches-no-node", "value to batch"},
		{tolerates + requires("bacth"), "warning affinity-matches-no-node", "value to batch"},
		{tolerates + "nodeSelector: {team: batch, disk: ssd}", "warning selector-matches-no-node", "has them all"},
		{tolerates + "nodeSelector: {" + lab.Zone + ": wset-1a}", "warning selector-matches-no-node", "value to west-1a"},
		{tolerates + "nodeSelector: {node.kubernetes.io/instance-type: c6.large}", "note selector-matches-no-node", "NodePool batch may add"},
		{lab.Apart("web", "teem"), "warning topology-key-on-no-node", "key to team"},
		{"tolerations: [{key: bacth, value: jobs}]", "warning toleration-matches-no-taint", "NodePool batch was meant"},
		{"tolerations: [{key: batch, value: jobs, effect: NoExecute}]", "warning toleration-wrong-effect", "NodePool batch"},
		{"nodeSelector: {team: batch, kubernetes.io/os: linux}", "warning affinity-without-toleration, note selector-matches-no-node", "only NodePool batch"},
		{inPool, "warning affinity-without-toleration", "only NodePool batch"},
	} {
		wantFindings(t, check(t, cluster+lab.Deployment("web", 1, c.pod)), c.want, c.says)
	}
}

func TestAntiAffinityCountsTheDomainsThatAPoolWouldAdd(t *testing.T) {
	const exceeds = "warning anti-affinity-exceeds-domains"
	node := lab.Node("n1", "karpenter.sh/nodepool: general, node.kubernetes.io/instance-type: m.large, "+lab.Zone+": a", "")
	zones := "requirements: [{key: " + lab.Zone + ", operator: In, values: [a, b, c]}]"
	for _, c := range []struct {
		key                        string
		replicas                   int
		spec, template, want, says string
	}{
		{lab.Hostname, 1, "", "", "", ""},
		{lab.Hostname, 3, "limits: {cpu: 12}", "", "", ""},
		{lab.Hostname, 4, "limits: {cpu: 12}", "", exceeds, "its limits leave room for too few"},
		{lab.Hostname, 1, "limits: {cpu: 4}", "", "warning anti-affinity-blocks-surge", ""},
		{lab.Hostname, 3, "", "taints: [{key: other, effect: NoSchedule}]", exceeds, ""},
		{lab.Zone, 2, "", zones, "", ""},
		{lab.Zone, 4, "", zones, exceeds, ""},
		{lab.Zone, 2, "", "", exceeds, "NodePool general may add"},
	} {
		cluster := node + lab.NodePool("general", c.spec, c.template, "cpu: 4") + lab.Deployment("web", c.replicas, lab.Apart("web", c.key))
		wantFindings(t, check(t, cluster), c.want, c.says)
	}
}

func TestAFindingNamesThePoolsThatCannotBeSeen(t *testing.T) {
	const want = "warning selector-matches-no-node"
	web := lab.Deployment("web", 1, "nodeSelector: {team: batch}")
	status := lab.Object("v1", "ConfigMap", "name: cluster-autoscaler-status, namespace: kube-system",
		`data: {status: "time: now\nnodeGroups: [{name: apps, health: {cloudProviderTarget: 3, maxSize: 5}}, {name: jobs, health: {maxSize: 5}}]"}`)
	wantFindings(t, check(t, lab.ThreeNodes+status+web), want, "empty node group (jobs)")
	wantFindings(t, check(t, lab.Node("n1", "karpenter.sh/nodepool: general", "")+web), want, "A NodePool may add")
}

func TestARuntimeClassThatCannotBeReadIsNoted(t *testing.T) {
	for pod, isNoted := range map[string]bool{"runtimeClassName: gvisor": true, "": false} {
		e := lab.LoadLive(t, lab.ThreeNodes+lab.Deployment("web", 1, pod), time.Now)
		e.SetAccess(model.RuntimeClasses, model.ResourceAccess{State: model.Forbidden})
		result, err := e.Lint(t.Context(), lint.Request{Wanted: lint.In("")}, model.Current)
		lab.Must(t, err)
		if strings.Contains(strings.Join(result.Notes, " "), "may not read runtimeclasses") != isNoted {
			t.Errorf("%q gives the notes %q", pod, result.Notes)
		}
	}
}

// wantFindings takes each finding's severity and id, and words of its evidence or fix. It passes over no-disruption-budget.
func wantFindings(t *testing.T, result *model.LintResult, want, words string) {
	t.Helper()
	findings := model.Filter(result.Findings, func(f model.LintFinding) bool { return f.ID != "no-disruption-budget" })
	got := strings.Join(model.Map(findings, func(f model.LintFinding) string { return string(f.Severity) + " " + f.ID }), ", ")
	if got != want || want != "" && !strings.Contains(findings[0].Evidence+findings[0].Fix, words) {
		t.Errorf("want %q with %q, got %+v", want, words, findings)
	}
}

func TestTheUsualSystemWorkloadsGetNoWarning(t *testing.T) {
	system := func(kind, name, spec, podSpec string) string {
		return strings.Replace(lab.Workload(kind, name, spec, podSpec), "name: "+name, "namespace: kube-system, name: "+name, 1)
	}
	dnsPod := func(name string) string {
		return lab.PodOf("ReplicaSet", "dns", name+", namespace: kube-system", "cp", "tolerations: [{operator: Exists}]")
	}
	cluster := lab.ThreeNodes + lab.Node("cp", "", "taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]") +
		lab.Node("gpu", "", "taints: [{key: nvidia.com/gpu, effect: NoSchedule}]") + lab.PodOf("Node", "cp", "etcd", "cp", "") + dnsPod("dns-a") + dnsPod("dns-b") +
		system("DaemonSet", "proxy", "", "tolerations: [{operator: Exists}]") +
		system("DaemonSet", "csi-windows", "", "nodeSelector: {kubernetes.io/os: windows}") +
		lab.Workload("DaemonSet", "device-plugin", "", "tolerations: [{key: nvidia.com/gpu, operator: Exists}, {key: sku, value: gpu}]") +
		system("Deployment", "operator", "replicas: 3, strategy: {rollingUpdate: {maxUnavailable: 50%}}", lab.Apart("operator", lab.Hostname)) +
		system("Deployment", "metrics", "", "tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {key: components.gke.io/gke-managed-components, operator: Exists}]") +
		lab.Deployment("provisioner", 1, "tolerations: [{key: node-role.kubernetes.io/master, effect: NoSchedule}, {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]")
	wantNoWarning(t, check(t, cluster), 7)
}

func check(t *testing.T, cluster string) *model.LintResult {
	t.Helper()
	result, err := lab.Load(t, cluster).Lint(t.Context(), lint.Request{Wanted: lint.In("")}, model.Current)
	lab.Must(t, err)
	return result
}

// find is the zero Finding if the rule has not fired.
func find(result *model.LintResult, rule string) model.LintFinding {
	return append(model.Filter(result.Findings, func(f model.LintFinding) bool { return f.ID == rule }), model.LintFinding{})[0]
}

func wantEvidence(t *testing.T, result *model.LintResult, rule, words string) {
	t.Helper()
	if !strings.Contains(find(result, rule).Evidence, words) {
		t.Errorf("want %s with %q in %+v", rule, words, result)
	}
}

func wantNoWarning(t *testing.T, result *model.LintResult, checked int) {
	t.Helper()
	if result.Checked != checked || slices.ContainsFunc(result.Findings, func(f model.LintFinding) bool { return f.Severity == model.Warning }) {
		t.Errorf("want %d workloads and no warning, got %+v", checked, result)
	}
}
