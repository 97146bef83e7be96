package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var dormantDefault = rule{
	Rule: mistake("dormant-default", diag.Off,
		"The defaults inside an optional struct apply only if the struct is there."),
	node: func(r reporter, n *schema.Node) {
		if !n.IsProperty() || n.IsRequired() || n.Schema.Default != nil || !load.IsStruct(n.Field.Go()) || n.Name == "status" {
			return
		}
		hasDefault := func(child *schema.Node) bool { return child.Schema.Default != nil }
		needsValue := func(child *schema.Node) bool { return child.IsRequired() && !hasDefault(child) }
		takesEmpty := !slices.ContainsFunc(n.Children, needsValue) && n.Schema.MinProperties == nil && len(n.Schema.XValidations) == 0
		if i := slices.IndexFunc(n.Children, hasDefault); i >= 0 && takesEmpty {
			r.reportf(n.Field.Pos, "the default of %s does not apply to an object without %s; add +kubebuilder:default={}",
				goName(n.Children[i]), n.Field.Name)
		}
	},
}
