package docs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/generators/docs/internal/example"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

func (s *site) describe(section *section) {
	first := section.uses[0]
	if section.Heading = "##"; s.isOnePage() {
		section.Heading = "###"
	}
	if section.declaration != nil && section.version == nil {
		section.Description = block(section.declaration.Prose())
	} else {
		section.Description = block(first.Description())
	}
	s.findUsers(section)
	if s.collections[first] != nil {
		section.Underlying = s.elementsOf(first, section.page)
		return
	}

	if len(first.Children) == 0 && first.Parent != nil && first.Schema.Type != "object" {
		section.Underlying = jsonTypeOf(first)
		section.Values = valuesOf(section)
		if len(section.Values) > 0 && len(first.Schema.Enum) == 0 {
			section.Underlying += ", not limited to the values below"
		}
	}
	section.Rules = lines(s.sharedBy(section)[wholeType])

	isListed := map[string]bool{}
	for _, use := range section.uses {
		for _, child := range use.Children {
			if !isListed[child.Name] && !s.isIdentity(child) {
				section.Fields = append(section.Fields, s.fieldFor(section, child))
			}
			isListed[child.Name] = true
		}
	}
}

func (s *site) findUsers(section *section) {
	for _, use := range section.uses {
		if use.Parent == nil {
			continue
		}
		user := s.ofNode[fieldOf(use).Parent]
		link := user.linkFrom(section.page)
		if user.page != section.page {
			link += " of " + user.page.APIVersion
		}
		section.UsedBy = append(section.UsedBy, link)
	}
	slices.Sort(section.UsedBy)
	section.UsedBy = slices.Compact(section.UsedBy)
}

func (s *site) fieldFor(section *section, n *schema.Node) field {
	description := n.Description()
	// A field does not repeat the comment of its type, which is in the type's section, or behind the link of a
	// Kubernetes type.
	if n.Field != nil && !n.IsOverridden("description") {
		description = n.Field.Prose()
		if description == "" && len(n.Types) == 0 {
			// A hand-written CRD may have one.
			description = n.Schema.Description
		}
	}
	return field{
		Name:        code(n.Name),
		Type:        s.typeOf(n, section.page),
		Description: cell(description),
		Validation:  lines(s.sharedBy(section)[n.Name]),
	}
}

func (s *site) typeOf(n *schema.Node, from *page) string {
	t, element := declarationOf(n), n.Child(schema.Element)
	switch {
	case s.ofNode[n] != nil:
		return s.ofNode[n].linkFrom(from)
	case t != nil && isKubernetes(t):
		return fmt.Sprintf("[%s](https://pkg.go.dev/%s#%s)", escape(t.Name), t.Package.Path, t.Name)
	case t != nil && s.options.excludes(t.Name):
		return escape(t.Name)
	case s.collections[n] != nil:
		return s.collections[n].linkFrom(from) + ": " + s.elementsOf(n, from)
	case element != nil:
		return s.elementsOf(n, from)
	}
	return jsonTypeOf(n)
}

// elementsOf words the type of a list or map.
func (s *site) elementsOf(n *schema.Node, from *page) string {
	if n.Schema.Type == "array" {
		return "list of " + s.typeOf(n.Child(schema.Element), from)
	}
	return "map of " + s.typeOf(n.Child(schema.Element), from)
}

func jsonTypeOf(n *schema.Node) string {
	if n.Schema.XIntOrString {
		return "integer or string"
	}
	if n.Schema.Type == "integer" && n.Schema.Format == "int32" {
		return "32-bit integer"
	}
	return escape(cmp.Or(n.Schema.Type, "any"))
}

// valuesOf returns the values that any use of a scalar type allows. Without an enum, it returns the type's
// constants, which are then only the well-known values. The constants of time.Duration are units, and are left
// out.
func valuesOf(section *section) []entry {
	var values []string
	for _, use := range section.uses {
		for _, value := range use.Schema.Enum {
			if !slices.Contains(values, string(value.Raw)) {
				values = append(values, string(value.Raw))
			}
		}
	}
	hasEnum, comments := len(values) > 0, map[string]string{}
	for _, constant := range section.declaration.Constants() {
		comments[constant.Value] = cmp.Or(comments[constant.Value], constant.Prose)
		if !hasEnum && !section.declaration.Is("time", "Duration") && !slices.Contains(values, constant.Value) {
			values = append(values, constant.Value)
		}
	}
	var entries []entry
	for _, value := range values {
		entries = append(entries, entry{valueInCode(value), cell(comments[value])})
	}
	return entries
}

func (s *site) describeKind(kind *section) {
	v := kind.version
	spec, names := v.Spec(), v.CRD.Object.Spec.Names
	add := func(name string, values ...string) {
		if len(values) > 0 {
			kind.Properties = append(kind.Properties, entry{name, strings.Join(values, ", ")})
		}
	}
	add("Scope", escape(string(v.CRD.Object.Spec.Scope)))
	add("Plural", code(names.Plural))
	add("Singular", code(names.Singular))
	add("Short names", each(names.ShortNames, code)...)
	add("Categories", each(names.Categories, code)...)
	add("Versions", each(v.CRD.Versions, s.versionOf)...)
	if spec.Deprecated {
		add("Deprecated", cell(*cmp.Or(spec.DeprecationWarning, new("yes"))))
	}
	add("Feature gates", each(slices.Concat(v.Type.Markers, v.Type.Package.Markers).All(markers.FeatureGate),
		func(m *load.Marker) string { return code(schema.GateOf(m)) })...)
	add("Subresources", subresourcesOf(v)...)
	add("Columns", each(spec.AdditionalPrinterColumns, func(column apiextensionsv1.CustomResourceColumnDefinition) string {
		return escape(column.Name) + " (" + code(column.JSONPath) + ")"
	})...)
	add("Selectable fields", each(spec.SelectableFields, func(f apiextensionsv1.SelectableField) string { return code(f.JSONPath) })...)

	object, reason := example.Of(v)
	if object == nil {
		s.pass.Report.Addf(diag.NoExample, v.Type.Pos,
			"the page of %s has no example, since the server refuses each that was tried: %s; if no small object can be valid, silence this",
			v.Type.Name, strings.TrimPrefix(reason, ": "))
		return
	}
	// The server has just taken it as JSON.
	text, _ := yaml.Marshal(object)
	kind.Example = string(text)
}

func each[T any](items []T, text func(T) string) []string {
	var texts []string
	for _, item := range items {
		texts = append(texts, text(item))
	}
	return texts
}

func (s *site) versionOf(v *schema.Version) string {
	text := escape(v.Name)
	if p := s.find(v.CRD.Object.Spec.Group, v.Name); p != nil {
		if i := slices.IndexFunc(p.Kinds, func(kind *section) bool { return kind.version == v }); i >= 0 {
			text = fmt.Sprintf("[%s](%s#%s)", text, p.File, p.Kinds[i].Anchor)
		}
	}
	switch spec := v.Spec(); {
	case spec.Served && spec.Storage:
		return text + " (served, stored)"
	case spec.Served:
		return text + " (served)"
	case spec.Storage:
		return text + " (stored)"
	}
	return text + " (not served)"
}

func subresourcesOf(v *schema.Version) []string {
	var names []string
	if v.HasStatus() {
		names = append(names, "status")
	}
	if all := v.Spec().Subresources; all != nil && all.Scale != nil {
		names = append(names, "scale ("+code(all.Scale.SpecReplicasPath)+")")
	}
	return names
}
