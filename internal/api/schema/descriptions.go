package schema

import (
	"cmp"
	"slices"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// dropImportedDescriptions keeps only the descriptions that come from the user's
// packages or from the kind's own module.
func dropImportedDescriptions(root *Node) {
	home := root.Types[0].Package.Loaded.Module
	isImported := func(p *load.Package) bool {
		isFromHome := home != nil && p.Loaded.Module != nil && p.Loaded.Module.Path == home.Path
		return !p.Owned && !isFromHome
	}
	root.Walk(func(n *Node) {
		switch {
		case n.setBy["description"] != nil:
		case n.Field != nil && isImported(n.Field.Owner.Package):
			n.Schema.Description = ""
		case n.IsProperty() && n.Field.Description() != "":
			// The field's comment has replaced the type's.
		case len(n.Types) > 0 && isImported(n.Types[0].Package):
			n.Schema.Description = ""
		}
	})
}

// Deprecation returns the notice in the comment of the node's field or of its type, or "".
func (n *Node) Deprecation() string {
	notice := ""
	if n.IsProperty() && n.Field != nil {
		notice = load.DeprecationIn(n.Field.Prose())
	}
	for _, t := range n.Types {
		notice = cmp.Or(notice, load.DeprecationIn(t.Prose()))
	}
	return notice
}

// describe gives the node an override's description.
func (n *Node) describe(text string, by *load.Marker) {
	n.noteSetBy("description", by)
	n.Schema.Description, n.overriddenDescription = text, text
}

// Description returns the node's whole description, even if the CRD shortens or drops it.
func (n *Node) Description() string {
	if n.IsOverridden("description") {
		return n.overriddenDescription
	}
	var prose string
	if n.IsProperty() && n.Field != nil {
		prose = n.Field.Prose()
	}
	for _, t := range n.Types {
		prose = cmp.Or(prose, t.Prose())
	}
	return cmp.Or(prose, n.Schema.Description)
}

// Gates returns the feature gates that the node's field, or the node by an override, depends on.
func (n *Node) Gates() []string {
	var gates []string
	if n.IsProperty() && n.Field != nil {
		for _, m := range n.Field.Markers.All(markers.FeatureGate) {
			gates = append(gates, GateOf(m))
		}
	}
	for _, m := range n.Overrides {
		if gate := GateOf(m); gate != "" && !slices.Contains(gates, gate) {
			gates = append(gates, gate)
		}
	}
	return gates
}
