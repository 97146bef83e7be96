package pipeline

import (
	"cmp"
	"context"
	"sync"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/tree"
)

// run holds what is known before any Go is parsed.
type run struct {
	Request
	// selected are the generators that run. present also holds the default ones,
	// whose files an earlier run may have left.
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
	past         history
}

func start(ctx context.Context, request Request) (*run, error) {
	request.Begin("list")
	if err := request.Config.Check(); err != nil {
		return nil, err
	}
	r := &run{Request: request, report: &diag.List{}}
	all := selection(r.Generators)
	r.selected = all.where(func(g *gen.Generator) bool { return r.Config.Runs(g.Name) })
	r.present = all.where(func(g *gen.Generator) bool { return g.Default || r.selected.has(g) })
	r.locateClients()

	var err error
	r.headers, err = r.readHeaders()
	if err != nil {
		return nil, err
	}
	// Each of these waits for the disk or for the go command.
	var background sync.WaitGroup
	var clientGoErr, tagsErr error
	var tags []string
	background.Go(func() { clientGoErr = r.chooseClientGo(ctx) })
	var asking sync.WaitGroup
	asking.Go(func() { tags, tagsErr = r.buildTags(ctx) })
	err = r.survey()
	asking.Wait()
	if err == nil && tagsErr == nil {
		r.listing, err = load.List(ctx, r.loadRequest(tags), r.report)
	}
	background.Wait()
	if err := cmp.Or(err, tagsErr, clientGoErr); err != nil {
		return nil, err
	}
	r.past = r.history()
	return r, nil
}

func (r *run) isPartial() bool { return r.NamesPackages }

// keepsTree reports whether the run answers for the files on the disk.
func (r *run) keepsTree() bool { return !r.AsControllerGen && !r.OnlyChecks && !r.ignoresDisk }

func (r *run) survey() (err error) {
	for _, g := range r.present {
		for _, out := range g.Outputs(r.target) {
			r.places = append(r.places, tree.Place{Output: out, Generator: g, Runs: r.selected.has(g)})
		}
	}
	stored := lock.New()
	if r.keepsTree() {
		if stored, err = lock.Read(r.Module); err != nil {
			return err
		}
		r.lock = load.Lock{Path: lock.Path(r.Module), Outputs: stored.Outputs}
	}
	r.tree, err = tree.Survey(r.Module, r.places, stored)
	return err
}

func (r *run) buildTags(ctx context.Context) ([]string, error) {
	if r.AsControllerGen {
		return r.Config.Tags, nil
	}
	return load.BuildTags(ctx, r.Module.Dir, append([]string{load.IgnoreTag}, r.Config.Tags...))
}

func (r *run) chooseClientGo(ctx context.Context) (err error) {
	if r.selected.hasClients() {
		options := config.Get[model.ClientOptions](r.Config)
		r.clientGo, err = model.ChooseClientGo(ctx, options, r.Module)
	}
	return err
}

func (r *run) locateClients() {
	options := config.Get[model.ClientOptions](r.Config)
	r.clientRoot.Dir = options.Dir
	if r.selected.hasClients() {
		r.clientRoot.Path, r.unimportable = load.ImportPath(options.Dir)
	}
	r.target = &gen.Target{
		Module:          r.Module,
		Config:          r.Config,
		Layout:          model.NewLayout(options, r.clientRoot.Path),
		AsControllerGen: r.AsControllerGen,
	}
}

func (r *run) loadRequest(tags []string) load.Request {
	request := load.Request{
		Module:          r.Module,
		Patterns:        r.Config.Patterns(r.Module.Dir),
		Derived:         r.tree.OwnCode(),
		Lock:            r.lock,
		Tags:            tags,
		AsControllerGen: r.AsControllerGen,
	}
	if !r.OnlyChecks {
		request.Whole = r.Whole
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
