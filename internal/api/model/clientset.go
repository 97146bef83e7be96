package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Setup is what all code of a client family has in common, whichever kinds it is about.
type Setup struct {
	Layout
	ClientGo ClientGo
	Protobuf bool
	// Declared holds the names that hand-written files declare, by folder.
	Declared map[string]map[string]bool
}

// Clientset is the part of the client family that is about a model's packages.
type Clientset struct {
	Setup
	// Versions are the packages with clients.
	Versions []*GroupVersion
	// ApplyVersions are the packages with apply configurations, which may
	// include packages of shared types.
	ApplyVersions []*GroupVersion
	// ReachedPackages are the packages outside the clientset that builders: all generates configurations for. Only
	// their Package, Apply and ApplyTypes mean anything.
	ReachedPackages []*GroupVersion

	// whole holds the fields that SendsWhole is true of.
	whole map[*wire.Field]bool
}

// API is the Go package of one version of a group.
type API struct {
	Group, Version string
	// Package is its import path.
	Package string
	// HasSchemeGroupVersion and HasAddToScheme say what the package declares, or is given.
	HasSchemeGroupVersion, HasAddToScheme bool
}

// APIVersion is the value of apiVersion in its objects.
func (api API) APIVersion() string { return strings.TrimPrefix(api.Group+"/"+api.Version, "/") }

// Placement holds the names and folders that the client family gives to an API package.
type Placement struct {
	API
	// Alias is a name to import the package by.
	Alias string
	// GroupName and VersionName are its names in Go, such as Apps and V1.
	GroupName, VersionName string
	// GroupFolder and Folder are its place in each generated tree.
	GroupFolder, Folder string

	Typed, Listers, Informers, Apply Folder
}

// GoName is the accessor's name on the clientset, such as AppsV1.
func (p Placement) GoName() string { return p.GroupName + p.VersionName }

// PrivateName is the field's name on the clientset.
func (p Placement) PrivateName() string { return LowerFirst(p.GoName()) }

// Compare orders the packages of a clientset.
func (p Placement) Compare(other Placement) int {
	return cmp.Or(cmp.Compare(p.GroupFolder, other.GroupFolder), cmp.Compare(p.Folder, other.Folder))
}

// GroupVersion is one API package, with what is generated for it.
type GroupVersion struct {
	Placement
	Kinds      []*Kind
	ApplyTypes []*ApplyType

	source *load.Package
}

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
	for _, k := range kinds {
		b.checkObject(k)
	}
	layout := b.clients.Layout
	cs := &Clientset{Setup: b.clients.Setup()}

	var all []*GroupVersion
	for _, p := range b.prog.Roots {
		own := slices.DeleteFunc(slices.Clone(kinds), func(k *Kind) bool { return k.Type.Package != p })
		if len(own) > 0 || b.isNamedForBuilders(p, kinds) {
			gv := b.groupVersion(p)
			gv.Kinds = own
			all = append(all, gv)
		}
	}
	b.claimNames(all)
	b.separate(all)
	slices.SortFunc(all, func(x, y *GroupVersion) int { return x.Compare(y.Placement) })
	aliases := namesBeside(b.clients.Reserved.Imports)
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
	b.claimNames(all)
	if b.clients.hasApply() {
		b.addApplyConfigurations(cs, all)
	}
	return cs
}

// isNamedForBuilders reports whether a package of shared types gets apply configurations. It does if a pattern
// names it without a wildcard. But a command that covers only some of the kinds must write what a whole run would,
// so the patterns of such a command do not count.
func (b *builder) isNamedForBuilders(p *load.Package, kinds []*Kind) bool {
	if !p.Checked() || !b.isInClientset(p) {
		return false
	}
	scope := b.prog.Scope
	inRequest, inWhole := scope.Names(p.Path)
	isLeftOut := func(k *Kind) bool { return scope.Includes(k.Type.Package.Path) && !scope.Requests(k.Type.Package.Path) }
	return inWhole || !scope.Includes(p.Path) || inRequest && !slices.ContainsFunc(kinds, isLeftOut)
}
