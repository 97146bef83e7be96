// Package schema builds each kind's CRD, and keeps the link from every schema node
// back to the Go that it came from.
//
// A kind goes through five steps. Preflight inspects its types, because
// controller-tools would panic, hang or blame the wrong line on some.
// controller-tools then writes the schema out. Linking walks that schema and the
// Go side by side, to make a tree of Nodes. Overrides, unions and feature
// gates change single uses of a type in that tree, and go-bounds adds to it. Assembly applies the kind's own markers to the CRD.
//
// The CRD that Build returns is final: it is what is checked, compared and written.
package schema

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/parallel"
	"github.com/crdsmith/crdsmith/internal/subtree"
	"github.com/crdsmith/crdsmith/markers"
)

// Set is the CRDs of a program, sorted by kind and group.
type Set struct {
	Purpose Purpose
	CRDs    []*CRD
	// Smothered holds the markers that open a node to several field managers in
	// vain, with the path of the atomic node around it.
	Smothered map[*load.Marker]string
}

// Build returns the CRDs of the program's kinds.
func Build(prog *load.Program, options Options, purpose Purpose, sight Sight, report *diag.List) *Set {
	origins := sight.origins(prog, purpose)
	byName := func(x, y runtimeschema.GroupKind) int { return strings.Compare(x.String(), y.String()) }
	kinds := slices.SortedFunc(maps.Keys(origins), byName)
	var marked, others []runtimeschema.GroupKind
	for _, kind := range kinds {
		if origins[kind] == FromMarkers {
			marked = append(marked, kind)
		} else {
			others = append(others, kind)
		}
	}

	uses := &markerUses{}
	built := build(prog, options, purpose, uses, report, marked)
	// What would spoil a CRD is no fault in a kind that has none made of it.
	maps.Copy(built, build(prog, options, min(purpose, ForClients), uses, report, others))

	set := &Set{Purpose: purpose}
	sawAllUses := purpose > ForNames
	for _, kind := range kinds {
		c := built[kind]
		if c == nil {
			continue
		}
		sawAllUses = sawAllUses && (c.Complete() || !c.IsRequested())
		c.Origin = origins[kind]
		if c.Origin == FromFile {
			c.takeFrom(sight.fileOf(kind))
		}
		c.findHub()
		set.CRDs = append(set.CRDs, c.splitByGates(options.FeatureGates, report)...)
	}
	for _, c := range set.CRDs {
		if c.Origin == FromMarkers {
			options.ConversionWebhook.applyTo(c)
		}
	}
	if sawAllUses {
		set.Smothered = uses.conclude(prog, report)
	}
	return set
}

func build(
	prog *load.Program, options Options, purpose Purpose, uses *markerUses, report *diag.List,
	kinds []runtimeschema.GroupKind,
) map[runtimeschema.GroupKind]*CRD {
	if len(kinds) == 0 {
		return map[runtimeschema.GroupKind]*CRD{}
	}
	if purpose < ForManifests {
		// These two guard manifests, and the Go types work as they are.
		options.AllowDangerousTypes = true
		options.IgnoreUnexportedFields = true
	}
	b := newBuilder(prog, options, purpose, report)
	defer b.parser.Close()
	b.uses = uses
	return b.buildAll(kinds)
}

type builder struct {
	prog    *load.Program
	options Options
	purpose Purpose
	report  *diag.List
	parser  *ctools.SchemaParser
	merger  ctools.Merger
	checked map[*load.Type]*verdict
	counter *load.Counter
	uses    *markerUses

	addresses subtree.Memo[map[string]*props]
	bounded   subtree.Memo[subtree.Properties]
	sizes     sizer
}

func newBuilder(prog *load.Program, options Options, purpose Purpose, report *diag.List) *builder {
	b := &builder{
		prog: prog, options: options, purpose: purpose, report: report,
		checked: map[*load.Type]*verdict{},
	}
	packageMarkers := map[*packages.Package][]ctools.Marker{}
	for _, p := range prog.Parsed() {
		packageMarkers[p.Loaded] = p.Markers.ForTools()
	}
	b.parser = prog.Graph.NewSchemaParser(packageMarkers, ctools.SchemaOptions{
		AllowDangerousTypes:    options.AllowDangerousTypes,
		IgnoreUnexportedFields: options.IgnoreUnexportedFields,
		EmbeddedObjectMeta:     options.EmbeddedObjectMeta,
	})
	b.counter = prog.NewCounter(load.Expansion{
		ThroughReferences: true,
		StopsAt:           b.isOpaque,
		Skips:             func(field *load.Field) bool { return b.leavesOut(field) || isSchemaless(field) },
	})
	return b
}

// faultf reports what spoils nothing but a CRD.
func (b *builder) faultf(rule diag.Rule, pos token.Position, format string, args ...any) {
	b.report.Add(b.purpose.Weigh(diag.New(rule, pos, format, args...))...)
}

func (b *builder) buildAll(kinds []runtimeschema.GroupKind) map[runtimeschema.GroupKind]*CRD {
	crds := map[runtimeschema.GroupKind]*CRD{}
	var drafts []draft
	b.readGroups()
	for _, kind := range kinds {
		c := &CRD{Object: newObject(kind), HasGoBounds: b.options.GoBounds}
		for _, t := range b.typesOf(kind) {
			if t.Markers.Has(markers.SkipVersion) {
				c.Skipped = append(c.Skipped, t)
				continue
			}
			_, name, _ := t.Package.GroupVersion()
			version := &Version{CRD: c, Name: name, Type: t}
			c.Versions = append(c.Versions, version)
			if flat := b.flatten(t); flat != nil {
				drafts = append(drafts, draft{version, flat})
			}
		}
		if len(c.Versions) > 0 {
			crds[kind] = c
		}
	}
	// Unlike controller-tools' parser, the remaining steps share no state.
	parallel.Each(drafts, b.finish)
	for _, c := range crds {
		b.assemble(c)
	}
	return crds
}
