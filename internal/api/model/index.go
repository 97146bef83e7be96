package model

import (
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// A few files of the client family are about all its kinds: the clientset, the scheme, the informers' factory, and
// what the fakes know of the CRDs. They are written last, from an Index. The types of this file are plain data,
// so that a large run can drop each group's model once it has a Summary, and take a Summary from the cache.

// Summary is what one model adds to the Index.
type Summary struct {
	Versions   []*VersionSummary
	MergeTypes []MergeType
}

// VersionSummary is what is kept of a GroupVersion.
type VersionSummary struct {
	Placement
	Kinds    []KindSummary
	Builders []BuilderSummary
	// Resources has one entry for each of Kinds. For the kinds with a hub, OtherVersions holds the versions that have
	// no client.
	Resources, OtherVersions []Resource
	// CallsHelpers says that a client calls the shipped package clientutil, and
	// WritesStatus that a client has a method which can end in an unknown outcome.
	CallsHelpers, WritesStatus bool
}

// KindSummary is what is kept of a Kind.
type KindSummary struct {
	Name, Plural, Resource string
	HasList, HasInformer   bool
}

// BuilderSummary is what is kept of an ApplyType.
type BuilderSummary struct {
	KindInJSON, GoName string
}

// Resource is what a strict fake knows of one version of a kind.
type Resource struct {
	API
	// Kind is the value of kind in its objects, and SchemaName its name in the merge schema.
	Kind, Plural, SchemaName     string
	Unserved, Namespaced, Status bool
	Scale                        *apiextensionsv1.CustomResourceSubresourceScale
	// These hold the paths of fields.
	Selectable, Nullable, Hollow, Removed []string
	// GoType is empty for a kind that is only in existing-crds.
	GoType TypeName
	// IsConverted says that the kind has a hub, and IsStored that this is its stored version.
	IsConverted, IsStored bool
}

// MergeType is one definition of the merge schema.
type MergeType struct {
	Name, YAML string
}

// Index is the whole client family of a run.
type Index struct {
	Setup
	// Versions are the packages with clients, and ApplyVersions those with apply configurations.
	Versions, ApplyVersions []*VersionSummary
	// MergeTypes may repeat a definition that several groups have.
	MergeTypes []MergeType
}

// NewIndex joins the summaries of models whose Claims agree.
func NewIndex(setup Setup, summaries ...Summary) *Index {
	index := &Index{Setup: setup}
	var all []*VersionSummary
	for _, summary := range summaries {
		all = append(all, summary.Versions...)
		index.MergeTypes = append(index.MergeTypes, summary.MergeTypes...)
	}
	slices.SortStableFunc(all, func(x, y *VersionSummary) int { return x.Compare(y.Placement) })
	for _, v := range all {
		if len(v.Kinds) > 0 {
			index.Versions = append(index.Versions, v)
		}
		if len(v.Builders) > 0 {
			index.ApplyVersions = append(index.ApplyVersions, v)
		}
	}
	return index
}

// Resources returns what the strict fakes serve, in the order of Clientset.ServedKinds.
func (index *Index) Resources() []Resource {
	var withClients, others []Resource
	for _, v := range index.Versions {
		withClients, others = append(withClients, v.Resources...), append(others, v.OtherVersions...)
	}
	return append(withClients, others...)
}

// CallsHelpers reports whether any client calls the shipped package clientutil.
func (index *Index) CallsHelpers() bool {
	return slices.ContainsFunc(index.Versions, func(v *VersionSummary) bool { return v.CallsHelpers })
}

// WritesStatus reports whether any client has a method that can end in an unknown outcome.
func (index *Index) WritesStatus() bool {
	return slices.ContainsFunc(index.Versions, func(v *VersionSummary) bool { return v.WritesStatus })
}
