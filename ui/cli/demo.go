package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube/demo"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/scenario"
	"github.com/whynode-tui/whynode/ui"
	"github.com/whynode-tui/whynode/ui/presenter"
	"github.com/whynode-tui/whynode/ui/state"
)

func demoCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "demo [SCENARIO | FILE | SNAPSHOT]",
		Short: "Explore a built-in cluster; needs no kubeconfig or network",
		Long: `Explore a built-in cluster, on which the real scheduler and controllers run.
Press S for the scenarios, n or PgDn for the next step, PgUp for the one before,
p to stop its clock, and : to change it.

With a snapshot, it starts as a living copy of that cluster, to rehearse on.`,
		Example: `  whynode demo
  whynode demo no-execute
  whynode demo --auto
  whynode demo my-scenario.yaml
  whynode demo prod.json.gz -n shop --view cards --by zone
  whynode demo spread --print --node worker-1=kind-worker`,
		Args: atMost(1), ValidArgsFunction: completeScenarios,
	}
	list := command.Flags().Bool("list", false, "List the scenarios")
	auto := command.Flags().Bool("auto", false, "Play the scenario over and over without a key; with none named, all of them in turn")
	runbook := command.Flags().Bool("print", false, "Print the manifests and kubectl commands that play the scenario on a real cluster")
	names := command.Flags().StringToString("node", nil, "With --print, a real node for one of the scenario's: `NAME=REAL`. Repeatable")
	namespace := command.Flags().StringP("namespace", "n", "", "Name only the pods of this `NAMESPACE`")
	grid := addGridFlags(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		options, err := explorerOptions(streams, grid)
		if err != nil {
			return usageError(command, err)
		}
		options.Namespace = *namespace
		scenarios, err := demo.BuiltIn()
		if err != nil {
			return err
		}
		chosen := scenarios[0]
		if len(args) > 0 {
			done := showProgress(streams, "Reading the file…")
			chosen, err = demo.Find(args[0], scenarios)
			done()
			if err != nil {
				return err
			}
		}
		switch {
		case *list:
			var lines []string
			for i, s := range scenarios {
				lines = append(lines, fmt.Sprintf("%2d  %-15s %s", i, s.Name, s.Title))
			}
			return printLines(streams.Out, lines)
		case *runbook:
			lines, err := chosen.Runbook(*names)
			return errors.Join(err, printLines(streams.Out, lines))
		case len(*names) > 0:
			return usageError(command, errors.New("--node goes with --print"))
		}
		show := newShow(scenarios, chosen)
		if *auto {
			show.Playlist = model.Filter(show.Scenarios, func(s *scenario.Scenario) bool { return len(s.Steps) > 0 && (len(args) == 0 || s == chosen) })
			if show.Playlist == nil {
				return fmt.Errorf("%s has no steps to play. List the scenarios with: whynode demo --list", chosen.Name)
			}
			chosen = show.Playlist[0]
		}
		if needTerminal(streams) != nil {
			return errors.New("the demo needs a terminal. Without one, try: whynode demo --list")
		}
		return ui.RunDemo(command.Context(), show, chosen, options)
	}
	return command
}

func newShow(builtIn []*scenario.Scenario, chosen *scenario.Scenario) ui.Demo {
	if !slices.Contains(builtIn, chosen) {
		builtIn = append(builtIn, chosen)
	}
	return ui.Demo{Scenarios: builtIn, Start: startDemo}
}

// exploreDemo is whynode --demo, which is whynode demo with the explorer's own argument.
func (f *clusterFlags) exploreDemo(ctx context.Context, options ui.Options) error {
	scenarios, err := demo.BuiltIn()
	if err != nil {
		return err
	}
	chosen, steps, err := f.demoScenario(scenarios)
	if err != nil {
		return err
	} else if steps > 0 || f.schedulerConfig != "" {
		return errors.New("in the explorer, --demo takes neither a number of steps nor --scheduler-config. Press n for each step")
	}
	options.Scope = f.scopeOfFiles()
	return ui.RunDemo(ctx, newShow(scenarios, chosen), chosen, options)
}

func startDemo(ctx context.Context, s *scenario.Scenario) (state.Backend, presenter.Player, error) {
	cluster, err := demo.Start(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	session, err := start(ctx, cluster, lookup.Scope{}, engine.Options{Now: cluster.Now})
	if err != nil {
		return nil, nil, err
	}
	return session.engine, cluster, nil
}
