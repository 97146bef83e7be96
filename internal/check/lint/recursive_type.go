package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var recursiveType = rule{
	Rule: mistake("recursive-type", diag.Error, "A type contains itself, which a CRD schema cannot express."),
	crd: func(r reporter, m *manifest) {
		for _, n := range m.nodes {
			if isInexpressible(n) {
				reportRecursive(r, n)
			}
		}
		for _, refused := range m.refusalsAbout(aboutRecursion) {
			reportRecursive(r, refused.node)
		}
	},
}

// isInexpressible reports whether a type's use within itself has left an empty schema.
func isInexpressible(n *schema.Node) bool {
	return n.Recursive && n.Schema.Type == "" && !n.PreservesUnknown()
}

func reportRecursive(r reporter, n *schema.Node) {
	r.reportf(n.Pos(),
		"%s is recursive, which a CRD cannot express; mark this field +kubebuilder:validation:Schemaless "+
			"and +kubebuilder:pruning:PreserveUnknownFields, or flatten the data",
		n.Types[len(n.Types)-1].Name)
}
