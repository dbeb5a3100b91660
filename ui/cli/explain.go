package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// printer writes decisions as they come, so that they need not all be held.
type printer interface {
	add(*model.Decision)
	// finish writes what is left. nothing is the words for a report with no pods.
	finish(nothing string) error
}

type explainFlags struct {
	*clusterFlags
	output string
	nodes  []string
}

func explainCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [POD | KIND/NAME]...",
		Short: "Print the scheduler's decision about pods, as text or JSON",
		Long: `Print the scheduler's decision about pods, as text or JSON. With no name, every
Pending pod of the namespace is explained. POD may be NAMESPACE/POD. KIND/NAME
means a workload's Pending pods, or all its pods if none is Pending.

Exit status: 0 every pod has or would get a node; 1 a pod is left without one;
2 there is no sure answer.`,
		Example: `  whynode explain -A
  whynode explain -n shop deploy/web
  whynode explain shop/web-7m652 --node worker-1
  whynode explain shop/web-7m652 --from cluster.yaml -o json`,
	}
	var flags explainFlags
	command.Flags().StringVarP(&flags.output, "output", "o", "text", "The report's `FORMAT`: text or json")
	command.Flags().StringArrayVar(&flags.nodes, "node", nil, "In the text report, give every filter and score of this `NODE`. Repeatable")
	flags.clusterFlags = addClusterFlags(command)
	command.RunE = func(command *cobra.Command, targets []string) error {
		switch flags.output {
		case "text":
			return flags.explain(command.Context(), streams, targets, newTextPrinter(streams.Out, flags.nodes))
		case "json":
			return flags.explain(command.Context(), streams, targets, &jsonPrinter{out: streams.Out, withNodes: len(targets) > 0})
		default:
			return usageError(command, fmt.Errorf("-o must be text or json, not %q", flags.output))
		}
	}
	return command
}

func (f *explainFlags) explain(ctx context.Context, streams Streams, targets []string, out printer) error {
	session, err := f.open(ctx, streams)
	if err != nil {
		return err
	}
	done := announce(streams, "Loading the cluster…")
	cluster, err := session.loaded(ctx)
	done()
	if err != nil {
		return err
	}
	for _, node := range f.nodes {
		if cluster.Node(node) == nil {
			return fmt.Errorf("there is no node %q. List them with: kubectl get nodes", node)
		}
	}
	pods, err := choosePods(cluster, targets, session.scope)
	if err != nil {
		return err
	}
	status := exitFine
	for _, pod := range pods {
		decision, err := session.engine.Explain(ctx, model.KeyOf(pod), model.Present)
		if errors.Is(err, model.ErrPodGone) && len(targets) == 0 {
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", model.KeyOf(pod), err)
		}
		out.add(decision)
		status = max(status, exitCodeOf(decision.Outcome))
	}
	if err := out.finish(nothingPending(cluster, session.scope)); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	return exitStatus(status)
}

func choosePods(cluster *model.Cluster, targets []string, scope model.Scope) ([]*v1.Pod, error) {
	var pods []*v1.Pod
	if len(targets) == 0 {
		for _, group := range cluster.Pending {
			if scope.Anywhere || group.Workload.Namespace == scope.Namespace {
				pods = append(pods, group.Pods...)
			}
		}
	}
	for _, target := range targets {
		meant, err := cluster.Resolve(target, scope)
		if err != nil {
			return nil, err
		}
		pods = append(pods, slices.DeleteFunc(meant, func(pod *v1.Pod) bool { return slices.Contains(pods, pod) })...)
	}
	return pods, nil
}

func nothingPending(cluster *model.Cluster, scope model.Scope) string {
	switch {
	case scope.Anywhere || len(cluster.Pending) == 0:
		return "No pod is Pending."
	default:
		return fmt.Sprintf("No pod is Pending in namespace %s, but some are in others. Add -A to see them.", scope.Namespace)
	}
}

func exitCodeOf(outcome model.Outcome) int {
	switch outcome {
	case model.Schedulable, model.Bound:
		return exitFine
	case model.Unschedulable, model.Gated:
		return exitUnplaced
	default:
		return exitNoAnswer
	}
}
