package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
)

func (f *clusterFlags) isFromRecording() bool {
	return len(f.from) == 1 && files.IsRecording(f.from[0])
}

// openRecording gives an engine that is at the moment of --at.
func (f *clusterFlags) openRecording(ctx context.Context, streams Streams, options engine.Options) (*session, error) {
	defer showProgress(streams, "Reading the recording…")()
	recording, err := files.OpenRecording(f.from[0])
	if err != nil {
		return nil, err
	}
	streams.closers.add(recording.Close)
	start, end := recording.Span()
	if damage := recording.Origin().Skipped; damage != "" && (f.at == "" || strings.HasPrefix(f.at, "-")) { // What can be read must not pass for its end.
		return nil, fmt.Errorf("%s Give --at %s, or an earlier time", damage, end.Local().Format(time.RFC3339))
	}
	moment, err := momentIn(f.at, start.Local(), end.Local())
	if err != nil {
		return nil, err
	}
	if options.SchedulerConfig == nil {
		options.SchedulerConfig = recording.SchedulerConfig
	}
	options.Recording = recording
	started, err := engine.Start(ctx, recording.Origin(), options)
	if err != nil {
		return nil, err
	}
	if _, err := interruptible(ctx, func() (*model.Cluster, error) { return started.Seek(ctx, model.Seek{To: moment}) }); err != nil {
		return nil, err
	}
	return &session{engine: started, scope: f.scopeOfFiles(), options: started.Options()}, nil
}

// momentIn reads --at, in the time zone of a recording's start. A time of day is the last such in the recording.
func momentIn(written string, start, end time.Time) (time.Time, error) {
	moment, err := time.Parse(time.RFC3339, written)
	// precision is the time that the words stand for: 03:12 is in a recording that starts at 03:12:30.
	precision := time.Second
	if written == "" {
		return end, nil
	} else if offset, failure := time.ParseDuration(written); failure == nil && strings.HasPrefix(written, "-") {
		moment, precision, err = end.Add(offset), 1, nil
	} else if failure == nil && strings.HasPrefix(written, "+") {
		moment, precision, err = start.Add(offset), 1, nil
	} else if last, unit := timeOfDay(written, end); unit > 0 {
		moment, precision, err = last, unit, nil
	}
	switch {
	case err != nil:
		return moment, fmt.Errorf("--at is %q. Give a time of day such as 03:12, a time before the end such as -10m, or one such as %s", written, end.Format(time.RFC3339))
	case moment.After(end) || !moment.Add(precision).After(start):
		return moment, fmt.Errorf("--at %s is outside the recording, which runs from %s to %s", written, start.Format(time.RFC3339), end.Format(time.RFC3339))
	case moment.Before(start):
		return start, nil
	default:
		return moment, nil
	}
}

// timeOfDay is the last time such as 03:12 or 03:12:40 up to a moment, in that moment's time zone. The precision is 0 for other words.
func timeOfDay(written string, end time.Time) (moment time.Time, precision time.Duration) {
	for layout, unit := range map[string]time.Duration{"15:04": time.Minute, time.TimeOnly: time.Second} {
		if clock, err := time.Parse(layout, written); err == nil {
			onDay := func(day int) time.Time {
				return time.Date(end.Year(), end.Month(), day, clock.Hour(), clock.Minute(), clock.Second(), clock.Nanosecond(), end.Location())
			}
			moment, precision = onDay(end.Day()), unit
			if moment.After(end) {
				moment = onDay(end.Day() - 1)
			}
		}
	}
	return moment, precision
}

var errAtWithoutRecording = errors.New("--at needs --from with a recording. whynode record makes one")

// inGap is the error for a report on a moment that the recorder did not see.
func inGap(cluster *model.Cluster) error {
	lost := cluster.Connection
	return fmt.Errorf("the recording has a gap then: %s. The last moment before it is --at %s", lost.Cause, lost.LostAt.Local().Format(time.RFC3339))
}
