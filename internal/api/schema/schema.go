// Package schema builds each kind's CRD, and keeps the link from every schema node
// back to the Go that it came from.
//
// The schema of one version is made in four steps:
//
//  1. A walk over the kind's wire types makes a draft for each type and field (walk.go, structs.go).
//     It applies the kubebuilder markers, and notes the Go that each draft is of. A type that can have
//     no schema leaves a problem (problems.go).
//  2. The drafts of a field, of its type and of any inlined structs are merged into one schema, and
//     become a tree of Nodes (draft.go). So far, this is what controller-gen would write.
//  3. Overrides, unions and feature gates change single uses of a type in that tree (edit.go).
//  4. go-bounds adds what the Go types demand (gobounds.go).
//
// Versions are built in parallel, and share the drafts of their types. Last, the markers that are
// about a whole kind go into its CRD (assemble.go). The CRD that Build returns is final: it is what
// is checked, compared and written.
package schema

import (
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/api/subtree"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Set is the CRDs of a program, sorted by kind and group.
type Set struct {
	// Types are the wire types that the schemas were made from.
	Types   *wire.Set
	Purpose Purpose
	Coverage
	CRDs []*CRD
	// Files are the CRDs of existing-crds, with or without Go types.
	Files []crdfile.CRD
	// MatchedOverrides holds the places of the config's overrides whose paths have led to a node.
	MatchedOverrides []token.Position
	// Smothered holds the markers, such as structType=granular, that have no effect because an apply replaces a node
	// around theirs whole. The value is the path of that atomic node.
	Smothered map[*load.Marker]string
}

// Build returns the CRDs of the program's kinds.
func Build(prog *load.Program, options Options, purpose Purpose, known KnownCRDs, report *diag.List) *Set {
	origins := known.origins(prog, purpose)
	byName := func(x, y runtimeschema.GroupKind) int { return strings.Compare(x.String(), y.String()) }
	kinds := slices.SortedFunc(maps.Keys(origins), byName)
	var marked, imported, others []runtimeschema.GroupKind
	for _, kind := range kinds {
		if !options.Covers(kind.Group, kind.Kind) {
			origins[kind] = Assumed
		}
		switch origins[kind] {
		case FromMarkers:
			marked = append(marked, kind)
		case Imported:
			imported = append(imported, kind)
		default:
			others = append(others, kind)
		}
	}

	set, uses := &Set{Types: wire.NewSet(prog), Purpose: purpose, Coverage: options.Coverage, Files: known.Files}, &markerUses{}
	builderFor := func(options Options, purpose Purpose) *builder {
		b := &builder{prog: prog, types: set.Types, options: options, purpose: purpose, uses: uses, report: report}
		if purpose < ForManifests {
			// These two guard manifests, and the Go types work as they are.
			b.options.AllowDangerousTypes, b.options.IgnoreUnexportedFields = true, true
		}
		return b
	}
	built := builderFor(options, purpose).buildAll(marked)
	maps.Copy(built, builderFor(options.forImported(), purpose).buildAll(imported))
	// crdsmith writes no CRD for the other kinds, so what would spoil only a CRD is no fault in them.
	maps.Copy(built, builderFor(options, min(purpose, ForClients)).buildAll(others))

	sawAllUses := purpose > ForNames
	for _, kind := range kinds {
		c := built[kind]
		if c == nil {
			continue
		}
		sawAllUses = sawAllUses && (c.Complete() || !c.IsRequested())
		c.Origin = origins[kind]
		if c.Origin == FromFile {
			c.takeFrom(known.fileOf(kind), set.Types)
		}
		c.findHub()
		set.CRDs = append(set.CRDs, c.splitByGates(options.FeatureGates, report)...)
	}
	for _, c := range set.CRDs {
		if c.Origin == FromMarkers {
			options.ConversionWebhook.applyTo(c)
		}
	}
	set.MatchedOverrides = uses.matchedEntries
	if sawAllUses {
		set.Smothered = uses.conclude(prog, report)
	}
	return set
}

// builder builds the CRDs that are wanted for one purpose.
type builder struct {
	prog    *load.Program
	types   *wire.Set
	options Options
	purpose Purpose
	report  *diag.List
	uses    *markerUses
	// isPlain says that the builder belongs to a Plain, and so follows encoding/json and not controller-gen.
	isPlain bool

	// drafts holds the *draft of each *wire.Type that a walk has finished.
	drafts  sync.Map
	bounded subtree.Memo[subtree.Properties]
	sizes   sizer
}

// faultf reports what spoils nothing but a CRD.
func (b *builder) faultf(rule diag.Rule, pos token.Position, format string, args ...any) {
	b.report.Add(b.purpose.Weigh(diag.New(rule, pos, format, args...))...)
}

func (b *builder) buildAll(kinds []runtimeschema.GroupKind) map[runtimeschema.GroupKind]*CRD {
	crds, known := map[runtimeschema.GroupKind]*CRD{}, rootsWithGroup(b.prog)
	var versions []*Version
	for _, kind := range kinds {
		crds[kind] = &CRD{Object: newObject(kind), HasGoBounds: b.options.GoBounds, HowToShrink: b.options.HowToShrink()}
		versions = append(versions, crds[kind].addVersions(known)...)
	}
	if b.purpose > ForNames {
		parallel.Each(versions, b.buildVersion)
		b.addImportedVersions(kinds, crds, known)
	}
	maps.DeleteFunc(crds, func(_ runtimeschema.GroupKind, c *CRD) bool { return len(c.Versions) == 0 })
	for _, c := range crds {
		b.assemble(c)
	}
	return crds
}
