package ui

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheMapShowsTheWholeOfALargeClusterAndHidesNoTrouble(t *testing.T) {
	var cluster strings.Builder
	for i := range 1200 {
		cluster.WriteString(lab.Node(fmt.Sprintf("n-%04d", i), fmt.Sprint("pool: p", i%2), map[int]string{701: "unschedulable: true"}[i]))
	}
	u := newUser(t, lab.Load(t, cluster.String()+lab.Pod("p", "nodeSelector: {pool: p0}")), 80, 24, Options{})
	u.sees("p0  600 nodes · 600 fit", "p1  600 nodes · none fits").press("s").sees("1,200 nodes · map, ", " to a mark", "fits  600 nodes", "not pool=p0  599 nodes", "cordoned, not pool=p0  1 node")
	if title := u.find("1,200 nodes · map, "); strings.Contains(strings.Split(u.screen(), "\n")[title.Y], "↓") {
		t.Errorf("the map scrolls:\n%s", u.screen())
	}
	u.press("esc").sees("p0  600 nodes", "p1  600 nodes", "‖").click("‖").click("‖").sees("n-0701 · cordoned")
}

func TestRoomBelowTheNodesPreviewsTheOneUnderTheCursor(t *testing.T) {
	u := newUser(t, lab.Load(t, lab.Node("a", "disk: ssd", "")+lab.Node("b", "disk: hdd", "")+lab.Pod("p", "nodeSelector: {disk: ssd}")), 200, 50, Options{})
	u.sees("╭ a · ", "default/p fits here", "▸ disk=ssd").press("tab right").sees("╭ b · ", "default/p does not fit here", "▸ disk=hdd")
	u.resize(80, 24).doesNotSee("Filters")
}

func TestNodesThatDifferOnlyInTheMiddleCanBeToldApart(t *testing.T) {
	cluster := lab.Pod("p", "")
	for pool := range 3 {
		cluster += lab.Node(fmt.Sprintf("aks-nodepool%d-31415926-vmss000000", pool), "", "")
	}
	u := newUser(t, lab.Load(t, cluster), 80, 24, Options{})
	u.sees("ol0…", "ol1…", "ol2…").press("enter").sees("ol0…", "ol1…", "ol2…")
	u = newUser(t, lab.Load(t, cluster+lab.Pod("placed", "nodeName: aks-nodepool1-31415926-vmss000000")), 80, 24, Options{})
	u.press("/placed enter").sees("on …", "ol1…")
}

func TestANarrowScoreTableKeepsTheColumnsThatDecide(t *testing.T) {
	u := newUser(t, sampleEngine(t), 60, 30, Options{}).press("end enter")
	u.sees("room×1").doesNotSee("image×1")
}

func TestEveryBarIsLongOnASmallScreen(t *testing.T) {
	bar := regexp.MustCompile(`[█▏▎▍▋▊▉▒░·]{2,}`)
	for _, nodes := range []int{1, 2, 3, 4, 6, 25} {
		u := newUser(t, lab.Load(t, fleet(nodes)), 80, 24, Options{})
		for _, keys := range []string{"", "esc"} {
			bars := bar.FindAllString(u.press(keys).words(u.layout.main.Inset(-1).Intersect(image.Rectangle{Max: u.size})), -1)
			if len(bars) < min(nodes, 4) || slices.ContainsFunc(bars, func(bar string) bool { return utf8.RuneCountInString(bar) < 10 }) {
				t.Errorf("a bar is short or missing:\n%s", u.screen())
			}
		}
	}
}

func TestASingleBarIsForWhatRunsOutFirst(t *testing.T) {
	cluster := lab.Pod("p", lab.Requesting("memory: 7Gi"))
	for i := range 6 {
		node := fmt.Sprint("a-long-name-", i)
		cluster += lab.Node(node, "", "") + lab.Pod("on-"+node, "nodeName: "+node+", "+lab.Requesting(fmt.Sprintf("cpu: 2, memory: %dGi", i+1)))
	}
	u := newUser(t, lab.Load(t, cluster), 80, 24, Options{})
	u.sees("name-0 mem ").press("esc").sees("name-0 cpu ", "name-5 mem ")
}
