// Package versions lines up the versions of a kind that has a hub: which place in one version's
// schema holds the same value as which place in another's.
//
// Each version is a tree of Places, made from its final schema, after gates and overrides. Places
// that hold the same value share a Slot. Take a kind whose v1alpha1 has spec.size, marked
// +crdsmith:conversion:as=workers. That place and v1's spec.workers have one slot, while a field
// that only v1alpha1 has is alone in its slot.
//
// The conversion table, the admission policy and the findings about conversion all read this.
package versions

import (
	"cmp"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

type props = apiextensionsv1.JSONSchemaProps

// Kind is a kind with a hub.
type Kind struct {
	CRD *schema.CRD
	// Versions ends with the hub. It includes those that a feature gate keeps out of the CRD.
	Versions []*Version
}

// Version is one version of a kind.
type Version struct {
	*schema.Version
	Root *Place
}

// Of returns nil unless a CRD has a hub, another version, and a schema for each.
func Of(crd *schema.CRD) *Kind {
	all := crd.WithGatedVersions()
	lacksSchema := func(v *schema.Version) bool { return v.Root == nil && v.InGo == nil }
	if crd.Hub() == nil || len(all) < 2 || slices.ContainsFunc(all, lacksSchema) {
		return nil
	}
	hub := newVersion(crd.Hub())
	hub.Root.settle(newSlot(nil))
	k := &Kind{CRD: crd}
	for _, v := range all {
		if v != crd.Hub() {
			spoke := newVersion(v)
			matcher{hub: hub, functions: handWritten(v, crd.Hub())}.match(spoke.Root, hub.Root)
			k.Versions = append(k.Versions, spoke)
		}
	}
	k.Versions = append(k.Versions, hub)
	return k
}

func newVersion(v *schema.Version) *Version {
	version := &Version{Version: v}
	version.Root = newPlace(version, nil, "", cmp.Or(v.Root, v.InGo).Schema, cmp.Or(v.InGo, v.Root))
	return version
}

// Hub returns the version that the others convert through.
func (k *Kind) Hub() *Version { return k.Versions[len(k.Versions)-1] }

// Spokes returns the other versions.
func (k *Kind) Spokes() []*Version { return k.Versions[:len(k.Versions)-1] }

// NeedsFunctions reports whether only a program with the user's Go can convert the kind.
func (k *Kind) NeedsFunctions() bool {
	return slices.ContainsFunc(k.Versions, func(v *Version) bool {
		return v.Root.Any(func(p *Place) bool { return p.HasFunction() || p.Retyped })
	})
}

// IsServed reports whether clients can use the version.
func (v *Version) IsServed() bool { return v.Spec().Served }

// IsInUse reports whether clients or storage see objects in the version, which must then be valid there.
func (v *Version) IsInUse() bool {
	return v.IsServed() || v.Spec().Storage && v.CRD.Origin != schema.Gated
}

// Slot is one value of the kind, in whichever versions have it.
type Slot struct {
	parent *Slot
	below  map[string]*Slot
	// places is in the order in which the versions were matched, the hub first.
	places []*Place
}

func newSlot(parent *Slot) *Slot { return &Slot{parent: parent, below: map[string]*Slot{}} }

func (s *Slot) descend(name string) *Slot {
	if s.below[name] == nil {
		s.below[name] = newSlot(s)
	}
	return s.below[name]
}

// Place is a node in one version's schema.
type Place struct {
	Version *Version
	Parent  *Place
	// Name is the JSON name, schema.Element, or empty for the root.
	Name   string
	Schema *props
	// Go is nil where the schema does not come from a Go field.
	Go *schema.Node
	// Children are in the order of the Go fields. The root's leave out apiVersion, kind and metadata.
	Children []*Place

	// ToHub and FromHub are the hand-written functions for the value.
	ToHub, FromHub *Function
	// Retyped says that the hub has a type which only such a function can convert to.
	Retyped bool

	slot *Slot
	// These are as in convert.Field.
	at       []string
	fromRoot bool
	extra    string
}

func newPlace(v *Version, parent *Place, name string, s *props, inGo *schema.Node) *Place {
	p := &Place{Version: v, Parent: parent, Name: name, Schema: s}
	var names []string
	if inGo != nil && (parent == nil || inGo.Field != nil) {
		p.Go = inGo
		for _, child := range inGo.Children {
			names = append(names, child.Name)
		}
	}
	add := func(name string, s *props) {
		var child *schema.Node
		if p.Go != nil {
			child = p.Go.Child(name)
		}
		p.Children = append(p.Children, newPlace(v, p, name, s, child))
	}
	for _, name := range append(names, slices.Sorted(maps.Keys(s.Properties))...) {
		property, isInSchema := s.Properties[name]
		isUntouchable := parent == nil && (name == "apiVersion" || name == "kind" || name == "metadata")
		if isInSchema && !isUntouchable && p.Child(name) == nil {
			add(name, &property)
		}
	}
	switch {
	case s.Items != nil && s.Items.Schema != nil:
		add(schema.Element, s.Items.Schema)
	case s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil && len(s.Properties) == 0:
		add(schema.Element, s.AdditionalProperties.Schema)
	}
	return p
}

// settle puts a place into a slot, and all below it into slots of their own names.
func (p *Place) settle(slot *Slot) {
	p.join(slot)
	for _, child := range p.Children {
		child.settle(slot.descend(child.Name))
	}
}

func (p *Place) join(slot *Slot) {
	p.slot = slot
	slot.places = append(slot.places, p)
}
