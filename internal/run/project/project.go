// Package project is the front end that the command line and the Go API share. It
// is where the generators, the rules and the user's settings meet.
//
// Open finds crdsmith.yaml and lays the flags over it, and Request turns that into a request for the
// pipeline, with one entry for each target. The commands that generate nothing get their input here
// too: kinds.go for validate and test, revision.go for diff --against, and vet.go for vet.
package project

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/check/stored"
	"github.com/crdsmith/crdsmith/internal/check/suite"
	"github.com/crdsmith/crdsmith/internal/check/validate"
	"github.com/crdsmith/crdsmith/internal/check/verify"
	"github.com/crdsmith/crdsmith/internal/check/vet"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Catalog is all that can be set.
var Catalog = pipeline.NewCatalog(
	all.Generators,
	slices.Concat(lint.Rules(), verify.Rules(), breaking.Rules(), vet.Rules(), validate.Rules(), suite.Rules(), stored.Rules(), diag.ImportRules),
)

// Invocation is what a command or a caller asks for.
type Invocation struct {
	// Dir is the working folder, which the other paths are relative to.
	Dir string
	// ConfigFile, if set, is read in place of the project's crdsmith.yaml.
	ConfigFile string
	// Targets names the targets to run. The default is all.
	Targets []string
	Given   config.Values
}

// Project is a module, or several, with the settings of one run.
type Project struct {
	// Dir is the working folder.
	Dir string
	// Config holds the top level of the file, below the given settings.
	Config *config.Config
	// Problems are the mistakes in crdsmith.yaml. With any, Config is only good for
	// printing them.
	Problems []diag.Diagnostic

	home
	invocation Invocation
}

// Open finds the project's config file, and puts the given settings on top.
func Open(in Invocation) (*Project, error) {
	dir, err := filepath.Abs(in.Dir)
	if err != nil {
		return nil, err
	}
	p := &Project{Dir: dir, invocation: in}
	if p.home, err = findHome(dir, in.ConfigFile); err != nil {
		return nil, err
	}
	p.Problems = p.problems
	// Given targets take the place of the file's, and so lie below the other settings.
	if targets, isGiven := in.Given[config.TargetsKey]; isGiven {
		if p.stored, err = p.stored.With(config.Values{config.TargetsKey: targets}, dir); err != nil {
			return nil, err
		}
		p.invocation.Given = maps.Clone(in.Given)
		delete(p.invocation.Given, config.TargetsKey)
	}
	p.Config, err = p.stored.With(p.invocation.Given, dir)
	return p, err
}

// Request returns the run that the settings describe.
func (p *Project) Request() (pipeline.Request, error) {
	if p.outsideModule != nil {
		return pipeline.Request{}, p.outsideModule
	}
	request, err := NewRequest(p.module, p.stored, p.Dir, p.invocation)
	own := filepath.Join(p.Root(), config.FileName)
	request.HasSecondConfig = p.configPath != own && disk.Exists(own)
	return request, err
}

// Module returns the module of the working folder, or else just that folder.
func (p *Project) Module() load.Module {
	if module, err := load.FindModule(p.Dir); err == nil {
		return module
	}
	return load.Module{Dir: p.Dir}
}

// Root returns the folder that the paths of crdsmith.yaml start from.
func (p *Project) Root() string { return p.module.Dir }

// Members returns the folders of the other modules that the project generates for.
func (p *Project) Members() []string {
	// A project that cannot run has none.
	request, _ := p.Request()
	var dirs []string
	for _, member := range request.Module.Members {
		dirs = append(dirs, member.Dir)
	}
	return dirs
}

// File returns the file that stands for the whole project: its config, or else its go.mod or go.work.
func (p *Project) File() string {
	for _, path := range []string{p.configPath, filepath.Join(p.Root(), "go.mod"), filepath.Join(p.Root(), "go.work")} {
		if disk.Exists(path) {
			return path
		}
	}
	return p.configPath
}

// Repository returns the top folder of the git repository around the working folder, or "".
func (p *Project) Repository() string { return config.RepositoryAround(p.Dir) }
