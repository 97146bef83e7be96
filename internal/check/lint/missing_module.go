package lint

import (
	"go/token"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var missingModule = rule{
	Rule: mistake("missing-module", diag.Warning,
		"Clients are generated into a module that is not built with the local copy of their API's module."),
	program: func(r reporter, sources *Sources) {
		if sources.Clientset == nil {
			return
		}
		root := sources.Program.Module
		home := root.Holding(sources.Clientset.Clientset.Dir)
		for _, k := range sources.Kinds {
			api := root.Holding(k.Type.Package.Dir)
			if !k.Type.Package.Owned || !slices.Contains(sources.Clientset.ClientGo.OutOfReach, api.Path) {
				continue
			}
			relative, _ := filepath.Rel(home.Dir, api.Dir)
			if filepath.IsLocal(relative) {
				relative = "./" + relative
			}
			r.reportf(token.Position{Filename: filepath.Join(home.Dir, "go.mod")},
				"the clients import %s, which this module does not take from its folder; "+
					"use both in a go.work, or run go mod edit -replace %[1]s=%s and go mod tidy",
				api.Path, filepath.ToSlash(relative))
		}
	},
}
