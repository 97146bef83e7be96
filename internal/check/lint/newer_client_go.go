package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var newerClientGo = rule{
	Rule: mistake("newer-client-go", diag.Warning,
		"The module's client-go is newer than any that this crdsmith knows, or a fork whose release cannot be told."),
	program: func(r reporter, sources *Sources) {
		if sources.Clientset == nil {
			return
		}
		release := sources.Clientset.ClientGo
		if release.IsAssumed {
			r.reportf(release.Pos, "cannot tell which release of client-go this is, so the code is that for 0.%d; "+
				"set client-go in crdsmith.yaml", release.Minor)
		}
		if release.Minor <= model.NewestClientGo {
			return
		}
		r.reportf(release.Pos,
			"client-go %s is newer than 0.%d to 0.%d, which this crdsmith knows, so the code is that for 0.%[3]d; "+
				"upgrade crdsmith if it does not compile",
			release.Version, model.OldestClientGo, model.NewestClientGo)
	},
}
