package replay

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	corev1helpers "k8s.io/component-helpers/scheduling/corev1"
	fwk "k8s.io/kube-scheduler/framework"
	"k8s.io/kubernetes/pkg/scheduler"
	"k8s.io/kubernetes/pkg/scheduler/framework"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/explain/rules"
)

// notRun stands for the status of a filter that could not be run.
var notRun = fwk.NewStatus(fwk.Skip)

// filter runs every step on every node. The verdicts, and how far each is from fitting, are in the order of the nodes.
func (c *cycle) filter(ctx context.Context) (verdicts []model.Verdict, distances []float64) {
	const usualFailures = 2
	count := len(c.nodes)
	verdicts = make([]model.Verdict, count)
	distances = make([]float64, count)
	c.first = make([]*fwk.Status, count)
	// The verdicts share these, which spares two allocations for each node.
	statuses := make([]model.Status, count*len(c.steps))
	failures := make([]model.FilterFailure, count*usualFailures)
	var wanted []int // Most filters are skipped for most pods.
	for i, step := range c.steps {
		if step.filter != nil || step.status != model.Skipped {
			wanted = append(wanted, i)
		}
	}
	var failed atomic.Bool
	inParallel(ctx, count, func(i int) {
		v := &verdicts[i]
		*v = model.Verdict{
			Node: c.nodes[i], Status: model.Pass,
			Filters:  statuses[i*len(c.steps):][:len(c.steps)],
			Failures: failures[i*usualFailures:][:0:usualFailures],
		}
		c.first[i] = c.filterNode(ctx, wanted, c.input.Nodes[i], v)
		if c.first[i].Code() == fwk.Error && c.examines(i) {
			failed.Store(true)
		}
		for _, failure := range v.Failures {
			distances[i] += failure.Reason.Distance()
		}
	})
	c.aborted = c.aborted || failed.Load()
	return verdicts, distances
}

// inParallel does some work for each of count nodes.
func inParallel(ctx context.Context, count int, work func(i int)) {
	workqueue.ParallelizeUntil(ctx, runtime.GOMAXPROCS(0), count, work, workqueue.WithChunkSize(32))
}

// filterNode fills in a verdict by the wanted steps, and returns the status that the scheduler would have stopped at.
//
// Like the scheduler, it filters a node that has nominees twice: with them, as
// they will take room, and without, as they may never come.
func (c *cycle) filterNode(ctx context.Context, wanted []int, info fwk.NodeInfo, verdict *model.Verdict) *fwk.Status {
	inputs := append(make([]rules.NodeInput, 0, 2), rules.NodeInput{NodeInfo: info, State: c.input.State})
	withNominees, nomineeErr := c.withNominees(ctx, info)
	if withNominees != nil {
		inputs = append(inputs[:0], *withNominees, inputs[0])
	}
	var firstOfPass [2]*fwk.Status
	for _, i := range wanted {
		step := &c.steps[i]
		status, reasons := step.status, step.reasons
		var stop *fwk.Status
		var pass int
		switch {
		case step.filter != nil && nomineeErr != nil:
			status = model.Unknown
			reasons = []rules.Reason{pluginError(c.decision.Filters[i], nomineeErr)}
			stop = fwk.AsStatus(nomineeErr)
		case step.filter != nil:
			for pass = range inputs {
				status, reasons, stop = c.runFilter(ctx, i, inputs[pass])
				if stop != nil {
					break
				}
			}
		case status == model.Unknown:
			stop = notRun
		}
		verdict.Filters[i] = status
		verdict.Status = max(verdict.Status, status)
		for _, reason := range reasons {
			verdict.Failures = append(verdict.Failures, model.FilterFailure{Filter: i, Reason: reason})
		}
		firstOfPass[pass] = cmp.Or(firstOfPass[pass], stop)
	}
	return cmp.Or(firstOfPass[0], firstOfPass[1])
}

// runFilter runs one filter on one input. stop is nil if it passes.
func (c *cycle) runFilter(ctx context.Context, i int, input rules.NodeInput) (status model.Status, reasons []rules.Reason, stop *fwk.Status) {
	stop = c.steps[i].filter.Filter(ctx, input.State, c.input.Pod, input.NodeInfo)
	switch {
	case stop.IsSuccess() && c.steps[i].unsure != nil:
		return model.Unknown, []rules.Reason{c.steps[i].unsure}, notRun
	case stop.IsSuccess():
		return model.Pass, nil, nil
	case !stop.IsRejected():
		return model.Unknown, []rules.Reason{pluginError(c.decision.Filters[i], stop.AsError())}, fwk.AsStatus(stop.AsError())
	}
	input.Status = stop
	reasons = c.steps[i].explain(input)
	if !slices.ContainsFunc(reasons, isCertain) {
		return model.Unknown, reasons, notRun
	}
	return model.Fail, reasons, stop
}

func isCertain(reason rules.Reason) bool {
	_, isUnknown := reason.(rules.Unknown)
	return !isUnknown
}

// withNominees adds the node's nominees that the pod does not outrank. It returns nil if there are none.
func (c *cycle) withNominees(ctx context.Context, info fwk.NodeInfo) (*rules.NodeInput, error) {
	if len(c.nominees) == 0 || c.cannotRun != nil {
		return nil, nil
	}
	pod := c.input.Pod
	var input *rules.NodeInput
	for _, nominee := range c.nominees[info.Node().Name] {
		if other := nominee.GetPod(); other.UID == pod.UID || corev1helpers.PodPriority(other) < corev1helpers.PodPriority(pod) {
			continue
		}
		if input == nil {
			input = &rules.NodeInput{NodeInfo: info.Snapshot(), State: c.input.State.Clone()}
		}
		input.Nominees = append(input.Nominees, nominee)
		input.AddPodInfo(nominee)
		if status := c.profile.RunPreFilterExtensionAddPod(ctx, input.State, pod, nominee, input.NodeInfo); !status.IsSuccess() {
			return nil, status.AsError()
		}
	}
	return input, nil
}

// examines reports whether the scheduler would have run its filters on a node.
func (c *cycle) examines(i int) bool {
	narrowed := c.preFilter.narrowed
	return c.preFilter.rejection == nil &&
		(narrowed.AllNodes() || narrowed.NodeNames.Has(c.nodes[i].Name) || c.nodes[i].Name == c.input.Pod.Status.NominatedNodeName)
}

// message is the scheduler's account of a pod that fits nowhere, without the
// sentence on preemption. It is empty if a filter that could not be run would shape it.
func (c *cycle) message(verdicts []model.Verdict) string {
	if len(c.nodes) == 0 {
		return scheduler.ErrNoNodesAvailable.Error()
	}
	report := framework.FitError{NumAllNodes: len(c.nodes)}
	if rejection := c.preFilter.rejection; rejection != nil {
		if len(c.input.MissingInputs(model.Plugin(rejection.Plugin()))) > 0 {
			return ""
		}
		report.Diagnosis.PreFilterMsg = rejection.Message()
		return report.Error()
	}
	notExamined := fmt.Sprintf("node(s) didn't satisfy plugin(s) %v", sets.List(c.preFilter.narrowedBy))
	reasons := make([]string, 0, len(c.nodes))
	for i, status := range c.first {
		switch {
		case !c.examines(i) && c.release < countsPassedOver:
		case !c.examines(i):
			reasons = append(reasons, notExamined)
		case status == notRun:
			return ""
		default:
			reasons = append(reasons, c.release.reword(status, &verdicts[i])...)
		}
	}
	// The message only counts reasons, so one status can carry them all, which spares a map of every node.
	all := map[string]*fwk.Status{"": fwk.NewStatus(fwk.Unschedulable, reasons...)}
	report.Diagnosis.NodeToStatus = framework.NewNodeToStatus(all, fwk.NewStatus(fwk.Unschedulable))
	return report.Error()
}
