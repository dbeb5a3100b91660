package kube

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	framework "k8s.io/client-go/tools/cache/testing"
)

func TestTheLastObjectOfAListIsAwaitedOnTheQueueOfOlderReleases(t *testing.T) {
	source := framework.NewFakeControllerSource()
	t.Cleanup(source.Shutdown)
	source.Add(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "last"}})
	var isStored atomic.Bool
	informer := cache.New(&cache.Config{
		Queue: cache.NewDeltaFIFOWithOptions(cache.DeltaFIFOOptions{}), ListerWatcher: source, ObjectType: &v1.Pod{},
		Process: func(any, bool) error {
			time.Sleep(50 * time.Millisecond) // A goroutine can be held up this long on a busy machine.
			isStored.Store(true)
			return nil
		},
	})
	var running sync.WaitGroup
	t.Cleanup(running.Wait) // It reads the feature gates, which the next test may set.
	running.Go(func() { informer.RunWithContext(t.Context()) })
	if !awaitList(t.Context(), informer) || !isStored.Load() {
		t.Error("the list counts as whole before its last object is stored")
	}
}
