// Package ownership decides what a run may do to the files that are already there.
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
// Reconcile takes the run's files and applies the rules: overwrite.go those about writes, and
// leftovers.go those about deletions. Neither writes anything. adoption.go has what a first run
// over another tool's files needs.
package ownership

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"syscall"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Place is an output of a generator that is, or may once have been, part of a run.
type Place struct {
	output.Destination
	// Generator is that generator's name, and Runs says that it is part of this run.
	Generator string
	Runs      bool
	// HoldsClients says that the files are of the client family, which is brought up to date as one unit.
	HoldsClients bool
	// MayComeFrom is set for a role. The role gives up any other package that the lock lists for it.
	MayComeFrom func(importPath string) bool
}

// Disk is the state of the places before a run.
type Disk struct {
	module load.Module
	places []Place
	// name is the target's, and neighbours are the project's other targets.
	name       string
	neighbours []Neighbour
	lock       *lock.Lock
	// goFiles holds the Go in the places that are trees, by path, and goFilesIn holds it by folder.
	goFiles   map[string]*goFile
	goFilesIn map[string][]*goFile
	// records holds the existing files whose sources are known, by path.
	records map[string]record
	// holders remembers the answers of placesOf, which every rule asks. It has no lock. Units may call HandWritten
	// concurrently only because Survey has already asked about every path in goFiles.
	holders map[string][]Place
}

// record says where an existing file came from.
type record struct {
	sources []string
	// isClaimed is false for another tool's file that names its sources.
	isClaimed bool
	// isNarrowed says that the lock lists more sources for the file, which the file is to give up.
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
func Survey(site Site, stored *lock.Lock) (*Disk, error) {
	d := &Disk{
		module: site.Module, places: site.Places, name: site.Name, neighbours: site.Neighbours, lock: stored,
		goFiles: map[string]*goFile{}, goFilesIn: map[string][]*goFile{},
		records: map[string]record{}, holders: map[string][]Place{},
	}
	// The code in the trees must fit together, so all trees are read if any is written.
	if slices.ContainsFunc(d.places, func(place Place) bool { return place.IsTree && place.Runs }) {
		if err := d.readTrees(); err != nil {
			return nil, err
		}
	}
	for path, sources := range stored.Outputs {
		if len(d.placesOf(path)) > 0 && (d.goFiles[path] != nil || exists(path)) {
			d.records[path] = d.recordFromLock(path, sources)
		}
	}
	for path, file := range d.goFiles {
		if _, isRecorded := d.records[path]; !isRecorded {
			d.recordFromHeader(file)
		}
	}
	return d, nil
}

func (d *Disk) recordFromLock(path string, sources []string) record {
	kept := slices.DeleteFunc(slices.Clone(sources), func(source string) bool {
		return slices.ContainsFunc(d.placesOf(path), func(place Place) bool { return place.MayComeFrom != nil && !place.MayComeFrom(source) })
	})
	return record{sources: kept, isClaimed: true, isNarrowed: len(kept) < len(sources)}
}

// recordFromHeader is for a file that the lock does not list, such as one outside the project's root.
func (d *Disk) recordFromHeader(file *goFile) {
	switch _, isOwnPackage := d.module.DirOf(file.source); {
	case !file.isOwn():
		d.recordFromIndex(file)
	case file.source == "":
		d.records[file.path] = record{isClaimed: true}
	// A file about another module's package may have been copied from that project.
	case isOwnPackage:
		d.records[file.path] = record{sources: []string{file.source}, isClaimed: true}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
}

// placesOf returns the places that hold a path. Several generators may share a file.
func (d *Disk) placesOf(path string) []Place {
	holding, isKnown := d.holders[path]
	if isKnown {
		return holding
	}
	for _, place := range d.places {
		if place.Holds(path) {
			holding = append(holding, place)
		}
	}
	// An API package may lie in a tree.
	if i := slices.IndexFunc(holding, func(place Place) bool { return place.Dir == "" }); i >= 0 {
		holding = holding[i : i+1]
	}
	d.holders[path] = holding
	return holding
}

// Recorded returns the sources of each existing file in the generators' folders.
// Files in API packages are left out: each is about the package that it is in.
func (d *Disk) Recorded(generators ...string) map[string][]string {
	isTheirs := func(place Place) bool { return place.Dir != "" && slices.Contains(generators, place.Generator) }
	recorded := map[string][]string{}
	for path, r := range d.records {
		if slices.ContainsFunc(d.placesOf(path), isTheirs) && d.isSurelyOwn(path) {
			recorded[path] = r.sources
		}
	}
	return recorded
}

// Sources returns the packages that the generators' files were made from.
func (d *Disk) Sources(generators ...string) []string {
	return sets.List(sets.New(slices.Concat(slices.Collect(maps.Values(d.Recorded(generators...)))...)...))
}
