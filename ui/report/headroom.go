package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// WhyNoMore is a few sentences on what stops a workload's next pod.
func WhyNoMore(h *capacity.Headroom) string {
	switch {
	case h.Refusal != nil:
		return prose.Sentence("the API server would refuse it: " + h.Refusal.Error())
	case h.Next == nil:
		return "whynode stopped counting there, so more may fit."
	}
	cause := ObstacleInForecast(h.Next)
	if h.Next.Preemption.Helps() {
		cause += " It would get a node only by preempting " + prose.List(model.PodNames(h.Next.Preemption.Victims), 2) + "."
	}
	if g := h.Group; g != nil {
		cause += fmt.Sprintf(" cluster-autoscaler may add up to %s to %s.", prose.Count(g.Max-g.Target, "node"), g.Name)
	}
	return cause
}

// Headroom lays out how many more of a workload's pods fit, where, and what stops the next.
func Headroom(h *capacity.Headroom, width int) []text.Line {
	status := model.Pass
	count := prose.Count(h.More, "more replica") + prose.Plural(h.More, " fits", " fit")
	switch {
	case h.Placed < h.Replicas:
		status = model.Fail
		count = fmt.Sprintf("no more fit, and only %s of its %s get a node", prose.Number(h.Placed), prose.Count(h.Replicas, "replica"))
	case h.More == 0:
		status = model.Fail
		count = "no more fit beside its " + prose.Count(h.Replicas, "replica")
	case h.Next == nil && h.Refusal == nil:
		count = "at least " + count
	default:
		count += ", which makes " + prose.Number(h.Total())
	}
	if h.IsUnsure() {
		status = model.Unknown
		count = "there is no sure answer; by what whynode can tell, " + count
	}
	lines := forecastLayout{width: width}.workloadRow(status, h.Workload, count)
	add := func(tone text.Tone, sentence string) {
		lines = append(lines, under(tone.Of(sentence), width)...)
	}
	nodes := slices.SortedFunc(maps.Keys(h.Nodes), func(a, b string) int { return cmp.Or(h.Nodes[b]-h.Nodes[a], cmp.Compare(a, b)) })
	if len(nodes) > 0 {
		counted := model.Map(nodes, func(node string) string { return withCount(h.Names.Host(node), h.Nodes[node]) })
		add(text.Plain, "They go to "+prose.List(counted, 6)+".")
	}
	add(text.Plain, "The next one: "+WhyNoMore(h))
	switch {
	case h.Autoscaler == "":
	case h.Total() >= h.Maximum:
		add(text.Good, fmt.Sprintf("Its HorizontalPodAutoscaler goes up to %s, and all of those fit.", prose.Number(h.Maximum)))
	case h.Next != nil || h.Refusal != nil:
		add(text.Warn, fmt.Sprintf("Its HorizontalPodAutoscaler goes up to %s, which is %s more than fit.", prose.Number(h.Maximum), prose.Number(h.Maximum-h.Total())))
	}
	return lines
}
