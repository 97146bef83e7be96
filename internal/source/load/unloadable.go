package load

import (
	"cmp"
	"go/ast"
	"go/types"
	"iter"
	"path"
	"slices"
	"strconv"

	"golang.org/x/tools/go/packages"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// refuseUnloadable reports each dependency that a kind needs and the go command
// cannot load, once, at an import. Going on would blame every field of its types,
// and every marker on a kind that no longer looks like one.
func (prog *Program) refuseUnloadable(report *diag.List) {
	reported := map[string]bool{}
	// A requested package is blamed before one whose findings may not be shown.
	for _, p := range slices.Concat(prog.Requested(), prog.Roots) {
		if !p.declaresAPI() {
			continue
		}
		seen := map[*Type]bool{}
		for _, t := range p.Types {
			if !looksLikeKind(t) {
				continue
			}
			for from, spec := range prog.unloadableUses(t, seen) {
				from.broken = true
				path, _ := strconv.Unquote(spec.Path.Value)
				if dependency := prog.Module.provider(path); !reported[dependency] {
					reported[dependency] = true
					report.Addf(diag.BadPackage, prog.Position(spec.Path.Pos()),
						"cannot load %s: %s", path, oneLine(from.Loaded.Imports[path].Errors[0].Msg))
				}
			}
		}
	}
}

func looksLikeKind(t *Type) bool {
	return slices.ContainsFunc(t.Fields, func(f *Field) bool { return f.Embedded && f.Name == "ObjectMeta" })
}

// unloadableUses yields the failed imports that a type's JSON depends on, each with
// the package that has it.
func (prog *Program) unloadableUses(t *Type, seen map[*Type]bool) iter.Seq2[*Package, *ast.ImportSpec] {
	return func(yield func(*Package, *ast.ImportSpec) bool) {
		for queue := []*Type{t}; len(queue) > 0; queue = queue[1:] {
			t := queue[0]
			if seen[t] {
				continue
			}
			seen[t] = true
			for _, name := range namesInJSON(t) {
				if used := prog.lookup(t, name); used != nil {
					queue = append(queue, used)
				} else if spec := failedImportFor(t, name); spec != nil && !yield(t.Package, spec) {
					return
				}
			}
		}
	}
}

// namesInJSON returns the type names in a declaration, but for fields without JSON.
func namesInJSON(t *Type) []ast.Expr {
	var names []ast.Expr
	var visit func(node ast.Node) bool
	visit = func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.InterfaceType, *ast.FuncType:
		case *ast.Field:
			if len(node.Names) == 0 || !jsonTagOf(node).Omitted() {
				ast.Inspect(node.Type, visit)
			}
		case *ast.SelectorExpr, *ast.Ident:
			names = append(names, node.(ast.Expr))
		default:
			return true
		}
		return false
	}
	ast.Inspect(t.Spec.Type, visit)
	return names
}

// failedImportFor returns the import that an unknown name must have come from, if
// that one has failed. A failed package has no name, so any may be meant.
func failedImportFor(t *Type, name ast.Expr) *ast.ImportSpec {
	qualifier := "."
	if selector, isQualified := name.(*ast.SelectorExpr); isQualified {
		qualifier = types.ExprString(selector.X)
	} else if !ast.IsExported(types.ExprString(name)) {
		return nil
	}
	var unnamed *ast.ImportSpec
	for _, spec := range t.File.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		imported := t.Package.Loaded.Imports[importPath]
		if imported == nil {
			continue
		}
		hasFailed := hasFailedToLoad(imported)
		importedAs := cmp.Or(imported.Name, path.Base(importPath))
		if spec.Name != nil {
			importedAs = spec.Name.Name
		}
		switch {
		case importedAs == qualifier && hasFailed:
			return spec
		case importedAs == qualifier && qualifier != ".":
			return nil
		case hasFailed && spec.Name == nil && qualifier != ".":
			unnamed = spec
		}
	}
	return unnamed
}

func hasFailedToLoad(pkg *packages.Package) bool { return len(pkg.GoFiles) == 0 && len(pkg.Errors) > 0 }
