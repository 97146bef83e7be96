package lint

import (
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var missingClientGo = rule{
	Rule: mistake("missing-client-go", diag.Warning, "Clients are generated into a module that does not require client-go."),
	program: func(r reporter, sources *Sources) {
		if sources.Clientset == nil || sources.Clientset.ClientGo.MissingFrom == "" {
			return
		}
		r.reportf(token.Position{Filename: sources.Clientset.ClientGo.MissingFrom},
			"the clients need k8s.io/client-go, which this does not require; run go mod tidy, "+
				"or to do without clients, set only: [%s] in crdsmith.yaml and delete any that you have", strings.Join(sources.WithoutClients, ", "))
	},
}
