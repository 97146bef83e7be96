package breaking

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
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

// HasGroupIn reports whether a model's packages are of a CRD's group.
func (c CRD) HasGroupIn(m *model.Model) bool {
	return slices.ContainsFunc(m.Program.Requested(), func(p *load.Package) bool {
		group, _, _ := p.GroupVersion()
		return group == c.Spec.Group
	})
}

// Add puts the CRDs of today's types in place of those that they made.
func (s Set) Add(m *model.Model) {
	for _, built := range m.CRDs {
		if built.IsRequested() && built.Origin == schema.FromMarkers {
			s[built.Object.Name] = fromTypes(built)
		}
	}
}
