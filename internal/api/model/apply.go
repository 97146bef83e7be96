package model

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

const applySuffix = "ApplyConfiguration"

// metaConfigurations are the types of meta/v1 that code-generator maps to client-go's.
var metaConfigurations = []string{
	"Condition", "DeleteOptions", "LabelSelector", "LabelSelectorRequirement", "ManagedFieldsEntry", "ObjectMeta", "OwnerReference", "TypeMeta",
}

// applyBuilder settles the apply configurations, in three steps. reach finds the structs of the
// clientset's own packages that a kind holds, and reachedPackages those of other packages. Then each
// is given a package and a name. Only then does addMembers make the fields and setters, since a
// field's type is the configuration of another struct.
type applyBuilder struct {
	*builder
	homes map[string]*GroupVersion
	// local holds the configurations of the structs in the clientset's own packages, without their suffix.
	local   map[*wire.Type]TypeName
	visited map[*wire.Type]bool
	// buildsAll is set by builders: all. reached holds the configurations that this setting adds, without their
	// suffix.
	buildsAll bool
	reached   map[*wire.Type]TypeName
	// whole holds the fields that would take a configuration only with builders: all.
	whole map[*wire.Field]bool
	// expanding and embedding stop the recursion of visible and of addMembers. Each holds the types that its method is
	// inside of.
	expanding, embedding map[*types.Named]bool
	// keepsFieldNames is set while fieldName runs addMembers on trial, to learn the names of the methods.
	keepsFieldNames bool
}

func (b *builder) addApplyConfigurations(cs *Clientset, all []*GroupVersion) {
	a := applyBuilder{
		builder: b, homes: map[string]*GroupVersion{}, local: map[*wire.Type]TypeName{}, visited: map[*wire.Type]bool{},
		expanding: map[*types.Named]bool{}, embedding: map[*types.Named]bool{},
		buildsAll: b.clients.Options.Builders == AllBuilders,
		reached:   map[*wire.Type]TypeName{},
		whole:     map[*wire.Field]bool{},
	}
	for _, gv := range all {
		if !gv.source.Markers.TurnsOff(markers.ApplyGen) {
			a.homes[gv.Package] = gv
			a.claims.take("structs of "+gv.Package, "in the clientset")
		}
	}
	for _, gv := range all {
		for _, k := range gv.Kinds {
			a.resolveInputs(k)
		}
	}
	structs := map[*GroupVersion][]*wire.Type{}
	for t := range a.local {
		gv := a.homes[a.packageOf(t).Path]
		structs[gv] = append(structs[gv], t)
	}
	for _, gv := range all {
		a.nameLocal(gv, structs[gv])
	}
	if a.buildsAll {
		cs.ReachedPackages = a.reachedPackages(all)
	}
	for _, gv := range all {
		files := uniqueNames{}
		for _, t := range slices.SortedFunc(slices.Values(structs[gv]), byName) {
			gv.ApplyTypes = append(gv.ApplyTypes, a.applyType(gv, t, files.claimFile(t.Name())))
		}
		if len(gv.ApplyTypes) > 0 {
			cs.ApplyVersions = append(cs.ApplyVersions, gv)
		}
	}
	cs.whole = a.whole
}

// nameLocal names the configurations of one of the clientset's packages. Only the name of an
// instance is made up, and so only that may get a suffix.
func (a *applyBuilder) nameLocal(gv *GroupVersion, structs []*wire.Type) {
	names := symbols.Scope{}
	for _, t := range slices.SortedFunc(slices.Values(structs), byName) {
		name := upperFirst(t.Name())
		if names[name] && !t.IsInstance() {
			a.report.Addf(diag.NameClash, t.Declaration.Pos, "%s and %s would have the same apply configuration; rename one", t.Name(), name)
		}
		a.local[t] = TypeName{gv.Apply.Path, names.ClaimName(name, "Type")}
	}
}

// packageOf returns the package beside whose configurations that of a struct goes.
//
// For an instance such as shared.Range[v1.Port], that is whichever of shared and v1 imports the most, here v1. The
// instance's configuration holds that of Port, and v1's configurations hold the instance's. In the package for
// shared, it would therefore make an import cycle.
func (a *applyBuilder) packageOf(t *wire.Type) *load.Package {
	return slices.MaxFunc(t.Packages(), func(x, y *load.Package) int {
		return cmp.Or(cmp.Compare(len(a.prog.WithImports(x)), len(a.prog.WithImports(y))), cmp.Compare(x.Path, y.Path))
	})
}

// resolveInputs points the kind's apply methods at their configurations.
func (a *applyBuilder) resolveInputs(k *Kind) {
	for i, m := range k.Methods {
		if m.Verb != Apply && m.Verb != ApplyStatus {
			continue
		}
		home := a.external(m.Input)
		a.claimIfOutside(m.Input.Package)
		if gv := a.homes[m.Input.Package]; gv != nil && gv.source.Type(m.Input.Name) != nil {
			a.reach(a.types.Declared(gv.source.Type(m.Input.Name)))
			home = gv.Apply.Path
		} else if home == "" {
			home = builtInHome(m.Input.Package)
		}
		if home == "" && m.marker != nil {
			a.report.Addf(diag.InvalidMarker, m.marker.Pos, "%s.%s has no apply configuration; name its package under applyconfig-externals in crdsmith.yaml", m.Input.Package, m.Input.Name)
		}
		k.Methods[i].Input = TypeName{home, m.Input.Name + applySuffix}
	}
}

func (a *applyBuilder) external(name TypeName) string {
	if name.Package == load.MetaV1 && slices.Contains(metaConfigurations, name.Name) {
		return builtInConfigurations + "meta/v1"
	}
	externals := a.clients.Options.ApplyConfigExternals
	ofType, ofPackage := externals[name.Package+"."+name.Name], externals[name.Package]
	home := cmp.Or(ofType, ofPackage)
	// builders: all finds client-go's configurations by itself, and knows which structs client-go has none for.
	isImplied := ofType == "" || a.clients.ClientGo.hasConfiguration(name)
	if a.buildsAll && isImplied && home == builtInHome(name.Package) {
		return ""
	}
	return home
}

// reach marks the run's structs that t holds, directly or not.
func (a *applyBuilder) reach(t *wire.Type) {
	if t == nil || a.visited[t] {
		return
	}
	a.visited[t] = true
	// An alias has a configuration of its own only if it has a client.
	isOwn := t.Declaration != nil && (!t.IsAlias() || t.Declaration.Markers.Has(markers.Genclient))
	if isOwn && len(a.members(t.Go)) > 0 {
		home := a.packageOf(t).Path
		a.claimIfOutside(home)
		if a.homes[home] != nil {
			a.local[t] = TypeName{}
		}
	}
	if t.IsAlias() {
		a.reach(t.Means())
	}
	for _, field := range t.Fields() {
		a.reach(field.Type)
	}
	a.reach(t.Elem())
}

// member is a field that a configuration has.
type member struct {
	*wire.Field
	// shape is the field's type, or the plainer type that simplified has put in its place.
	shape types.Type
}

func (a *applyBuilder) members(t types.Type) []member {
	var found []member
	for _, f := range a.types.Of(t).Fields() {
		isServers := load.IsNamed(t, load.MetaV1, "ObjectMeta") && (f.Name == "ManagedFields" || f.Name == "SelfLink")
		if f.IsInSchema() && !isServers && !strings.HasPrefix(f.Name, "ZZZ_") && (f.IsExported() || f.Embedded) {
			found = append(found, member{f, f.Go()})
		}
	}
	return found
}

// key returns the type by which local and reached hold a struct.
func (a *applyBuilder) key(t types.Type) *wire.Type { return a.types.Of(types.Unalias(t)) }

func (a *applyBuilder) isLocal(t types.Type) bool {
	_, isLocal := a.local[a.key(t)]
	return isLocal
}

// configuration returns the apply configuration of a struct, or nil.
func (a *applyBuilder) configuration(t types.Type) types.Type {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil {
		return nil
	}
	name := nameOf(named)
	home := a.external(name)
	reached, isReached := a.reached[a.key(t)]
	switch {
	case a.buildsAll && declaresEncoding(named) && a.types.Of(named).EncodesItself():
		return nil
	case a.buildsAll && isReached:
		home, name = reached.Package, reached
	case a.isLocal(t):
		name = a.local[a.key(t)]
		home = name.Package
	case home == "" || len(a.members(t)) == 0 || a.key(t).EncodesJSON || a.key(t).IsInstance():
		return nil
	}
	object := types.NewTypeName(0, types.NewPackage(home, ""), upperFirst(name.Name)+applySuffix, nil)
	return types.NewNamed(object, types.NewStruct(nil, nil), nil)
}

// embedsConfiguration reports whether, where a struct embeds t, the struct's configuration embeds that of t. A
// configuration that only builders: all adds is never embedded. Its members become fields of the outer
// configuration, so they need not match what some release of client-go declares.
func (a *applyBuilder) embedsConfiguration(t types.Type) bool {
	if a.configuration(t) == nil {
		return false
	}
	_, isReached := a.reached[a.key(t)]
	return !a.buildsAll || !isReached
}

// isExternal reports whether t's configuration is one that exists already.
func (a *applyBuilder) isExternal(t types.Type) bool {
	return a.embedsConfiguration(t) && !a.isLocal(t)
}

func (a *applyBuilder) applyType(gv *GroupVersion, t *wire.Type, file string) *ApplyType {
	result := &ApplyType{
		Name:        a.local[t].Name,
		File:        file,
		Pos:         t.Declaration.Pos,
		Doc:         t.Declaration.Prose(),
		HasTypeMeta: t.Embeds("TypeMeta"),
	}
	if t.HasExtra() {
		result.ExtraFrom = t.Declaration.Package.Path
	}
	a.addMembers(result, t.Go, memberSite{holder: t.Go})
	if i := slices.IndexFunc(gv.Kinds, func(k *Kind) bool { return k.Type == t.Declaration }); i >= 0 {
		result.Kind = gv.Kinds[i]
		result.Subresources = subresourcesOf(result.Kind)
	}
	return result
}

func subresourcesOf(k *Kind) []Subresource {
	var names []string
	if k.HasStatus || k.Has("UpdateStatus") || slices.ContainsFunc(k.Type.Fields, func(f *load.Field) bool { return f.Name == "Status" }) {
		names = append(names, "status")
	}
	for _, m := range k.Methods {
		if m.Subresource != "" && !m.Added {
			names = append(names, m.Subresource)
		}
	}
	var subresources []Subresource
	for _, name := range sets.List(sets.New(names...)) {
		subresources = append(subresources, Subresource{name, exportedName(strings.ToLower(name))})
	}
	return subresources
}
