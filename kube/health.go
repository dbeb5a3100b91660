package kube

import (
	"context"
	"errors"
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
	// A probe that has timed out is followed by the next at once, or a hang on a slow link would take over 10 s to show.
	for ticks := time.Tick(probeInterval); await(ctx, ticks); {
		current := model.Link{}
		_, err := s.fetchVersion(ctx)
		_, timedOut := errors.AsType[timeoutError](err)
		switch {
		case err == nil || apierrors.IsForbidden(err) || apierrors.IsNotFound(err):
			lastAnswer = time.Now()
		case timedOut && s.wire.silence() < s.patience/2 && !link.Stale(): // On a slow link the probe waits behind the objects.
		default:
			current = troubleOf(err, lastAnswer)
			if timedOut && s.wire.silence() >= s.patience/2 { // The watches would not notice for 45 s.
				s.wire.CloseAll()
			}
		}
		for _, w := range watchers {
			if !current.Stale() {
				current = w.link(link.Stale())
			}
		}
		if link.Stale() && current.Stale() {
			current.LostAt = link.LostAt
		}
		link = current
		store.SetLink(link)
	}
}

func troubleOf(err error, since time.Time) model.Link {
	_, ofLogin := errors.AsType[LoginError](err)
	switch {
	case apierrors.IsUnauthorized(err):
		return model.Link{LostAt: since, Cause: "the server refuses your credentials", NeedsLogin: true}
	case apierrors.IsTooManyRequests(err):
		return model.Link{LostAt: since, Cause: "the server throttles requests"}
	default:
		return model.Link{LostAt: since, Cause: withoutURL(err).Error(), NeedsLogin: ofLogin}
	}
}

// link is stale while a kind that has arrived is not being watched, or its next list is overdue. After trouble, even a short gap counts.
func (w *watcher) link(afterTrouble bool) model.Link {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	grace := probeInterval
	if w.reading.Polled && w.trouble == nil {
		grace = model.PollInterval + w.server.patience
	} else if afterTrouble {
		grace = 0
	}
	switch {
	case !w.synced || w.closedAt.IsZero() || time.Since(w.closedAt) < grace:
		return model.Link{}
	case w.trouble != nil:
		return troubleOf(w.trouble, w.closedAt)
	default:
		return model.Link{LostAt: w.closedAt, Cause: fmt.Sprintf("catching up with the %s", w.kind)}
	}
}
