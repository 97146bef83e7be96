package breaking

import (
	"go/token"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
)

// CRD is one side of a comparison.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	// Locate returns the source of a path in a version; either may be empty.
	Locate func(version, path string) token.Position
	// IsFromTypes says that the CRD was built from today's Go types, and not read from a file.
	IsFromTypes bool
	// HasConversionCode says that its Go types convert to each other.
	HasConversionCode bool

	// bounded holds the CRD's Go types if it was built with go-bounds, and is nil otherwise.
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
