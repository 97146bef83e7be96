package conversion

import (
	"go/ast"
	"go/types"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

const functionPrefix = versions.FunctionPrefix

// function is a conversion function with conversion-gen's signature, written by hand or generated.
type function struct {
	pkg      *load.Package
	name     string
	from, to types.Type
	// tag is the value of +k8s:conversion-fn: drop, copy-only or none.
	tag         string
	isGenerated bool
}

func (f *function) converts(from, to types.Type) bool {
	return load.SameType(f.from, from) && types.Identical(f.to, to)
}

// mustBeCalled reports whether there is a function, and its tag does not let a plain copy take its place.
func (f *function) mustBeCalled() bool { return f != nil && f.tag != "copy-only" }

// library holds functions by name, with those of the nearest package first. A name can have several functions:
// a/v1 and b/v1 both put v1 into it.
type library map[string][]*function

func (l library) add(functions ...*function) {
	for _, f := range functions {
		l[f.name] = append(l[f.name], f)
	}
}

func (l library) find(from, to types.Type) *function {
	for _, f := range l[model.ConversionName(from, to)] {
		if f.converts(from, to) {
			return f
		}
	}
	return nil
}

// handWritten returns a package's conversion functions. It reports each function whose name does not match its
// types, since no generated code would call it.
func handWritten(prog *load.Program, p *load.Package, report *diag.List) []*function {
	var all []*function
	for _, declaration := range p.Functions(functionPrefix) {
		from, to := convertedBy(p, declaration)
		if from == nil {
			continue
		}
		name := model.ConversionName(from, to)
		switch {
		case name == declaration.Name.Name:
			tag := load.FunctionTag(declaration, load.ConversionFnTag)
			all = append(all, &function{pkg: p, name: name, from: from, to: to, tag: tag})
		case p.Owned && p.IsRoot():
			report.Addf(diag.IdleTag, prog.Position(declaration.Name.Pos()),
				"no generated code calls %s, since its name does not match its types; rename it to %s",
				declaration.Name.Name, name)
		}
	}
	return all
}

// convertedBy returns nil unless the function takes two pointers and a scope, and returns an error.
func convertedBy(p *load.Package, declaration *ast.FuncDecl) (from, to types.Type) {
	signature := p.Signature(declaration)
	if signature == nil || signature.Params().Len() != 3 || signature.Results().Len() != 1 {
		return nil, nil
	}
	in, isInPointer := types.Unalias(signature.Params().At(0).Type()).(*types.Pointer)
	out, isOutPointer := types.Unalias(signature.Params().At(1).Type()).(*types.Pointer)
	returnsError := load.SameType(signature.Results().At(0).Type(), types.Universe.Lookup("error").Type())
	takesScope := load.IsNamed(signature.Params().At(2).Type(), scopePackage, "Scope")
	if !isInPointer || !isOutPointer || !returnsError || !takesScope || isInvalid(in.Elem()) || isInvalid(out.Elem()) {
		return nil, nil
	}
	return in.Elem(), out.Elem()
}

// mentioned returns the names of the conversion functions that a package's hand-written code uses without a
// package qualifier.
func mentioned(p *load.Package) map[string]bool {
	names := map[string]bool{}
	for _, file := range p.Loaded.Syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			name, isName := node.(*ast.Ident)
			if isName && strings.Contains(name.Name, functionPrefix) {
				names[name.Name] = true
			}
			_, isQualified := node.(*ast.SelectorExpr)
			return !isQualified
		})
	}
	return names
}
