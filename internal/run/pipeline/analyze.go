package pipeline

import (
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
	"github.com/crdsmith/crdsmith/markers"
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
	// checks are those of the CRDs, until they have run.
	checks []lint.CRDCheck
}

// analyze parses together the runs that were listed together.
func (b *batch) analyze(ctx context.Context, runs []*run) ([]*analysis, error) {
	if len(runs) == 0 {
		return nil, nil
	}
	b.Begin("parse")
	vocabulary, err := markerset.New(b.Markers...)
	if err != nil {
		return nil, err
	}
	byRun := map[*run]*analysis{}
	for _, group := range groupBy(runs, func(r *run) *load.Shared { return r.listing.Shared }) {
		var listings []*load.Listing
		var reports []*diag.List
		for _, r := range group {
			listings, reports = append(listings, r.listing), append(reports, &diag.List{})
		}
		for i, prog := range load.Parse(listings, vocabulary, reports) {
			byRun[group[i]] = &analysis{run: group[i], prog: prog, report: reports[i]}
		}
	}

	b.Begin("model")
	var all []*analysis
	for _, r := range runs {
		if !byRun[r].prog.Broken {
			byRun[r].buildModel(ctx)
		}
		all = append(all, byRun[r])
	}
	return all, nil
}

func (a *analysis) buildModel(ctx context.Context) {
	r := a.run
	schemas := schema.Build(a.prog, config.Get[schema.Options](r.Config), r.interest.Schemas, r.knownCRDs, a.report)
	if r.analysis == nil {
		a.startChecks(ctx, schemas)
	}
	a.model = model.Build(a.prog, schemas, r.clients(), a.report)
	sources := &lint.Sources{
		Model:          a.model,
		Reads:          r.interest.reads,
		WithoutClients: r.present.withoutClients().names(),
		HandlerPath:    r.Module.PathOf(r.target.Layout.Conversion.Dir),
		Rules:          r.Config.Catalog.Rules,
	}
	lint.CheckSources(sources, a.report)
	a.silences = lint.Silences(sources)
}

// Analysis is one target's model, for commands that generate nothing.
type Analysis struct {
	Target  Target
	Listing *load.Listing
	// Model is nil if the Go does not parse.
	Model    *model.Model
	Silences []diag.Silence
	// Existing are the CRDs of existing-crds.
	Existing []crdfile.CRD
	// Refusals are the errors that make the model unsound.
	Refusals []diag.Diagnostic
}

// Interest says how much of a model a command needs.
type Interest struct {
	Schemas schema.Purpose
	// Markers are those that it reads. One that does not parse is a refusal.
	Markers []*markers.Definition
	// Clients asks for Model.Clientset.
	Clients bool
}

// InterestOf returns what a generator needs.
func InterestOf(g *gen.Generator) Interest { return selection{g}.interest() }

// Analyze returns the model of each target, and generates nothing. Its error may be a diag.Diagnostic.
func Analyze(ctx context.Context, request Request, interest Interest) ([]*Analysis, error) {
	request.analysis = &interest
	b, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	analyses, err := b.analyze(ctx, b.runs)
	var all []*Analysis
	for _, a := range analyses {
		refusals := slices.Concat(b.refusals, a.refusals())
		all = append(all, &Analysis{
			Target: a.run.Target, Listing: a.run.listing, Model: a.model,
			Silences: a.silences, Existing: a.run.knownCRDs.Files, Refusals: refusals,
		})
	}
	return all, err
}

func (a *analysis) refusals() []diag.Diagnostic {
	var sources []string
	for _, crd := range a.requestedCRDs() {
		sources = append(sources, crd.Sources()...)
	}
	findings, _ := a.findingsAbout(a.affectedPackages(sources))
	findings = diag.Sorted(slices.Concat(findings, a.run.report.Sorted()))
	return slices.DeleteFunc(findings, func(d diag.Diagnostic) bool { return !d.IsFatal() })
}
