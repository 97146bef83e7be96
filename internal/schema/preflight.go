package schema

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// verdict is what is known about a type before controller-tools sees it, which
// would panic, hang or blame the wrong line on some.
type verdict struct {
	nodes    int
	problems []problem
	// opaque types have a schema that does not come from their declaration.
	opaque bool
}

type problem struct {
	rule    *diag.Rule
	pos     token.Position
	message string
	// foreign problems are in a dependency, and move out to the user's field.
	foreign bool
}

func (p problem) finding(kind *load.Type) diag.Diagnostic {
	if p.foreign {
		return diag.New(p.rule, kind.Pos, "%s", p.message)
	}
	return diag.New(p.rule, p.pos, "%s", p.message)
}

const schemalessWayOut = "mark the field +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields"

func isUsers(p *load.Package) bool { return p.Root || p.Owned }

func (b *builder) preflight(t *load.Type) *verdict {
	if known := b.checked[t]; known != nil {
		return known
	}
	// A recursive use meets this unfinished verdict; the linked tree reports it.
	v := &verdict{nodes: 1}
	b.checked[t] = v
	b.parser.NeedPackage(t.Package.Loaded)
	if _, predefined := b.parser.Schemata[identOf(t)]; predefined {
		v.opaque = true
		return v
	}
	in := inspection{builder: b, owner: t, pos: t.Pos, nodes: 1}
	if b.parser.Types[identOf(t)] == nil {
		in.fail(diag.UnsupportedType, "type %s has no schema, because its package is marked +kubebuilder:skip or is not an API package; declare the type in an API package", t.Name)
	} else {
		b.takeOverMarkers(t)
		in.checkMarkers(t.Spec)
		if v.opaque = hasOwnEncoding(t); !v.opaque {
			in.declaration()
		}
	}
	v.nodes, v.problems = in.nodes, in.problems
	return v
}

// hasOwnEncoding mirrors when controller-tools ignores a type's declaration.
func hasOwnEncoding(t *load.Type) bool {
	if load.HasMethod(t.Go(), "MarshalJSON") {
		return t.Markers.Has(vocab.SchemaType, "k8s:enum")
	}
	return load.HasMethod(t.Go(), "MarshalText")
}

// inspection checks one declaration.
type inspection struct {
	*builder
	owner *load.Type
	// field and pos are where the inspection is.
	field    *load.Field
	pos      token.Position
	nodes    int
	problems []problem
}

func (in *inspection) fail(rule *diag.Rule, format string, args ...any) {
	in.add(problem{rule, in.pos, fmt.Sprintf(format, args...), !isUsers(in.owner.Package)})
}

func (in *inspection) add(p problem) {
	// One problem says enough about a dependency's type.
	if !slices.Contains(in.problems, p) && (!p.foreign || len(in.problems) == 0) {
		in.problems = append(in.problems, p)
	}
}

// checkMarkers reports a dependency's broken markers; lint has the roots'.
func (in *inspection) checkMarkers(node ast.Node) {
	if in.owner.Package.Root {
		return
	}
	for _, m := range in.owner.Package.Broken {
		if m.Node == node {
			in.fail(diag.MarkerSyntax, "cannot read %s: %v", m.Text, m.Err)
		}
	}
}

func (in *inspection) declaration() {
	if _, isStruct := in.owner.Spec.Type.(*ast.StructType); !isStruct {
		in.nodes = in.expr(in.owner.Spec.Type)
		return
	}
	for _, field := range in.owner.Fields {
		in.field, in.pos = field, field.Pos
		in.checkMarkers(field.Node)
		switch {
		case in.ignores(field):
		case !field.JSON.Present && !ast.IsExported(field.Name):
			in.fail(diag.UnsupportedType, "unexported field %s has no json tag; add `json:\"-\"`, or set ignore-unexported-fields in crdsmith.yaml", field.Name)
		case !field.JSON.Present:
			in.fail(diag.UnsupportedType, "field %s has no json tag; add one with its name, `json:\",inline\"` to merge it in, or `json:\"-\"` to leave it out", field.Name)
		case field.JSON.Omitted():
		case isSchemaless(field):
			in.nodes++
		default:
			in.nodes = min(in.nodes+in.expr(field.Node.Type), load.MaxNodes+1)
		}
	}
}

func (b *builder) ignores(field *load.Field) bool {
	return b.options.IgnoreUnexportedFields && !field.Embedded && !ast.IsExported(field.Name)
}

// isSchemaless also covers a typed map with integer keys: controller-gen
// reports it, but writes the CRD from the field's markers alone, and projects
// ship that CRD.
func isSchemaless(field *load.Field) bool {
	if field.Markers.Has(vocab.Schemaless) {
		return true
	}
	literal, isMap := field.Node.Type.(*ast.MapType)
	if !isMap || !field.Markers.Has(vocab.SchemaType) {
		return false
	}
	key := field.Owner.Package.TypeOf(literal.Key)
	return hasInfo(key, types.IsInteger) && !load.HasMethod(key, "MarshalText")
}

func hasInfo(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// expr returns the number of schema nodes that a type expression becomes.
func (in *inspection) expr(expr ast.Expr) int {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return in.expr(expr.X)
	case *ast.ArrayType:
		return 1 + in.expr(expr.Elt)
	case *ast.MapType:
		in.mapKey(expr.Key)
		return 1 + in.expr(expr.Value)
	case *ast.Ident, *ast.SelectorExpr:
		return in.name(expr)
	case *ast.InterfaceType:
		in.failInterface(expr)
	case *ast.StructType:
		in.fail(diag.UnsupportedType, "an anonymous struct has no schema; declare it as a named type")
	case *ast.IndexExpr, *ast.IndexListExpr:
		in.fail(diag.UnsupportedType, "the generic type %s has no schema; declare a plain struct with the same fields", types.ExprString(expr))
	case *ast.ParenExpr:
		in.fail(diag.UnsupportedType, "a type in parentheses has no schema; remove them")
	default:
		in.fail(diag.UnsupportedType, "%s cannot be stored as JSON; tag the field `json:\"-\"`", types.ExprString(expr))
	}
	return 1
}

func (in *inspection) failInterface(expr ast.Expr) {
	in.fail(diag.UnsupportedType, "%s is an interface, which has no schema; use apiextensionsv1.JSON for any value, or runtime.RawExtension for an object", types.ExprString(expr))
}

func (in *inspection) mapKey(expr ast.Expr) {
	key := in.owner.Package.TypeOf(expr)
	switch {
	case key == types.Typ[types.Invalid]:
		in.fail(diag.BadPackage, "%s", in.prog.WhyInvalid(in.owner, expr))
	case hasInfo(key, types.IsString|types.IsInteger):
		in.adaptMapKey(in.owner.Package, expr)
	case !load.HasMethod(key, "MarshalText"):
		in.fail(diag.UnsupportedType, "%s cannot be a key in JSON; use strings or integers as keys", types.ExprString(expr))
	}
}

// betterTypes are the API's stand-ins for standard types without a schema.
var betterTypes = map[string]string{
	"time.Time":          "metav1.Time",
	"net/url.URL":        "a string with +kubebuilder:validation:Format=uri",
	"math/big.Int":       "resource.Quantity",
	"math/big.Float":     "resource.Quantity",
	"net.IPNet":          "a string with +kubebuilder:validation:Format=cidr",
	"time.Location":      "a string with the zone's name",
	"regexp/syntax.Prog": "a string",
}

func (in *inspection) name(expr ast.Expr) int {
	goType := in.owner.Package.TypeOf(expr)
	target := in.prog.Resolve(in.owner.Package, expr)
	_, isInterface := goType.Underlying().(*types.Interface)
	switch {
	case goType.Underlying() == types.Typ[types.Invalid] && (target == nil || in.isCycle(target)):
		in.fail(diag.BadPackage, "%s", in.prog.WhyInvalid(in.owner, expr))
	case isInterface:
		in.failInterface(expr)
	case target == nil && hasInfo(goType, types.IsFloat):
		if !in.options.AllowDangerousTypes {
			in.fail(diag.UnsupportedType, "floats do not survive every language's JSON unchanged; use resource.Quantity or a string, or pass --allow-dangerous-types")
		}
	case target == nil && !hasInfo(goType, types.IsBoolean|types.IsInteger|types.IsString):
		in.fail(diag.UnsupportedType, "%s cannot be stored as JSON; use another type, or tag the field `json:\"-\"`", types.ExprString(expr))
	case target == nil:
	case betterTypes[target.Package.Path+"."+target.Name] != "":
		in.fail(diag.UnsupportedType, "%s has no schema; use %s", types.ExprString(expr), betterTypes[target.Package.Path+"."+target.Name])
	default:
		in.adaptName(in.owner.Package, expr, target)
		in.adaptEncoded(in.owner.Package, expr, target)
		return in.use(target, types.ExprString(expr))
	}
	return 1
}

// isCycle tells a type that is invalid in itself from one that only names an
// unknown type, which is reported at its own declaration.
func (in *inspection) isCycle(target *load.Type) bool {
	end := in.prog.Struct(target)
	_, isStruct := end.Spec.Type.(*ast.StructType)
	return isStruct || in.prog.Resolve(end.Package, end.Spec.Type) != nil
}

func (in *inspection) use(target *load.Type, spelled string) int {
	used := in.preflight(target)
	for _, p := range used.problems {
		if p.foreign && isUsers(in.owner.Package) {
			p = problem{rule: p.rule, pos: in.pos, message: fmt.Sprintf(
				"%s has no schema, so declare your own type or %s; in %s: %s", spelled, schemalessWayOut, target.Package.Path, p.message)}
		}
		in.add(p)
	}
	return used.nodes
}
