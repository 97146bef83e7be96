package schema

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// structDraft returns the draft of a struct's fields.
func (s *site) structDraft() *draft {
	d := &draft{keywords: props{Type: "object"}, fields: map[string]*draft{}, size: 1}
	var immutable []string
	for _, field := range s.owner.Fields() {
		if s.isPlain {
			field = field.AsYAML()
		}
		s.pos, s.expr = field.Pos, field.Node.Type
		s.checkSyntaxOfMarkers(field.Node)
		if !s.hasPlace(field) {
			continue
		}
		s.checkEmbedding(field)
		inner := s.fieldDraft(field)
		d.count(inner)
		// Outside a CRD, a tag without omitempty demands nothing.
		if IsRequired(field) && (!s.isPlain || field.Markers.Winner(markers.Optional) != nil) {
			d.keywords.Required = append(d.keywords.Required, field.JSON.Name)
		}
		if field.IsMerged() || !field.JSON.Present && field.IsInlined() {
			d.addInlined(field, inner)
			continue
		}
		d.addField(field, inner)
		if field.Markers.Has(markers.Immutable) {
			immutable = append(immutable, field.JSON.Name)
		}
	}
	slices.Sort(d.keywords.Required)
	s.checkOneOf(d.keywords.Required)

	// The field's own rule does not run when the field is removed.
	for _, name := range immutable {
		if !slices.Contains(d.keywords.Required, name) {
			d.keywords.XValidations = append(d.keywords.XValidations, staysSet(name))
		}
	}
	return d
}

func staysSet(name string) apiextensionsv1.ValidationRule {
	return apiextensionsv1.ValidationRule{
		Rule:    fmt.Sprintf("!has(oldSelf.%s) || has(self.%[1]s)", name),
		Message: fmt.Sprintf("field %s is immutable once set", name),
	}
}

// hasPlace reports whether a field is in the schema. It refuses a field without a json tag.
func (s *site) hasPlace(field *wire.Field) bool {
	switch {
	case s.options.IgnoreUnexportedFields && !field.Embedded && !field.IsExported():
		return false
	case !field.JSON.Present && s.isPlain:
		return field.IsSent()
	case !field.JSON.Present && !field.IsExported():
		s.fail(diag.UnsupportedType, "unexported field %s has no json tag; "+
			"add `json:\"-\"`, or set ignore-unexported-fields in crdsmith.yaml", field.Name)
	case !field.JSON.Present:
		s.fail(diag.UnsupportedType, "field %s has no json tag; "+
			"add one with its name, `json:\",inline\"` to merge it in, or `json:\"-\"` to leave it out", field.Name)
	}
	return field.IsInSchema()
}

func (s *site) fieldDraft(field *wire.Field) *draft {
	known := len(s.problems)
	d := &draft{origin: Node{Opaque: true}, size: 1}
	if !isSchemaless(field) {
		d = s.use(field.Type)
	}
	d.keywords.Description = field.Description()
	// Without a type, no marker would fit.
	if len(s.problems) == known {
		s.applyMarkers(d, field.Markers)
	}
	return d
}

// isSchemaless also covers a typed map with integer keys: controller-gen
// reports it, but writes the CRD from the field's markers alone, and projects
// ship that CRD.
func isSchemaless(field *wire.Field) bool {
	if t := field.Type; t.Kind == wire.Map && t.Declaration == nil && field.Markers.Has(markers.SchemaType) {
		if key := t.Key(); key.Kind == wire.Integer && !key.EncodesText {
			return true
		}
	}
	return field.Markers.Has(markers.Schemaless)
}

// IsRequired goes by the field's markers, then by its package's, and last by its tag.
func IsRequired(field *wire.Field) bool {
	if m := field.Markers.Winner(markers.Optional); m != nil {
		return m.Def.Implies == "required"
	}
	inPackage := field.Owner.Package.Markers.Winner(markers.Optional)
	isOptionalByDefault := inPackage != nil && inPackage.Def.Implies == "optional"
	return !isOptionalByDefault && !field.IsMerged() && !field.HasOmitOption()
}

// addField lets a field take the place of any earlier one with its JSON name.
func (d *draft) addField(field *wire.Field, inner *draft) {
	if d.size <= load.MaxNodes {
		inner.merged = inner.merge()
	}
	d.fields[field.JSONName()] = inner

	origin := &inner.origin
	origin.Name, origin.Field, origin.Wire = field.JSONName(), field, field.Type
	if i := slices.Index(d.origin.childNames(), origin.Name); i >= 0 {
		d.origin.Children[i] = origin
	} else {
		d.origin.Children = append(d.origin.Children, origin)
	}
}

func (d *draft) addInlined(field *wire.Field, inner *draft) {
	d.parts = append(d.parts, inner)

	origin := &d.origin
	origin.Inlined = slices.Concat(origin.Inlined, inner.origin.Inlined, []Inlined{{Field: field, Types: inner.origin.Types}})
	origin.Recursive = origin.Recursive || inner.origin.Recursive
	for _, child := range inner.origin.Children {
		if origin.Child(child.Name) == nil {
			origin.Children = append(origin.Children, child)
		}
	}
}

// checkOneOf refuses a marker such as ExactlyOneOf whose fields could not all be left out.
func (s *site) checkOneOf(required []string) {
	for _, m := range s.owner.Declaration.Markers.All(markers.ExactlyOneOf, markers.AtMostOneOf, markers.AtLeastOneOf) {
		for _, name := range reflect.ValueOf(m.Value).Convert(reflect.TypeFor[[]string]()).Interface().([]string) {
			switch {
			case strings.Contains(name, "."):
				s.faultf(diag.InvalidMarker, m.Pos, "%s names %q, which is no field of the struct itself; move the marker to that field's struct", m.Text, name)
			case slices.Contains(required, name):
				s.faultf(diag.InvalidMarker, m.Pos, "%s names %q, which is required; tag that field omitempty, and mark it optional", m.Text, name)
			}
		}
	}
}
