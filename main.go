// Command whynode is a terminal explorer for Kubernetes scheduling.
//
// It is a program, not a library: the packages of this module may change in any release.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/whynode-tui/whynode/ui/cli"
)

func main() {
	cli.PaceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	code := cli.Main(ctx, os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Name: os.Args[0]})
	stop()
	os.Exit(code)
}
