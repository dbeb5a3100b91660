package pages

import (
	"image"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

var evictionsKey = widget.Binding("e", "what the taints do to each running pod", "e")

func evictionsCommand(env *screen.Env) screen.Command {
	return screen.Command{
		Key: evictionsKey, Section: screen.Watch, Hint: screen.If(env.Cluster.Evicting > 0, "evictions"), Urgent: true, RealOnly: true,
		Run: func() { env.Toggle(&evictionPage{Page: screen.NewPage(env)}) },
	}
}

// maxEvictions bounds the pods that the list names.
const maxEvictions = 300

// evictions is what the cluster's taints and labels do to its running pods, the most urgent first.
type evictions struct {
	listed         []report.Eviction
	leaving, total int
	// cluster and namespace are what they were listed from.
	cluster   *model.Cluster
	namespace string
}

func (list *evictions) refresh(env *screen.Env) {
	if list.cluster == env.Present && list.namespace == env.Namespace {
		return
	}
	*list = evictions{cluster: env.Present, namespace: env.Namespace}
	for _, node := range env.Present.Nodes {
		if list.namespace == "" && node.Leaving == 0 && list.total-list.leaving >= maxEvictions { // They are only counted.
			list.total += len(node.Evictions)
			continue
		}
		for _, one := range report.EvictionsOn(node, list.namespace) {
			list.total++
			if one.State.Leaving() {
				list.leaving++
			}
			if one.State.Leaving() || list.total-list.leaving <= maxEvictions {
				list.listed = append(list.listed, one)
			}
		}
	}
	slices.SortStableFunc(list.listed, report.ByUrgency)
	list.listed = list.listed[:min(len(list.listed), maxEvictions)]
}

func (list *evictions) title() text.Line {
	if list.leaving > 0 {
		return text.Bad.Of("Evictions by taint")
	}
	return text.Strong.Of("No taint is evicting a pod")
}

// evictionSummary gives each pod a line or two, with the toleration that decides.
type evictionSummary struct {
	env *screen.Env
	evictions
}

func (s *evictionSummary) Applies() bool {
	s.refresh(s.env)
	return len(s.listed) > 0 && s.env.Cluster.Access.Settled()
}

func (*evictionSummary) Arrange(image.Point) int { return 0 }
func (s *evictionSummary) Page() screen.Screen   { return &evictionPage{Page: screen.NewPage(s.env)} }

func (s *evictionSummary) Draw(size image.Point) []text.Line {
	env, width, height := s.env, size.X, size.Y
	list, inner := &s.evictions, width-widget.PadX
	frame, body := widget.Box{Title: list.title()}, env.Current().NodeDetails(inner)
	if list.leaving > 0 {
		frame.Tone = text.Bad
	} else {
		frame.FootLeft = text.Muted.Of("no pod is selected")
	}
	rows := height - widget.PadY
	shown := list.listed[:widget.Clamp(rows-len(body), 0, len(list.listed))]
	nameWidth, briefWidth := 0, 0
	for _, one := range shown {
		nameWidth, briefWidth = max(nameWidth, min(len(one.Pod.Name), inner/4)), max(briefWidth, len(one.Brief(env.Now)))
	}
	for i, one := range shown {
		mark, tone := report.EvictionMark(one.EvictionStatus)
		reason := one.Reason()
		if one.State == model.NoEviction {
			reason = "would not fit now: " + one.Mismatch
		}
		label := text.Join(tone.F("%s ", mark), text.Strong.Of(text.Elide(one.Pod.Name, nameWidth)).Fit(nameWidth+2), tone.Of(one.Brief(env.Now)).Fit(briefWidth+2))
		if wrapped := text.Hang(label, text.Plain.Of(reason), inner); len(body)+len(wrapped)+len(shown)-i-1 <= rows {
			body = append(body, wrapped...)
		} else {
			body = append(body, text.Join(label, text.Plain.Of(reason)))
		}
	}
	frame.FootRight = widget.Hint(evictionsKey, "in full")
	if list.total > len(shown) {
		frame.FootRight = widget.Hint(evictionsKey, "all "+model.Number(list.total))
	}
	return frame.Draw(body, width, height)
}

type evictionPage struct {
	screen.Page
	evictions
}

func (p *evictionPage) Arrange(size image.Point) { p.Write(size, p.write) }

func (p *evictionPage) write(width int) (title text.Line, lines []text.Line) {
	env, list := p.Env, &p.evictions
	list.refresh(env)
	if !env.Present.Access.Settled() {
		return text.Strong.Of("Loading"), nil
	}
	if list.total == 0 {
		lines = text.Plain.Of("No pod is on a node with a NoExecute taint, and none has a taint or a label against it on its node.").Wrap(width)
	}
	for _, one := range list.listed {
		lines = append(lines, one.InFull(env.Now, width)...)
	}
	if hidden := list.total - len(list.listed); hidden > 0 {
		lines = append(lines, text.Muted.F("and %s more; a node's page has all of its own", model.Number(hidden)))
	}
	return list.title(), lines
}
