// Package pipeline runs the generators that it is given, and names none.
//
// A request has one run for each target, and the runs go through the stages together, as a batch:
//
//  1. start (start.go) reads the lock and the output folders, and has the go command list the packages.
//  2. complete (unit.go) cuts each run into units of packages that belong together (partition.go), and looks each
//     one up in the cache (cache.go). Stages 3 and 4 are only for the units that the cache lacks.
//  3. parse (parse.go) reads their Go. Each unit then builds its own schemas and model.
//  4. generate (generate.go) asks each generator for a unit's jobs (plan.go), keeps those that the
//     command's packages affect (partial.go), and renders them beside the checks of the CRDs (render.go).
//  5. addIndex (index.go) adds the files that are about all clients, from a summary of each unit.
//  6. conclude (conclude.go) holds the files of all runs against each other and against the disk.
//
// Each stage reads what the earlier ones made, and changes none of it. The pipeline reads the disk, and
// writes nothing but the cache.
package pipeline

import (
	"context"
	"errors"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Request is one run.
type Request struct {
	Module load.Module
	// Targets are all the project's targets. A project that states none has one target with no name.
	Targets []Target
	// NamesPackages says that the command names packages, whether or not a target has a Whole.
	NamesPackages bool
	// GivenKeys are the settings that the command gives, whatever the config says of them.
	GivenKeys []string
	// HasSecondConfig says that the run goes by another file than the project's crdsmith.yaml, and shares its lock.
	HasSecondConfig bool
	// Generators are all that exist. Each target's Config says which of them run.
	Generators []*gen.Generator
	// Markers are defined through the Go API.
	Markers []markers.Custom
	// Conventions are set only for controller-gen's command line.
	gen.Conventions
	// OnlyChecks says that the files will be neither written nor compared, so that
	// it does not matter what is on the disk around them.
	OnlyChecks bool
	// Years override Config.Year in the headers of single generators, by name.
	Years map[string]string
	// Unwritten holds header files that are not on the disk yet, by path.
	Unwritten map[string]string
	// Stage, if set, is told when each stage starts.
	Stage func(name string)
	// Progress, if set, is told how many of the packages that the cache lacks are done. It may be called concurrently.
	Progress func(done, total int)

	// query is set by Analyze and FindCRDs, which neither check their CRDs nor look at the outputs on the disk.
	query *Query
	// isUncut makes each run one unit.
	isUncut bool
}

// Target is one part of a project. The settings about reporting are the same in all.
type Target struct {
	// Config has the command's flags on top of Stored.
	Config, Stored *config.Config
	// Whole holds the packages of a whole run, if the command names others. A file
	// that they add to is made from them too.
	Whole []string
	// IsApart says that a flag has moved an output. The named packages are then a project of
	// their own, such as a second clientset, and Whole counts only for roles.
	IsApart bool
	// IsIdle says that the target is not part of the run. Its files are left alone.
	IsIdle bool
}

// Begin announces a stage.
func (r Request) Begin(stage string) {
	if r.Stage != nil {
		r.Stage(stage)
	}
}

// Advance announces that a unit is done.
func (r Request) Advance(done, total int) {
	if r.Progress != nil {
		r.Progress(done, total)
	}
}

// Result has no files if any finding is an error.
type Result struct {
	Files []output.File
	Stale []string
	// Changes are the Files and Stale paths that differ from the disk, deletions first. Changes and
	// Upkeep are empty in controller-gen's syntax, and for a run that only checks.
	Changes     []output.Change
	Upkeep      output.Upkeep
	Diagnostics []diag.Diagnostic
	// Fixable are the findings with a Fix, the pedantic ones included.
	Fixable []diag.Diagnostic
}

// NewCatalog returns all that can be set for a run of the generators.
func NewCatalog(generators []*gen.Generator, rules diag.Catalog) *config.Catalog {
	catalog := config.NewCatalog(rules)
	for _, g := range generators {
		catalog.AddGenerator(g.Name, g.Default)
		catalog.AddOptions(g.Options)
	}
	catalog.AddOptions(schema.DefaultOptions)
	catalog.AddOptions(lint.Options{})
	catalog.AddOptions(model.DefaultClientOptions)
	return catalog
}

// Run returns an error only for wrong settings or a broken environment. Problems
// in the input are diagnostics.
func Run(ctx context.Context, request Request) (*Result, error) {
	b, err := prepare(ctx, request)
	if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
		return &Result{Diagnostics: []diag.Diagnostic{finding}}, nil
	} else if err != nil {
		return nil, err
	}
	return b.conclude()
}

// Try is Run for targets that are alternatives: each gets a result of its own, and
// they may write the same files.
func Try(ctx context.Context, request Request) ([]*Result, error) {
	b, err := prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	var results []*Result
	for _, r := range b.runs {
		result, err := (&batch{Request: request, stored: b.stored, runs: []*run{r}, allRuns: b.runs}).conclude()
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// prepare gives each target its outcome, from the cache or by generating.
func prepare(ctx context.Context, request Request) (*batch, error) {
	b, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := b.complete(ctx); err != nil {
		return nil, err
	}
	// If the units disagree, start again as one unit. The units have released their packages, so the packages are listed again.
	if !request.isUncut && slices.ContainsFunc(b.runs, (*run).unitsDisagree) {
		request.isUncut = true
		return prepare(ctx, request)
	}
	if err := b.join(ctx); err != nil {
		return nil, err
	}
	request.Begin("compare")
	return b, nil
}
