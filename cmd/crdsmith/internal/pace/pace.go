// Package pace spares a short run the collections of a small heap, which cost up to a
// third of its time. For a large heap, Go's usual pace bounds memory.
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
	// smallestGoal is the size of the heap below which there is no collection.
	smallestGoal = 128 << 20
	// goalAtStart is Go's own, at 100 percent. It grows with the percentage.
	goalAtStart  = 4 << 20
	usualPercent = 100
)

func init() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(100 * smallestGoal / goalAtStart)
		afterNextCollection(adjust)
	}
}

func afterNextCollection(do func()) {
	runtime.AddCleanup(new([64]byte), func(do func()) { do() }, do)
}

func adjust() {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	live := max(int64(samples[0].Value.Uint64()), goalAtStart)
	debug.SetGCPercent(int(max(usualPercent, 100*(smallestGoal-live)/live)))
	afterNextCollection(adjust)
}
