package schema

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// problem is a reason why a type has no schema. It travels up to each kind that holds the type.
type problem struct {
	finding diag.Diagnostic
	// isForeign says that the user has nothing to change where the problem is: in a dependency, or in a generic type
	// that is fine for other arguments. The finding moves out to the user's field.
	isForeign bool
	// isInvalidGo problems spoil more than the CRD.
	isInvalidGo bool
}

func (b *builder) reportProblems(kind *load.Type, problems []problem) {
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
}

func (s *site) takesBlame() bool {
	return s.owner.Declaration.Package.TakesBlame() && !s.owner.IsInstance()
}

func (s *site) fail(rule diag.Rule, format string, args ...any) {
	s.add(problem{finding: diag.New(rule, s.pos, format, args...), isForeign: !s.takesBlame()})
}

func (s *site) failInvalid() {
	finding := diag.New(diag.BadPackage, s.pos, "%s", s.prog.WhyInvalid(s.owner.Declaration, s.expr))
	s.add(problem{finding: finding, isForeign: !s.owner.Declaration.Package.TakesBlame(), isInvalidGo: true})
}

func (s *site) add(p problem) {
	// One problem says enough about a dependency's type.
	if !slices.Contains(s.problems, p) && (!p.isForeign || len(s.problems) == 0) {
		s.problems = append(s.problems, p)
	}
}

// adoptProblems adds the problems of a type that the declaration uses to the declaration's own.
func (s *site) adoptProblems(used *wire.Type, problems []problem) {
	for _, p := range problems {
		if p.isForeign && s.takesBlame() {
			p.isForeign = false
			p.finding = diag.New(p.finding.Rule, s.pos, "%s has no schema, so declare your own type or "+
				"mark the field +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields; in %s: %s",
				s.spell(used), used.Declaration.Package.Path, p.finding.Message)
		}
		s.add(p)
	}
}

// spell returns the innermost type at the site as its author has written it. In an instance of a generic type, the
// source may have only a type parameter, so spell prints t.
func (s *site) spell(t *wire.Type) string {
	if s.owner.IsInstance() {
		return s.owner.Declaration.Package.Spell(t.Go)
	}
	return types.ExprString(load.Innermost(s.expr))
}

// checkSyntaxOfMarkers reports a dependency's broken markers. Those of the roots are left to the rule marker-syntax.
func (s *site) checkSyntaxOfMarkers(node ast.Node) {
	pkg := s.owner.Declaration.Package
	for _, m := range pkg.Broken {
		if m.Node == node && !pkg.IsRoot() {
			s.fail(diag.MarkerSyntax, "cannot read %s: %v", m.Text, m.Err)
		}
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

// canHaveSchema looks at the type itself, and not at what it holds or is declared as.
func (s *site) canHaveSchema(t *wire.Type) bool {
	_, isBasic := t.Go.(*types.Basic)
	switch declaration := t.Declaration; {
	case t.IsEndless():
		s.fail(diag.UnsupportedType, "the type arguments of %s nest more than %d deep; let it hold itself only with the same arguments",
			declaration.Name, wire.DeepestArguments)
	case t.Kind == wire.Invalid && (declaration == nil || isInvalidInItself(t)):
		s.failInvalid()
	case t.Kind == wire.Interface:
		s.fail(diag.UnsupportedType, "%s is an interface, which has no schema; "+
			"use apiextensionsv1.JSON for any value, or runtime.RawExtension for an object", s.spell(t))
	case declaration != nil:
		better := betterTypes[declaration.Package.Path+"."+declaration.Name]
		if better == "" {
			return true
		}
		s.fail(diag.UnsupportedType, "%s has no schema; use %s", s.spell(t), better)
	case t.Kind == wire.Struct:
		s.fail(diag.UnsupportedType, "an anonymous struct has no schema; declare it as a named type")
	case t.Kind == wire.Float && !s.options.AllowDangerousTypes:
		s.fail(diag.UnsupportedType, "floats do not survive every language's JSON unchanged; "+
			"use resource.Quantity or a string, or set allow-dangerous-types in crdsmith.yaml")
	case t.Kind == wire.Unsupported && isBasic:
		s.fail(diag.UnsupportedType, "%s cannot be stored as JSON; use another type, or tag the field `json:\"-\"`", s.spell(t))
	case t.Kind == wire.Unsupported:
		s.fail(diag.UnsupportedType, "%s cannot be stored as JSON; tag the field `json:\"-\"`", s.spell(t))
	default:
		return true
	}
	return false
}

// isInvalidInItself tells a type that holds itself by value, or is declared as itself, from one that
// only names an unknown type. The second is reported at its own declaration.
func isInvalidInItself(t *wire.Type) bool {
	var chain []*wire.Type
	for ; t.Declaration != nil; t = t.Means() {
		if _, isStruct := t.Declaration.Spec.Type.(*ast.StructType); isStruct || slices.Contains(chain, t) {
			return true
		}
		chain = append(chain, t)
	}
	return false
}

func (s *site) checkKey(key *wire.Type) {
	switch {
	case key.Kind == wire.Invalid:
		s.failInvalid()
	case key.Kind != wire.String && key.Kind != wire.Integer && !key.EncodesText:
		s.fail(diag.UnsupportedType, "%s cannot be a key in JSON; use strings or integers as keys", s.owner.Declaration.Package.Spell(key.Go))
	}
}
