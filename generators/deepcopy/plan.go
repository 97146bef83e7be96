package deepcopy

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// plan says who writes the methods of each type in one package.
type plan struct {
	*planner
	pkg *load.Package
	// isGuest says that the package asks for no methods itself. The methods that other packages need of it go into
	// the second file, so that a deepcopy file which was copied with the types stays as it is.
	isGuest bool
	// sources are the packages that decide which types are included.
	sources []string
	// included holds the types that get methods. extra.go writes the methods of those in extra, and
	// controller-tools writes the rest.
	included, extra map[*load.Type]bool
	interfaces      map[*load.Type][]model.TypeName
	problems        []diag.Diagnostic
	// borrowed are the methods that this package's code calls, and that other targets must generate.
	borrowed []symbols.Use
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
	var uncopyable []*load.Type
	for _, t := range p.pkg.Types {
		switch enabled, stated := marked(t); {
		case enabled && stated && t.Spec.TypeParams != nil:
			p.problems = append(p.problems, diag.New(diag.UnsupportedType, t.Pos,
				"%s gets no DeepCopy methods, because they would depend on its type arguments; "+
					"remove its marker, since a type that holds an instance of it copies that itself", t.Name))
		case !enabled || !t.Spec.Name.IsExported() || !hasMethods(t):
		case stated, wholePackage && p.canCopy(t):
			p.include(t)
		case wholePackage:
			uncopyable = append(uncopyable, t)
		}
	}
	// Without a marker on the package, only the types that a kind holds must be copyable.
	if p.pkg.Markers.Has(markers.ObjectGenerate, markers.DeepcopyGen) {
		for _, t := range uncopyable {
			p.refuseHelper(t)
		}
	}
}

// refuseHelper reports why a type that the package's marker asks for cannot be copied. If no included type holds
// it, the message also suggests leaving the type out.
func (p *plan) refuseHelper(t *load.Type) {
	known := len(p.problems)
	p.include(t)
	for i := known; i < len(p.problems); i++ {
		if problem := &p.problems[i]; problem.Rule == diag.UnsupportedType {
			problem.Message += fmt.Sprintf("; if %s needs no DeepCopy, mark it +kubebuilder:object:generate=false", t.Name)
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
		return underlying.Kind() == types.Invalid ||
			ownMethod(t.Go(), "DeepCopy") != nil || ownMethod(t.Go(), "DeepCopyInto") != nil
	}
	return false
}

func (p *plan) canCopy(t *load.Type) bool {
	seen := map[*load.Type]bool{}
	if !p.holdsNoProblem(t, seen) {
		return false
	}
	// The types on a cycle are known to be copyable only once the whole search has ended.
	maps.Copy(p.copyable, seen)
	return true
}

func (p *plan) holdsNoProblem(t *load.Type, seen map[*load.Type]bool) bool {
	if seen[t] || p.copyable[t] {
		return true
	}
	seen[t] = true
	needs := p.inspect(t)
	for _, held := range needs.held {
		if !p.planOf(held.Package).holdsNoProblem(held, seen) {
			return false
		}
	}
	return len(needs.problems) == 0
}

// include gives a type its methods, and also each type whose methods those call, marked or not.
func (p *plan) include(t *load.Type) {
	if p.included[t] {
		return
	}
	p.included[t] = true
	needs := p.inspect(t)
	p.problems = append(p.problems, needs.problems...)
	p.checkMethodNames(t)
	if needs.beyondUpstream || p.isGuest || !t.Spec.Name.IsExported() || isRoot(t) && p.pkg.Declared["runtime"] {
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
	for _, held := range needs.held {
		if p.isNeighbours(held.Package) {
			p.borrowed = append(p.borrowed, symbols.Use{
				Package: held.Package.Path, Name: held.Name + ".DeepCopyInto",
				Fix: "run a target with deepcopy for that package too, and mark the type +kubebuilder:object:generate=true",
			})
			continue
		}
		other := p.planOf(held.Package)
		other.noteNeed(p, held)
		other.include(held)
	}
}

// noteNeed records that another package's types are why one of this package's is included.
func (p *plan) noteNeed(by *plan, t *load.Type) {
	enabled, stated := marked(t)
	isIncludedAnyway := !p.isGuest && (enabled && stated || p.wholePackage())
	if by != p && !isIncludedAnyway {
		p.sources = sets.List(sets.New(p.sources...).Insert(by.sources...))
	}
}

// checkMethodNames refuses a type that cannot have the methods that it is to get.
func (p *plan) checkMethodNames(t *load.Type) {
	methods := []string{"DeepCopy", "DeepCopyInto"}
	if isRoot(t) {
		methods = append(methods, "DeepCopyObject")
	}
	for _, name := range interfacesOf(t) {
		methods = append(methods, "DeepCopy"+name.Name)
	}
	for _, name := range methods {
		field, way, _ := types.LookupFieldOrMethod(t.Go(), true, nil, name)
		if _, isField := field.(*types.Var); isField && len(way) == 1 {
			p.problems = append(p.problems, diag.New(diag.NameClash, p.prog.Position(field.Pos()),
				"the field %s has the name of a generated method; "+
					"rename it in Go, which need not change its JSON name", name))
		}
	}
	hasKind := load.HasMethod(t.Go(), "GetObjectKind") || p.pkg.Declared[t.Name+".GetObjectKind"]
	if isRoot(t) && !hasKind && len(p.problems) == 0 {
		p.problems = append(p.problems, diag.New(diag.Uncompilable, t.Pos,
			"%s is marked as an object, but has no method GetObjectKind; "+
				"embed metav1.TypeMeta, and hide none of its methods", t.Name))
	}
}
