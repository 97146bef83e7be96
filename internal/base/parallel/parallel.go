// Package parallel spreads independent work over the processors, with an errgroup of that size.
package parallel

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Each calls do for every item, starting them in order, and waits for all.
func Each[T any](items []T, do func(T)) {
	Map(items, func(item T) struct{} { do(item); return struct{}{} })
}

// Map returns the result of do for every item, in the order of the items.
func Map[T, R any](items []T, do func(T) R) []R {
	results := make([]R, len(items))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		workers.Go(func() error { results[i] = do(item); return nil })
	}
	_ = workers.Wait() // No worker returns an error.
	return results
}
