package model

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Registration is what a package with +crdsmith:resource kinds lacks to be a
// whole API.
type Registration struct {
	Package *load.Package
	// Pos is the position of the package's first kind.
	Pos            token.Position
	Group, Version string
	// Lists are the kinds without a List type.
	Lists []string
	// Types are to be added to the scheme.
	Types []string
	// Renamed holds the Go types that a scheme knows under another name. The key is the name in the scheme.
	Renamed map[string]string
	// Builder is the Go expression for the package's runtime.SchemeBuilder, or "" if the package has none.
	Builder string
	// Missing says which of the usual declarations are to be generated.
	Missing map[string]bool
	// Unregistered are the types that a hand-written AddToScheme leaves out, and
	// that generated code has no way to add.
	Unregistered []string
}

// AddsCode reports whether anything is to be generated.
func (r *Registration) AddsCode() bool {
	return len(r.Lists) > 0 || len(r.Types) > 0 || r.Missing["AddToScheme"]
}

func (b *builder) registrations() []*Registration {
	var all []*Registration
	for _, p := range b.prog.Roots {
		if p.Owned && p.Checked() {
			if r := b.registration(p); r != nil {
				all = append(all, r)
			}
		}
	}
	return all
}

func (b *builder) registration(p *load.Package) *Registration {
	own, others := b.objectsOf(p)
	if len(own) == 0 {
		return nil
	}
	r := &Registration{Package: p, Pos: own[0].Pos, Builder: schemeBuilder(p), Missing: map[string]bool{}}
	r.Group, r.Version, _ = p.GroupVersion()
	for _, t := range own {
		b.settleList(r, t)
		r.Types = append(r.Types, t.Name, t.Name+"List")
	}
	if GetsRegisterFile(b.types, p) {
		r.Types = nil
		return r
	}
	// Generated registration is the package's only one, so it takes in every kind.
	if !hasRegistration(p) {
		for _, t := range others {
			r.Types = append(r.Types, t.Name)
			if p.Declared[t.Name+"List"] {
				r.Types = append(r.Types, t.Name+"List")
			}
		}
		for _, name := range []string{"GroupVersion", "SchemeGroupVersion", "SchemeBuilder", "Resource"} {
			r.Missing[name] = !p.Declared[name]
		}
	}
	registered := registeredTypes(p)
	r.Types = slices.DeleteFunc(r.Types, func(name string) bool { return registered[name] })
	b.renameImported(r, own)
	r.Missing["AddToScheme"] = !p.Declared["AddToScheme"]

	if p.DeclaresValue("AddToScheme") && r.Builder == "" {
		// The user cannot add the types to an AddToScheme in another generator's file.
		if isHandWritten := p.Loaded.Types.Scope().Lookup("AddToScheme") != nil; isHandWritten {
			r.Unregistered = r.Types
		}
		r.Types = nil
	}
	return r
}

// renameImported moves an imported kind and its list from Types to Renamed, if the CRD calls either by another
// name than Go does, as with the kind my-widget. The list is also registered under the kind's name plus List,
// which the fakes and informers go by.
func (b *builder) renameImported(r *Registration, kinds []*load.Type) {
	r.Renamed = map[string]string{}
	for _, t := range kinds {
		if b.versions[t] == nil || !t.Markers.Has(markers.Imported) {
			continue
		}
		names, list := b.versions[t].CRD.Object.Spec.Names, t.Name+"List"
		if names.Kind != t.Name || names.ListKind != list {
			r.Types = slices.DeleteFunc(r.Types, func(name string) bool { return name == t.Name || name == list })
			r.Renamed[names.Kind], r.Renamed[names.ListKind] = t.Name, list
			r.Renamed[names.Kind+"List"] = cmp.Or(r.Renamed[names.Kind+"List"], list)
		}
	}
}

// objectsOf returns a package's kinds: those with +crdsmith:resource, and the others.
func (b *builder) objectsOf(p *load.Package) (own, others []*load.Type) {
	for _, t := range p.Types {
		isKind := b.versions[t] != nil || t.Markers.Has(markers.SkipVersion)
		switch {
		case !isKind || !IsObject(t):
		case t.Markers.Has(markers.Resource):
			own = append(own, t)
		default:
			others = append(others, t)
		}
	}
	return own, others
}

func (b *builder) settleList(r *Registration, kind *load.Type) {
	name := kind.Name + "List"
	switch declared := r.Package.Type(name); {
	case !r.Package.Declared[name]:
		r.Lists = append(r.Lists, kind.Name)
	case declared != nil && !load.HasMethod(declared.Go(), "GetObjectKind"):
		b.report.Addf(diag.NameClash, declared.Pos,
			"%s is the name of the list of kind %s, but this type does not embed metav1.TypeMeta; "+
				"rename it, and the list is generated", name, kind.Name)
	}
}

// getsRegistration reports whether the package's registration is generated. The answer does not depend on whether
// the package is in this run, so that a partial run gives the same client.
func getsRegistration(p *load.Package) bool {
	return p.Owned && p.HasTypeMarked(markers.Resource)
}
