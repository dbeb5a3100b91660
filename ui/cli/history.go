package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

func historyCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "history [POD | KIND/NAME | node/NAME]",
		Short: "Tell what has happened, who did it and why",
		Long: `Tell what has happened in the cluster, or to a pod, a workload or a node, oldest first.
It reads Events, and the times, conditions, revisions and field managers of objects.
Events last an hour by default; before that, only what is still there tells anything.

With -o markdown, what belongs together is folded into one line, as in a post-mortem.

Exit status: 0 all could be read; 2 some of it could not.`,
		Example: `  whynode history --since 2h
  whynode history -n shop deploy/web
  whynode history node/worker-3 -o markdown`,
		Args: atMost(1),
	}
	output := addFormatFlag(command)
	var since sinceFlag
	command.Flags().Var(&since, "since", "Leave out what is older than this `TIME`: 30m, 2h, 3d, 03:12, or a moment in RFC 3339")
	flags := addClusterFlags(command)
	command.ValidArgsFunction = flags.completeObjects
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		session, _, err := flags.load(ctx, streams)
		if err != nil {
			return err
		}
		done := showProgress(streams, "Reading events…")
		past, err := session.engine.History(ctx, history.Request{})
		done()
		if err != nil {
			return err
		}
		told := report.Told{History: past, Entries: past.Entries, Of: past.Cluster.Origin.Name}
		namespace := flags.chosenNamespace()
		if len(args) > 0 {
			scope := session.scope
			scope.Anywhere = namespace == ""
			object, err := past.Find(args[0], scope)
			if err != nil {
				return withDoubts(err, past)
			}
			told.Entries, told.Of = past.About(object), object.Path()
		} else if namespace != "" {
			told.Entries, told.Of = past.InNamespace(namespace), "namespace "+namespace
		}
		if len(told.Entries) == 0 { // A namespace that has been deleted can still have a past.
			if err := flags.checkNamespace(ctx, session); err != nil {
				return err
			}
		}
		told.LeaveOutBefore(since.start(past.Now))
		status := past.Doubts.Qualify(model.Pass)
		if *output == asMarkdown {
			return exitWith(writeText(streams.Out, report.HistoryInMarkdown(told)), status)
		}
		return output.answer(streams.Out, status, historyToJSON(told), func(width int) []text.Line { return report.History(told, width) })
	}
	return command
}

// withDoubts adds what could not be read to the error about a name that was not found.
func withDoubts(err error, past *history.History) error {
	if _, isUnknown := errors.AsType[history.UnknownError](err); isUnknown && len(past.Doubts) > 0 {
		return fmt.Errorf("%w. %s", err, past.Doubts[0].Sentence)
	}
	return err
}

// sinceFlag is the value of --since: a length of time, or a moment.
type sinceFlag struct {
	written string
	length  time.Duration
	moment  time.Time
}

func (f *sinceFlag) String() string { return f.written }
func (*sinceFlag) Type() string     { return "string" }

func (f *sinceFlag) Set(value string) error {
	*f = sinceFlag{written: value}
	f.moment, _ = time.Parse(time.RFC3339, value) // Each is zero unless the value has its form.
	f.length, _ = time.ParseDuration(value)
	if days, err := strconv.ParseUint(strings.TrimSuffix(value, "d"), 10, 16); err == nil && strings.HasSuffix(value, "d") {
		f.length = time.Duration(days) * 24 * time.Hour
	}
	if _, precision := timeOfDay(value, time.Time{}); precision == 0 && f.moment.IsZero() && f.length <= 0 {
		return errors.New("give a length of time such as 30m, 2h or 3d, or a moment such as 03:12 or 2026-01-31T03:00:00Z")
	}
	return nil
}

// start is zero if the flag was not given.
func (f *sinceFlag) start(now time.Time) time.Time {
	if f.length > 0 {
		return now.Add(-f.length)
	}
	if moment, precision := timeOfDay(f.written, now.Local()); precision > 0 {
		return moment
	}
	return f.moment
}

type jsonHistory struct {
	APIVersion  string      `json:"apiVersion"`
	Events      []jsonEvent `json:"events"`
	EventsSince time.Time   `json:"eventsSince,omitzero"`
	Unsure      bool        `json:"unsure,omitempty"`
	Notes       []string    `json:"notes"`
}

type jsonEvent struct {
	Time   time.Time          `json:"time"`
	What   model.TimelineKind `json:"what"`
	Object string             `json:"object"`
	By     string             `json:"by,omitempty"`
	Detail string             `json:"detail"`
	Source history.Source     `json:"source"`

	Node       string            `json:"node,omitempty"`
	Workload   string            `json:"workload,omitempty"`
	Reason     model.LeaveReason `json:"reason,omitempty"`
	Inferred   bool              `json:"inferred,omitempty"`
	MayBeOlder bool              `json:"mayBeOlder,omitempty"`
}

func historyToJSON(told report.Told) jsonHistory {
	events := model.Map(told.Entries, func(entry *history.Entry) jsonEvent { return *eventToJSON(entry) })
	return jsonHistory{apiVersion, events, inSeconds(told.History.EventsSince), len(told.History.Doubts) > 0, told.Notes()}
}

// eventToJSON gives nil for nil.
func eventToJSON(entry *history.Entry) *jsonEvent {
	if entry == nil {
		return nil
	}
	event := &jsonEvent{
		Time: inSeconds(entry.At), What: entry.Kind, Object: entry.Object.Path(), By: entry.By, Detail: cmp.Or(entry.Words, entry.Verb()), Source: entry.Source,
		Node: entry.Node, Reason: entry.Leaves, Inferred: entry.IsGuess, MayBeOlder: entry.MayBeOlder,
	}
	if entry.Object.Kind == "Pod" && entry.Workload.Kind != "Pod" {
		event.Workload = entry.Workload.Path()
	}
	return event
}

func inSeconds(moment time.Time) time.Time { return moment.UTC().Truncate(time.Second) }
