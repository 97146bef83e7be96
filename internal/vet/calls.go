package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/crdsmith/crdsmith/internal/load"
)

const (
	controllerRuntime = "sigs.k8s.io/controller-runtime/pkg/"
	runtimeClient     = controllerRuntime + "client"
	controllerUtil    = controllerRuntime + "controller/controllerutil"
	// anySubresource is one that the code does not name literally.
	anySubresource = "?"
)

// write is a call that sends a kind to the server.
type write struct {
	call        *ast.CallExpr
	method      string
	kind        *kind
	subresource string
	verb        string
	// object is the argument whose content is sent, if any.
	object ast.Expr
	// patch is the argument with a patch's bytes, if any.
	patch ast.Expr
	// callback changes the object just before it is sent.
	callback *ast.FuncLit
	// both says that the call writes the main resource and status.
	both bool
}

func (f *function) writeOf(call *ast.CallExpr) *write {
	callee, _ := typeutil.Callee(f.info, call).(*types.Func)
	selector, isSelector := ast.Unparen(call.Fun).(*ast.SelectorExpr)
	if callee == nil || callee.Pkg() == nil || !isSelector || len(call.Args) < 2 {
		return nil
	}
	w := &write{call: call, method: callee.Name()}
	switch callee.Pkg().Path() {
	case runtimeClient:
		f.readRuntimeCall(w, callee, selector.X)
	case controllerUtil:
		if strings.HasPrefix(w.method, "CreateOr") && len(call.Args) == 4 {
			w.kind, w.object, w.both = f.kindOf(f.info.TypeOf(call.Args[2])), call.Args[2], w.method == "CreateOrPatch"
			w.callback, _ = call.Args[3].(*ast.FuncLit)
		}
	default:
		f.readClientsetCall(w, callee.Signature(), selector.X)
	}
	if w.kind == nil {
		return nil
	}
	return w
}

func (f *function) readRuntimeCall(w *write, callee *types.Func, receiver ast.Expr) {
	if callee.Signature().Recv() == nil || !slices.Contains([]string{"Create", "Update", "Patch", "Apply"}, w.method) {
		return
	}
	arguments := w.call.Args
	w.kind, w.object, w.verb = f.kindSentAs(f.info.TypeOf(arguments[1])), arguments[1], strings.ToLower(w.method)
	if w.method == "Apply" {
		w.object, w.verb = nil, "patch"
	}
	if options := callee.Signature().Params(); strings.Contains(options.At(options.Len()-1).Type().String(), "SubResource") {
		w.subresource = f.subresourceOf(receiver)
	}
	if w.method != "Patch" {
		return
	}
	// Only a patch that is made from the object sends the object's changes.
	maker, _ := f.origin(arguments[2]).(*ast.CallExpr)
	if maker == nil {
		return
	}
	if made, _ := typeutil.Callee(f.info, maker).(*types.Func); made != nil && made.Name() == "RawPatch" && len(maker.Args) == 2 {
		w.object, w.patch = nil, maker.Args[1]
	}
}

func (f *function) subresourceOf(writer ast.Expr) string {
	if call, ok := f.origin(writer).(*ast.CallExpr); ok {
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok && selector.Sel.Name == "Status" {
			return "status"
		} else if ok && selector.Sel.Name == "SubResource" && len(call.Args) == 1 {
			return f.constantOr(call.Args[0], anySubresource)
		}
	}
	return anySubresource
}

func (f *function) constantOr(expr ast.Expr, otherwise string) string {
	if value := f.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return otherwise
}

// clientsetMethods gives the subresource and verb of each typed method.
var clientsetMethods = map[string]struct{ subresource, verb string }{
	"Create": {"", "create"}, "Update": {"", "update"}, "Patch": {"", "patch"}, "Apply": {"", "patch"},
	"UpdateStatus": {"status", "update"}, "MutateStatus": {"status", "update"}, "CreateWithStatus": {"status", "update"},
	"PatchStatus": {"status", "patch"}, "ApplyStatus": {"status", "patch"},
	"UpdateScale": {"scale", "update"}, "SetReplicas": {"scale", "patch"}, "ApplyScale": {"scale", "patch"},
}

// readClientsetCall goes by the signature, so that it also knows
// code-generator's clients and narrower interfaces.
func (f *function) readClientsetCall(w *write, signature *types.Signature, receiver ast.Expr) {
	method, isKnown := clientsetMethods[w.method]
	takesOptions := slices.ContainsFunc(slices.Collect(signature.Params().Variables()), func(param *types.Var) bool {
		return slices.ContainsFunc([]string{"Create", "Update", "Patch", "Apply"}, func(verb string) bool { return load.IsNamed(param.Type(), load.MetaV1, verb+"Options") })
	})
	if !isKnown || !takesOptions || signature.Recv() == nil || signature.Results().Len() != 2 {
		return
	}
	arguments := w.call.Args
	w.kind, w.subresource, w.verb, w.both = f.kindOf(signature.Results().At(0).Type()), method.subresource, method.verb, w.method == "CreateWithStatus"
	switch {
	case w.subresource == "scale":
		if get, _, _ := types.LookupFieldOrMethod(f.info.TypeOf(receiver), true, nil, "Get"); get != nil {
			if results := get.Type().(*types.Signature).Results(); results.Len() > 0 {
				w.kind = f.kindOf(results.At(0).Type())
			}
		}
	case w.method == "MutateStatus":
		w.callback, _ = arguments[len(arguments)-2].(*ast.FuncLit)
	case strings.HasPrefix(w.method, "Patch") && len(arguments) >= 5:
		if w.patch = arguments[3]; len(arguments) > 5 {
			w.subresource = f.constantOr(arguments[5], anySubresource)
		}
	case f.kindOf(f.info.TypeOf(arguments[1])) != nil:
		w.object = arguments[1]
	}
}
