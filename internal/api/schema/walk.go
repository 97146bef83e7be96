package schema

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// walk makes the drafts for one kind. It visits each declared type once, and the walks of other kinds reuse its
// drafts. The exception is a type that holds itself: its schema is cut off where the type comes round again, and
// that place depends on where a walk has entered the cycle.
type walk struct {
	*builder
	// own holds the drafts with a cycle, and nil for each type that the walk is inside of.
	own map[*wire.Type]*draft
}

// draftOf starts a new walk at a declared type.
func (b *builder) draftOf(t *wire.Type) *draft {
	return (&walk{builder: b, own: map[*wire.Type]*draft{}}).declared(t)
}

// declared returns the draft of a type that has a declaration.
func (w *walk) declared(t *wire.Type) *draft {
	if shared, isKnown := w.drafts.Load(t); isKnown {
		return shared.(*draft)
	}
	d, isKnown := w.own[t]
	switch {
	case d != nil:
		return d
	case isKnown:
		return &draft{origin: Node{Types: []*load.Type{t.Declaration}, Recursive: true}, size: 1, hasCycle: true}
	}

	w.own[t] = nil
	s := &site{walk: w, owner: t, pos: t.Declaration.Pos, expr: t.Declaration.Spec.Type}
	d = s.declaration()
	d.origin.Types = slices.Insert(slices.Clip(d.origin.Types), 0, t.Declaration)
	d.problems = s.problems
	w.own[t] = d
	if !d.hasCycle {
		w.drafts.Store(t, d)
	}
	return d
}

// site is the inside of one declaration.
type site struct {
	*walk
	owner *wire.Type
	// pos and expr are the field that the walk is at, or else the declaration itself.
	pos      token.Position
	expr     ast.Expr
	problems []problem
}

func (s *site) declaration() *draft {
	declaration := s.owner.Declaration
	if d := fixedDraft(declaration, s.options); d != nil {
		d.origin.Opaque = true
		return d
	}
	if declaration.Package.Markers.Has(markers.Skip) {
		s.fail(diag.UnsupportedType, "type %s has no schema, because its package is marked +kubebuilder:skip "+
			"or is not an API package; declare the type in an API package", declaration.Name)
		return &draft{}
	}
	s.checkSyntaxOfMarkers(declaration.Spec)

	var d *draft
	switch _, isStruct := declaration.Spec.Type.(*ast.StructType); {
	case hasOwnSchema(s.owner):
		return s.encoded()
	case isStruct && s.owner.Kind == wire.Struct:
		d = s.structDraft()
	default:
		d = s.use(s.owner.Means())
	}
	d.keywords.Description = declaration.Description()
	if len(s.problems) == 0 {
		s.applyMarkers(d, declaration.Markers)
	}
	return d
}

// hasOwnSchema reports whether a type's schema comes from its markers alone. A type with
// MarshalJSON and no Type marker still gets the schema of its declaration, as with controller-gen.
func hasOwnSchema(t *wire.Type) bool {
	if t.EncodesJSON {
		return t.Declaration.Markers.Has(markers.SchemaType, markers.ConstantsEnum)
	}
	return t.EncodesText
}

// encoded returns the draft of a type that hasOwnSchema.
func (s *site) encoded() *draft {
	d := &draft{origin: Node{Opaque: true}, size: 1}
	if !s.owner.EncodesJSON {
		d.keywords.Type = "string"
	}
	s.applyMarkers(d, s.owner.Declaration.Markers)
	if !s.owner.EncodesJSON && d.keywords.Type != "string" {
		s.faultf(diag.InvalidMarker, s.pos, "%s has MarshalText, so it is a string in JSON, and no %s; remove its Type marker",
			s.owner.Declaration.Name, d.keywords.Type)
	}
	return d
}

// use returns a new draft for a type where a field, an element or another declaration has it.
func (s *site) use(t *wire.Type) *draft {
	d := &draft{size: 1}
	switch {
	case !s.canHaveSchema(t):
	case t.Declaration != nil:
		d = s.useOfDeclared(t)
	case t.Kind == wire.Pointer:
		d = s.use(t.Elem())
	case isBase64(t):
		d.keywords = props{Type: "string", Format: "byte"}
	case t.Kind == wire.List:
		d.keywords.Type, d.items = "array", s.element(d, t.Elem())
	case t.Kind == wire.Map:
		s.checkKey(t.Key())
		d.keywords.Type, d.values = "object", s.element(d, t.Elem())
	default:
		d.keywords = scalarKeywords(t)
	}
	return d
}

func (s *site) element(container *draft, t *wire.Type) *draft {
	d := s.use(t)
	d.origin.Name, d.origin.Wire = Element, t
	container.origin.Children = []*Node{&d.origin}
	container.count(d)
	return d
}

// isBase64 goes by the spelling, as controller-gen does: it takes a []uint8 for a list of numbers.
func isBase64(t *wire.Type) bool {
	slice, isSlice := t.Go.Underlying().(*types.Slice)
	return isSlice && slice.Elem() == types.Universe.Lookup("byte").Type()
}

var (
	jsonTypes      = map[wire.Kind]string{wire.Bool: "boolean", wire.Integer: "integer", wire.Float: "number", wire.String: "string", wire.List: "array", wire.Map: "object", wire.Struct: "object"}
	integerFormats = map[types.BasicKind]string{types.Int32: "int32", types.Uint32: "int32", types.Int64: "int64", types.Uint64: "int64"}
)

func scalarKeywords(t *wire.Type) props {
	return props{Type: jsonTypes[t.Kind], Format: integerFormats[t.Go.Underlying().(*types.Basic).Kind()]}
}

// useOfDeclared returns a draft that names a declared type.
//
// controller-gen treats a type from the same package differently from an imported type, and that shows in the
// bytes. It looks through an alias from the same package, and so passes over the alias's own markers and comment.
// For a scalar from the same package, it repeats the type and format at each use.
func (s *site) useOfDeclared(t *wire.Type) *draft {
	whole := s.declared(t)
	s.adoptProblems(t, whole.problems)
	d := &draft{named: whole, origin: whole.origin, size: whole.size, hasCycle: whole.hasCycle}

	isLocal := func(t *wire.Type) bool { return t.Declaration.Package == s.owner.Declaration.Package }
	isRepeated := t.IsScalar() && isLocal(t)
	if meant := t.Means(); isLocal(t) && t.IsAlias() {
		switch {
		case meant.Declaration == nil && meant.IsScalar():
			d.keywords = scalarKeywords(meant)
			return d
		case meant.Declaration != nil && (!t.IsScalar() || isLocal(meant)):
			t, d.named = meant, s.declared(meant)
		}
	}
	_, isSlice := t.Go.Underlying().(*types.Slice)
	switch {
	case isRepeated:
		d.keywords = props{Type: d.named.keywords.Type, Format: d.named.keywords.Format}
	case (isSlice || t.Kind == wire.Map) && !hasOwnSchema(t) && !isBase64(t):
		d.keywords.Type = jsonTypes[t.Kind]
	}
	return d
}
