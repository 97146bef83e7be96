package breaking

import (
	"go/token"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// CRD is one side of a comparison.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	// Locate returns the source of a path in a version; either may be empty.
	Locate func(version, path string) token.Position
	// IsFromTypes says that today's Go has given it, and no file.
	IsFromTypes bool
	// HasConversionCode says that its Go types convert to each other.
	HasConversionCode bool

	// bounded holds its types, if go-bounds has shaped it.
	bounded *schema.CRD
	// gainedGoBounds says that AddGoBounds has changed it.
	gainedGoBounds bool
}

// Set holds CRDs by name.
type Set map[string]CRD

// SetOf returns CRDs whose findings point at their documents.
func SetOf(read crdfile.Set) Set {
	set := Set{}
	for name, crd := range read {
		locate := func(string, string) token.Position { return crd.Pos }
		set[name] = CRD{CustomResourceDefinition: crd.CustomResourceDefinition, Locate: locate}
	}
	return set
}

// Place is a file, or a folder with those below it.
type Place struct {
	Path string
	// Except holds the files and folders in it that are compared by themselves.
	Except []string
	// IsForeign, if set, picks the files that may be unreadable, as another project's.
	IsForeign func(path string) bool
}

func (p Place) holds(path string) bool {
	isExcepted := slices.ContainsFunc(p.Except, func(other string) bool { return load.Within(other, path) })
	return path == p.Path || manifest.HasExtension(path) && !isExcepted
}

func (p Place) add(into crdfile.Set, path string, content []byte) error {
	err := into.Add(path, content)
	if p.IsForeign != nil && p.IsForeign(path) {
		return nil
	}
	return err
}

// Read returns the CRDs in a place.
func Read(place Place) (Set, error) {
	read := crdfile.Set{}
	err := manifest.Walk(place.Path, func(path string, content []byte) error {
		if !place.holds(path) {
			return nil
		}
		return place.add(read, path, content)
	})
	return SetOf(read), err
}
