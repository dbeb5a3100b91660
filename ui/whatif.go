package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/text"
)

// forecastInterval is the least time before a forecast is made again for a cluster that has changed.
const forecastInterval = 5 * time.Second

// whatIf is the changes that are being imagined, and what would come of them.
type whatIf struct {
	changes  []change.Change
	forecast *model.Forecast
	// brief is what the answer pane shows of it.
	brief page
	// arrivals has the pods that the forecast places.
	arrivals sets.Set[types.UID]
	// affected ranks the nodes that pods leave, and then those that they come to.
	affected map[string]int
	// due is when it may be made again. The inquiry's revision is the real one that it began from.
	due time.Time
	inquiry
}

func (e *explorer) imagining() bool { return e.whatIf.forecast != nil }

// imagine puts a phrase on top of the changes so far.
func (e *explorer) imagine(phrase string) {
	options := e.options
	setting := change.Setting{Namespace: options.Namespace, Home: options.Scope.Namespace, ReadFile: func(path string) ([]admit.Manifest, error) {
		return options.ReadManifests(path, cmp.Or(options.Namespace, options.Scope.Namespace))
	}}
	earlier := slices.Clip(e.whatIf.changes)
	e.prompt.notice = notice{words: text.Accent.Of("Working it out… esc cancels.")}
	e.forecast(func() ([]change.Change, error) {
		c, err := change.Parse(phrase, setting)
		return append(earlier, c), err
	}, func(err error) {
		if e.prompt.notice = (notice{}); err == nil {
			e.showGrid()
			e.selectPod(nil)
			e.follow(model.Workload{})
		}
		e.concludePhrase(phrase, err)
	})
}

// forecast gets its changes off the UI's path, since they may have files to read. If it fails, the screen stays as it is.
func (e *explorer) forecast(changes func() ([]change.Change, error), then func(error)) {
	w := &e.whatIf
	w.withdraw()
	ctx, cancel := context.WithCancel(e.ctx)
	w.cancel = cancel
	base, now := e.latest.Generation, e.options.Now
	e.async(func(_ context.Context, backend Backend) func() {
		var f *model.Forecast
		start := now()
		all, err := changes()
		if err == nil {
			f, err = backend.Forecast(ctx, all)
		}
		end := now()
		return func() {
			if ctx.Err() != nil {
				return
			}
			if w.withdraw(); err == nil {
				*w = whatIf{changes: all, forecast: f, inquiry: inquiry{asked: base}, due: end.Add(max(forecastInterval, 4*end.Sub(start)))}
				w.index()
				e.askAfresh()
			}
			then(err)
		}
	})
}

func (w *whatIf) index() {
	w.arrivals, w.affected = sets.New[types.UID](), map[string]int{}
	for _, p := range w.forecast.Placed {
		w.arrivals.Insert(p.Pod.UID)
		w.affected[p.Pod.Spec.NodeName] = 1
	}
	for _, d := range w.forecast.Leaving {
		w.affected[d.Pod.Spec.NodeName] = 2
	}
}

// followForecast keeps the imagined cluster up with the real one.
func (e *explorer) followForecast() {
	if w := &e.whatIf; e.imagining() && w.cancel == nil && w.asked != e.latest.Generation && !e.now.Before(w.due) {
		e.reimagine(w.changes)
	}
}

func (e *explorer) reimagine(changes []change.Change) {
	e.forecast(func() ([]change.Change, error) { return changes, nil }, func(err error) {
		if err != nil {
			e.returnToReality()
			e.complain(fmt.Errorf("back to the real cluster, which has changed: %w", err))
		}
	})
}

func (e *explorer) undo() {
	switch changes := e.whatIf.changes; len(changes) {
	case 0:
		e.tell(text.Warn, "There is nothing to undo. Press : to imagine a change.")
	case 1:
		e.returnToReality()
	default:
		e.whatIf.changes = changes[:len(changes)-1] // At once, so that a second u goes on from there.
		e.reimagine(e.whatIf.changes)
	}
}

func (e *explorer) returnToReality() {
	e.whatIf.withdraw()
	e.whatIf = whatIf{}
	e.showGrid()
	e.selectPod(nil)
	e.askAfresh()
	e.selection.automatic = e.demo == nil
	e.receiveCluster(e.latest)
}

func (e *explorer) drawBanner(width, _ int) []text.Line {
	const label, hints = " WHAT IF  ", "  u undo  esc back to real "
	phrases := strings.Join(e.whatIf.forecast.Phrases, ", then ")
	room := width - len(label) - len(hints)
	if excess := ansi.StringWidth(phrases) - room; excess > 0 { // The latest change matters most.
		phrases = ansi.TruncateLeft(phrases, excess+1, "…")
	}
	return []text.Line{text.Join(text.Plain.Of(label), text.Plain.Of(phrases).Fit(room), text.Plain.Of(hints)).Fit(width).In(text.Banner)}
}

// standing is neutral if all that is wrong was wrong before.
func (w *whatIf) standing() model.Status {
	if harm := report.NewHarm(w.forecast); harm != model.Pass || len(w.forecast.Unplaced) == 0 {
		return harm
	}
	return model.Skipped
}

func (e *explorer) forecastPage(width int) (title text.Line, lines []text.Line) {
	f := e.whatIf.forecast
	return text.Join(report.Mark(e.whatIf.standing()), text.Strong.Of(" What would happen")), append(report.Summary(f).Wrap(width), report.Forecast(f, width, report.Scrolled)...)
}

func (e *explorer) drawForecast(width, height int) []text.Line {
	frame, body := box{title: e.whatIf.brief.title, tone: report.Tone(e.whatIf.standing())}, e.whatIf.brief.lines
	if node := e.cursorDetails(width - boxPadX); node != nil {
		body = slices.Concat(report.Summary(e.whatIf.forecast).Wrap(width-boxPadX), node)
	}
	if len(body) > height-boxPadY {
		frame.footRight = hint(keys.forecast, "in full")
	}
	return frame.draw(body, width, height)
}

// writeBrief is the page without its blank lines.
func (e *explorer) writeBrief() {
	if w := &e.whatIf; e.imagining() {
		w.brief.title, w.brief.lines = e.forecastPage(e.layout.answer.Dx() - boxPadX)
		w.brief.lines = slices.DeleteFunc(w.brief.lines, func(line text.Line) bool { return line == nil })
	}
}

func (t tile) countArrivals() (count int) {
	if len(t.arrivals) == 0 {
		return 0
	}
	for _, pod := range t.node.Pods {
		if t.arrivals.Has(pod.UID) {
			count++
		}
	}
	return count
}
