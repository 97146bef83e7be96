package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

const (
	controllerRuntime = "sigs.k8s.io/controller-runtime/pkg/"
	runtimeClient     = controllerRuntime + "client"
	controllerUtil    = controllerRuntime + "controller/controllerutil"
	// anySubresource stands for a subresource that the code does not name literally.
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
	// answersInPlace says that the call fills its object with the server's answer.
	answersInPlace bool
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
		f.readCreateOrCall(w)
	default:
		f.readClientsetCall(w, callee.Signature(), selector.X)
	}
	if w.kind == nil {
		return nil
	}
	return w
}

// readCreateOrCall reads CreateOrUpdate(ctx, client, object, callback) and CreateOrPatch.
func (f *function) readCreateOrCall(w *write) {
	arguments := w.call.Args
	if !strings.HasPrefix(w.method, "CreateOr") || len(arguments) != 4 {
		return
	}
	w.object = arguments[2]
	w.kind = f.kindOf(f.info.TypeOf(w.object))
	w.callback, _ = arguments[3].(*ast.FuncLit)
	w.both = w.method == "CreateOrPatch"
	w.answersInPlace = true
}

var writeMethods = []string{"Create", "Update", "Patch", "Apply"}

func (f *function) readRuntimeCall(w *write, callee *types.Func, receiver ast.Expr) {
	if callee.Signature().Recv() == nil || !slices.Contains(writeMethods, w.method) {
		return
	}
	arguments := w.call.Args
	w.kind = f.kindSentAs(f.info.TypeOf(arguments[1]))
	params := callee.Signature().Params()
	optionType := params.At(params.Len() - 1).Type()
	if strings.Contains(optionType.String(), "SubResource") {
		w.subresource = f.subresourceOf(receiver)
	}
	w.answersInPlace = true
	if w.method == "Apply" {
		w.verb, w.object = "patch", arguments[1]
		return
	}
	w.verb = strings.ToLower(w.method)
	if w.method == "Patch" {
		w.patch = f.rawPatchBytes(arguments[2])
	}
	// Only a patch that is made from the object sends the object's changes.
	if w.patch == nil {
		w.object = arguments[1]
	}
}

// rawPatchBytes returns the data of a patch that comes from client.RawPatch, or nil.
func (f *function) rawPatchBytes(patch ast.Expr) ast.Expr {
	call, isCall := f.origin(patch).(*ast.CallExpr)
	if !isCall || len(call.Args) != 2 {
		return nil
	}
	callee, isFunc := typeutil.Callee(f.info, call).(*types.Func)
	if !isFunc || callee.Name() != "RawPatch" {
		return nil
	}
	return call.Args[1]
}

func (f *function) subresourceOf(writer ast.Expr) string {
	call, isCall := f.origin(writer).(*ast.CallExpr)
	if !isCall {
		return anySubresource
	}
	switch selector, isSelector := call.Fun.(*ast.SelectorExpr); {
	case !isSelector:
	case selector.Sel.Name == "Status":
		return "status"
	case selector.Sel.Name == "SubResource" && len(call.Args) == 1:
		return f.constantOr(call.Args[0], anySubresource)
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
	if !isKnown || !takesWriteOptions(signature) || signature.Recv() == nil || signature.Results().Len() != 2 {
		return
	}
	w.kind = f.kindOf(signature.Results().At(0).Type())
	w.subresource = method.subresource
	w.verb = method.verb
	w.both = w.method == "CreateWithStatus"

	// These are places in Patch(ctx, name, patchType, data, opts, subresources...).
	const dataAt, subresourcesAt = 3, 5
	arguments := w.call.Args
	switch {
	case w.subresource == "scale":
		// The result is a Scale, so only the client's Get tells the kind.
		found, _, _ := types.LookupFieldOrMethod(f.info.TypeOf(receiver), true, nil, "Get")
		if get, isMethod := found.(*types.Func); isMethod && get.Signature().Results().Len() > 0 {
			w.kind = f.kindOf(get.Signature().Results().At(0).Type())
		}
	case w.method == "MutateStatus":
		w.callback, _ = arguments[len(arguments)-2].(*ast.FuncLit)
	case strings.HasPrefix(w.method, "Patch") && len(arguments) >= subresourcesAt:
		w.patch = arguments[dataAt]
		if len(arguments) > subresourcesAt {
			w.subresource = f.constantOr(arguments[subresourcesAt], anySubresource)
		}
	case f.kindOf(f.info.TypeOf(arguments[1])) != nil || isConfiguration(f.info.TypeOf(arguments[1])):
		w.object = arguments[1]
	}
}

func takesWriteOptions(signature *types.Signature) bool {
	for param := range signature.Params().Variables() {
		for _, method := range writeMethods {
			if load.IsNamed(param.Type(), load.MetaV1, method+"Options") {
				return true
			}
		}
	}
	return false
}
