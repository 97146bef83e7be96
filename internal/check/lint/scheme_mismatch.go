package lint

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var schemeMismatch = rule{
	Rule: mistake("scheme-mismatch", diag.Warning,
		"A package's `GroupVersion` is not that of its CRDs, or its scheme lacks `metav1.AddToGroupVersion`."),
	pkg: func(r reporter, s source) {
		if !s.pkg.Checked() || !slices.ContainsFunc(s.pkg.Types, s.hasCRD) {
			return
		}
		for _, name := range []string{"GroupVersion", "SchemeGroupVersion"} {
			checkGroupVersion(r, s, name)
		}
		checkAddToGroupVersion(r, s)
	},
}

func checkGroupVersion(r reporter, s source, variable string) {
	literal, _ := initializerOf(s.pkg, variable).(*ast.CompositeLit)
	if literal == nil {
		return
	}
	group, version, _ := s.pkg.GroupVersion()
	wanted := map[string]string{"Group": group, "Version": version}
	for i, element := range literal.Elts[:min(len(literal.Elts), len(wanted))] {
		key, value := []string{"Group", "Version"}[i], element
		if pair, isKeyed := element.(*ast.KeyValueExpr); isKeyed {
			key, value = types.ExprString(pair.Key), pair.Value
		}
		if stated, isKnown := constantText(s.pkg, value); isKnown && wanted[key] != "" && stated != wanted[key] {
			r.reportf(s.Program.Position(value.Pos()), "%s has the %s %q, but the package's CRDs have %q, so its clients get 404; "+
				"make them the same", variable, strings.ToLower(key), stated, wanted[key])
		}
	}
}

func initializerOf(p *load.Package, name string) ast.Expr {
	for _, file := range p.Loaded.Syntax {
		for _, decl := range file.Decls {
			group, isGroup := decl.(*ast.GenDecl)
			if !isGroup || group.Tok != token.VAR {
				continue
			}
			for _, spec := range group.Specs {
				if values := spec.(*ast.ValueSpec); values.Names[0].Name == name && len(values.Values) > 0 {
					return values.Values[0]
				}
			}
		}
	}
	return nil
}

func constantText(p *load.Package, expr ast.Expr) (text string, isKnown bool) {
	result, err := types.Eval(token.NewFileSet(), p.Loaded.Types, token.NoPos, types.ExprString(expr))
	if err != nil || result.Value == nil || result.Value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(result.Value), true
}

func checkAddToGroupVersion(r reporter, s source) {
	var registration *ast.SelectorExpr
	// A function that is handed the scheme may make the call.
	isPassedOn := map[string]bool{}
	for _, file := range s.pkg.Compiled {
		for node := range ast.Preorder(file) {
			if call, isCall := node.(*ast.CallExpr); isCall {
				for _, argument := range call.Args {
					if name, isName := argument.(*ast.Ident); isName {
						isPassedOn[name.Name] = true
					}
				}
			}
			selector, isSelector := node.(*ast.SelectorExpr)
			switch {
			case !isSelector:
			// controller-runtime's Builder calls it in Register.
			case selector.Sel.Name == "AddToGroupVersion" || selector.Sel.Name == "Builder":
				return
			case selector.Sel.Name == "AddKnownTypes" && registration == nil:
				registration = selector
			}
		}
	}
	isCompleted := func(generated *model.Registration) bool {
		return generated.Package == s.pkg && len(generated.Types) > 0
	}
	if registration != nil && !isPassedOn[types.ExprString(registration.X)] && !slices.ContainsFunc(s.Registrations, isCompleted) {
		r.reportf(s.Program.Position(registration.Pos()),
			"the scheme lacks the options and watch events of this version, so a client's List and Watch fail; "+
				"call metav1.AddToGroupVersion after this")
	}
}
