package breaking

import (
	"go/token"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/crdfile"
	"github.com/crdsmith/crdsmith/internal/load"
)

// CRD is one side of a comparison.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	// Locate returns the source of a path in a version; either may be empty.
	Locate func(version, path string) token.Position
}

// Set holds CRDs by name.
type Set map[string]CRD

// SetOf returns CRDs whose findings point at their documents.
func SetOf(read crdfile.Set) Set {
	set := Set{}
	for name, crd := range read {
		set[name] = CRD{crd.CustomResourceDefinition, func(string, string) token.Position { return crd.Pos }}
	}
	return set
}

// Place is a file, or a folder with those below it.
type Place struct {
	Path string
	// Except holds the files and folders in it that are compared by themselves.
	Except []string
}

func (p Place) holds(path string) bool {
	isExcepted := slices.ContainsFunc(p.Except, func(other string) bool { return load.Within(other, path) })
	return path == p.Path || crdfile.IsManifest(path) && !isExcepted
}

// Read returns the CRDs in a place.
func Read(place Place) (Set, error) {
	read := crdfile.Set{}
	err := crdfile.Walk(place.Path, func(path string, content []byte) error {
		if !place.holds(path) {
			return nil
		}
		return read.Add(path, content)
	})
	return SetOf(read), err
}
