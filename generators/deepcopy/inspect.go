package deepcopy

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

// needs is what copying one declaration takes.
type needs struct {
	prog  *load.Program
	pkg   *load.Package
	owner *load.Type
	pos   token.Position
	expr  ast.Expr
	// inside holds the named maps and slices being looked into.
	inside []*types.Named

	beyondUpstream bool
	// locals are the package's types whose methods it calls.
	locals   []*load.Type
	problems []diag.Diagnostic
}

func (p *plan) inspect(t *load.Type) *needs {
	n := &needs{prog: p.prog, pkg: p.pkg, owner: t, pos: t.Pos, expr: t.Spec.Type}
	named, _ := t.Go().(*types.Named)
	fields, isStruct := t.Go().Underlying().(*types.Struct)
	switch {
	case named == nil || copiesItself(named):
	case isStruct:
		for i := range fields.NumFields() {
			if len(t.Fields) == fields.NumFields() {
				n.pos, n.expr = t.Fields[i].Pos, t.Fields[i].Node.Type
			}
			if _, isAnonymous := fields.Field(i).Type().(*types.Struct); !isAnonymous || !isShallowUpstream(fields.Field(i).Type()) {
				n.value(fields.Field(i).Type())
			}
		}
	default:
		n.inside = append(n.inside, named)
		n.value(named.Underlying())
	}
	return n
}

func (n *needs) fail(format string, args ...any) {
	n.problems = append(n.problems, diag.New(diag.UnsupportedType, n.pos, format, args...))
}

func (n *needs) value(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		n.named(t)
	case *types.Basic:
		if t.Kind() == types.Invalid {
			n.problems = append(n.problems, diag.New(diag.BadPackage, n.pos, "%s", n.prog.WhyInvalid(n.owner, innermost(n.expr))))
		} else if !isShallow(t) {
			n.cannotCopy(t)
		}
	case *types.Pointer:
		n.value(t.Elem())
	case *types.Slice:
		n.value(t.Elem())
	case *types.Map:
		_, isAlias := t.Elem().(*types.Alias)
		_, isScalar := t.Elem().Underlying().(*types.Basic)
		n.beyondUpstream = n.beyondUpstream || isAlias && isScalar || !isShallowUpstream(t.Key())
		n.value(t.Elem())
	case *types.Array:
		n.beyondUpstream = true
		n.value(t.Elem())
	case *types.Struct:
		n.beyondUpstream = true
		for field := range t.Fields() {
			n.value(field.Type())
		}
	default:
		n.cannotCopy(t)
	}
}

func innermost(expr ast.Expr) ast.Expr {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return innermost(expr.X)
	case *ast.ArrayType:
		return innermost(expr.Elt)
	case *ast.MapType:
		return innermost(expr.Value)
	}
	return expr
}

func (n *needs) cannotCopy(t types.Type) {
	name := types.TypeString(t, func(p *types.Package) string { return p.Name() })
	if types.IsInterface(t) {
		n.fail("%s cannot be deep-copied; use apiextensionsv1.JSON or runtime.RawExtension, or a named interface with a method DeepCopy<Name>", name)
		return
	}
	n.fail("%s cannot be deep-copied; remove the field, or write DeepCopyInto for %s by hand", name, n.owner.Name)
}

func (n *needs) named(t *types.Named) {
	declaration := n.prog.Declaration(t)
	isLocal := declaration != nil && declaration.Package == n.pkg
	_, isStruct := t.Underlying().(*types.Struct)
	switch {
	case types.IsInterface(t):
		n.beyondUpstream = true
		if interfaceCopier(t) == "" {
			n.cannotCopy(t)
		}
	case copiesItself(t) || isLocal && n.pkg.Declared[declaration.Name+".DeepCopyInto"]:
	case slices.Contains(n.inside, t):
		// controller-tools would follow it for ever.
		n.beyondUpstream = true
		if isLocal {
			n.locals = append(n.locals, declaration)
		} else {
			n.cannotCopy(t)
		}
	case t.TypeArgs() != nil:
		n.beyondUpstream = true
		if !isShallow(t) {
			n.fail("the generic type %s cannot be deep-copied; declare a plain struct with the same fields", t.Obj().Name())
		}
	case !isStruct:
		n.inside = append(n.inside, t)
		n.value(t.Underlying())
		n.inside = n.inside[:len(n.inside)-1]
	case isShallowUpstream(t):
	case isLocal:
		// A type that opts out gets its methods from elsewhere.
		if enabled, _ := marked(declaration); enabled {
			n.locals = append(n.locals, declaration)
		}
	case load.IsNamed(t, "time", "Time"):
		n.beyondUpstream = true
	case declaration != nil && declaration.Package.Loaded.Module == nil:
		// The standard library has no DeepCopyInto.
		n.beyondUpstream = true
		if !isShallow(t) {
			n.cannotCopy(t)
		}
	}
}
