// Package demo is the built-in cluster: the upstream scheduler and controllers
// on an API server in memory, with stand-ins for what needs a machine.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"strings"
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

// podDelay is long enough for an audience to see pods start and stop.
const podDelay = 2 * time.Second

// watchDelay is the moment that the watchers get to see one change before the next, as between two kubectl commands.
const watchDelay = 100 * time.Millisecond

// Cluster is a running built-in cluster.
type Cluster struct {
	// Source reads it as whynode reads any other.
	kube.Source
	*Clock

	ctx     context.Context
	api     *memapi.Server
	running sync.WaitGroup
	// showing is false during the setup, when pods start and stop at once.
	showing   atomic.Bool
	drains    drains
	karpenter *karpenter
	// caveat and notes are for the origin of a copy.
	caveat, notes string
}

// Start builds a scenario's cluster and plays its setup. The cluster runs until the context ends, which it must after an error too.
func Start(ctx context.Context, s *scenario.Scenario) (*Cluster, error) {
	c := &Cluster{Clock: newClock(), ctx: ctx, api: memapi.New(), drains: newDrains()}
	c.karpenter = &karpenter{api: c.api, clock: c.Clock, objects: map[model.ObjectKey]*unstructured.Unstructured{}}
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
	if s.Copy != nil {
		if err := c.restore(s.Copy); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	if err := c.startControllers(); err != nil {
		return nil, fmt.Errorf("starting the built-in cluster: %w", err)
	}
	if s.Copy != nil {
		c.awaitQuiet(time.Second/2, func() bool { return false })
		c.noteDrift(s.Copy)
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

func (c *Cluster) timers() timers { return timers{ctx: c.ctx, clock: c.Clock} }

func (c *Cluster) timing() kubelet.Timing {
	if c.showing.Load() {
		return kubelet.Timing{Start: podDelay, Stop: podDelay, Clock: c.timers()}
	}
	return kubelet.Timing{}
}

// Play makes a step's changes, and stops at the first that fails.
func (c *Cluster) Play(step scenario.Step) error {
	_, err := c.doInTurn(step.Changes)
	return err
}

// Say reads what a person has typed, and makes its changes. The namespace stands in for a missing -n, and may be empty.
func (c *Cluster) Say(typed, namespace string) (outcome string, err error) {
	changes, err := change.ParseTyped(typed, change.Setting{Namespace: namespace, ReadFile: files.ManifestReader{Namespace: namespace}.Read})
	for _, next := range changes {
		err = cmp.Or(err, scenario.CheckPlayable(next))
	}
	if err != nil {
		return "", err
	}
	return c.doInTurn(changes)
}

func (c *Cluster) doInTurn(changes []change.Change) (string, error) {
	var outcomes []string
	for i, next := range changes {
		if i > 0 && !c.sleep(watchDelay) {
			return "", c.ctx.Err()
		}
		outcome, err := c.Do(next)
		if err != nil && i > 0 {
			return "", fmt.Errorf("%s. Then: %w", strings.Join(outcomes, "; "), err)
		} else if err != nil {
			return "", err
		}
		outcomes = append(outcomes, outcome)
	}
	return strings.Join(outcomes, "; "), nil
}

// sleep goes by the cluster's clock. It reports false if the cluster ends meanwhile.
func (c *Cluster) sleep(length time.Duration) bool {
	return c.sleepUntil(c.ctx, c.Now().Add(length))
}
