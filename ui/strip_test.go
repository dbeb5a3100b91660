package ui

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/ui/text"
)

// panes is the screen without the header, and the rows at the bottom that the strip takes or moves.
func (u *user) panes() string {
	return strings.Join(strings.Split(u.screen(), "\n")[1:u.size.Y-8], "\n")
}

// incident has a taint at 12:01:00, an eviction at 12:01:30 and the taint's end at 12:05:00.
func incident(t *testing.T) (u *user, atTaint, aMinuteOn string) {
	u = watch(t, tolerating, 120, 36).wait(60).taint("n1", maintenance)
	atTaint = u.panes()
	u.wait(30).engine.Delete(u.Cluster.Node("n1").Pods[0])
	aMinuteOn = u.wait(1).wait(29).panes()
	return u.wait(180).taint("n1").wait(60), atTaint, aMinuteOn
}

func TestTheScreenGoesBackToHowItWas(t *testing.T) {
	u, atTaint, aMinuteOn := incident(t)
	live := u.panes()
	u.press("[").sees("as it was at 12:05:00", "» 12:05:00 untainted").press("[[").sees("as it was at 12:01:00", "2 evicting", "3 pods", "█ 30s").doesNotSee("untainted")
	u.matchesGolden("past")
	if got := u.wait(100).panes(); got != atTaint {
		t.Errorf("the taint's moment is\n%s\nand was\n%s", got, atTaint)
	}
	if got := u.press("}").sees("as it was at 12:02:00", "2 pods").panes(); got != aMinuteOn {
		t.Errorf("a minute on is\n%s\nand was\n%s", got, aMinuteOn)
	}
	u.press("(").sees("as it was at 12:00:00").press("t").sees("Timeline").press("]").sees("tainted").press("( esc )")
	if got := u.sees("● live", "12:05:00 untainted").panes(); got != live {
		t.Errorf("back at the present, the screen is\n%s\nand was\n%s", got, live)
	}
}

func TestThePastPlaysAtAnySpeedUntilItIsThePresent(t *testing.T) {
	u, _, _ := incident(t)
	second := func() *user {
		u.elapsed += 1e9
		return u.refresh()
	}
	u.press("( ] p")
	second().sees("as it was at 12:01:01", " 29s", "▸ 1×")
	u.press(">>>")
	second().sees("as it was at 12:01:11", " 19s", "▸ 10×").press("p")
	second().sees("as it was at 12:01:11", "‖ 10×").press(">>>>> p")
	second().sees("● live").doesNotSee("as it was")
}

func TestAnyPodAndAnyChangeCanBeTriedInThePast(t *testing.T) {
	u, _, _ := incident(t)
	u.press("( ] /hasty enter").sees("✗ n1", "✓ n2").press("(").sees("✓ n1", "✓ n2")
	u.press("esc esc").say("drain n1").sees("WHAT IF", "hasty").press("esc").sees("as it was at 12:00:00")
}

func TestWhatHappensMeanwhileWaitsAndAClickGoesThere(t *testing.T) {
	u, _, _ := incident(t)
	u.press("(").wait(1).engine.Delete(u.Cluster.Node("n2").Node)
	u.wait(1).sees("2 nodes").click("▼").sees("as it was at 12:01:00").press(")").sees("1 node", "removed")
}

func TestAKeyGoesToTheTrouble(t *testing.T) {
	u, _, _ := incident(t)
	u.press(",").sees("as it was at 12:01:00").press(",").sees("No trouble is marked before").press("( .").sees("as it was at 12:01:00")
}

func TestTheAnswerNamesTheChangeThatDidIt(t *testing.T) {
	u := watch(t, lab.Node("n1", "", ""), 120, 36).wait(10).taint("n1", maintenance).wait(50)
	late := &v1.Pod{Spec: v1.PodSpec{SchedulerName: v1.DefaultSchedulerName}}
	late.Namespace, late.Name, late.UID, late.CreationTimestamp.Time = "default", "late", "late", u.Now
	u.engine.Put(late)
	u.wait(10).press("/late enter").sees("proven: the trouble dates from 12:00:10").press("enter").sees("the change that did it: node/n1 at 12:00:10")
}

func TestAPodThatWasYetToBeMadeIsNotCalledGone(t *testing.T) {
	u := watch(t, lab.Node("n1", "", ""), 120, 36).wait(10)
	late := &v1.Pod{}
	late.Namespace, late.Name, late.UID, late.CreationTimestamp.Time = "default", "late", "late", u.Now
	u.engine.Put(late)
	u.wait(1).press("/late enter esc (").sees("default/late did not exist yet").doesNotSee("is gone")
	u.press(")").sees("default/late ")
	if u.Selection.Key().Name != "late" {
		t.Errorf("back at the present, it is not selected:\n%s", u.screen())
	}
}

func TestThePastCannotBeTakenForThePresent(t *testing.T) {
	for _, size := range goldenSizes[:2] {
		u, _, _ := incident(t)
		first := stillness{}
		first.check(u.resize(size.X, size.Y))
		first.check(u.press(",").sees("THE PAST, as it was at 12:01:00", "5m ago", ") back to now"))
		u.doesNotSee("live")
		for tone, words := range u.drawHeader().Spans() {
			if tone != text.Caution {
				t.Errorf("%q is not part of the band", words)
			}
		}
		u.press("t").sees("THE PAST", ") back to now").press(")").sees("● live").doesNotSee("back to now")
	}
}

func TestSavedFilesSayThatTheyHaveNoPast(t *testing.T) {
	newUser(t, lab.Load(t, tolerating), 120, 36, Options{}).press("[").sees("make a recording")
}

func TestTheStripNamesItsMarksWhichKeepStill(t *testing.T) {
	u := watch(t, tolerating, 120, 36).wait(10).taint("n1", maintenance)
	at := u.find("▼ n1 tainted ")
	if u.wait(100).find("▼ n1 tainted ") != at {
		t.Errorf("the mark has moved from %v:\n%s", at, u.screen())
	}
}

func TestTheStripShowsThePresentBehindTheWordsOfATrouble(t *testing.T) {
	u := watch(t, tolerating, 120, 36).wait(10).sees("◉ now").taint("n1", maintenance)
	u.wait(2).sees("▼ n1 tainted ─◉ now").press("(").sees("▼ n1 tainted ── now")
}
