package cli

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory. The collector counts it, and so does not run all the time while the heap is small.
var ballast []byte

// PaceCollector lets the heap grow by about a fifth between collections. The usual doubling
// would cost hundreds of megabytes on a large cluster. GOGC and GOMEMLIMIT override it.
func PaceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" && ballast == nil {
		ballast = make([]byte, 192<<20)
		debug.SetGCPercent(20)
	}
}
