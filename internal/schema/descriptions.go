package schema

import (
	"regexp"

	"github.com/crdsmith/crdsmith/internal/load"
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
		case n.IsProperty() && hasDoc(n.Field):
			// The field's comment has replaced the type's.
		case len(n.Types) > 0 && isImported(n.Types[0].Package):
			n.Schema.Description = ""
		}
	})
}

var proseLine = regexp.MustCompile(`(?m)^\s*[^+\s]`)

func hasDoc(field *load.Field) bool { return proseLine.MatchString(field.Node.Doc.Text()) }

// Deprecation returns the notice in the comment of the node's field or of its type, or "".
func (n *Node) Deprecation() string {
	notice := ""
	if n.IsProperty() {
		notice = load.DeprecationIn(n.Field.Prose())
	}
	for _, t := range n.Types {
		if notice == "" {
			notice = load.DeprecationIn(t.Prose())
		}
	}
	return notice
}
