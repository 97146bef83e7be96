package schema

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// buildVersion gives a version its Root, or reports why it has none.
func (b *builder) buildVersion(v *Version) {
	root := b.rootOf(v.Type)
	if root == nil {
		return
	}
	if b.mayEdit(v, root) {
		b.edit(v, root)
	}
	if b.options.GoBounds {
		root.Walk(func(n *Node) { n.stated = n.Schema })
		root.Schema = new(b.withGoBounds(root))
		root.reload()
	}
	// With this setting, edit has made the schema the version's own. The nodes keep their whole descriptions.
	if b.options.MaxDescLen != nil {
		ctools.TruncateDescriptions(root.Schema, *b.options.MaxDescLen)
	}
	if b.purpose == ForManifests {
		v.size = b.sizes.ofSchema(*root.Schema)
	}
	if v.size > largestSchema {
		b.faultf(diag.SchemaTooLarge, v.Type.Pos,
			"the schema of %s would take %d MiB, which no server stores, because a CRD repeats a type at each use; "+
				"nest less, or %s", v.Type.Name, v.size>>20, b.options.HowToShrink())
		return
	}
	v.Root = root
}

// rootOf returns the schema that controller-gen gives a kind's type, or nil.
func (b *builder) rootOf(kind *load.Type) *Node {
	t := b.types.Declared(kind)
	d := b.draftOf(t)
	if len(d.problems) > 0 {
		b.reportProblems(kind, d.problems)
		return nil
	}
	if d.size > load.MaxNodes {
		b.faultf(diag.SchemaTooLarge, kind.Pos,
			"the schema of %s would have more than %d nodes, which no server stores, "+
				"because a CRD repeats a type at each use; nest less, or mark a deep field "+
				"+kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields",
			kind.Name, load.MaxNodes)
		return nil
	}

	whole := d.merge()
	// The server allows a CRD to say nothing more about a kind's metadata.
	if whole.children["metadata"] != nil {
		whole.children["metadata"] = &merged{schema: props{Type: "object"}}
		whole.schema.Properties["metadata"] = props{Type: "object"}
	}
	root := whole.nodeFor(&d.origin, nil)
	root.Wire = t
	if whole.conflict != nil {
		b.reportConflict(root, whole.conflict)
	}
	return root
}
