package state

import (
	"context"

	v1 "k8s.io/api/core/v1"

	"github.com/whynode-tui/whynode/model"
)

// maxRollouts bounds the rollouts that are assessed unasked, since each can take a replay.
const maxRollouts = 4

// Overview is the cluster's workloads, and what is rolling out.
type Overview struct {
	Workloads []model.WorkloadSummary
	// Rollouts has the first few workloads whose pods are of several revisions. It is empty while a pod is selected.
	Rollouts []*model.Rollout

	request   Request
	namespace string
	// hasRollouts is whether those were last asked for.
	hasRollouts bool
}

// HasNoMixedRevisions reports whether the workloads have been looked at, and none has pods of several revisions.
func (o *Overview) HasNoMixedRevisions() bool { return len(o.Workloads) > 0 && !o.Workloads[0].Mixed }

// RolloutOf is the rollout that a pod is part of, or nil.
func (o *Overview) RolloutOf(pod *v1.Pod) *model.Rollout {
	for _, r := range o.Rollouts {
		if r.Workload.Owns(pod) {
			return r
		}
	}
	return nil
}

func (s *Session) syncOverview() {
	o := &s.Overview
	cluster := s.Cluster
	namespace := s.Namespace
	wantsRollouts := s.Selection.Pod == nil && !s.Simulating()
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
		var rollouts []*model.Rollout
		for _, w := range workloads[:min(maxRollouts, len(workloads))] {
			if !w.Mixed || !wantsRollouts {
				break
			}
			if r, err := s.Backend.Rollout(ctx, w.Workload, asOf); err == nil { // The list of workloads still says that it is rolling out.
				rollouts = append(rollouts, r)
			}
		}
		return func() { o.Workloads, o.Rollouts = workloads, rollouts }
	})
}
