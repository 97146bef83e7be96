package needs

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

const (
	controllerRuntime = "sigs.k8s.io/controller-runtime"
	runtimeClient     = controllerRuntime + "/pkg/client"
	clientGo          = "k8s.io/client-go"
	metaV1            = "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// call is a foreign call: one to a function whose body is not read, because it is generated or in a dependency.
type call struct {
	instruction ssa.CallInstruction
	// pkg and name are empty for a function value of unknown origin.
	pkg, name string
	signature *types.Signature
	// receiver is nil for a plain function. It is not among the arguments.
	receiver  ssa.Value
	arguments []ssa.Value
	// isGenerated says that the function is generated code of the module.
	isGenerated bool
}

func (r *reachable) foreignCall(instruction ssa.CallInstruction) (_ call, isForeign bool) {
	common := instruction.Common()
	if _, isBuiltin := common.Value.(*ssa.Builtin); isBuiltin || len(r.callees[instruction]) > 0 {
		return call{}, false
	}
	c := call{instruction: instruction, signature: common.Signature(), arguments: common.Args}
	var object types.Object
	switch static, load := common.StaticCallee(), common.Value; {
	case common.IsInvoke():
		object, c.receiver = common.Method, common.Value
	case static != nil:
		if object = static.Object(); static.Signature.Recv() != nil {
			c.receiver, c.arguments = common.Args[0], common.Args[1:]
		}
	default:
		// controller-runtime's top package has its functions in variables.
		if load, isLoad := load.(*ssa.UnOp); isLoad {
			if global, isGlobal := load.X.(*ssa.Global); isGlobal {
				object = global.Object()
			}
		}
	}
	if object != nil && object.Pkg() != nil {
		c.pkg, c.name = object.Pkg().Path(), object.Name()
		c.isGenerated = r.isInGeneratedFile(object.Pos())
	}
	return c, true
}

// isIn reports whether the function is in a package, or in one below that.
func (c call) isIn(importPath string) bool { return isWithin(c.pkg, importPath) }

func isWithin(pkg, above string) bool { return pkg == above || strings.HasPrefix(pkg, above+"/") }

func (c call) is(importPath string, names ...string) bool {
	return c.isIn(importPath) && slices.Contains(names, c.name)
}

func (c call) makesManager() bool {
	return c.is(controllerRuntime, "NewManager") || c.is(controllerRuntime+"/pkg/manager", "New")
}

// takes returns the first argument whose parameter has a type with one of some names, or nil.
func (c call) takes(typeNames ...string) ssa.Value {
	for i := range min(len(c.arguments), c.signature.Params().Len()) {
		if _, name := NameOf(c.signature.Params().At(i).Type()); slices.Contains(typeNames, name) {
			return c.arguments[i]
		}
	}
	return nil
}

// hasOptions reports whether the call passes anything for a variadic parameter.
func (c call) hasOptions() bool {
	if !c.signature.Variadic() {
		return false
	}
	none, isConstant := c.arguments[len(c.arguments)-1].(*ssa.Const)
	return !isConstant || !none.IsNil()
}

// callAt returns the call whose result a value is, if that is a foreign one.
func (r *reachable) callAt(value ssa.Value) (_ call, isForeign bool) {
	if result, isCall := value.(*ssa.Call); isCall {
		return r.foreignCall(result)
	}
	return call{}, false
}

// namedOf returns the named type that t is or points to, or nil.
func namedOf(t types.Type) *types.Named {
	if pointer, isPointer := types.Unalias(t).(*types.Pointer); isPointer {
		t = pointer.Elem()
	}
	named, _ := types.Unalias(t).(*types.Named)
	return named
}

// NameOf returns the package and name of the type that t is or points to.
func NameOf(t types.Type) (pkg, name string) {
	if named := namedOf(t); named != nil && named.Obj().Pkg() != nil {
		return named.Obj().Pkg().Path(), named.Obj().Name()
	}
	return "", ""
}

// methodOf returns nil if the type has no such method.
func methodOf(t types.Type, name string) *types.Signature {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	if method, isMethod := found.(*types.Func); isMethod {
		return method.Signature()
	}
	return nil
}

// resultOf returns the type of a method's first result, or nil.
func resultOf(t types.Type, method string) types.Type {
	if t == nil {
		return nil
	}
	if signature := methodOf(t, method); signature != nil && signature.Results().Len() > 0 {
		return signature.Results().At(0).Type()
	}
	return nil
}
