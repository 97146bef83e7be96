package model

import (
	"cmp"
	"go/types"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// code-generator gives configurations only to the structs of the clientset's own packages, and so does
// builders: local. This file finds the other structs, which get one by default.

// reachedPackages gives a configuration to each struct that the local structs hold, and that has none yet. It
// returns the packages of the configurations that have to be generated, since client-go lacks them.
func (a *applyBuilder) reachedPackages(homes []*GroupVersion) []*GroupVersion {
	w := reachWalk{applyBuilder: a, seen: map[types.Type]bool{}, toGenerate: map[*load.Package][]*wire.Type{}}
	for t := range a.local {
		w.visitMembers(t.Go)
	}

	folders := uniqueNames{}
	for _, gv := range homes {
		folders[gv.GroupFolder+"/"+gv.Folder] = true
	}
	byPath := func(x, y *load.Package) int { return cmp.Compare(x.Path, y.Path) }
	var packages []*GroupVersion
	for _, p := range slices.SortedFunc(maps.Keys(w.toGenerate), byPath) {
		gv := a.placeReached(p, folders)
		a.nameReached(gv, w.toGenerate[p])
		packages = append(packages, gv)
	}
	// A configuration may refer to any other, so all are named before the first is made.
	for _, gv := range packages {
		files := uniqueNames{}
		for _, t := range slices.SortedFunc(slices.Values(w.toGenerate[gv.source]), byName) {
			name := a.reached[t].Name
			// The struct is only ever a part of an object, so it states no kind even if it has a TypeMeta.
			configuration := &ApplyType{Name: name, File: files.claimFile(name), Pos: t.Declaration.Pos, Doc: t.Declaration.Prose()}
			a.addMembers(configuration, t.Go, memberSite{holder: t.Go})
			gv.ApplyTypes = append(gv.ApplyTypes, configuration)
			for _, taken := range []string{name, configuration.GoName(), configuration.File + ".go"} {
				a.claims.take(gv.Apply.Path+"."+taken, t.Go.String())
			}
		}
	}
	return packages
}

// byName puts the instances of generic types last.
func byName(x, y *wire.Type) int {
	return cmp.Or(cmp.Compare(wire.ArgumentsName(x.Go), wire.ArgumentsName(y.Go)), cmp.Compare(x.Name(), y.Name()), cmp.Compare(x.Go.String(), y.Go.String()))
}

// nameReached names the configurations of a package. A dependency's structs cannot be
// renamed, so where it has both Rule and rule, the second gets a suffix.
func (a *applyBuilder) nameReached(gv *GroupVersion, structs []*wire.Type) {
	names := symbols.Scope{}
	for _, t := range slices.SortedFunc(slices.Values(structs), byName) {
		a.reached[t] = TypeName{gv.Apply.Path, names.ClaimName(exportedName(t.Name()), "Type")}
	}
}

// reachWalk follows the fields that are sent, and stops at existing configurations.
type reachWalk struct {
	*applyBuilder
	seen       map[types.Type]bool
	toGenerate map[*load.Package][]*wire.Type
}

func (w reachWalk) visitMembers(owner types.Type) {
	if w.seen[owner] {
		return
	}
	w.seen[owner] = true
	for _, m := range w.members(owner) {
		base := load.Pointee(m.shape)
		if m.IsInlined() && !m.LendsEncoding() && !w.embedsConfiguration(base) {
			// Its members become the owner's, even if client-go has a configuration for it.
			w.visitMembers(base)
		}
		w.visit(heldStruct(m.shape))
	}
}

func (w reachWalk) visit(named *types.Named) {
	if !w.lacksConfiguration(named) {
		return
	}
	t, name := w.key(named), nameOf(named)
	if w.clients.ClientGo.hasConfiguration(name) {
		w.reached[t] = TypeName{builtInHome(name.Package), name.Name}
		return
	}
	if p := w.packageOf(t); !slices.Contains(w.toGenerate[p], t) {
		w.toGenerate[p] = append(w.toGenerate[p], t)
		w.visitMembers(named)
	}
}

// lacksConfiguration reports whether a struct gets a configuration only with builders: all. named may be nil.
func (a *applyBuilder) lacksConfiguration(named *types.Named) bool {
	if named == nil || len(a.members(named)) == 0 || a.key(named).EncodesItself() {
		return false
	}
	t := a.prog.Declaration(named)
	if t == nil || a.isLocal(named) || a.external(nameOf(named)) != "" && named.TypeArgs() == nil {
		return false
	}
	// A dependency's marker is about its own client.
	return !t.Package.TakesBlame() || !t.Package.Markers.TurnsOff(markers.ApplyGen)
}

// noteIfWhole records a member that is sent as its own type, for want of builders: all.
func (a *applyBuilder) noteIfWhole(m member) {
	held := heldStruct(m.shape)
	if a.buildsAll || held == nil || load.HasEncoding(held) {
		return
	}
	// A struct may have a configuration that the field does not use, as with the elements of a []*T.
	isUnused := a.configuration(held) != nil && heldStruct(a.declarative(load.Pointee(m.shape))) == held
	if isUnused || a.lacksConfiguration(held) {
		a.whole[m.Field] = true
	}
}

// SendsWhole reports whether a configuration holds a field's struct, or the structs
// in its list or map, as the API's own type, where builders: all would not.
func (cs *Clientset) SendsWhole(field *wire.Field) bool { return cs.whole[field] }
