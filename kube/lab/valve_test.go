package lab_test

import (
	"fmt"
	"maps"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/whynode-tui/whynode/kube/lab"
	"github.com/whynode-tui/whynode/model"
)

// valve stands between the informers and the engine. Closed, it lets only a new
// pod through, so the engine sees the cluster as the scheduler did when it got that pod.
type valve struct {
	model.Store

	mutex    sync.Mutex
	closed   bool
	awaited  string
	backlog  []func()
	versions map[types.UID]string
}

func (v *valve) Put(object model.Object) {
	v.pass(object, func() {
		v.Store.Put(object)
		v.versions[object.GetUID()] = object.GetResourceVersion()
	})
}

// isHeld is true of the kinds that change while the scheduler is at work.
func isHeld(object model.Object) bool {
	kind, _ := model.KindOf(object)
	return kind == model.Pods || kind == model.VolumeClaims || kind == model.Volumes || kind == model.DeviceClaims
}

func (v *valve) Delete(object model.Object) {
	if !isHeld(object) {
		v.Store.Delete(object)
		return
	}
	v.pass(object, func() {
		v.Store.Delete(object)
		delete(v.versions, object.GetUID())
	})
}

func (v *valve) pass(object model.Object, deliver func()) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	switch kind, _ := model.KindOf(object); {
	case !isHeld(object):
		v.Store.Put(object)
	case !v.closed:
		deliver()
	case kind == model.Pods && object.GetName() == v.awaited:
		deliver()
		v.awaited = ""
	default:
		v.backlog = append(v.backlog, deliver)
	}
}

// admitOnly closes the valve, calls create, and waits until the pod has passed.
func (v *valve) admitOnly(t *testing.T, pod string, create func()) {
	t.Helper()
	v.mutex.Lock()
	v.closed, v.awaited = true, pod
	v.mutex.Unlock()
	create()
	lab.Eventually(t, func() error {
		v.mutex.Lock()
		defer v.mutex.Unlock()
		if v.awaited != "" {
			return fmt.Errorf("%s has not arrived", pod)
		}
		return nil
	})
}

// catchUp opens the valve, and waits until the engine has been given all that the server has.
func (v *valve) catchUp(t *testing.T, l *lab.Lab) {
	t.Helper()
	lab.Eventually(t, func() error {
		stored := map[types.UID]string{}
		note := func(list runtime.Object, err error) {
			lab.Must(t, err)
			lab.Must(t, meta.EachListItem(list, func(item runtime.Object) error {
				stored[item.(model.Object).GetUID()] = item.(model.Object).GetResourceVersion()
				return nil
			}))
		}
		note(l.Client.CoreV1().Pods("").List(t.Context(), metav1.ListOptions{FieldSelector: model.Pods.FieldSelector()}))
		note(l.Client.CoreV1().PersistentVolumeClaims("").List(t.Context(), metav1.ListOptions{}))
		note(l.Client.CoreV1().PersistentVolumes().List(t.Context(), metav1.ListOptions{}))
		if hasDevices() {
			note(l.Client.ResourceV1().ResourceClaims("").List(t.Context(), metav1.ListOptions{}))
		}

		v.mutex.Lock()
		defer v.mutex.Unlock()
		for _, deliver := range v.backlog {
			deliver()
		}
		v.closed, v.backlog = false, nil
		if !maps.Equal(stored, v.versions) {
			return fmt.Errorf("the engine has %d objects and the server %d, or their versions differ", len(v.versions), len(stored))
		}
		return nil
	})
}
