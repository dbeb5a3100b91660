package state

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// maxRollouts bounds the rollouts that are assessed unasked, since each can take a replay.
const maxRollouts = 8

// Overview is the cluster's workloads, what is rolling out, and what is down.
type Overview struct {
	Workloads []model.WorkloadSummary
	// Rollouts has the first few workloads whose pods are of several revisions, or are refused, the stalled ones first. HasMore means that there are others.
	Rollouts []*model.Rollout
	HasMore  bool
	// Outages are the nodes that have lately gone down. ChosenNode is the first node of the one that the user has chosen, or empty.
	Outages    []*model.Finding
	ChosenNode string

	request, outagesRequest Request
	namespace               string
	// hasRollouts is whether those have been asked for.
	hasRollouts bool
	// isKnown is false until the workloads have first been counted.
	isKnown bool
}

// Stalled lists the rollouts that waiting will not move.
func (o *Overview) Stalled() []*model.Rollout {
	return model.Filter(o.Rollouts, func(r *model.Rollout) bool { return r.State == model.Stalled })
}

// RolloutOf is the rollout that a pod is part of, or nil.
func (o *Overview) RolloutOf(pod *v1.Pod) *model.Rollout {
	return model.First(o.Rollouts, func(r *model.Rollout) bool { return r.Workload.Owns(pod) })
}

// OutageOf is the one that a node is part of, or nil.
func (o *Overview) OutageOf(node string) *model.Finding {
	return model.First(o.Outages, func(f *model.Finding) bool { return slices.Contains(f.Nodes, node) })
}

// IsAllWell reports whether every node is up and every workload has its ready pods, so that a tick would not mislead.
func (s *Session) IsAllWell() bool {
	if !s.Overview.isKnown || s.Cluster.Connection.Stale() || len(s.Cluster.Doubts()) > 0 || !s.Cluster.Access.Has(model.Nodes) {
		return false
	}
	isShort := func(w model.WorkloadSummary) bool { return w.Ready < w.Wanted }
	return s.Cluster.Down == 0 && s.Overview.Stalled() == nil && !slices.ContainsFunc(s.Overview.Workloads, isShort)
}

func (s *Session) syncOverview() {
	o := &s.Overview
	cluster := s.Cluster
	namespace := s.Namespace
	// They must not hold up the first answer.
	wantsRollouts := !s.Simulating() && (o.hasRollouts || s.Selection.Pod == nil || s.Selection.Answer != nil)
	if !wantsRollouts {
		o.Rollouts = nil
	}
	if o.namespace != namespace || wantsRollouts && !o.hasRollouts {
		o.request.Cancel()
	}
	o.namespace, o.hasRollouts = namespace, wantsRollouts
	// It looks at every pod, so it gets about a twentieth of the time.
	s.Ask(&o.request, 20*o.request.took, func(ctx context.Context, asOf model.Generation) func() {
		workloads := cluster.Workloads(namespace)
		unfinished := model.Filter(workloads, func(w model.WorkloadSummary) bool {
			return wantsRollouts && (w.Mixed || w.Workload.RollsOut() && cluster.Refusal(w.Workload) != "")
		})
		var rollouts []*model.Rollout
		for _, w := range unfinished[:min(maxRollouts, len(unfinished))] {
			if r, err := s.Backend.Rollout(ctx, w.Workload, asOf); err == nil { // The list of workloads still says that it is rolling out.
				rollouts = append(rollouts, r)
			}
		}
		return func() {
			o.isKnown = true
			o.Workloads, o.HasMore = workloads, len(unfinished) > maxRollouts
			o.Rollouts = model.Map(rollouts, func(r *model.Rollout) *model.Rollout { return s.steady(r, &o.request) })
			o.Rollouts = append(o.Stalled(), model.Filter(o.Rollouts, func(r *model.Rollout) bool { return r.State != model.Stalled })...)
		}
	})
}

func (s *Session) syncOutages() {
	o := &s.Overview
	if s.Cluster.Down == 0 {
		s.NeedsArrange = s.NeedsArrange || o.Outages != nil
		o.Outages = nil
		o.outagesRequest.Cancel()
	} else {
		s.Ask(&o.outagesRequest, time.Second, func(ctx context.Context, asOf model.Generation) func() {
			outages, _ := s.Backend.Outages(ctx, asOf) // The header and the nodes' own rows show their state too.
			return func() { o.Outages = outages }
		})
	}
	if s.Selection.Pod != nil || s.Rollout.Active() || o.OutageOf(o.ChosenNode) == nil {
		o.ChosenNode = ""
	}
}

// AgeOf is how long an outage has lasted. It is empty if that is not known.
func (s *Session) AgeOf(outage *model.Finding) string {
	if node := s.Cluster.Node(outage.Nodes[0]); node != nil && !node.DownSince().IsZero() && !s.Simulating() {
		return s.Since(node.DownSince())
	}
	return ""
}
