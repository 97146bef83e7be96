package ownership

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/files/output"
)

// judgeLeftovers decides on each file in the run's places that it has not made.
func (r *reconciler) judgeLeftovers() {
	r.noteDisplaced()
	mentioned := map[string]bool{}
	for _, path := range r.candidates() {
		if r.planned[path] || !r.isRunsAlone(path) || r.isLeftToNeighbours(path) {
			continue
		}
		sources, isClaimed := r.claimOn(path)
		if !isClaimed {
			if r.looksLeftOver(path) {
				r.verdict.Leftovers = append(r.verdict.Leftovers, Leftover{Path: path})
			}
			continue
		}
		switch lacking := r.firstLacking(sources); {
		case !r.isAskedAbout(path, sources):
			if r.records[path].isNarrowed {
				r.verdict.Leftovers = append(r.verdict.Leftovers, Leftover{Path: path, IsDisplaced: true})
			}
		case lacking == "":
			r.verdict.Stale = append(r.verdict.Stale, path)
		case !mentioned[lacking]:
			mentioned[lacking] = true
			r.verdict.Leftovers = append(r.verdict.Leftovers, Leftover{Path: path, Source: lacking, Cause: r.whyLacking(lacking)})
		}
	}
}

// noteDisplaced finds the run's own files under a name that it no longer writes, as after
// a change from a folder to a bundle. Another command may write them, so they stay.
func (r *reconciler) noteDisplaced() {
	isOutside := func(source string) bool { return !r.run.Listing.Scope.Requests(source) }
	for _, path := range slices.Sorted(maps.Keys(r.lock.Outputs)) {
		if r.planned[path] {
			continue
		}
		isBeside := slices.ContainsFunc(r.places, func(place Place) bool { return place.Runs && place.Dir == filepath.Dir(path) })
		hasPlace := len(r.placesOf(path)) > 0 || len(r.possibleWriters(path)) > 0
		if isBeside && !hasPlace && !r.run.IsPartial && !slices.ContainsFunc(r.lock.Outputs[path], isOutside) && exists(path) {
			r.verdict.Leftovers = append(r.verdict.Leftovers, Leftover{Path: path, IsDisplaced: true})
		}
	}
}

// candidates returns the existing files that any place may hold, sorted.
func (r *reconciler) candidates() []string {
	paths := slices.Concat(slices.Collect(maps.Keys(r.records)), slices.Collect(maps.Keys(r.goFiles)))
	for _, path := range r.run.Listing.Scope.Generated {
		if r.module.Owns(path) {
			paths = append(paths, path)
		}
	}
	for _, place := range r.places {
		if place.Dir == "" || place.IsTree || !place.Runs {
			continue
		}
		entries, _ := os.ReadDir(place.Dir)
		for _, entry := range entries {
			if !entry.IsDir() {
				paths = append(paths, filepath.Join(place.Dir, entry.Name()))
			}
		}
	}
	return sets.List(sets.New(paths...))
}

// claimOn returns the sources of a file that is crdsmith's. A file that the user
// has since made their own is not, whatever the lock says.
func (r *reconciler) claimOn(path string) (sources []string, isClaimed bool) {
	record := r.records[path]
	if filepath.Ext(path) != ".go" {
		content, _ := os.ReadFile(path)
		canTell := slices.ContainsFunc(r.placesOf(path), func(place Place) bool { return place.Recognizes != nil })
		return record.sources, record.isClaimed && (!canTell || r.recognizes(path, content, content))
	}
	file := r.goFile(path)
	switch {
	case record.isClaimed:
		return r.withoutHost(path, r.sourcesOf(path)), r.otherOwnerOfGo(file) == ""
	case file.isOwn() && !r.isInTree(path):
		return []string{r.module.PathOf(filepath.Dir(path))}, true
	}
	return nil, false
}

// withoutHost drops the host, the package that a file lies in, from the file's sources. It does so if the run does not
// read the host's markers, and no marker of the host has added to the file. The file then exists only for its other sources.
func (r *reconciler) withoutHost(path string, sources []string) []string {
	host := r.module.PathOf(filepath.Dir(path))
	if p := r.run.Listing.PackageIn(filepath.Dir(path)); p != nil {
		host = p.Path
	}
	if r.isInTree(path) || len(sources) < 2 || len(r.lock.Inputs[host]) > 0 || r.run.Listing.Scope.Includes(host) {
		return sources
	}
	return slices.DeleteFunc(slices.Clone(sources), func(source string) bool { return source == host })
}

func (d *Disk) goFile(path string) *goFile {
	if file := d.goFiles[path]; file != nil {
		return file
	}
	return readGoFile(path)
}

// isAskedAbout keeps a partial run to the files of its own packages, and of those
// that are gone.
func (r *reconciler) isAskedAbout(path string, sources []string) bool {
	if r.isClients(path) {
		return r.run.AffectsClients
	}
	// New code in a package may declare the same names.
	isBeside := func(file output.File) bool { return filepath.Dir(file.Path) == filepath.Dir(path) }
	if filepath.Ext(path) == ".go" && slices.ContainsFunc(r.run.Files, isBeside) {
		return true
	}
	listing := r.run.Listing
	return !r.run.IsPartial && r.isAllOwn(sources) || slices.ContainsFunc(sources, func(source string) bool {
		return listing.Scope.Requests(source) || listing.IsGone(source)
	})
}

func (d *Disk) isAllOwn(sources []string) bool {
	for _, source := range sources {
		if _, isOwn := d.module.DirOf(source); !isOwn {
			return false
		}
	}
	return true
}
