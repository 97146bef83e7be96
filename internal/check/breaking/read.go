package breaking

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Place is a file, or a folder with those below it.
type Place struct {
	Path string
	// Except lists the files and folders below Path that are left out, because they are compared separately.
	Except []string
	// IsForeign, if set, picks the files that belong to another project. An error in such a file is ignored.
	IsForeign func(path string) bool
	// Parsed, if set, keeps each file's CRDs. Most files are the same in a revision and on the disk, and are then parsed once.
	Parsed map[string]*File
}

// File is a manifest, with its CRDs once it is parsed.
type File struct {
	path    string
	content []byte
	crds    crdfile.Set
	err     error
}

func (p Place) holds(path string) bool {
	isExcepted := slices.ContainsFunc(p.Except, func(other string) bool { return load.Within(other, path) })
	return path == p.Path || manifest.HasExtension(path) && !isExcepted
}

// parse returns the CRDs of some of the place's files.
func (p Place) parse(files []*File) (Set, error) {
	parallel.Each(files, func(file *File) {
		if known := p.Parsed[file.path]; known != nil && bytes.Equal(known.content, file.content) {
			*file = *known
			return
		}
		file.crds = crdfile.Set{}
		file.err = file.crds.Add(file.path, file.content)
	})
	all := crdfile.Set{}
	for _, file := range files {
		if p.Parsed != nil {
			p.Parsed[file.path] = file
		}
		err := cmp.Or(all.Merge(file.crds), file.err)
		if isForeign := p.IsForeign != nil && p.IsForeign(file.path); err != nil && !isForeign {
			return nil, err
		}
	}
	return SetOf(all), nil
}

// Read returns the CRDs in a place. The set is empty, and not nil, if the place is missing.
func Read(place Place) (Set, error) {
	var files []*File
	err := manifest.Walk(place.Path, func(path string, content []byte) error {
		if place.holds(path) {
			files = append(files, &File{path: path, content: content})
		}
		return nil
	})
	crds, unparsed := place.parse(files)
	return crds, cmp.Or(unparsed, err)
}
