package pipeline

import (
	"errors"
	"slices"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/tree"
)

// run is one target's part of a request.
type run struct {
	Request
	Target
	// selected are the generators that run. present also holds the default ones and the
	// config's, whose files an earlier run may have left.
	selected, present selection
	target            *gen.Target
	clientRoot        model.Folder
	clientGo          model.ClientGo
	// unimportable says why the client folder has no import path, which matters
	// only if some kind has a client.
	unimportable error
	report       *diag.List
	headers      headers
	places       []tree.Place
	lock         load.Lock
	tree         *tree.Tree
	listing      *load.Listing
	// listed holds the findings of the listing.
	listed *diag.List
	past   history
	sight  schema.Sight
	// given holds the paths of the existing CRDs.
	given []string
	made  outcome
}

// newRun does all that needs no go command.
func newRun(request Request, target Target) (*run, error) {
	if err := target.Config.Check(); err != nil {
		return nil, err
	}
	r := &run{Request: request, Target: target, report: &diag.List{}}
	all := selection(r.Generators)
	r.selected = all.runningIn(r.Config)
	r.present = all.where(func(g *gen.Generator) bool { return g.Default || r.selected.has(g) || r.Stored.Runs(g.Name) })
	r.locateClients()
	r.places = r.placesOf(r.present)
	var err error
	r.headers, err = r.readHeaders()
	return r, err
}

// placesOf returns where some generators write.
func (r *run) placesOf(generators selection) []tree.Place {
	var places []tree.Place
	for _, g := range generators {
		for _, out := range g.Outputs(r.target) {
			place := tree.Place{Output: out, Generator: g, Runs: r.selected.has(g)}
			if out.IsRole {
				place.MayComeFrom = r.roleCovers(g, out.NameKey)
			}
			places = append(places, place)
		}
	}
	return places
}

// keepsTree reports whether the run answers for the files on the disk.
func (r Request) keepsTree() bool { return !r.AsControllerGen && !r.OnlyChecks && !r.onlyAnalyzes }

func (r *run) survey(stored *lock.Lock) (err error) {
	if r.keepsTree() {
		r.lock = load.Lock{Path: lock.Path(r.Module), Outputs: stored.Outputs}
	} else {
		stored = lock.New()
	}
	site := tree.Site{Module: r.Module, Name: r.Config.Name, Places: r.places}
	for _, other := range r.Targets {
		if other.Config.Name != r.Config.Name {
			outputs := r.storedOutputs(other, func(*gen.Generator) bool { return true })
			site.Neighbours = append(site.Neighbours, tree.Neighbour{Name: other.Config.Name, Outputs: outputs})
		}
	}
	r.tree, err = tree.Survey(site, stored)
	return err
}

// storedOutputs returns where some of a target's generators write without flags.
func (r Request) storedOutputs(target Target, test func(*gen.Generator) bool) []gen.Output {
	layout := model.NewLayout(config.Get[model.ClientOptions](target.Stored), "")
	generators := selection(r.Generators).runningIn(target.Stored).where(test)
	return generators.outputs(&gen.Target{Module: r.Module, Config: target.Stored, Layout: layout})
}

func (r *run) locateClients() {
	options := config.Get[model.ClientOptions](r.Config)
	r.clientRoot.Dir = options.Dir
	var unimportable error
	r.clientRoot.Path, unimportable = load.ImportPath(options.Dir)
	if r.selected.hasClients() {
		r.unimportable = unimportable
		if r.Module.Path == "" && load.ModuleRoot(options.Dir) == "" {
			r.unimportable = errors.New("the clients' folder is in no Go module; set client-dir to one that is, or leave clients out of only")
		}
	}
	r.target = &gen.Target{
		Module:          r.Module,
		Config:          r.Config,
		Layout:          model.NewLayout(options, r.clientRoot.Path),
		AsControllerGen: r.AsControllerGen,
		AlsoElsewhere:   r.selected.where(r.runsElsewhere).names(),
	}
}

func (r *run) runsElsewhere(g *gen.Generator) bool {
	return slices.ContainsFunc(r.Targets, func(other Target) bool {
		return other.Config.Name != r.Config.Name && other.Stored.Runs(g.Name)
	})
}

func (r *run) loadRequest(tags []string) load.Request {
	request := load.Request{
		Module:          r.Module,
		Patterns:        r.Config.Patterns(r.Module.Dir),
		Excluded:        r.Config.Exclude,
		Report:          &diag.List{},
		Derived:         r.tree.OwnCode(),
		Lock:            r.lock,
		Tags:            tags,
		Needs:           r.selected.needs(r.target),
		AsControllerGen: r.AsControllerGen,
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
		// Every client generator must see the same kinds.
		recording := r.present.where(func(g *gen.Generator) bool {
			return r.selected.has(g) || g.IsClient && r.selected.hasClients()
		})
		request.Recorded = r.tree.Sources(recording...)
	}
	for _, place := range r.places {
		if place.Dir == "" {
			request.Outputs = append(request.Outputs, load.Output{Name: place.Files, Markers: place.Generator.Markers})
		}
	}
	return request
}

// clients returns what the model needs to know about the client family.
func (r *run) clients() model.Clients {
	options := config.Get[model.ClientOptions](r.Config)
	clients := model.Clients{
		Wanted:   r.selected.hasClients(),
		Options:  options,
		Layout:   r.target.Layout,
		ClientGo: r.clientGo,
		Reserved: r.present.reserved(),
		Declared: r.tree.HandWritten(),
	}
	for _, place := range r.places {
		if place.IsTree && (place.Runs || r.tree.HasCodeIn(place.Output)) {
			clients.Generated = append(clients.Generated, place.Dir)
		}
		if place.Generator.IsClient && place.Runs {
			clients.Recorded = r.past.Recorded[place.Generator.Name]
		}
	}
	return clients
}
