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
		Use:   "demo [SCENARIO | FILE]",
		Short: "Explore a built-in cluster; needs no kubeconfig or network",
		Long: `Explore a built-in cluster, on which the real scheduler and controllers run.
Press S for the scenarios, n for the next step, and : to change the cluster.`,
		Example: `  whynode demo
  whynode demo no-execute
  whynode demo --auto
  whynode demo my-scenario.yaml
  whynode demo spread --print --node worker-1=kind-worker`,
		Args: atMost(1), ValidArgsFunction: completeScenarios,
	}
	list := command.Flags().Bool("list", false, "List the scenarios")
	auto := command.Flags().Bool("auto", false, "Play the scenario over and over without a key; with none named, all of them in turn")
	runbook := command.Flags().Bool("print", false, "Print the manifests and kubectl commands that play the scenario on a real cluster")
	names := command.Flags().StringToString("node", nil, "With --print, a real node for one of the scenario's: `NAME=REAL`. Repeatable")
	command.RunE = func(command *cobra.Command, args []string) error {
		scenarios, err := demo.BuiltIn()
		if err != nil {
			return err
		}
		chosen := scenarios[0]
		if len(args) > 0 {
			chosen, err = demo.Find(args[0], scenarios)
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
		case !slices.Contains(scenarios, chosen):
			scenarios = append(scenarios, chosen)
		}
		show := ui.Demo{Scenarios: scenarios, Start: startDemo}
		if *auto {
			show.Playlist = model.Filter(scenarios, func(s *scenario.Scenario) bool { return len(s.Steps) > 0 && (len(args) == 0 || s == chosen) })
			if show.Playlist == nil {
				return fmt.Errorf("%s has no steps to play. List the scenarios with: whynode demo --list", chosen.Name)
			}
			chosen = show.Playlist[0]
		}
		if needTerminal(streams) != nil {
			return errors.New("the demo needs a terminal. Without one, try: whynode demo --list")
		}
		return ui.RunDemo(command.Context(), show, chosen, explorerOptions(streams))
	}
	return command
}

func startDemo(ctx context.Context, s *scenario.Scenario) (state.Backend, presenter.Player, error) {
	cluster, err := demo.Start(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	session, err := start(ctx, cluster, lookup.Scope{}, engine.Options{})
	if err != nil {
		return nil, nil, err
	}
	return session.engine, cluster, nil
}
