package model

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Kind is one version of a kind that has a client.
type Kind struct {
	Type *load.Type
	// GroupVersion and File are set only for the kinds of a Clientset.
	GroupVersion *GroupVersion
	// File is the base of its files' names.
	File string
	// Name and Plural are Go names, such as Widget and Widgets.
	Name, Plural string
	// Resource is the plural in URLs.
	Resource   string
	Namespaced bool
	// Served is the kind's version in its CRD, or nil if the run knows no CRD for the kind.
	Served *schema.Version
	// Shape is the schema by which the server merges the kind, or nil if there is none.
	Shape *schema.Node
	// HasStatus says that status is written through its subresource.
	HasStatus bool
	Rollout   bool

	Methods []Method
	// Listable and Appliable choose the generic client that the kind's client embeds.
	Listable, Appliable bool
	// WantsList says that the kind's tags allow List, and HasList that the kind has a list type.
	WantsList, HasList     bool
	PointerItems           bool
	HasLister, HasInformer bool

	objects []*load.Type
}

// Source is what the kind's generated files name as their source.
func (k *Kind) Source() string {
	if k.Served == nil {
		return k.GroupVersion.Package
	}
	return k.GroupVersion.Package + " " + k.Served.CRD.Object.Name
}

// KindInJSON is the value of kind in its objects. It differs from Name only for an imported kind such as my-widget.
func (k *Kind) KindInJSON() string {
	if k.Served == nil {
		return k.Name
	}
	return k.Served.CRD.Object.Spec.Names.Kind
}

// SchemaName is the kind's name in the merge schema, as OpenAPI spells Go types.
func (k *Kind) SchemaName() string {
	parts := strings.Split(k.GroupVersion.Package, "/")
	domain := strings.Split(parts[0], ".")
	slices.Reverse(domain)
	return strings.Join(slices.Concat(domain, parts[1:], []string{k.Name}), ".")
}

// List returns the declaration of the kind's list, or nil if it is generated or missing.
func (k *Kind) List() *load.Type {
	list := k.Type.Package.Type(k.Name + "List")
	// An alias of a generated list has no type yet, since the load leaves generated files out.
	if list != nil && list.IsAlias() && types.Unalias(list.Go()) == types.Typ[types.Invalid] {
		return nil
	}
	return list
}

// Objects returns the declarations that need a DeepCopyObject of their own for the
// client to compile: the kind and its list, or what they are aliases of.
func (k *Kind) Objects() []*load.Type { return k.objects }

func (b *builder) kind(t *load.Type, tags clientTags) *Kind {
	k := &Kind{
		Type:      t,
		Name:      t.Name,
		Plural:    GoPlural(t.Name, b.clients.Options.PluralExceptions),
		Rollout:   t.Markers.Has(markers.StatusRollout),
		WantsList: tags.allows(List),
	}
	version := b.versions[t]
	if version != nil {
		k.Shape = version.Root
	}
	if version != nil && version.CRD.Origin != schema.Assumed {
		k.Served = version
	}
	k.HasStatus = k.Rollout || k.Served != nil && k.Served.HasStatus()
	k.locate(tags, version)
	k.findList()
	k.objects = b.objectsOfKind(k)
	b.chooseMethods(k, tags)
	k.HasLister = k.Has("List") && k.Has("Get") && !t.Package.Markers.TurnsOff(markers.ListerGen)
	k.HasInformer = k.HasLister && k.Has("Watch") && !t.Package.Markers.TurnsOff(markers.InformerGen)
	return k
}

// locate settles the kind's resource and scope. With +genclient they are code-generator's, except that a plural
// from a marker or an existing CRD wins. Without +genclient, both come from the CRD.
func (k *Kind) locate(tags clientTags, version *schema.Version) {
	k.Resource = cmp.Or(k.Type.Markers.Tag(markers.ResourceName), strings.ToLower(k.Plural))
	k.Namespaced = !tags.NonNamespaced
	if version == nil {
		return
	}
	crd := version.CRD
	statesPlural := slices.ContainsFunc(crd.Markers(), func(m *load.Marker) bool { return schema.Names(m)["path"] != "" })
	if statesPlural || crd.Origin == schema.FromFile || !tags.GenerateClient || k.Type.Markers.Has(markers.Resource) {
		k.Resource = crd.Object.Spec.Names.Plural
	}
	if !tags.GenerateClient {
		k.Namespaced = crd.Namespaced()
	}
}

func (k *Kind) findList() {
	list := k.List()
	if list == nil {
		k.HasList = k.Type.Package.Declared[k.Name+"List"] || k.Type.Markers.Has(markers.Resource)
		return
	}
	items, _, _ := types.LookupFieldOrMethod(list.Go(), true, nil, "Items")
	if items == nil {
		return
	}
	k.HasList = true
	if slice, isSlice := items.Type().Underlying().(*types.Slice); isSlice {
		_, k.PointerItems = slice.Elem().(*types.Pointer)
	}
}
