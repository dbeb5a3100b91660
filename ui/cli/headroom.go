package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func headroomCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "headroom KIND/NAME... | -f MANIFEST",
		Short: "Say how many more replicas fit, and what stops the next",
		Long: `Say how many more replicas fit today's nodes without preempting anything, where they
would go, and what stops the next one. Quotas count. Each workload is counted by itself.
With -f, the manifest is applied first, and the count is of the replicas beyond its own.

Exit status: 0 there is an answer; 2 there is no sure one.`,
		Example: `  whynode headroom deploy/web -n shop
  whynode headroom -f app.yaml`,
	}
	var output format
	var manifests []string
	addFormatFlag(command, &output)
	addManifestFlag(command, &manifests)
	flags := addClusterFlags(command)
	command.RunE = func(command *cobra.Command, targets []string) error {
		if (len(targets) == 0) == (len(manifests) == 0) {
			return usageError(command, errors.New("it needs either a workload, such as deploy/web, or -f MANIFEST"))
		}
		answers, notes, err := flags.headroom(command.Context(), streams, targets, manifests)
		if err != nil {
			return err
		}
		status := model.Pass
		for _, h := range answers {
			notes = append(notes, model.Filter(h.Notes, func(note string) bool { return !slices.Contains(notes, note) })...)
			if h.IsUnsure() {
				status = model.Unknown
			}
		}
		if output == asJSON {
			return exitWith(writeJSON(streams.Out, jsonHeadrooms{apiVersion, model.Map(answers, headroomToJSON), notes}), status)
		}
		return exitWith(output.write(streams.Out, func(width int) (lines []text.Line) {
			for _, h := range answers {
				lines = append(lines, report.Headroom(h, width)...)
			}
			return append(lines, report.Notes(notes, width)...)
		}), status)
	}
	return command
}

func (f *clusterFlags) headroom(ctx context.Context, streams Streams, targets, manifests []string) (answers []*capacity.Headroom, notes []string, err error) {
	var s *session
	var workloads []model.Workload
	var doubts model.Doubts
	asOf := model.Current
	if manifests != nil {
		applied, err := f.simulateApply(ctx, streams, manifests)
		if err != nil {
			return nil, nil, err
		}
		s = applied.session
		asOf = applied.forecast.Cluster.Generation
		notes = applied.forecast.Notes
		doubts = applied.forecast.Doubts
		for _, p := range applied.forecast.Workloads {
			if applied.written.Has(p.Workload) && p.Workload.Kind != "DaemonSet" {
				workloads = append(workloads, p.Workload)
			}
		}
		if workloads == nil {
			return nil, nil, errors.New("the manifests have no workload with replicas that whynode can simulate")
		}
	} else {
		s, workloads, err = f.findWorkloads(ctx, streams, targets)
		if err != nil {
			return nil, nil, err
		}
	}
	defer showProgress(streams, "Adding replicas…")()
	for _, w := range workloads {
		h, err := s.engine.Headroom(ctx, w, asOf)
		if err != nil {
			return nil, nil, err
		}
		h.Doubts.Add(doubts...)
		answers = append(answers, h)
	}
	return answers, notes, nil
}

func (f *clusterFlags) findWorkloads(ctx context.Context, streams Streams, targets []string) (s *session, workloads []model.Workload, err error) {
	s, _, err = f.load(ctx, streams)
	if err != nil {
		return nil, nil, err
	}
	for _, target := range targets {
		w, err := s.engine.FindWorkload(ctx, target, lookup.Scope{Namespace: s.scope.Namespace, Anywhere: f.chosenNamespace() == ""})
		if err != nil {
			return nil, nil, err
		}
		workloads = append(workloads, w)
	}
	return s, workloads, nil
}

type jsonHeadrooms struct {
	APIVersion string         `json:"apiVersion"`
	Workloads  []jsonHeadroom `json:"workloads"`
	Notes      []string       `json:"notes,omitempty"`
}

type jsonHeadroom struct {
	Kind        string         `json:"kind"`
	Workload    string         `json:"workload"`
	Replicas    int            `json:"replicas"`
	Placed      int            `json:"placed"`
	More        int            `json:"more"`
	AtLeast     bool           `json:"atLeast,omitempty"`
	Unsure      bool           `json:"unsure,omitempty"`
	Nodes       map[string]int `json:"nodes"`
	Cause       string         `json:"cause"`
	MaxReplicas int            `json:"maxReplicas,omitempty"`
	Pools       []jsonPool     `json:"pools,omitempty"`
}

func headroomToJSON(h *capacity.Headroom) jsonHeadroom {
	written := jsonHeadroom{
		Kind: h.Workload.Kind, Workload: h.Workload.String(), Replicas: h.Replicas, Placed: h.Placed, More: h.More,
		AtLeast: h.Next == nil && h.Refusal == nil, Unsure: h.IsUnsure(), Nodes: h.Nodes, Cause: report.WhyNoMore(h), MaxReplicas: h.Maximum,
	}
	if h.Next != nil {
		written.Pools = poolsToJSON(h.Next.Pools)
	}
	return written
}
