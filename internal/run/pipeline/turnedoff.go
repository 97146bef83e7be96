package pipeline

import (
	"maps"
	"os"
	"slices"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
)

// turnedOff returns the files that the lock lists for a generator which no longer runs in a target.
// They are reported and not deleted, since a command with --only or --also may still write them.
func (b *batch) turnedOff(r *run) []ownership.Leftover {
	all := selection(b.Generators)
	configured := all.runningIn(r.Stored)
	isWholeRun := !b.NamesPackages && !slices.ContainsFunc(configured, func(g *gen.Generator) bool { return !r.selected.has(g) })
	if !isWholeRun || !b.ownsFiles() || b.HasSecondConfig {
		return nil
	}

	inUse := r.selected.outputs(r.target)
	for _, neighbour := range r.neighbours() {
		inUse = append(inUse, neighbour.Outputs...)
	}
	var abandoned []string
	for _, path := range slices.Sorted(maps.Keys(b.stored.Outputs)) {
		isInput := slices.ContainsFunc(b.allRuns, func(other *run) bool { return slices.Contains(other.existingCRDFiles, path) })
		if isInput || output.AnyHolds(inUse, path) {
			continue
		}
		if _, missing := os.Lstat(path); missing == nil {
			abandoned = append(abandoned, path)
		}
	}

	var leftovers []ownership.Leftover
	for _, g := range all {
		outputs := g.Outputs(r.target)
		isOfGenerator := func(path string) bool { return output.AnyHolds(outputs, path) }
		files := slices.DeleteFunc(slices.Clone(abandoned), func(path string) bool { return !isOfGenerator(path) })
		switch {
		case len(files) == 0:
		case r.runsElsewhere(g):
			// The generator has only moved, to a target with another folder.
			for _, path := range files {
				leftovers = append(leftovers, ownership.Leftover{Path: path, IsDisplaced: true, Files: []string{path}})
			}
		default:
			leftovers = append(leftovers, ownership.Leftover{Path: files[0], Generator: g.Name, Files: files})
		}
		abandoned = slices.DeleteFunc(abandoned, isOfGenerator)
	}
	return leftovers
}
