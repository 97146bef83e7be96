package vet

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/crdsmith/crdsmith/internal/diag"
)

func newAnalyzer(known facts) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: "crdsmith",
		Doc:  "report writes to custom resources that the API server drops or refuses",
		Run: func(pass *analysis.Pass) (any, error) {
			for _, file := range pass.Files {
				for _, declaration := range file.Decls {
					if !ast.IsGenerated(file) {
						(&function{facts: known, pass: pass, info: pass.TypesInfo, declaration: declaration}).check()
					}
				}
			}
			return nil, nil
		},
	}
}

// function is one top-level declaration with the closures in it.
type function struct {
	facts
	pass        *analysis.Pass
	info        *types.Info
	declaration ast.Decl
	writes      []*write
}

func (f *function) report(rule *diag.Rule, pos token.Pos, format string, args ...any) {
	f.pass.Report(analysis.Diagnostic{Pos: pos, Category: rule.ID, Message: fmt.Sprintf(format, args...)})
}

func (f *function) check() {
	for node := range ast.Preorder(f.declaration) {
		if call, ok := node.(*ast.CallExpr); ok {
			if w := f.writeOf(call); w != nil {
				f.writes = append(f.writes, w)
			}
		}
	}
	for _, w := range f.writes {
		f.checkRBAC(w)
		if w.kind.hasStatus {
			f.checkDropped(w)
			f.checkPatch(w)
		}
	}
}

func (f *function) checkRBAC(w *write) {
	isChecked := w.subresource == "scale" && w.kind != anyKind || w.subresource == "status" && w.kind.hasStatus
	if isChecked && len(f.rules) > 0 && !f.allows(w.kind, w.subresource, w.verb) {
		f.report(diag.MissingRBAC, w.call.Pos(), "no RBAC marker allows this write to %s/%s, so it gets 403; add +kubebuilder:rbac:groups=%s,resources=%[1]s/%[2]s,verbs=%[4]s",
			w.kind.plural, w.subresource, w.kind.group, w.verb)
	}
}

// alsoWrites reports whether the function writes the kind's status, or its main
// resource, in some other call.
func (f *function) alsoWrites(k *kind, status bool) bool {
	return slices.ContainsFunc(f.writes, func(w *write) bool {
		return (w.kind == k || w.kind == anyKind) && (w.both || w.subresource == anySubresource || w.subresource == "status" && status || w.subresource == "" && !status)
	})
}

func (f *function) checkPatch(w *write) {
	if w.patch != nil && w.subresource == "" && patchesStatus(f.literal(w.patch)) && !f.sendsToStatus(w) {
		f.report(diag.MisplacedPatch, w.call.Pos(), "this patch of status goes to the main resource of %s, which ignores status; send it with PatchStatus or Status().Patch", w.kind.name)
	}
}

// sendsToStatus spares a patch of spec and status that goes to both.
func (f *function) sendsToStatus(w *write) bool {
	return slices.ContainsFunc(f.writes, func(other *write) bool {
		return other.kind == w.kind && other.subresource != "" && other.patch != nil && f.literal(other.patch) == f.literal(w.patch)
	})
}

// variable returns the variable that expr names or takes the address of.
func (f *function) variable(expr ast.Expr) *types.Var {
	if address, ok := ast.Unparen(expr).(*ast.UnaryExpr); ok && address.Op == token.AND {
		expr = address.X
	}
	ident, _ := ast.Unparen(expr).(*ast.Ident)
	if ident == nil {
		return nil
	}
	v, _ := f.info.ObjectOf(ident).(*types.Var)
	return v
}

// origin returns the value of a local variable that is assigned once, and any
// other expression as it is.
func (f *function) origin(expr ast.Expr) ast.Expr {
	v := f.variable(expr)
	var values []ast.Expr
	for node := range ast.Preorder(f.declaration) {
		var targets, sources []ast.Expr
		switch node := node.(type) {
		case *ast.AssignStmt:
			targets, sources = node.Lhs, node.Rhs
		case *ast.ValueSpec:
			for _, name := range node.Names {
				targets = append(targets, name)
			}
			sources = node.Values
		}
		for i, target := range targets {
			if v != nil && f.variable(target) == v && len(sources) > 0 {
				values = append(values, sources[min(i, len(sources)-1)])
			}
		}
	}
	if len(values) == 1 && v.Pos() >= f.declaration.Pos() && values[0].Pos() > v.Pos() && values[0].End() <= expr.Pos() {
		return f.origin(values[0])
	}
	return ast.Unparen(expr)
}

var formatVerb = regexp.MustCompile(`%[-+# 0-9.\[\]]*[a-zA-Z]`)

// literal returns the text of a patch that is written out, with 0 for what is
// formatted into it, or "".
func (f *function) literal(expr ast.Expr) string {
	expr = f.origin(expr)
	call, isCall := expr.(*ast.CallExpr)
	switch {
	case !isCall || len(call.Args) == 0:
		return f.constantOr(expr, "")
	case f.info.Types[call.Fun].IsType():
		return f.literal(call.Args[0])
	}
	if callee, _ := typeutil.Callee(f.info, call).(*types.Func); callee != nil {
		if at, isFormat := map[string]int{"fmt.Sprintf": 0, "fmt.Appendf": 1}[callee.FullName()]; isFormat && at < len(call.Args) {
			return formatVerb.ReplaceAllString(f.literal(call.Args[at]), "0")
		}
	}
	return ""
}

func patchesStatus(text string) bool {
	var merge map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &merge) == nil {
		return merge["status"] != nil
	}
	var operations []struct{ Op, Path string }
	return json.Unmarshal([]byte(text), &operations) == nil && slices.ContainsFunc(operations, func(o struct{ Op, Path string }) bool {
		return o.Op != "test" && strings.HasPrefix(o.Path+"/", "/status/")
	})
}
