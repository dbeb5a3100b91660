package cli

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/whynode-tui/whynode/kube/lab"
)

func TestTheMemoryLimitFollowsAHeapThatOutgrowsTheBudget(t *testing.T) {
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	debug.SetMemoryLimit(math.MaxInt64)
	PaceCollector()
	limitIs := func(wanted func(limit int64) bool) {
		lab.Eventually(t, func() error {
			runtime.GC()
			if !wanted(debug.SetMemoryLimit(-1)) {
				return fmt.Errorf("the limit is %d", debug.SetMemoryLimit(-1))
			}
			return nil
		})
	}
	large := make([]byte, memoryBudget) // Never touched, so it takes no memory.
	limitIs(func(limit int64) bool { return limit >= memoryBudget*4/3 && limit < math.MaxInt64 })
	runtime.KeepAlive(large)
	limitIs(func(limit int64) bool { return limit == memoryBudget })
}
