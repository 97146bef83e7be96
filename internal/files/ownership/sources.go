package ownership

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// whyLacking says why the run has not seen all that a source once gave. It returns
// "" if the source was seen whole, or is gone.
func (r *reconciler) whyLacking(source string) string {
	cause, isKnown := r.lacking[source]
	if !isKnown {
		cause = r.examine(source)
		r.lacking[source] = cause
	}
	return cause
}

func (r *reconciler) examine(source string) string {
	listing := r.run.Listing
	switch root := listing.Root(source); {
	case slices.Contains(r.run.Faulty, source):
		return "it has errors, which crdsmith lint shows"
	case slices.Contains(r.run.Duplicates, source):
		return "it declares a kind that a requested package has in the same version"
	case root != nil:
		if hidden := r.hiddenInput(root); hidden != "" {
			return "its file " + hidden + " is left out of the build, as by a tag that the key tags lacks"
		}
		return r.whyMovedOutOfSight(source)
	case listing.IsGone(source):
		return r.whyMovedOutOfSight(source)
	case listing.Failures[source] != "":
		return listing.Failures[source]
	case listing.Scope.Includes(source):
		return r.whyMovedOutOfSight(source) // it has no markers any more
	}
	return "it is not among the packages of this run"
}

// hiddenInput returns a file that has added to an output, and that the load has
// left out this time.
func (r *reconciler) hiddenInput(p *load.Package) string {
	if inputs, isRecorded := r.lock.Inputs[p.Path]; isRecorded {
		if i := slices.IndexFunc(inputs, p.Hides); i >= 0 {
			return inputs[i]
		}
		return ""
	}
	// Without the lock's word, a hidden file counts if something is left over.
	for _, skipped := range r.run.Listing.Skipped {
		if filepath.Dir(skipped.Pos.Filename) == p.Dir && !skipped.IsSymlink && r.hasLeftovers(p.Path) {
			return filepath.Base(skipped.Pos.Filename)
		}
	}
	return ""
}

// whyMovedOutOfSight looks for an input that is gone, but may be a file that a build
// constraint now hides: one in the same folder, or of the same name in another.
func (r *reconciler) whyMovedOutOfSight(source string) string {
	dir, isOwn := r.module.DirOf(source)
	for _, name := range r.lock.Inputs[source] {
		if !isOwn || exists(filepath.Join(dir, name)) {
			continue
		}
		for _, skipped := range r.run.Listing.Skipped {
			path := skipped.Pos.Filename
			if !skipped.IsSymlink && (filepath.Dir(path) == dir || filepath.Base(path) == name) {
				return fmt.Sprintf("its file %s may now be %s, which is left out of the build, as by a tag that the key tags lacks",
					name, diag.Relative(r.module.Dir, path))
			}
		}
	}
	return ""
}

// hasOutputs reports whether any existing file is known to come from a source.
func (r *reconciler) hasOutputs(source string) bool {
	for _, record := range r.records {
		if slices.Contains(record.sources, source) {
			return true
		}
	}
	return false
}

func (r *reconciler) hasLeftovers(source string) bool {
	for path, record := range r.records {
		if slices.Contains(record.sources, source) && !r.planned[path] && r.isRunsAlone(path) {
			return true
		}
	}
	return false
}

// sourcesOf returns all that an existing file depends on. One of the client family
// that is about no package in particular depends on every one.
func (r *reconciler) sourcesOf(path string) []string {
	if sources := r.records[path].sources; len(sources) > 0 || !r.isClients(path) {
		return sources
	}
	return r.clientSources()
}

// firstLacking returns one of the sources that the run has not seen whole, or "".
func (r *reconciler) firstLacking(sources []string) string {
	for _, source := range sources {
		if r.whyLacking(source) != "" {
			return source
		}
	}
	return ""
}

func (d *Disk) isClients(path string) bool {
	return slices.ContainsFunc(d.placesOf(path), func(place Place) bool { return place.HoldsClients })
}

// isRunsAlone reports whether a path belongs to generators of this run, and to no others.
func (d *Disk) isRunsAlone(path string) bool {
	places := d.placesOf(path)
	return len(places) > 0 && !slices.ContainsFunc(places, func(place Place) bool { return !place.Runs })
}
