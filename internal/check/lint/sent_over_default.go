package lint

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Without omitempty, the author may well want Go to be able to send false or 0.
var sentOverDefault = rule{
	Rule: mistake("sent-over-default", diag.Off,
		"A field without `omitempty` has a default, which then never applies to Go clients."),
	crd: func(r reporter, m *manifest) {
		for _, n := range m.ownNodes {
			if n.IsProperty() && !n.Field.JSON.Has("omitempty") && !isDroppedStatus(m, n) {
				checkSkippedDefault(r, n)
			}
		}
	},
}
