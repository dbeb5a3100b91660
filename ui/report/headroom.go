package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/ui/text"
)

// WhyNoMore is a few sentences on what stops a workload's next pod.
func WhyNoMore(h *capacity.Headroom) string {
	switch {
	case h.Refusal != nil:
		return model.Sentence("the API server would refuse it: " + h.Refusal.Error())
	case h.Next == nil:
		return "whynode stopped counting there, so more may fit."
	}
	cause := Stories{}.ObstacleInForecast(h.Next)
	if h.Next.Preemption.Helps() {
		cause += " It would get a node only by preempting " + model.List(model.PodNames(h.Next.Preemption.Victims), 2) + "."
	}
	if g := h.Group; g != nil {
		cause += fmt.Sprintf(" cluster-autoscaler may add up to %s to %s.", model.Count(g.Max-g.Target, "node"), g.Name)
	}
	return cause
}

// Headroom lays out how many more of a workload's pods fit, where, and what stops the next.
func Headroom(h *capacity.Headroom, width int) []text.Line {
	status := model.Pass
	count := model.Count(h.More, "more replica") + plural(h.More, " fits", " fit")
	switch {
	case h.Placed < h.Replicas:
		status = model.Fail
		count = fmt.Sprintf("no more fit, and only %s of its %s get a node", model.Number(h.Placed), model.Count(h.Replicas, "replica"))
	case h.More == 0:
		status = model.Fail
		count = "no more fit beside its " + model.Count(h.Replicas, "replica")
	case h.Next == nil && h.Refusal == nil:
		count = "at least " + count
	default:
		count += ", which makes " + model.Number(h.Total())
	}
	if h.IsUnsure() {
		status = model.Unknown
		count = "there is no sure answer; by what whynode can tell, " + count
	}
	lines := forecastLayout{width: width}.workloadRow(status, h.Workload, count)
	add := func(tone text.Tone, sentence string) {
		lines = append(lines, text.Hang(indent(4), tone.Of(sentence), width)...)
	}
	nodes := slices.SortedFunc(maps.Keys(h.Nodes), func(a, b string) int { return cmp.Or(h.Nodes[b]-h.Nodes[a], cmp.Compare(a, b)) })
	if len(nodes) > 0 {
		counted := model.Map(nodes, func(node string) string { return withCount(h.Names.Host(node), h.Nodes[node]) })
		add(text.Plain, "They go to "+model.List(counted, 6)+".")
	}
	add(text.Plain, "The next one: "+WhyNoMore(h))
	switch {
	case h.Autoscaler == "":
	case h.Total() >= h.Maximum:
		add(text.Good, fmt.Sprintf("Its HorizontalPodAutoscaler goes up to %s, and all of those fit.", model.Number(h.Maximum)))
	case h.Next != nil || h.Refusal != nil:
		add(text.Warn, fmt.Sprintf("Its HorizontalPodAutoscaler goes up to %s, which is %s more than fit.", model.Number(h.Maximum), model.Number(h.Maximum-h.Total())))
	}
	return lines
}
