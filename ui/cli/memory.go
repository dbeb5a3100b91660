package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// PaceCollector has the garbage collector run less often than usual while the heap is small, and more often once it is large,
// when the usual doubling would cost hundreds of megabytes. GOGC and GOMEMLIMIT override it.
func PaceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		pace()
	}
}

func pace() {
	const headroom, leastPercent, mostPercent = 96 << 20, 35, 400
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastPercent, min(mostPercent, int(100*headroom/max(1, live[0].Value.Uint64())))))
	runtime.AddCleanup(new([64]byte), func(struct{}) { pace() }, struct{}{}) // This runs after the next collection.
}
