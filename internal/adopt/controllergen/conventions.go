package controllergen

import (
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Conventions make a run behave as controller-gen does.
var Conventions = gen.Conventions{
	Conventions: load.Conventions{EntersModules: true, OwnsAllRoots: true, KeepsOrder: true},

	IgnoresDisk:       true,
	OnlyGivenTags:     true,
	AnyHeader:         true,
	OnlyNamedPackages: true,
	NoPolicies:        true,
}
