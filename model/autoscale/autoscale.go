// Package autoscale says whether an autoscaler would add a node for a pod, and what keeps one from removing a node.
//
// A NodePool's verdict is that of Karpenter's own scheduler, and the drain rules are each autoscaler's own.
// cluster-autoscaler's decisions to scale up cannot be replayed, so its status and events are read instead.
package autoscale

import (
	"context"
	"iter"
	"strings"
	"time"

	"github.com/go-logr/logr"
	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/karpenter/pkg/operator/options"

	"github.com/whynode-tui/whynode/model"
)

func init() {
	// Without a logger, controller-runtime prints a stack trace to the terminal the first time that anything logs.
	log.SetLogger(logr.Discard())
}

// Input is the cluster that a question is about.
type Input struct {
	model.Objects
	Access model.Access
	// Pods yields every pod, in any order.
	Pods iter.Seq[*v1.Pod]
	Now  time.Time
}

// Sandbox is a cluster that can be asked about.
type Sandbox interface {
	model.Objects
	Cluster() *model.Cluster
	Now() time.Time
}

// InputOf is a sandbox as it is now.
func InputOf(sandbox Sandbox) Input {
	cluster := sandbox.Cluster()
	return Input{Objects: sandbox, Access: cluster.Access, Pods: cluster.Pods(), Now: sandbox.Now()}
}

// karpenterContext has what Karpenter's code takes from its context. The options are its defaults.
func karpenterContext(ctx context.Context) context.Context {
	return options.ToContext(logr.NewContext(ctx, logr.Discard()), &options.Options{IgnoreDRARequests: true, MinValuesPolicy: options.MinValuesPolicyStrict})
}

// IsFromKarpenter is true of EKS Auto Mode's events too.
func IsFromKarpenter(event model.Event) bool {
	return strings.Contains(event.Source, "karpenter") || strings.HasPrefix(event.Source, "eks-auto-mode")
}

// IsFromClusterAutoscaler goes by the event's source.
func IsFromClusterAutoscaler(event model.Event) bool {
	return strings.Contains(event.Source, "autoscaler") && !strings.Contains(event.Source, "pod-autoscaler")
}

// IsFromAutoscaler is true of the events of either.
func IsFromAutoscaler(event model.Event) bool {
	return IsFromClusterAutoscaler(event) || IsFromKarpenter(event)
}
