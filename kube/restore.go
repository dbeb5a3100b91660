package kube

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/whynode-tui/whynode/model"
)

// After etcd is restored from a backup, a watch that resumes from a later resourceVersion gets no error and no events.
// So everything is listed again if the server has been away, or if its resourceVersion has gone back.

// restoreInterval is the time between two looks at the server's resourceVersion.
const restoreInterval = 15 * time.Second

// highestVersion is the highest resourceVersion that the nodes and pods are known to have reached.
type highestVersion struct {
	mutex   sync.Mutex
	version string
}

func (h *highestVersion) note(version string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.version == "" || isEarlier(h.version, version) {
		h.version = version
	}
}

// take starts afresh, so that one restore is noticed once.
func (h *highestVersion) take() string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	version := h.version
	h.version = ""
	return version
}

// isEarlier is false for versions that cannot be compared.
func isEarlier(version, other string) bool {
	order, err := resourceversion.CompareResourceVersion(version, other)
	return err == nil && order < 0
}

// relistAfterRestore compares a kind only with itself, since a cluster can keep each in an etcd of its own.
func (s *Server) relistAfterRestore(ctx context.Context, watchers []*watcher) {
	for ticks := time.Tick(restoreInterval); await(ctx, ticks); {
		readable := slices.IndexFunc(watchers, func(w *watcher) bool { return w.kind.Essential() && w.currentAccess().State != model.Forbidden })
		if readable >= 0 && watchers[readable].hasGoneBack(ctx) {
			for _, w := range watchers {
				w.relist()
			}
		}
	}
}

func (w *watcher) currentAccess() model.ResourceAccess {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.access
}

// hasGoneBack reports whether the server is now at a resourceVersion below one that it had before it was asked.
func (w *watcher) hasGoneBack(ctx context.Context) bool {
	before := w.highest.take()
	list, err := w.server.listOne(ctx, w.kind, w.currentAccess().Namespace)
	if err != nil {
		w.highest.note(before)
		return false
	}
	now, _ := meta.NewAccessor().ResourceVersion(list) // Every list has one.
	w.highest.note(now)
	return isEarlier(now, before)
}

// relist ends the informer that is running. The objects count as stale until the next one has its list.
func (w *watcher) relist() {
	w.update(func() {
		if w.stopInformer != nil {
			w.stopInformer(errRelist)
		}
	})
}
