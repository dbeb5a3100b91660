package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// showProgress shows what is taking so long, and for how long, if a person is watching. done may be called more than once.
func showProgress(streams Streams, activity string) (done func()) {
	return followProgress(streams, func() string { return activity })
}

// followProgress is for an activity whose words change. It asks for them on another goroutine.
func followProgress(streams Streams, activity func() string) (done func()) {
	var drawing sync.WaitGroup
	stopped := make(chan struct{})
	if isTerminal(streams.Err) {
		drawing.Go(func() { drawProgress(streams, activity, stopped) })
	}
	return sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
}

func drawProgress(streams Streams, activity func() string, stopped <-chan struct{}) {
	start := time.Now()
	ticks := time.Tick(300 * time.Millisecond)
	for erase := ""; ; erase = "\r" + ansi.EraseEntireLine {
		select {
		case <-stopped:
			_, _ = fmt.Fprint(streams.Err, erase)
			return
		case <-ticks:
		}
		words := drawn(streams.Out, activity())
		if taken := time.Since(start); taken > 2*time.Second {
			words += " " + taken.Round(time.Second).String()
		}
		_, _ = fmt.Fprint(streams.Err, erase, words)
	}
}
