package lint

import (
	"encoding/json"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// Limits on a CRD as JSON.
const (
	// annotationLimit holds the copy of the object that client-side apply stores.
	annotationLimit = 256 << 10
	etcdLimit       = 1536 << 10
	requestLimit    = 3 << 20
)

func size(c *schema.CRD, report *diag.List) {
	const shrink = "shrink it with --drop-imported-descriptions or --max-desc-len"
	pos, kind := c.Main().Type.Pos, c.Object.Spec.Names.Kind
	text, _ := json.Marshal(c.Object)
	switch bytes := len(text); {
	case bytes > requestLimit:
		report.Addf(diag.InvalidCRD, pos, "the CRD of %s is over the 3 MiB that the server takes in one request; nest less, or %s", kind, shrink)
	case bytes > etcdLimit:
		report.Addf(diag.CRDSize, pos, "the CRD of %s is over the 1.5 MiB that etcd stores unless its limit was raised; nest less, or %s", kind, shrink)
	case bytes > annotationLimit:
		report.Addf(diag.CRDSize, pos, "the CRD of %s is over the 256 KiB that client-side kubectl apply can record; apply it with --server-side, or %s", kind, shrink)
	}
}
