package parity

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// compile returns the names and types of some packages, and what else is asked for.
func compile(t *testing.T, dir, pattern string, more packages.LoadMode) []*packages.Package {
	t.Helper()
	pkgs, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes | more}, pattern)
	check(t, err)
	if packages.PrintErrors(pkgs) > 0 {
		t.Fatalf("%s does not compile", pattern)
	}
	return pkgs
}

// declarations compiles a module's client, and returns a line for each exported
// name, field and method that code outside it can use.
func declarations(t *testing.T, dir string) []string {
	t.Helper()
	var lines []string
	for _, p := range compile(t, dir, "./"+ClientDir+"/...", 0) {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
				for _, line := range describe(object) {
					lines = append(lines, p.PkgPath+"."+name+line)
				}
			}
		}
	}
	return lines
}

func describe(object types.Object) []string {
	if _, isType := object.(*types.TypeName); !isType {
		return []string{fmt.Sprintf(" %T %s", object, unnamed(object.Type()))}
	}
	var lines []string
	receiver := types.Type(types.NewPointer(object.Type()))
	switch underlying := object.Type().Underlying().(type) {
	case *types.Interface:
		lines, receiver = append(lines, " interface"), underlying
	case *types.Struct:
		lines = append(lines, " struct")
		for i := range underlying.NumFields() {
			if field := underlying.Field(i); field.Exported() {
				// encoding/json does not know the inline option.
				tag := strings.ReplaceAll(underlying.Tag(i), ",inline", "")
				lines = append(lines, fmt.Sprintf(".%s %s embedded=%t `%s`", field.Name(), unnamed(field.Type()), field.Embedded(), tag))
			}
		}
	default:
		lines = append(lines, " "+unnamed(underlying))
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			lines = append(lines, "."+method.Obj().Name()+" "+unnamed(method.Type()))
		}
	}
	return lines
}

// unnamed prints a type without the names of parameters, which callers do not see.
func unnamed(t types.Type) string {
	signature, isFunc := t.(*types.Signature)
	if !isFunc {
		return strings.ReplaceAll(t.String(), "interface{}", "any")
	}
	list := func(tuple *types.Tuple) (all []string) {
		for variable := range tuple.Variables() {
			all = append(all, unnamed(variable.Type()))
		}
		return all
	}
	return fmt.Sprintf("func%v%v variadic=%t", list(signature.Params()), list(signature.Results()), signature.Variadic())
}
