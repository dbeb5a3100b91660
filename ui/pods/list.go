package pods

import (
	"cmp"
	"image"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/screen"
	"github.com/whynode-tui/whynode/ui/text"
	"github.com/whynode-tui/whynode/ui/widget"
)

// List is the pane on the left. It lists the Pending pods and then the workloads, or the pods that a search found, or those of
// the open node. Its cursor is the selected pod, so moving it selects.
type List struct {
	env    *screen.Env
	size   image.Point
	labels labels
	// search is the text that the rows are for.
	search       string
	title, badge text.Line
	// empty is shown in place of no rows.
	empty text.Line
	rows  []podRow
	// cursor is -1 if the selected pod is not listed.
	cursor, top int
	expanded    model.GroupKey
	// chosen is the workload whose row was last chosen, if a workload's was.
	chosen model.Workload
	// rowHeight is 2 where a pod's status goes below its name. nameWidth is for the rows that have it beside.
	rowHeight, nameWidth int
}

// NewList has no rows until it is arranged.
func NewList(env *screen.Env) *List {
	return &List{env: env, cursor: -1, rowHeight: 2, labels: labels{known: map[model.GroupKey]label{}}}
}

// podRow is a pod, or a Pending workload that its oldest pod stands for.
type podRow struct {
	pod   *v1.Pod
	group *model.PendingGroup
	// member is a pod listed under its expanded workload.
	member bool
	// sameCause is a workload with the same cause as the one above it.
	sameCause bool
	// branch ties a workload to the heading that gives its root. It is empty if there is none.
	branch string
	// outage is set, in place of pod, for nodes that are down.
	outage *model.Finding
	// lacking is set, in place of pod, for a workload whose pods are refused.
	lacking *model.MissingPods
	// workload and heading are also set in place of pod. The cursor passes over a heading.
	workload *model.WorkloadSummary
	heading  text.Line
	// isIncident is a heading that names a root.
	isIncident bool
}

func (r podRow) holds(key model.PodKey) bool {
	if r.group != nil {
		return slices.ContainsFunc(r.group.Pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == key })
	}
	return r.pod != nil && model.KeyOf(r.pod) == key
}

func (l *List) height(row int) int {
	if r := l.rows[row]; r.member || r.branch != "" || r.outage != nil || r.workload != nil || r.heading != nil {
		return 1
	}
	return l.rowHeight
}

// Arrange works out the rows, and puts the cursor on the selected pod.
func (l *List) Arrange(size image.Point) {
	defer l.reveal()
	found := &l.env.Search.Found
	if l.search != l.env.Search.Text {
		l.search, l.top = l.env.Search.Text, 0
	}
	l.size = size
	current := l.env.Current()
	show := func(title string, pods []*v1.Pod, empty text.Line) {
		l.rows = model.Map(pods, func(pod *v1.Pod) podRow { return podRow{pod: pod} })
		l.title = text.Strong.Of(title)
		l.badge = text.Muted.Of(prose.Number(len(pods)))
		l.empty = empty
	}
	var pods []*v1.Pod
	nodesFound := l.env.MatchingNodes() != nil
	switch {
	case current.Frame() == screen.WithPods && current.Node() != "":
		if node := l.env.Cluster.Node(current.Node()); node != nil {
			pods = l.env.Shown(node.Pods)
		}
		show("Pods here", pods, text.Muted.Of("No pods on this node."))
	case found.Text != "" && (found.Total > 0 || !nodesFound):
		show("Found", found.Pods, text.Warn.Of("No pod or node matches."))
		l.badge = text.Muted.Of(prose.Count(found.Total, "pod"))
		if found.Total > len(found.Pods) {
			l.badge = text.Muted.F("%d of %s", len(found.Pods), prose.Number(found.Total))
		}
	case l.env.Rollout.Progress != nil && l.env.Selection.Placement == nil && l.env.Cluster.Refusal(l.env.Rollout.Workload) == "" &&
		(!l.env.Rollout.Browsing || current.Frame() == screen.WithPods):
		for _, revision := range l.env.Rollout.Progress.Revisions {
			pods = append(pods, revision.Pods...)
		}
		show(l.env.Rollout.Workload.Ref(), pods, text.Muted.Of("It has no pods."))
	default:
		l.listPending()
		l.listWorkloads()
	}
	if !l.env.Cluster.Access.Has(model.Pods) {
		l.badge = nil
		l.empty = text.Muted.Of(prose.Sentence(l.env.Cluster.Access.Problem(model.Pods)))
	}
}

func (l *List) listPending() {
	groups := slices.Concat(l.env.Cluster.PendingIn(l.env.Namespace), l.env.Cluster.RejectedIn(l.env.Namespace, l.env.Now))
	count := 0
	l.rows = nil
	for _, group := range groups {
		if !group.Placed { // As in the header.
			count += len(group.Pods)
		}
	}
	for _, incident := range l.incidentsOf(groups) {
		l.listIncident(incident)
	}
	for i, missingPods := range l.env.Cluster.MissingPods {
		if missingPods.Refusal != "" && (l.env.Namespace == "" || l.env.Namespace == missingPods.Workload.Namespace) {
			l.rows = append(l.rows, podRow{lacking: &l.env.Cluster.MissingPods[i]})
		}
	}
	// A selected pod keeps a row when it is placed or deleted.
	if pod := l.env.Selection.Pod; pod != nil && l.find(model.KeyOf(pod)) < 0 && !l.chosen.Owns(pod) {
		l.rows = slices.Insert(l.rows, 0, podRow{pod: pod})
	}
	l.title = text.Strong.Of("Pending")
	l.badge = text.Muted.Of("0")
	l.empty = text.Muted.Of("No pod is Pending.")
	if l.env.IsAllWell() {
		l.empty = text.Good.Of("✓ No pod is Pending.")
	}
	if count > 0 {
		l.badge = text.Warn.Of(prose.Number(count))
	}
	if len(l.rows) > 0 && l.rows[0].pod != nil && (l.rows[0].group == nil || count == 0) {
		l.title = text.Strong.Of("Pods")
		l.badge = text.Join(l.badge, text.Muted.Of(" Pending"))
	} else if len(l.env.Overview.Outages) > 0 {
		l.title = text.Strong.Of("Trouble")
		l.badge = text.Join(l.badge, text.Muted.Of(" Pending"))
	}
	if namespace := cmp.Or(l.env.Namespace, l.env.Cluster.Access[model.Pods].Namespace); namespace != "" {
		l.title = text.Join(l.title, text.Muted.F(" in %s", namespace))
		if room := l.size.X - len("+  + ") - l.badge.Width() - 1; l.title.Width() > room { // Nothing else on the screen names the namespace.
			l.title = text.Strong.F("ns %s", namespace)
		}
	}
}

// listWorkloads adds a row for each workload. One that does not roll out is left out while it is listed as Pending.
func (l *List) listWorkloads() {
	workloads := l.env.Overview.Workloads
	if len(workloads) == 0 || !l.env.Cluster.Access.Has(model.Pods) {
		return
	}
	if len(l.rows) == 0 {
		l.rows = append(l.rows, podRow{heading: l.empty})
	}
	first := len(l.rows)
	l.rows = append(slices.Grow(l.rows, 1+len(workloads)), podRow{heading: text.Apart(text.Strong.Of("Workloads"), text.Muted.Of("ready"), l.size.X-widget.PadX)})
	for i, w := range workloads {
		if w.Ready > 0 || w.Workload.RollsOut() || w.Example.Spec.NodeName != "" {
			l.rows = append(l.rows, podRow{workload: &workloads[i]})
		}
	}
	if len(l.rows) == first+1 {
		l.rows = l.rows[:first]
	}
}
