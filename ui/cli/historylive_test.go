package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

func (r result) events(t *testing.T) []jsonEvent {
	t.Helper()
	var report jsonHistory
	if err := json.Unmarshal([]byte(r.out), &report); err != nil {
		t.Fatalf("%v in %+v", err, r)
	}
	return report.Events
}

// podsOf names the pods of a workload.
func (s *site) podsOf(app string) []string {
	return strings.Fields(s.Kubectl("", "get", "pods", "-l", "app="+app, "-o", "jsonpath={.items[*].metadata.name}"))
}

// Each workload has nodes of its own, and meets one fate. whynode is started only afterwards.
func TestTheHistoryOfARealControlPlane(t *testing.T) {
	s := newSite(t)
	in := func(pool string) string { return "nodeSelector: {pool: " + pool + "}" }
	nodes := func(pool string, names ...string) (manifests string) {
		for _, name := range names {
			manifests += lab.Node(name, "pool: "+pool, "")
		}
		return manifests
	}
	large := lab.Requesting("cpu: 3") + ", "
	s.Kubectl(nodes("full", "full")+nodes("taint", "tainted")+nodes("drain", "drained")+nodes("calm", "calm")+nodes("down", "down")+
		lab.Object("scheduling.k8s.io/v1", "PriorityClass", "name: high", "value: 1000")+
		lab.Deployment("victim", 1, large+in("full"))+lab.Deployment("intolerant", 2, in("taint"))+lab.Deployment("moved", 2, in("drain"))+
		lab.Deployment("rolled", 2, in("calm"))+lab.Deployment("shrunk", 3, in("calm"))+lab.Workload("StatefulSet", "db", "replicas: 2", in("calm"))+
		lab.Deployment("stranded", 2, in("down")+", tolerations: [{key: node.kubernetes.io/not-ready, effect: NoExecute, tolerationSeconds: 1}]"), "create", "-f", "-")
	s.Kubectl("", "rollout", "status", "sts/db")
	s.settle()
	before := map[string][]string{}
	for _, app := range []string{"victim", "intolerant", "moved", "rolled", "shrunk", "stranded"} {
		before[app] = s.podsOf(app)
	}
	time.Sleep(3 * time.Second) // Objects have their times in whole seconds.

	s.Kubectl(nodes("drain", "spare")+lab.Pod("urgent", large+in("full")+", priorityClassName: high"), "create", "-f", "-")
	s.Kubectl("", "patch", "node/down", "--subresource=status", "-p",
		fmt.Sprintf(`{"status":{"conditions":[{"type":"Ready","status":"False","lastTransitionTime":%q}]}}`, time.Now().UTC().Format(time.RFC3339)))
	s.Kubectl("", "taint", "node", "tainted", "repair=disk:NoExecute")
	s.Kubectl("", "drain", "drained")
	s.Kubectl("", "set", "image", "deploy/rolled", "sts/db", "main=app:2")
	s.Kubectl("", "scale", "deploy/shrunk", "--replicas=1")
	s.Kubectl("", "rollout", "status", "deploy/rolled")
	s.Kubectl("", "rollout", "status", "sts/db")
	s.Wait(slices.Concat([]string{"--for=delete", "pod"}, before["victim"], before["intolerant"], before["moved"], before["rolled"])...)
	s.settle()
	time.Sleep(time.Second) // The replacements must have waited for a whole second.
	s.Kubectl(nodes("taint", "relief"), "create", "-f", "-")
	s.Kubectl("", "rollout", "status", "deploy/intolerant")
	s.Wait(append([]string{"--for=jsonpath={.metadata.deletionTimestamp}", "pod"}, before["stranded"]...)...)
	s.settle()

	kept := s.podsOf("shrunk")
	shrunk := model.First(before["shrunk"], func(pod string) bool { return !slices.Contains(kept, pod) })

	live := s.live()
	history := func(source []string, args ...string) result {
		return run(t, "", slices.Concat([]string{"history"}, args, source)...)
	}
	// Each pattern is for "what object by source reason: detail", and has to match a number of events.
	wanted := map[string]int{
		`preempted default/pod/victim-\S+ default/pod/urgent event preemption: from full for default/urgent$`:                        1,
		`tainted node/tainted kubectl-taint object : repair=disk:NoExecute$`:                                                         1,
		`evicted default/pod/intolerant-\S+ taint-eviction-controller event taint: from tainted by the taint repair=disk:NoExecute$`: 2,
		`placed default/pod/intolerant-\S+ default-scheduler event : on relief after waiting \d+ seconds?, replacing intolerant-`:    2,
		`cordoned node/drained kubectl\S* object `:                                                                                   1,
		`evicted default/pod/moved-\S+  event drain: from drained, probably in a drain$`:                                             2,
		`placed default/pod/moved-\S+ default-scheduler event : on spare, replacing moved-`:                                          2,
		`template-changed default/deploy/rolled kubectl-set event : moves to revision 2$`:                                            1,
		`deleted default/pod/rolled-\S+ default/deploy/rolled event rollout: from calm in a rollout$`:                                2,
		`scaled default/deploy/rolled `:                                                                  1,
		`template-changed default/sts/db kubectl-set object `:                                            1,
		`deleted default/pod/db-\d default/sts/db event rollout: from calm in a rollout$`:                2,
		`scaled default/deploy/shrunk kubectl\S* event : from 3 to 1 replica$`:                           1,
		`deleted default/pod/shrunk-\S+ default/deploy/shrunk event scaling: from calm in a scale-down$`: 2,
		`node-down node/down `: 1,
		`evicted default/pod/stranded-\S+ taint-eviction-controller event taint: from down by the taint node.kubernetes.io/not-ready:NoExecute`: 2,
		`(preempted|evicted|deleted|ended) `: 13,
	}
	var events []jsonEvent
	lab.Eventually(t, func() error { // Events are written a moment after what they tell of.
		events = history(live, "-o", "json").events(t)
		lines := model.Map(events, func(e jsonEvent) string {
			return fmt.Sprintf("%s %s %s %s %s: %s", e.What, e.Object, e.By, e.Source, e.Reason, e.Detail)
		})
		for pattern, count := range wanted {
			if got := len(model.Filter(lines, regexp.MustCompile("^"+pattern).MatchString)); got != count {
				return fmt.Errorf("%d events match %s, want %d:\n%s", got, pattern, count, strings.Join(lines, "\n"))
			}
		}
		return nil
	})
	if !slices.IsSortedFunc(events, func(a, b jsonEvent) int { return a.Time.Compare(b.Time) }) {
		t.Errorf("not oldest first: %+v", events)
	}

	postMortem := history(live, "-o", "markdown")
	for _, row := range []string{
		`tainted got the taint repair=disk:NoExecute; 2 pods were evicted: default/intolerant ×2; 2 replacements waited .* \| kubectl-taint \|`,
		`down went down; 2 pods were evicted: default/stranded ×2; 2 replacements are still Pending \|`,
		`drained was cordoned; 2 pods were evicted \(probably in a drain\): default/moved ×2; 2 replacements were placed at once \|`,
		`default/urgent found no node: .*; 1 pod was preempted for default/urgent: default/victim; .*1 replacement is still Pending \|`,
		`default/deploy/rolled moved to revision 2; 2 pods were deleted; 2 new pods were placed at once \| kubectl-set \|`,
	} {
		if !regexp.MustCompile(row).MatchString(postMortem.out) || postMortem.code != exitFine {
			t.Errorf("no row is %s: %+v", row, postMortem)
		}
	}

	explain := func(source []string, pod string) (jsonPod, int) {
		got := run(t, "", append([]string{"explain", pod, "-o", "json", "--no-fixes"}, source...)...)
		return got.pods(t)[0], got.code
	}
	checkExplain := func(source []string) {
		for pod, want := range map[string]struct {
			reason model.LeaveReason
			says   string
			code   int
		}{
			before["victim"][0]:     {"preemption", `^It was preempted .* from full for default/urgent\. victim-\S+ took its place, and is Pending\. Of victim-`, exitUnplaced},
			before["intolerant"][0]: {"taint", `by the taint repair=disk:NoExecute\. That taint was added .* by kubectl-taint\. .*intolerant-\S+ .*is on relief`, exitFine},
			before["moved"][0]:      {"drain", `probably in a drain\. drained was cordoned .* is on spare`, exitFine},
			before["rolled"][0]:     {"rollout", `in a rollout\. default/deploy/rolled moved to revision 2 .* by kubectl-set\. rolled-\S+ took its place`, exitFine},
			shrunk:                  {"scaling", `in a scale-down\. default/deploy/shrunk was scaled from 3 to 1 replica`, exitFine},
		} {
			got, code := explain(source, pod)
			if got.Outcome != "gone" || got.Left == nil || got.Left.Reason != want.reason || !regexp.MustCompile(want.says).MatchString(got.Cause) || code != want.code {
				t.Errorf("%v: status %d for %+v, want %+v", source, code, got, want)
			}
		}
		got, _ := explain(source, "deploy/intolerant")
		if got.Replaces == nil || got.Replaces.Reason != "taint" || got.WaitedSeconds < 1 || !strings.Contains(got.WaitedFor, "untolerated taint") || !strings.Contains(got.History, "just after relief joined") {
			t.Errorf("%v: %+v", source, got)
		}
	}
	checkExplain(live)

	// A snapshot and kubectl's output tell the same.
	snapshot, saved := filepath.Join(t.TempDir(), "snapshot.json"), filepath.Join(t.TempDir(), "cluster.yaml")
	run(t, "", append([]string{"snapshot", snapshot}, live...)...)
	lab.Must(t, os.WriteFile(saved, []byte(s.Kubectl("", strings.Fields(model.SaveClusterCommand())[1:]...)), 0o600))
	for _, file := range []string{snapshot, saved} {
		got := history([]string{"--from", file}, "-o", "json")
		if diff := cmp.Diff(events, got.events(t)); diff != "" || got.code != exitFine {
			t.Errorf("%s gives status %d, and differs:\n%s", file, got.code, diff)
		}
		checkExplain([]string{"--from", file})
	}

	// Without the right to list Events, the objects still tell their part, and the answer is not sure.
	role, err := os.ReadFile("../../assets/clusterrole.yaml")
	lab.Must(t, err)
	s.Kubectl(strings.Replace(string(role), ", events]", "]", 1), "create", "-f", "-")
	s.GrantViewer("whynode")
	got := history([]string{"--kubeconfig", s.Kubeconfig(lab.Viewer)}, "node/down")
	if got.code != exitNoAnswer || !strings.Contains(got.out, "you may not list events") || strings.Count(got.out, " evicted ") != 2 {
		t.Errorf("%+v", got)
	}
}
