package lint

import (
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
)

var omittedRequired = rule{
	Rule: mistake("omitted-required", diag.Warning,
		"A required field has `omitempty` and no pointer, so a Go client's valid `false` or `0` is refused as missing."),
	node: func(r reporter, n *schema.Node) {
		if !n.IsRequired() || n.Schema.Default != nil || n.HasOwnCodec() || len(n.Schema.XValidations) > 0 {
			return
		}
		isDropped := n.Field.JSON.Has("omitempty") || n.Field.JSON.Has("omitzero")
		if zero := validZero(n); isDropped && zero != "" {
			r.reportf(blame(n, "required"),
				"a Go client cannot set %s to %s: omitempty drops it, and the server requires it; "+
					"remove omitempty, or make the field a pointer", n.Field.Name, zero)
		}
	},
}
