package conversion

import (
	"go/token"
	"go/types"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// planLink adds the step that converts a link's value from one side.
func (s *spokePackage) planLink(p *pair, l *link, from side) {
	b := p.bodies[from]
	in, out := l.routes[from].last(), l.routes[from.other()].last()
	// The schema stage has reported it.
	if isInvalid(in.Go()) || isInvalid(out.Go()) {
		return
	}
	pos := s.blame(p, l)
	r, missing := s.planner(from)(in.Go(), out.Go())
	switch {
	case missing != nil && b.isHandWritten:
		b.steps = append(b.steps, leftToHand(in.Name, "changes its type", b))
		return
	case missing != nil:
		s.pass.Report.Add(missingForType(s.pkg, pos, in.Name, *missing))
		return
	}
	if private := s.privateTypeIn(r, l.routes[from.other()]); private != nil {
		s.pass.Report.Addf(diag.Uncompilable, pos, "the conversion of %s cannot name %s, which is private; export that type",
			in.Name, s.pkg.Spell(private))
	}
	if r.method == toPointer {
		r.zeroIsUnset = in.HasOmitOption() || in.Type.Kind == wire.Struct
	}
	l.recipes[from] = r
	b.steps = append(b.steps, func(f *gocode.File) []jen.Code { return l.write(f, from) })
}

// blame returns the position for a finding about a link. It prefers the spoke's field, since a missing function
// belongs in the spoke's package.
func (s *spokePackage) blame(p *pair, l *link) token.Position {
	for _, of := range sides {
		if field := l.routes[of].last(); field.Owner.Package.IsRoot() {
			return field.Pos
		}
	}
	if own := p.types[spokeSide].Declaration; own.Package.IsRoot() {
		return own.Pos
	}
	return s.kinds[0].own.Type.Pos
}

func (s *spokePackage) planner(start side) planner {
	return recursively(func(from, to types.Type, plan planner) (*recipe, *gap) {
		r := &recipe{from: from, to: to}
		if load.SameType(from, to) {
			return r, nil
		}
		in, isInPointer := from.Underlying().(*types.Pointer)
		out, isOutPointer := to.Underlying().(*types.Pointer)
		r.function = s.handWritten.find(from, to)
		switch {
		case r.function != nil:
			r.method = byFunction
		case isInPointer && !isOutPointer:
			return around(fromPointer, from, to, in.Elem(), to, plan)
		case isOutPointer && !isInPointer:
			return around(toPointer, from, to, from, out.Elem(), plan)
		case encodesItself(from) || encodesItself(to):
			return nil, &gap{from, to}
		case is[*types.Basic](from) && haveSameShape(from, to):
			r.method = byCast
		case s.isNamedStruct(from) && s.isNamedStruct(to):
			r.method, r.function = byFunction, s.functionOfPair(from, to, start)
		default:
			return planContainer(from, to, plan)
		}
		return r, nil
	})
}

func (s *spokePackage) isNamedStruct(t types.Type) bool {
	return is[*types.Struct](t) && declarationOf(s.pass.Program, t) != nil
}

func (s *spokePackage) functionOfPair(from, to types.Type, start side) *function {
	var structs [2]*wire.Type
	structs[start] = s.pass.Types.Of(from).Unalias()
	structs[start.other()] = s.pass.Types.Of(to).Unalias()
	p := s.pairOf(structs[spokeSide], structs[hubSide])
	name := p.bodies[start].name
	// For a kind inside another kind, only the outer kind keeps the annotation. The private function has none.
	if p.isRoot {
		name = p.bodies[start].privateName()
	}
	return &function{pkg: s.pkg, name: name, from: from, to: to, isGenerated: true}
}

// privateTypeIn returns a type of another package that the code for a link would have to name, or nil.
func (s *spokePackage) privateTypeIn(r *recipe, target route) types.Type {
	var named []types.Type
	for ; r != nil && r.method != byAssignment; r = r.inner {
		named = append(named, r.to)
	}
	_, stops := target.from("out")
	for _, stop := range stops {
		named = append(named, stop.pointee)
	}
	for _, t := range named {
		declaration := declarationOf(s.pass.Program, t)
		if declaration != nil && declaration.Package != s.pkg && !token.IsExported(declaration.Name) {
			return t
		}
	}
	return nil
}

// write creates the structs on the way to the target only for a value that is set.
func (l *link) write(f *gocode.File, from side) []jen.Code {
	r := l.recipes[from]
	in, sourceStops := l.routes[from].from("in")
	out, targetStops := l.routes[from.other()].from("out")
	var conditions, code []jen.Code
	for _, stop := range sourceStops {
		conditions = append(conditions, stop.value().Op("!=").Nil())
	}
	for _, stop := range targetStops {
		allocate := stop.value().Op("=").New(f.TypeOf(stop.pointee))
		code = append(code, jen.If(stop.value().Op("==").Nil()).Block(allocate))
	}
	if len(targetStops) > 0 {
		conditions = append(conditions, isSet(f, r.from, in))
	}
	code = append(code, r.write(f, in, out)...)
	if len(conditions) == 0 {
		return code
	}
	return []jen.Code{jen.If(jen.Custom(jen.Options{Separator: " && "}, conditions...)).Block(code...)}
}
