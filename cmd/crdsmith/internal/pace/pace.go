// Package pace spares a short run the collections of a small heap, which cost up to a
// third of its time. After the first one, Go's usual pace bounds memory.
//
// It is a package of its own so that it starts before Kubernetes' packages, whose
// initialisers would be collected five times.
package pace

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollectionMB is more than most runs allocate.
const firstCollectionMB = 96

func init() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The smallest heap goal is 4 MB at 100 percent, and grows with the percentage.
	usual := debug.SetGCPercent(firstCollectionMB / 4 * 100)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
