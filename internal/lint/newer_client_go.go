package lint

import (
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/model"
)

var newerClientGo = rule{
	Rule: mistake("newer-client-go", diag.Warning, "The module's client-go is newer than any that this crdsmith knows."),
	program: func(r reporter, sources *Sources) {
		if sources.Clientset == nil || sources.Clientset.ClientGo.Minor <= model.NewestClientGo {
			return
		}
		release := sources.Clientset.ClientGo
		r.reportf(release.Pos,
			"client-go %s is newer than 0.%d to 0.%d, which this crdsmith knows, so the code is that for 0.%[3]d; "+
				"upgrade crdsmith if it does not compile",
			release.Version, model.OldestClientGo, model.NewestClientGo)
	},
}
