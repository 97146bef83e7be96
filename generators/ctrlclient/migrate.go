package ctrlclient

import (
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/shipped"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// migration is the data of migrate.go.tmpl.
type migration struct {
	Package string
	// Renames holds the renamed fields of each kind with a hub, by the name of the kind's CRD.
	Renames map[string][]migrate.Renames
}

func migrationOf(cs *model.Clientset) migration {
	m := migration{Package: cs.Shipped(shipped.Migrate).Path, Renames: map[string][]migrate.Renames{}}
	isSeen := map[*schema.CRD]bool{}
	for _, k := range cs.Kinds() {
		if k.Served == nil || isSeen[k.Served.CRD] {
			continue
		}
		crd := k.Served.CRD
		isSeen[crd] = true
		if kind := versions.Of(crd); kind != nil {
			m.Renames[crd.Object.Name] = kind.Renames()
		}
	}
	return m
}
