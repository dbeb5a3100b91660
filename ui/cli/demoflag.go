package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/model/scenario"
)

// defaultScenario is what --demo means without a value.
const defaultScenario = "shop"

// isDemo is true of --demo= too, so that an empty variable in a script does not reach the real cluster.
func (f *clusterFlags) isDemo() bool { return f.hasFlag != nil && f.hasFlag("demo") }

var withSteps = regexp.MustCompile(`^(.+):(\d{1,6})$`)

// isScenario is true of a built-in one's name, with or without a number of steps.
func isScenario(word string) bool {
	name, _, _ := strings.Cut(word, ":")
	scenarios, _ := demo.BuiltIn() // Opening one reports a failure.
	return slices.ContainsFunc(scenarios, func(s *scenario.Scenario) bool { return s.Name == name })
}

// demoScenario reads SCENARIO or SCENARIO:N. steps is -1 for the former.
func (f *clusterFlags) demoScenario(scenarios []*scenario.Scenario) (chosen *scenario.Scenario, steps int, err error) {
	if len(f.from) > 0 || f.at != "" || f.release != "" {
		return nil, 0, errors.New("--demo is a cluster of its own, so leave out --from, --at and --kubernetes-version")
	}
	name, steps := f.demo, -1
	if parts := withSteps.FindStringSubmatch(name); parts != nil {
		name = parts[1]
		steps, _ = strconv.Atoi(parts[2]) // The pattern has checked it.
	}
	chosen, err = demo.Find(name, scenarios)
	if err == nil && steps > len(chosen.Steps) {
		err = fmt.Errorf("%s has only %s", chosen.Name, prose.Count(len(chosen.Steps), "step"))
	}
	return chosen, steps, err
}

// openDemo plays the steps while the engine watches, so that they are in its history.
func (f *clusterFlags) openDemo(ctx context.Context, streams Streams, options engine.Options) (*session, error) {
	scenarios, err := demo.BuiltIn()
	if err != nil {
		return nil, err
	}
	chosen, steps, err := f.demoScenario(scenarios)
	if err != nil {
		return nil, err
	}
	if steps < 0 && len(chosen.Steps) > 0 {
		printNote(streams, fmt.Sprintf("This is the scenario before its first step. To play that too, give --demo=%s:1.", f.demo))
	}
	defer showProgress(streams, "Playing the scenario…")()
	cluster, err := demo.Start(ctx, chosen)
	if err != nil {
		return nil, err
	}
	options.Kubectl = nil // No flag may point its fixes at a real cluster.
	s, err := start(ctx, cluster, f.scopeOfFiles(), options)
	if err != nil {
		return nil, err
	}
	for i := range steps {
		if err := s.awaitLoad(ctx); err != nil {
			return nil, err
		}
		if err := cluster.PlayOut(chosen.Steps[i]); err != nil {
			return nil, fmt.Errorf("%s: step %d: %w", chosen.Name, i+1, err)
		}
	}
	return s, nil
}

// awaitLoad leaves the engine's views to the command, which is their one reader.
func (s *session) awaitLoad(ctx context.Context) error {
	for {
		if cluster, err := s.engine.Cluster(ctx); err != nil || cluster.Access.Settled() {
			return err
		}
		time.Sleep(10 * time.Millisecond)
	}
}
