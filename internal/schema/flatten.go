package schema

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

func nameOf(t *load.Type) ctools.TypeName {
	return ctools.TypeName{Package: t.Package.Loaded, Name: t.Name}
}

// draft is a version's schema as controller-tools has written it out.
type draft struct {
	version *Version
	flat    *apiextensionsv1.JSONSchemaProps
}

// flatten returns a kind's schema with every named type written out. It returns
// nil if none is needed, or after reporting why there is none.
func (b *builder) flatten(kind *load.Type) *apiextensionsv1.JSONSchemaProps {
	if b.purpose == ForNames || !b.passesPreflight(kind) {
		return nil
	}
	if b.counter.IsTooLarge(kind) {
		b.faultf(diag.SchemaTooLarge, kind.Pos,
			"the schema of %s would have more than %d nodes, which no server stores, "+
				"because a CRD repeats a type at each use; nest less, or mark a deep field "+
				"+kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields",
			kind.Name, load.MaxNodes)
		return nil
	}
	flat, problems, err := b.parser.Flatten(nameOf(kind))
	if err != nil {
		b.faultf(diag.UnsupportedType, kind.Pos,
			"controller-tools cannot build the schema of %s (%v); simplify its newest field or marker", kind.Name, err)
		return nil
	}
	for _, problem := range problems {
		b.faultf(diag.InvalidMarker, cmp.Or(problem.Pos, kind.Pos), "%s; change the type or its markers", problem.Message)
	}
	return flat
}

// handOverMarkers gives controller-tools the markers of a type and its fields.
func (b *builder) handOverMarkers(t *load.Type) {
	ofType := b.declarationOf(t.Markers)
	ofType.Tentative = load.HasMethod(t.Go(), "MarshalJSON") && !hasOwnEncoding(t)
	ofFields := make([]ctools.Declaration, len(t.Fields))
	for i, field := range t.Fields {
		ofFields[i] = b.declarationOf(field.Markers)
		ofFields[i].Schemaless = isSchemaless(field)
	}
	b.parser.SetMarkers(nameOf(t), ofType, ofFields)
}

func (b *builder) declarationOf(all load.Markers) ctools.Declaration {
	misfit := func(index int, cause string, schema *apiextensionsv1.JSONSchemaProps) {
		m := all[index]
		b.faultf(diag.InvalidMarker, m.Pos, "%s does not fit here: %s; %s", m.Text, cause, wayOut(m, schema))
	}
	return ctools.Declaration{Markers: all.ForTools(), Misfit: misfit}
}

func wayOut(m *load.Marker, schema *apiextensionsv1.JSONSchemaProps) string {
	constraint, isValidation := strings.CutPrefix(m.Text, "+kubebuilder:validation:")
	switch {
	case schema.Type != "array":
	case m.Def == markers.KubebuilderStructType:
		return "use +crdsmith:structType for the elements"
	case isValidation && !m.Def.EditsItems:
		return "for the elements, write +kubebuilder:validation:items:" + constraint
	case m.Def.Sets == markers.ListMapKey.Sets:
		return "add +listType=map"
	}
	return "correct or remove the marker, or change the type"
}

// finish merges inlined structs, links the nodes to their Go and applies the
// markers that act on one use of a type.
func (b *builder) finish(d draft) {
	kind := d.version.Type
	schema, conflicts := b.merger.Merge(d.flat)
	// The server allows a CRD to say nothing more about a kind's metadata.
	if _, hasMetadata := schema.Properties["metadata"]; hasMetadata {
		schema.Properties = maps.Clone(schema.Properties)
		schema.Properties["metadata"] = apiextensionsv1.JSONSchemaProps{Type: "object"}
	}

	root := b.link(kind, schema)
	b.reportConflicts(root, conflicts)
	if b.mayEdit(d.version, root) {
		b.edit(d.version, root)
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
		d.version.size = b.sizes.ofSchema(*root.Schema)
	}
	if d.version.size > largestSchema {
		b.faultf(diag.SchemaTooLarge, kind.Pos,
			"the schema of %s would take %d MiB, which no server stores, because a CRD repeats a type at each use; "+
				"nest less, or shrink it with --drop-imported-descriptions or --max-desc-len", kind.Name, d.version.size>>20)
		return
	}
	d.version.Root = root
}

// reportConflicts finds the markers behind controller-tools' errors, which have no position.
func (b *builder) reportConflicts(root *Node, conflicts []error) {
	if len(conflicts) == 0 {
		return
	}
	isExplained := false
	root.Walk(func(n *Node) {
		if inlined := n.inlinedScalar(); inlined != nil {
			isExplained = true
			b.faultf(diag.InvalidMarker, inlined.Pos, "%s is no JSON object, so no schema can inline it into %s; "+
				"use %[1]s itself as the field's type", inlined.Name, inlined.Owner.Name)
		}
		m := n.TypeContradiction()
		if !n.ConflictsWithItsType() || !m.Package.TakesBlame() {
			return
		}
		isExplained = true
		b.faultf(diag.InvalidMarker, m.Pos, "%s contradicts the schema of %s, which is a JSON %s; remove the marker, "+
			"or add +kubebuilder:validation:Schemaless and give the type a MarshalJSON", m.Text, n.Types[0].Name, n.TypeInGo())
	})
	if isExplained {
		return
	}
	// A type with its own JSON has no Go type to go by, but the error names the marker's value.
	pos, words := root.Types[0].Pos, strings.Fields(conflicts[0].Error())
	root.Walk(func(n *Node) {
		m := n.Markers().First(markers.SchemaType)
		isOnOwnCodec := m != nil && m.Target() == markers.Field && n.HasOwnCodec()
		if isOnOwnCodec && m.Package.TakesBlame() && slices.Contains(words, fmt.Sprint(m.Value)) {
			pos = m.Pos
		}
	})
	b.faultf(diag.InvalidMarker, pos, "%v; a +kubebuilder:validation:Type marker contradicts its field's Go type, "+
		"so remove it, or add +kubebuilder:validation:Schemaless to that field", conflicts[0])
}

// inlinedScalar returns the user's field that inlines a type such as metav1.Time into the node's struct, or nil.
func (n *Node) inlinedScalar() *load.Field {
	for _, t := range n.Types {
		for _, field := range t.Fields {
			isScalar := slices.ContainsFunc([]string{"Time", "MicroTime", "Duration"}, func(name string) bool {
				return load.IsNamed(field.Go(), load.MetaV1, name)
			})
			if isScalar && field.JSON.Inline() && t.Package.TakesBlame() {
				return field
			}
		}
	}
	return nil
}
