// Package gcpercent trades some memory for fewer collections, since a run is short. It is a package
// of its own so that it starts before Kubernetes' packages, whose initialisers allocate a lot.
package gcpercent

import (
	"os"
	"runtime/debug"
)

func init() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(130)
	}
}
