package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// agent is the library's client, on the stdin and stdout of whynode mcp. Anything on stdout that is not the protocol ends its session.
type agent struct {
	*mcp.ClientSession
	t *testing.T
}

func startAgent(t *testing.T, flags ...string) agent {
	t.Helper()
	stdin, toServer := io.Pipe()
	fromServer, stdout := io.Pipe()
	ended := make(chan int, 1)
	go func() {
		ended <- Main(context.WithoutCancel(t.Context()), append([]string{"mcp"}, flags...), Streams{In: stdin, Out: stdout, Err: io.Discard})
		_, _ = stdin.Close(), stdout.Close()
	}()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: fromServer, Writer: toServer}, nil)
	lab.Must(t, err)
	t.Cleanup(func() {
		lab.Must(t, session.Close())
		if code := <-ended; code != 0 {
			t.Errorf("the end of stdin gives the status %d", code)
		}
	})
	return agent{session, t}
}

type arguments = map[string]any

// ask gives the text of an answer, or the tool's error.
func (a agent) ask(tool string, given arguments) (string, error) {
	a.t.Helper()
	result, err := a.CallTool(a.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: given})
	lab.Must(a.t, err)
	said := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		return "", errors.New(said)
	}
	return said, nil
}

func (a agent) answer(tool string, given arguments) (answer toolAnswer, whole string) {
	a.t.Helper()
	whole, err := a.ask(tool, given)
	lab.Must(a.t, err)
	lab.Must(a.t, json.Unmarshal([]byte(whole), &answer))
	return answer, whole
}

var smallShop = lab.ThreeNodes + lab.Deployment("web", 1, "") + lab.PodOf("Deployment", "web", "web-1", "n1", "") + lab.Pod("big, namespace: ml", lab.Requesting("cpu: 9"))

func TestToolsGiveWhatTheirCommandsDo(t *testing.T) {
	cluster, manifest := saved(t, smallShop), lab.Deployment("api", 2, "nodeSelector: {disk: ssd}")
	a := startAgent(t, "--from", cluster)
	listed, err := a.ListTools(t.Context(), nil)
	lab.Must(t, err)
	names := model.Map(listed.Tools, func(tool *mcp.Tool) string { return tool.Name })
	if !slices.Equal(names, []string{"explain", "headroom", "history", "lint", "nodes", "survive", "whatif"}) ||
		slices.ContainsFunc(listed.Tools, func(tool *mcp.Tool) bool { return !tool.Annotations.ReadOnlyHint }) {
		t.Errorf("the tools are %v, and must all be read-only", names)
	}
	for _, c := range []struct {
		given   arguments
		command []string
	}{
		{nil, []string{"explain"}},
		{arguments{"namespace": "default"}, []string{"explain", "-n", "default"}},
		{arguments{"targets": []string{"node/n1"}}, []string{"explain", "node/n1"}},
		{arguments{"target": "deploy/web", "since": "2h"}, []string{"history", "deploy/web", "--since", "2h"}},
		{arguments{"changes": []string{"cordon n2", "drain n1"}}, []string{"whatif", "cordon n2", "drain n1"}},
		{arguments{"manifest": manifest}, []string{"whatif", "apply -"}},
		{arguments{"manifest": manifest, "changes": []string{"label n1 disk=ssd", "apply -f -"}}, []string{"whatif", "label n1 disk=ssd", "apply -f -"}},
		{arguments{"by": "zone", "selector": lab.Zone + "!=a"}, []string{"nodes", "--by", "zone", "-l", lab.Zone + "!=a"}},
		{arguments{"workloads": []string{"deploy/web"}}, []string{"headroom", "deploy/web"}},
		{arguments{"manifest": manifest}, []string{"headroom", "-f", "-"}},
		{arguments{"by": "zone", "drain": true}, []string{"survive", "--by", "zone", "--drain"}},
		{arguments{"manifest": manifest}, []string{"lint", "-f", "-"}},
	} {
		got, _ := a.answer(c.command[0], c.given)
		want := run(t, manifest, append(c.command, "--from", cluster, "-o", "json")...)
		if diff := cmp.Diff(decoded[any](t, want), got.Report); diff != "" || got.Status != []string{"ok", "problem", "unknown"}[want.code] || got.Live || got.LeftOut != nil {
			t.Errorf("%v exits %d, and its tool gives %s, live: %t, without %v:\n%s", c.command, want.code, got.Status, got.Live, got.LeftOut, diff)
		}
	}
}

func TestAToolOpensNoFileAndTakesNoFlag(t *testing.T) {
	file := saved(t, lab.Deployment("from-a-file", 1, ""))
	a := startAgent(t, "--from", saved(t, smallShop))
	for _, c := range []struct {
		tool  string
		given arguments
		says  string
	}{
		{"whatif", arguments{"changes": []string{"apply " + file}}, "opens no file"},
		{"whatif", arguments{"changes": []string{"kubectl apply -f " + filepath.Dir(file)}}, "opens no file"},
		{"whatif", arguments{"changes": []string{"apply", file}}, "opens no file"},
		{"whatif", arguments{"changes": []string{"apply - --filename=" + file}, "manifest": lab.Pod("p", "")}, "opens no file"},
		{"explain", arguments{"targets": []string{"--filename=" + file}}, "no pod matches"},
		{"explain", arguments{"manifest": file}, "stdin"},
		{"headroom", arguments{"workloads": []string{"--from=" + file}}, "no pod matches"},
		{"lint", arguments{"file": file}, "file"},
		{"explain", arguments{"namespace": "shpo"}, `no namespace "shpo"`},
		{"whatif", nil, "it needs a change"},
		{"history", arguments{"since": "yesterday"}, "such as 30m"},
	} {
		if said, err := a.ask(c.tool, c.given); err == nil || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "--help") {
			t.Errorf("%s %v: want an error with %q, got %v %s", c.tool, c.given, c.says, err, said)
		}
	}
	for args, says := range map[string]string{"--from -": "stdin carries the protocol", "--from absent.yaml": "absent.yaml"} {
		if got := run(t, "", append([]string{"mcp"}, strings.Fields(args)...)...); got.code != 2 || got.out != "" || !strings.Contains(got.err, says) {
			t.Errorf("%s gives %+v", args, got)
		}
	}
}

func TestLongAnswersAreCutAndKeepWhatIsWrong(t *testing.T) {
	cluster := lab.Deployment("web", 60, lab.Requesting("cpu: 9")) + lab.Pod("zz-odd", "nodeSelector: {disk: ssd}") + lab.Pod("bare", "nodeName: n299")
	for i := range 300 {
		cluster += lab.Node(fmt.Sprintf("n%03d", i), "", "")
	}
	for i := range 60 {
		cluster += lab.PodOf("Deployment", "web", fmt.Sprint("web-", i), "", lab.Requesting("cpu: 9"))
	}
	a := startAgent(t, "--from", saved(t, cluster))
	for _, c := range []struct {
		tool          string
		given         arguments
		leftOut, kept string
	}{
		{"explain", nil, "of 61.", `"pod":"default/zz-odd"`},
		{"explain", arguments{"targets": []string{"deploy/web"}, "nodes": []string{"n222"}}, "of 60.", `"name":"n222"`},
		{"nodes", nil, "of 300.", `"largestPods"`},
		{"survive", nil, "of 300.", `"lost":"n299"`},
	} {
		got, whole := a.answer(c.tool, c.given)
		if len(whole) > maxAnswer || !strings.Contains(strings.Join(got.LeftOut, " "), c.leftOut) || !strings.Contains(whole, c.kept) {
			t.Errorf("%s %v: want %s in a short answer, got %d bytes: %.3000s", c.tool, c.given, c.kept, len(whole), whole)
		}
	}
}

func TestShorteningKeepsTheNewestEventsAndWholeFixes(t *testing.T) {
	var report any
	lab.Must(t, json.Unmarshal([]byte(`{"events": ["a", "b", "c"], "fixes": [{"whatif": ["x", "y"]}, {}]}`), &report))
	got, _ := json.Marshal((&cutter{limit: 1, cuts: map[string]cut{}}).shorten("", report))
	if want := `{"events":["c"],"fixes":[{"whatif":["x","y"]}]}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// checkLiveTools shares the control plane of TestWaitOnTheRealControlPlane.
func checkLiveTools(t *testing.T, l *lab.Lab) {
	l.Kubectl("", "create", "namespace", "agent")
	proxy := l.StartProxy()
	refuse := func(*http.Request) int { return http.StatusBadGateway }
	proxy.Intercept(refuse)
	a := startAgent(t, "--kubeconfig", proxy.Kubeconfig("", "token: any"), "-n", "agent")
	if said, err := a.ask("nodes", nil); err == nil {
		t.Fatalf("without a cluster it says %s", said)
	}
	var podLists atomic.Int32
	proxy.Intercept(func(r *http.Request) int {
		if r.URL.Path == "/api/v1/pods" {
			podLists.Add(1)
		}
		return 0
	})
	untilItSays := func(words string) {
		t.Helper()
		lab.Eventually(t, func() error {
			said, err := a.ask("explain", nil)
			if err == nil && !strings.Contains(said, words) {
				err = fmt.Errorf("it does not say %s, but %s", words, said)
			}
			return err
		})
	}
	untilItSays(`"status":"ok","cluster":"proxy","live":true`)
	loaded := podLists.Load()
	l.Kubectl(lab.Pod("big, namespace: agent", lab.Requesting("cpu: 9")), "create", "-f", "-")
	untilItSays("request-too-large")
	if _, whole := a.answer("explain", arguments{"manifest": lab.Pod("next", "")}); !strings.Contains(whole, `"pod":"agent/next"`) {
		t.Errorf("a manifest does not go to the server's namespace: %s", whole)
	}
	if podLists.Load() != loaded {
		t.Error("a call has loaded the pods again")
	}
	proxy.Intercept(refuse)
	if said, err := a.ask("lint", nil); err == nil || !strings.Contains(err.Error(), "lost the connection") {
		t.Errorf("just after the connection is lost, it says %v %s", err, said)
	}
	proxy.Intercept(nil)
	untilItSays("request-too-large")
}
