package pipeline

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// run is one target's part of a request. newRun fills in what the settings decide, start adds
// what the disk and the go command say, and prepare adds the outcome.
type run struct {
	Request
	Target
	// selected are the generators that run. present also holds the default ones and the
	// config's, whose files an earlier run may have left.
	selected, present selection
	interest          Interest
	target            *gen.Target
	clientGo          model.ClientGo
	// unimportable says why the client folder has no import path, which matters
	// only if some kind has a client.
	unimportable error
	report       *diag.List
	headers      headers
	places       []ownership.Place
	lock         load.Lock
	disk         *ownership.Disk
	listing      *load.Listing
	// listed holds the findings of the listing.
	listed    *diag.List
	history   history
	knownCRDs schema.KnownCRDs
	// existingCRDFiles holds the paths that existing-crds leads to.
	existingCRDFiles []string
	// files is the batch's view of the disk, for the cache.
	files *cache.Files
	keys  keys
	units []*unit
	// handWritten is disk.HandWritten, which reads every client file. All units share one answer.
	handWritten func() map[string]map[string]bool
	// markedModules is what the units are told of each other's client markers.
	markedModules []string
	// hasStored says that the run has added to the cache.
	hasStored atomic.Bool
	outcome   outcome
}

// newRun does all that needs no go command.
func newRun(request Request, target Target) (*run, error) {
	if err := target.Config.Check(); err != nil {
		return nil, err
	}
	r := &run{Request: request, Target: target, report: &diag.List{}}
	all := selection(r.Generators)
	if r.query != nil {
		r.interest = r.query.Interest
	} else {
		r.selected = all.runningIn(r.Config)
		r.interest = r.selected.interest()
	}
	r.present = all.where(func(g *gen.Generator) bool { return g.Default || r.selected.has(g) || r.Stored.Runs(g.Name) })
	r.locateClients()
	r.places = r.placesOf(r.present)
	var err error
	r.headers, err = r.readHeaders()
	return r, err
}

// placesOf returns where some generators write.
func (r *run) placesOf(generators selection) []ownership.Place {
	var places []ownership.Place
	for _, g := range generators {
		for _, out := range g.Outputs(r.target) {
			place := ownership.Place{Destination: out, Generator: g.Name, Runs: r.selected.has(g), HoldsClients: isClient(g)}
			if out.IsRole {
				place.MayComeFrom = r.roleCovers(g, out.NameKey)
			}
			places = append(places, place)
		}
	}
	return places
}

// namedInCommand returns the generators that the flags --only and --also name.
func (r *run) namedInCommand() []string {
	var names []string
	if slices.Contains(r.GivenKeys, "only") {
		names = append(names, r.Config.Only...)
	}
	if slices.Contains(r.GivenKeys, "also") {
		names = append(names, r.Config.Also...)
	}
	return names
}

// ownsFiles reports whether the run answers for the files on the disk.
func (r Request) ownsFiles() bool { return !r.IgnoresDisk && !r.OnlyChecks && r.query == nil }

func (r *run) survey(stored *lock.Lock) (err error) {
	if r.ownsFiles() {
		r.lock = load.Lock{Path: lock.Path(r.Module), Outputs: stored.Outputs}
	} else {
		stored = lock.New()
	}
	site := ownership.Site{Module: r.Module, Name: r.Config.Name, Places: r.places, Neighbours: r.neighbours()}
	r.disk, err = ownership.Survey(site, stored)
	r.handWritten = sync.OnceValue(r.disk.HandWritten)
	return err
}

// neighbours returns the project's other targets, with where each writes without flags.
func (r *run) neighbours() []ownership.Neighbour {
	var all []ownership.Neighbour
	for _, other := range r.Targets {
		if other.Config.Name != r.Config.Name {
			outputs := r.storedOutputs(other, func(*gen.Generator) bool { return true })
			all = append(all, ownership.Neighbour{Name: other.Config.Name, Outputs: outputs})
		}
	}
	return all
}

// storedOutputs returns where some of a target's generators write without flags.
func (r Request) storedOutputs(target Target, test func(*gen.Generator) bool) []output.Destination {
	layout := r.layoutOf(target.Stored, "")
	generators := selection(r.Generators).runningIn(target.Stored).where(test)
	return generators.outputs(&gen.Target{Module: r.Module, Config: target.Stored, Layout: layout})
}

func (r *run) runsElsewhere(g *gen.Generator) bool {
	return slices.ContainsFunc(r.Targets, func(other Target) bool {
		return other.Config.Name != r.Config.Name && other.Stored.Runs(g.Name)
	})
}

// loadRequest says which packages the run needs: those that the command names, those of a whole
// run, and those that its existing files were made from.
func (r *run) loadRequest(tags []string) load.Request {
	request := load.Request{
		Module:      r.Module,
		Patterns:    r.Config.Patterns(r.Module.Dir),
		Excluded:    r.Config.Exclude,
		Report:      &diag.List{},
		Derived:     r.disk.OwnCode(),
		Lock:        r.lock,
		Tags:        tags,
		Needs:       r.selected.needs(r.target),
		Conventions: r.Conventions.Conventions,
	}
	// A target takes only its own of the packages that the command names.
	request.KeepsToWhole = r.Config.Name != "" && r.Whole != nil
	if r.IsApart {
		request.WholeIsOnlyFor = r.markersOfProjectRoles()
	}
	if request.KeepsToWhole || !r.OnlyChecks && (!r.IsApart || request.WholeIsOnlyFor != nil) {
		request.Whole = r.Whole
	}
	if !r.OnlyChecks {
		var recording selection
		for _, g := range r.selected {
			recording = append(recording, r.familyOf(g)...)
		}
		request.Recorded = r.disk.Sources(recording.names()...)
	}
	for _, place := range r.places {
		if place.Dir == "" {
			request.Outputs = append(request.Outputs, load.Output{Name: place.Files, Markers: r.generatorOf(place).Markers})
		}
	}
	return request
}

func (r *run) generatorOf(place ownership.Place) *gen.Generator {
	return r.present.where(func(g *gen.Generator) bool { return g.Name == place.Generator })[0]
}
