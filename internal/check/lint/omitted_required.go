package lint

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var omittedRequired = rule{
	Rule: mistake("omitted-required", diag.Warning,
		"A required field has `omitempty` and no pointer, so a Go client's valid `false` or `0` is refused as missing."),
	node: func(r reporter, n *schema.Node) {
		if !n.IsRequired() || n.Schema.Default != nil || n.HasOwnCodec() || len(n.Schema.XValidations) > 0 {
			return
		}
		options := slices.DeleteFunc([]string{"omitempty", "omitzero"}, func(option string) bool { return !n.Field.JSON.Has(option) })
		if zero := validZero(n); len(options) > 0 && zero != "" {
			r.reportf(n.Blame("required"),
				"a Go client cannot set %s to %s: its tag drops that, and the server requires it; "+
					"remove %s, or make the field a pointer", n.Field.Name, zero, strings.Join(options, " and "))
		}
	},
}
