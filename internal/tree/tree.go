// Package tree decides what a run may do to the files that are already there.
//
// Nothing is guessed from a file's content alone. A file is claimed if the lock
// lists it, or if it is Go with crdsmith's own header. From that follow the rules:
//
//   - A claimed file is deleted only if each of its sources was seen whole or is gone.
//   - A file is not rewritten while one of its sources cannot be read.
//   - An unclaimed file is replaced only if it is plainly a replaced tool's output,
//     and is never deleted.
//   - A file that another target may have written is left to that one.
//
// Survey reads the disk before the load, and says which packages to load as well.
// Reconcile takes the run's files and applies the rules. Neither writes anything.
package tree

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// Place is an output of a generator that is, or may once have been, part of a run.
type Place struct {
	gen.Output
	Generator *gen.Generator
	// Runs says that the generator is part of this one.
	Runs bool
	// MayComeFrom is set for a role. The role gives up any other package that the lock lists for it.
	MayComeFrom func(importPath string) bool
}

// Tree is the state of the places before a run.
type Tree struct {
	module load.Module
	places []Place
	// name is the target's, and neighbours are the project's other targets.
	name       string
	neighbours []Neighbour
	lock       *lock.Lock
	// goFiles holds the Go in the places that are trees, by path.
	goFiles map[string]*goFile
	// records holds the existing files whose sources are known, by path.
	records map[string]record
	// locksClients says that the lock lists some of the goFiles.
	locksClients bool
	// holders remembers the answers of placesOf, which every rule asks.
	holders map[string][]Place
}

// record says where an existing file came from.
type record struct {
	sources []string
	// isClaimed is false for another tool's file that names its sources.
	isClaimed bool
	// isNarrowed says that the lock has more sources for it, which it is to give up.
	isNarrowed bool
}

// Site is where one target of a project writes.
type Site struct {
	Module load.Module
	// Name is the target's, or empty in a project without targets.
	Name       string
	Places     []Place
	Neighbours []Neighbour
}

// Survey reads a site's places, with what the lock says about them.
func Survey(site Site, stored *lock.Lock) (*Tree, error) {
	t := &Tree{
		module: site.Module, places: site.Places, name: site.Name, neighbours: site.Neighbours, lock: stored,
		goFiles: map[string]*goFile{}, records: map[string]record{}, holders: map[string][]Place{},
	}
	// Their code must fit together, so all are read if any is written.
	if slices.ContainsFunc(t.places, func(place Place) bool { return place.IsTree && place.Runs }) {
		if err := t.readTrees(); err != nil {
			return nil, err
		}
	}
	for path, sources := range stored.Outputs {
		if len(t.placesOf(path)) > 0 && exists(path) {
			t.records[path] = t.recordFromLock(path, sources)
		}
	}
	t.locksClients = slices.ContainsFunc(slices.Collect(maps.Keys(t.records)), func(path string) bool {
		return t.goFiles[path] != nil
	})
	for path, file := range t.goFiles {
		if _, isRecorded := t.records[path]; !isRecorded {
			t.recordFromHeader(file)
		}
	}
	return t, nil
}

func (t *Tree) recordFromLock(path string, sources []string) record {
	kept := slices.DeleteFunc(slices.Clone(sources), func(source string) bool {
		return slices.ContainsFunc(t.placesOf(path), func(place Place) bool { return place.MayComeFrom != nil && !place.MayComeFrom(source) })
	})
	return record{sources: kept, isClaimed: true, isNarrowed: len(kept) < len(sources)}
}

func (t *Tree) recordFromHeader(file *goFile) {
	switch {
	case file.isOwn() && file.source == "":
		t.records[file.path] = record{isClaimed: true}
	case file.isOwn():
		// Where the lock knows the others, this one was copied from another project.
		if _, isOwnPackage := t.module.DirOf(file.source); isOwnPackage || !t.locksClients {
			t.records[file.path] = record{sources: []string{file.source}, isClaimed: true}
		}
	default:
		for _, place := range t.placesOf(file.path) {
			if place.Index == file.path && place.replaces(file.header) {
				t.records[file.path] = record{sources: t.importedAPIs(file)}
			}
		}
	}
}

// importedAPIs returns the API packages that another tool's index file imports.
func (t *Tree) importedAPIs(file *goFile) []string {
	var apis []string
	for _, importPath := range file.imports() {
		firstElement, _, _ := strings.Cut(importPath, "/")
		dir, isOwn := t.module.DirOf(importPath)
		isStandard := !isOwn && !strings.Contains(firstElement, ".")
		isGenerated := slices.ContainsFunc(t.places, func(place Place) bool {
			return isOwn && place.IsTree && load.Within(place.Dir, dir)
		})
		if !isStandard && !IsMachinery(importPath) && !isGenerated {
			apis = append(apis, importPath)
		}
	}
	return apis
}

// IsMachinery reports whether a package is one that all clients import, whatever their API.
func IsMachinery(importPath string) bool {
	return strings.HasPrefix(importPath, "k8s.io/apimachinery/") || strings.HasPrefix(importPath, "k8s.io/client-go/")
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
}

// placesOf returns the places that hold a path. Several generators may share a file.
func (t *Tree) placesOf(path string) []Place {
	holding, isKnown := t.holders[path]
	if isKnown {
		return holding
	}
	for _, place := range t.places {
		if place.Holds(path) {
			holding = append(holding, place)
		}
	}
	// An API package may lie in a tree.
	if i := slices.IndexFunc(holding, func(place Place) bool { return place.Dir == "" }); i >= 0 {
		holding = holding[i : i+1]
	}
	t.holders[path] = holding
	return holding
}

// Recorded returns the sources of each existing file in the generators' folders.
// Files in API packages are left out: each is about the package that it is in.
func (t *Tree) Recorded(generators ...*gen.Generator) map[string][]string {
	isTheirs := func(place Place) bool { return place.Dir != "" && slices.Contains(generators, place.Generator) }
	recorded := map[string][]string{}
	for path, r := range t.records {
		if slices.ContainsFunc(t.placesOf(path), isTheirs) && t.isSurelyOwn(path) {
			recorded[path] = r.sources
		}
	}
	return recorded
}

// Sources returns the packages that the generators' files were made from.
func (t *Tree) Sources(generators ...*gen.Generator) []string {
	return sorted.Union(slices.Collect(maps.Values(t.Recorded(generators...)))...)
}
