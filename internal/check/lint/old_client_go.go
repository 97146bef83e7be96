package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var oldClientGo = rule{
	Rule: diag.Rule{
		ID: "old-client-go", Severity: diag.Error, Class: diag.Refusal,
		Help: "The module's client-go is older than 0.34.",
	},
	program: func(r reporter, sources *Sources) {
		if sources.Clientset == nil || sources.Clientset.ClientGo.Minor >= model.OldestClientGo {
			return
		}
		release := sources.Clientset.ClientGo
		r.reportf(release.Pos,
			"client-go %s is too old: clients are generated for 0.%d to 0.%d; run go get k8s.io/client-go@v0.%[2]d, "+
				"or set only: [%[4]s] in crdsmith.yaml to leave clients out",
			release.Version, model.OldestClientGo, model.NewestClientGo, strings.Join(sources.WithoutClients, ", "))
	},
}
