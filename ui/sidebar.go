package ui

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/ui/text"
)

// sidebar lists pods: the Pending ones, those that a search found, or those of
// the open node. Its cursor is the selected pod, so moving it selects.
type sidebar struct {
	title, badge text.Line
	// empty is shown in place of no rows.
	empty text.Line
	rows  []podRow
	// cursor is -1 if the selected pod is not listed.
	cursor, top int
	expanded    model.GroupKey
}

// podRow is a pod, or a Pending workload that its oldest pod stands for.
type podRow struct {
	pod   *v1.Pod
	group *model.PendingGroup
	// member is a pod listed under its expanded workload.
	member bool
	// ditto is a workload with the same cause as the one above it.
	ditto bool
	// lacking is set, in place of pod, for a workload whose pods are refused.
	lacking *model.MissingPods
}

func (r podRow) holds(key model.PodKey) bool {
	if r.group != nil {
		return slices.ContainsFunc(r.group.Pods, func(pod *v1.Pod) bool { return model.KeyOf(pod) == key })
	}
	return r.pod != nil && model.KeyOf(r.pod) == key
}

func (s *sidebar) height(row int) int {
	if s.rows[row].member {
		return 1
	}
	return 2
}

func (e *explorer) listPods() {
	s, found := &e.sidebar, &e.finder.found
	plain := func(pods []*v1.Pod) []podRow {
		return model.Map(pods, func(pod *v1.Pod) podRow { return podRow{pod: pod} })
	}
	nodesFound := e.matchingNodes() != nil
	switch {
	case e.screen == nodeScreen:
		s.rows = nil
		if node := e.cluster.Node(e.grid.cursor); node != nil {
			s.rows = plain(node.Pods)
		}
		s.title, s.badge, s.empty = text.Strong.Of("Pods here"), text.Muted.Of(model.Number(len(s.rows))), text.Muted.Of("No pods on this node.")
	case found.text != "" && e.finder.active() && (found.total > 0 || !nodesFound):
		s.title, s.badge = text.Strong.Of("Found"), text.Muted.Of(model.Count(found.total, "pod"))
		if found.total > len(found.pods) {
			s.badge = text.Muted.F("%d of %s", len(found.pods), model.Number(found.total))
		}
		s.rows, s.empty = plain(found.pods), text.Warn.Of("No pod or node matches.")
	case e.following.rollout != nil && e.selection.placement == nil && e.cluster.Refusal(e.following.workload) == "":
		s.rows = nil
		for _, revision := range e.following.rollout.Revisions {
			s.rows = append(s.rows, plain(revision.Pods)...)
		}
		s.title, s.badge, s.empty = text.Strong.Of(e.following.workload.Ref()), text.Muted.Of(model.Number(len(s.rows))), text.Muted.Of("It has no pods.")
	default:
		e.listPending()
	}
	if !e.cluster.Access.Has(model.Pods) {
		s.badge, s.empty = nil, text.Muted.Of(model.Sentence(e.cluster.Access.Problem(model.Pods)))
	}
}

func (e *explorer) listPending() {
	s, groups, count := &e.sidebar, e.cluster.PendingIn(e.options.Namespace), 0
	s.rows = nil
	// Workloads with one cause gather under the oldest of them.
	causeOf, first := func(group model.PendingGroup) string { return e.survey.gists[group.GroupKey].cause }, map[string]int{}
	rank := map[model.GroupKey]int{}
	for i, group := range groups {
		if _, seen := first[causeOf(group)]; !seen || causeOf(group) == "" {
			first[causeOf(group)] = i
		}
		rank[group.GroupKey] = first[causeOf(group)]
	}
	slices.SortStableFunc(groups, func(a, b model.PendingGroup) int { return rank[a.GroupKey] - rank[b.GroupKey] })
	for i, group := range groups {
		if !group.Placed { // As in the header.
			count += len(group.Pods)
		}
		s.rows = append(s.rows, podRow{pod: group.Pods[0], group: &groups[i], ditto: i > 0 && rank[group.GroupKey] == rank[groups[i-1].GroupKey]})
		if group.GroupKey == s.expanded {
			for _, pod := range group.Pods {
				s.rows = append(s.rows, podRow{pod: pod, member: true})
			}
		}
	}
	for i, missingPods := range e.cluster.MissingPods {
		if missingPods.Refusal != "" && (e.options.Namespace == "" || e.options.Namespace == missingPods.Workload.Namespace) {
			s.rows = append(s.rows, podRow{lacking: &e.cluster.MissingPods[i]})
		}
	}
	// A selected pod keeps a row when it is placed or deleted.
	if pod := e.selection.pod; pod != nil && s.find(model.KeyOf(pod)) < 0 {
		s.rows = slices.Insert(s.rows, 0, podRow{pod: pod})
	}
	s.title, s.badge, s.empty = text.Strong.Of("Pending"), text.Muted.Of("0"), text.Good.Of("✓ No pod is Pending.")
	if count > 0 {
		s.badge = text.Warn.Of(model.Number(count))
	}
	if len(s.rows) > 0 && s.rows[0].group == nil && s.rows[0].pod != nil {
		s.title, s.badge = text.Strong.Of("Pods"), text.Join(s.badge, text.Muted.Of(" Pending"))
	}
	if namespace := cmp.Or(e.options.Namespace, e.cluster.Access[model.Pods].Namespace); namespace != "" {
		s.title = text.Join(s.title, text.Muted.F(" in %s", namespace))
	}
}

// find returns the last row that holds a pod, so that a member wins over its workload; or -1.
func (s *sidebar) find(key model.PodKey) int {
	for i, row := range slices.Backward(s.rows) {
		if row.holds(key) {
			return i
		}
	}
	return -1
}

func (s *sidebar) reveal(selected model.PodKey, followed model.Workload, room int) {
	if s.cursor = s.find(selected); s.cursor < 0 {
		s.cursor = slices.IndexFunc(s.rows, func(row podRow) bool { return row.lacking != nil && row.lacking.Workload == followed })
	}
	s.top = reveal(s.top, s.cursor, len(s.rows), room, s.height)
}

func (s *sidebar) at(line int) int { return rowAt(line, s.top, len(s.rows), s.height) }

func (s *sidebar) visible(room int) []podRow {
	end := s.top
	for ; end < len(s.rows) && s.height(end) <= room; end++ {
		room -= s.height(end)
	}
	return s.rows[s.top:end]
}

func (e *explorer) moveSelection(move motion) {
	s := &e.sidebar
	if len(s.rows) == 0 {
		return
	}
	next := move.from(s.cursor, len(s.rows), e.layout.sidebar.Dy()/2-1)
	// An expanded workload's own row stands for its first member, so going up has to pass it.
	if next > 0 && next < s.cursor && s.rows[next].group != nil && s.rows[next].holds(e.selection.key()) {
		next--
	}
	if next != s.cursor {
		e.selectRow(s.rows[next])
	}
}

func (e *explorer) selectRow(row podRow) {
	if e.selectPod(row.pod); row.lacking != nil {
		e.follow(row.lacking.Workload)
	} else if e.cluster.Refusal(e.following.workload) != "" {
		e.follow(model.Workload{})
	}
}

func (e *explorer) expandSelected() {
	if e.selection.pod == nil {
		return
	}
	group := model.GroupKeyOf(e.selection.pod)
	if e.sidebar.expanded == group {
		group = model.GroupKey{}
	}
	e.sidebar.expanded, e.stale = group, true
}
