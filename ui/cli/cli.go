// Package cli is the commands, their flags and exit codes, and the JSON report.
// All of these are a promise to scripts: they may be added to, but not changed.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/ui/text"
)

// The exit codes. A higher one wins.
const (
	exitFine = iota
	exitUnplaced
	exitNoAnswer
)

// Streams is a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Main runs a command line, and returns its exit code.
func Main(ctx context.Context, args []string, streams Streams) int {
	kube.Silence()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	root := explorerCommand(streams)
	root.AddCommand(explainCommand(streams), whatIfCommand(streams), lintCommand(streams), snapshotCommand(streams), demoCommand(streams))
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetFlagErrorFunc(usageError)
	root.SetArgs(append([]string{}, args...)) // With nil, cobra would read os.Args.
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)

	err := root.ExecuteContext(ctx)
	if status, is := errors.AsType[exitStatus](err); is {
		return int(status)
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if err != nil {
		_, _ = fmt.Fprintln(streams.Err, "whynode:", text.Printable(strings.Join(strings.Fields(err.Error()), " ")))
		return exitNoAnswer
	}
	return exitFine
}

func usageError(command *cobra.Command, err error) error {
	return fmt.Errorf("%w. See: %s --help", err, command.CommandPath())
}

func atMost(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) > count {
			return usageError(command, fmt.Errorf("unexpected argument %q", args[count]))
		}
		return nil
	}
}
