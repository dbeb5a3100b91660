package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/state"
)

// words is the screen as one line, so that a sentence can be found across the rows of a pane.
func (u *user) words(area image.Rectangle) string {
	var words []string
	for _, line := range strings.Split(u.screen(), "\n")[area.Min.Y:area.Max.Y] {
		words = append(words, strings.Fields(ansi.Cut(line, area.Min.X+1, area.Max.X-1))...)
	}
	return strings.Join(words, " ")
}

func TestTheHeadlineTheAdviceAndTheFirstFixAreWholeOnASmallScreen(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{})
	for range u.Cluster.Pending {
		a := u.Selection.Answer
		wanted := []string{strings.ToUpper(string(a.Advice)) + " " + a.Headline}
		if lead, _ := report.Lead(a.Headline, a.Because); strings.Contains(u.words(u.layout.summary), lead) {
			wanted[0] = strings.ToUpper(string(a.Advice)) + " " + lead
		}
		if fixes := u.Selection.Fixes.Fixes; len(fixes) > 0 {
			wanted = append(wanted, fixes[0].Summary, fixes[0].Result, fixes[0].Cost)
		}
		for _, words := range wanted {
			if !strings.Contains(u.words(u.layout.summary), words) {
				t.Errorf("%q is cut:\n%s", words, u.screen())
			}
		}
		u.press("down")
	}
}

func TestADecisionIsSteppedThroughOnTheGrid(t *testing.T) {
	const tainted = "taints: [{key: k, effect: NoSchedule}]"
	cluster := lab.Node("a", "disk: ssd", "") + lab.Node("b", "disk: ssd", tainted) + lab.Node("c", "", "") + lab.Pod("p", "nodeSelector: {disk: ssd}")
	u := newUser(t, lab.Load(t, cluster), 120, 36, Options{})
	u.press("f").sees("starts with 3 nodes", "○ a", "○ b", "○ c").doesNotSee("#1")
	u.press("f").sees("NodeAffinity removes 1 node: not disk=ssd. 2 are left.", "○ a", "○ b", "✗ c")
	u.press("f").sees("TaintToleration removes 1 node", "○ a", "✗ b", "– c")
	u.press("f").sees("It scores the 1 node left", "✓ a", "– b", "– c", "#1")
	u.press("F").sees("✗ b").press("esc").sees("✓ a", "✗ b", "✗ c", "It fits 1 node")
	u.click("NodeAffinity").sees("NodeAffinity removes", "○ b", "✗ c")
}

func TestAStepAmongManyNodesListsThoseThatItRemovesFirst(t *testing.T) {
	u := newUser(t, lab.Load(t, fleet(400)), 120, 36, Options{}).press("f f f").sees("data  50 nodes · 50 removed now").press("s")
	if u.find("removed now  50 nodes").Y > u.find("already out  350 nodes").Y {
		t.Errorf("they come last:\n%s", u.screen())
	}
}

func TestTheChosenFixIsTriedAndUndoneAsAWhole(t *testing.T) {
	u := newUser(t, sampleEngine(t), 160, 45, Options{})
	u.press("x T").sees("WHAT IF  shop/web: Make the spread", "What would happen", "◆")
	if slices.ContainsFunc(u.Cluster.Pending, func(group model.PendingGroup) bool { return group.Workload.Name == "web" }) {
		t.Errorf("web is still Pending:\n%s", u.screen())
	}
	if _, command := u.Update(keyNamed("y")); !strings.Contains(fmt.Sprint(command()), "ScheduleAnyway") {
		t.Error("y does not copy the fix that is being tried")
	}
	u.press("u").sees("fits 0 of 12 nodes").doesNotSee("WHAT IF")
	u.press("esc T").sees("A what-if cannot show this advice")
}

func TestTheTableShowsAllOfTwentyFiveNodesAndSortsGroupsAndFolds(t *testing.T) {
	u := watch(t, fleet(25), 160, 45)
	u.taint(u.Cluster.Nodes[0].Name, v1.Taint{Key: "new", Effect: v1.TaintEffectNoSchedule}) // An event must not push a node out.
	for _, node := range u.Cluster.Nodes {
		u.sees(" " + u.Cluster.Names.Host(node.Name) + " ")
	}
	u.doesNotSee("amd64")
	u.click("zone   ").sees("by zone", "zone ▾")
	if places := u.places(); places["ip-10-20-0-34"].Y >= places["ip-10-20-0-11"].Y {
		t.Errorf("they are not sorted by zone:\n%s", u.screen())
	}
	u.press("g pool enter").resize(160, 60).sees("▾ pool=data  3 nodes", "ip-10-20-0-11 ")
	u.press("home space").sees("▸ pool=data  3 nodes", "taint data=true").doesNotSee("✗ ip-10-20-0-11 ")
	u.press("enter").sees("✗ ip-10-20-0-11 ")
}

func TestPoolsGetRowsWhereAMapWouldLeaveThePaneEmpty(t *testing.T) {
	newUser(t, lab.Load(t, fleet(60)), 80, 24, Options{}).sees("60 nodes · by name · table", "data", "general", "spot", "system", "not pool=data")
}

func TestAWorkloadLightsUpItsPodsAndTheListStays(t *testing.T) {
	u := newUser(t, lab.Load(t, fleet(3)), 120, 36, Options{}).press("down")
	u.sees("deploy/api in default", "◆ api-7b2c2", "· web-7b2c1", "Workloads")
	u.press("down").sees("deploy/cart in default", "· api-7b2c2")
	u.press("up up").sees("default/redis fits 0 of 3")
}

func TestAPodThatLeavesLingersAndItsReplacementSaysWhereItCameFrom(t *testing.T) {
	u := watch(t, lab.ThreeNodes+lab.PodOf("Deployment", "web", "web-h-old", "n1", ""), 120, 36).taint("n1", maintenance)
	old := u.Cluster.Node("n1").Pods[0].DeepCopy()
	replacement := old.DeepCopy()
	old.DeletionTimestamp = new(metav1.NewTime(noon))
	old.Status.Conditions = []v1.PodCondition{{Type: v1.DisruptionTarget, Status: v1.ConditionTrue, Reason: string(model.ByTaint)}}
	replacement.Name, replacement.UID, replacement.Spec.NodeName = "web-h-new", "new", "n2"
	u.engine.Put(old)
	u.refresh().sees("× web-old evicted")
	u.engine.Delete(old)
	u.engine.Put(replacement)
	u.refresh().wait(5).sees("× web-old evicted → n2", "web-new ← from n1")
	u.wait(2).sees("○ web-new").doesNotSee("× web-old")
	u.press("/web-new enter").sees("default/web-h-new is on n2")
}

func TestARolloutShowsUnasked(t *testing.T) {
	watch(t, stalledRollout(), 120, 36).press("esc").sees("Rolling out", "default/web stalled", "◆ 1 new ░", "▓ 2 old ●", "gets no node", "● web-0")
}

func TestTheHabitsOfK9s(t *testing.T) {
	u := newUser(t, lab.Load(t, fleet(25)), 160, 45, Options{})
	u.press("/!general enter").sees("12 nodes found by !general", "Workloads")
	u.press("esc /data|system enter").sees("6 nodes found by")
	u.press("esc /").send(tea.PasteMsg{Content: "-l app=web"}).sees("19 pods").doesNotSee("nodes found by")
	u.press("esc /!web enter").sees("57 pods").doesNotSee("nodes found by")
	u.press("esc").say("cordon ip-10-20-0-12").sees("WHAT IF  cordon ip-10-20-0-12", "cordoned")
	if !u.say("q").quit {
		t.Error(":q does not quit")
	}
}

func TestHelpFitsOnePage(t *testing.T) {
	for _, demo := range []bool{false, true} {
		u := newUser(t, sampleEngine(t), 80, 24, Options{Options: state.Options{Demo: demo}}).press("?")
		for _, c := range u.commands() {
			if c.Section != screen.More && (c.Section != screen.Demo || demo) {
				u.sees(c.Key.Help().Desc)
			}
		}
		u.press("enter").sees("Phrases")
	}
}

func TestANodePoolHasItsLimitOrItsVerdict(t *testing.T) {
	pools := lab.NodePool("full", "limits: {cpu: 8}", "", "cpu: 8") + lab.NodePool("kept", "limits: {cpu: 80}", "taints: [{key: team, effect: NoSchedule}]", "cpu: 48")
	u := newUser(t, lab.Load(t, pools+lab.Node("n1", "", "")+lab.Pod("big", lab.Requesting("cpu: 6"))), 120, 36, Options{})
	u.sees("full ✗ limit of 8 cpu", "kept ✗ taint team:NoSchedule")
	u.press("esc").sees("full is at its limit of 8 cpu", "kept may grow from 48 to 80 cpu")
}
