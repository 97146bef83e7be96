package ownership

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// NextLock returns the lock as it is after the verdicts of a run's targets.
func NextLock(stored *lock.Lock, verdicts []Verdict) *lock.Lock {
	next, written := stored.Clone(), lock.New()
	for _, verdict := range verdicts {
		for _, path := range verdict.forgotten {
			delete(next.Outputs, path)
		}
		addAll(written.Outputs, verdict.written.Outputs)
		addAll(written.Inputs, verdict.written.Inputs)
		addAll(written.Targets, verdict.written.Targets)
	}
	maps.Copy(next.Outputs, written.Outputs)
	maps.Copy(next.Inputs, written.Inputs)
	maps.Copy(next.Targets, written.Targets)
	return next
}

func addAll(to, from map[string][]string) {
	for key, names := range from {
		to[key] = sets.List(sets.New(to[key]...).Insert(names...))
	}
}

func (r *reconciler) noteLockChanges() {
	for path := range r.lock.Outputs {
		if !r.keepsInLock(path) {
			r.verdict.forgotten = append(r.verdict.forgotten, path)
		}
	}
	written := lock.New()
	for _, file := range r.run.Files {
		// The lock is the same for everyone, so it leaves out where a flag has sent a file outside.
		holdsIt := func(place string) bool { return load.Within(place, file.Path) }
		if holdsIt(r.module.Dir) || slices.ContainsFunc(r.run.Configured, holdsIt) {
			written.Outputs[file.Path] = file.Sources
			written.Targets[file.Path] = r.writersAfter(file.Path)
		}
		for _, source := range file.Sources {
			written.Inputs[source] = r.inputsAfter(source)
		}
	}
	r.verdict.written = written
}

// writersAfter returns the target, and those that share the file and have not run.
func (r *reconciler) writersAfter(path string) []string {
	if r.name == "" {
		return nil
	}
	hasRun := func(name string) bool { return slices.Contains(r.run.Active, name) }
	return append(slices.DeleteFunc(r.otherWriters(path), hasRun), r.name)
}

func (r *reconciler) inputsAfter(source string) []string {
	// Deleting a package's generated files is how the user gives up its hidden ones.
	if r.whyLacking(source) != "" && r.hasOutputs(source) {
		return sets.List(sets.New(r.run.Inputs[source]...).Insert(r.lock.Inputs[source]...))
	}
	return r.run.Inputs[source]
}

// keepsInLock forgets a missing file only where the run can tell that it is not to
// come back. Generated files need not be committed.
func (r *reconciler) keepsInLock(path string) bool {
	if _, isStale := slices.BinarySearch(r.verdict.Stale, path); isStale || slices.Contains(r.run.Given, path) {
		return false
	}
	isIdleGenerators := slices.ContainsFunc(r.placesOf(path), func(place Place) bool { return !place.Runs })
	return r.planned[path] || isIdleGenerators || r.isLeftToNeighbours(path) || exists(path)
}
