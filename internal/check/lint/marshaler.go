package lint

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// marshaler is the source of a type's MarshalJSON. Function bodies are not type-checked, so it is read as syntax.
//
// Many such methods only decide which fields to leave out. They return json.Marshal of a copy of the
// type without its methods, or of a struct with the same fields, and so keep the shape that the schema has:
//
//	type plain Options
//	return json.Marshal(plain(o))
type marshaler struct {
	owner *load.Type
	body  *ast.BlockStmt
}

// keepsShape reports whether each result of a type's MarshalJSON is seen to have the shape of its declaration.
func keepsShape(t *load.Type) bool {
	m := marshaler{t, bodyOf(t, "MarshalJSON")}
	if m.body == nil {
		return false
	}
	var results []ast.Expr
	for node := range ast.Preorder(m.body) {
		if statement, isReturn := node.(*ast.ReturnStmt); isReturn && len(statement.Results) > 0 {
			results = append(results, statement.Results[0])
		}
	}
	results = slices.DeleteFunc(results, func(result ast.Expr) bool {
		return slices.Contains([]string{"nil", `[]byte("null")`, m.empty()}, types.ExprString(result))
	})
	return len(results) > 0 && !slices.ContainsFunc(results, func(result ast.Expr) bool { return !m.marshalsSameShape(result) })
}

// empty returns the source of the type's empty JSON.
func (m marshaler) empty() string {
	switch m.owner.Spec.Type.(type) {
	case *ast.ArrayType:
		return `[]byte("[]")`
	case *ast.StructType, *ast.MapType:
		return `[]byte("{}")`
	}
	return "nil"
}

func bodyOf(t *load.Type, method string) *ast.BlockStmt {
	for _, file := range t.Package.Compiled {
		for _, declaration := range file.Decls {
			function, isFunction := declaration.(*ast.FuncDecl)
			isMethod := isFunction && function.Name.Name == method && function.Recv.NumFields() == 1
			if isMethod && types.ExprString(withoutPointer(function.Recv.List[0].Type)) == t.Name {
				return function.Body
			}
		}
	}
	return nil
}

func withoutPointer(expr ast.Expr) ast.Expr {
	switch outer := expr.(type) {
	case *ast.StarExpr:
		return withoutPointer(outer.X)
	case *ast.UnaryExpr:
		return withoutPointer(outer.X)
	case *ast.ParenExpr:
		return withoutPointer(outer.X)
	}
	return expr
}

func (m marshaler) marshalsSameShape(result ast.Expr) bool {
	call, isCall := m.resolve(result).(*ast.CallExpr)
	if !isCall || !strings.HasSuffix(types.ExprString(call.Fun), ".Marshal") || len(call.Args) != 1 {
		return false
	}
	switch value := m.resolve(call.Args[0]).(type) {
	case *ast.CallExpr:
		return m.isSameShape(m.resolve(value.Fun))
	case *ast.CompositeLit:
		return m.isSameShape(m.resolve(value.Type))
	}
	return false
}

// resolve replaces a name with its first value in the method, or with the right side of its type's declaration.
func (m marshaler) resolve(expr ast.Expr) ast.Expr {
	expr = withoutPointer(expr)
	name, isName := expr.(*ast.Ident)
	if !isName || name.Name == m.owner.Name {
		return expr
	}
	for node := range ast.Preorder(m.body) {
		if spec, isType := node.(*ast.TypeSpec); isType && spec.Name.Name == name.Name {
			return spec.Type
		}
		if assignment, isAssignment := node.(*ast.AssignStmt); isAssignment && types.ExprString(assignment.Lhs[0]) == name.Name {
			return withoutPointer(assignment.Rhs[0])
		}
	}
	if declared := m.owner.Package.Type(name.Name); declared != nil {
		return declared.Spec.Type
	}
	return expr
}

func (m marshaler) isSameShape(typ ast.Expr) bool {
	if other, isStruct := typ.(*ast.StructType); isStruct {
		return !slices.ContainsFunc(other.Fields.List, func(field *ast.Field) bool { return !m.hasField(field) })
	}
	return slices.Contains([]string{m.owner.Name, types.ExprString(m.owner.Spec.Type)}, types.ExprString(typ))
}

// hasField reports whether the type has a field of the same JSON name and type, pointers aside.
// An embedded copy of the type counts too.
func (m marshaler) hasField(field *ast.Field) bool {
	var jsonName string
	if field.Tag != nil {
		tag, _ := strconv.Unquote(field.Tag.Value) // the parser has read it
		jsonName, _, _ = strings.Cut(reflect.StructTag(tag).Get("json"), ",")
	}
	if len(field.Names) == 0 && jsonName == "" && types.ExprString(m.resolve(field.Type)) == m.owner.Name {
		return true
	}
	return slices.ContainsFunc(m.owner.Fields, func(own *load.Field) bool {
		return own.JSON.Name == jsonName && types.ExprString(withoutPointer(own.Node.Type)) == types.ExprString(withoutPointer(field.Type))
	})
}
