package gen

import (
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// Manifest is one CRD as the crd generator names and encodes it, without a header.
type Manifest struct {
	output.Job
	CRD *schema.CRD
}

// SourcesOf returns the packages that some manifests are made from.
func SourcesOf(manifests []Manifest) []string {
	var sources []string
	for _, m := range manifests {
		sources = append(sources, m.Sources...)
	}
	return sorted.Union(sources)
}
