// Package demo is the built-in cluster: the upstream scheduler and controllers
// on an API server in memory, with stand-ins for what needs a machine.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/whynode-tui/whynode/kube"
	"github.com/whynode-tui/whynode/kube/demo/memapi"
	"github.com/whynode-tui/whynode/kube/files"
	"github.com/whynode-tui/whynode/kube/kubelet"
	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/change"
	"github.com/whynode-tui/whynode/model/scenario"
)

// showTiming is slow enough for an audience to see pods start and stop.
var showTiming = kubelet.Timing{Start: 2 * time.Second, Stop: 2 * time.Second}

// Cluster is a running built-in cluster.
type Cluster struct {
	// Source reads it as whynode reads any other.
	kube.Source

	ctx     context.Context
	api     *memapi.Server
	running sync.WaitGroup
	// showing is false during the setup, when pods start and stop at once.
	showing   atomic.Bool
	drains    drains
	karpenter *karpenter
}

// Start builds a scenario's cluster and plays its setup. The cluster runs until the context ends, which it must after an error too.
func Start(ctx context.Context, s *scenario.Scenario) (*Cluster, error) {
	c := &Cluster{ctx: ctx, api: memapi.New(), drains: newDrains()}
	c.karpenter = &karpenter{api: c.api, objects: map[model.ObjectKey]*unstructured.Unstructured{}}
	for _, name := range []string{metav1.NamespaceDefault, metav1.NamespaceSystem} {
		if _, err := c.api.Create(admit.Namespace, &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
			return nil, err
		}
	}
	for _, node := range s.Nodes {
		if _, err := c.api.Create(admit.Node, node); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	if err := c.startControllers(); err != nil {
		return nil, fmt.Errorf("starting the built-in cluster: %w", err)
	}
	for i, next := range s.Setup.Changes {
		if _, err := c.Do(next); err != nil {
			return nil, fmt.Errorf("%s: setup: item %d of do: %w", s.Name, i+1, err)
		}
		c.settle()
	}
	c.showing.Store(true)
	var err error
	c.Source, err = kube.ConnectBuiltIn(ctx, s.Name, c.api.Config())
	return c, err
}

// Wait returns once the context has ended and the controllers have stopped.
func (c *Cluster) Wait() { c.running.Wait() }

func (c *Cluster) timing() kubelet.Timing {
	if c.showing.Load() {
		return showTiming
	}
	return kubelet.Timing{}
}

// Play makes a step's changes, and stops at the first that fails.
func (c *Cluster) Play(step scenario.Step) error {
	// As between two kubectl commands, the watchers get a moment to see one change before the next.
	const gap = 100 * time.Millisecond
	for i, next := range step.Changes {
		if i > 0 && !c.pause(gap) {
			return c.ctx.Err()
		}
		if _, err := c.Do(next); err != nil {
			return err
		}
	}
	return nil
}

// Say reads a phrase and makes its change.
func (c *Cluster) Say(phrase string) (outcome string, err error) {
	next, err := change.Parse(phrase, change.Setting{ReadFile: files.ManifestReader{}.Read})
	err = cmp.Or(err, scenario.CheckPlayable(next))
	if err != nil {
		return "", err
	}
	return c.Do(next)
}

// pause reports false if the cluster is stopped meanwhile.
func (c *Cluster) pause(length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-c.ctx.Done():
		return false
	}
}
