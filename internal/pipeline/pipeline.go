// Package pipeline runs the generators that it is given, and names none.
//
//	settings -> survey -> list -> parse -> model -> rules and generators -> files
//
// Each stage reads what the earlier ones made and changes none of it. All from
// the parse on depends only on the content of files, and so is cached as one
// outcome. The pipeline reads the disk, and writes nothing but that cache.
package pipeline

import (
	"context"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/markers"
)

// Request is one run.
type Request struct {
	Module load.Module
	Config *config.Config
	// Generators are all that exist. Config says which of them run.
	Generators []*gen.Generator
	// Markers are defined through the Go API.
	Markers []markers.Custom
	// AsControllerGen takes packages and build tags as controller-gen does, and
	// finds nothing stale.
	AsControllerGen bool
	// OnlyChecks says that the files will be neither written nor compared, so that
	// it does not matter what is on the disk around them.
	OnlyChecks bool
	// Years override Config.Year in the headers of single generators, by name.
	Years map[string]string
	// Stage, if set, is told when each stage starts.
	Stage func(name string)
}

// Begin announces a stage.
func (r Request) Begin(stage string) {
	if r.Stage != nil {
		r.Stage(stage)
	}
}

// Result has no files if any finding is an error.
type Result struct {
	Files       []output.File
	Stale       []string
	Diagnostics []diag.Diagnostic
}

// NewCatalog returns all that can be set for a run of the generators.
func NewCatalog(generators []*gen.Generator, rules diag.Catalog) *config.Catalog {
	catalog := config.NewCatalog(rules)
	for _, g := range generators {
		catalog.AddGenerator(g.Name, g.Default)
		catalog.AddOptions(g.Options)
	}
	catalog.AddOptions(schema.Options{})
	catalog.AddOptions(model.DefaultClientOptions)
	return catalog
}

// outcome is all that comes from parsing, and so all that is cached.
type outcome struct {
	Files    []output.File
	Findings []diag.Diagnostic
	Silences []diag.Silence
	// APIs are the requested packages that have a group.
	APIs []gen.API
	// RanEveryCheck and FoundNoAPI are for lint.Outcome.
	RanEveryCheck, FoundNoAPI bool
}

// Run returns an error only for wrong settings or a broken environment. Problems
// in the input are diagnostics.
func Run(ctx context.Context, request Request) (*Result, error) {
	r, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	slot, err := r.cacheSlot()
	if err != nil {
		return nil, err
	}
	made, isCached := slot.Get()
	if !isCached {
		a, err := r.analyze()
		if err != nil {
			return nil, err
		}
		made, err = a.generate(ctx)
		if err != nil {
			return nil, err
		}
		slot.Put(made, a.prog.Inputs)
	}
	r.Begin("compare")
	return r.conclude(made), nil
}

func (r *run) conclude(made outcome) *Result {
	r.report.Add(made.Findings...)
	r.survey.reportHandWritten(made.Files, r.report)
	if !r.OnlyChecks {
		r.reportMissingRequirements(made.Files)
	}
	found := lint.CheckOutcome(lint.Outcome{
		Listing:         r.listing,
		Findings:        r.report.Sorted(),
		Silences:        made.Silences,
		ControllerTools: ctools.Linked(),
		RanEveryCheck:   made.RanEveryCheck,
		FoundNoAPI:      made.FoundNoAPI,
	})

	result := &Result{Diagnostics: r.Config.Policy().Apply(found, made.Silences)}
	if diag.HasErrors(result.Diagnostics) {
		return result
	}
	result.Files = made.Files
	// What a skipped file would have generated is left out of the run, not gone.
	if !r.AsControllerGen && len(r.listing.Skipped) == 0 {
		result.Stale = r.stale(made)
	}
	return result
}

// reportMissingRequirements refuses code that would import packages that do not exist.
func (r *run) reportMissingRequirements(files []output.File) {
	for _, g := range r.selected {
		if !slices.ContainsFunc(files, func(file output.File) bool { return file.Generator == g.Name }) {
			continue
		}
		for _, required := range g.Requires {
			if !r.selected.has(required) && !r.survey.hasCodeIn(required.Outputs(r.target)) {
				r.report.Addf(diag.BadConfig, token.Position{},
					"the code of the %s generator imports that of %s, which has not been generated; add %[2]s to only",
					g.Name, required.Name)
			}
		}
	}
}
