package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// progress shows what is taking so long, and for how long, if a person is watching.
type progress struct {
	mutex    sync.Mutex
	activity string
	ticking  sync.WaitGroup
	stopped  chan struct{}
}

func startProgress(streams Streams, activity string) *progress {
	p := &progress{activity: activity, stopped: make(chan struct{})}
	if isTerminal(streams.Err) {
		p.ticking.Go(func() { p.draw(streams) })
	}
	return p
}

func (p *progress) draw(streams Streams) {
	start := time.Now()
	ticks := time.NewTicker(300 * time.Millisecond)
	erase := ""
	defer ticks.Stop()
	for {
		select {
		case <-p.stopped:
			_, _ = fmt.Fprint(streams.Err, erase)
			return
		case <-ticks.C:
		}
		p.mutex.Lock()
		words := drawn(streams.Out, p.activity)
		p.mutex.Unlock()
		if taken := time.Since(start); taken > 2*time.Second {
			words += " " + taken.Round(time.Second).String()
		}
		_, _ = fmt.Fprint(streams.Err, erase, words)
		erase = "\r" + ansi.EraseEntireLine
	}
}

func (p *progress) set(activity string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.activity = activity
}

// stop takes it down.
func (p *progress) stop() {
	close(p.stopped)
	p.ticking.Wait()
}

// showProgress is for an activity that has no steps to count.
func showProgress(streams Streams, activity string) (done func()) {
	return startProgress(streams, activity).stop
}
