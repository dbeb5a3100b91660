package ui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/nodes"
	"github.com/whynode-tui/whynode/ui/state"
)

func TestTheWordsOfK9sGoWhereTheyDoThere(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{})
	u.press(":ns enter").sees("List the pods of").press("esc :ns space da tab enter").sees("Trouble in data").doesNotSee("shop/")
	u.press(":ns space shoq enter").sees("No pod is in shoq. Did you mean shop?").press(":po space all enter").sees("shop/")
	u.press(":sts enter").sees("sts/postgres").doesNotSee("deploy/web")
	u.press("esc :no space worker-2 enter").sees("Pods here", "worker-2 · Ready").press(":events enter").sees("Timeline")
	u.press(":ctx space prod enter").sees("works on a live cluster").press(":node space worker-77 enter").sees("there is no node")
	if u.press("esc :nodes enter"); u.OnPods || u.Current() != u.grid {
		t.Error(":nodes does not go to the nodes")
	}
	if !u.press(":q enter").quit {
		t.Error(":q does not quit")
	}
}

func TestASlashSearchesThePageThatIsOpen(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{}).press("? enter")
	u.doesNotSee("shift+drag")
	u.press("/SHIFT+d").sees("shift+drag", "1 of 1").press("x").sees("no match")
	u.press("esc /wheel enter esc").sees("Help").doesNotSee("/wheel")
	u.press("home /worker-2 enter").sees("1 of 4").press("n").sees("2 of 4").press("N N").sees("4 of 4").matchesGolden("page-search")
	u.press("esc N").sees("List the pods of")
}

func TestAKeyCopiesTheWholeName(t *testing.T) {
	u := newUser(t, lab.Load(t, fleet(3)), 120, 36, Options{})
	for _, c := range [][2]string{{"", "redis"}, {"esc tab", "ip-10-20-0-10.eu-west-1.compute.internal"}} {
		u.press(c[0])
		_, command := u.Update(tea.KeyPressMsg{Code: 'c', Text: "c"})
		if copied := fmt.Sprint(command()); copied != c[1] {
			t.Errorf("it copies %q, want %q", copied, c[1])
		}
	}
}

func TestFlagsArrangeTheNodesAtTheStart(t *testing.T) {
	e := lab.Load(t, fleet(25))
	open := func(start nodes.Start) *user { return newUser(t, e, 120, 36, Options{Grid: start}) }
	u := open(nodes.Start{View: "cards", GroupBy: "zone", Selector: labels.SelectorFromSet(labels.Set{"pool": "data", "arch": "amd64"})})
	u.sees("3 nodes of 25", "grouped by zone", "cards").press("esc esc").sees("3 nodes of 25").press(":nodes enter").doesNotSee("nodes of 25")
	open(nodes.Start{GroupBy: "rack", Selector: labels.SelectorFromSet(labels.Set{"pool": "dta"})}).sees(`no node has the label "rack"`, "pool=dta", "25 nodes")
}

func TestItOpensOnANode(t *testing.T) {
	e := lab.Load(t, fleet(3))
	newUser(t, e, 120, 36, Options{Node: "node/ip-10-20-0-11"}).sees("Pods here", "ip-10-20-0-11.eu-west-1.compute.internal · Ready")
	if u := newUser(t, e, 120, 36, Options{Node: "nodes/nowhere"}); !u.quit || !strings.Contains(fmt.Sprint(u.Failure), `no node "nowhere"`) {
		t.Errorf("it goes on, with %v", u.Failure)
	}
}

func TestAWorkloadWithoutPodsOpensTheOverviewAndSaysSo(t *testing.T) {
	u := newUser(t, lab.Load(t, fleet(3)), 120, 36, Options{Options: state.Options{Target: "cronjobs/nightly"}})
	if u.wait(1).sees(`no pod matches "cronjobs/nightly"`, "The cluster").quit {
		t.Errorf("it quits, with %v", u.Failure)
	}
}

func TestANamespaceKeepsOtherTeamsPodsOffTheScreen(t *testing.T) {
	cluster := lab.Node("n1", "", "") + lab.Node("n2", "", "unschedulable: true") + lab.Pod("mine, namespace: shop", "nodeName: n1") +
		lab.Pod("secret-merger, namespace: legal, labels: {app: x}", "nodeName: n1, "+lab.Requesting("cpu: 3")) + lab.Pod("secretive", "nodeName: n1") +
		lab.Pod("urgent, namespace: shop", "priority: 1000, "+lab.Requesting("cpu: 3"))
	u := watch(t, cluster, 160, 45).sees("secretive", "legal/secret-merger")
	u = newUser(t, u.engine, 160, 45, Options{Options: state.Options{Namespace: "shop"}})
	u.sees("mine", "2 others", "legal/*************").doesNotSee("secret")
	if got, want := u.Conceal("avoids secret-me…, secre…ger and deploy/web."), "avoids *********…, *****…*** and deploy/web."; got != want {
		t.Errorf("names that are cut short give %q, want %q", got, want)
	}
	u.press("enter").sees("esc back", "legal/*************").doesNotSee("secret")
	u.press("esc")
	u.engine.Delete(model.First(u.Cluster.Node("n1").Pods, func(pod *v1.Pod) bool { return pod.Name == "secretive" }))
	u.refresh().taint("n1", maintenance)
	for _, keys := range []string{"", "d", "d", "d", "d", "m", "m t", "t e", "e U", "U :node space n1 enter", "end", "esc :delete space pod/", "esc :drain space n1 enter", "w"} {
		u.press(keys).doesNotSee("secret")
	}
}
