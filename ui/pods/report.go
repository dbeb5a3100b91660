// Package pods is the panes about pods: the list on the left, the answer above the nodes, and a pod's full report.
package pods

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/report"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

var (
	copyFirst    = widget.Binding("y", "copy the command of the first fix", "y")
	copyNumbered = widget.Binding("1 2 3 4", "copy the command of that fix", "1", "2", "3", "4")
)

// Commands are the keys that act on the selected pod.
func (l *List) Commands() []screen.Command {
	env := l.env
	folded := env.OnPods && l.cursor >= 0 && l.rows[l.cursor].group != nil && len(l.rows[l.cursor].group.Pods) > 1
	return []screen.Command{
		{Key: widget.Binding("space", "list or fold a workload's Pending pods", "space"), Section: screen.Explore, Hint: screen.If(folded, "replicas"), Run: l.toggleReplicas},
		{Key: copyFirst, Section: screen.Explore, Run: func() { copyFix(env, 0) }},
		{Key: copyNumbered, Section: screen.Explore, Run: func() { copyFix(env, slices.Index(copyNumbered.Keys(), env.Key)) }},
		{Key: widget.Binding("N", "list another namespace", "N"), Section: screen.Connect, Hint: "namespace", Run: func() { pickNamespace(env) }},
	}
}

func copyFix(env *screen.Env, index int) {
	fixes := env.Selection.Fixes.Fixes
	if index >= len(fixes) {
		env.Tell(text.Warn, "There is no fix to copy.")
		return
	}
	env.Run(tea.SetClipboard(text.Printable(fixes[index].Command)))
	env.Tell(text.Good, fmt.Sprintf("Sent the command of fix %d to the terminal's clipboard. whynode has not run it.", index+1))
}

func pickNamespace(env *screen.Env) {
	cluster, current := env.Cluster, env.Namespace
	list := func(namespace string) func() {
		return func() {
			env.Select(nil)
			env.SetRollout(model.Workload{})
			env.Namespace, env.Target, env.Selection.Automatic, env.OnPods = namespace, "", !env.Simulating(), true
			env.SelectAutomatically()
		}
	}
	env.Pick("List the pods of", "No such namespace has pods.", func() ([]screen.Choice, int) {
		pods, pending := map[string]int{}, map[string]int{}
		for pod := range cluster.Pods() {
			pods[pod.Namespace]++
			if pod.Spec.NodeName == "" {
				pending[pod.Namespace]++
			}
		}
		names, choices := slices.Sorted(maps.Keys(pods)), []screen.Choice{{Label: "all namespaces", Choose: list("")}}
		for _, name := range names {
			detail := model.Count(pods[name], "pod") + screen.If(pending[name] > 0, ", "+model.Number(pending[name])+" Pending")
			choices = append(choices, screen.Choice{Label: name, Detail: detail, Choose: list(name)})
		}
		return choices, slices.Index(names, current) + 1
	})
}

// Report is the selected pod's full report.
type Report struct {
	screen.Page
	pod model.PodKey
}

func (*Report) Frame() screen.Frame { return screen.WithPods }

func (r *Report) Arrange(size image.Point) {
	env := r.Env
	if r.pod != env.Selection.Key() {
		r.pod, r.Page = env.Selection.Key(), screen.NewPage(env)
	}
	r.Write(size, func(width int) (text.Line, []text.Line) {
		a := env.Selection.Answer
		if a == nil {
			return lackOfAnswer(env, width)
		}
		lines := report.Decision(a.Decision, env.Selection.Fixes.Fixes, env.Selection.Fixes.Status, env.Now, width, report.Screen)
		return titleOf(a, width), append(lines, report.Findings(env.Findings(a.Workload), width)...)
	})
}

func (r *Report) Hints() []key.Binding {
	if len(r.Env.Selection.Fixes.Fixes) > 0 && !r.Env.OnPods {
		return slices.Insert(r.Page.Hints(), 2, widget.As(copyNumbered, "copy a fix"))
	}
	return r.Page.Hints()
}
