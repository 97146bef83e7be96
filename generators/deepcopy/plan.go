package deepcopy

import (
	"go/ast"
	"go/types"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/markers"
)

// plan says who writes the methods of each type in one package.
type plan struct {
	prog *load.Program
	pkg  *load.Package
	// extra types are written here, and the others in included by controller-tools.
	included, extra map[*load.Type]bool
	interfaces      map[*load.Type][]model.TypeName
	problems        []diag.Diagnostic
}

func newPlan(prog *load.Program, pkg *load.Package) *plan {
	p := &plan{
		prog:       prog,
		pkg:        pkg,
		included:   map[*load.Type]bool{},
		extra:      map[*load.Type]bool{},
		interfaces: map[*load.Type][]model.TypeName{},
	}
	p.choose()
	return p
}

func (p *plan) renderUpstream(boilerplate string) ([]byte, error) {
	choices := map[*ast.TypeSpec]ctools.Copying{}
	for _, t := range p.pkg.Types {
		choices[t.Spec] = ctools.Copying{Methods: p.included[t] && !p.extra[t], Object: isRoot(t)}
	}
	content, err := p.prog.Graph.DeepCopy(p.pkg.Loaded, boilerplate, choices)
	if err != nil {
		return nil, diag.New(diag.UnsupportedType, p.pkg.Types[0].Pos,
			"cannot copy a type of this package: %s; mark it +kubebuilder:object:generate=false", err)
	}
	return content, nil
}

func (p *plan) choose() {
	wholePackage := p.wholePackage()
	for _, t := range p.pkg.Types {
		switch enabled, stated := marked(t); {
		case !enabled || !t.Spec.Name.IsExported() || !hasMethods(t):
		case stated:
			p.include(t)
		case wholePackage && p.canCopy(t, map[*load.Type]bool{}):
			// A helper that cannot be copied matters only if a copied type holds it.
			p.include(t)
		}
	}
}

// hasMethods reports whether a declaration gets DeepCopy methods at all.
func hasMethods(t *load.Type) bool {
	if t.IsAlias() || t.Spec.TypeParams != nil {
		return false
	}
	switch underlying := t.Go().Underlying().(type) {
	case *types.Struct, *types.Map, *types.Slice, *types.Array:
		return true
	case *types.Basic:
		return underlying.Kind() == types.Invalid || ownMethod(t.Go(), "DeepCopy") != nil || ownMethod(t.Go(), "DeepCopyInto") != nil
	}
	return false
}

func (p *plan) canCopy(t *load.Type, seen map[*load.Type]bool) bool {
	if seen[t] {
		return true
	}
	seen[t] = true
	needs := p.inspect(t)
	for _, local := range needs.locals {
		if !p.canCopy(local, seen) {
			return false
		}
	}
	return len(needs.problems) == 0
}

// include also takes in the types whose methods t's call, marked or not.
func (p *plan) include(t *load.Type) {
	if p.included[t] {
		return
	}
	p.included[t] = true
	needs := p.inspect(t)
	p.problems = append(p.problems, needs.problems...)
	if needs.beyondUpstream || !t.Spec.Name.IsExported() {
		p.extra[t] = true
	}
	for _, name := range interfacesOf(t) {
		if !name.IsWellFormed() {
			m := t.Markers.First(markers.DeepcopyInterfaces)
			p.problems = append(p.problems, diag.New(diag.MarkerSyntax, m.Pos,
				"cannot read %s: name each interface with its import path, such as %s.%s",
				m.Text, runtimeObject.Package, runtimeObject.Name))
		} else if name != runtimeObject && !p.pkg.Declared[t.Name+".DeepCopy"+name.Name] {
			p.interfaces[t] = append(p.interfaces[t], name)
		}
	}
	for _, local := range needs.locals {
		p.include(local)
	}
}
