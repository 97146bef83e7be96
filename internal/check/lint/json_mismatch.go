package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/markers"
)

var jsonMismatch = rule{
	Rule: mistake("json-mismatch", diag.Warning,
		"The schema disagrees with encoding/json: `,string`, a custom marshaler, a named field tagged inline, "+
			"or a misspelt `omitempty`."),
	node: func(r reporter, n *schema.Node) {
		checkInlined(r, n)
		if n.IsProperty() {
			checkTagOptions(r, n.Field)
		}
		if n.IsProperty() && !n.Opaque {
			checkFieldEncoding(r, n)
		}
		if n.Parent != nil && !n.Opaque && len(n.Types) > 0 {
			checkTypeEncoding(r, n)
		}
	},
}

func checkInlined(r reporter, n *schema.Node) {
	for _, inlined := range n.Inlined {
		field := inlined.Field
		if field.Owner.Package.Owned && !field.IsInlined() && !field.LendsEncoding() {
			r.reportf(field.Pos, "the schema merges %s into %s, but encoding/json sends it as %q, which is pruned; "+
				"embed the type with `json:\",inline\"`, or give the field a JSON name and no inline",
				field.Name, field.Owner.Name, field.JSONName())
		}
	}
}

func checkTagOptions(r reporter, field *wire.Field) {
	const farthestTypo = 2
	known := []string{"omitempty", "omitzero"}
	for _, option := range field.JSON.Options {
		if slices.Contains(known, option) {
			continue
		}
		if meant, distance := suggest.Nearest(option, known); distance <= farthestTypo {
			r.reportf(field.Pos, "the json option %q of %s has no effect; did you mean %s?", option, field.Name, meant)
		}
	}
}

func checkFieldEncoding(r reporter, n *schema.Node) {
	field := n.Field
	if field.IsQuoted() && slices.Contains([]string{"integer", "number", "boolean"}, n.Schema.Type) {
		r.reportf(field.Pos, "with `,string`, %s is sent as a string, but the schema says %s; "+
			"remove the option, or add +kubebuilder:validation:Type=string", field.Name, n.Schema.Type)
	}
	if !field.Embedded && !field.IsExported() {
		r.reportf(field.Pos, "%s is in the schema, but encoding/json skips it because it is not exported; export it",
			field.Name)
	}
}

func checkTypeEncoding(r reporter, n *schema.Node) {
	statesItsForm := n.Markers().Has(markers.SchemaType, markers.ItemsSchemaType, markers.IntOrString)
	if statesItsForm || n.PreservesUnknown() {
		return
	}
	t := n.Types[0]
	if t.Is("encoding/json", "RawMessage") {
		r.reportf(n.Field.Pos, "json.RawMessage is sent as JSON, but the schema says base64 text; "+
			"use apiextensionsv1.JSON or runtime.RawExtension")
	}
	// A struct that embeds one marshaler and nothing else has that one's schema.
	fields := n.Wire.Pointee().Fields()
	isWrapper := len(fields) == 1 && fields[0].Embedded && fields[0].IsMerged()
	if t.Package.Owned && n.Wire.Pointee().EncodesJSON && !isWrapper && !keepsShape(t) {
		r.reportf(t.Pos, "%s has its own MarshalJSON, but its schema follows its Go declaration; "+
			"state the real form with +kubebuilder:validation:Type, or silence this if it writes the declared form", t.Name)
	}
}
