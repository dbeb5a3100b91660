package cli

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// scatteredRoom has the replicas of mailer on n1, which they prefer, and a Pending pod that needs some of their room. n2 has room for them, and none for it.
func scatteredRoom(kind, mailerSpec, need string) experiment {
	return experiment{setUp: []string{
		lab.Node("n1", "", "") + lab.Node("n2", "", "") + lab.Pod("filler", "nodeName: n2, "+cpu("2")),
		lab.Workload(kind, "mailer", "replicas: 3", mailerSpec+", "+prefersN1) + lab.Budget("mailer", "maxUnavailable: 1"),
		lab.Deployment("web", 1, cpu(need)),
	}}
}

// randomScattered takes one move, or two.
func randomScattered(random *rand.Rand) experiment {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	return scatteredRoom(pick("Deployment", "StatefulSet", "ReplicaSet"), cpu("600m"), pick("2500m", "3"))
}

func (s *site) cordoned() string {
	return s.Kubectl("", "get", "nodes", "--field-selector", "spec.unschedulable=true", "-o", "name")
}

func TestMovesWorkAsPrinted(t *testing.T) {
	s := newSite(t)
	live := append(s.live(), "-o", "json")
	firstFix := func(want string) (fix jsonFix) {
		lab.Eventually(t, func() error {
			stuck := run(t, "", append([]string{"explain"}, live...)...).pods(t)
			if len(stuck) == 0 || len(stuck[0].Fixes) == 0 || !strings.HasPrefix(stuck[0].Fixes[0].Summary, want) {
				return fmt.Errorf("the first fix is not %q: %+v", want, stuck)
			}
			fix = stuck[0].Fixes[0]
			return nil
		})
		return fix
	}
	carryOut := func(fix jsonFix) {
		t.Log(fix.Command)
		if harm := s.harmOf(fix); harm != "" || !fix.Proven || s.cordoned() != "" {
			t.Errorf("%s: %q, and %q is cordoned", fix.Summary, harm, s.cordoned())
		}
	}

	// These replacements prefer the node that they came from, and are ahead of the Pending pod in the queue.
	ahead := scatteredRoom("StatefulSet", cpu("600m")+", priorityClassName: urgent", "3")
	ahead.setUp[0] += urgent
	s.prepare(ahead)
	fix := firstFix("Move 2 pods of default/mailer off n1")

	// The budget is used up after the command was printed.
	allow := func(pods string) {
		s.Kubectl("", "patch", "pdb", "mailer", "-p", `{"spec":{"maxUnavailable":`+pods+`}}`)
		s.Wait("pdb/mailer", "--for=jsonpath={.status.disruptionsAllowed}="+pods)
	}
	allow("0")
	before := s.pods()
	s.Shell("! (" + strings.ReplaceAll(fix.Command, "--timeout 5m", "--timeout 1s") + ")")
	if gone := s.census(before, true).Gone; gone != nil || s.cordoned() != "" {
		t.Errorf("against the budget, %q have gone and %q is cordoned", gone, s.cordoned())
	}
	allow("1")
	carryOut(fix)

	// The replicas stand 4, 2 and 0.
	s.prepare(experiment{
		setUp:  []string{lab.Node("n1", "", ""), lab.Deployment("web", 4, lab.Spread("web", lab.Hostname, "")) + lab.Budget("web", "maxUnavailable: 1"), lab.Node("n2", "", "")},
		tamper: "kubectl scale deploy/web --replicas=6",
	})
	s.Kubectl(lab.Node("n3", "", ""), "apply", "-f", "-")
	drift := func() jsonFinding {
		findings := decoded[jsonLint](t, run(t, "", append([]string{"lint"}, live...)...)).Findings
		return model.First(findings, func(f jsonFinding) bool { return f.ID == "spread-has-drifted" })
	}
	var moves *jsonRemedy
	lab.Eventually(t, func() error {
		if moves = drift().Moves; moves == nil || moves.Summary != "Move 2 pods of default/web off n1" {
			return fmt.Errorf("lint gives the moves %+v", moves)
		}
		return nil
	})
	carryOut(jsonFix{Summary: moves.Summary, Command: moves.Command, Cost: moves.Cost, Proven: moves.Proven})
	if placed := s.census(nil, false).Placed; placed["n1"] != 2 || placed["n2"] != 2 || placed["n3"] != 2 || drift().ID != "" {
		t.Errorf("the replicas stand %v, and lint says %+v", placed, drift())
	}
}
