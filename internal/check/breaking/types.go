package breaking

import (
	"cmp"
	"go/token"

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

// Add adds the requested CRDs that were built from markers. Each replaces the CRD of the same name, such as one from a
// generated file.
func (s Set) Add(crds []*schema.CRD) {
	for _, built := range crds {
		if built.IsRequested() && built.Origin == schema.FromMarkers {
			s[built.Object.Name] = fromTypes(built)
		}
	}
}

// AddUnchanged is Add for a CRD that today's types give just as it was.
func (s Set) AddUnchanged(old CRD) {
	old.IsFromTypes = true
	s[old.Name] = old
}
