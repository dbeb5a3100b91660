package kube

import (
	"context"
	"time"
)

// await reports false if the context ends first.
func await[T any](ctx context.Context, event <-chan T) bool {
	select {
	case <-event:
		return true
	case <-ctx.Done():
		return false
	}
}

func sleep(ctx context.Context, length time.Duration) bool { return await(ctx, time.After(length)) }
