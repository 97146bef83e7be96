package load

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

// Request says what to load. Its patterns are absolute folders or import paths,
// with the go command's wildcards.
type Request struct {
	Module Module
	// Patterns are what the run is asked for, and Whole what a whole run would be.
	Patterns, Whole []string
	// Excluded patterns remove packages from both lists. With KeepsToWhole, all packages outside Whole are removed
	// too.
	Excluded     []string
	KeepsToWhole bool
	// WholeIsOnlyFor, if set, limits what Whole adds to the packages with one of these markers.
	// Those are loaded as if they were Recorded, and the Scope does not include them.
	WholeIsOnlyFor []*markers.Definition
	// Recorded are the import paths of more packages that outputs were made from.
	Recorded []string
	// Outputs are the files that are generated into API packages.
	Outputs []Output
	// Derived are generated files outside API packages, which add to no output.
	Derived []string
	Lock    Lock
	Tags    []string
	Needs   Needs
	Conventions
	Report *diag.List
}

// Conventions are the ways in which another tool's command line finds packages. With none set, they are the go command's.
type Conventions struct {
	// EntersModules lets a wildcard match the modules below it, and keeps each module's copy of a package apart.
	EntersModules bool
	// OwnsAllRoots counts every root outside the module cache as the user's own.
	OwnsAllRoots bool
	// KeepsOrder leaves the roots as the go command lists them.
	KeepsOrder bool
}

// Lock is crdsmith.lock, for a run that answers for the files on the disk.
type Lock struct {
	Path    string
	Outputs map[string][]string
}

// Output is a file that is generated into API packages. It is never compiled, so
// that an empty or outdated one cannot break the run that replaces it.
type Output struct {
	Name string
	// Markers say in which packages the run writes the file: those that have any of these markers. In another package,
	// the file may have been copied with the types, and what it declares is taken into account.
	Markers []*markers.Definition
}

func isOutputName(outputs []Output, name string) bool {
	return slices.ContainsFunc(outputs, func(out Output) bool { return out.Name == name })
}
