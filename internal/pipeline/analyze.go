package pipeline

import (
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// analysis is a run with its model.
type analysis struct {
	run  *run
	prog *load.Program
	// model is nil if the Go does not parse.
	model *model.Model
	// report is apart from the run's, since only these findings may be cached.
	report   *diag.List
	silences []diag.Silence
}

func (r *run) analyze() (*analysis, error) {
	r.Begin("parse")
	vocabulary, err := vocab.New(r.Markers...)
	if err != nil {
		return nil, err
	}
	a := &analysis{run: r, report: &diag.List{}}
	a.prog = r.listing.Parse(vocabulary, a.report)
	if a.prog.Broken {
		return a, nil
	}

	r.Begin("model")
	schemas := schema.Build(a.prog, config.Get[schema.Options](r.Config), r.selected.purpose(), a.report)
	a.model = model.Build(a.prog, schemas, r.clients(), a.report)
	sources := &lint.Sources{
		Model:          a.model,
		Reads:          r.selected.reads,
		WithoutClients: r.present.where(func(g *gen.Generator) bool { return !g.IsClient }).names(),
		Rules:          r.Config.Catalog.Rules,
	}
	lint.CheckSources(sources, a.report)
	a.silences = lint.Silences(sources)
	return a, nil
}

// Analysis is a model for commands that generate nothing.
type Analysis struct {
	// Model is nil if the Go does not parse.
	Model    *model.Model
	Silences []diag.Silence
	// Refusals are the errors that make the model unsound.
	Refusals []diag.Diagnostic
}

// Analyze returns the model that one generator would get.
func Analyze(ctx context.Context, request Request, g *gen.Generator) (*Analysis, error) {
	var err error
	request.Config, err = request.Config.With(config.Values{"only": []string{g.Name}}, "")
	if err != nil {
		return nil, err
	}
	request.ignoresDisk = true
	r, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	a, err := r.analyze()
	if err != nil {
		return nil, err
	}
	var sources []string
	for _, crd := range a.requestedCRDs() {
		sources = append(sources, crd.Sources()...)
	}
	findings, _ := a.sift(a.concerned(sources))
	r.report.Add(findings...)
	refusals := slices.DeleteFunc(r.report.Sorted(), func(d diag.Diagnostic) bool { return !d.IsFatal() })
	return &Analysis{Model: a.model, Silences: a.silences, Refusals: refusals}, nil
}
