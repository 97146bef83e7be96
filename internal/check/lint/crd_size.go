package lint

import "github.com/crdsmith/crdsmith/internal/base/diag"

// Limits on a CRD as JSON.
const (
	// annotationLimit holds the copy of the object that client-side apply stores.
	annotationLimit = 256 << 10
	etcdLimit       = 1536 << 10
	requestLimit    = 3 << 20
)

var crdSize = rule{
	Rule: mistake("crd-size", diag.Warning,
		"The CRD is too large for client-side `kubectl apply` (256 KiB), or for etcd's default limit (1.5 MiB)."),
	crd: func(r reporter, m *manifest) {
		switch kind := m.kind(); {
		case m.bytes > requestLimit:
			// The rule invalid-crd reports this.
		case m.bytes > etcdLimit:
			r.reportf(kind.Pos, "the CRD of %s is over the 1.5 MiB that etcd stores unless its limit was raised; "+
				"nest less, or %s", kind.Name, m.HowToShrink)
		case m.bytes > annotationLimit:
			r.premise = diag.Premise{Name: appliesOnClient}
			r.reportf(kind.Pos, "the CRD of %s is over the 256 KiB that client-side kubectl apply can record; "+
				"apply it with --server-side, or %s", kind.Name, m.HowToShrink)
		}
	},
}
