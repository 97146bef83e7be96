package deepcopy

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// needs collects what it takes to copy one declared type: the methods to call, the problems, and whether
// controller-tools can write the code.
type needs struct {
	*planner
	pkg   *load.Package
	owner *load.Type
	pos   token.Position
	expr  ast.Expr
	// inside holds the named maps and slices being looked into.
	inside []*types.Named
	// instances holds the instances of generic types being looked into.
	instances []*types.Named

	beyondUpstream bool
	// held are the user's types whose generated methods the copy calls.
	held     []*load.Type
	problems []diag.Diagnostic
}

func (p *plan) inspect(t *load.Type) *needs {
	n := &needs{planner: p.planner, pkg: p.pkg, owner: t, pos: t.Pos, expr: t.Spec.Type}
	named, _ := t.Go().(*types.Named)
	fields, isStruct := t.Go().Underlying().(*types.Struct)
	switch {
	case named == nil || copiesItself(named):
	case isStruct:
		for i := range fields.NumFields() {
			if len(t.Fields) == fields.NumFields() {
				n.pos, n.expr = t.Fields[i].Pos, t.Fields[i].Node.Type
			}
			held := fields.Field(i).Type()
			if n.isOutOfReach(fields.Field(i)) {
				n.fieldOutOfReach(fields.Field(i))
			} else if _, isAnonymous := held.(*types.Struct); !isAnonymous || !isShallowUpstream(held) {
				n.value(held)
				n.aliasedStruct(held)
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
	if isInstance(t) && isReferenceOrPointer(t) && !copiesItself(t) {
		// controller-tools would make one without its type arguments.
		n.beyondUpstream = true
	}
	if len(n.instances) > 0 {
		n.checkAllocation(t)
	}
	n.parts(t)
}

// parts looks at what a value is made of.
func (n *needs) parts(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		n.named(t)
	case *types.Basic:
		if t.Kind() == types.Invalid {
			n.invalid()
		} else if !isShallow(t) {
			n.cannotCopy(t)
		}
	case *types.Pointer:
		n.spelled(t.Elem())
		n.value(t.Elem())
	case *types.Slice:
		// controller-tools would pass the method a pointer to the pointer.
		n.beyondUpstream = n.beyondUpstream || pointsToSelfCopier(t.Elem())
		n.spelled(t.Elem())
		n.value(t.Elem())
	case *types.Map:
		n.spelled(t.Key())
		n.spelled(t.Elem())
		_, isAlias := t.Elem().(*types.Alias)
		_, isScalar := t.Elem().Underlying().(*types.Basic)
		n.beyondUpstream = n.beyondUpstream || isAlias && isScalar || !isShallowUpstream(t.Key())
		// controller-tools may call the method on a nil pointer, which a nullable map value is. Only packages with
		// imported kinds avoid that; the others keep controller-gen's bytes.
		n.beyondUpstream = n.beyondUpstream || pointsToSelfCopier(t.Elem()) && n.pkg.HasImportedKinds
		n.value(t.Elem())
		n.aliasedStruct(t.Elem())
	case *types.Array:
		n.beyondUpstream = true
		n.value(t.Elem())
	case *types.Struct:
		n.beyondUpstream = true
		for field := range t.Fields() {
			switch {
			case field.Name() == "_":
			case n.isOutOfReach(field):
				n.fieldOutOfReach(field)
			default:
				n.value(field.Type())
			}
		}
	default:
		n.cannotCopy(t)
	}
}

// pointsToSelfCopier reports whether t is a pointer to a type with hand-written methods, such as *resource.Quantity.
func pointsToSelfCopier(t types.Type) bool {
	pointer, isPointer := types.Unalias(t).(*types.Pointer)
	return isPointer && copiesItself(pointer.Elem())
}

// invalid explains a type that the load does not know.
func (n *needs) invalid() {
	name := types.ExprString(load.Innermost(n.expr))
	kindName, isList := strings.CutSuffix(name, "List")
	if kind := n.pkg.Type(kindName); isList && n.pkg.Type(name) == nil && kind != nil && kind.Markers.Has(markers.Resource) {
		n.fail("%s is itself generated, so no code can be generated to copy it; use []%s, or declare %[1]s by hand", name, kindName)
		return
	}
	cause := n.prog.WhyInvalid(n.owner, n.expr)
	n.problems = append(n.problems, diag.New(diag.BadPackage, n.pos, "%s", cause))
}

// isOutOfReach reports whether a field is private to another package.
func (n *needs) isOutOfReach(field *types.Var) bool {
	return !field.Exported() && field.Pkg().Path() != n.pkg.Path
}

// fieldOutOfReach checks a field that is private to another package. It accepts the field only if assigning the
// struct around it copies all of it.
func (n *needs) fieldOutOfReach(field *types.Var) {
	_, isScalar := field.Type().Underlying().(*types.Basic)
	// controller-tools would name any other field.
	n.beyondUpstream = n.beyondUpstream || !isScalar
	if field.Name() != "_" && !isCopiedByAssignment(field.Type()) {
		n.fail("the field %s cannot be deep-copied, because it is private to %s; "+
			"give its struct a DeepCopyInto method there, or write DeepCopyInto for %s by hand",
			field.Name(), field.Pkg().Path(), n.owner.Name)
	}
}

// aliasedStruct covers a field or map value whose type is an alias of a struct. controller-tools calls
// DeepCopyInto on the alias, even where it would copy the struct itself by assignment.
func (n *needs) aliasedStruct(t types.Type) {
	_, isAlias := t.(*types.Alias)
	named, isNamed := types.Unalias(t).(*types.Named)
	if !isAlias || !load.IsStruct(t) || !isNamed || !isShallowUpstream(named) || copiesItself(named) {
		return
	}
	if isInstance(named) {
		n.beyondUpstream = true
	} else if declaration := n.prog.Declaration(named); declaration != nil {
		n.declaredStruct(declaration)
	}
}

// spelled looks at a type that the code has to name, to make or allocate it.
func (n *needs) spelled(t types.Type) {
	// controller-tools would leave out the type arguments.
	n.beyondUpstream = n.beyondUpstream || isInstance(t)
	if named, hasName := t.(interface{ Obj() *types.TypeName }); hasName {
		n.noteName(named.Obj())
	}
	if named, hasName := types.Unalias(t).(*types.Named); hasName {
		n.noteName(named.Obj())
	}
}

func (n *needs) cannotCopy(t types.Type) {
	name := types.TypeString(t, func(p *types.Package) string { return p.Name() })
	if types.IsInterface(t) {
		n.fail("%s cannot be deep-copied; use apiextensionsv1.JSON or runtime.RawExtension, "+
			"or a named interface with a method DeepCopy<Name>", name)
		return
	}
	n.fail("%s cannot be deep-copied; remove the field, or write DeepCopyInto for %s by hand", name, n.owner.Name)
}

func (n *needs) named(t *types.Named) {
	declaration := n.prog.Declaration(t)
	isLocal := declaration != nil && declaration.Package == n.pkg
	switch {
	case types.IsInterface(t):
		n.beyondUpstream = true
		if interfaceCopier(t) == "" {
			n.cannotCopy(t)
		}
	case isInstance(t):
		n.instance(t)
	case copiesItself(t) || isLocal && n.pkg.Declared[declaration.Name+".DeepCopyInto"]:
	case slices.Contains(n.inside, t):
		// controller-tools would follow it for ever.
		n.beyondUpstream = true
		if isLocal {
			n.held = append(n.held, declaration)
		} else {
			n.cannotCopy(t)
		}
	case !load.IsStruct(t):
		if !isShallow(t) {
			n.noteName(t.Obj())
		}
		n.inside = append(n.inside, t)
		n.parts(t.Underlying())
		n.inside = n.inside[:len(n.inside)-1]
	case isShallowUpstream(t):
	case isTime(t):
		n.beyondUpstream = true
	case declaration != nil && declaration.Package.Loaded.Module == nil:
		// The standard library has no DeepCopyInto.
		n.beyondUpstream = true
		if !isShallow(t) {
			n.cannotCopy(t)
		}
	case declaration != nil:
		n.declaredStruct(declaration)
	}
}

// declaredStruct makes sure that a struct has DeepCopyInto, or gets it.
func (n *needs) declaredStruct(t *load.Type) {
	enabled, _ := marked(t)
	isLocal := t.Package == n.pkg
	name := t.Package.Name + "." + t.Name
	switch {
	case isLocal && enabled:
		n.held = append(n.held, t)
	case n.keepsToRoots || isCopiedElsewhere(t):
	case t.Package.Owned && enabled:
		n.held = append(n.held, t)
	case isShallow(t.Go()):
		n.beyondUpstream = true
	case t.Package.Owned:
		n.fail("%s has no DeepCopyInto, because its marker turns that off; "+
			"remove the marker, or write the method by hand", name)
	default:
		n.fail("%s has no DeepCopyInto, and is not this module's to add one to; "+
			"use a type of your own, or write DeepCopyInto for %s by hand", name, n.owner.Name)
	}
}

// upstreamLocals are the variables in controller-tools' code.
var upstreamLocals = []string{"in", "out", "i", "key", "val", "inVal", "outVal", "x", "c"}

// noteName moves the methods to the second file if controller-tools would spell a type with a name that means
// something else in its code, such as a package called key.
func (n *needs) noteName(t *types.TypeName) {
	if t.Pkg() == nil {
		return
	}
	spelled, isImported := t.Name(), t.Pkg().Path() != n.pkg.Path
	if isImported {
		spelled = t.Pkg().Name()
	}
	isUnfitForImport := n.pkg.Declared[spelled] || symbols.MeansSomethingToGo(spelled)
	if slices.Contains(upstreamLocals, spelled) || isImported && isUnfitForImport {
		n.beyondUpstream = true
	}
}
