package versions

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

// Table returns what the conversion engine needs to know of the kind.
func (k *Kind) Table() *convert.Kind {
	spec := k.CRD.Object.Spec
	table := &convert.Kind{Group: spec.Group, Name: spec.Names.Kind}
	for _, v := range k.Versions {
		table.Versions = append(table.Versions, &convert.Version{Name: v.Name, Root: v.Root.field()})
	}
	return table
}

func (p *Place) field() *convert.Field {
	f := &convert.Field{
		At: p.at, FromRoot: p.fromRoot, Extra: p.extra,
		Retyped: p.Retyped, Nullable: p.Schema.Nullable, Default: p.Default(),
		IfUnset: p.IfUnset(), HubIfUnset: p.HubIfUnset(),
		SendsZero: p.SendsZero(), Stays: p.Stays(),
	}
	if p.IsField() {
		f.Name = p.Name
	}
	if p.ToHub != nil {
		f.ToHub = p.ToHub.Name
	}
	if p.FromHub != nil {
		f.FromHub = p.FromHub.Name
	}
	// KeepsZero and DropsZero are set only where they make a difference, which keeps the table short.
	anyPlace := func(test func(*Place) bool) bool { return slices.ContainsFunc(p.slot.places, test) }
	f.KeepsZero = p.keepsZero() && anyPlace(func(other *Place) bool { return other != p && (other.DropsZero() || other.SendsZero()) })
	f.DropsZero = p.DropsZero() && anyPlace(func(other *Place) bool { return other != p && other.keepsZero() || other.Retyped })

	switch {
	case p.Parent != nil && p.slot.passesWhole():
	case p.IsStruct():
		f.Form, f.KeepsUnknown = convert.Struct, p.KeepsUnknown()
		for _, child := range p.Children {
			f.Fields = append(f.Fields, child.field())
		}
	case p.IsList():
		f.Form, f.Each, f.Keys = convert.List, p.Each().field(), p.keyPaths()
	case p.Each() != nil:
		f.Form, f.Each = convert.Map, p.Each().field()
	}
	return f
}

// keepsZero reports whether an empty value and an unset one mean different things to the version.
func (p *Place) keepsZero() bool {
	keepsEmpty := p.isGoField() && p.Each() != nil && p.Go.Field.JSON.Has("omitzero") && !p.DropsZero()
	return p.isPointer() || p.Schema.Default != nil || keepsEmpty
}

// passesWhole reports whether the table can leave out all that is below a value. It can if only one version has
// the value. It also can if all versions with the value give it the same Go type and the same parts, as with a pod
// template.
func (s *Slot) passesWhole() bool {
	first := s.places[0]
	isOtherType := func(p *Place) bool { return p != first && !haveOneType(p, first) }
	return !slices.ContainsFunc(s.places, isOtherType) && s.isUniform()
}

func (s *Slot) isUniform() bool {
	first := s.places[0]
	for _, p := range s.places {
		isCut := p.Go != nil && len(p.Go.Removed) > 0
		if p.HasFunction() || p.Retyped || isCut || p.KeepsUnknown() != first.KeepsUnknown() || len(p.Children) != len(s.below) {
			return false
		}
	}
	for _, inner := range s.below {
		differs := func(p *Place) bool {
			return p.at != nil || p.extra != "" || p.Schema.Nullable != inner.places[0].Schema.Nullable
		}
		if len(inner.places) != len(s.places) || slices.ContainsFunc(inner.places, differs) || !inner.isUniform() {
			return false
		}
	}
	return true
}
