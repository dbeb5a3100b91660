package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/safe"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func whatIfCommand(streams Streams) *cobra.Command {
	phrases := model.Map(change.Forms(), func(form change.Form) string { return fmt.Sprintf("  %-43s %s", form.Example, form.Meaning) })
	command := &cobra.Command{
		Use:   "whatif CHANGE...",
		Short: "Say where pods would go after a change, without making it",
		Long: `Say which pods would leave after a change, and where their replacements would land.
Each CHANGE is a phrase in quotes, or several with ; between them. Each settles before
the next. -l SELECTOR can replace a name.

` + strings.Join(phrases, "\n") + `

Exit status: 0 the change does no harm; 1 it leaves a pod without a node, loses one,
stalls a rollout or blocks a drain; 2 there is no sure answer. With --fail-on any,
the pods that are Pending anyway give 1 too.`,
		Example: `  whynode whatif 'drain worker-2'
  whynode whatif 'upgrade -l pool=general --surge 2' --pods
  whynode whatif 'apply app.yaml'
  whynode whatif 'add-node worker-1 2' 'scale deploy/web 8' -o json`,
	}
	output := addFormatFlag(command)
	failOn := command.Flags().String("fail-on", "new", "Which `HARM` gives exit status 1: new for what the changes do, or any")
	byPod := command.Flags().Bool("pods", false, "In the report, give each pod, and not one line for each workload")
	flags := addClusterFlags(command)
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if strings.Contains(err.Error(), "flag: 'f'") { // The other commands take manifests in that way.
			err = errors.New("it takes no -f. For manifests, the change is 'apply FILE'")
		}
		return usageError(command, err)
	})
	command.ValidArgsFunction = flags.completePhrases
	command.RunE = func(command *cobra.Command, phrases []string) error {
		ctx := command.Context()
		if len(phrases) == 0 {
			return usageError(command, errors.New("it needs a change, such as 'drain worker-2'"))
		}
		judge := map[string]func(*model.Forecast) model.Status{"any": (*model.Forecast).Status, "new": (*model.Forecast).NewHarm}[*failOn]
		if judge == nil {
			return usageError(command, errors.New("--fail-on must be any or new"))
		}
		changes, err := flags.parseChanges(ctx, streams, phrases)
		if err != nil {
			return err
		}
		load := flags.loadForNamespace
		if slices.ContainsFunc(changes, func(c change.Change) bool { return c.Verb == change.Apply }) {
			load = flags.load
		}
		session, _, err := load(ctx, streams)
		if err != nil {
			return err
		}
		if session.noPods != nil && slices.ContainsFunc(changes, func(c change.Change) bool { return c.Target.Type == admit.Node && c.Verb != change.AddNode }) {
			return session.noPods // An empty node is safe to lose.
		}
		done := showProgress(streams, "Replaying…")
		f, err := session.engine.Forecast(ctx, changes)
		done()
		if err != nil {
			return err
		}
		harm := f.NewHarm()
		f = narrow(f, flags.chosenNamespace())
		outlook := max(harm, judge(f)) // What the change does to other namespaces counts, though their old Pending pods do not.
		written := forecastToJSON(f)
		written.Unsure = harm == model.Unknown
		return output.answer(streams.Out, outlook, written, func(width int) []text.Line {
			title := text.Hang(text.Join(report.Mark(outlook), text.Plain.Of(" What if: ")), text.Plain.Of(strings.Join(f.Phrases, ", then ")), width)
			if *output == asMarkdown {
				title = []text.Line{text.Strong.Of(title[0].String())}
			}
			body := report.ByWorkload(f, width)
			if *byPod {
				body = report.Forecast(f, width, report.Stdout)
			}
			summary := report.Summary(f)
			if outlook == model.Fail && harm == model.Pass {
				summary = text.Join(summary, text.Plain.Of(" The change itself does no harm."))
			}
			return slices.Concat(title, []text.Line{nil}, summary.Wrap(width), body)
		})
	}
	return command
}

func (f *clusterFlags) parseChanges(ctx context.Context, streams Streams, phrases []string) (changes []change.Change, err error) {
	if !strings.Contains(strings.TrimSpace(phrases[0]), " ") { // No phrase is one word, so this is one without its quotes.
		phrases = []string{strings.Join(model.Map(phrases, safe.Quote), " ")}
	}
	setting := change.Setting{Namespace: f.chosenNamespace(), Home: f.homeIn(streams), ReadFile: f.manifestReader(ctx, streams)}
	for _, phrase := range phrases {
		more, err := change.ParseTyped(phrase, setting)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text.Elide(phrase, 60), err)
		}
		changes = append(changes, more...)
	}
	return changes, nil
}

// narrow lists only one namespace, and says so if that hides something. The empty one means all.
func narrow(f *model.Forecast, namespace string) *model.Forecast {
	if namespace == "" {
		return f
	}
	others := f.Within(func(w model.Workload) bool { return w.Namespace != namespace })
	listed := f.Within(func(w model.Workload) bool { return w.Namespace == namespace })
	if len(others.Leaving)+len(others.Placed)+len(others.Blocked()) > 0 || others.NewHarm() == model.Fail {
		listed.Notes = append(slices.Clip(f.Notes), "Other namespaces are affected too; leave out -n to see them. "+report.Summary(others).String())
	}
	return listed
}
