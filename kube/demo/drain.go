package demo

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/admit"
	"github.com/whynode-tui/whynode/model/prose"
)

// retryInterval is the time between two tries at an eviction. kubectl waits 5 s, which would bore an audience.
const retryInterval = 500 * time.Millisecond

// drains holds, by node, what each drain under way is waiting for.
type drains struct {
	mutex    sync.Mutex
	waits    map[string]string
	progress chan []string
}

func newDrains() drains { return drains{waits: map[string]string{}, progress: make(chan []string, 1)} }

// Progress delivers a sentence on each drain under way, whenever that changes. A slow reader gets only the latest.
func (c *Cluster) Progress() <-chan []string { return c.drains.progress }

// report ends a node's drain if there are no words. It returns the earlier ones.
func (d *drains) report(node, words string) (earlier string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	earlier = d.waits[node]
	if earlier == words {
		return earlier
	}
	d.waits[node] = words
	if words == "" {
		delete(d.waits, node)
	}
	select {
	case <-d.progress:
	default:
	}
	d.progress <- slices.Sorted(maps.Values(d.waits))
	return earlier
}

// drain does what kubectl does once it has cordoned the nodes, but in the background.
func (c *Cluster) drain(nodes []string, force bool) error {
	for _, node := range nodes {
		for _, pod := range c.drainedFrom(node) {
			if metav1.GetControllerOfNoCopy(pod) == nil && !force {
				return fmt.Errorf("%s is cordoned but not drained: nothing would replace the pod %s. Add --force to evict it anyway", node, pod.Name)
			}
		}
	}
	for _, node := range nodes {
		if underWay := c.drains.report(node, "Draining "+node+".") != ""; underWay {
			continue
		}
		// As with kubectl, pods that arrive later are left alone.
		pods := c.drainedFrom(node)
		c.running.Go(func() {
			defer c.drains.report(node, "")
			// A scheduler that had yet to see the cordon would put the first replacement on this very node.
			for pause := watchDelay; c.sleep(pause) && c.cordoned(node) && len(pods) > 0; pause = retryInterval {
				pods = c.evict(node, pods)
			}
		})
	}
	return nil
}

// drainedFrom leaves out the pods that kubectl does.
func (c *Cluster) drainedFrom(node string) []*v1.Pod {
	return slices.DeleteFunc(c.podsOn(node), func(pod *v1.Pod) bool { return model.IsStatic(pod) || model.WorkloadOf(pod).Kind == "DaemonSet" })
}

func (c *Cluster) cordoned(name string) bool {
	node, err := c.api.Get(admit.Node, cache.ObjectName{Name: name})
	return err == nil && node.(*v1.Node).Spec.Unschedulable
}

// evict tries each pod once, and returns those that are still there.
func (c *Cluster) evict(node string, pods []*v1.Pod) (left []*v1.Pod) {
	obstacle := ""
	for _, pod := range pods {
		name := cache.MetaObjectToName(pod)
		if stored, err := c.api.Get(admit.Pod, name); err != nil || stored.GetUID() != pod.UID {
			continue
		}
		if err := c.api.Evict(name); err != nil && !apierrors.IsNotFound(err) && obstacle == "" {
			obstacle = fmt.Sprintf(" %s must stay for now: %v.", pod.Name, err)
		}
		left = append(left, pod)
	}
	if len(left) > 0 {
		c.drains.report(node, fmt.Sprintf("Draining %s, %s to go.%s", node, prose.Count(len(left), "pod"), obstacle))
	}
	return left
}
