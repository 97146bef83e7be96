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
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// analysis is a unit with its model.
type analysis struct {
	run  *run
	unit *unit
	prog *load.Program
	// model is nil if the Go does not parse.
	model *model.Model
	// report is separate from the run's report, since only a unit's findings may be cached.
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

// parse reads the Go of the units. Runs that share a listing are parsed in one go.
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

// visibleFrom returns the listing for some units of one run. A root of another unit that these units can see stays a root,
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
