package pipeline

import (
	"context"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
)

// run holds what is known before any Go is parsed.
type run struct {
	Request
	// selected are the generators that run. present also holds the default ones,
	// whose files an earlier run may have left.
	selected, present selection
	target            *gen.Target
	// unimportable says why the client folder has no import path, which matters
	// only if some kind has a client.
	unimportable error
	report       *diag.List
	headers      headers
	survey       *survey
	listing      *load.Listing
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
	r.survey, err = r.surveyTrees()
	if err != nil {
		return nil, err
	}
	r.listing, err = load.List(ctx, r.loadRequest(), r.report)
	return r, err
}

func (r *run) locateClients() {
	options := config.Get[model.ClientOptions](r.Config)
	var importPath string
	if r.selected.hasClients() {
		importPath, r.unimportable = load.ImportPath(options.Dir)
	}
	r.target = &gen.Target{Module: r.Module, Config: r.Config, Layout: model.NewLayout(options, importPath)}
}

func (r *run) loadRequest() load.Request {
	tags := r.Config.Tags
	if !r.AsControllerGen {
		tags = append([]string{load.IgnoreTag}, tags...)
	}
	return load.Request{
		Module:          r.Module,
		Patterns:        r.Config.Packages,
		Retained:        r.survey.sources(),
		Outputs:         r.namesInAPIPackages(),
		Tags:            tags,
		AsControllerGen: r.AsControllerGen,
	}
}

func (r *run) namesInAPIPackages() []string {
	var names []string
	for _, out := range r.present.outputs(r.target) {
		if out.Dir == "" {
			names = append(names, out.Files)
		}
	}
	return names
}

// clients returns what the model needs to know about the client family.
func (r *run) clients() model.Clients {
	options := config.Get[model.ClientOptions](r.Config)
	clients := model.Clients{
		Wanted:   r.selected.hasClients(),
		Options:  options,
		Layout:   r.target.Layout,
		ClientGo: model.ChooseClientGo(options.ClientGo, r.Module),
		Reserved: r.present.reserved(),
		Declared: r.survey.declared,
	}
	for _, g := range r.present {
		for _, out := range g.Outputs(r.target) {
			if out.IsTree && (r.selected.has(g) || r.survey.hasCodeIn([]gen.Output{out})) {
				clients.Generated = append(clients.Generated, out.Dir)
			}
		}
	}
	return clients
}
