package conversion

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// taggedPackage is a package with conversion-gen's tag.
type taggedPackage struct {
	// ofSpokes holds the private functions that the package gets from a hub's marker.
	ofSpokes map[string]bool
	pass     *gen.Pass
	pkg      *load.Package
	tag      *load.Marker
	// types is the package that declares the types, which is usually pkg. They convert to and from their namesakes
	// in peers.
	types *load.Package
	peers []*load.Package

	// handWritten holds the hand-written functions that pkg can call, and own those that pkg itself has.
	handWritten library
	own         []*function
	// generated holds the generated functions that pkg can call, and declared those that go into pkg.
	generated library
	declared  []*function
	bodies    []*body
	// layouts remembers the answers of haveSameLayout.
	layouts map[[2]types.Type]bool
}

// planTagged first settles which functions there will be, since the functions of one package call those of another.
func planTagged(pass *gen.Pass, spokes []*spokePackage) []*taggedPackage {
	var all []*taggedPackage
	for _, p := range pass.Roots {
		if tag := p.Markers.First(markers.ConversionGen); tag != nil && p.Owned && p.Checked() {
			all = append(all, &taggedPackage{pass: pass, pkg: p, tag: tag, layouts: map[[2]types.Type]bool{}})
		} else if p.Owned {
			reportIdleTags(pass, p)
		}
	}
	all = slices.DeleteFunc(all, func(t *taggedPackage) bool { return !t.findPeers() })
	for _, t := range all {
		t.findFunctions(all, spokes)
		t.pair()
	}
	for _, t := range all {
		t.generated = library{}
		for _, other := range all {
			if t.mayImport(other.pkg) {
				t.generated.add(other.declared...)
			}
		}
		for _, b := range t.bodies {
			t.plan(b)
		}
	}
	return all
}

func reportIdleTags(pass *gen.Pass, p *load.Package) {
	for _, m := range load.Markers(p.Comments).All(markers.ConversionTypes, markers.ConversionFrom) {
		pass.Report.Addf(diag.IdleTag, m.Pos,
			"%s has no effect without +k8s:conversion-gen on the package; add that, with a peer or =false", m.Text)
	}
}

func (t *taggedPackage) findPeers() (isSound bool) {
	isSound = true
	find := func(importPath string, pos token.Position) *load.Package {
		p, failure := t.pass.Program.Companion(importPath)
		switch {
		case p == nil:
			t.pass.Report.Addf(diag.BadPackage, pos,
				"cannot load %q to convert with: %s; give the full import path of a package that builds", importPath, failure)
		case p != t.pkg && !t.mayImport(p):
			t.pass.Report.Addf(diag.Uncompilable, pos,
				"%s imports this package, so the conversions cannot import it; put the tag there instead", importPath)
		default:
			return p
		}
		isSound = false
		return nil
	}

	t.types = t.pkg
	if tag := t.pkg.Markers.First(markers.ConversionTypes); tag != nil {
		t.types = find(unquoted(tag), tag.Pos)
	}
	if t.pkg.Markers.TurnsOff(markers.ConversionGen) {
		return isSound
	}
	for _, tag := range t.pkg.Markers.All(markers.ConversionGen) {
		t.peers = append(t.peers, find(unquoted(tag), tag.Pos))
	}
	return isSound
}

func unquoted(tag *load.Marker) string { return strings.Trim(tag.Tag(), `"`) }

func (t *taggedPackage) mayImport(p *load.Package) bool {
	return p == t.pkg || !t.pass.Program.WithImports(p)[t.pkg]
}

// commonPeers returns the packages of peersOfAll that this package may import.
func (t *taggedPackage) commonPeers() []*load.Package {
	var all []*load.Package
	for _, importPath := range peersOfAll(t.pass.Target) {
		p, failure := t.pass.Program.Companion(importPath)
		if p == nil {
			t.pass.Report.Addf(diag.BadPackage, t.tag.Pos,
				"cannot load %s, which all conversions need: %s; correct conversion-peers, or run go get", importPath, failure)
		} else if t.mayImport(p) {
			all = append(all, p)
		}
	}
	return all
}

func (t *taggedPackage) findFunctions(all []*taggedPackage, spokes []*spokePackage) {
	prog := t.pass.Program
	sources := slices.Concat([]*load.Package{t.pkg, t.types}, t.peers, t.commonPeers())
	for _, other := range all {
		if t.mayImport(other.pkg) {
			sources = append(sources, other.pkg)
		}
	}
	t.handWritten = library{}
	for i, p := range sources {
		if slices.Index(sources, p) < i {
			continue
		}
		functions := handWritten(prog, p, t.pass.Report)
		// The functions from a hub's marker go into another file, so here they count as hand-written.
		for _, s := range spokes {
			if s.pkg == p {
				functions = append(functions, s.declared()...)
			}
			if s.pkg == t.pkg {
				t.ofSpokes = s.privateNames()
			}
		}
		t.handWritten.add(functions...)
		if p == t.pkg {
			t.own = functions
		}
	}
}

// pair finds the peer of each struct.
func (t *taggedPackage) pair() {
	peers := t.peers
	if len(peers) > 0 {
		peers = slices.Concat(peers, t.commonPeers())
	}
	used := map[*load.Package]bool{}
	byName := func(a, b *load.Type) int { return strings.Compare(a.Name, b.Name) }
	for _, own := range slices.SortedFunc(slices.Values(t.types.Types), byName) {
		if !is[*types.Struct](own.Go()) || own.IsAlias() || own.Spec.TypeParams != nil {
			continue
		}
		at := slices.IndexFunc(peers, func(p *load.Package) bool { return p != t.types && p.Type(own.Name) != nil })
		if at >= 0 && token.IsExported(own.Name) && !optsOut(own.Markers) {
			used[peers[at]] = true
			if peer := types.Unalias(peers[at].Type(own.Name).Go()); !load.SameType(peer, own.Go()) {
				t.declare(own.Go(), peer)
				t.declare(peer, own.Go())
			}
		}
		t.declareFromQuery(own)
	}
	t.pairInstances()
	for i, tag := range t.pkg.Markers.All(markers.ConversionGen) {
		if len(peers) > 0 && !used[peers[i]] {
			t.pass.Report.Addf(diag.IdleTag, tag.Pos,
				"%s finds no struct of %s with a namesake there; name the other version's package, or remove the tag",
				tag.Text, t.types.Name)
		}
	}
}

// pairInstances adds the functions for generic structs. Those have no declarations to go by, so they
// come from the fields of the structs that are paired already, such as a Range[Port] in both versions.
func (t *taggedPackage) pairInstances() {
	for i := 0; i < len(t.bodies); i++ {
		counterparts := t.fieldsOf(t.bodies[i].to)
		for _, in := range t.fieldsOf(t.bodies[i].from) {
			if out := fieldNamed(counterparts, in.Name); out != nil && !optsOut(in.Markers) {
				t.pairInstancesIn(in.Type.Unalias(), out.Type.Unalias())
			}
		}
	}
}

func (t *taggedPackage) pairInstancesIn(from, to *wire.Type, outer ...*wire.Type) {
	isPaired := func(b *body) bool { return load.SameType(b.from, from.Go) && load.SameType(b.to, to.Go) }
	switch {
	case from.Kind != to.Kind || load.SameType(from.Go, to.Go) || slices.ContainsFunc(t.bodies, isPaired):
	case from.Kind == wire.Struct:
		if from.IsInstance() && to.IsInstance() && from.Declaration.Name == to.Declaration.Name && !optsOut(from.Declaration.Markers) {
			t.declare(from.Go, to.Go)
		}
	// A named list or map may hold itself.
	case isContainer(from.Go) && !slices.Contains(outer, from):
		t.pairInstancesIn(from.Elem().Unalias(), to.Elem().Unalias(), append(outer, from)...)
	}
}

// optsOut reports whether a type or field has the tag with =false.
func optsOut(ms load.Markers) bool { return ms.TurnsOff(markers.ConversionGen) }

func (t *taggedPackage) declare(from, to types.Type) {
	name := model.ConversionName(from, to)
	existing := t.handWritten.find(from, to)
	if existing != nil && existing.isGenerated || t.ofSpokes["auto"+name] {
		return
	}
	b := &body{from: from, to: to, name: name, isHandWritten: existing != nil}
	t.bodies = append(t.bodies, b)
	if existing == nil {
		t.declared = append(t.declared, b.publicFunction(t.pkg))
	}
}

const schemeBuilder = "localSchemeBuilder"

func (t *taggedPackage) emit() {
	sources := []string{t.pkg.Path}
	for _, p := range append([]*load.Package{t.types}, t.peers...) {
		if slices.Contains(t.pass.Roots, p) && !slices.Contains(sources, p.Path) {
			sources = append(sources, p.Path)
		}
	}
	slices.Sort(sources)
	header := t.pass.GoHeader.InPackage(t.tag.Pos, sources...)
	header.Needs = []symbols.Use{{
		Package: t.pkg.Path, Name: schemeBuilder,
		Fix: "declare it as the address of the package's runtime.SchemeBuilder, or run the register generator",
	}}
	t.pass.Emit(header.CodeIn(t.pkg, taggedFile, func(f *gocode.File) {
		f.Reserve(localNames...)
		f.Decl().Func().Id("init").Params().Block(jen.Id(schemeBuilder).Dot("Register").Call(jen.Id("RegisterConversions")))
		byName := func(a, b *function) int { return strings.Compare(a.name, b.name) }
		writeRegistration(f, t.declared, slices.SortedFunc(slices.Values(t.own), byName))
		for _, b := range t.bodies {
			b.write(f)
		}
	}))
}
