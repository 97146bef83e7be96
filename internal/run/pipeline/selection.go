package pipeline

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// selection is some generators, with what they need together.
type selection []*gen.Generator

func (s selection) where(test func(*gen.Generator) bool) selection {
	return slices.DeleteFunc(slices.Clone(s), func(g *gen.Generator) bool { return !test(g) })
}

func (s selection) runningIn(c *config.Config) selection {
	return s.where(func(g *gen.Generator) bool { return c.Runs(g.Name) || g.Trigger != nil && len(c.Only) == 0 })
}

func (s selection) has(g *gen.Generator) bool { return slices.Contains(s, g) }

func (s selection) names() []string {
	var names []string
	for _, g := range s {
		names = append(names, g.Name)
	}
	return names
}

func (s selection) interest() Interest {
	all := Interest{Clients: slices.ContainsFunc(s, isClient)}
	for _, g := range s {
		all.Schemas, all.Markers = max(all.Schemas, g.Schemas), append(all.Markers, g.Markers...)
	}
	return all
}

// reads reports whether a marker reaches the output, itself or through a schema.
func (i Interest) reads(definition *markers.Definition) bool {
	return definition.ShapesCRD && i.Schemas >= schema.ForMerging || slices.Contains(i.Markers, definition)
}

func (s selection) looksForAPIs() bool {
	declaresAPI := func(definition *markers.Definition) bool { return definition.DeclaresAPI }
	return slices.ContainsFunc(s, func(g *gen.Generator) bool { return slices.ContainsFunc(g.Markers, declaresAPI) })
}

func (s selection) outputs(target *gen.Target) []output.Destination {
	var outputs []output.Destination
	for _, g := range s {
		outputs = append(outputs, g.Outputs(target)...)
	}
	return outputs
}

func (s selection) needs(target *gen.Target) load.Needs {
	var needs load.Needs
	for _, g := range s {
		if g.Needs != nil {
			needs.Add(g.Needs(target))
		}
	}
	return needs
}

func (s selection) reserved() model.Reserved {
	var reserved model.Reserved
	for _, g := range s {
		reserved.Add(g.Reserves)
	}
	return reserved
}
