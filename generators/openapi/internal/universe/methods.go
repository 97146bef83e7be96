package universe

import (
	"go/ast"
	"go/types"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// methods returns those that a type declares itself. Their parameters and results have
// only names, since following them would convert most of the program.
func (u *Universe) methods(named *types.Named) map[string]*gengo.Type {
	methods := map[string]*gengo.Type{}
	for method := range named.Methods() {
		signature := &gengo.Signature{Receiver: &gengo.Type{Kind: gengo.Struct}}
		if _, isPointer := method.Signature().Recv().Type().(*types.Pointer); isPointer {
			signature.Receiver.Kind = gengo.Pointer
		}
		for parameter := range method.Signature().Params().Variables() {
			signature.Parameters = append(signature.Parameters, u.nameOnly(parameter))
		}
		for result := range method.Signature().Results().Variables() {
			signature.Results = append(signature.Results, u.nameOnly(result))
		}
		methods[method.Name()] = &gengo.Type{Kind: gengo.Func, Signature: signature}
	}
	return methods
}

func (u *Universe) nameOnly(variable *types.Var) *gengo.ParamResult {
	name := nameOf(types.Unalias(variable.Type()))
	if variable.Type() == types.Typ[types.Invalid] {
		name = u.spelledName(variable)
	}
	return &gengo.ParamResult{Name: variable.Name(), Type: &gengo.Type{Name: name}}
}

// spelledName reads a result's type from the syntax. The load does not check a package
// that only signatures mention.
func (u *Universe) spelledName(result *types.Var) gengo.Name {
	file := u.files[u.prog.FileSet().File(result.Pos())]
	if file == nil {
		return gengo.Name{}
	}
	for _, decl := range file.Decls {
		function, isFunction := decl.(*ast.FuncDecl)
		if !isFunction || function.Type.Results.NumFields() != 1 {
			continue
		}
		field := function.Type.Results.List[0]
		selector, isQualified := field.Type.(*ast.SelectorExpr)
		if isQualified && field.Pos() <= result.Pos() && result.Pos() < field.End() {
			return gengo.Name{Package: importedAs(file, types.ExprString(selector.X)), Name: selector.Sel.Name}
		}
	}
	return gengo.Name{}
}

func importedAs(file *ast.File, qualifier string) string {
	for name, importPath := range load.ImportsOf(file) {
		if name == qualifier {
			return importPath
		}
	}
	return ""
}
