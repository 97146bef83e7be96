package pipeline

import (
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// analysis is a run with its model, which is nil if the Go does not parse.
type analysis struct {
	*run
	// report shadows the run's, since only these findings may be cached.
	report   *diag.List
	prog     *load.Program
	model    *model.Model
	silences []diag.Silence
}

func (r *run) analyze() (*analysis, error) {
	r.stage("parse")
	a := &analysis{run: r, report: &diag.List{}}
	vocabulary, err := vocab.New(r.Markers...)
	if err != nil {
		return nil, err
	}
	if a.prog, err = r.listing.Parse(vocabulary, a.report); err != nil || a.prog.Broken() {
		return a, err
	}
	r.stage("model")
	crds := a.buildSchemas()
	around, aboutClientGo := r.surroundings()
	if a.model = model.Build(a.prog, crds, &r.Config, around, a.report); a.model.Clientset != nil {
		a.report.Add(aboutClientGo...)
	}
	a.silences = lint.Markers(a.prog, crds, &r.Config, a.report)
	return a, nil
}

func (a *analysis) buildSchemas() []*schema.CRD {
	c := &a.Config
	wantsCRDs, wantsMergeSchema := c.Runs(config.CRD), c.Runs(config.Apply, config.Fake)
	var found diag.List
	crds := schema.Build(a.prog, schema.Options{
		AllowDangerousTypes: c.AllowDangerousTypes || !wantsCRDs, IgnoreUnexportedFields: c.IgnoreUnexportedFields || !wantsCRDs,
		EmbeddedObjectMeta: c.EmbeddedObjectMeta, DropImportedDescriptions: c.DropImportedDescriptions, MaxDescLen: c.MaxDescLen,
		NamesOnly: !wantsCRDs && !c.RunsClients(),
	}, &found)
	for _, d := range found.Sorted() {
		// Clients also serve types that no CRD could describe.
		isOnlyAboutCRDs := d.Rule != diag.OwnMarker.ID && d.Rule != diag.Contradiction.ID && d.Rule != diag.BadPackage.ID
		switch {
		case wantsCRDs || !isOnlyAboutCRDs:
			a.report.Add(d)
		case wantsMergeSchema && d.Rule != diag.BadVersions.ID:
			d.Severity = diag.Warning
			a.report.Add(d)
		}
	}
	return crds
}

func (a *analysis) hasFatal() bool {
	return slices.ContainsFunc(a.report.Sorted(), func(d diag.Diagnostic) bool { return d.Severity == diag.Error && diag.Lookup(d.Rule).Fatal })
}

// Analysis is a model for commands that generate nothing.
type Analysis struct {
	Program     *load.Program
	Model       *model.Model
	Silences    []diag.Silence
	Diagnostics []diag.Diagnostic
}

// Analyze returns the model and the errors that make it unsound, if any.
func Analyze(ctx context.Context, request Request) (*Analysis, error) {
	r, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	a, err := r.analyze()
	if err != nil {
		return nil, err
	}
	r.report.Add(a.report.Sorted()...)
	fatal := slices.DeleteFunc(r.report.Sorted(), func(d diag.Diagnostic) bool { return d.Severity != diag.Error || !diag.Lookup(d.Rule).Fatal })
	return &Analysis{a.prog, a.model, a.silences, fatal}, nil
}
