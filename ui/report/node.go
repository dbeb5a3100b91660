package report

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/capacity"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

// Rule is a clause on what keeps some workloads off a node.
func Rule(k capacity.KeptOff) string {
	switch {
	case k.Taint != "":
		return "its taint " + k.Taint
	case k.Label != "":
		return "its lack of the label " + k.Label
	default:
		return "their node affinity"
	}
}

// WhyEmpty is a sentence, or empty for a node that is as full as the others.
func WhyEmpty(r *capacity.NodeReport) string {
	const start = "It is nearly empty while the others are not, "
	switch r.Emptiness {
	case capacity.OutOfService:
		return start + "since it is cordoned, not ready or tainted for its condition."
	case capacity.KeepsPodsOff:
		return fmt.Sprintf("%ssince most workloads may not land on it: %s keeps off %s.", start, Rule(r.KeptOff[0]), prose.Number(len(r.KeptOff[0].Workloads)))
	case capacity.TooSmall:
		return start + "since every workload that may land on it requests more than it has free."
	case capacity.JoinedLate:
		return start + "since it joined after the pods that could use it were placed, and the scheduler moves no running pod."
	case capacity.PassedOver:
		return start + "though its taints and labels let pods on. Their affinities, volumes or scores have put them elsewhere; explain one of them to see which."
	default:
		return ""
	}
}

// BlockerInWords is a clause.
func BlockerInWords(b autoscale.Blocker) string {
	if b.Pod == nil {
		return b.Detail
	}
	return model.KeyOf(b.Pod).String() + " " + b.Detail
}

// Node lays out all about a node.
func Node(r *capacity.NodeReport, width int) []text.Line {
	title := text.Strong.Of(r.Node.Name)
	inUse := model.Filter(r.Node.Resources(), func(name v1.ResourceName) bool {
		return !model.InBytes(name) || name == v1.ResourceMemory || r.Node.Requested[name] > 0
	})
	load := model.Map(inUse, func(name v1.ResourceName) string {
		return model.FormatShare(name, r.Node.Requested[name], r.Node.Allocatable[name]) + " " + string(name)
	})
	state := string(r.Node.Readiness())
	if r.Node.Spec.Unschedulable {
		state += " and cordoned"
	}
	requested := text.Plain.F("It is %s. Its pods request %s.", state, prose.List(load, len(load))).Wrap(width)
	return slices.Concat([]text.Line{title, nil}, requested, NodeQuestions(r, width))
}

// NodeQuestions is the part of Node that a node's own objects do not show. It begins with a blank line.
func NodeQuestions(r *capacity.NodeReport, width int) (lines []text.Line) {
	const mostHolders, mostRules, mostNames = 8, 6, 4
	item := func(mark text.Line, format string, args ...any) []text.Line {
		return Item(mark, text.Plain.F(format, args...), width)
	}
	names := func(workloads []model.Workload) string {
		return prose.Count(len(workloads), "workload") + ": " + prose.List(model.Map(workloads, model.Workload.String), mostNames)
	}
	if why := WhyEmpty(r); why != "" {
		lines = append([]text.Line{nil}, text.Warn.Of(why).Wrap(width)...)
	}
	holders := model.Map(r.Holders[:min(len(r.Holders), mostHolders)], func(h capacity.Holder) []text.Line {
		words := pods(h.Pods, "requests ", "request ") + cmp.Or(amountsInWords(h.Requested), "nothing")
		if len(h.Usage) > 0 {
			words += prose.Plural(h.Pods, ", and uses ", ", and use ") + cmp.Or(amountsInWords(h.Usage), "nothing")
		}
		return item(bullet, "%s: %s", workloadName(h.Workload), words)
	})
	if hidden := len(r.Holders) - mostHolders; hidden > 0 {
		holders = append(holders, []text.Line{andMore("%s", prose.Count(hidden, "smaller workload"))})
	}
	var landing [][]text.Line
	if r.Allowed != nil {
		landing = append(landing, item(Mark(model.Pass), "its taints and labels allow %s", names(r.Allowed)))
	}
	for _, rule := range r.KeptOff[:min(len(r.KeptOff), mostRules)] {
		landing = append(landing, item(Mark(model.Fail), "%s keeps off %s", Rule(rule), names(rule.Workloads)))
	}
	if hidden := len(r.KeptOff) - mostRules; hidden > 0 {
		landing = append(landing, []text.Line{andMore("%s; -o json lists them all", prose.Count(hidden, "more rule"))})
	}
	return slices.Concat(lines, section("What holds it", holders), section("What may land on it", landing),
		section("If it were drained", drainRows(r, width)), scaleDownLines(r.ScaleDown, width), Notes(r.Notes, width))
}

func drainRows(r *capacity.NodeReport, width int) [][]text.Line {
	l := layoutByWorkload(r.Drain, width)
	rows := [][]text.Line{Summary(r.Drain).Wrap(width)}
	for _, effect := range r.Drain.Effects() {
		if effect.NewHarm() != model.Pass || effect.Outages != nil {
			status, words := l.effect(effect)
			rows = append(rows, l.workloadRow(status, effect.Workload, words))
		}
	}
	return rows
}

func scaleDownLines(s autoscale.ScaleDown, width int) []text.Line {
	if s.Autoscaler == "" {
		return nil
	}
	rows := model.Map(s.Blockers, func(b autoscale.Blocker) []text.Line {
		return Item(Mark(model.Fail), text.Plain.Of(BlockerInWords(b)), width)
	})
	if len(rows) == 0 {
		rows = append(rows, text.Plain.F("Nothing that whynode can see, by the default settings of %s.", s.Autoscaler).Wrap(width))
	}
	return section("What keeps "+s.Autoscaler+" from removing it", rows)
}
