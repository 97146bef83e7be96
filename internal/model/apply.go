package model

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/sorted"
	"github.com/crdsmith/crdsmith/markers"
)

const applySuffix = "ApplyConfiguration"

// metaConfigurations are the types of meta/v1 that code-generator maps to client-go's.
var metaConfigurations = []string{
	"Condition", "DeleteOptions", "LabelSelector", "LabelSelectorRequirement", "ManagedFieldsEntry", "ObjectMeta", "OwnerReference", "TypeMeta",
}

// applyBuilder knows which package holds each struct's configuration.
type applyBuilder struct {
	*builder
	homes   map[string]*GroupVersion
	local   map[*load.Type]bool
	visited map[types.Type]bool
	// buildsAll is set by builders: all, and reached holds the configurations that
	// this adds, without their suffix.
	buildsAll bool
	reached   map[*load.Type]TypeName
	// whole holds the fields that would take a configuration only with builders: all.
	whole map[*types.Var]bool
	// expanding and embedding hold the types that visible and addMembers are in.
	expanding, embedding map[*types.Named]bool
	// keepsFieldNames is set while the names of methods are found out.
	keepsFieldNames bool
}

func (b *builder) addApplyConfigurations(cs *Clientset, all []*GroupVersion) {
	a := applyBuilder{
		builder: b, homes: map[string]*GroupVersion{}, local: map[*load.Type]bool{}, visited: map[types.Type]bool{},
		expanding: map[*types.Named]bool{}, embedding: map[*types.Named]bool{},
		buildsAll: b.clients.Options.Builders == AllBuilders,
		reached:   map[*load.Type]TypeName{},
		whole:     map[*types.Var]bool{},
	}
	for _, gv := range all {
		if !gv.source.Markers.TurnsOff(markers.ApplyGen) {
			a.homes[gv.Package] = gv
		}
	}
	for _, gv := range all {
		for _, k := range gv.Kinds {
			a.resolveInputs(k)
		}
	}
	if a.buildsAll {
		cs.ReachedPackages = a.reachedPackages(all)
	}
	for _, gv := range all {
		files, names := uniqueNames{}, map[string]bool{}
		for _, t := range slices.SortedFunc(slices.Values(gv.source.Types), byName) {
			if !a.local[t] {
				continue
			}
			if names[upperFirst(t.Name)] {
				b.report.Addf(diag.NameClash, t.Pos, "%s and %s would have the same apply configuration; rename one", t.Name, upperFirst(t.Name))
			}
			names[upperFirst(t.Name)] = true
			gv.ApplyTypes = append(gv.ApplyTypes, a.applyType(gv, t, files.claimFile(t.Name)))
		}
		if len(gv.ApplyTypes) > 0 {
			cs.ApplyVersions = append(cs.ApplyVersions, gv)
		}
	}
	cs.whole = a.whole
}

// resolveInputs points the kind's apply methods at their configurations.
func (a *applyBuilder) resolveInputs(k *Kind) {
	for i, m := range k.Methods {
		if m.Verb != Apply && m.Verb != ApplyStatus {
			continue
		}
		home := a.external(m.Input)
		if gv := a.homes[m.Input.Package]; gv != nil && gv.source.Type(m.Input.Name) != nil {
			a.reach(gv.source.Type(m.Input.Name).Go())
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
	// builders: all chooses client-go's as well, and knows which structs it lacks.
	isImplied := ofType == "" || a.clients.ClientGo.hasConfiguration(name)
	if a.buildsAll && isImplied && home == builtInHome(name.Package) {
		return ""
	}
	return home
}

// reach marks the run's structs that t holds, directly or not.
func (a *applyBuilder) reach(t types.Type) {
	if a.visited[t] {
		return
	}
	a.visited[t] = true
	switch t := t.(type) {
	case *types.Alias:
		a.markLocal(a.declarationOf(t.Obj()), t)
		a.reach(t.Rhs())
	case *types.Named:
		if t.TypeArgs() == nil {
			a.markLocal(a.prog.Declaration(t), t)
		}
		a.reach(t.Underlying())
	case *types.Struct:
		for field := range t.Fields() {
			a.reach(field.Type())
		}
	case container:
		a.reach(t.Elem())
	}
}

// declarationOf returns an alias that has a client of its own.
func (a *applyBuilder) declarationOf(alias *types.TypeName) *load.Type {
	if alias.Pkg() == nil || a.homes[alias.Pkg().Path()] == nil {
		return nil
	}
	if t := a.homes[alias.Pkg().Path()].source.Type(alias.Name()); t != nil && t.Markers.Has(markers.Genclient) {
		return t
	}
	return nil
}

func (a *applyBuilder) markLocal(declaration *load.Type, t types.Type) {
	if declaration != nil && a.homes[declaration.Package.Path] != nil && len(members(t)) > 0 {
		a.local[declaration] = true
	}
}

type member struct {
	*types.Var
	json load.JSONTag
}

func (m member) isInlined() bool { return m.Embedded() && m.json.Name == "" }

// members returns the fields of a struct that a configuration has.
func members(t types.Type) []member {
	fields, _ := t.Underlying().(*types.Struct)
	var found []member
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		m := member{fields.Field(i), load.ParseJSONTag(fields.Tag(i))}
		isServers := load.IsNamed(t, load.MetaV1, "ObjectMeta") && (m.Name() == "ManagedFields" || m.Name() == "SelfLink")
		if !m.json.Omitted() && !isServers && !strings.HasPrefix(m.Name(), "ZZZ_") && (m.Exported() || m.Embedded()) {
			found = append(found, m)
		}
	}
	return found
}

// configuration returns the apply configuration of a struct, or nil.
func (a *applyBuilder) configuration(t types.Type) types.Type {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Pkg() == nil {
		return nil
	}
	name, declaration := nameOf(named), a.prog.Declaration(named)
	home := a.external(name)
	reached, isReached := a.reached[declaration]
	switch {
	case a.buildsAll && declaresEncoding(named):
		return nil
	case a.buildsAll && isReached:
		home, name = reached.Package, reached
	case a.local[declaration]:
		home = a.homes[name.Package].Apply.Path
	case home == "" || len(members(named)) == 0 || load.HasMethod(named, "MarshalJSON"):
		return nil
	}
	object := types.NewTypeName(0, types.NewPackage(home, ""), upperFirst(name.Name)+applySuffix, nil)
	return types.NewNamed(object, types.NewStruct(nil, nil), nil)
}

// embedsConfiguration reports whether a struct that embeds t embeds its configuration.
// One that builders: all adds is not: its members stay the holder's own fields, so they
// need not match what some release of client-go declares.
func (a *applyBuilder) embedsConfiguration(t types.Type) bool {
	if a.configuration(t) == nil {
		return false
	}
	_, isReached := a.reached[a.prog.Declaration(types.Unalias(t).(*types.Named))]
	return !a.buildsAll || !isReached
}

// isExternal reports whether t's configuration is one that exists already.
func (a *applyBuilder) isExternal(t types.Type) bool {
	return a.embedsConfiguration(t) && !a.local[a.prog.Declaration(types.Unalias(t).(*types.Named))]
}

func (a *applyBuilder) applyType(gv *GroupVersion, t *load.Type, file string) *ApplyType {
	result := &ApplyType{
		Name:        upperFirst(t.Name),
		File:        file,
		Pos:         t.Pos,
		Doc:         t.Prose(),
		HasTypeMeta: a.prog.Struct(t).Embeds("TypeMeta") != nil,
	}
	a.addMembers(result, t.Go(), memberSite{holder: t.Go()})
	if i := slices.IndexFunc(gv.Kinds, func(k *Kind) bool { return k.Type == t }); i >= 0 {
		result.Kind = gv.Kinds[i]
		result.Subresources = subresourcesOf(result.Kind)
	}
	return result
}

func subresourcesOf(k *Kind) []Subresource {
	var names []string
	if k.HasStatus || k.Has("UpdateStatus") || hasFieldStatus(k.Type) {
		names = append(names, "status")
	}
	for _, m := range k.Methods {
		if m.Subresource != "" && !m.Added {
			names = append(names, m.Subresource)
		}
	}
	var subresources []Subresource
	for _, name := range sorted.Union(names) {
		subresources = append(subresources, Subresource{name, exportedName(strings.ToLower(name))})
	}
	return subresources
}
