package schema

import (
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Plain builds trees for types that are no kinds, such as that of a config file. No server will see those,
// so nothing is refused: a field without a json tag has the name in its yaml tag or else in Go, and one without a schema is untyped.
type Plain struct{ builder *builder }

// NewPlain returns a Plain whose trees share their wire types with a set's.
func (s *Set) NewPlain(prog *load.Program) Plain {
	options := Options{AllowDangerousTypes: true, IgnoreUnexportedFields: true, EmbeddedObjectMeta: true}
	b := newBuilder(prog, options)
	b.types, b.isPlain = s.Types, true
	return Plain{b}
}

// TreeOf returns nil for a type that would have more than load.MaxNodes nodes.
func (p Plain) TreeOf(declaration *load.Type) *Node {
	return p.builder.treeOf(declaration)
}

// newBuilder returns a builder for single types, which reports nothing.
func newBuilder(prog *load.Program, options Options) *builder {
	return &builder{prog: prog, types: wire.NewSet(prog), options: options, purpose: ForClients, uses: &markerUses{}, report: &diag.List{}}
}

// treeOf returns the nodes of a type that need not be a kind, or nil if there would be too many.
func (b *builder) treeOf(declaration *load.Type) *Node {
	t := b.types.Declared(declaration)
	d := b.draftOf(t)
	if d.size > load.MaxNodes {
		return nil
	}
	root := d.merge().nodeFor(&d.origin, nil)
	root.Wire = t
	return root
}
