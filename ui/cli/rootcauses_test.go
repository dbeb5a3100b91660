package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// rootCase is described in testdata/causes/README.md.
type rootCase struct {
	Pod                     string
	Code                    model.Code
	Advice                  model.Advice
	Exit                    []int
	Mention, Avoid, Harmful []string
	cluster                 string
}

func rootCases(t *testing.T) map[string]rootCase {
	paths, err := filepath.Glob("testdata/causes/*/expected.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	cases := map[string]rootCase{}
	for _, path := range paths {
		c := rootCase{cluster: filepath.Join(filepath.Dir(path), "cluster.yaml")}
		content, err := os.ReadFile(path)
		lab.Must(t, errors.Join(err, json.Unmarshal(content, &c)))
		cases[filepath.Base(filepath.Dir(path))] = c
	}
	return cases
}

func matches(pattern, text string) bool {
	return regexp.MustCompile("(?is)" + pattern).MatchString(text)
}

func TestRootCauses(t *testing.T) {
	for name, want := range rootCases(t) {
		t.Run(name, func(t *testing.T) {
			result := run(t, "", "explain", want.Pod, "--from", want.cluster, "-o", "json")
			got := result.pods(t)[0]
			if !slices.Contains(want.Exit, result.code) || got.Code != want.Code || got.Advice != want.Advice || utf8.RuneCountInString(got.Headline) > 70 {
				t.Errorf("exit code %d, %s, %s and %q; want %v, %s and %s", result.code, got.Code, got.Advice, got.Headline, want.Exit, want.Code, want.Advice)
			}
			for _, pattern := range slices.Concat(want.Mention, want.Avoid) {
				if found := matches(pattern, got.Cause); found != slices.Contains(want.Mention, pattern) {
					t.Errorf("matching %s is %v in %s", pattern, found, got.Cause)
				}
			}
			if (len(got.Fixes) > 0) != (got.Advice == model.Act) {
				t.Fatalf("%s comes with %+v", got.Advice, got.Fixes)
			}
			for _, pattern := range want.Harmful {
				if len(got.Fixes) > 0 && matches(pattern, got.Fixes[0].Summary+"\n"+got.Fixes[0].Command) {
					t.Errorf("the first fix matches %s: %+v", pattern, got.Fixes[0])
				}
			}
		})
	}
}

func TestASnapshotKeepsWhatARootCauseRestsOn(t *testing.T) {
	for name, c := range rootCases(t) {
		snapshot := run(t, "", "snapshot", "-", "--from", c.cluster).out
		before := run(t, "", "explain", c.Pod, "--from", c.cluster, "-o", "json", "--no-fixes").pods(t)[0]
		if after := run(t, snapshot, "explain", c.Pod, "--from", "-", "-o", "json", "--no-fixes").pods(t)[0]; after.Cause != before.Cause {
			t.Errorf("%s: %s\nbecame: %s", name, before.Cause, after.Cause)
		}
	}
}

func TestFailOnStuck(t *testing.T) {
	const now, longAgo = ", creationTimestamp: '2026-01-09T12:00:00Z'", ", creationTimestamp: '2026-01-01T12:00:00Z'"
	cluster := lab.Node("n1", "", "") + lab.Pod("clock"+now, "nodeName: n1")
	failed := func(created, status string) string {
		return withStatus(lab.PodOf("ReplicaSet", "web", "p"+created, "n1", ""), "phase: Failed, "+status)
	}
	starting := func(reason string) string {
		return withStatus(lab.Pod("p"+now, "nodeName: n1"), `phase: Pending, conditions: [{type: PodScheduled, status: "True"}], containerStatuses: [{name: main, state: {waiting: {reason: `+reason+"}}}]")
	}
	for pod, want := range map[string]struct{ listed, named int }{
		starting("ContainerCreating"):       {0, 0},
		starting("ErrImagePull"):            {1, 1},
		failed(now, "reason: OutOfcpu"):     {1, 1},
		failed(longAgo, "reason: Evicted"):  {0, 1},
		failed(now, "message: exit code 1"): {0, 1},
	} {
		exit := func(args ...string) int {
			return run(t, cluster+pod, append([]string{"explain", "--from", "-"}, args...)...).code
		}
		if listed, named := exit(), exit("p"); listed != want.listed || named != want.named || exit("--fail-on", "pending") != 0 || exit("p", "--fail-on", "pending") != 0 {
			t.Errorf("exit codes %d and %d, want %v, and 0 with --fail-on pending, for %s", listed, named, want, pod)
		}
	}
	run(t, cluster+failed(now, "reason: OutOfcpu"), "explain", "--from", "-", "-o", "json").holds(t, `[.pods[].code] == ["kubelet-rejected"]`)
	run(t, cluster, "explain", "--from", "-", "--fail-on", "new").says(t, 2, "must be pending or stuck")
}

func TestWhereTheNodeIsNotTheReasonOneLineSaysSo(t *testing.T) {
	pod := withStatus(lab.Pod("p", "nodeName: n1"), `phase: Pending, conditions: [{type: PodScheduled, status: "True"}], containerStatuses: [{name: main, state: {waiting: {reason: CrashLoopBackOff}}}]`)
	if got := run(t, lab.ThreeNodes+pod, "explain", "p", "--from", "-").out; !strings.Contains(got, "is not the reason") || strings.Contains(got, "n2") {
		t.Error(got)
	}
}

func TestAFixSaysWhereItHasToBeMade(t *testing.T) {
	const helm = "annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}"
	for metadata, want := range map[string]string{
		"":   "",
		helm: "Helm release shop/web",
		helm + ", labels: {helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: flux}": "Flux HelmRelease flux/web",
		"labels: {kustomize.toolkit.fluxcd.io/name: apps}":                                            "Flux Kustomization default/apps",
		"annotations: {argocd.argoproj.io/tracking-id: 'shop:apps/Deployment:default/web'}":           "Argo CD application shop",
		"labels: {app.kubernetes.io/instance: shop}, managedFields: [{manager: argocd-controller}]":   "Argo CD application shop",
		"labels: {app.kubernetes.io/instance: shop}, managedFields: [{manager: kubectl}]":             "",
		"ownerReferences: [{apiVersion: example.com/v1, kind: Herd, name: cows, uid: u}]":             "Herd default/cows",
	} {
		const typo = "nodeSelector: {disk: sssd}"
		workload := strings.Replace(lab.Deployment("web", 1, typo), "{name: web}", "{name: web, "+metadata+"}", 1)
		fixes := run(t, lab.Node("n1", "disk: ssd", "")+workload+lab.PodOf("Deployment", "web", "p", "", typo), "explain", "p", "--from", "-", "-o", "json").pods(t)[0].Fixes
		if isTool := want != "" && !strings.HasPrefix(want, "Herd"); isTool {
			if lead := fixes[0]; lead.Summary != "Ask for disk=ssd, in "+want || strings.Contains(lead.Command, "patch") || lead.Diff == "" {
				t.Errorf("%s: the change in the tool does not lead: %+v", metadata, lead)
			}
			fixes = fixes[1:]
		}
		fix := fixes[0]
		if strings.Contains(fix.Cost, "--force-conflicts") != strings.HasPrefix(want, "Helm") {
			t.Errorf("%s: the cost is %q", metadata, fix.Cost)
		}
		const diff = " spec:\n   template:\n     spec:\n       nodeSelector:\n-        disk: sssd\n+        disk: ssd\n"
		if opensResource := fix.Command == "kubectl edit herd.example.com/cows -n default"; fix.ManagedBy != want || !fix.Proven || fix.Diff != diff || opensResource != strings.HasPrefix(want, "Herd") {
			t.Errorf("%s: want %q, got %+v", metadata, want, fix)
		}
	}
}

func TestWhatCanDoHarmNeverLeads(t *testing.T) {
	withData := "nodeSelector: {disk: ssd}, volumes: [{name: v, hostPath: {path: /data}}]"
	for harmful, cluster := range map[string]string{
		"^Request":          lab.Node("n1", "", "") + lab.Pod("p", cpu("5")),
		"^Remove the gate":  lab.Node("n1", "", "") + lab.Pod("p", "schedulingGates: [{name: example.com/queue}]"),
		"^Tolerate":         lab.Node("n1", "", "taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]") + lab.Pod("p", ""),
		"^Label|^Make|^Ask": lab.Node("n1", "disk: nvme", "") + lab.Pod("p", withData),
		"^Make|^Replace":    lab.Node("n1", "node-role.kubernetes.io/master: ''", "") + lab.PodOf("Herd", "db", "a", "n1", "") + lab.PodOf("Herd", "db", "p", "", lab.Apart("db", lab.Hostname)),
	} {
		fixes := run(t, cluster, "explain", "p", "--from", "-", "-o", "json").pods(t)[0].Fixes
		at := slices.IndexFunc(fixes, func(fix jsonFix) bool { return matches(harmful, fix.Summary) })
		if at < 1 || fixes[0].Proven || slices.ContainsFunc(fixes, func(fix jsonFix) bool { return strings.HasPrefix(fix.Summary, "Add") }) {
			t.Errorf("want a step, then %s, and no copy of a node: %+v", harmful, fixes)
		}
	}
}

func TestEveryReportComesAsMarkdown(t *testing.T) {
	cluster := saved(t, lab.ThreeNodes+lab.Pod("p", "nodeSelector: {a: '<b>|*c*'}")+lab.Pod("q", cpu("9"))+
		lab.Deployment("web", 1, "")+lab.PodOf("Deployment", "web", "web-h-a", "n1", "")+lab.Budget("web", "maxUnavailable: 0"))
	for want, args := range map[string][]string{
		`(?s)^\| Advice .*\| act \| 1 \| default/q \| It needs 9 cpu.*\\<b>\\\|\\\*c.*\*\*Try 1:`: {"explain", "-A"},
		`(?s)^\*\*✗ What if: drain n1\*\*\n\n.*\n\*\*Workloads\*\*\n\n- ✗ deploy/web in default`:  {"whatif", "drain n1"},
		`(?s)\n- ! pdb/web .*\n  - Try: .*\n\nChecked`:                                            {"lint"},
		`^- ✓ deploy/new in default`:                                                              {"explain", "-f", "-"},
	} {
		if got := run(t, lab.Deployment("new", 1, ""), append(args, "--from", cluster, "-o", "markdown")...); !regexp.MustCompile(want).MatchString(got.out) {
			t.Errorf("%v gives %+v", args, got)
		}
	}
	table := regexp.MustCompile(`^ADVICE +PODS +WORKLOAD +CAUSE\nact +1 +default/p +No node has the label a\nact +1 +default/q +It needs 9 cpu`)
	if got := run(t, "", "explain", "-A", "--from", cluster).out; !table.MatchString(got) {
		t.Error(got)
	}
}
