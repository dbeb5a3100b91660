package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/lab"
)

var recordedChanges = flag.Int("recorded", 10, "how many random changes to record")

// record runs the command until stop is called.
func (s *site) record() (path string, stop func()) {
	path = filepath.Join(s.t.TempDir(), "r.whynode")
	ctx, cancel := context.WithCancel(s.t.Context())
	ended, args := make(chan int, 1), []string{"record", path, "--kubeconfig", s.Kubeconfig(lab.Operator)}
	go func() { ended <- Main(ctx, lab.Patiently(args), Streams{Out: io.Discard, Err: io.Discard}) }()
	lab.Eventually(s.t, func() error {
		recording, err := files.OpenRecording(path)
		if err == nil {
			recording.Close()
		}
		return err
	})
	return path, func() {
		cancel()
		if code := <-ended; code != exitFine {
			s.t.Fatalf("record ends with status %d", code)
		}
	}
}

// randomChange is a script for three nodes, and the Deployments a, b and c.
func randomChange(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	node, deployment := pick("n1", "n2", "n3"), "deploy/"+pick("a", "b", "c")
	return pick(
		"kubectl cordon "+node,
		"kubectl uncordon "+node,
		"kubectl taint node "+node+" --overwrite k=v:"+pick("NoSchedule", "NoExecute"),
		"kubectl taint node "+node+" k- || true",
		"kubectl label node "+node+" --overwrite disk="+pick("ssd", "hdd"),
		"kubectl scale "+deployment+" --replicas="+pick("1", "3", "5"),
		"kubectl set resources "+deployment+" --requests=cpu="+pick("500m", "2", "5"),
		"kubectl delete pods --wait=false --field-selector spec.nodeName="+node,
	)
}

// answers has each pod of explain's JSON, and the rest under the name of the command. It lacks the past, of which a recording knows more.
func answers(t *testing.T, asked string, args ...string) map[string]any {
	got := run(t, "", append([]string{"explain", asked, "-o", "json", "--context", "lab"}, args...)...)
	report, all := decoded[map[string]any](t, got), map[string]any{}
	for _, pod := range report["pods"].([]any) {
		fields := pod.(map[string]any)
		for _, ofThePast := range []string{"trigger", "history", "replaces", "waitedSeconds", "waitedFor"} {
			delete(fields, ofThePast)
		}
		all[fmt.Sprint(asked, " ", fields["pod"])] = fields
	}
	report["pods"], report["status"] = len(report["pods"].([]any)), got.code
	all[asked] = report
	return all
}

func TestARecordingAnswersAsTheLiveClusterDid(t *testing.T) {
	s, random := newSite(t), rand.New(rand.NewPCG(27, 1))
	kubeconfig := s.Kubeconfig(lab.Operator)
	s.Kubectl(lab.Node("n1", "disk: ssd", "")+lab.Node("n2", "disk: ssd", "")+lab.Node("n3", "", ""), "create", "-f", "-")
	s.Kubectl(lab.Deployment("a", 3, cpu("1"))+lab.Deployment("b", 2, cpu("1500m")+", nodeSelector: {disk: ssd}")+
		lab.Deployment("c", 3, cpu("1")+", "+lab.Apart("c", lab.Hostname)), "create", "-f", "-")
	s.settle()
	path, stop := s.record()
	type look struct {
		change, asked string
		from, to      time.Time
		answers       map[string]any
	}
	var looks []look
	for range *recordedChanges {
		change := randomChange(random)
		s.Shell(change)
		s.settle()
		for _, asked := range []string{"-A", "deploy/a"} {
			from, live := time.Now(), answers(t, asked, "--kubeconfig", kubeconfig)
			looks = append(looks, look{change, asked, from, time.Now(), live})
		}
	}
	stop()

	codes := sets.New[any]()
	for _, live := range looks {
		// A live answer takes a while, in which ages grow. So each pod's must be that of some moment in that time.
		unmatched, recorded := maps.Clone(live.answers), map[string]any{}
		// Ages are in whole seconds, so a long time needs no more than a few moments in each.
		took := live.to.Sub(live.from)
		steps := 4 + 3*int(took.Seconds())
		for step := steps; len(unmatched) > 0 && step >= 0; step-- {
			at := live.from.Add(took * time.Duration(step) / time.Duration(steps))
			recorded = answers(t, live.asked, "--kubeconfig", kubeconfig, "--from", path, "--at", at.Format(time.RFC3339Nano))
			maps.DeleteFunc(unmatched, func(name string, answer any) bool { return cmp.Equal(answer, recorded[name]) })
		}
		for name, answer := range unmatched {
			t.Errorf("after %q, explain %s (-live +recorded):\n%s", live.change, name, cmp.Diff(answer, recorded[name]))
		}
		for _, answer := range live.answers {
			codes.Insert(answer.(map[string]any)["code"])
		}
	}
	run(t, "", "history", "--from", path, "-o", "json").holds(t, `(.unsure | not) and any(.events[]; .source == "watched" and .what == "placed")`)
	run(t, "", "history", "--from", path, "--at", "+0s", "-o", "json").holds(t, `all(.events[]; .source != "watched") and any(.events[]; .source == "event")`)
	codes.Delete(nil)
	t.Logf("%d answers, with the codes %v", len(looks), codes.UnsortedList())
	if codes.Len() < 3 {
		t.Error("too few to show anything")
	}
}

func TestTheChangeThatDidItIsProvenAmongHarmlessOnes(t *testing.T) {
	s, random := newSite(t), rand.New(rand.NewPCG(27, 2))
	s.Kubectl(lab.Node("n1", "disk: ssd", "")+lab.Node("n2", "disk: ssd", "")+lab.Node("other", "", ""), "create", "-f", "-")
	path, stop := s.record()
	harmless := func() {
		for range 10 {
			patch := fmt.Sprintf(`{"metadata": {"labels": {"noise": "%d"}}}`, random.Int())
			_, err := s.Client.CoreV1().Nodes().Patch(t.Context(), []string{"n1", "n2", "other"}[random.IntN(3)], types.MergePatchType, []byte(patch), metav1.PatchOptions{})
			lab.Must(t, err)
		}
	}
	const readiness = `kubectl patch node n1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"%s"}]}}'`
	const evict = "kubectl delete pods --field-selector spec.nodeName=n1"
	faults := []struct{ fault, then, mend, want string }{
		{"kubectl cordon n1", evict, "kubectl uncordon n1", "cordoned node/n1 kubectl"},
		{"kubectl label node n1 disk=hdd --overwrite", evict, "kubectl label node n1 disk=ssd --overwrite", "labelled node/n1 kubectl-label"},
		{fmt.Sprintf(readiness, "Unknown"), "kubectl wait node/n1 --for=jsonpath={.spec.taints[0].key} " + lab.TimeoutFlag + "; " + evict + " --force", fmt.Sprintf(readiness, "True"), "node-down node/n1 "},
		{"kubectl set resources deploy/web --requests=cpu=5", ":", ":", "template-changed default/deploy/web kubectl-set"},
		{"kubectl scale deploy/web --replicas=9", ":", ":", "scaled default/deploy/web "},
	}
	var moments []time.Time
	for _, f := range faults {
		// Each node has room for three, so one of n1's two replicas finds another node.
		s.Kubectl(lab.Deployment("web", 4, cpu("1300m")+", nodeSelector: {disk: ssd}"), "create", "-f", "-")
		s.settle()
		harmless()
		s.Shell(f.fault)
		harmless()
		s.Shell(f.then)
		s.settle()
		harmless()
		moments = append(moments, time.Now())
		s.Shell("kubectl delete deploy/web; kubectl delete pods --all --force; " + f.mend)
		s.settle()
	}
	stop()
	for i, f := range faults {
		got := run(t, "", "explain", "--no-fixes", "-o", "json", "--from", path, "--at", moments[i].Format(time.RFC3339Nano))
		for _, pod := range got.pods(t) {
			if found := pod.Trigger; found == nil || !found.Proven || found.What+" "+found.Object+" "+found.By != f.want {
				t.Errorf("after %q, %s has the trigger %+v, want %s", f.fault, pod.Pod, found, f.want)
			}
		}
		run(t, "", "explain", "--no-fixes", "--from", path, "--at", moments[i].Format(time.RFC3339Nano)).says(t, 1, "the change that did it")
	}
}

// The first recording that a release wrote. It is a promise, so a failure here is mended in the code.
const frozenRecording = "testdata/formats/recording-v1.whynode"

func TestTheFirstRecordingOpensAtEachMoment(t *testing.T) {
	ask := func(at string, args ...string) result {
		return run(t, "", append(args, "--from", frozenRecording, "--at", at)...)
	}
	ask("+0s", "explain").says(t, 0, "No pod is Pending")
	ask("+10s", "explain").says(t, 1, "default/web-", "maintenance")
	ask("+10s", "explain", "deploy/web", "-o", "json").says(t, 1, `"agrees": true`, `"by": "kubectl-taint"`)
	ask("+10s", "snapshot", "-").says(t, 0, "FailedScheduling")
	ask("+10s", "whatif", "taint n1 maintenance-").says(t, 0, "now fit")
	ask("+10s", "nodes").says(t, 0, "n1", "n2")
	ask("+25s", "explain").says(t, 2, "the recording has a gap then")
	ask("-0s", "explain").says(t, 0, "No pod is Pending")
}

func TestTheWaysToNameAMoment(t *testing.T) {
	zone := time.FixedZone("", 2*60*60)
	start, end := time.Date(2026, 3, 1, 22, 0, 30, 0, zone), time.Date(2026, 3, 2, 6, 0, 0, 0, zone)
	for written, want := range map[string]string{
		"": "Mar  2 06:00:00", "-10m": "Mar  2 05:50:00", "+90s": "Mar  1 22:02:00", "03:12": "Mar  2 03:12:00", "3:12:05": "Mar  2 03:12:05", "23:00": "Mar  1 23:00:00",
		"22:00": "Mar  1 22:00:30", "2026-03-02T01:00:00Z": "Mar  2 03:00:00",
		"21:59": "outside the recording", "12:00": "outside the recording", "-9h": "outside the recording", "2027-01-01T00:00:00Z": "outside the recording",
		"10m": "Give a time of day", "yesterday": "Give a time of day", "25:00": "Give a time of day",
	} {
		moment, err := momentIn(written, start, end)
		got := moment.In(zone).Format(time.Stamp)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", written, got, want)
		}
	}
}

func TestFlagsThatDoNotGoWithARecordingAreRefused(t *testing.T) {
	for args, want := range map[string]string{
		"record": "name the FILE", "record -": "cannot go to stdout", "record r --keep 5s": "at least 1m", "record r --for 0s": "more than 0",
		"record r --from -": "only a live cluster", "--keep 1h": "go with --record", "explain --from - --at 03:12": "--at needs --from with a recording",
		"explain --from - --from " + frozenRecording: "by itself",
	} {
		run(t, twoNodes, strings.Fields(args)...).says(t, 2, want)
	}
}
