// Package pace spares a short run most collections of a small heap, which cost up to a
// third of its time. For a large heap, Go's usual pace bounds memory.
//
// Fresh memory is not free either: the system takes about as long to provide a megabyte as
// the collector to mark one. So a run that keeps little is better off reusing a small heap.
//
// It is a package of its own so that it starts before Kubernetes' packages, whose
// initialisers would be collected five times.
package pace

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// The heap may grow to growth times what is live, within these two sizes. It may always double.
	smallestGoal = 64 << 20
	largestGoal  = 128 << 20
	growth       = 5

	// goalAtStart is Go's own, at 100 percent. It grows with the percentage.
	goalAtStart  = 4 << 20
	usualPercent = 100
	// backstop bounds the heap between a collection and its adjustment. On busy processors
	// that comes late, and until then a high percentage applies to a heap that has grown.
	backstop = largestGoal * 5 / 4
)

// usualLimit is that of GOMEMLIMIT.
var usualLimit = debug.SetMemoryLimit(-1)

func init() {
	if os.Getenv("GOGC") != "" {
		return
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		useHugePages()
	}
	setPercent(100 * smallestGoal / goalAtStart)
}

// setPercent holds until the next collection.
func setPercent(percent int64) {
	limit := usualLimit
	if percent > 2*usualPercent {
		limit = min(limit, backstop)
	}
	debug.SetMemoryLimit(limit)
	debug.SetGCPercent(int(percent))
	runtime.AddCleanup(new([64]byte), func(struct{}) { adjust() }, struct{}{})
}

func adjust() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	live := max(int64(samples[0].Value.Uint64()), goalAtStart)
	goal := min(max(growth*live, smallestGoal), largestGoal)
	setPercent(max(usualPercent, 100*(goal-live)/live))
}

// CollectOnIdleProcessor starts a collection, for a caller that is about to keep only one
// processor busy. That saves a later one, which would take its time from the work.
func CollectOnIdleProcessor() {
	if runtime.GOMAXPROCS(0) > 1 {
		go runtime.GC()
	}
}
