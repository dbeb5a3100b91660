package ui

import (
	"io/fs"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/whynode-tui/whynode/assets"
	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/state"
)

// talk is a Player without controllers, so that its screens are the same each time. It makes only the changes to nodes.
type talk struct {
	presenter.Player
	*user
	// elapsed is the cluster's time since noon.
	elapsed   time.Duration
	isStopped bool
	played    int
}

func (k *talk) Now() time.Time          { return noon.Add(k.elapsed) }
func (k *talk) SetStopped(stopped bool) { k.isStopped = stopped }
func (*talk) Progress() <-chan []string { return nil }

func (k *talk) Play(step scenario.Step) error {
	k.played++
	for _, c := range model.Filter(step.Changes, func(c change.Change) bool { return c.Edit != nil }) {
		node, err := c.Edit(lab.View(k.t, k.engine).Node(c.Target.Names[0]).DeepCopy(), k.Now())
		lab.Must(k.t, err)
		k.engine.Put(node)
	}
	return nil
}

// pass lets some seconds go by, one at a time.
func (k *talk) pass(seconds int) *talk {
	for range seconds {
		if !k.isStopped {
			k.elapsed += time.Second
		}
		k.user.elapsed += time.Second
		k.refresh()
	}
	return k
}

func (k *talk) click(keys string) *talk {
	k.press(keys).refresh()
	return k
}

func (k *talk) hasClock(stopped bool) {
	k.t.Helper()
	if k.isStopped != stopped {
		k.t.Fatalf("the clock is stopped: %t\n%s", k.isStopped, k.screen())
	}
}

func builtIn(t *testing.T, path string) *scenario.Scenario {
	t.Helper()
	written, err := assets.Scenarios.ReadFile(path)
	lab.Must(t, err)
	document, err := yaml.YAMLToJSON(written)
	lab.Must(t, err)
	show, err := scenario.Parse(path, document, nil)
	lab.Must(t, err)
	return show
}

// giveTalk opens the built-in scenario about NoExecute.
func giveTalk(t *testing.T, width, height int) *talk {
	t.Helper()
	show := builtIn(t, "scenarios/04-no-execute.yaml")
	const tolerates = "nodeName: worker-3, tolerations: [{key: maintenance, operator: Exists"
	k := &talk{}
	e := lab.LoadLive(t, lab.Node("worker-1", "", "")+lab.Node("worker-2", "", "")+lab.Node("worker-3", "", "")+
		lab.Pod("batch", tolerates+", effect: NoExecute, tolerationSeconds: 10}]")+lab.Pod("agent", tolerates+"}]"), k.Now)
	k.user = newUser(t, e, width, height, Options{Options: state.Options{Demo: true, ClusterClock: k}})
	k.present(Demo{}, show, state.NewSession(t.Context(), e, k.options.Options), k)
	k.TakeCommands() // The one that waits for progress would never end.
	return k.pass(2)
}

func TestGoldenScreensOfATalk(t *testing.T) {
	for _, size := range goldenSizes[:2] {
		k := giveTalk(t, size.X, size.Y)
		k.sees("step 0 of 3", "tolerationSeconds: 10").matchesGolden("talk-setup")
		k.click("pgdown").pass(7).click("pgdown").pass(3)
		k.sees("$ kubectl taint node worker-3 maintenance:NoSchedule- maintenance:NoExecute", "tolerationSeconds: 10", " 7s").matchesGolden("talk-step")
		k.click("p").pass(60).sees("paused", " 7s").matchesGolden("talk-paused")
		k.click("pgup").sees("step 1 of 3", "only keeps new pods out", "as it was").matchesGolden("talk-back")
	}
}

func TestEveryBuiltInStepIsWholeOnASmallScreen(t *testing.T) {
	paths, err := fs.Glob(assets.Scenarios, "scenarios/*.yaml")
	lab.Must(t, err)
	for _, path := range paths {
		p := presenter.Presenter{Player: &talk{}, Scenario: builtIn(t, path)}
		if height := p.CaptionHeight(80); height > 5 { // Six are shown, but the nodes need the row.
			t.Errorf("%s takes %d rows", path, height)
		}
	}
}

func TestASmallStageNamesEveryPodAndShowsTheListOnlyWhileItIsBrowsed(t *testing.T) {
	k, first := giveTalk(t, 80, 24).click("n").pass(1).click("n").pass(3), stillness{}
	first.check(k.user)
	k.sees("⊘ maintenance:NoExecute", "∞ agent stays  ◔ batch ████████").doesNotSee("Workloads")
	first.check(k.click("down").sees("Workloads", "default/agent is on"))
	k.click("pgup").doesNotSee("Workloads")
	first.check(k.user)
}

func TestThePastDoesNotShowTheProgressOfThePresent(t *testing.T) {
	k := giveTalk(t, 80, 24).click("n").pass(2)
	k.presenter.Progress = []string{"Draining worker-2"}
	k.pass(1).sees("Draining worker-2")
	k.click("pgup").doesNotSee("Draining")
}

func TestARewindSelectsWhatTheStepOfThatMomentDid(t *testing.T) {
	k := giveTalk(t, 120, 36)
	k.presenter.Scenario.Steps[1].Select = "agent"
	k.click("n").pass(2).click("n").pass(3).sees("default/agent is on")
	k.click("(").sees("step 0 of 3").doesNotSee("default/agent is on")
	k.click(")").sees("default/agent is on")
}

func TestAPauseStopsTheClustersClock(t *testing.T) {
	k := giveTalk(t, 120, 36).click("n").pass(1).click("n").pass(3)
	k.click("p").pass(60).hasClock(true)
	k.click("p").pass(2).hasClock(false)
	k.sees(" 5s")
}

func TestAClickerGoesBackAndReplaysWithoutPlayingAStepTwice(t *testing.T) {
	k := giveTalk(t, 120, 36).click("pgdown").pass(2).click("pgdown").pass(3)
	k.click("pgup pgup").pass(30).hasClock(true)
	k.sees("step 0 of 3").doesNotSee("⊘ maintenance")
	k.click("pgup").sees("This is the start")
	k.click("pgdown").pass(30).sees("step 1 of 3", "⊘ maintenance:NoSchedule").doesNotSee("◔")
	k.click("pgdown").sees("step 2 of 3", " 10s")
	k.pass(1).sees(" 9s", "as it was")
	k.pass(4).hasClock(false)
	k.sees(" 5s").doesNotSee("as it was")
	k.click("[ [").sees("step 1 of 3")
	if k.click("pgdown pgdown").sees("step 3 of 3").doesNotSee("as it was"); k.played != 3 {
		t.Errorf("%d steps were played", k.played)
	}
}

func TestAClickerLeavesAPageAndAWhatIf(t *testing.T) {
	k := giveTalk(t, 120, 36).click("pgdown").pass(1).click("w cordon space worker-1 enter")
	k.sees("WHAT IF").press("pgup").sees("step 0 of 3").doesNotSee("WHAT IF")
	k.click(") ? pgdown").sees("step 2 of 3", "NoExecute evicts")
}
