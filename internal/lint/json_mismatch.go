package lint

import (
	"cmp"
	"go/ast"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/suggest"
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
		isInlineForGo := field.Embedded && field.JSON.Name == ""
		if field.Owner.Package.Owned && !isInlineForGo {
			r.reportf(field.Pos, "the schema merges %s into %s, but encoding/json sends it as %q, which is pruned; "+
				"embed the type with `json:\",inline\"`, or give the field a JSON name and no inline",
				field.Name, field.Owner.Name, cmp.Or(field.JSON.Name, field.Name))
		}
	}
}

func checkTagOptions(r reporter, field *load.Field) {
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
	if field.JSON.Has("string") && slices.Contains([]string{"integer", "number", "boolean"}, n.Schema.Type) {
		r.reportf(field.Pos, "with `,string`, %s is sent as a string, but the schema says %s; "+
			"remove the option, or add +kubebuilder:validation:Type=string", field.Name, n.Schema.Type)
	}
	if !field.Embedded && !ast.IsExported(field.Name) {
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
	isWrapper := len(t.Fields) == 1 && t.Fields[0].Embedded && t.Fields[0].JSON.Inline()
	if t.Package.Owned && load.HasMethod(t.Go(), "MarshalJSON") && !isWrapper {
		r.reportf(t.Pos, "%s has its own MarshalJSON, but its schema follows its Go declaration; "+
			"state the real form with +kubebuilder:validation:Type", t.Name)
	}
}
