package replay

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler/framework/plugins/names"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// step is what a cycle does about one filter: run it on each node, or give all nodes one result.
type step struct {
	filter  fwk.FilterPlugin
	explain rules.Explainer

	// unsure, if set, is why a pass of the filter is only unknown.
	unsure rules.Reason
	// status and reasons hold if filter is nil.
	status  model.Status
	reasons []rules.Reason
}

// noNodeCanPass reports whether the step fails, or is unknown, on every node.
func (s step) noNodeCanPass() bool {
	return s.unsure != nil || s.filter == nil && s.status != model.Skipped
}

// preFilterResult is what the framework made of the PreFilter plugins.
type preFilterResult struct {
	// rejection is set if the scheduler would have looked at no node.
	rejection *fwk.Status
	// narrowed are the only nodes that it would have looked at, according to the plugins in narrowedBy.
	narrowed   *fwk.PreFilterResult
	narrowedBy sets.Set[string]
}

// plan runs the PreFilter plugins, and lays out a step for each filter.
func (c *cycle) plan(ctx context.Context) {
	input := c.input
	add := func(plugin model.Plugin, s step) {
		c.decision.Filters = append(c.decision.Filters, plugin)
		c.steps = append(c.steps, s)
	}
	if gates, has := c.profile.plugins[names.SchedulingGates].(fwk.PreEnqueuePlugin); has {
		if status := gates.PreEnqueue(ctx, input.Pod); !status.IsSuccess() {
			c.gated = true
			add(names.SchedulingGates, step{status: model.Fail, reasons: input.ExplainPod(names.SchedulingGates, status)})
		}
	}
	var stopped map[model.Plugin]*fwk.Status
	if c.cannotRun == nil {
		stopped = c.runPreFilters(ctx)
	}
	for _, plugin := range c.profile.filters {
		add(plugin, c.stepFor(plugin, stopped[plugin]))
	}
	for _, gap := range c.unreplayable {
		unknown := step{status: model.Unknown, reasons: []rules.Reason{gap.unknown}}
		if i := slices.Index(c.decision.Filters, gap.plugin); i >= 0 {
			c.steps[i] = unknown
		} else {
			add(gap.plugin, unknown)
		}
	}
}

func (c *cycle) stepFor(plugin model.Plugin, preFilter *fwk.Status) step {
	if c.cannotRun != nil {
		return step{status: model.Unknown, reasons: []rules.Reason{c.cannotRun}}
	}
	if unknowns := c.input.MissingInputs(plugin); len(unknowns) > 0 {
		return step{status: model.Unknown, reasons: unknowns}
	}
	isCause := c.preFilter.rejection != nil && c.preFilter.rejection.Plugin() == string(plugin)
	skipped := c.input.State.GetSkipFilterPlugins().Has(string(plugin))
	var unsure rules.Reason
	passUnsure, failUnsure := c.input.UnsureOfPods(plugin, skipped)
	if passUnsure {
		unsure = c.input.CannotRead(model.Pods)
	}
	switch {
	case failUnsure || passUnsure && skipped && preFilter.IsSuccess():
		return step{status: model.Unknown, reasons: []rules.Reason{unsure}}
	case preFilter.IsRejected():
		return step{status: model.Fail, reasons: c.input.ExplainPod(plugin, preFilter)}
	case !preFilter.IsSuccess():
		c.aborted = c.aborted || isCause
		return step{status: model.Unknown, reasons: []rules.Reason{pluginError(plugin, preFilter.AsError())}}
	case skipped:
		return step{status: model.Skipped}
	default:
		return step{filter: c.profile.plugins[plugin].(fwk.FilterPlugin), explain: c.input.Explainer(plugin), unsure: unsure}
	}
}

// runPreFilters returns the statuses of the plugins that did not get through.
func (c *cycle) runPreFilters(ctx context.Context) map[model.Plugin]*fwk.Status {
	input := c.input
	narrowed, status, narrowedBy := c.profile.RunPreFilterPlugins(ctx, input.State, input.Pod)
	if status.IsSuccess() {
		c.preFilter = preFilterResult{narrowed: narrowed, narrowedBy: narrowedBy}
		return nil
	}
	c.preFilter = preFilterResult{rejection: status}

	// The framework stopped there. Start over and ask each plugin, to learn what else is wrong.
	input.State = framework.NewCycleState()
	stopped := map[model.Plugin]*fwk.Status{}
	skipped := sets.New[string]()
	for _, plugin := range c.profile.preFilters {
		_, status := c.profile.plugins[plugin].(fwk.PreFilterPlugin).PreFilter(ctx, input.State, input.Pod, input.Nodes)
		if !status.IsSuccess() {
			skipped.Insert(string(plugin)) // Nor may a nominee be added to a state that was never written.
			if !status.IsSkip() {
				stopped[plugin] = status
			}
		}
	}
	input.State.SetSkipFilterPlugins(skipped)
	return stopped
}

func pluginError(plugin model.Plugin, err error) rules.Reason {
	return rules.Unknown{Short: "scheduler error", Clause: fmt.Sprintf("the %s plugin fails with an error: %v", plugin, err)}
}
