package pipeline

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// layoutOf returns where a target's clients go.
//
// A module's only clientset has the shipped helper packages in its own folder. Several clientsets share one
// copy in internal/crdsmith, since Go lets none of them import another's internal packages. That goes by
// the config and not by the flags, so that every run of any of the targets agrees on it.
func (r Request) layoutOf(c *config.Config, importPath string) model.Layout {
	own := config.Get[model.ClientOptions](c)
	layout := model.NewLayout(own, importPath)
	if len(r.Targets) < 2 {
		return layout
	}

	home := r.Module.Holding(own.Dir)
	var isConfigured, hasOthers, altersFakes bool
	for _, target := range r.Targets {
		clients, theirs := selection(r.Generators).runningIn(target.Stored).where(isClient), config.Get[model.ClientOptions](target.Stored)
		switch {
		case len(clients) == 0 || r.Module.Holding(theirs.Dir).Dir != home.Dir:
		// The copies would differ.
		case target.Stored.HeaderFile != c.HeaderFile || target.Stored.Year != c.Year || theirs.ClientGo != own.ClientGo:
			return layout
		case theirs.Dir == own.Dir:
			isConfigured = true
			altersFakes = altersFakes || slices.ContainsFunc(clients, func(g *gen.Generator) bool { return g.AltersFakes })
		default:
			hasOthers = true
		}
	}
	if !isConfigured || !hasOthers || !load.Within(home.Dir, own.Dir) {
		return layout
	}
	layout.Helpers = model.Folder{Dir: home.Dir, Path: home.Path}.Join("internal", "crdsmith")
	if !altersFakes {
		layout.FakeHelpers = layout.Helpers
	}
	return layout
}
