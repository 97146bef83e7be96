package breaking

import (
	"cmp"
	"go/token"
	"maps"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// fromTypes returns a CRD whose findings point at its Go.
func fromTypes(built *schema.CRD) CRD {
	locate := func(name, path string) token.Position {
		version := cmp.Or(built.Version(name), built.Main())
		// A removed field's line is that of the field that held it.
		node, _ := version.Root.Descend(schema.SplitPath(path).Steps())
		return node.Pos()
	}
	var bounded *schema.CRD
	if built.HasGoBounds {
		bounded = built
	}
	return CRD{
		bounded:                  bounded,
		CustomResourceDefinition: built.Object,
		Locate:                   locate,
		IsFromTypes:              true,
		HasConversionCode:        built.HasConversionCode(),
	}
}

// Forget removes the CRDs of a model's groups, so that a kind which it lacks shows as
// gone. It spares those that a test picks.
func (s Set) Forget(m *model.Model, spares func(CRD) bool) {
	for _, p := range m.Program.Requested() {
		group, _, _ := p.GroupVersion()
		maps.DeleteFunc(s, func(_ string, crd CRD) bool { return crd.Spec.Group == group && !spares(crd) })
	}
}

// Add puts the CRDs of today's types in place of those that they made.
func (s Set) Add(m *model.Model) {
	for _, built := range m.CRDs {
		if built.IsRequested() && built.Origin == schema.FromMarkers {
			s[built.Object.Name] = fromTypes(built)
		}
	}
}
