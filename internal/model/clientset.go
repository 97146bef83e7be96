package model

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Clientset is the client family of a run.
type Clientset struct {
	Layout
	ClientGo ClientGo
	Protobuf bool
	HasApply bool
	// Versions are the packages with clients.
	Versions []*GroupVersion
	// ApplyVersions are the packages with apply configurations, which may
	// include packages of shared types.
	ApplyVersions []*GroupVersion
	// CustomScheme says that the scheme package declares ExtraAddToScheme.
	CustomScheme bool
}

// GroupVersion is one API package.
type GroupVersion struct {
	Group, Version string
	// Package is its import path, and Alias a name to import it by.
	Package, Alias string
	// GroupName and VersionName are its names in Go, such as Apps and V1.
	GroupName, VersionName string
	// GroupFolder and Folder are its place in each generated tree.
	GroupFolder, Folder string
	// HasSchemeGroupVersion and HasAddToScheme say what the package declares, or is given.
	HasSchemeGroupVersion, HasAddToScheme bool

	Typed, Listers, Informers, Apply Folder

	Kinds      []*Kind
	ApplyTypes []*ApplyType

	source *load.Package
}

// GoName is the accessor's name on the clientset, such as AppsV1.
func (gv *GroupVersion) GoName() string { return gv.GroupName + gv.VersionName }

// PrivateName is the field's name on the clientset.
func (gv *GroupVersion) PrivateName() string { return lowerFirst(gv.GoName()) }

// APIVersion is the value of apiVersion in its objects.
func (gv *GroupVersion) APIVersion() string { return strings.TrimPrefix(gv.Group+"/"+gv.Version, "/") }

// KindsWhere returns the kinds that pass a test.
func (gv *GroupVersion) KindsWhere(test func(*Kind) bool) []*Kind {
	return slices.DeleteFunc(slices.Clone(gv.Kinds), func(k *Kind) bool { return !test(k) })
}

// Kinds returns every kind with a client.
func (cs *Clientset) Kinds() []*Kind {
	var kinds []*Kind
	for _, gv := range cs.Versions {
		kinds = append(kinds, gv.Kinds...)
	}
	return kinds
}

func (b *builder) clientset(kinds []*Kind) *Clientset {
	if len(kinds) == 0 {
		return nil
	}
	layout := NewLayout(b.around.Folder, b.config)
	cs := &Clientset{
		Layout: layout, ClientGo: b.around.ClientGo, Protobuf: b.config.PrefersProtobuf, HasApply: b.around.HasApply,
		CustomScheme: b.around.Declared[layout.Clientset.Join("scheme").Dir]["ExtraAddToScheme"],
	}
	var all []*GroupVersion
	for _, p := range b.prog.Roots {
		own := slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool { return k.source.Package != p })
		if len(own) > 0 || p.Named && p.Checked() {
			gv := b.groupVersion(p)
			gv.Kinds = own
			all = append(all, gv)
		}
	}
	b.separate(all)
	slices.SortFunc(all, func(x, y *GroupVersion) int {
		return cmp.Or(cmp.Compare(x.GroupFolder, y.GroupFolder), cmp.Compare(x.Folder, y.Folder))
	})
	aliases := uniqueNames{"metav1": true}
	for _, gv := range all {
		gv.Alias = aliases.claim(strings.ToLower(gv.GoName()))
		gv.Typed = layout.Clientset.Join("typed", gv.GroupFolder, gv.Folder)
		gv.Listers = layout.Listers.Join(gv.GroupFolder, gv.Folder)
		gv.Informers = layout.Informers.Join(gv.GroupFolder, gv.Folder)
		gv.Apply = layout.Apply.Join(gv.GroupFolder, gv.Folder)
		if len(gv.Kinds) > 0 {
			cs.Versions = append(cs.Versions, gv)
			b.placeKinds(gv)
		}
	}
	if cs.HasApply {
		cs.ApplyVersions = b.applyConfigurations(all)
	}
	return cs
}

// groupVersion names things as code-generator does: folders after the API
// package's path, and Go accessors after the group.
func (b *builder) groupVersion(p *load.Package) *GroupVersion {
	parent, folder := path.Base(path.Dir(p.Path)), path.Base(p.Path)
	group, version, hasGroup := p.GroupVersion()
	if !hasGroup {
		group = parent
	}
	label, _, _ := strings.Cut(cmp.Or(group, "core"), ".")
	if slices.Contains(unusableFolders, parent) {
		parent = packageName(label) + "group"
	}
	if slices.Contains(unusableFolders, folder) {
		folder = version
	}
	return &GroupVersion{
		Group: group, Version: version, Package: p.Path, source: p,
		GroupName:   exportedName(cmp.Or(p.Markers.Tag(vocab.GroupGoName), label)),
		VersionName: exportedName(folder),
		GroupFolder: strings.ToLower(parent), Folder: strings.ToLower(folder),
		HasSchemeGroupVersion: p.Declared["SchemeGroupVersion"] || getsRegistration(p) && !hasRegistration(p),
		HasAddToScheme:        p.Declared["AddToScheme"] || getsRegistration(p),
	}
}

// unusableFolders mean something to the go command, or are taken in a generated tree.
var unusableFolders = []string{".", "internal", "vendor", "testdata", "internalinterfaces"}

// separate gives different groups different folders and Go names, where
// code-generator would let one overwrite the other.
func (b *builder) separate(all []*GroupVersion) {
	clashes := func(gv *GroupVersion, same func(other *GroupVersion) bool) bool {
		return slices.ContainsFunc(all, func(other *GroupVersion) bool { return other.Group != gv.Group && same(other) })
	}
	var newFolder, newName []*GroupVersion
	for _, gv := range all {
		if clashes(gv, func(other *GroupVersion) bool { return other.GroupFolder == gv.GroupFolder }) {
			newFolder = append(newFolder, gv)
		}
		isFactoryMethod := gv.GroupName == "Start" || gv.GroupName == "Shutdown"
		if len(gv.Kinds) > 0 && gv.source.Markers.Tag(vocab.GroupGoName) == "" &&
			(isFactoryMethod || clashes(gv, func(other *GroupVersion) bool { return len(other.Kinds) > 0 && other.GroupName == gv.GroupName })) {
			newName = append(newName, gv)
		}
	}
	for _, gv := range newFolder {
		gv.GroupFolder = strings.ToLower(strings.Join(words(cmp.Or(gv.Group, "core")), "."))
	}
	for _, gv := range newName {
		gv.GroupName = exportedName(gv.Group)
	}
	for i, gv := range all {
		for _, other := range all[:i] {
			if len(gv.Kinds) > 0 && len(other.Kinds) > 0 && gv.Folder == other.Folder && (gv.GroupFolder == other.GroupFolder || gv.GroupName == other.GroupName) {
				b.report.Addf(diag.NameClash, gv.Kinds[0].source.Pos,
					"the clients of %s and %s would share a folder or the name %s; merge the packages, or give them different parent folders and +groupGoName", other.Package, gv.Package, gv.GoName())
			}
		}
	}
}

// placeKinds settles what depends on the generated folders.
func (b *builder) placeKinds(gv *GroupVersion) {
	slices.SortFunc(gv.Kinds, func(x, y *Kind) int { return cmp.Compare(x.Name, y.Name) })
	files := uniqueNames{"doc": true, "interface": true, "generated_expansion": true, "expansion_generated": true, gv.GroupFolder + "_client": true}
	chooseStems(gv.Kinds, b.around.ClientGo)
	plurals := map[string]*Kind{}
	for _, k := range gv.Kinds {
		k.GroupVersion, k.File = gv, files.claimFile(k.Name)
		if other := plurals[k.Plural]; other != nil {
			b.report.Addf(diag.NameClash, k.source.Pos, "%s and %s have the same plural in Go, %s; give one another under plural-exceptions in crdsmith.yaml", other.Name, k.Name, k.Plural)
		}
		plurals[k.Plural] = k
		typed, fake, listers := b.around.Declared[gv.Typed.Dir], b.around.Declared[gv.Typed.Join("fake").Dir], b.around.Declared[gv.Listers.Dir]
		k.HandWritten = HandWritten{
			Expansion:                typed[k.Name+"Expansion"],
			ListerExpansion:          listers[string(k.Lister)+"ListerExpansion"],
			NamespaceListerExpansion: listers[string(k.Lister)+"NamespaceListerExpansion"],
		}
		k.Methods = slices.DeleteFunc(k.Methods, func(m Method) bool {
			return m.Added && (typed[k.Name+"Expansion."+m.Name] || typed[k.PrivatePlural+"."+m.Name])
		})
		for i, m := range k.Methods {
			k.Methods[i].HasRealBody, k.Methods[i].HasFakeBody = typed[k.PrivatePlural+"."+m.Name], fake["fake"+k.Plural+"."+m.Name]
		}
	}
}
