package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var contradictedType = rule{
	Rule: mistake("contradicted-type", diag.Warning, "A `Type` marker or an override names another JSON type than Go sends and reads."),
	node: func(r reporter, n *schema.Node) {
		if n.IsOverridden("type") && n.Wire != nil && n.Contradicts(n.Schema.Type) {
			r.reportf(n.Blame("type"), "the override makes %s a JSON %s, but Go reads only a JSON %s there; change the Go type too",
				n.Path(), n.Schema.Type, n.TypeInGo())
			return
		}
		m := n.TypeContradiction()
		// The other cases are errors of their own.
		if m == nil || !m.Package.TakesBlame() || n.ConflictsWithItsType() || !slices.Contains(jsonTypes, n.Schema.Type) {
			return
		}
		marker := "Type="
		if m.Def.EditsItems {
			marker = "items:Type="
		}
		fix := "write " + marker + n.TypeInGo() + ", or change the Go type"
		if load.IsNamed(n.GoType(), "time", "Duration") {
			fix = useDuration
		}
		r.reportf(m.Pos, "%s contradicts Go, which sends %s as a JSON %s and reads nothing else; %s",
			m.Text, goName(n), n.TypeInGo(), fix)
	},
}

var jsonTypes = []string{"array", "boolean", "integer", "number", "object", "string"}

const useDuration = "time.Duration is a number of nanoseconds, so use metav1.Duration"
