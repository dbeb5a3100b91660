package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/engine"
	"github.com/whynode-tui/whynode/model/explain"
	"github.com/whynode-tui/whynode/model/history"
	"github.com/whynode-tui/whynode/model/lookup"
	"github.com/whynode-tui/whynode/model/replay"
)

// maxEventRequests bounds the requests for events that one run makes for pods, and for workloads.
const maxEventRequests = 100

// printer words decisions as they come, so that they need not all be held.
type printer interface {
	// showsFixes is false for a pod that will only be named, under another with the same cause.
	showsFixes(*model.Decision) bool
	add(*model.Decision, model.FixSearch)
	addRefusal(model.MissingPods, *model.Finding)
	// addOutage is for nodes that are down, and that are the root of nothing else.
	addOutage(*model.Finding, model.NameShortener)
	// setPast is called before the pods are added, and addGone for each that is gone.
	setPast(*history.History)
	addGone(gonePod)
	// finish writes the report. nothing is the words for a report with no pods, and notes are about the list as a whole.
	finish(nothing string, isUnsure bool, notes []string) error
}

type explainFlags struct {
	*clusterFlags
	output    *format
	manifests []string
	nodes     []string
	noFixes   bool
	failOn    string
}

func explainCommand(streams Streams) *cobra.Command {
	command := &cobra.Command{
		Use:   "explain [POD | KIND/NAME | node/NAME]...",
		Short: "Print the scheduler's decision about pods",
		Long: `Print the scheduler's decision about pods. With no name, every Pending pod of
the namespace is explained, once for each root cause, and with -A so is every node
that has lately gone down. POD may be NAMESPACE/POD. KIND/NAME means a workload's
Pending pods, or all its pods if none is Pending. For a pod that is gone, it says why
it left and what took its place.

For node/NAME it says what holds the node, what may land on it, and what keeps it
from being drained or removed. With -f, it says where the pods of manifests that
are not applied yet would go.

Exit status: 0 every pod runs or is on its way to that; 1 a pod is left without a node,
or is stuck on one, or a node is down; 2 there is no sure answer. With --fail-on pending,
only a pod that has no node gives 1.`,
		Example: `  whynode explain -A
  whynode explain -n shop deploy/web
  whynode explain shop/web-7m652 --node worker-1
  whynode explain shop/web-7m652 --from cluster.yaml -o json
  whynode explain node/worker-1
  helm template ./chart | whynode explain -f -`,
	}
	var flags explainFlags
	flags.output = addFormatFlag(command)
	addManifestFlag(command, &flags.manifests)
	command.Flags().StringArrayVar(&flags.nodes, "node", nil, "In the text report, give every filter and score of this `NODE`. Repeatable")
	command.Flags().BoolVar(&flags.noFixes, "no-fixes", false, "Do not search for fixes, which takes longer than the replay")
	command.Flags().StringVar(&flags.failOn, "fail-on", "stuck", "Which `PODS` give exit status 1: stuck for all that do not run, or pending for only those without a node")
	flags.clusterFlags = addClusterFlags(command)
	command.ValidArgsFunction = flags.completeObjects
	command.RunE = func(command *cobra.Command, targets []string) error {
		switch {
		case len(flags.manifests) > 0 && len(targets)+len(flags.nodes) > 0:
			return usageError(command, errors.New("-f takes no names and no --node"))
		case flags.failOn != "pending" && flags.failOn != "stuck":
			return usageError(command, errors.New("--fail-on must be pending or stuck"))
		case len(flags.manifests) > 0:
			return flags.explainManifests(command.Context(), streams)
		case *flags.output != asJSON:
			out := &textPrinter{out: streams.Out, width: reportWidth(streams.Out), nodes: flags.nodes, byCause: len(targets) == 0, format: *flags.output, alwaysTable: flags.allNamespaces}
			return flags.explain(command.Context(), streams, targets, out)
		default:
			return flags.explain(command.Context(), streams, targets, &jsonPrinter{out: streams.Out, withNodes: len(targets) > 0, hasFewNodes: streams.warm != nil, nodes: flags.nodes})
		}
	}
	return command
}

func (f *explainFlags) explain(ctx context.Context, streams Streams, targets []string, out printer) error {
	session, cluster, err := f.loadForNamespace(ctx, streams)
	if err != nil {
		return err
	}
	switch nodes, err := nodesAmong(cluster, targets); {
	case err != nil:
		return err
	case nodes != nil:
		return f.explainNodes(ctx, streams, session, cluster, nodes)
	case session.noPods != nil:
		return session.noPods
	}
	if err := checkNodeNames(cluster, f.nodes); err != nil {
		return err
	}
	// A rollout can replace all of a workload's pods between the look at the cluster and their replays.
	const tries = 3
	for try := 1; ; try++ {
		err := f.explainPods(ctx, streams, session, cluster, targets, out)
		if !errors.Is(err, model.ErrPodGone) || try == tries {
			return err
		}
		if cluster, err = session.engine.Cluster(ctx); err != nil {
			return err
		}
	}
}

// explainPods fails with model.ErrPodGone, and has then printed nothing, if all the pods that it was to explain have gone.
func (f *explainFlags) explainPods(ctx context.Context, streams Streams, session *session, cluster *model.Cluster, targets []string, out printer) error {
	lacking, targets, err := session.lacking(ctx, cluster, targets)
	if err != nil {
		return err
	}
	ended, targets, doubts, err := session.endedAmong(ctx, cluster, targets)
	if err != nil {
		return err
	}
	gone, targets, err := session.goneAmong(ctx, cluster, targets)
	if err != nil {
		return err
	}
	pods, err := choosePods(cluster, targets, session.scope)
	if err != nil {
		return err
	}
	if targets == nil {
		pods = append(pods, stuckOnNodes(cluster, session.scope)...)
		if session.scope.Anywhere || !cluster.Access.Covers(model.Pods, session.scope.Namespace) || cluster.Origin.Caveat != "" {
			doubts.Add(cluster.Doubts()...) // The list itself may be short.
		}
	}
	pods = append(pods, model.Filter(ended, func(pod *v1.Pod) bool { return !slices.Contains(pods, pod) })...)
	done := showProgress(streams, "Replaying…")
	defer done()
	fixes := &fixFinder{engine: session.engine, found: map[workloadCause]model.FixSearch{}}
	status := exitFine
	for _, pod := range pods[:min(len(pods), maxEventRequests)] { // All before the first answer, so that the answers can share their proofs.
		if model.StageOf(pod) <= model.Unready {
			_, _ = session.engine.FetchEvents(ctx, model.RefOf(pod)) // The report notes a failure.
		}
	}
	out.setPast(session.pastOf(ctx, pods))
	bisecting, stop := context.WithTimeout(ctx, 2*fixBudget) // After that, triggers rest on traces.
	defer stop()
	var last *model.Decision
	blamed := sets.New[string]()
	for i, pod := range pods {
		decision, err := session.decide(ctx, pod, last, i < maxEventRequests)
		var search model.FixSearch
		if err == nil && decision.NeedsSearch() && !f.noFixes && out.showsFixes(decision) {
			search, err = fixes.find(ctx, decision)
			if errors.Is(err, model.ErrPodGone) { // It may have got a node since its replay.
				decision, err = session.engine.Explain(ctx, model.KeyOf(pod), model.Current)
			}
		}
		isAllGone := i == len(pods)-1 && last == nil && targets != nil
		if errors.Is(err, model.ErrPodGone) && !isAllGone {
			continue
		} else if err != nil {
			return fmt.Errorf("%s: %w", model.KeyOf(pod), err)
		}
		decision.Trigger = session.engine.ProveTrigger(bisecting, decision, model.Current)
		last = decision
		f.withFixes(&decision.Finding)
		out.add(decision, search)
		blamed.Insert(decision.Root)
		status = max(status, exitCodeOf(f.statusOf(decision)))
	}
	for _, w := range lacking {
		out.addRefusal(w.MissingPods, f.withFixes(w.Finding))
		blamed.Insert(w.Root)
		status = max(status, exitUnplaced)
	}
	if targets == nil && session.scope.Anywhere {
		outages, err := session.engine.Outages(ctx, model.Current)
		if err != nil {
			return err
		}
		for _, outage := range outages {
			if !slices.ContainsFunc(outage.Nodes, func(node string) bool { return blamed.Has(model.ObjectRef{Kind: "Node", Name: node}.Path()) }) {
				out.addOutage(f.withFixes(outage), cluster.Names)
			}
			if outage.Advice == model.Act && f.failOn != "pending" {
				status = max(status, exitUnplaced)
			}
		}
	}
	for _, pod := range gone {
		out.addGone(pod)
		status = max(status, exitCodeOf(f.statusOfGone(pod)))
	}
	if status == exitFine {
		status = exitCodeOf(doubts.Qualify(model.Pass))
	}
	done()
	if err := out.finish(nothingPending(cluster, session.scope, doubts), status == exitNoAnswer, doubts.Notes()); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	return exitStatus(status)
}

// decide gives a pod the decision about the one before, if they are twins and its own events are not fetched, since those may tell them apart.
func (s *session) decide(ctx context.Context, pod *v1.Pod, previous *model.Decision, withEvents bool) (*model.Decision, error) {
	if shared, isShared := explain.ForTwin(previous, pod); isShared && !withEvents {
		return shared, nil
	}
	if pod.Status.Phase == v1.PodSucceeded {
		return s.explainFetched(ctx, pod)
	}
	return s.engine.Explain(ctx, model.KeyOf(pod), model.Current)
}

// withFixes takes them away again under --no-fixes.
func (f *explainFlags) withFixes(found *model.Finding) *model.Finding {
	if f.noFixes {
		found.Remedies = nil
	}
	return found
}

// statusOf leaves out the placed pods that --fail-on does not count.
func (f *explainFlags) statusOf(d *model.Decision) model.Status {
	if d.Outcome == model.Bound && (f.failOn == "pending" || d.IsOver) {
		return d.Doubts.Qualify(model.Pass)
	}
	return d.Status()
}

func choosePods(cluster *model.Cluster, targets []string, scope lookup.Scope) ([]*v1.Pod, error) {
	var pods []*v1.Pod
	if targets == nil {
		for _, group := range cluster.Pending {
			if scope.Anywhere || group.Workload.Namespace == scope.Namespace {
				pods = append(pods, group.Pods...)
			}
		}
	}
	chosen := sets.New[*v1.Pod]()
	for _, target := range targets {
		meant, err := lookup.Resolve(cluster, target, scope)
		if err != nil {
			return nil, err
		}
		meant = slices.DeleteFunc(meant, chosen.Has)
		pods = append(pods, meant...)
		chosen.Insert(meant...)
	}
	return pods, nil
}

// stuckOnNodes has the newest of each workload whose pods a node has lately rejected or evicted,
// the pods that will not go and so keep their StatefulSets from making others, and those whose node does not give them a resize.
func stuckOnNodes(cluster *model.Cluster, scope lookup.Scope) []*v1.Pod {
	if scope.Anywhere {
		scope.Namespace = ""
	}
	now := time.Now().Add(cluster.Origin.ClockOffset)
	pods := model.Map(cluster.RejectedIn(scope.Namespace, now), func(group model.PendingGroup) *v1.Pod { return group.Pods[0] })
	for _, node := range cluster.Nodes {
		pods = append(pods, model.Filter(node.Pods, func(pod *v1.Pod) bool {
			willNotGo := pod.DeletionTimestamp != nil && (node.Readiness() == model.NotReady || cluster.Origin.Now(now).Sub(pod.DeletionTimestamp.Time) > replay.Overdue)
			return (willNotGo && model.WorkloadOf(pod).Kind == "StatefulSet" || model.AwaitsResize(pod)) && (scope.Anywhere || pod.Namespace == scope.Namespace)
		})...)
	}
	return pods
}

func nothingPending(cluster *model.Cluster, scope lookup.Scope, doubts model.Doubts) string {
	switch {
	case len(doubts) > 0:
		return "There is no sure answer. Of the pods that whynode can see, none is Pending."
	case cluster.Access[model.Pods].State == model.Partial:
		return fmt.Sprintf("No pod is Pending in namespace %s.", cluster.Access[model.Pods].Namespace)
	case scope.Anywhere || len(cluster.Pending) == 0:
		return "No pod is Pending."
	default:
		return fmt.Sprintf("No pod is Pending in namespace %s, but some are in others. Add -A to see them.", scope.Namespace)
	}
}

// fixBudget is the time after which one run starts no further search for fixes.
const fixBudget = time.Minute

// fixFinder searches once for all the replicas that have one cause, since a fix is for a whole workload.
type fixFinder struct {
	engine *engine.Engine
	found  map[workloadCause]model.FixSearch
	spent  time.Duration
}

type workloadCause struct {
	workload model.Workload
	code     model.Code
}

func (f *fixFinder) find(ctx context.Context, d *model.Decision) (model.FixSearch, error) {
	key := workloadCause{model.WorkloadOf(d.Pod), d.Code}
	if search, known := f.found[key]; known {
		return search, nil
	}
	if f.spent > fixBudget {
		return model.FixSearch{End: model.SearchTimedOut}, nil
	}
	start := time.Now()
	search, err := f.engine.Fixes(ctx, model.KeyOf(d.Pod), model.Current, nil)
	f.spent += time.Since(start)
	if err == nil {
		f.found[key] = search
	}
	return search, err
}
