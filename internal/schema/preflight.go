package schema

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

// verdict is what is known about a type before controller-tools sees it.
type verdict struct {
	problems []problem
	// opaque types have a schema that does not come from their declaration.
	opaque bool
}

type problem struct {
	finding diag.Diagnostic
	// isForeign problems are in a dependency, and move out to the user's field.
	isForeign bool
	// isInvalidGo problems spoil more than the CRD.
	isInvalidGo bool
}

// passesPreflight reports what keeps a kind from having a schema, if anything.
func (b *builder) passesPreflight(kind *load.Type) bool {
	problems := b.preflight(kind).problems
	for _, p := range problems {
		if p.isForeign {
			p.finding.Pos = kind.Pos
		}
		if p.isInvalidGo {
			b.report.Add(p.finding)
		} else {
			b.report.Add(b.purpose.Weigh(p.finding)...)
		}
	}
	return len(problems) == 0
}

// isOpaque reports whether the schema stops at a type, as far as preflight has seen.
func (b *builder) isOpaque(t *load.Type) bool { return b.checked[t] == nil || b.checked[t].opaque }

const schemalessWayOut = "mark the field +kubebuilder:validation:Schemaless " +
	"and +kubebuilder:pruning:PreserveUnknownFields"

func (b *builder) preflight(t *load.Type) *verdict {
	if known := b.checked[t]; known != nil {
		return known
	}
	// A recursive use meets this unfinished verdict; the linked tree reports it.
	v := &verdict{}
	b.checked[t] = v

	b.parser.Read(t.Package.Loaded)
	in := inspection{builder: b, owner: t, pos: t.Pos}
	switch {
	case b.parser.HasSchema(nameOf(t)):
		v.opaque = true
	case !b.parser.Knows(nameOf(t)):
		in.fail(diag.UnsupportedType, "type %s has no schema, because its package is marked +kubebuilder:skip "+
			"or is not an API package; declare the type in an API package", t.Name)
	default:
		b.handOverMarkers(t)
		in.checkMarkers(t.Spec)
		v.opaque = hasOwnEncoding(t)
		if !v.opaque {
			in.declaration()
		}
	}
	v.problems = in.problems
	return v
}

// inspection checks one declaration.
type inspection struct {
	*builder
	owner *load.Type
	// pos is where the inspection is.
	pos      token.Position
	problems []problem
}

func (in *inspection) fail(rule diag.Rule, format string, args ...any) {
	in.add(problem{finding: diag.New(rule, in.pos, format, args...), isForeign: !in.owner.Package.TakesBlame()})
}

func (in *inspection) failInvalid(name ast.Expr) {
	finding := diag.New(diag.BadPackage, in.pos, "%s", in.prog.WhyInvalid(in.owner, name))
	in.add(problem{finding: finding, isForeign: !in.owner.Package.TakesBlame(), isInvalidGo: true})
}

func (in *inspection) add(p problem) {
	// One problem says enough about a dependency's type.
	if !slices.Contains(in.problems, p) && (!p.isForeign || len(in.problems) == 0) {
		in.problems = append(in.problems, p)
	}
}

// checkMarkers reports a dependency's broken markers; lint has the roots'.
func (in *inspection) checkMarkers(node ast.Node) {
	if in.owner.Package.IsRoot() {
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
		in.expr(in.owner.Spec.Type)
		return
	}
	for _, field := range in.owner.Fields {
		in.pos = field.Pos
		in.checkMarkers(field.Node)
		switch {
		case in.ignores(field):
		case !field.JSON.Present && !ast.IsExported(field.Name):
			in.fail(diag.UnsupportedType, "unexported field %s has no json tag; "+
				"add `json:\"-\"`, or set ignore-unexported-fields in crdsmith.yaml", field.Name)
		case !field.JSON.Present:
			in.fail(diag.UnsupportedType, "field %s has no json tag; "+
				"add one with its name, `json:\",inline\"` to merge it in, or `json:\"-\"` to leave it out", field.Name)
		case !field.JSON.Omitted() && !isSchemaless(field):
			in.expr(field.Node.Type)
		}
	}
}

func (in *inspection) expr(expr ast.Expr) {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		in.expr(expr.X)
	case *ast.ArrayType:
		in.expr(expr.Elt)
	case *ast.MapType:
		in.mapKey(expr.Key)
		in.expr(expr.Value)
	case *ast.Ident, *ast.SelectorExpr:
		in.name(expr)
	case *ast.InterfaceType:
		in.failInterface(expr)
	case *ast.StructType:
		in.fail(diag.UnsupportedType, "an anonymous struct has no schema; declare it as a named type")
	case *ast.IndexExpr, *ast.IndexListExpr:
		in.fail(diag.UnsupportedType, "the generic type %s has no schema; declare a plain struct with the same fields",
			types.ExprString(expr))
	case *ast.ParenExpr:
		in.fail(diag.UnsupportedType, "a type in parentheses has no schema; remove them")
	default:
		in.fail(diag.UnsupportedType, "%s cannot be stored as JSON; tag the field `json:\"-\"`", types.ExprString(expr))
	}
}

func (in *inspection) failInterface(expr ast.Expr) {
	in.fail(diag.UnsupportedType, "%s is an interface, which has no schema; "+
		"use apiextensionsv1.JSON for any value, or runtime.RawExtension for an object", types.ExprString(expr))
}

func (in *inspection) mapKey(expr ast.Expr) {
	key := in.owner.Package.TypeOf(expr)
	switch {
	case key == types.Typ[types.Invalid]:
		in.failInvalid(expr)
	case hasInfo(key, types.IsString|types.IsInteger):
		in.parser.AdaptMapKey(in.owner.Package.Loaded, expr)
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

func (in *inspection) name(expr ast.Expr) {
	goType := in.owner.Package.TypeOf(expr)
	target := in.prog.Resolve(in.owner.Package, expr)
	_, isInterface := goType.Underlying().(*types.Interface)
	switch {
	case goType.Underlying() == types.Typ[types.Invalid] && (target == nil || in.isCycle(target)):
		in.failInvalid(expr)
	case isInterface:
		in.failInterface(expr)
	case target == nil:
		in.basicType(goType, expr)
	default:
		in.declaredType(target, expr)
	}
}

func (in *inspection) basicType(goType types.Type, expr ast.Expr) {
	switch {
	case hasInfo(goType, types.IsFloat):
		if !in.options.AllowDangerousTypes {
			in.fail(diag.UnsupportedType, "floats do not survive every language's JSON unchanged; "+
				"use resource.Quantity or a string, or pass --allow-dangerous-types")
		}
	case !hasInfo(goType, types.IsBoolean|types.IsInteger|types.IsString):
		in.fail(diag.UnsupportedType, "%s cannot be stored as JSON; use another type, or tag the field `json:\"-\"`",
			types.ExprString(expr))
	}
}

func (in *inspection) declaredType(target *load.Type, expr ast.Expr) {
	if better := betterTypes[target.Package.Path+"."+target.Name]; better != "" {
		in.fail(diag.UnsupportedType, "%s has no schema; use %s", types.ExprString(expr), better)
		return
	}
	in.parser.AdaptName(in.owner.Package.Loaded, expr, target.Package.Loaded, hasOwnEncoding(target))
	in.use(target, types.ExprString(expr))
}

// isCycle tells a type that is invalid in itself from one that only names an
// unknown type, which is reported at its own declaration.
func (in *inspection) isCycle(target *load.Type) bool {
	end := in.prog.Struct(target)
	_, isStruct := end.Spec.Type.(*ast.StructType)
	return isStruct || in.prog.Resolve(end.Package, end.Spec.Type) != nil
}

func (in *inspection) use(target *load.Type, spelled string) {
	for _, p := range in.preflight(target).problems {
		if p.isForeign && in.owner.Package.TakesBlame() {
			p.isForeign = false
			p.finding = diag.New(p.finding.Rule, in.pos, "%s has no schema, so declare your own type or %s; in %s: %s",
				spelled, schemalessWayOut, target.Package.Path, p.finding.Message)
		}
		in.add(p)
	}
}
