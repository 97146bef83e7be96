package load

import (
	"go/ast"
	"slices"
	"strconv"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// declaresAPI reports whether any generator needs the package's types.
func (p *Package) declaresAPI() bool {
	return slices.ContainsFunc(p.Comments, func(m *Marker) bool { return m.Def != nil && m.Def.DeclaresAPI })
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
		if p.declaresAPI() {
			needed[p] = true
			wave = append(wave, prog.constantReferences(p, isTyped)...)
			for _, t := range p.Types {
				wave = append(wave, reference{p, t.Name})
			}
		}
	}
	wanted := prog.wanted()
	prog.prepare(report, wanted...)
	for _, p := range wanted {
		needed[p], p.isWanted = true, true
		for _, t := range p.Types {
			wave = append(wave, reference{p, t.Name})
		}
		wave = append(wave, prog.constantReferences(p, func(*ast.ValueSpec) bool { return true })...)
	}
	isWidened := slices.ContainsFunc(prog.Roots, func(p *Package) bool { return p.HasTypeMarked(prog.needs.Widening...) })
	for _, p := range prog.Parsed() {
		if p.isWanted || isWidened && needed[p] {
			wave = append(wave, prog.parameterReferences(p)...)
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
			if jsonTagOf(node).Present || t.Package.TakesBlame() || t.Package.isWanted || isHeldByValue(node) {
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

// lookup returns the declaration that a name refers to, or nil. It goes by syntax alone, and so needs no type
// information.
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
		p := prog.byLoaded[from.Package.Loaded.Imports[path]]
		if p == nil || path == "unsafe" || len(p.Loaded.GoFiles) == 0 {
			continue
		}
		importedAs := p.Name
		if spec.Name != nil {
			importedAs = spec.Name.Name
		}
		if importedAs == qualifier {
			found = append(found, reference{p, name})
		}
	}
	return found
}
