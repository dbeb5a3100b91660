package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// memoryBudget keeps the largest cluster that Kubernetes supports within 1.25 GiB, with the program's own code.
const memoryBudget = 1088 << 20

// PaceCollector has the collector work harder as the heap nears the budget, where the usual doubling would cost
// hundreds of megabytes. A heap that outgrows the budget takes the limit up with it. GOGC and GOMEMLIMIT override this.
func PaceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		followHeap(struct{}{})
	}
}

// followHeap sets the limit, and has itself called again after the next collection.
func followHeap(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetMemoryLimit(max(memoryBudget, int64(live[0].Value.Uint64())*4/3))
	runtime.AddCleanup(new(*byte), followHeap, struct{}{})
}
