package pipeline

import (
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Analysis is one target's whole model, for a command that reads more than CRDs.
type Analysis struct {
	Target  Target
	Listing *load.Listing
	// Model is nil if the Go does not parse.
	Model    *model.Model
	Silences []diag.Silence
	// Refusals are the errors that make the model unsound.
	Refusals []diag.Diagnostic
}

// Interest says how much of a model a command needs.
type Interest struct {
	Schemas schema.Purpose
	// Markers are the markers that the command reads. One that does not parse is a refusal.
	Markers []*markers.Definition
	// Clients asks for Model.Clientset.
	Clients bool
}

// InterestOf returns what a generator needs.
func InterestOf(g *gen.Generator) Interest { return selection{g}.interest() }

// Analyze returns the model of each target, and generates nothing. Its error may be a diag.Diagnostic.
func Analyze(ctx context.Context, request Request, interest Interest) ([]*Analysis, error) {
	request.query = &Query{Interest: interest}
	b, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	// A model is of use only as a whole, so each run is one unit.
	var units []*unit
	for _, r := range b.runs {
		units = append(units, &unit{run: r, listing: r.listing})
	}
	parsed, err := b.parse(units)
	if err != nil {
		return nil, err
	}
	b.Begin("model")
	var all []*Analysis
	for _, u := range units {
		a := parsed[u.run].analysisOf(u)
		a.buildModel(ctx)
		all = append(all, &Analysis{
			Target: a.run.Target, Listing: a.run.listing, Model: a.model,
			Silences: a.silences, Refusals: b.refusalsOf(a.run, a.refusals()),
		})
	}
	return all, nil
}

func (a *analysis) refusals() []diag.Diagnostic {
	var sources []string
	for _, crd := range a.requestedCRDs() {
		sources = append(sources, crd.Sources()...)
	}
	findings, _ := a.findingsAbout(a.affectedPackages(sources))
	return fatalOf(findings)
}

// refusalsOf adds the errors from before the parse to those of a run's units.
func (b *batch) refusalsOf(r *run, ofUnits []diag.Diagnostic) []diag.Diagnostic {
	return slices.Concat(b.refusals, diag.Sorted(slices.Concat(ofUnits, fatalOf(r.report.Sorted()))))
}

func fatalOf(findings []diag.Diagnostic) []diag.Diagnostic {
	return slices.DeleteFunc(findings, func(d diag.Diagnostic) bool { return !d.IsFatal() })
}
