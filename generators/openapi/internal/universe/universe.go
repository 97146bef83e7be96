// Package universe shows the types of the one load as gengo's parser would, so that a
// generator written for gengo needs no load of its own.
//
// It holds what kube-openapi reads and no more. A type is converted when it is first
// asked for, and of its methods only the names and plain results are kept.
package universe

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Universe is not safe for concurrent use.
type Universe struct {
	prog     *load.Program
	types    gengo.Universe
	packages map[*types.Package]*load.Package
	files    map[*token.File]*ast.File
}

// New returns a universe without types.
func New(prog *load.Program) *Universe {
	u := &Universe{
		prog:     prog,
		types:    gengo.Universe{},
		packages: map[*types.Package]*load.Package{},
		files:    map[*token.File]*ast.File{},
	}
	for _, p := range prog.Parsed() {
		if p.Checked() {
			u.packages[p.Loaded.Types] = p
		}
		for _, file := range p.Loaded.Syntax {
			u.files[prog.FileSet().File(file.Pos())] = file
		}
	}
	return u
}

// Declared returns the types of a checked package, without aliases and generic ones.
func (u *Universe) Declared(p *load.Package) []*gengo.Type {
	var declared []*gengo.Type
	for _, t := range p.Types {
		if _, isNamed := t.Go().(*types.Named); isNamed && t.Spec.TypeParams == nil && t.Name != "_" {
			declared = append(declared, u.Type(t.Go()))
		}
	}
	return declared
}

// Type returns gengo's form of a type. Its comment is left out, since gengo reads
// those only in its inputs; see Comment.
func (u *Universe) Type(in types.Type) *gengo.Type {
	in = types.Unalias(in)
	if u.isOutOfSight(in) {
		in = types.Typ[types.Invalid]
	}
	out := u.types.Type(nameOf(in))
	// This also leaves alone the predeclared types, which all universes share.
	if out.Kind != gengo.Unknown {
		return out
	}
	out.GoType = in
	named, isNamed := in.(*types.Named)
	if isNamed {
		out.Methods = u.methods(named)
	}
	switch in.Underlying().(type) {
	case *types.Basic, *types.Map, *types.Slice:
		if isNamed {
			// This is gengo's word for such a type, from before Go had aliases.
			out.Kind = gengo.Alias
			out.Underlying = u.Type(in.Underlying())
			return out
		}
	}
	u.fill(out, in.Underlying())
	return out
}

// isOutOfSight reports whether a type is known only because another target has needed its package.
func (u *Universe) isOutOfSight(t types.Type) bool {
	named, isNamed := t.(*types.Named)
	return isNamed && named.Obj().Pkg() != nil && u.packages[named.Obj().Pkg()] == nil
}

func nameOf(t types.Type) gengo.Name {
	named, isNamed := t.(*types.Named)
	if !isNamed || named.Obj().Pkg() == nil {
		return gengo.Name{Name: t.String()}
	}
	path := named.Obj().Pkg().Path()
	return gengo.Name{Package: path, Name: strings.TrimPrefix(named.String(), path+".")}
}

// fill sets the kind first, which ends the recursion of a type that holds itself.
func (u *Universe) fill(out *gengo.Type, shape types.Type) {
	switch shape := shape.(type) {
	case *types.Struct:
		out.Kind = gengo.Struct
		for i := range shape.NumFields() {
			field := shape.Field(i)
			out.Members = append(out.Members, gengo.Member{
				Name: field.Name(), Embedded: field.Embedded(), Tags: shape.Tag(i),
				Type: u.Type(field.Type()), CommentLines: u.commentAbove(field.Pos()),
			})
		}
	case *types.Map:
		out.Kind = gengo.Map
		out.Key = u.Type(shape.Key())
		out.Elem = u.Type(shape.Elem())
	case *types.Slice:
		out.Kind = gengo.Slice
		out.Elem = u.Type(shape.Elem())
	case *types.Array:
		out.Kind, out.Len = gengo.Array, shape.Len()
		out.Elem = u.Type(shape.Elem())
	case *types.Pointer:
		out.Kind = gengo.Pointer
		out.Elem = u.Type(shape.Elem())
	case *types.Interface:
		out.Kind = gengo.Interface
	default:
		out.Kind = gengo.Unsupported
	}
}

// Place is where something is declared.
type Place struct {
	Package *load.Package
	Pos     token.Position
}

// PlaceOf returns where a named type from a package is declared.
func (u *Universe) PlaceOf(t *gengo.Type) Place { return u.placeOf(t.GoType.(*types.Named).Obj()) }

// PlaceOfMember returns where a struct's member is declared. After `type A other.B`, that is in the other package.
func (u *Universe) PlaceOfMember(t *gengo.Type, index int) Place {
	return u.placeOf(t.GoType.Underlying().(*types.Struct).Field(index))
}

func (u *Universe) placeOf(object types.Object) Place {
	return Place{Package: u.packages[object.Pkg()], Pos: u.prog.Position(object.Pos())}
}

// Named returns the types of a package that have been converted so far, by name.
func (u *Universe) Named(importPath string) map[string]*gengo.Type {
	return u.types.Package(importPath).Types
}
