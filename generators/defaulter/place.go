package defaulter

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// place is a part of an object in which there is something to default. Its value is
// set first, then its functions are called, and then come the places inside it.
type place struct {
	// access says how the place is reached from the one around it.
	access access
	field  string

	value  *value
	calls  []function
	inside []*place
}

type access int

const (
	byField access = iota
	byPointer
	byIndex
	byKey
)

// path is what lies between an object and one of its places.
type path struct {
	types []*types.TypeName
	// blame is the last field on the path that a finding may point at, or else the object's type.
	blame types.Object
	// isTended says that the struct with that field has a SetDefaults_ function, which may set the defaults that
	// generated code skips.
	isTended bool
}

func (p *planner) rootPlace(t *load.Type) *place {
	return p.expand(t.Go(), path{blame: nameOf(t.Go())})
}

// placeOf returns nil if there is nothing to do in a value of the type.
func (p *planner) placeOf(t types.Type, from path) *place {
	if !p.hasWork(t) {
		return nil
	}
	if name := nameOf(t); p.generated[name] {
		return &place{calls: []function{{pkg: p.home, name: objectPrefix + name.Name()}}}
	}
	return p.expand(t, from)
}

func (p *planner) expand(t types.Type, from path) *place {
	calls, covers := p.callsFor(t)
	for _, f := range calls {
		p.library.noteImport(p.home, f.pkg)
	}
	if covers {
		return &place{calls: calls}
	}
	if name := nameOf(t); name != nil {
		if slices.Contains(from.types, name) {
			p.reportUnreached(from, "a "+name.Name()+" inside another")
			return nil
		}
		from.types = append(slices.Clone(from.types), name)
	}

	at := &place{calls: calls}
	for _, part := range p.partsOf(t) {
		if inner := p.placeOfPart(part, p.pathTo(part, from, len(calls) > 0)); inner != nil {
			inner.access = part.access
			at.inside = append(at.inside, inner)
		}
	}
	if len(at.calls) == 0 && len(at.inside) == 0 {
		return nil
	}
	return at
}

func (p *planner) callsFor(t types.Type) (calls []function, covers bool) {
	if name := nameOf(t); name != nil {
		return p.library.callsFor(p.home, name)
	}
	return nil, false
}

func (p *planner) pathTo(part part, from path, ownerHasFunction bool) path {
	if part.field != nil && p.packageOf(part.field).TakesBlame() {
		from.blame, from.isTended = part.field, false
	}
	from.isTended = from.isTended || ownerHasFunction
	return from
}

// placeOfPart keeps two habits of defaulter-gen: an element gets its type's default only if
// there is nothing else to do in it, and nothing is done inside the values of a map.
func (p *planner) placeOfPart(part part, from path) *place {
	if part.access == byKey && p.hasWork(part.Type) {
		p.reportUnreached(from, "the values of a map")
		return nil
	}
	inner := p.placeOf(part.Type, from)
	if inner != nil && part.field == nil {
		return inner
	}
	fallback := p.valueOf(part, from)
	if inner == nil && fallback == nil {
		return nil
	}
	if inner == nil {
		inner = &place{}
	}
	inner.value = fallback
	if part.field != nil {
		inner.field = part.field.Name()
	}
	return inner
}

func (p *planner) reportUnreached(from path, what string) {
	if !from.isTended {
		p.warnf(p.packageOf(from.blame), p.Program.Position(from.blame.Pos()),
			"the defaults below %s are not set in %s, as with defaulter-gen; "+
				"set them in a SetDefaults_ function for the struct that has this field", from.blame.Name(), what)
	}
}

// part is a field, an element, or what a pointer points to.
type part struct {
	types.Type
	access access
	field  *types.Var
}

// partsOf returns the parts of a type that code in the package can reach.
func (p *planner) partsOf(t types.Type) []part {
	switch shape := t.Underlying().(type) {
	case *types.Pointer:
		return []part{{Type: shape.Elem(), access: byPointer}}
	case *types.Slice:
		return []part{{Type: shape.Elem(), access: byIndex}}
	case *types.Array:
		return []part{{Type: shape.Elem(), access: byIndex}}
	case *types.Map:
		return []part{{Type: shape.Elem(), access: byKey}}
	case *types.Struct:
		var parts []part
		for field := range shape.Fields() {
			if field.Name() != "_" && p.canName(field) {
				parts = append(parts, part{Type: field.Type(), access: byField, field: field})
			}
		}
		return parts
	}
	return nil
}

// hasWork reports whether a type leads to any function or +default.
func (p *planner) hasWork(t types.Type) bool {
	if _, isKnown := p.hasWorkFor[t]; !isKnown {
		p.hasWorkFor[t] = p.findsWork(t, map[types.Type]bool{})
	}
	return p.hasWorkFor[t]
}

func (p *planner) findsWork(t types.Type, seen map[types.Type]bool) bool {
	if answer, isKnown := p.hasWorkFor[t]; isKnown || seen[t] {
		return answer
	}
	seen[t] = true
	if calls, _ := p.callsFor(t); len(calls) > 0 {
		return true
	}
	return slices.ContainsFunc(p.partsOf(t), func(part part) bool {
		return len(p.defaultsOf(part)) > 0 || p.findsWork(part.Type, seen)
	})
}

func (p *planner) canName(object types.Object) bool {
	return object.Exported() || object.Pkg() == nil || object.Pkg().Path() == p.home.Path
}

// packageOf returns the package that declares a field or type.
func (p *planner) packageOf(object types.Object) *load.Package {
	return p.comments.packages[object.Pkg()]
}

// warnf is silent about code that the user cannot change.
func (p *planner) warnf(in *load.Package, pos token.Position, format string, args ...any) {
	if in.Owned {
		p.Report.Addf(diag.IdleTag, pos, format, args...)
	}
}
