package conversion

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

func (t *taggedPackage) fieldsOf(goType types.Type) []*wire.Field {
	return t.pass.Types.Of(goType).Fields()
}

// fieldNamed returns the field with a Go name, or nil.
func fieldNamed(fields []*wire.Field, name string) *wire.Field {
	if at := slices.IndexFunc(fields, func(f *wire.Field) bool { return f.Name == name }); at >= 0 {
		return fields[at]
	}
	return nil
}

// plan gives a body its steps.
func (t *taggedPackage) plan(b *body) {
	if load.IsNamed(b.from, urlPackage, "Values") {
		t.planFromQuery(b)
		return
	}
	if t.isCopiedWhole(b) {
		whole := &recipe{method: byReinterpreting, from: b.from, to: b.to}
		b.steps = []step{func(f *gocode.File) []jen.Code { return whole.write(f, place{pointer: "in"}, place{pointer: "out"}) }}
		return
	}
	counterparts := t.fieldsOf(b.to)
	for _, in := range t.fieldsOf(b.from) {
		switch out := fieldNamed(counterparts, in.Name); {
		case in.Name == "_":
		case optsOut(in.Markers):
			b.steps = append(b.steps, remark(in.Name+" is left out by its tag."))
		case out == nil:
			t.leaveToHand(b, in, "has no namesake in "+t.pkg.Spell(b.to))
		case !t.canReach(in) || !t.canReach(out):
			t.leaveToHand(b, in, "is not exported")
		default:
			t.planField(b, in, out)
		}
	}
}

func (t *taggedPackage) canReach(m *wire.Field) bool {
	return m.IsExported() || m.Owner != nil && m.Owner.Package == t.pkg
}

func (t *taggedPackage) leaveToHand(b *body, m *wire.Field, problem string) {
	b.steps = append(b.steps, leftToHand(m.Name, problem, b))
	if !b.isHandWritten {
		t.pass.Report.Add(missingForField(t.pkg, t.blame(b, m), b, m.Name, problem))
	}
}

// blame returns the position of the first field that is in one of the run's packages. It falls back on the body's
// two structs, and then on the package's tag.
func (t *taggedPackage) blame(b *body, fields ...*wire.Field) token.Position {
	for _, m := range fields {
		if m.Owner != nil && m.Owner.Package.IsRoot() {
			return m.Pos
		}
	}
	for _, side := range []types.Type{b.from, b.to} {
		if declaration := declarationOf(t.pass.Program, side); declaration != nil && declaration.Package.IsRoot() {
			return declaration.Pos
		}
	}
	return t.tag.Pos
}

func (t *taggedPackage) planField(b *body, in, out *wire.Field) {
	from, to := in.Go(), out.Go()
	if isInvalid(from) || isInvalid(to) {
		t.pass.Report.Addf(diag.BadPackage, t.blame(b, in, out),
			"the type of %s is unknown in one of the versions; make both packages compile", in.Name)
		return
	}
	if manual := t.handWritten.find(from, to); manual != nil && manual.tag == "drop" && !isSameContainer(from, to) {
		return
	}
	r, missing := t.planMember(from, to)
	areStructs := is[*types.Struct](from) && is[*types.Struct](to)
	switch {
	case missing == nil:
		b.steps = append(b.steps, func(f *gocode.File) []jen.Code {
			return r.write(f, place{name: "in." + in.Name}, place{name: "out." + out.Name})
		})
	case b.isHandWritten && load.SameType(missing.from, from) && !areStructs:
		t.leaveToHand(b, in, fmt.Sprintf("changes from %s to %s", t.pkg.Spell(from), t.pkg.Spell(to)))
	default:
		finding := missingForType(t.pkg, t.blame(b, in, out), in.Name, *missing)
		if t.isFromElsewhere(missing.from) || t.isFromElsewhere(missing.to) {
			finding.Message += ", or set conversion-peers in crdsmith.yaml to the package that has it"
		}
		t.pass.Report.Add(finding)
	}
}

// isFromElsewhere reports whether a type is declared in a package that is not searched for functions.
func (t *taggedPackage) isFromElsewhere(goType types.Type) bool {
	declaration := declarationOf(t.pass.Program, goType)
	return declaration != nil && declaration.Package != t.types && !slices.Contains(t.peers, declaration.Package) &&
		!slices.Contains(peersOfAll(t.pass.Target), declaration.Package.Path)
}

// planMember plans a struct's field. Unlike planValue, it also calls a hand-written function from a type to the
// same type.
func (t *taggedPackage) planMember(from, to types.Type) (*recipe, *gap) {
	manual := t.handWritten.find(from, to)
	if manual.mustBeCalled() && !isSameContainer(from, to) {
		return &recipe{method: byFunction, from: from, to: to, function: manual}, nil
	}
	return recursively(t.planValue)(from, to)
}

func (t *taggedPackage) planValue(from, to types.Type, inside planner) (*recipe, *gap) {
	r := &recipe{from: from, to: to, function: t.handWritten.find(from, to)}
	if r.function == nil {
		r.function = t.findGenerated(from, to)
	}
	switch {
	case load.SameType(from, to):
		r.method = byAssignment
	case r.function != nil:
		r.method = byFunction
	case is[*types.Basic](from) && haveSameShape(from, to) || isNumber(from) && isNumber(to):
		r.method = byCast
	case t.haveSameLayout(from, to):
		r.method = byReinterpreting
	default:
		return planContainer(from, to, inside)
	}
	return r, nil
}

// findGenerated also sees the files that conversion-gen has written for peers outside the run.
func (t *taggedPackage) findGenerated(from, to types.Type) *function {
	if planned := t.generated.find(from, to); planned != nil {
		return planned
	}
	name := model.ConversionName(from, to)
	for _, p := range slices.Concat(t.peers, t.commonPeers()) {
		if !p.Rewrites(load.Output{Markers: tags}) && p.HasGeneratedFunction(name) {
			return &function{pkg: p, name: name, from: from, to: to, isGenerated: true}
		}
	}
	return nil
}
