package model

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The functions here read the scheme registration that a package already has,
// be it written by hand or by register-gen.

func hasRegistration(p *load.Package) bool {
	return p.Declared["AddToScheme"] || schemeBuilder(p) != ""
}

// schemeBuilder finds the variable in the forms that kubebuilder and
// code-generator's examples give it.
func schemeBuilder(p *load.Package) string {
	for _, file := range p.Compiled {
		for node := range ast.Preorder(file) {
			spec, isValue := node.(*ast.ValueSpec)
			if !isValue || len(spec.Names) != 1 || spec.Names[0].Name != "SchemeBuilder" {
				continue
			}
			var text strings.Builder
			for _, expr := range append(slices.Clone(spec.Values), spec.Type) {
				if expr != nil {
					text.WriteString(types.ExprString(expr))
				}
			}
			switch {
			case strings.Contains(text.String(), "SchemeBuilder"):
				return "SchemeBuilder"
			case strings.Contains(text.String(), ".Builder"):
				return "SchemeBuilder.SchemeBuilder" // controller-runtime's wraps one
			}
		}
	}
	return ""
}

// registeredTypes returns the types in calls such as AddKnownTypes(gv, &Widget{}).
func registeredTypes(p *load.Package) map[string]bool {
	registered := map[string]bool{}
	for _, file := range p.Compiled {
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || !registersTypes(call) {
				continue
			}
			for inner := range ast.Preorder(call) {
				if literal, ok := inner.(*ast.CompositeLit); ok && literal.Type != nil {
					registered[types.ExprString(literal.Type)] = true
				}
			}
		}
	}
	return registered
}

func registersTypes(call *ast.CallExpr) bool {
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	return isSelector && (selector.Sel.Name == "Register" || selector.Sel.Name == "AddKnownTypes")
}
