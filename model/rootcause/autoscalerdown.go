package rootcause

import (
	"time"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
)

// AutoscalerDown is the code for an autoscaler that is not working.
const AutoscalerDown model.Code = "autoscaler-down"

// StoppedAutoscaler is one that should add a node for a pod, and is not working.
type StoppedAutoscaler struct {
	model.Code
	Component Component
	// Silent is the age of cluster-autoscaler's status, if that is too old. Halted means that it has stopped itself.
	Silent time.Duration
	Halted bool
}

func (s *search) autoscalerDown() model.Cause {
	down := StoppedAutoscaler{Code: AutoscalerDown}
	status, _ := autoscale.ReadStatus(s.Sandbox)
	switch {
	case s.WillingPool() != nil:
		down.Component = s.mayBeHosted(karpenter)
	case status != nil && s.Pools == nil && s.blocked.ForLackOfRoom: // Beside Karpenter, a status is often left from before it.
		down.Component = s.mayBeHosted(clusterAutoscaler)
		down.Halted = status.Halted
		if status.IsStale(s.Now()) && !s.Cluster.Connection.Stale() {
			down.Silent = s.age(status.Written)
		}
	}
	if !down.Component.IsBroken() && down.Silent == 0 && !down.Halted || down.Component.Pod == s.Pod {
		return nil
	}
	return down
}

func (a StoppedAutoscaler) steps() []Step {
	switch {
	case a.Component.IsBroken():
		return a.Component.steps()
	case a.Halted && a.Silent == 0:
		return []Step{look("bring back or remove the nodes that are not ready", "get", "nodes")}
	default:
		return []Step{look("check that cluster-autoscaler still runs, or add a node by hand", readStatus...)}
	}
}
