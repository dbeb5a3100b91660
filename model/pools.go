package model

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// NodePool is one of Karpenter's, as the explorer shows it.
type NodePool struct {
	Name  string
	Ready bool
	Nodes int
	// Limits has what the pool uses of each resource that it limits.
	Limits []PoolLimit
}

// PoolLimit is one of a NodePool's limits. Its Allocatable is the limit, and its Requested the capacity of the pool's nodes.
type PoolLimit struct {
	Resource v1.ResourceName
	Share
}

// ComingNode is a NodeClaim whose node is not ready yet.
type ComingNode struct {
	Name, Pool string
	// InstanceType is empty until the cloud has launched one.
	InstanceType string
	Stage        LaunchStage
	Created      time.Time
}

// LaunchStage is what a NodeClaim waits for.
type LaunchStage string

// The stages, in order.
const (
	Launching LaunchStage = "launching"
	Booting   LaunchStage = "booting"
	Joined    LaunchStage = "getting ready"
)

// PoolVerdict says whether a NodePool would add a node for a pod.
type PoolVerdict struct {
	Name   string
	Answer PoolAnswer
	Reason PoolReason
}

// PoolReason is the evidence for a PoolVerdict. Like a Reason, it words itself.
type PoolReason interface {
	Topic() string
	Detail() string
}

// PoolAnswer is a PoolVerdict in one word. The words are part of the JSON report.
type PoolAnswer string

// The answers.
const (
	// PoolCan means that an instance type which the pool already runs would do.
	PoolCan PoolAnswer = "can"
	// PoolMay means that it depends on the cloud's catalogue, which no object holds.
	PoolMay     PoolAnswer = "may"
	PoolUnknown PoolAnswer = "unknown"
	// PoolCannot means that the pool's own spec or status rules the pod out.
	PoolCannot PoolAnswer = "cannot"
)

// PoolAnswers lists them, best first.
var PoolAnswers = []PoolAnswer{PoolCan, PoolMay, PoolUnknown, PoolCannot}

// WillingPool is the best pool that can or may add a node for the pod, or nil.
func (d *Decision) WillingPool() *PoolVerdict {
	i := slices.IndexFunc(d.Pools, func(v PoolVerdict) bool { return v.Answer == PoolCan || v.Answer == PoolMay })
	if i < 0 {
		return nil
	}
	return &d.Pools[i]
}
