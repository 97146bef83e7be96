package schema

import (
	"go/token"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// CRD is one kind in all its versions.
type CRD struct {
	Object *apiextensionsv1.CustomResourceDefinition
	Origin Origin
	// File is the place of the manifest, for a CRD that comes from one.
	File token.Position
	// StatesPreservation says that spec.preserveUnknownFields is written even if it
	// is false, which Object cannot tell from unset.
	StatesPreservation bool
	// HasGoBounds says that its schemas refuse what its Go types cannot decode.
	HasGoBounds bool
	// HowToShrink is the advice for a CRD that is too large, given the settings that it was built with.
	HowToShrink string
	// Versions matches Object.Spec.Versions.
	Versions []*Version
	// Skipped holds the types marked +kubebuilder:skipversion.
	Skipped []*load.Type
}

// Namespaced reports whether the kind's objects live in namespaces.
func (c *CRD) Namespaced() bool { return c.Object.Spec.Scope != apiextensionsv1.ClusterScoped }

// Complete reports whether every version has its schema.
func (c *CRD) Complete() bool {
	return !slices.ContainsFunc(c.Versions, func(v *Version) bool { return v.Root == nil })
}

// Sources returns the import paths of the packages that it is made from.
func (c *CRD) Sources() []string {
	var sources []string
	for _, t := range c.types() {
		sources = append(sources, t.Package.Path)
	}
	return sets.List(sets.New(sources...))
}

// IsRequested reports whether the run's patterns match a package of any of the CRD's versions.
func (c *CRD) IsRequested() bool {
	return slices.ContainsFunc(c.types(), func(t *load.Type) bool { return t.Package.Role == load.Requested })
}

func (c *CRD) types() []*load.Type {
	all := slices.Clone(c.Skipped)
	for _, v := range c.Versions {
		all = append(all, v.Type)
	}
	return all
}

// Version returns the first version of that name, or nil.
func (c *CRD) Version(name string) *Version {
	for _, v := range c.Versions {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// Main returns the version that speaks for the whole CRD: the stored one.
func (c *CRD) Main() *Version {
	for _, v := range c.Versions {
		if v.Spec().Storage {
			return v
		}
	}
	return c.Versions[0]
}

// Markers returns the markers on all of the kind's types. The stored version's
// come last, so that they win where controller-gen goes by map order.
func (c *CRD) Markers() load.Markers {
	all := typeMarkers(c.Skipped).All(markers.KubebuilderResource, markers.Metadata)
	for _, stored := range []bool{false, true} {
		for _, v := range c.Versions {
			if v.Type.Markers.Has(markers.StorageVersion) == stored {
				all = append(all, v.Type.Markers...)
			}
		}
	}
	return all
}

// Version is one version of a kind.
type Version struct {
	CRD  *CRD
	Name string
	Type *load.Type
	// Root is nil if the schema was not built.
	Root *Node
	// InGo is what the type would give, if Root is from a file. It may be nil too.
	InGo *Node
	// Scale is nil without the subresource.
	Scale *Scale

	hub *Version
	// siblings holds all versions of the kind, gated or not.
	siblings []*Version
	// size is the length of the schema as JSON, if the schema is for a manifest.
	size int
}

// Spec returns the version's entry in the CRD.
func (v *Version) Spec() *apiextensionsv1.CustomResourceDefinitionVersion {
	return &v.CRD.Object.Spec.Versions[slices.Index(v.CRD.Versions, v)]
}

// HasStatus reports whether the version has the status subresource.
func (v *Version) HasStatus() bool {
	subresources := v.Spec().Subresources
	return subresources != nil && subresources.Status != nil
}
