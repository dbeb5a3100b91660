package cli

import (
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func surviveCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "survive [--by LABEL] [--drain]",
		Short: "Lose each node or zone in turn, and say what falls short",
		Long: `Lose each node in turn, or the nodes with each value of a label, and say which
workloads fall short. Each verdict is that of the same whatif.

Exit status: 0 every loss is survived; 1 some loss is not; 2 there is no sure answer.`,
		Example: `  whynode survive --by zone
  whynode survive --drain -o json`,
		Args: atMost(0),
	}
	var request capacity.SurviveRequest
	output := addFormatFlag(command)
	command.Flags().StringVar(&request.By, "by", "", "Lose the nodes with each value of this `LABEL` together. Its prefix can be left out")
	command.Flags().BoolVar(&request.Drain, "drain", false, "Drain the nodes, as for maintenance. Otherwise they fail")
	flags := addClusterFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		session, cluster, err := flags.loadForNamespace(command.Context(), streams)
		if err != nil {
			return err
		}
		if session.noPods != nil { // An empty cluster would survive anything.
			return session.noPods
		}
		var activity atomic.Value
		activity.Store("Replaying…")
		request.Progress = func(done, all int) {
			activity.Store("Replaying loss " + prose.Number(done+1) + " of " + prose.Number(all) + "…")
		}
		done := followProgress(streams, func() string { return activity.Load().(string) })
		s, err := session.engine.Survive(command.Context(), request, model.Current)
		done()
		if err != nil {
			return err
		}
		written := jsonSurvival{apiVersion, model.Map(s.Losses, lossToJSON), s.Notes}
		return output.answer(streams.Out, s.Status(), written, func(width int) []text.Line { return report.Survival(s, width, cluster.Names) })
	}
	return command
}

type jsonSurvival struct {
	APIVersion string     `json:"apiVersion"`
	Losses     []jsonLoss `json:"losses"`
	Notes      []string   `json:"notes,omitempty"`
}

type jsonLoss struct {
	Lost         string          `json:"lost"`
	Survives     bool            `json:"survives"`
	Unsure       bool            `json:"unsure,omitempty"`
	ControlPlane string          `json:"controlPlane,omitempty"`
	WhatIf       string          `json:"whatif"`
	Workloads    []jsonShortfall `json:"workloads"`
	Outages      []string        `json:"outages"`
	Fix          *jsonRemedy     `json:"fix,omitempty"`
}

type jsonShortfall struct {
	Kind     string `json:"kind"`
	Workload string `json:"workload"`
	Replicas int    `json:"replicas"`
	Left     int    `json:"left"`
	Cause    string `json:"cause"`
}

func lossToJSON(loss capacity.Loss) jsonLoss {
	workloads := model.Map(loss.Short, func(short capacity.Shortfall) jsonShortfall {
		return jsonShortfall{short.Workload.Kind, short.Workload.String(), short.Replicas, short.Left, report.WhyShort(short, model.NameShortener{})}
	})
	return jsonLoss{loss.Lost, loss.Status == model.Pass, loss.Status == model.Unknown, prose.Sentence(loss.ControlPlaneLost), loss.Phrase, workloads, model.Map(loss.Outages, model.Workload.String), remedyToJSON(loss.Fix)}
}
