package kube

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/whynode-tui/whynode/model"
)

// probeInterval is the time between two checks of the link. A watch that is down for less goes unreported.
const probeInterval = 3 * time.Second

// monitor tells the store when its data may be stale. It has to ask the server,
// because a watch on a dead link looks like one on a quiet cluster.
func (s *Server) monitor(ctx context.Context, store model.Store, watchers []*watcher) {
	var link model.Link
	lastAnswer := time.Now()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(probeInterval):
		}
		current := model.Link{}
		if _, err := s.fetchVersion(ctx); err == nil || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
			lastAnswer = time.Now()
		} else {
			current = model.Link{LostAt: lastAnswer, Cause: withoutURL(err).Error()}
		}
		for _, w := range watchers {
			if !current.Stale() {
				current = w.link()
			}
		}
		if link.Stale() && current.Stale() {
			current.LostAt = link.LostAt
		}
		link = current
		store.SetLink(link)
	}
}

func (w *watcher) link() model.Link {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.reading.State != model.Complete || w.closedAt.IsZero() || time.Since(w.closedAt) < probeInterval {
		return model.Link{}
	}
	cause := fmt.Sprintf("reconnecting to the watch on %s", w.kind)
	if apierrors.IsForbidden(w.watchErr) {
		cause = fmt.Sprintf("you may list %s, but not watch them", w.kind)
	}
	return model.Link{LostAt: w.closedAt, Cause: cause}
}
