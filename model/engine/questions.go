package engine

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/explain/checks"
	"github.com/whynode-tui/whynode/model/fix"
	"github.com/whynode-tui/whynode/model/lint"
	"github.com/whynode-tui/whynode/model/replay"
	"github.com/whynode-tui/whynode/model/rollout"
	"github.com/whynode-tui/whynode/model/simulate"
)

// The deadlines. Each is many times what its question takes on the largest cluster.
const (
	replayTimeout   = 20 * time.Second
	fixTimeout      = time.Minute
	lintTimeout     = 5 * time.Minute
	forecastTimeout = 10 * time.Minute
)

// Explain replays the scheduler's decision about a pod. It fails with model.ErrPodGone if there is no such pod.
// A replay that does not end in time gives an undecided decision, and a proof that does not the decision without it.
func (e *Engine) Explain(ctx context.Context, pod model.PodKey, asOf model.Generation) (*model.Decision, error) {
	return e.ExplainEarly(ctx, pod, asOf, func(*model.Decision) {})
}

// ExplainEarly is Explain that gives early the decision as it stands before a proof, if there is one to try.
func (e *Engine) ExplainEarly(ctx context.Context, pod model.PodKey, asOf model.Generation, early func(*model.Decision)) (*model.Decision, error) {
	for {
		decision, err := e.explainOnce(ctx, pod, asOf, early)
		if err != nil || asOf != model.Current || !e.fetchFollowed(ctx, decision.Followed) {
			return decision, err
		}
	}
}

func (e *Engine) explainOnce(ctx context.Context, pod model.PodKey, asOf model.Generation, early func(*model.Decision)) (*model.Decision, error) {
	var atTimeout atomic.Pointer[model.Decision]
	decision, err := Ask(ctx, e, asOf, replayTimeout, func(sandbox *replay.Sandbox) (*model.Decision, error) {
		stored := model.Find[*v1.Pod](sandbox, pod.Namespace, pod.Name)
		if stored == nil {
			stored = sandbox.Cluster().FailedPod(pod)
		}
		if stored == nil {
			return nil, model.ErrPodGone
		}
		atTimeout.Store(explain.Unfinished(stored, sandbox.Cluster(), model.TimeoutError(cmp.Or(e.options.Timeout, replayTimeout))))
		tools := checks.Tools{Cache: &e.checks, Simulate: e.simulatorFor(sandbox, stored, asOf)}
		decision, err := e.explain(sandbox, stored, tools, func(unproven *model.Decision) {
			fix.WriteCommands(sandbox, &unproven.Finding, e.options.Kubectl)
			atTimeout.Store(unproven)
			early(unproven)
		})
		if err == nil && asOf == model.Current { // A past moment is asked about for a placement that did happen, and a forecast has settled.
			decision, err = e.judgeTogether(sandbox, decision)
		}
		if err == nil {
			explain.Withhold(decision)
			decision.Trigger, _ = e.knownTrigger(decision)
		}
		return decision, err
	})
	if _, timedOut := errors.AsType[model.TimeoutError](err); timedOut && atTimeout.Load() != nil {
		return atTimeout.Load(), nil
	}
	return decision, err
}

func (e *Engine) explain(sandbox *replay.Sandbox, pod *v1.Pod, tools checks.Tools, early func(*model.Decision)) (*model.Decision, error) {
	decision, err := explain.Pod(sandbox, pod, tools, early)
	if err == nil {
		fix.ProveEdits(sandbox, model.WorkloadOf(pod), &decision.Finding)
		fix.WriteCommands(sandbox, &decision.Finding, e.options.Kubectl)
	}
	return decision, err
}

// WhyNoPods says why a workload's pods are not created. It is nil if the workload wants none, or has them.
func (e *Engine) WhyNoPods(ctx context.Context, workload model.Workload) (*model.Finding, error) {
	for {
		f, err := Ask(ctx, e, model.Current, replayTimeout, func(sandbox *replay.Sandbox) (*model.Finding, error) { return e.whyNoPods(sandbox, workload) })
		if f == nil || !e.fetchFollowed(ctx, f.Followed) {
			return f, err
		}
	}
}

func (e *Engine) whyNoPods(sandbox *replay.Sandbox, workload model.Workload) (*model.Finding, error) {
	f, err := explain.Workload(sandbox, workload, checks.Tools{Cache: &e.checks, Simulate: e.simulatorFor(sandbox, nil, model.Current)})
	if f == nil || err != nil {
		return nil, err
	}
	fix.ProveEdits(sandbox, workload, f)
	fix.WriteCommands(sandbox, f, e.options.Kubectl)
	return f, nil
}

// Outages has a finding for each set of nodes that has lately gone down.
func (e *Engine) Outages(ctx context.Context, asOf model.Generation) ([]*model.Finding, error) {
	return Ask(ctx, e, asOf, replayTimeout, func(sandbox *replay.Sandbox) ([]*model.Finding, error) {
		outages := checks.Outages(sandbox, sandbox.Cluster(), checks.Tools{Cache: &e.checks})
		for _, f := range outages {
			fix.WriteCommands(sandbox, f, e.options.Kubectl)
		}
		return outages, nil
	})
}

// Fixes searches for the changes that would get a node for a Pending pod and its Pending replicas, least invasive first.
// progress, which may be nil, is given the fixes so far whenever one has been proven.
func (e *Engine) Fixes(ctx context.Context, pod model.PodKey, asOf model.Generation, progress func([]model.Remedy)) (model.FixSearch, error) {
	var proven atomic.Pointer[[]model.Remedy]
	search, err := Ask(ctx, e, asOf, fixTimeout, func(sandbox *replay.Sandbox) (model.FixSearch, error) {
		return fix.Search(sandbox, pod, e.options.Kubectl, func(fixes []model.Remedy) {
			proven.Store(&fixes)
			if progress != nil {
				progress(fixes)
			}
		})
	})
	if _, timedOut := errors.AsType[model.TimeoutError](err); timedOut {
		return model.FixSearch{Fixes: ptr.Deref(proven.Load(), nil), End: model.SearchTimedOut}, nil
	}
	return search, err
}

// Forecast simulates changes. The generation of its cluster can then be asked about.
func (e *Engine) Forecast(ctx context.Context, changes []change.Change) (*model.Forecast, error) {
	return Ask(ctx, e, model.Current, forecastTimeout, func(sandbox *replay.Sandbox) (*model.Forecast, error) {
		base := sandbox.Cluster()
		if err := requireEssentials(base); err != nil {
			return nil, err
		}
		forecast, err := simulate.Forecast(sandbox, changes)
		if err != nil {
			return nil, err
		}
		edits := sandbox.Edits()
		generation, err := read(ctx, e, func() model.Generation { return e.history.keepForecast(base.Generation, edits) })
		sandbox.SetGeneration(generation)
		forecast.Cluster = sandbox.Cluster()
		return forecast, err
	})
}

// Rollout says how far a workload has got with its newest template.
func (e *Engine) Rollout(ctx context.Context, workload model.Workload, asOf model.Generation) (*model.Rollout, error) {
	return Ask(ctx, e, asOf, replayTimeout, func(sandbox *replay.Sandbox) (*model.Rollout, error) {
		r, err := rollout.Assess(workload, sandbox.Cluster(), sandbox, explain.Scheduler{Sandbox: sandbox})
		if err == nil && r.State == model.Stalled && r.Stuck == nil && sandbox.Cluster().Refusal(workload) != "" {
			r.Refusal, err = e.whyNoPods(sandbox, workload)
		}
		return r, err
	})
}

// Lint checks the workloads and disruption budgets that a request selects.
func (e *Engine) Lint(ctx context.Context, request lint.Request, asOf model.Generation) (*model.LintResult, error) {
	return askOfWhole(ctx, e, asOf, lintTimeout, func(sandbox *replay.Sandbox) (*model.LintResult, error) {
		request.Kubectl = e.options.Kubectl
		return lint.Check(sandbox.Context(), sandbox, request)
	})
}

func requireEssentials(cluster *model.Cluster) error {
	for kind := range model.Kinds() {
		if kind.Essential() && !cluster.Access.Has(kind) {
			return errors.New(cluster.Access.Problem(kind))
		}
	}
	return nil
}

// Inventory is every object, with the cluster that they make up.
type Inventory struct {
	Cluster *model.Cluster
	Objects []model.Object
}

// Inventory lists the objects by kind, namespace and name, and then the Failed pods.
func (e *Engine) Inventory(ctx context.Context) (Inventory, error) {
	return Ask(ctx, e, model.Current, lintTimeout, func(sandbox *replay.Sandbox) (Inventory, error) {
		all := Inventory{Cluster: sandbox.Cluster()}
		for kind := range model.Kinds() {
			all.Objects = append(all.Objects, sandbox.List(kind, "")...)
		}
		for _, pod := range all.Cluster.Failed {
			all.Objects = append(all.Objects, pod)
		}
		return all, nil
	})
}
