package deepcopy

import (
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// planner holds the plans of all packages, since a type's copy calls those of the
// types that it holds, wherever they are declared.
type planner struct {
	prog *load.Program
	// keepsToRoots is controller-gen's way: it takes other packages' methods for granted.
	keepsToRoots bool
	// hasNeighbours says that other targets run this generator too.
	hasNeighbours bool
	plans         map[*load.Package]*plan
	// copyable holds the types that are known to have no problem, and to hold none.
	copyable map[*load.Type]bool
	// order lists the packages as they were first needed.
	order []*load.Package
}

func (all *planner) planOf(pkg *load.Package) *plan {
	if all.plans[pkg] == nil {
		all.plans[pkg] = &plan{
			planner:    all,
			pkg:        pkg,
			isGuest:    !pkg.Rewrites(load.Output{Markers: read}),
			sources:    []string{pkg.Path},
			included:   map[*load.Type]bool{},
			extra:      map[*load.Type]bool{},
			interfaces: map[*load.Type][]model.TypeName{},
		}
		all.order = append(all.order, pkg)
	}
	return all.plans[pkg]
}

// isNeighbours reports whether another target writes to a package. The package's markers ask for a deepcopy file,
// and a second file from this target would declare the same methods.
func (all *planner) isNeighbours(pkg *load.Package) bool {
	return all.hasNeighbours && !pkg.IsRoot() && load.Markers(pkg.Comments).Has(read...)
}

// isCopiedElsewhere reports whether a type has its methods from a file that no run
// replaces, by hand or from another generator.
func isCopiedElsewhere(t *load.Type) bool {
	return t.Package.Declared[t.Name+".DeepCopyInto"] || t.HasGeneratedMethod("DeepCopyInto")
}
