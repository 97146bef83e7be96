// Package pipeline runs the stages in order: list, parse, model, then checks and
// generators side by side. It reads the disk and writes nothing but its cache.
package pipeline

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/cache"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Request is one run.
type Request struct {
	Module load.Module
	Config config.Config
	// Markers are defined through the Go API.
	Markers []vocab.Spec
	// AsControllerGen takes packages and build tags as controller-gen does, and
	// finds nothing stale.
	AsControllerGen bool
	// Years override Config.Year in the header of single generators.
	Years map[string]string
	// Stage, if set, is told when each stage starts.
	Stage func(name string)
}

// Result has no files if any finding is an error.
type Result struct {
	Files       []output.File
	Stale       []string
	Diagnostics []diag.Diagnostic
}

// run holds what is known before any Go is parsed.
type run struct {
	Request
	report  *diag.List
	headers headers
	client  clientFolder
	listing *load.Listing
}

// outcome is all that comes from parsing, and so all that is cached.
type outcome struct {
	Files       []output.File
	Diagnostics []diag.Diagnostic
	Silences    []diag.Silence
	// APIs are the run's packages that have a group.
	APIs []api
	// IsComplete says that every check ran.
	IsComplete bool
}

type api struct {
	Group, Version string
	Owned          bool
}

// Run returns an error only for a broken environment; problems in the input
// are diagnostics.
func Run(ctx context.Context, request Request) (*Result, error) {
	r, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	var slot cache.Slot[outcome]
	// The code behind a custom marker may depend on anything.
	if !r.Config.NoCache && len(r.Markers) == 0 {
		r.stage("cache")
		if slot, err = r.cacheSlot(); err != nil {
			return nil, err
		}
	}
	made, isCached := slot.Get()
	if !isCached {
		a, err := r.analyze()
		if err != nil {
			return nil, err
		}
		if made, err = a.generate(ctx); err != nil {
			return nil, err
		}
		slot.Put(made, a.prog.Inputs)
	}
	r.stage("compare")
	return r.conclude(made), nil
}

func start(ctx context.Context, request Request) (*run, error) {
	r := &run{Request: request, report: &diag.List{}}
	r.stage("list")
	var err error
	if err = r.Config.Check(); err != nil {
		return nil, err
	}
	if r.headers, err = readHeaders(&r.Config, r.Years, r.report); err != nil {
		return nil, err
	}
	if r.Config.RunsClients() {
		if r.client, err = scanClientFolder(&r.Config); err != nil {
			return nil, err
		}
	}
	tags := r.Config.Tags
	if !r.AsControllerGen {
		tags = append([]string{load.IgnoreTag}, tags...)
	}
	r.listing, err = load.List(ctx, load.Request{
		Module: r.Module, Patterns: r.Config.Packages, Clients: r.client.sources(), Tags: tags, AsControllerGen: r.AsControllerGen,
	}, r.report)
	return r, err
}

func (r *run) stage(name string) {
	if r.Stage != nil {
		r.Stage(name)
	}
}

func (r *run) surroundings() (model.Surroundings, []diag.Diagnostic) {
	release, findings := model.ChooseClientGo(r.Config.ClientGo, r.Module)
	return model.Surroundings{
		Folder: r.client.root, ClientGo: release, Declared: r.client.declared,
		HasApply: r.Config.Runs(config.Apply) || r.client.hasApply,
	}, findings
}

// cacheSlot keys a run by all but the content of its Go files, which the slot
// checks itself. Build settings count through the files that they select.
func (r *run) cacheSlot() (cache.Slot[outcome], error) {
	type pkg struct {
		Path, Dir, Errors              string
		Root, Named, ClientOnly, Owned bool
		Files                          []string
	}
	settings := r.Config
	settings.Format, settings.Verbose, settings.Strict, settings.Lenient, settings.Rules, settings.Accept = "", false, false, false, nil, nil
	around, findings := r.surroundings()
	var graph []pkg
	for _, p := range r.listing.All {
		files := slices.Concat(p.Loaded.GoFiles, []string{""}, p.Loaded.IgnoredFiles)
		if p.Root && p.Owned {
			files = slices.DeleteFunc(files, load.IsOwnOutput)
		}
		graph = append(graph, pkg{p.Path, p.Dir, fmt.Sprint(p.Loaded.Errors), p.Root, p.Named, p.ClientOnly, p.Owned, files})
	}
	key, err := json.Marshal([]any{settings, r.AsControllerGen, r.Module.Dir, r.listing.Scope.WholeModule(), r.headers, around, findings, graph})
	return cache.Open[outcome](key), err
}

func (r *run) conclude(made outcome) *Result {
	r.report.Add(made.Diagnostics...)
	r.client.reportHandWritten(made.Files, r.report)
	if made.IsComplete && r.Config.Runs(config.CRD) {
		r.report.Add(lint.UnusedSilences(made.Silences, r.report.Sorted())...)
	}
	found := r.report.Sorted()
	if slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Rule == diag.BadPackage.ID }) {
		found = slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return d.Rule == diag.NoAPITypes.ID })
	}
	result := &Result{Diagnostics: r.Config.Policy().Apply(found, made.Silences)}
	if diag.HasErrors(result.Diagnostics) {
		return result
	}
	result.Files = made.Files
	// What a skipped file would have generated is left out of the run, not gone.
	if !r.AsControllerGen && !slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Rule == diag.SkippedSource.ID }) {
		result.Stale = r.stale(made)
	}
	return result
}
