package replay

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
)

// ErrPanicked is behind every error that was a panic. Upstream code trusts the API server
// to have validated its objects, and nothing has validated those from files.
var ErrPanicked = errors.New("the scheduler's code panicked, perhaps on an invalid object")

// recoverPanic turns a panic on this goroutine into an error.
func recoverPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrPanicked, cause)
		}
	}()
	return work()
}

// panicSlot is a context's key, and the place for the first panic under that context.
type panicSlot struct{ caught *atomic.Pointer[error] }

// Plugins run on upstream's worker goroutines, which hand their panics to these handlers.
func init() {
	utilruntime.ReallyCrash = false
	utilruntime.PanicHandlers = []func(context.Context, any){func(ctx context.Context, cause any) {
		slot, set := ctx.Value(panicSlot{}).(panicSlot)
		if !set { // It is not a replay's, so nothing is known of the damage.
			panic(cause)
		}
		slot.caught.CompareAndSwap(nil, new(fmt.Errorf("%w: %v", ErrPanicked, cause)))
	}}
}

// recoverWorkerPanics is recoverPanic for work that has upstream's workers do some of it.
func recoverWorkerPanics(ctx context.Context, work func(context.Context)) error {
	slot := panicSlot{new(atomic.Pointer[error])}
	err := recoverPanic(func() error {
		work(context.WithValue(ctx, panicSlot{}, slot))
		return nil
	})
	if first := slot.caught.Load(); first != nil {
		return *first
	}
	return err
}
