package lint

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// nodeRules run on the nodes that the user's own fields declare. A struct may be
// used many times, so their messages name Go fields and not paths.
var nodeRules = []func(*schema.Node, *diag.List){
	hiddenEnum, defaultHidesZero, impossibleBounds, duplicateNames, encodingMismatch, inlineMismatch, inheritedAtomic, unknownFormat, misspeltOption,
}

// blame returns the first of the node's markers with any of the keywords in its
// name that the user can edit, or else the node's own line.
func blame(n *schema.Node, keywords ...string) token.Position {
	for _, keyword := range keywords {
		for _, m := range n.Markers() {
			if strings.HasSuffix(strings.ToLower(m.Name), strings.ToLower(keyword)) && m.Editable {
				return m.Pos
			}
		}
	}
	return n.Pos()
}

func hiddenEnum(n *schema.Node, report *diag.List) {
	enums := n.Markers().All(vocab.Validation+"Enum", vocab.Validation+"items:Enum", "k8s:enum")
	if len(enums) < 2 || enums[0].Name == "k8s:enum" || !enums[0].Editable {
		return
	}
	outer, inner := enums[0], enums[len(enums)-1]
	var final []string
	for _, value := range n.Schema.Enum {
		final = append(final, string(value.Raw))
	}
	stated := strings.Split(strings.Trim(valueOf(outer), "[]"), ",")
	if final = strings.Split(strings.Join(final, ","), ","); outer.Node != inner.Node && !slices.Equal(slices.Sorted(slices.Values(stated)), slices.Sorted(slices.Values(final))) {
		report.Addf(diag.OverriddenMarker, outer.Pos, "%s has no effect, because the enum of the type at %s wins; write +crdsmith:override:enum=... to narrow it here", outer.Text, diag.Nearby(outer.Pos, inner.Pos))
	}
}

func defaultHidesZero(n *schema.Node, report *diag.List) {
	if !n.IsProperty() || n.Schema.Default == nil || !n.Field.JSON.Has("omitempty") && !n.Field.JSON.Has("omitzero") {
		return
	}
	basic, isScalar := n.Field.Go().Underlying().(*types.Basic)
	value := string(n.Schema.Default.Raw)
	if !isScalar || basic.Info()&(types.IsBoolean|types.IsNumeric) == 0 || value == "false" || value == "0" || n.Schema.Type == "string" {
		return
	}
	zero := "false"
	if basic.Info()&types.IsNumeric != 0 {
		if zero = "0"; !allowsZero(n.Schema) {
			return
		}
	}
	report.Addf(diag.DefaultHidesZero, blame(n, "default"),
		"a Go client cannot set %s to %s: omitempty drops it and the server puts in %s; make the field a pointer", n.Field.Name, zero, value)
}

func allowsZero(s *apiextensionsv1.JSONSchemaProps) bool {
	if len(s.Enum) > 0 {
		return slices.ContainsFunc(s.Enum, func(value apiextensionsv1.JSON) bool { return bytes.Equal(value.Raw, []byte("0")) })
	}
	return (s.Minimum == nil || *s.Minimum < 0 || *s.Minimum == 0 && !s.ExclusiveMinimum) && (s.Maximum == nil || *s.Maximum > 0 || *s.Maximum == 0 && !s.ExclusiveMaximum) &&
		!slices.ContainsFunc(s.AllOf, func(part apiextensionsv1.JSONSchemaProps) bool { return !allowsZero(&part) })
}

func impossibleBounds(n *schema.Node, report *diag.List) {
	// A bound on both a field and its type ends up in allOf.
	parts := append([]apiextensionsv1.JSONSchemaProps{*n.Schema}, n.Schema.AllOf...)
	for _, low := range parts {
		for _, high := range parts {
			isOpen := low.ExclusiveMinimum || high.ExclusiveMaximum
			crossed(n, "Minimum", "Maximum", low.Minimum, high.Maximum, isOpen, report)
			crossed(n, "MinLength", "MaxLength", low.MinLength, high.MaxLength, false, report)
			crossed(n, "MinItems", "MaxItems", low.MinItems, high.MaxItems, false, report)
			crossed(n, "MinProperties", "MaxProperties", low.MinProperties, high.MaxProperties, false, report)
		}
	}
	for _, value := range n.Schema.Enum {
		if n.Schema.Type != "" && bytes.HasPrefix(value.Raw, []byte(`"`)) != (n.Schema.Type == "string") {
			report.Addf(diag.ImpossibleBounds, blame(n, "Enum"), "the enum value %s can never match, because the field is %s; put strings in quotes, and numbers not", value.Raw, n.Describe())
			return
		}
	}
}

func crossed[T int64 | float64](n *schema.Node, lowName, highName string, low, high *T, isOpen bool, report *diag.List) {
	if low != nil && high != nil && (*low > *high || isOpen && *low == *high) {
		report.Addf(diag.ImpossibleBounds, blame(n, lowName, highName), "no value is valid between %s=%v and %s=%v; correct one of them", lowName, *low, highName, *high)
	}
}

func unknownFormat(n *schema.Node, report *diag.List) {
	m := n.Markers().First(vocab.Validation+"Format", vocab.Validation+"items:Format")
	if m == nil || !m.Editable || n.Schema.Type != "string" {
		return
	}
	described := &spec.Schema{SchemaProps: spec.SchemaProps{Type: []string{"string"}, Format: n.Schema.Format}}
	if len(validation.GetUnrecognizedFormats(described, version.MajorMinor(1, 37))) > 0 {
		report.Addf(diag.SuspiciousValue, m.Pos, "the server does not know the format %q, and so checks nothing; use one such as email, uri, uuid or date-time, or a Pattern", n.Schema.Format)
	}
}

func misspeltOption(n *schema.Node, report *diag.List) {
	if !n.IsProperty() {
		return
	}
	for _, option := range n.Field.JSON.Options {
		if meant, distance := suggest.Nearest(option, []string{"omitempty", "omitzero"}); distance <= 2 && option != meant {
			report.Addf(diag.JSONMismatch, n.Field.Pos, "the json option %q of %s has no effect; did you mean %s?", option, n.Field.Name, meant)
		}
	}
}

// prunedData also looks inside imported types, and blames the user's field.
func prunedData(n *schema.Node, report *diag.List) {
	if n.Parent == nil || len(n.Types) == 0 || !n.IsHollow() {
		return
	}
	holder := n
	for holder.Parent != nil && !holder.Field.Owner.Package.Owned {
		holder = holder.Parent
	}
	if holder.Parent == nil {
		return
	}
	switch last := n.Types[len(n.Types)-1]; {
	// The template of an ephemeral volume is in every pod spec, and rarely has labels.
	case last.Is(load.MetaV1, "ObjectMeta") && (holder == n || n.Parent.Name != "volumeClaimTemplate"):
		report.Addf(diag.PrunedData, holder.Pos(), "the server prunes the labels, annotations and name in the metadata of %s; pass --embedded-object-meta", holder.Field.Name)
	case holder == n && (n.Recursive || n.Opaque && !last.Is(load.MetaV1, "FieldsV1")):
		report.Addf(diag.PrunedData, holder.Pos(), "the server prunes everything inside %s; add +kubebuilder:pruning:PreserveUnknownFields", holder.Field.Name)
	}
}

// structsIn returns the declarations whose fields the node has.
func structsIn(n *schema.Node) []*load.Type {
	structs := slices.Clone(n.Types)
	for _, inlined := range n.Inlined {
		structs = append(structs, inlined.Types...)
	}
	return structs
}

func duplicateNames(n *schema.Node, report *diag.List) {
	if n.Opaque || n.Recursive {
		return
	}
	seen := map[string]*load.Field{}
	for _, t := range structsIn(n) {
		for _, field := range t.Fields {
			if field.JSON.Omitted() || field.JSON.Inline() {
				continue
			}
			first := seen[field.JSON.Name]
			if first == nil {
				seen[field.JSON.Name] = field
				continue
			}
			// An outer field may shadow an inlined one; encoding/json agrees.
			isOuter := func(f *load.Field) bool { return slices.Contains(n.Types, f.Owner) }
			if first != field && isOuter(first) == isOuter(field) {
				pos := n.Pos()
				if field.Owner.Package.Owned {
					pos = field.Pos
				}
				report.Addf(diag.DuplicateJSON, pos, "%s and %s both have the JSON name %q, so encoding/json drops both; rename one", first.Name, field.Name, field.JSON.Name)
			}
		}
	}
}

func encodingMismatch(n *schema.Node, report *diag.List) {
	if n.Parent == nil || n.Opaque {
		return
	}
	field := n.Field
	if n.IsProperty() && field.JSON.Has("string") && slices.Contains([]string{"integer", "number", "boolean"}, n.Schema.Type) {
		report.Addf(diag.JSONMismatch, field.Pos, "with `,string`, %s is sent as a string, but the schema says %s; remove the option, or add +kubebuilder:validation:Type=string", field.Name, n.Schema.Type)
	}
	if n.IsProperty() && !field.Embedded && !ast.IsExported(field.Name) {
		report.Addf(diag.JSONMismatch, field.Pos, "%s is in the schema, but encoding/json skips it because it is not exported; export it", field.Name)
	}
	if len(n.Types) == 0 || n.Markers().Has(vocab.SchemaType, vocab.Validation+"XIntOrString", vocab.Validation+"items:Type") || n.PreservesUnknown() {
		return
	}
	t := n.Types[0]
	if t.Is("encoding/json", "RawMessage") {
		report.Addf(diag.JSONMismatch, field.Pos, "json.RawMessage is sent as JSON, but the schema says base64 text; use apiextensionsv1.JSON or runtime.RawExtension")
	}
	// A struct that embeds one marshaler and nothing else has that one's schema.
	isWrapper := len(t.Fields) == 1 && t.Fields[0].Embedded && t.Fields[0].JSON.Inline()
	if t.Package.Owned && load.HasMethod(t.Go(), "MarshalJSON") && !isWrapper {
		report.Addf(diag.JSONMismatch, t.Pos, "%s has its own MarshalJSON, but its schema follows its Go declaration; state the real form with +kubebuilder:validation:Type", t.Name)
	}
}

func inlineMismatch(n *schema.Node, report *diag.List) {
	for _, inlined := range n.Inlined {
		if field := inlined.Field; field.Owner.Package.Owned && (!field.Embedded || field.JSON.Name != "") {
			report.Addf(diag.JSONMismatch, field.Pos, "the schema merges %s into %s, but encoding/json sends it as %q, which is pruned; embed the type with `json:\",inline\"`, or give the field a JSON name and no inline",
				field.Name, field.Owner.Name, cmp.Or(field.JSON.Name, field.Name))
		}
	}
}

func inheritedAtomic(n *schema.Node, report *diag.List) {
	if n.Schema.XMapType == nil || *n.Schema.XMapType != "atomic" {
		return
	}
	for _, inlined := range n.Inlined {
		owner := inlined.Field.Owner
		isStated := owner.Markers.Has("structType", "mapType") || inlined.Field.Markers.Has("structType", vocab.StructTypeName) ||
			n.Field != nil && n.Field.Markers.Has("structType", "mapType", vocab.StructTypeName)
		isAtomic := slices.ContainsFunc(inlined.Types, func(t *load.Type) bool {
			m := t.Markers.Last("structType", "mapType")
			return m != nil && valueOf(m) == `"atomic"`
		})
		if isAtomic && !isStated && owner.Package.Owned && len(owner.Fields) > 1 {
			report.Addf(diag.InheritedAtomic, inlined.Field.Pos,
				"inlining %s makes all of %s atomic, so one field manager replaces it whole; put +structType=granular or +structType=atomic on this field to say which you want", inlined.Field.Name, owner.Name)
		}
	}
}
