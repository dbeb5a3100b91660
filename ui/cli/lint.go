package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/model/trim"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func lintCommand(streams Streams) *cobra.Command {
	rules := model.Map(lint.Rules(), func(rule lint.Rule) string { return fmt.Sprintf("  %-30s %s", rule.ID, rule.Meaning) })
	command := &cobra.Command{
		Use:   "lint [-f MANIFEST]",
		Short: "Find placement rules that do not do what they seem to",
		Long: `Check the workloads of all namespaces, of -n, or of a manifest against the cluster's real nodes.

` + strings.Join(rules, "\n") + `

Exit status: 0 no warning; 1 a warning; 2 no warning, but not all could be checked.`,
		Example: `  whynode lint
  whynode lint -f app.yaml --ignore replicas-in-one-zone`,
		Args: atMost(0),
	}
	output := addFormatFlag(command)
	var manifests []string
	addManifestFlag(command, &manifests)
	ignored := command.Flags().StringSlice("ignore", nil, "Leave out the findings with this `ID`. Repeatable. The annotation "+trim.IgnoreAnnotation+" does so for one workload")
	flags := addClusterFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		for _, id := range *ignored {
			if !slices.ContainsFunc(lint.Rules(), func(rule lint.Rule) bool { return rule.ID == id }) {
				return usageError(command, fmt.Errorf("--ignore: no rule has the id %q", id))
			}
		}
		result, err := flags.lint(command.Context(), streams, manifests, *ignored)
		if err != nil {
			return err
		}
		return output.answer(streams.Out, result.Status(), lintToJSON(result), func(width int) []text.Line {
			return report.Lint(result, width, report.Stdout)
		})
	}
	return command
}

func (f *clusterFlags) lint(ctx context.Context, streams Streams, manifests, ignored []string) (*model.LintResult, error) {
	if len(manifests) == 0 {
		session, _, err := f.loadForNamespace(ctx, streams)
		if err != nil {
			return nil, err
		}
		return session.engine.Lint(ctx, lint.Request{Wanted: lint.In(f.chosenNamespace()), Ignored: ignored, Namespace: f.chosenNamespace()}, model.Current)
	}
	applied, err := f.simulateApply(ctx, streams, manifests)
	if err != nil {
		return nil, err
	}
	request := lint.Request{Wanted: applied.written.Has, Ignored: ignored, IsManifest: true}
	for _, p := range applied.forecast.Workloads {
		if p.Undecided && applied.custom.Has(p.Workload) {
			request.Unchecked = append(request.Unchecked, p.Workload)
		}
	}
	return applied.engine.Lint(ctx, request, applied.forecast.Cluster.Generation)
}

type jsonLint struct {
	APIVersion string        `json:"apiVersion"`
	Findings   []jsonFinding `json:"findings"`
	Checked    int           `json:"checked"`
	Ignored    int           `json:"ignored"`
	Unsure     bool          `json:"unsure,omitempty"`
	Notes      []string      `json:"notes,omitempty"`
}

type jsonFinding struct {
	ID       string         `json:"id"`
	Severity model.Severity `json:"severity"`
	Kind     string         `json:"kind"`
	Workload string         `json:"workload"`
	Evidence string         `json:"evidence"`
	Fix      string         `json:"fix"`
	Moves    *jsonRemedy    `json:"moves,omitempty"`
}

// jsonRemedy is a fix that is about no Pending pod: that of a finding, or of a loss.
type jsonRemedy struct {
	Summary string   `json:"summary"`
	Command string   `json:"command,omitempty"`
	Cost    string   `json:"cost,omitempty"`
	Proven  bool     `json:"proven"`
	Result  string   `json:"result,omitempty"`
	WhatIf  []string `json:"whatif,omitempty"`
}

func remedyToJSON(r *model.Remedy) *jsonRemedy {
	if r == nil {
		return nil
	}
	return &jsonRemedy{r.Summary, r.Command, r.Cost, r.Proven, r.Result, r.Changes}
}

func lintToJSON(result *model.LintResult) jsonLint {
	findings := model.Map(result.Findings, func(f model.LintFinding) jsonFinding {
		return jsonFinding{f.ID, f.Severity, f.Workload.Kind, f.Workload.String(), f.Evidence, f.Fix, remedyToJSON(f.Moves)}
	})
	return jsonLint{apiVersion, findings, result.Checked, result.Ignored, result.Status() == model.Unknown, result.Notes}
}
