package model

import (
	"cmp"
	"go/types"
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/symbols"
	"github.com/crdsmith/crdsmith/markers"
)

// code-generator gives configurations only to the structs of the clientset's own packages, and so does
// builders: local. This file finds the other structs, which get one by default.

// reachedPackages gives a configuration to each struct that the local ones hold and
// that has none yet. It returns the packages of those that are to be generated.
func (a *applyBuilder) reachedPackages(homes []*GroupVersion) []*GroupVersion {
	w := reachWalk{applyBuilder: a, seen: map[types.Type]bool{}, toGenerate: map[*load.Package][]*load.Type{}}
	for t := range a.local {
		w.visitMembers(t.Go())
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
			// It is only ever a part of an object, so it states no kind even if it has a TypeMeta.
			configuration := &ApplyType{Name: name, File: files.claimFile(name), Pos: t.Pos, Doc: t.Prose()}
			a.addMembers(configuration, t.Go(), memberSite{holder: t.Go()})
			gv.ApplyTypes = append(gv.ApplyTypes, configuration)
		}
	}
	return packages
}

func byName(x, y *load.Type) int { return cmp.Compare(x.Name, y.Name) }

// nameReached names the configurations of a package. A dependency's structs cannot be
// renamed, so where it has both Rule and rule, the second gets a suffix.
func (a *applyBuilder) nameReached(gv *GroupVersion, structs []*load.Type) {
	names := symbols.Scope{}
	for _, t := range slices.SortedFunc(slices.Values(structs), byName) {
		a.reached[t] = TypeName{gv.Apply.Path, names.ClaimName(exportedName(t.Name), "Type")}
	}
}

// reachWalk follows the fields that are sent, and stops at existing configurations.
type reachWalk struct {
	*applyBuilder
	seen       map[types.Type]bool
	toGenerate map[*load.Package][]*load.Type
}

func (w reachWalk) visitMembers(owner types.Type) {
	if w.seen[owner] {
		return
	}
	w.seen[owner] = true
	for _, m := range members(owner) {
		base := load.Pointee(m.Type())
		if m.isInlined() && load.IsStruct(base) && !lendsEncoding(m, owner) && !w.embedsConfiguration(base) {
			// Its members become the owner's, even if client-go has a configuration for it.
			w.visitMembers(base)
		}
		w.visit(heldStruct(m.Type()))
	}
}

func (w reachWalk) visit(named *types.Named) {
	if !w.lacksConfiguration(named) {
		return
	}
	t, name := w.prog.Declaration(named), nameOf(named)
	if w.clients.ClientGo.hasConfiguration(name) {
		w.reached[t] = TypeName{builtInHome(name.Package), name.Name}
		return
	}
	if !slices.Contains(w.toGenerate[t.Package], t) {
		w.toGenerate[t.Package] = append(w.toGenerate[t.Package], t)
		w.visitMembers(named)
	}
}

// lacksConfiguration reports whether only builders: all gives a struct, which may be
// nil, a configuration.
func (a *applyBuilder) lacksConfiguration(named *types.Named) bool {
	if named == nil || named.TypeArgs() != nil || len(members(named)) == 0 || load.HasEncoding(named) {
		return false
	}
	t := a.prog.Declaration(named)
	if t == nil || a.local[t] || a.external(nameOf(named)) != "" {
		return false
	}
	// A dependency's marker is about its own client.
	return !t.Package.TakesBlame() || !t.Package.Markers.TurnsOff(markers.ApplyGen)
}

// noteIfWhole records a member that is sent as its own type, for want of builders: all.
func (a *applyBuilder) noteIfWhole(m member) {
	held := heldStruct(m.Type())
	if a.buildsAll || held == nil || load.HasEncoding(held) {
		return
	}
	// An existing configuration is not used for the elements of []*T, for one.
	isUnused := a.configuration(held) != nil && heldStruct(a.declarative(load.Pointee(m.Type()))) == held
	if isUnused || a.lacksConfiguration(held) {
		a.whole[m.Var] = true
	}
}

// SendsWhole reports whether a configuration holds a field's struct, or the structs
// in its list or map, as the API's own type, where builders: all would not.
func (cs *Clientset) SendsWhole(field *load.Field) bool {
	fields, _ := field.Owner.Go().Underlying().(*types.Struct)
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if member := fields.Field(i); member.Name() == field.Name {
			return cs.whole[member]
		}
	}
	return false
}
