// Package importer is crdsmith import: it turns CRDs into Go packages with markers, one for each group and version.
//
// The aim is a round trip. The markers give back the original CRD, and the Go types give back any
// object that the server has stored. One version of a kind goes through these steps:
//
//  1. Each node of its schema gets a shape, which says what sort of Go type holds it (shape.go). A node
//     that is one of Kubernetes' own types gets that type (known.go). A field gets a pointer if an object
//     can lack it and can have its zero (zero.go, specstatus.go, missing.go).
//  2. Each struct and enum gets a name (typenames.go). Those of the last import come first (previous.go).
//  3. Each of those is written as a declaration (declare.go, kind.go). For every field, the importer
//     knows the schema that the Go type alone would give. It closes the gap to the original with
//     markers, each of which it tries out (markers.go), and puts the rest into one override (patch.go).
//  4. The declarations are laid out as files (files.go), in a folder for the group (folders.go). Beside them go
//     the functions that keep what Go fields cannot hold (extra.go).
package importer

import (
	"context"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// Request is one import.
type Request struct {
	Module load.Module
	// Dir is the folder for the packages.
	Dir string
	// CRDs are from ReadPath or ReadPipe.
	CRDs crdfile.Set
	// Names are the entries of import-names.
	Names []ChosenName
	// Boilerplate is the comment for the top of each file.
	Boilerplate string
}

// Result has no changes if any finding is an error.
type Result struct {
	Changes []output.Change
	// Packages are the folders of the packages that have a kind of the request.
	Packages []string
	Findings []diag.Diagnostic
}

// importer holds what all groups of a request share.
type importer struct {
	Request
	known      *knownTypes
	vocabulary *markerset.Vocabulary
	chosen     *chosenNames
	report     *diag.List
}

// Run works out the files of an import, and writes nothing. Its error means a broken environment.
func Run(ctx context.Context, request Request) (*Result, error) {
	im := &importer{Request: request, report: &diag.List{}}
	var err error
	if im.vocabulary, err = markerset.New(); err != nil {
		return nil, err
	}
	if im.known, err = im.loadKnownTypes(ctx); err != nil {
		return nil, err
	}
	im.chosen = newChosenNames(request.Names, im.report)
	im.refuseInvalidCRDs()
	groups, err := im.findGroups()
	if err != nil || diag.HasErrors(im.report.Sorted()) {
		return &Result{Findings: im.report.Sorted()}, err
	}
	var packages []*goPackage
	for _, g := range groups {
		packages = append(packages, im.packagesOf(g)...)
	}
	parallel.Each(packages, func(p *goPackage) {
		if ctx.Err() == nil {
			p.declareKinds()
			// Only the text is needed from here on.
			p.content, p.declarations = p.files(), nil
		}
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	im.chosen.reportUnmatched(groups)
	return im.conclude(packages)
}

// conclude compares the packages with the disk.
func (im *importer) conclude(packages []*goPackage) (*Result, error) {
	result := &Result{}
	var files []output.File
	var stale []string
	for _, p := range packages {
		own := p.content
		p.refuseForeignFiles(own)
		for _, path := range slices.Sorted(maps.Keys(own)) {
			files = append(files, output.File{Path: path, Content: own[path]})
		}
		stale = append(stale, slices.DeleteFunc(slices.Clone(p.previous.files), func(path string) bool { return own[path] != nil })...)
		if len(p.kinds) > 0 {
			result.Packages = append(result.Packages, p.dir)
		}
	}
	result.Findings = im.report.Sorted()
	if diag.HasErrors(result.Findings) {
		return &Result{Findings: result.Findings}, nil
	}
	var err error
	result.Changes, err = output.Plan(files, stale)
	return result, err
}
