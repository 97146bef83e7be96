package load

import (
	"crypto/sha256"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Parse reads the roots, and type-checks those with API types and the packages
// that these types reach. Controllers are only parsed, so they need not compile.
func (l *Listing) Parse(vocabulary *vocab.Vocabulary, report *diag.List) (*Program, error) {
	collector, err := newCollector()
	if err != nil {
		return nil, err
	}
	prog := &Program{
		Listing: l, Vocabulary: vocabulary, Collector: collector, byObject: map[types.Object]*Type{},
		Inputs:  map[string][sha256.Size]byte{},
		Checker: &loader.TypeChecker{NodeFilters: []loader.NodeFilter{func(ast.Node) bool { return false }}},
	}
	prog.prepare(report, l.Roots...)
	needed := prog.reach(report)
	if prog.refuseLargeTypes(needed, report) {
		return prog, nil
	}
	for _, p := range l.All {
		prog.check(p, needed)
	}
	return prog, nil
}

// Broken reports whether a package that the run needs could not be parsed or checked.
func (prog *Program) Broken() bool {
	return slices.ContainsFunc(prog.All, func(p *Package) bool { return p.broken })
}

// hasAPI reports whether any generator but RBAC and webhook reads p.
func (p *Package) hasAPI() bool {
	return slices.ContainsFunc(p.Comments, func(m *Marker) bool {
		return slices.ContainsFunc([]string{
			vocab.GroupName, vocab.Genclient, "kubebuilder:object:", vocab.DeepcopyGen, vocab.ResourceName,
			vocab.KubebuilderResource, "kubebuilder:subresource:",
		}, func(prefix string) bool { return strings.HasPrefix(m.Name, prefix) })
	})
}

// reference is a type name as one package's declaration spells it.
type reference struct {
	p    *Package
	name string
}

// reach follows declarations type by type rather than package by package,
// which keeps most of the standard library unparsed.
func (prog *Program) reach(report *diag.List) map[*Package]bool {
	needed := map[*Package]bool{}
	seen := map[reference]bool{}
	var wave []reference
	for _, p := range prog.Roots {
		if p.hasAPI() {
			needed[p] = true
			for _, t := range p.Types {
				wave = append(wave, reference{p, t.Name})
			}
		}
	}
	for len(wave) > 0 {
		var pkgs []*Package
		for _, ref := range wave {
			needed[ref.p] = true
			pkgs = append(pkgs, ref.p)
		}
		prog.prepare(report, pkgs...)
		var next []reference
		for _, ref := range wave {
			if t := ref.p.Type(ref.name); t != nil && !seen[ref] {
				seen[ref] = true
				next = append(next, prog.references(t)...)
			}
		}
		wave = next
	}
	return needed
}

func (prog *Program) references(t *Type) []reference {
	var found []reference
	var visit func(node ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.InterfaceType, *ast.FuncType:
			return false
		case *ast.Field:
			_, tagged := loader.ParseAstTag(node.Tag).Lookup("json")
			if tagged || t.Package.Root || isHeldByValue(node) {
				ast.Inspect(node.Type, visit)
			}
			return false
		case *ast.SelectorExpr, *ast.Ident:
			found = append(found, prog.referenceTo(t, node)...)
			return false
		}
		return true
	}
	ast.Inspect(t.Spec.Type, visit)
	return found
}

// referenceTo returns what a name in t's declaration may refer to.
func (prog *Program) referenceTo(t *Type, name ast.Node) []reference {
	switch name := name.(type) {
	case *ast.SelectorExpr:
		if qualifier, ok := name.X.(*ast.Ident); ok {
			return prog.imported(t, qualifier.Name, name.Sel.Name)
		}
	case *ast.Ident:
		if t.Package.Type(name.Name) != nil {
			return []reference{{t.Package, name.Name}}
		} else if name.IsExported() {
			return prog.imported(t, ".", name.Name)
		}
	}
	return nil
}

// lookup is Resolve by syntax alone, for names that have no type information.
func (prog *Program) lookup(in *Type, name ast.Expr) *Type {
	for _, ref := range prog.referenceTo(in, name) {
		if t := ref.p.Type(ref.name); t != nil {
			return t
		}
	}
	return nil
}

// isHeldByValue reports whether a field outside the schema still matters: it
// decides whether deepcopy may copy its struct by assignment.
func isHeldByValue(field *ast.Field) bool {
	switch field.Type.(type) {
	case *ast.StarExpr, *ast.MapType, *ast.ArrayType, *ast.ChanType:
		return false
	}
	return true
}

func (prog *Program) imported(from *Type, qualifier, name string) []reference {
	var found []reference
	for _, spec := range from.File.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		p := prog.byLoaded[from.Package.Loaded.Imports()[path]]
		if p == nil || path == "unsafe" || len(p.Loaded.GoFiles) == 0 {
			continue
		}
		if spec.Name != nil && spec.Name.Name == qualifier || spec.Name == nil && p.Name == qualifier {
			found = append(found, reference{p, name})
		}
	}
	return found
}

// check goes through dependencies first, because a package is checked once
// and sees only those that are complete by then.
func (prog *Program) check(p *Package, needed map[*Package]bool) {
	if !needed[p] {
		return
	}
	delete(needed, p)
	for _, imported := range p.Loaded.Imports() {
		prog.check(prog.byLoaded[imported], needed)
	}
	listed := len(p.Loaded.Errors)
	p.Loaded.NeedTypesInfo()
	// Most type errors are about what was left unchecked on purpose; the ones
	// that matter show up later as invalid types.
	p.Loaded.Errors = p.Loaded.Errors[:listed]
	for _, t := range p.Types {
		if object := p.Loaded.TypesInfo.Defs[t.Spec.Name]; object != nil {
			prog.byObject[object] = t
		}
	}
}

// WhyInvalid explains a type name in t's declaration that has no type.
func (prog *Program) WhyInvalid(t *Type, expr ast.Expr) string {
	name := types.ExprString(expr)
	// The type checker records no uses in a cycle, so ask the declarations.
	if prog.lookup(t, expr) != nil {
		return "type " + name + " is not valid Go, for instance because it holds itself by value; fix what go build reports"
	}
	selector, qualified := expr.(*ast.SelectorExpr)
	if !qualified {
		return "type " + name + " is not declared; fix the name, or pass --tags if build tags hide its file"
	}
	if len(prog.imported(t, types.ExprString(selector.X), selector.Sel.Name)) > 0 {
		return "its package declares no type " + name + "; fix the name, or pass --tags if build tags hide its file"
	}
	for _, spec := range t.File.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if imported := t.Package.Loaded.Imports()[path]; imported != nil && len(imported.GoFiles) == 0 && len(imported.Errors) > 0 {
			return "type " + name + " cannot be loaded: " + strings.Join(strings.Fields(imported.Errors[0].Msg), " ")
		}
	}
	return "type " + name + " cannot be loaded; import its package and run go mod tidy"
}
