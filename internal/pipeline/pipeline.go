// Package pipeline runs the generators that it is given, and names none.
//
//	settings -> survey -> list -> parse -> model -> rules and generators -> files -> verdict
//
// Each stage reads what the earlier ones made and changes none of it. All from
// the parse on depends only on the content of files, and so is cached as one
// outcome. The pipeline reads the disk, and writes nothing but that cache.
package pipeline

import (
	"context"
	"errors"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/symbols"
	"github.com/crdsmith/crdsmith/markers"
)

// Request is one run.
type Request struct {
	Module load.Module
	Config *config.Config
	// Whole holds the packages of a whole run, if the command names others. A file
	// that they add to is made from them too.
	Whole []string
	// NamesPackages says that the command does, whether or not there is a Whole.
	NamesPackages bool
	// Generators are all that exist. Config says which of them run.
	Generators []*gen.Generator
	// Markers are defined through the Go API.
	Markers []markers.Custom
	// AsControllerGen takes packages and build tags as controller-gen does, and
	// neither reads nor writes the lock.
	AsControllerGen bool
	// OnlyChecks says that the files will be neither written nor compared, so that
	// it does not matter what is on the disk around them.
	OnlyChecks bool
	// Years override Config.Year in the headers of single generators, by name.
	Years map[string]string
	// Stage, if set, is told when each stage starts.
	Stage func(name string)

	// ignoresDisk is set for an Analysis.
	ignoresDisk bool
}

// Begin announces a stage.
func (r Request) Begin(stage string) {
	if r.Stage != nil {
		r.Stage(stage)
	}
}

// Result has no files if any finding is an error.
type Result struct {
	Files []output.File
	Stale []string
	// Changes are those of them that differ from the disk, deletions first. They and
	// Upkeep are empty in controller-gen's syntax, and for a run that only checks.
	Changes     []output.Change
	Upkeep      output.Upkeep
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
	// Symbols are those of the Go among Files.
	Symbols     []symbols.File
	APIPackages []apiPackage

	// These are for tree.Run.
	Untouched, Faulty, Rivals, Groups []string
	TouchesClients                    bool
	Inputs                            map[string][]string

	// RanEveryCheck and FoundNoAPI are for lint.Outcome.
	RanEveryCheck, FoundNoAPI bool
}

// Run returns an error only for wrong settings or a broken environment. Problems
// in the input are diagnostics.
func Run(ctx context.Context, request Request) (*Result, error) {
	r, err := start(ctx, request)
	if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
		return &Result{Diagnostics: []diag.Diagnostic{finding}}, nil
	} else if err != nil {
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
	return r.conclude(made)
}
