package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var prunedData = rule{
	Rule: mistake("pruned-data", diag.Warning,
		"The server drops data that the Go type carries, such as a pod template's labels."),
	// It also looks inside imported types, and blames the user's field.
	crd: func(r reporter, m *manifest) {
		for _, n := range m.nodes {
			if n.Parent != nil && len(n.Types) > 0 && n.IsHollow() {
				checkHollow(r, n)
			}
		}
	},
}

func checkHollow(r reporter, n *schema.Node) {
	holder := n
	for holder.Parent != nil && !declarer(holder).Owned {
		holder = holder.Parent
	}
	if holder.Parent == nil {
		return
	}
	declaration := n.Types[len(n.Types)-1]
	// The template of an ephemeral volume is in every pod spec, and rarely has labels.
	isInPodSpec := holder != n && n.Parent.Name == "volumeClaimTemplate"
	hasUnseenContent := n.Recursive || n.Opaque && !declaration.Is(load.MetaV1, "FieldsV1")
	switch {
	case declaration.Is(load.MetaV1, "ObjectMeta") && !isInPodSpec:
		r.reportf(holder.Pos(),
			"the server prunes the labels, annotations and name in the metadata of %s; set embedded-object-meta in crdsmith.yaml",
			holder.Field.Name)
	case holder == n && hasUnseenContent:
		r.reportf(holder.Pos(),
			"the server prunes everything inside %s; add +kubebuilder:pruning:PreserveUnknownFields", holder.Field.Name)
	}
}
