package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// TestEveryFixEqualsItsWhatIf runs the phrases of each fix of each case through the whatif command.
func TestEveryFixEqualsItsWhatIf(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*/cluster.yaml")
	lab.Must(t, err)
	paths = paths[:lab.Rounds(len(paths))]
	compared := 0
	for _, path := range append(paths, "../../kube/lab/sample.yaml") {
		for _, pod := range run(t, "", "explain", "-A", "--from", path, "-o", "json").pods(t) {
			for _, fix := range pod.proven() {
				forecast := decoded[jsonForecast](t, run(t, "", append([]string{"whatif", "-A", "--from", path, "-o", "json"}, fix.WhatIf...)...))
				if problem := breaksPromise(pod.Pod, fix, forecast); problem != "" {
					t.Errorf("%s: %s → %s, but %s: %s", path, fix.Summary, fix.Result, problem, forecast.Summary)
				}
				compared++
			}
		}
	}
	if compared < len(paths) {
		t.Errorf("only %d fixes for %d cases", compared, len(paths))
	}
}

func (p jsonPod) proven() []jsonFix {
	return model.Filter(p.Fixes, func(fix jsonFix) bool { return fix.Proven })
}

// breaksPromise goes by the first part of the pods' names, which in the cases is that of their workload.
func breaksPromise(pod string, fix jsonFix, f jsonForecast) string {
	stem, _, _ := strings.Cut(pod, "-")
	isOwn := func(p jsonPlacement) bool { return strings.HasPrefix(p.Pod+"-", stem+"-") }
	placed, promised := model.Filter(f.Placed, isOwn), 1
	if all := regexp.MustCompile(`all (\d+) fit`).FindStringSubmatch(fix.Result); all != nil {
		promised, _ = strconv.Atoi(all[1])
	}
	ends := func(state model.RolloutState) bool {
		return slices.ContainsFunc(f.Workloads, func(p jsonProgress) bool { return p.Rollout == state })
	}
	switch {
	case slices.ContainsFunc(f.Pending, isOwn):
		return "a pod stays Pending"
	case len(placed) != promised:
		return fmt.Sprintf("%d pods are placed", len(placed))
	case !slices.Contains(fix.Feasible, placed[0].Node):
		return "the first lands on " + placed[0].Node
	case ends(model.Stalled) || strings.Contains(fix.Result, "the rollout completes") && !ends(model.RolledOut):
		return "the rollout does not complete"
	default:
		return ""
	}
}
