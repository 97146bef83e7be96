package lint

import (
	"go/token"
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/subtree"
)

type props = apiextensionsv1.JSONSchemaProps

// abridged returns a CRD that the server accepts only if it accepts the whole one, and that
// is quicker to validate: where a struct recurs, it lacks the fields that nothing there depends on.
//
// A field's own keywords are judged alike at each use. What differs between uses is the cost
// of CEL rules, which counts the lists around them and those lists' required fields, and
// whatever refers to the field from above.
func abridged(crd apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	crd.Spec.Versions = slices.Clone(crd.Spec.Versions)
	for i, version := range crd.Spec.Versions {
		if version.Schema != nil && version.Schema.OpenAPIV3Schema != nil && len(version.SelectableFields) == 0 {
			root := new(abridger).node(*version.Schema.OpenAPIV3Schema, nil, nil)
			// Versions often differ in nothing else, and the server validates equal ones once.
			root.Description = ""
			crd.Spec.Versions[i].Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root}
		}
	}
	return &crd
}

type abridger struct {
	seen     subtree.Memo[bool]
	hasRules subtree.Memo[bool]
}

// node takes the rules above a schema, and the keys of the list whose item it is.
func (a *abridger) node(s props, rules apiextensionsv1.ValidationRules, keys []string) props {
	if mayNameAnyField(s) {
		return s
	}
	rules = slices.Concat(rules, s.XValidations)
	if s.Items != nil && s.Items.Schema != nil {
		s.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: new(a.node(*s.Items.Schema, rules, s.XListMapKeys))}
	}
	if values := s.AdditionalProperties; values != nil && values.Schema != nil {
		s.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{
			Allows: values.Allows, Schema: new(a.node(*values.Schema, rules, nil)),
		}
	}
	if len(s.Properties) == 0 {
		return s
	}

	isFirstUse := false
	a.seen.Of(s.Properties, func(subtree.Properties) bool {
		isFirstUse = true
		return true
	})
	kept := subtree.Properties{}
	// In a fixed order, equal versions stay equal, and the server validates them once.
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		isNeeded := isFirstUse || slices.Contains(s.Required, name) || slices.Contains(keys, name)
		if isNeeded || mayBeNamedIn(rules, name) || a.holdsRules(s.Properties[name]) {
			kept[name] = a.node(s.Properties[name], rules, nil)
		}
	}
	s.Properties = kept
	return s
}

// mayNameAnyField reports whether a schema has keywords by which the server judges all below it.
func mayNameAnyField(s props) bool {
	hasValues := s.Default != nil || len(s.Enum) > 0
	hasBranches := len(s.AllOf)+len(s.AnyOf)+len(s.OneOf) > 0 || s.Not != nil
	return hasValues || hasBranches || s.XEmbeddedResource || len(s.Properties) > 0 && s.AdditionalProperties != nil
}

func mayBeNamedIn(rules apiextensionsv1.ValidationRules, name string) bool {
	return slices.ContainsFunc(rules, func(rule apiextensionsv1.ValidationRule) bool {
		mentions := func(text string) bool { return strings.Contains(text, name) }
		// CEL has escapes for the other names.
		isPlain := token.IsIdentifier(name) && !strings.Contains(name, "__")
		return !isPlain || mentions(rule.Rule) || mentions(rule.MessageExpression) || mentions(rule.FieldPath)
	})
}

func (a *abridger) holdsRules(s props) bool {
	switch {
	case len(s.XValidations) > 0:
		return true
	case s.Items != nil && s.Items.Schema != nil:
		return a.holdsRules(*s.Items.Schema)
	case s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil:
		return a.holdsRules(*s.AdditionalProperties.Schema)
	}
	return a.hasRules.Of(s.Properties, func(all subtree.Properties) bool {
		for _, property := range all {
			if a.holdsRules(property) {
				return true
			}
		}
		return false
	})
}
