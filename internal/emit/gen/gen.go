// Package gen says what a generator is.
//
// A generator is a value, as an analysis.Analyzer is. It declares what it reads
// and where it writes, so that the pipeline can load, cache, check and clean up
// without knowing any generator by name:
//
//	var Generator = &gen.Generator{
//		Name:    "names",
//		Doc:     "A list of the CRDs' names.",
//		Options: options{Dir: "config"},
//		Outputs: func(t *gen.Target) []output.Destination { … },
//		Run:     func(pass *gen.Pass) error { pass.Emit(…); return nil },
//	}
package gen

import (
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator makes one kind of output.
type Generator struct {
	// Name is its word in only and also, and Doc its line in the manual.
	Name, Doc string
	// Default generators run unless only leaves them out. A new one never is, so
	// that an upgrade adds no output.
	Default bool
	// Trigger is a marker that asks for it. Unless only is set, such a generator always
	// runs, and Config.Runs tells whether it is to do more than that marker needs.
	Trigger *markers.Definition
	// Requires lists the generators whose files its own code imports, or whose
	// Result it uses. They need not run if their files are there already.
	Requires []*Generator
	// Markers are the markers that the generator reads. If one of them does not parse, the run fails.
	Markers []*markers.Definition
	// Options is nil or a struct with the tags of package config, which holds the
	// defaults of its own settings.
	Options any

	// Schemas says what it needs the CRDs for.
	Schemas schema.Purpose
	// IsClient makes it one of the client family, whose code imports each other's. The family has
	// Model.Clientset, and is brought up to date as a whole. clientcode.InFamily sets this.
	IsClient bool
	// Span, if set, says which packages it has to see together. Without it, that is all of them.
	Span func(*Target) Span
	// AltersFakes says that it adds a file to the package behind the fakes, so that no other clientset can share that package.
	AltersFakes bool
	// Reserves lists the Go identifiers and folder names that this generator declares for itself, such as
	// "Interface" or "internal". A kind or group with one of these names is renamed in the generated code.
	Reserves model.Reserved

	// Needs, if set, says what it reads beyond the types that an API reaches.
	Needs func(*Target) load.Needs
	// Outputs says where it writes, before anything is loaded.
	Outputs func(*Target) []output.Destination
	// RolePlaceKeys are the settings that give its roles a place, if it writes any.
	RolePlaceKeys []string

	// Result, if set, computes what this generator shares with the generators that require it.
	Result func(*Pass) any
	// Run reports what it cannot generate, and emits jobs for the rest. It is called
	// even after errors in the input, so it leaves all slow work to the jobs. It
	// returns an error only for a broken environment.
	Run func(*Pass) error
	// RunIndex, if set, emits those files of a client generator that are about all kinds. It is called
	// once, after Run has been called for every part of the run, and only if some kind has a client.
	RunIndex func(*IndexPass) error
}

// Span is how many packages a generator has to see together. The fewer, the less an edit makes it redo.
type Span int

// The spans.
const (
	// AllPackages is for a file such as a list of all CRDs.
	AllPackages Span = iota
	// MarkedPackages is for files that come from the packages with one of its Markers, and from no others.
	MarkedPackages
	// OneGroup is for files that each come from one API group, and from the types that it holds.
	OneGroup
)

// Always returns a Generator.Span that no setting changes.
func (s Span) Always() func(*Target) Span { return func(*Target) Span { return s } }

// Target is what is known before the load.
type Target struct {
	Module load.Module
	Config *config.Config
	// Layout is where the client family goes.
	Layout model.Layout
	Conventions
	// NamedInCommand are the generators that the command line asks for, as opposed to the config.
	NamedInCommand []string
	// AlsoElsewhere names the generators that other targets run too.
	AlsoElsewhere []string
}

// Conventions are the ways in which a run imitates another tool. With none set, it has crdsmith's own.
type Conventions struct {
	load.Conventions
	// IgnoresDisk neither reads nor writes the lock, and overwrites whatever is at an output's path.
	IgnoresDisk bool
	// OnlyGivenTags builds without the tags of GOFLAGS, and without the one that hides generated files.
	OnlyGivenTags bool
	// AnyHeader puts a manifest's header above it as it is, even if that is no comment.
	AnyHeader bool
	// OnlyNamedPackages generates no Go for a package that the types need and the patterns do not match.
	OnlyNamedPackages bool
	// NoPolicies leaves out the admission policies of kinds with a hub.
	NoPolicies bool
}
