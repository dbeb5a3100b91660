// Package cli is the commands, their flags and exit codes, and the JSON report.
// All of these are a promise to scripts: they may be added to, but not changed.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// Streams is a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	// Name is what the program was started as. Under kubectl it is kubectl-whynode.
	Name string

	closers *closers
	// warm is set for a command that runs as a tool of whynode mcp, and has its cluster from there.
	warm *warmCluster
}

// closers are what has to be ended before the process is.
type closers struct {
	mutex sync.Mutex
	all   []func()
}

func (c *closers) add(closer func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.all = append(c.all, closer)
}

func (c *closers) run() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, closer := range c.all {
		closer()
	}
}

// Main runs a command line, and returns its exit code.
func Main(ctx context.Context, args []string, streams Streams) int {
	kube.SilenceLogs()
	ctx, stop := context.WithCancel(ctx)
	out := &output{Writer: streams.Out}
	streams.Out, streams.closers = out, &closers{}
	defer streams.closers.run()
	defer stop()
	root := explorerCommand(streams)
	root.AddCommand(explainCommand(streams), historyCommand(streams), whatIfCommand(streams), nodesCommand(streams), headroomCommand(streams), surviveCommand(streams),
		lintCommand(streams), waitCommand(streams), mcpCommand(streams), snapshotCommand(streams), recordCommand(streams), demoCommand(streams), versionCommand(streams))
	root.PersistentFlags().BoolVar(&out.ascii, "ascii", os.Getenv("WHYNODE_ASCII") != "", "Draw with ASCII alone. WHYNODE_ASCII=1 does so too")
	root.Version = ownVersion()
	args = nameAsStarted(root, streams.Name, args)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(usageError)
	root.SetArgs(append([]string{}, args...)) // With nil, cobra would read os.Args.
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)

	command, err := root.ExecuteContextC(ctx)
	if status, is := errors.AsType[exitStatus](err); is {
		return int(status)
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	} else if i := slices.Index(args, "--demo"); err != nil && i >= 0 && i+1 < len(args) && isScenario(args[i+1]) {
		err = fmt.Errorf("for that scenario, write --demo=%s", args[i+1])
	} else if err != nil && command == root {
		err = withNearestCommand(err, root, args)
	}
	if err != nil {
		_, _ = fmt.Fprintln(streams.Err, "whynode:", text.Printable(strings.Join(strings.Fields(err.Error()), " ")))
		return exitNoAnswer
	}
	return exitFine
}

// withNearestCommand adds to an error of the explorer, which takes a misspelt command for the name of a pod.
func withNearestCommand(err error, root *cobra.Command, args []string) error {
	if len(args) == 0 || strings.Contains(args[0], "/") {
		return err
	}
	if meant := prose.Nearest(args[0], model.Map(root.Commands(), (*cobra.Command).Name)); meant != "" {
		return fmt.Errorf("%q is not a command. Did you mean %s? Taken as a pod: %w", args[0], meant, err)
	}
	return err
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

// The exit codes. A higher one wins.
const (
	exitFine = iota
	exitUnplaced
	exitNoAnswer
)

// exitStatus ends a command that has already said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// exitWith ends a command whose report has been written, or has failed to be.
func exitWith(writing error, status model.Status) error {
	if writing != nil {
		return fmt.Errorf("writing the report: %w", writing)
	}
	return exitStatus(exitCodeOf(status))
}

func exitCodeOf(status model.Status) int {
	return map[model.Status]int{model.Fail: exitUnplaced, model.Unknown: exitNoAnswer}[status]
}
