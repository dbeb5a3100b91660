// Package pods is the panes about pods: the list of Pending pods and workloads, the answer above the nodes, and a pod's full report.
package pods

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

var (
	stepKey         = widget.Binding("f", "step through the filters", "f")
	stepBackKey     = widget.Binding("F", "step back through the filters", "F")
	tryKey          = widget.Binding("T", "try the fix as a what-if", "T")
	nextFixKey      = widget.Binding("x", "choose the next fix", "x")
	copyKey         = widget.Binding("y", "copy the fix's command", "y")
	copyNumberedKey = widget.Binding("1 2 3 4", "choose that fix, and copy its command", "1", "2", "3", "4")
	markdownKey     = widget.Binding("Y", "copy the answer as Markdown", "Y")
)

// Commands are the keys that act on the selected pod. otherStep gives the step that is on the screen in place of a pod's fixes, or nil.
func Commands(env *screen.Env, otherStep func() *model.Remedy) []screen.Command {
	selection := &env.Selection
	// withFix chooses a fix and acts on it, or says that there is none.
	withFix := func(index int, act func(*screen.Env, model.Remedy)) {
		switch shown := otherStep(); {
		case index < len(selection.Fixes.Fixes):
			selection.Fixes.Chosen = index
			act(env, selection.Fixes.Fixes[index])
		case index == 0 && shown != nil:
			act(env, *shown)
		default:
			env.Tell(text.Warn, "There is no such fix.")
		}
	}
	stepHint := cmp.Or(screen.If(selection.Stepping, "next"), screen.If(selection.Answer != nil, "step through filters"))
	return []screen.Command{
		{Key: stepKey, Section: screen.Explain, Hint: stepHint, Urgent: selection.Stepping, Run: func() { step(env, false) }},
		{Key: stepBackKey, Section: screen.More, Hint: screen.If(selection.Stepping, "back"), Urgent: true, Run: func() { step(env, true) }},
		{Key: tryKey, Section: screen.Act, Run: func() { withFix(selection.Fixes.Chosen, tryFix) }},
		{Key: nextFixKey, Section: screen.Act, Run: func() {
			withFix((selection.Fixes.Chosen+1)%max(1, len(selection.Fixes.Fixes)), func(*screen.Env, model.Remedy) {})
		}},
		{Key: copyKey, Section: screen.Act, Hint: screen.If(env.WhatIf.Fix != nil, "copy the fix"), Urgent: true, Run: func() {
			if tried := env.WhatIf.Fix; tried != nil {
				copyCommand(env, "the fix's command", *tried)
			} else {
				withFix(selection.Fixes.Chosen, copyFix)
			}
		}},
		{Key: copyNumberedKey, Section: screen.More, Run: func() { withFix(slices.Index(copyNumberedKey.Keys(), env.Key), copyFix) }},
		{Key: markdownKey, Section: screen.Act, Run: func() { copyAnswer(env) }},
		{Key: widget.Binding("N", "another namespace", "N"), Section: screen.Navigate, Run: func() { PickNamespace(env) }},
	}
}

func step(env *screen.Env, isBack bool) {
	a := env.Selection.Answer
	if a == nil {
		env.Tell(text.Warn, "Select a pod first.")
		return
	}
	env.CloseAll()
	switch {
	case env.Selection.Stepping && isBack:
		env.StepTo(env.Selection.FunnelRow - 1)
	case env.Selection.Stepping:
		env.StepTo(env.Selection.FunnelRow + 1)
	case isBack:
		env.StepTo(report.LastFunnelRow(a.Decision, a.Funnel))
	default:
		env.StepTo(0)
	}
}

func tryFix(env *screen.Env, fix model.Remedy) {
	simulated := report.Simulated(env.Selection.Fixes.Fixes, env.Selection.Fixes.Chosen)
	if simulated == nil {
		env.Tell(text.Warn, "A what-if cannot show this advice. y copies its command.")
		return
	}
	env.Simulate(fmt.Sprintf("%s: %s", env.Selection.Answer.Workload, fix.Summary), simulated.Changes, func(err error) {
		if err != nil {
			env.Complain(err)
			return
		}
		env.CloseAll()
		env.WhatIf.Fix = &fix
	})
}

func copyFix(env *screen.Env, fix model.Remedy) {
	copyCommand(env, fmt.Sprint("the command of fix ", env.Selection.Fixes.Chosen+1), fix)
}

func copyCommand(env *screen.Env, what string, fix model.Remedy) {
	if fix.Command == "" {
		env.Tell(text.Plain, "This fix has no command to copy.")
		return
	}
	env.Copy(what, text.Printable(fix.Command))
}

func copyAnswer(env *screen.Env) {
	a, fixes := env.Selection.Answer, &env.Selection.Fixes
	if a == nil {
		env.Tell(text.Warn, "Select a pod first.")
		return
	}
	markdown := report.Markdown(a.Decision, fixes.Fixes, fixes.Status, env.Now)
	if env.Simulating() {
		markdown = report.WhatIfNote(env.WhatIf.Labels()) + markdown
	}
	env.Copy("the answer", markdown)
}

// ListNamespace narrows the pods to those of a namespace. The empty one means all.
func ListNamespace(env *screen.Env, namespace string) {
	env.CloseAll()
	env.SelectWorkload(model.Workload{})
	env.Namespace = namespace
	env.Target = ""
	env.Selection.Automatic = !env.Simulating()
	env.OnPods = true
	env.SelectAutomatically()
}

// PickNamespace offers those that have pods.
func PickNamespace(env *screen.Env) {
	cluster, current := env.Cluster, env.Namespace
	list := func(namespace string) func() { return func() { ListNamespace(env, namespace) } }
	env.Pick("List the pods of", "No such namespace has pods.", func() ([]screen.Choice, int) {
		pods, pending := map[string]int{}, map[string]int{}
		for pod := range cluster.Pods() {
			pods[pod.Namespace]++
			if pod.Spec.NodeName == "" {
				pending[pod.Namespace]++
			}
		}
		names := slices.Sorted(maps.Keys(pods))
		choices := []screen.Choice{{Label: "all namespaces", Choose: list("")}}
		for _, name := range names {
			detail := prose.Count(pods[name], "pod") + screen.If(pending[name] > 0, ", "+prose.Number(pending[name])+" Pending")
			choices = append(choices, screen.Choice{Label: name, Detail: detail, Choose: list(name)})
		}
		return choices, slices.Index(names, current) + 1
	})
}
