package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var itemsAtRoot = rule{
	Rule: mistake("items-at-root", diag.Warning,
		"A kind has a field `items` beside its metadata, so the server and its clients take its objects for lists."),
	version: func(r reporter, v *schema.Version) {
		// A List type that has become a kind is accidental-kind.
		if n := v.Root.Child("items"); n != nil && !strings.HasSuffix(v.Type.Name, "List") {
			r.reportf(n.Pos(), "the server takes a %s with items at its root for a list, and answers with an error; "+
				"give the field another JSON name, or move it into the spec", v.Type.Name)
		}
	},
}
