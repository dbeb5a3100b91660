package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/auth"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

// inventory is what an engine holds once it has all that it can get, or nil.
func inventory(t *testing.T, e *engine.Engine) []string {
	held, err := e.Inventory(t.Context())
	cluster, objects := held.Cluster, held.Objects
	lab.Must(t, err)
	if !cluster.Access.Settled() || cluster.Connection.Stale() {
		return nil
	}
	return model.Map(objects, func(o model.Object) string { return fmt.Sprint(model.RefOf(o).Ref(), " ", o.GetResourceVersion()) })
}

func watchInProcess(t *testing.T, kubeconfig string) *engine.Engine {
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig = &kubeconfig
	server, err := kube.Connect(t.Context(), flags, auth.Terminal{})
	lab.Must(t, err)
	e, err := engine.Start(t.Context(), server.Origin(), engine.Options{})
	lab.Must(t, err)
	go server.Feed(t.Context(), e)
	return e
}

func TestAfterEachKindOfOutageItEqualsAFreshStart(t *testing.T) {
	t.Parallel()
	kube.SilenceLogs()
	l := lab.Start(t)
	proxy := l.StartProxy()
	kubeconfig := proxy.Kubeconfig("", "token: any")
	l.Kubectl(lab.Node("before-0", "", "")+lab.Pod("p0", "nodeName: before-0"), "create", "-f", "-")
	screen, e := open(t, whynode(t, "--kubeconfig", kubeconfig)).sees("● live", "before-0"), watchInProcess(t, kubeconfig)
	intercepting := func(answer func(*http.Request) int) func(func()) {
		return func(during func()) {
			proxy.Intercept(answer)
			during()
			proxy.Intercept(nil)
		}
	}
	for i, outage := range []struct {
		cause string
		lasts func(during func())
	}{
		{"no answer within", proxy.Hang},
		{"throttles", intercepting(func(*http.Request) int { return http.StatusTooManyRequests })},
		// The watches expire, and the lists that must follow are held up for long enough to be seen.
		{"stale since", intercepting(func(r *http.Request) int {
			switch query := r.URL.Query(); {
			case r.URL.Path == "/version":
				return 0
			case query.Has("watch") && !query.Has("sendInitialEvents"):
				return http.StatusGone
			default:
				return http.StatusServiceUnavailable
			}
		})},
		{"stale since", nil},
	} {
		old, next := fmt.Sprint("before-", i), fmt.Sprint("before-", i+1)
		change := func() {
			l.Kubectl("", "delete", "node/"+old, fmt.Sprint("pod/p", i), "--force")
			l.Kubectl(lab.Node(next, "", "")+lab.Pod(fmt.Sprint("p", i+1), "nodeName: "+next), "create", "-f", "-")
		}
		look := func() { screen.sees("stale since", outage.cause, old).press("?").sees("Help").press("?") }
		if outage.lasts == nil {
			l.Outage(look)
			change()
		} else {
			outage.lasts(func() {
				change()
				look()
			})
		}
		screen.sees("● live", next, "1 node · 1 pod")
		fresh := watchInProcess(t, l.Kubeconfig(lab.Admin))
		lab.Eventually(t, func() error {
			if want, got := inventory(t, fresh), inventory(t, e); want == nil || !slices.Equal(want, got) {
				return fmt.Errorf("after outage %d (-fresh +recovered):\n%s", i, cmp.Diff(want, got))
			}
			return nil
		})
	}
	screen.press("\x03").exits(0)
}

// Behind a proxy no connection is ever refused, so only the resourceVersion shows the restore.
func TestItCatchesUpWithARestoredEtcd(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl(lab.Node("backed-up", "", ""), "create", "-f", "-")
	restore := l.Backup()
	l.Kubectl("", "delete", "node/backed-up")
	var later string
	for i := range 300 { // The restored cluster must not reach the same resourceVersion again during the test.
		later += lab.Object("v1", "ConfigMap", fmt.Sprint("name: c", i), "")
	}
	l.Kubectl(later+lab.Node("later", "", ""), "create", "-f", "-")
	var screens []*terminal
	for _, kubeconfig := range []string{l.Kubeconfig(lab.Operator), l.StartProxy().Kubeconfig("", "token: any")} {
		screens = append(screens, open(t, whynode(t, "--kubeconfig", kubeconfig)).sees("● live", "later", "1 node"))
	}
	restore()
	for _, screen := range screens {
		screen.sees("● live", "backed-up", "1 node")
	}
	l.Kubectl(lab.Node("joined", "", ""), "create", "-f", "-")
	for _, screen := range screens {
		screen.sees("● live", "joined", "2 nodes").press("q").exits(0)
	}
}

func TestAFailedRequestForTheVersionIsRepeatedAndThenToldOf(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl(strings.Replace(lab.Node("n1", "", ""), "status: {", "status: {nodeInfo: {kubeletVersion: v1.33.1}, ", 1), "create", "-f", "-")
	proxy := l.StartProxy()
	for failures, want := range map[int32]string{1: `"version":"v1.37`, 1000: "assumes that of a kubelet, v1.33.1"} {
		var asked atomic.Int32
		proxy.Intercept(func(r *http.Request) int {
			if r.URL.Path == "/version" && asked.Add(1) <= failures {
				return http.StatusBadGateway
			}
			return 0
		})
		output, err := whynode(t, "snapshot", "-", "--kubeconfig", proxy.Kubeconfig("", "token: any")).Output()
		if err != nil || !bytes.Contains(output, []byte(want)) {
			t.Errorf("after %d failures: %v, want %q in:\n%.600s", failures, err, want, output)
		}
	}
}

func explains(t *testing.T, code int, phrases []string, args ...string) {
	t.Helper()
	lab.Eventually(t, func() error { // New rights take a moment to count.
		command := whynode(t, args...)
		output, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != code || slices.ContainsFunc(phrases, func(phrase string) bool { return !bytes.Contains(output, []byte(phrase)) }) {
			return fmt.Errorf("%q: %s, want exit code %d and %q:\n%s", args, command.ProcessState, code, phrases, output)
		}
		return nil
	})
}

// renewPlain makes that pod anew. No scheduler runs, which is a finding once a pod that fits is a minute old.
func renewPlain(l *lab.Lab) { l.Kubectl(lab.Pod("plain", ""), "replace", "--force", "-f", "-") }

func TestFewRights(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl("", "create", "namespace", "other")
	l.Kubectl(lab.Node("worker-1", "", "")+lab.Pod("plain", "")+lab.Pod("picky", "nodeSelector: {a: b}")+lab.Pod("hog, namespace: other", lab.Requesting("cpu: 4")+", nodeName: worker-1"), "create", "-f", "-")
	viewer := "--kubeconfig=" + l.Kubeconfig(lab.Viewer)
	grant := func(rights string) {
		l.Shell("kubectl delete clusterrole,clusterrolebinding,rolebinding all-over here --ignore-not-found; " + rights)
	}
	everywhere := func(verbs, resources string) string {
		return "kubectl create clusterrole all-over --verb " + verbs + " --resource " + resources + "; kubectl create clusterrolebinding all-over --clusterrole all-over --user viewer; "
	}
	const inDefault = "kubectl create clusterrole here --verb list,watch --resource pods; kubectl create rolebinding here --clusterrole here --user viewer"

	grant(everywhere("list,watch", "nodes") + inDefault)
	explains(t, 2, []string{"cannot be decided", "you may read pods only in default"}, "explain", "plain", viewer)
	explains(t, 1, []string{"fits 0 of 1 node", "a=b", "The pods of other namespaces are not counted"}, "explain", "picky", viewer)
	explains(t, 2, []string{"There is no sure answer", "you may read pods only in default"}, "whatif", "drain worker-1", viewer)
	open(t, whynode(t, "plain", viewer)).sees("sees only default", "? worker-1", "can't see all pods").press("q").exits(0)

	grant(inDefault)
	explains(t, 2, []string{"you may not read nodes; ask for list and watch on nodes"}, "explain", "plain", viewer)
	explains(t, 2, []string{"you may not read nodes"}, "lint", viewer)
	open(t, whynode(t, viewer)).sees("Pending in default", "picky", "You may not read nodes").press("q").exits(0)

	grant(everywhere("list", "nodes,pods"))
	explains(t, 1, []string{"other/hog"}, "explain", "plain", viewer)
	screen := open(t, whynode(t, viewer)).sees("listed every 30s", "worker-1")
	l.Kubectl(lab.Node("worker-2", "", ""), "create", "-f", "-")
	screen.sees("worker-2").press("q").exits(0)

	// A watch outlives the right to it, so the server is restarted to end them.
	grant(everywhere("list,watch", "nodes,pods"))
	renewPlain(l)
	explains(t, 0, nil, "explain", "plain", viewer)
	screen = open(t, whynode(t, "plain", viewer)).sees("● live", "fits 1 of 2 nodes")
	grant(everywhere("list,watch", "nodes") + inDefault)
	l.Outage(func() {})
	screen.sees("● live", "sees only default", "cannot be decided", "2 pods").press("q").exits(0)
}

func TestTheShippedRoleIsEnoughAndTheServerIsSpared(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	role, err := os.ReadFile("../../assets/clusterrole.yaml")
	lab.Must(t, err)
	l.Kubectl(string(role)+lab.Node("worker-1", "", "")+lab.Pod("big", lab.Requesting("cpu: 9")), "create", "-f", "-")
	l.GrantViewer("whynode")
	viewer := "--kubeconfig=" + l.Kubeconfig(lab.Viewer)
	explains(t, 1, nil, "explain", viewer)
	earlier, began := len(l.Requests()), time.Now()

	screen := open(t, whynode(t, viewer)).sees("● live", "Fix 2")
	l.Kubectl(lab.Object("v1", "Event", "name: e", "involvedObject: {kind: Pod, namespace: default, name: big}\nsource: {component: cluster-autoscaler}\nreason: TriggeredScaleUp\nmessage: one more"), "create", "-f", "-")
	if screen.sees("cluster-autoscaler is adding").shows("can't read") {
		t.Error("the role lacks a kind")
	}
	screen.press("i").sees("TriggeredScaleUp  one more", "kind: Pod").press("q").exits(0)

	const watchLength = 30 * time.Second // After that long a watch is renewed.
	watches, most := map[string]int{}, 1+int(time.Since(began)/watchLength)
	for _, request := range l.Requests()[earlier:] {
		address, err := url.Parse(request.URI)
		lab.Must(t, err)
		switch resource, narrowed := path.Base(address.Path), address.Query().Has("fieldSelector"); {
		case resource == "events" && (!narrowed || !strings.Contains(address.Path, "/namespaces/")):
			t.Errorf("it asks for all events: %s", request.URI)
		case request.Verb == "watch" && request.Stage == "RequestReceived":
			watches[resource]++
		case request.Verb == "list" && !narrowed && !strings.Contains(address.Path, "metrics.k8s.io") && address.Query().Get("limit") != "1":
			t.Errorf("it lists where it could watch: %s", request.URI)
		}
	}
	for kind := range model.Kinds() {
		served := !kind.Custom() || kind == model.PodAutoscalers
		if count := watches[kind.String()]; (count > 0) != served || count > most {
			t.Errorf("%d watches of %s", count, kind)
		}
	}
}

func TestAServerThatDoesNotStreamIsAskedOnceForEachList(t *testing.T) {
	t.Parallel()
	l := lab.Start(t, "--feature-gates=WatchList=false")
	l.Outage(func() { lab.Must(t, l.Write(lab.Large(10))) })
	screen := open(t, whynode(t, "--kubeconfig", l.Kubeconfig(lab.Operator))).sees("1,300 pods · 1,000 Pending", "● live", "fits 0 of 10")
	l.Kubectl("", "delete", "pod", "-n", lab.LargePending(1).Namespace, lab.LargePending(1).Name, "--force")
	screen.sees("999 Pending").press("q").exits(0)
	for _, request := range l.Requests() {
		if strings.Contains(request.URI, "continue=") {
			t.Errorf("it asks for a second page: %s", request.URI)
		}
	}
}

func TestAnotherContextAndNamespaceWithoutARestart(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	l.Kubectl("", "create", "namespace", "shop")
	l.Kubectl(lab.Node("worker-1", "", "")+lab.Pod("first", lab.Requesting("cpu: 9"))+lab.Pod("second, namespace: shop", "nodeSelector: {a: b}"), "create", "-f", "-")
	user, order, _ := plugin(t)
	order(`echo 'Password:' >&2; read token || exit 1`)
	command := whynode(t)
	command.Env = append(command.Env, "KUBECONFIG="+l.Kubeconfig(lab.Operator)+":"+l.StartProxy().Kubeconfig("", user))
	screen := open(t, command).sees(" lab ", "first", "second")
	screen.press("N").sees("1 pod, 1 Pending").press("shop\r").sees("Pending in shop", "shop/second fits 0")
	screen.press("C").sees("current").press("proxy\r").sees("Password:").press("any\r").sees(" proxy ", "● live", "first").press("q").exits(0)
}

func TestAnEmptyClusterFillsWithOddObjectsAndHostileText(t *testing.T) {
	t.Parallel()
	l := lab.Start(t)
	operator := "--kubeconfig=" + l.Kubeconfig(lab.Operator)
	explains(t, 0, []string{"No pod is Pending"}, "explain", "-A", operator)
	screen := open(t, whynode(t, operator)).sees("● live", "The cluster has no nodes", "No pod is Pending")

	// The server checks names, but takes any text in these places.
	hostile := `"世界\e]0;seized\a\e[9;9;9m\r\n\u202e` + strings.Repeat("long", 200) + `"`
	l.Kubectl(lab.Object("v1", "Node", "name: hollow", "")+lab.Pod("stray", "nodeName: gone")+lab.Pod("p", "")+
		lab.Object("v1", "Event", "name: e", "involvedObject: {kind: Pod, namespace: default, name: p}\nsource: {component: cluster-autoscaler}\nreason: NotTriggerScaleUp\nmessage: "+hostile), "create", "-f", "-")
	l.Kubectl("", "patch", "pod", "p", "--subresource=status", "-p", `status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: `+hostile+"}]}")
	screen.sees("hollow", "default/p fits 0 of 1 node", "2 notes").press("i").sees("NotTriggerScaleUp", "seized", "kind: Pod").press("i")
	explains(t, 1, []string{"seized"}, "explain", "p", operator)
	shown, _ := whynode(t, "explain", "p", "stray", operator).CombinedOutput()

	l.Kubectl("", "delete", "node/hollow", "pod/p")
	screen.sees("p is gone", "0 nodes").press("/stray").sees("Found", "no node gone").press("\r").sees("is stuck on gone", "Its node does not exist").press("q").exits(0)
	screen.waitUntil("only harmless output", func() bool {
		all := string(shown) + screen.raw.String()
		return !strings.Contains(all, "\x1b]0;seized") && !strings.Contains(all, "\x1b[9;9;9m") && !strings.Contains(all, "\u202e")
	})
}
