package pipeline

import (
	"context"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
	"github.com/crdsmith/crdsmith/markers"
)

// analysis is a unit with its model.
type analysis struct {
	run  *run
	unit *unit
	prog *load.Program
	// model is nil if the Go does not parse.
	model *model.Model
	// report is apart from the run's, since only these findings may be cached.
	report   *diag.List
	silences []diag.Silence
	// checks are the checks of the CRDs, until they have run.
	checks  []lint.CRDCheck
	imports *importNames
}

// parsedRun is the Go of all the units of one run that are to be worked on.
type parsedRun struct {
	prog     *load.Program
	findings []diag.Diagnostic
}

// parse reads together the runs that were listed together.
func (b *batch) parse(units []*unit) (map[*run]parsedRun, error) {
	b.Begin("parse")
	vocabulary, err := markerset.New(b.Markers...)
	if err != nil {
		return nil, err
	}
	parsed := map[*run]parsedRun{}
	for _, listed := range groupBy(units, func(u *unit) *load.Shared { return u.listing.Shared }) {
		byRun := groupBy(listed, func(u *unit) *run { return u.run })
		var listings []*load.Listing
		var reports []*diag.List
		for _, ofRun := range byRun {
			listings, reports = append(listings, visibleFrom(ofRun)), append(reports, &diag.List{})
		}
		for i, prog := range load.Parse(listings, vocabulary, reports) {
			parsed[byRun[i][0].run] = parsedRun{prog, reports[i].Sorted()}
		}
	}
	return parsed, nil
}

// visibleFrom returns the listing for some units of one run. A root that they only look into is a root there too,
// so that it is checked just as far as in a run over all units.
func visibleFrom(units []*unit) *load.Listing {
	visible := sets.New[*load.Package]()
	for _, u := range units {
		visible.Insert(u.listing.All...)
	}
	return units[0].run.listing.Part(visible, visible)
}

func (p parsedRun) analysisOf(u *unit) *analysis {
	a := &analysis{run: u.run, unit: u, prog: p.prog.Check(u.listing), report: &diag.List{}, imports: newImportNames(u.run.listing)}
	isOutOfSight := func(d diag.Diagnostic) bool {
		dir := filepath.Dir(d.Pos.Filename)
		return p.prog.PackageIn(dir) != nil && u.listing.PackageIn(dir) == nil
	}
	a.report.Add(slices.DeleteFunc(slices.Clone(p.findings), isOutOfSight)...)
	return a
}

func (a *analysis) buildModel(ctx context.Context) {
	if a.prog.Broken {
		return
	}
	r := a.run
	schemas := schema.Build(a.prog, config.Get[schema.Options](r.Config), r.interest.Schemas, r.knownCRDs, a.report)
	if r.query == nil {
		a.startChecks(ctx, schemas)
	}
	a.model = model.Build(a.prog, schemas, r.clients(), a.report)
	sources := &lint.Sources{
		Model:          a.model,
		Reads:          r.interest.reads,
		WithoutClients: r.present.withoutClients().names(),
		HandlerPath:    r.Module.PathOf(r.target.Layout.Conversion.Dir),
		Rules:          r.Config.Catalog.Rules,
		OtherResources: a.unit.otherResources(),
	}
	lint.CheckSources(sources, a.report)
	a.silences = lint.Silences(sources)
}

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
