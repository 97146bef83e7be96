package breaking

import (
	"reflect"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The keywords of go-bounds refuse only what Go cannot decode, so adding them to a CRD breaks no client.
// But the same keywords appear when a field goes from int32 to uint32, or from string to Duration, and
// that does refuse values which worked. The two CRDs do not tell these cases apart; the old Go types do.
//
// So the old CRD is first given the bounds of the old types, and then compared as usual.

// LacksGoBounds reports whether an old CRD admits values that today's Go types, in current, cannot decode.
func (s Set) LacksGoBounds(current Set) bool {
	for name, old := range s {
		if _, isChanged := old.withinGoTypes(current[name].bounded); isChanged {
			return true
		}
	}
	return false
}

// AddGoBounds gives each old CRD the bounds of the types that it was made from, if today's CRD has bounds too.
func (s Set) AddGoBounds(oldTypes map[string]*schema.CRD, current Set) {
	for name, old := range s {
		if bounded, isChanged := old.withinGoTypes(oldTypes[name]); isChanged && current[name].bounded != nil {
			old.CustomResourceDefinition, old.gainedGoBounds = bounded, true
			s[name] = old
		}
	}
}

// withinGoTypes returns a copy of the CRD with the bounds of some types, which may be nil.
func (c CRD) withinGoTypes(types *schema.CRD) (_ *apiextensionsv1.CustomResourceDefinition, isChanged bool) {
	if types == nil {
		return nil, false
	}
	bounded := c.DeepCopy()
	for _, v := range bounded.Spec.Versions {
		inGo := types.Version(v.Name)
		if inGo != nil && inGo.Root != nil && orZero(v.Schema).OpenAPIV3Schema != nil {
			addGoBounds(v.Schema.OpenAPIV3Schema, inGo.Root)
		}
	}
	return bounded, !reflect.DeepEqual(bounded, c.CustomResourceDefinition)
}

func addGoBounds(s *props, n *schema.Node) {
	*s = n.WithinGoType(*s)
	// Where metadata was preserved whole, embedded-object-meta adds only the types that Go needs.
	if load.IsNamed(n.GoType(), load.MetaV1, "ObjectMeta") && orZero(s.XPreserveUnknownFields) && len(s.Properties) == 0 {
		s.Properties = n.Schema.DeepCopy().Properties
	}
	for _, child := range n.Children {
		if property, exists := s.Properties[child.Name]; exists && child.IsProperty() {
			addGoBounds(&property, child)
			s.Properties[child.Name] = property
		} else if element := elementOf(*s); element != nil && !child.IsProperty() {
			addGoBounds(element, child)
		}
	}
}

// UnknownTypes is the note for old types that are needed and cannot be loaded.
var UnknownTypes = diag.Rule{
	ID:       "unknown-old-types",
	Severity: diag.Note,
	Class:    diag.Class{Command: "diff", Waiver: diag.Needless},
	Help:     "The revision's Go types do not load, so the keywords of `go-bounds` cannot be shown to be safe.",
}
