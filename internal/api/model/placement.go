package model

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// groupVersion names things as code-generator does: folders after the API
// package's path, and Go accessors after the group.
func (b *builder) groupVersion(p *load.Package) *GroupVersion {
	parent, folder := path.Base(path.Dir(p.Path)), path.Base(p.Path)
	group, version, hasGroup := p.GroupVersion()
	if !hasGroup {
		group = parent
	}
	label, _, _ := strings.Cut(cmp.Or(group, "core"), ".")
	if b.isUnusableFolder(parent) {
		parent = packageName(label) + "group"
	}
	if b.isUnusableFolder(folder) {
		folder = version
	}
	isRegistered := GetsRegisterFile(b.types, p)
	api := API{
		Group: group, Version: version, Package: p.Path,
		HasSchemeGroupVersion: isRegistered || hasValue(p, "SchemeGroupVersion", !hasRegistration(p)),
		HasAddToScheme:        isRegistered || hasValue(p, "AddToScheme", true),
	}
	return &GroupVersion{source: p, Placement: Placement{
		API:         api,
		GroupName:   exportedName(cmp.Or(p.Markers.Tag(markers.GroupGoName), label)),
		VersionName: exportedName(folder),
		GroupFolder: strings.ToLower(parent), Folder: strings.ToLower(folder),
	}}
}

// hasValue reports whether a package will have a variable: the package declares it, or, with isGeneratedIfMissing,
// gets it from the generated registration.
func hasValue(p *load.Package, name string, isGeneratedIfMissing bool) bool {
	if p.Declared[name] {
		return p.DeclaresValue(name)
	}
	return isGeneratedIfMissing && getsRegistration(p)
}

func (b *builder) isUnusableFolder(name string) bool {
	meansSomethingToGo := slices.Contains([]string{".", "internal", "vendor", "testdata"}, name)
	return meansSomethingToGo || slices.Contains(b.clients.Reserved.Folders, name)
}

// separate gives different groups different folders and Go names, where
// code-generator would let one overwrite the other.
func (b *builder) separate(all []*GroupVersion) {
	var needFolder, needName []*GroupVersion
	for _, gv := range all {
		if slices.ContainsFunc(all, gv.sharesFolderWithOtherGroup) {
			needFolder = append(needFolder, gv)
		}
		isTaken := slices.Contains(b.clients.Reserved.Accessors, gv.GroupName) ||
			slices.ContainsFunc(all, gv.sharesNameWithOtherGroup) ||
			slices.ContainsFunc(all, gv.sharesNameWithOwnKind)
		isChosen := gv.source.Markers.Tag(markers.GroupGoName) != ""
		if isTaken && !isChosen && len(gv.Kinds) > 0 {
			needName = append(needName, gv)
		}
	}
	for _, gv := range needFolder {
		gv.GroupFolder = strings.ToLower(strings.Join(words(cmp.Or(gv.Group, "core")), "."))
	}
	for _, gv := range needName {
		gv.GroupName = exportedName(gv.Group)
	}
	b.refuseInseparable(all)
}

func (gv *GroupVersion) sharesFolderWithOtherGroup(other *GroupVersion) bool {
	return other.Group != gv.Group && other.GroupFolder == gv.GroupFolder
}

func (gv *GroupVersion) sharesNameWithOtherGroup(other *GroupVersion) bool {
	return other.Group != gv.Group && other.GroupName == gv.GroupName && len(other.Kinds) > 0
}

// sharesNameWithOwnKind looks at any version of the group, so that all get one name.
// A kind DemoV1 and its group would both have a DemoV1Interface.
func (gv *GroupVersion) sharesNameWithOwnKind(version *GroupVersion) bool {
	hasGroupsName := func(k *Kind) bool { return k.Name == version.GoName() }
	return version.Group == gv.Group && slices.ContainsFunc(version.Kinds, hasGroupsName)
}

func (b *builder) refuseInseparable(all []*GroupVersion) {
	for i, gv := range all {
		for _, other := range all[:i] {
			bothHaveClients := len(gv.Kinds) > 0 && len(other.Kinds) > 0
			shareGroup := gv.GroupFolder == other.GroupFolder || gv.GroupName == other.GroupName
			if bothHaveClients && shareGroup && gv.Folder == other.Folder {
				b.report.Addf(diag.NameClash, gv.Kinds[0].Type.Pos,
					"the clients of %s and %s would share a folder or the name %s; "+
						"merge the packages, or give them different parent folders and +groupGoName",
					other.Package, gv.Package, gv.GoName())
			}
		}
	}
}

// placeReached gives a package that has only apply configurations the folder that it would have with a client. If
// that folder is taken, this package's group folder gets a number, as in core2/v1, so that no other folder moves.
func (b *builder) placeReached(p *load.Package, taken uniqueNames) *GroupVersion {
	gv := b.groupVersion(p)
	if b.isUnusableFolder(gv.Folder) {
		gv.Folder += "types"
	}
	parent := gv.GroupFolder
	for n := 2; taken[gv.GroupFolder+"/"+gv.Folder]; n++ {
		gv.GroupFolder = parent + strconv.Itoa(n)
	}
	taken[gv.GroupFolder+"/"+gv.Folder] = true
	gv.Apply = b.clients.Layout.Apply.Join(gv.GroupFolder, gv.Folder)
	b.claims.take("builders in "+gv.Apply.Path, "reached "+p.Path)
	return gv
}

// placeKinds gives each kind its files.
func (b *builder) placeKinds(gv *GroupVersion) {
	slices.SortFunc(gv.Kinds, func(x, y *Kind) int { return cmp.Compare(x.Name, y.Name) })
	files := uniqueNames{}
	for _, name := range b.clients.Reserved.Files {
		files[strings.ReplaceAll(name, GroupFolderName, gv.GroupFolder)] = true
	}
	plurals := map[string]*Kind{}
	for _, k := range gv.Kinds {
		k.GroupVersion = gv
		k.File = files.claimFile(k.Name)
		if other := plurals[k.Plural]; other != nil {
			b.report.Addf(diag.NameClash, k.Type.Pos,
				"%s and %s have the same plural in Go, %s; give one another under plural-exceptions in crdsmith.yaml",
				other.Name, k.Name, k.Plural)
		}
		plurals[k.Plural] = k
	}
}
