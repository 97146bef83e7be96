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
//		Outputs: func(t *gen.Target) []gen.Output { … },
//		Run:     func(pass *gen.Pass) error { pass.Emit(…); return nil },
//	}
package gen

import (
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator makes one kind of output.
type Generator struct {
	// Name is its word in only and also, and Doc its line in the manual.
	Name, Doc string
	// Default generators run unless only leaves them out. A new one never is, so
	// that an upgrade adds no output.
	Default bool
	// Requires lists the generators whose files its own code imports, or whose
	// Result it uses. They need not run if their files are there already.
	Requires []*Generator
	// Markers are those that it reads. One that does not parse fails its runs.
	Markers []*markers.Definition
	// Options is nil or a struct with the tags of package config, which holds the
	// defaults of its own settings.
	Options any

	// Schemas says what it needs the CRDs for.
	Schemas schema.Purpose
	// IsClient makes it one of the client family, which has Model.Clientset, and
	// does not run without one.
	IsClient bool
	// Reserves holds the names that it takes beside those of groups and kinds.
	Reserves model.Reserved

	// Outputs says where it writes, before anything is loaded.
	Outputs func(*Target) []Output
	// Result, if set, computes what it shares with those that require it.
	Result func(*Pass) any
	// Run reports what it cannot generate, and emits jobs for the rest. It is called
	// even after errors in the input, so it leaves all slow work to the jobs. It
	// returns an error only for a broken environment.
	Run func(*Pass) error
}

// Target is what is known before the load.
type Target struct {
	Module load.Module
	Config *config.Config
	// Layout is where the client family goes.
	Layout model.Layout
}

// Output is a place that a generator writes to.
type Output struct {
	// Dir is a folder, or empty for that of each API package.
	Dir string
	// Files is a pattern for the names of its files, as filepath.Match takes it. In
	// API packages it must be one name.
	Files string
	// IsTree says that the folders below Dir count too.
	IsTree bool
	// Except, if set, knows the paths in it that belong to another generator.
	Except func(path string) bool
	// IsStale tells whether a file that the run did not make has lost its source.
	// Generated Go in a tree needs none.
	IsStale func(Leftover) bool
}

// IsGo reports whether the files are Go source.
func (o Output) IsGo() bool { return strings.HasSuffix(o.Files, ".go") }

// Holds reports whether a path is in the output.
func (o Output) Holds(path string) bool {
	isNamed, _ := filepath.Match(o.Files, filepath.Base(path))
	isInside := o.Dir == "" || o.Dir == filepath.Dir(path) || o.IsTree && load.Within(o.Dir, path)
	return isNamed && isInside && (o.Except == nil || !o.Except(path))
}

// Leftover is a file in an output that the run did not make.
type Leftover struct {
	Name, Content string
	Scope         *load.Scope
	// APIs are the requested packages that have a group.
	APIs []API
	// Served holds the packages that the client folder names for each CRD.
	Served map[string][]string
	// Header is Pass.Header.
	Header func(path string) string
}

// API is one package's group and version.
type API struct {
	Group, Version string
	Owned          bool
}

// Pass is one generator's view of a run. It must change nothing that it reaches.
type Pass struct {
	*Target
	*model.Model
	Report *diag.List
	// Emit adds files. They are rendered concurrently, and only if no finding is fatal.
	Emit func(jobs ...output.Job)
	// Header returns the text of a header file that the generator's options name,
	// and GoHeader is the top of every Go file.
	Header   func(path string) string
	GoHeader gocode.Header
	// Generator is the one that runs.
	Generator *Generator
	// ResultOf returns the Result of a generator that this one requires. Each is
	// computed once, when it is first asked for.
	ResultOf func(*Generator) any
}

// Result returns the generator's own.
func (p *Pass) Result() any { return p.ResultOf(p.Generator) }
