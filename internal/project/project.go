// Package project is the front end that the command line and the Go API share. It
// is where the generators, the rules and the user's settings meet.
package project

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/breaking"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/pipeline"
	"github.com/crdsmith/crdsmith/internal/verify"
	"github.com/crdsmith/crdsmith/internal/vet"
)

// Catalog is all that can be set.
var Catalog = pipeline.NewCatalog(
	all.Generators,
	slices.Concat(lint.Rules(), verify.Rules(), breaking.Rules(), vet.Rules()),
)

// Project is a module with the settings of one run.
type Project struct {
	// Dir is the working folder.
	Dir    string
	Config *config.Config
	// Problems are the mistakes in crdsmith.yaml. With any, Config is only good for
	// printing them.
	Problems []diag.Diagnostic

	module load.Module
	// stored is the config before the given settings.
	stored        *config.Config
	namesPackages bool
	// outsideModule says why there is no module, which not every command needs.
	outsideModule error
}

// Open reads the crdsmith.yaml of the module that dir is in, and puts the given
// settings on top. Their paths are relative to dir.
func Open(dir string, given config.Values) (*Project, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &Project{Dir: dir}
	p.module, p.outsideModule = load.FindModule(dir)

	p.stored, p.Problems, err = Catalog.Load(cmp.Or(p.module.Dir, dir))
	if err != nil {
		return nil, err
	}
	p.Config, err = p.stored.With(given, dir)
	p.namesPackages = err == nil && !slices.Equal(p.Config.Patterns(p.module.Dir), p.stored.Patterns(p.module.Dir))
	return p, err
}

// Request returns the run that the settings describe.
func (p *Project) Request() (pipeline.Request, error) {
	request := pipeline.Request{
		Module:        p.module,
		Config:        p.Config,
		Generators:    all.Generators,
		NamesPackages: p.namesPackages,
	}
	// Packages with an output folder of their own are a project of their own, such
	// as a second role or clientset.
	if p.namesPackages && !p.Config.MovesOutput(p.stored) {
		request.Whole = p.stored.Patterns(p.module.Dir)
	}
	return request, p.outsideModule
}
