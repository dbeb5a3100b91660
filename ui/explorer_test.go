package ui

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/ui/state"
)

func TestSortedByFitTheNodesNearestToFittingComeFirst(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{}).press("s d d d")
	u.sees("shop/web ×3", "14m", "fits 0 of 12 nodes", "skew 2 > maxSkew 1").doesNotSee("batch-2")
	u.press("j").sees("data/report", "✗ batch-1", "✗ dedicated=batch", "▸pool=batch").doesNotSee("worker-1")
	u.press("esc").sees("worker-6 is down", "trouble first", "! worker-6 ─").doesNotSee("▸pool")
}

func TestReplicasUnfoldAndEachCanBeSelected(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{}).press("space down down")
	if got, want := u.Selection.Pod, u.Cluster.Pending[0].Pods[2]; got != want {
		t.Errorf("selected %s, not the third replica", got.Name)
	}
	u.press("down").sees("✗ data/report-").press("up up up").sees("✗ shop/" + u.Cluster.Pending[0].Pods[0].Name)
}

func TestAnyPodCanBeFoundAndIsReplayedWithoutItself(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{}).press("/postgres enter")
	u.sees("data/postgres-0 is on worker-3", "replayed with itself taken out", "◉ here", "12 nodes")
	u.press("esc").sees("Pending", "postgres-0", "shop/web")
}

func TestNodesAreFoundGroupedAndSorted(t *testing.T) {
	u := newUser(t, sampleEngine(t), 160, 48, Options{}).press("esc")
	u.press("/zone=eu-1c enter").sees("3 nodes found by zone=eu-1c", "worker-5", "batch-3").doesNotSee("worker-1")
	u.press("esc /taint:NoExec enter").sees("1 node found", "worker-6")
	u.press("esc /nothing").sees("No pod or node matches").press("esc")
	u.press("g disk enter d").sees("disktype=hdd  3 nodes", "no disktype  6 nodes").press("g enter").doesNotSee("grouped")
	if first := u.press("s").sees("by cpu").grid.Node(); first != "worker-1" {
		t.Errorf("%s comes first by CPU", first)
	}
}

func TestTheMouseSelectsOpensAndScrolls(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 28, Options{})
	u.click("ml/trainer").sees("✗ ml/trainer-").click("✗ gpu-2").click("▌✗ gpu-2").sees("gpu-2 · Ready", "Filters", "Pods here")
	u.doesNotSee("node-agent-jpfw5  running")
	for range 20 {
		u.send(tea.MouseWheelMsg{X: 60, Y: 10, Button: tea.MouseWheelDown})
	}
	u.sees("node-agent-jpfw5  running")
}

func TestTheSelectionStaysPutWhileTheClusterMoves(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 42, Options{}).press("down d d d tab right")
	u.sees("✗ batch-2 ━")
	pod, untainted := u.Selection.Pod, u.Cluster.Node("batch-3").DeepCopy()

	older := pod.DeepCopy()
	older.Name, older.UID, older.OwnerReferences, older.CreationTimestamp.Time = "older", "older", nil, noon.Add(-time.Hour)
	untainted.Spec.Taints = nil
	u.engine.Put(older)
	u.engine.Put(untainted)
	u.refresh().sees(pod.Name+" fits 1 of 12 nodes", "✓ batch-3", "✗ batch-2 ━")

	placed := pod.DeepCopy()
	placed.Spec.NodeName, placed.Status.Phase = "batch-3", v1.PodRunning
	u.engine.Put(placed)
	u.refresh().sees(pod.Name+" is on batch-3", "▌on batch-3", "✗ batch-2 ━")

	u.press("enter")
	u.engine.Delete(u.Cluster.Node("batch-2").Node)
	u.engine.Delete(placed)
	u.refresh().sees("The node was deleted").press("esc").sees(pod.Name+" is gone", "× gone")
}

func TestALateAnswerIsDropped(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{})
	u.Select(u.Cluster.Pending[1].Pods[0])
	u.Sync()
	late := u.TakeCommands()()
	u.Select(u.Cluster.Pending[2].Pods[0])
	u.refresh().send(late).sees("✗ ml/trainer-")
}

func TestWhatIsNotKnownIsSaid(t *testing.T) {
	e, err := engine.Start(t.Context(), model.Origin{Name: "prod"}, engine.Options{})
	lab.Must(t, err)
	e.Put(&v1.Node{})
	e.SetAccess(model.Nodes, model.ResourceAccess{State: model.Complete})
	e.SetAccess(model.Pods, model.ResourceAccess{Received: 12000})
	u := newUser(t, e, 120, 36, Options{})
	u.sees("loading", fmt.Sprintf("1 of %d kinds", len(slices.Collect(model.Kinds()))), "pods (12,000 so far)", "waiting for pods").doesNotSee("No pod is Pending")

	for kind := range model.Kinds() {
		e.SetAccess(kind, model.ResourceAccess{State: model.Complete})
	}
	e.SetAccess(model.Volumes, model.ResourceAccess{State: model.Forbidden})
	u.refresh().sees("● live", "No pod is Pending", "can't read persistentvolumes").press("?").sees("ask for list and watch")

	e.SetConnection(model.Connection{LostAt: noon, Cause: "connection refused"})
	u.refresh().sees("stale since 12:00:00", "connection refused").doesNotSee("● live")
}

func TestTheCommandLineChoosesWhatIsListedAndSelected(t *testing.T) {
	e := sampleEngine(t)
	newUser(t, e, 120, 36, Options{Options: state.Options{Namespace: "ml"}}).sees("Trouble in ml", "✗ ml/trainer-", "52 pods").doesNotSee("shop/")
	newUser(t, e, 120, 36, Options{Options: state.Options{Target: "sts/queue", Scope: lookup.Scope{Anywhere: true}}}).sees("✗ data/queue-1 ")
	if u := newUser(t, e, 120, 36, Options{Options: state.Options{Target: "absent"}}); !u.quit || u.Failure == nil {
		t.Error("an unknown pod does not end the explorer with an error")
	}
}

func TestQuitting(t *testing.T) {
	u := newUser(t, sampleEngine(t), 80, 24, Options{})
	if u.press("/q").quit || !u.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl}).quit {
		t.Error("while typing, q must not quit and ctrl+c must")
	}
	u.quit = false
	if !u.press("esc q").quit {
		t.Error("q does not quit")
	}
}

func cloudCluster(nodes int) (cluster string) {
	for i := range nodes {
		cluster += lab.Node(fmt.Sprintf("ip-10-0-%d-%d.eu-west-1.compute.internal", i/200, i%200), fmt.Sprint("zone: z", i%3), "")
	}
	return cluster + lab.Pod("p", "nodeSelector: {zone: z1}")
}

func TestHundredsOfNodesShowAtOnce(t *testing.T) {
	u := newUser(t, lab.Load(t, cloudCluster(400)), 250, 70, Options{}).sees("compact")
	if shown := strings.Count(u.screen(), " ip-10-0-"); shown < 400 {
		t.Errorf("%d of 400 nodes are named:\n%s", shown, u.screen())
	}
	if shown := strings.Count(u.resize(80, 24).press("s").sees("map, 2 to a mark", "fits  133 nodes").screen(), " ★"); shown != 67 {
		t.Errorf("%d marks stand for the 133 best nodes:\n%s", shown, u.screen())
	}
}

func TestRandomUseNeverBreaksTheFrame(t *testing.T) {
	const hostile = `"世界\e[2J\n\u202e-long-long-long-long-long-long-long-long-long-long"`
	engines := []*engine.Engine{sampleEngine(t), lab.Load(t, cloudCluster(70)+
		lab.Node(hostile, hostile+": "+hostile, "taints: [{key: "+hostile+", effect: "+hostile+"}]")+lab.Pod(hostile+", namespace: "+hostile, ""))}
	keys := strings.Fields("up down down left right right home end pgup pgdown enter enter esc esc tab space backspace / g s d m ? w 1 z r e t p n u L i N C A f f F T x Y")
	for seed, e := range engines {
		random, u := rand.New(rand.NewPCG(uint64(seed), 0)), newUser(t, e, 80, 24, Options{})
		var removed []model.Object
		for step := range lab.Rounds(2500) {
			switch x, y := random.IntN(u.size.X+1), random.IntN(u.size.Y+1); random.IntN(20) {
			case 0:
				u.resize(1+random.IntN(170), 1+random.IntN(50))
			case 1:
				u.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
			case 2:
				u.send(tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelDown}).send(tea.PasteMsg{Content: "\u202e"})
			case 3:
				if node := u.Cluster.Node(u.grid.Node()); node != nil {
					removed = append(removed, node.Node)
					e.Delete(node.Node)
				}
				u.refresh()
			case 4:
				if len(removed) > 0 {
					e.Put(removed[0])
					removed = removed[1:]
				}
				u.refresh()
			case 5:
				if phrase := []string{"drain --all", "fail -l pool", "add-node --all", "scale deploy/web 9"}[random.IntN(4)]; u.activePrompt() == nil && random.IntN(4) == 0 {
					u.say(phrase)
				}
			default:
				u.press(keys[random.IntN(len(keys))])
			}
			lines := strings.Split(u.screen(), "\n")
			for _, line := range lines {
				if ansi.StringWidth(line) != u.size.X || len(lines) != u.size.Y || strings.Contains(line, "\u202e") {
					t.Fatalf("seed %d, step %d, at %v:\n%s", seed, step, u.size, u.screen())
				}
			}
		}
	}
}

// The program runs for real here, so that the race detector sees its commands, the engine and a feed of changes at work together.
func TestRandomKeysOverAChangingCluster(t *testing.T) {
	e, random := sampleEngine(t), rand.New(rand.NewPCG(3, 4))
	pods := slices.SortedFunc(lab.View(t, e).Pods(), model.ByName)
	program := tea.NewProgram(checked{newExplorer(t.Context(), e, Options{Options: state.Options{Clock: time.Now}}), t}, tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutSignals(), tea.WithoutCatchPanics())
	keys := strings.Fields("up down down right enter esc esc tab space m s d r e t p L i N u f T x")
	go func() {
		defer program.Quit()
		for range lab.Rounds(1500) {
			pod := pods[random.IntN(len(pods))]
			switch random.IntN(12) {
			case 0:
				program.Send(tea.WindowSizeMsg{Width: 1 + random.IntN(170), Height: 1 + random.IntN(50)})
			case 1:
				e.Delete(pod)
			case 2, 3:
				e.Put(pod)
				time.Sleep(2 * time.Millisecond)
			case 4:
				for _, msg := range []tea.Msg{keyNamed(":"), tea.PasteMsg{Content: "drain worker-1"}, keyNamed("enter")} {
					program.Send(msg)
				}
			default:
				program.Send(keyNamed(keys[random.IntN(len(keys))]))
			}
		}
	}()
	_, err := program.Run()
	lab.Must(t, err)
}

// checked fails a test on a frame that is wider than the terminal.
type checked struct {
	*explorer
	t *testing.T
}

func (c checked) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, command := c.explorer.Update(msg)
	for line := range strings.SplitSeq(c.View().Content, "\n") {
		if ansi.StringWidth(line) > c.size.X {
			c.t.Errorf("at %v: %q", c.size, line)
		}
	}
	return c, command
}

func TestOddClusters(t *testing.T) {
	watch(t, "{apiVersion: v1, kind: NodeList, items: []}", 80, 24).sees("The cluster has no nodes", "No pod is Pending").press("tab enter down m L esc i").say("drain --all").sees("no node has")
	const pending = "status: {phase: Pending}\n"
	u := watch(t, lab.Object("v1", "Node", "name: hollow", "")+lab.Pod("p", "")+lab.Pod("stray", "nodeName: gone")+pending+lab.Pod("new", "nodeName: hollow")+pending, 120, 36)
	u.sees("hollow", "fits 0 of 1 node", "1 starting").press("/ stray enter").sees("✗ default/stray is stuck on gone", "Its node does not exist")
}

func TestAClusterWithoutNodesFitsAnyTerminal(t *testing.T) {
	u := watch(t, "{apiVersion: v1, kind: NodeList, items: []}\n"+lab.Pod("p", ""), 80, 24).press("T")
	for height := leastHeight; height < 20; height++ {
		u.resize(50, height).sees("The cluster has no nodes")
	}
}

func TestASCII(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{ASCII: true})
	for keys := range strings.FieldsSeq("down m ? end esc d d enter esc esc esc e L") {
		plain := u.press(keys).screen()
		u.options.ASCII = false
		if strings.ContainsFunc(plain, func(r rune) bool { return r > '~' }) || strings.Count(plain, "?") != strings.Count(u.screen(), "?") || len(plain) != 121*36-1 {
			t.Errorf("after %s:\n%s", keys, plain)
		}
		u.options.ASCII = true
	}
}

func TestCloudNamesLoseTheirSharedEndingInTheAnswerButNotInCommands(t *testing.T) {
	const domain = ".eu-west-1.compute.internal"
	u := watch(t, lab.Node("ip-1"+domain, "", "unschedulable: true")+lab.Node("ip-2"+domain, "", "unschedulable: true")+lab.Pod("p", ""), 120, 36)
	u.sees("Uncordon ip-1 →", "with ip-1 uncordoned, the pod gets ip-1")
	u.press("enter").sees("kubectl uncordon ip-1"+domain, "✗ ip-1 and ip-2")
}

func TestAGonePodTellsWhetherItsWorkloadStillWaits(t *testing.T) {
	u := newUser(t, sampleEngine(t), 120, 36, Options{})
	replicas := u.Cluster.Pending[0].Pods
	u.engine.Delete(replicas[0])
	u.refresh().sees("is gone", "deploy/web has 2 pods without a node")
	u.engine.Delete(replicas[1])
	u.engine.Delete(replicas[2])
	u.refresh().sees("✓ No pod of deploy/web is waiting for a node")
	u.engine.SetAccess(model.Pods, model.ResourceAccess{State: model.Forbidden})
	u.refresh().sees("is out of sight", "ask for list and watch on pods").doesNotSee("is waiting")
}

func TestAgesStandStillInSavedFiles(t *testing.T) {
	created := func(at string) string { return ", creationTimestamp: '2020-03-04T" + at + "Z'" }
	e := lab.Load(t, lab.Node("n1", "", "")+lab.Pod("old"+created("10:00:00"), "")+lab.Pod("last"+created("10:07:00"), ""))
	newUser(t, e, 120, 36, Options{}).sees("◆ saved, as of Mar 4 10:07", " 7m ").wait(3600).sees(" 7m ")
}

func TestTheYAMLOfAnObjectWithControlsIsShownAsText(t *testing.T) {
	u := watch(t, lab.Node("n1", "", "")+lab.Pod(`p, labels: {odd: "a\u009bb"}`, ""), 120, 60)
	u.press("down i").sees("kind: Pod", `odd: "a\x9Bb"`, "cpu: 100m")
}
