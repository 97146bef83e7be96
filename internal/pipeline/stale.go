package pipeline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/gen"
)

// stale returns the files that a generator wrote and whose source is gone. Where
// that cannot be told, the file stays.
func (r *run) stale(made outcome) []string {
	// fresh holds the run's files, and their folders.
	fresh := map[string]bool{}
	for _, file := range made.Files {
		fresh[file.Path] = true
		fresh[filepath.Dir(file.Path)] = true
	}
	found := r.staleInTrees(fresh)
	leftover := gen.Leftover{Scope: r.listing.Scope, APIs: made.APIs, Served: r.survey.served()}
	for _, g := range r.selected {
		leftover.Header = r.headerFor(g)
		for _, out := range g.Outputs(r.target) {
			for _, path := range r.filesIn(out) {
				if !fresh[path] && isStale(out, path, leftover) {
					found = append(found, path)
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func isStale(out gen.Output, path string, leftover gen.Leftover) bool {
	content, err := os.ReadFile(path)
	leftover.Name = filepath.Base(path)
	leftover.Content = strings.ReplaceAll(string(content), "\r\n", "\n")
	return err == nil && out.IsStale(leftover)
}

func (r *run) filesIn(out gen.Output) []string {
	var paths []string
	switch {
	case out.IsTree:
	case out.Dir == "":
		paths = slices.DeleteFunc(slices.Clone(r.listing.Scope.Generated), func(path string) bool { return !r.Module.Owns(path) })
	default:
		entries, _ := os.ReadDir(out.Dir)
		for _, entry := range entries {
			if entry.Type().IsRegular() {
				paths = append(paths, filepath.Join(out.Dir, entry.Name()))
			}
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !out.Holds(path) })
}

var codeGeneratorTools = []string{"client-gen", "lister-gen", "informer-gen", "applyconfiguration-gen"}

// staleInTrees needs no test of the source, because every package that the trees
// have code for, and that still exists, is part of the run.
func (r *run) staleInTrees(fresh map[string]bool) []string {
	idle := r.present.where(func(g *gen.Generator) bool { return !r.selected.has(g) }).outputs(r.target)
	var found []string
	for path, file := range r.survey.files {
		isIdle := slices.ContainsFunc(idle, func(out gen.Output) bool { return out.Holds(path) })
		// code-generator's files are known to be ours only beside our own.
		isOurs := file.writer == ownWriter || slices.Contains(codeGeneratorTools, file.writer) && fresh[filepath.Dir(path)]
		if isOurs && !isIdle && !fresh[path] {
			found = append(found, path)
		}
	}
	return found
}
