package lint

import (
	"context"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// validateDefaultsApart is the server's validation in two steps, and changes the CRD. Its errors
// hold for the whole CRD only if it is conclusive, which it is not if a schema has any.
//
// To try a default, the server compiles every rule below it once more, though it runs only those
// for which the default has a value. So the CRD is validated without such defaults, and then
// all defaults without the other rules.
func validateDefaultsApart(ctx context.Context, crd *apiextensions.CustomResourceDefinition) (errs field.ErrorList, isConclusive bool) {
	var withDefaults []*structuralschema.Structural
	for _, root := range schemasOf(crd) {
		if !validation.SchemaHas(root, hasDefaultOverRules) {
			continue
		}
		if structural, err := structuralschema.NewStructural(root); err == nil {
			withDefaults = append(withDefaults, structural)
			dropDefaultsOverRules(root, nil)
		}
	}
	errs = validation.ValidateCustomResourceDefinition(ctx, crd)
	if slices.ContainsFunc(errs, isAboutSchema) {
		return errs, false
	}
	for _, root := range withDefaults {
		keepRulesFor(root, nil)
		if faults, err := defaulting.ValidateDefaults(ctx, nil, root, true, true); err != nil || len(faults) > 0 {
			return errs, false
		}
	}
	return errs, true
}

func schemasOf(crd *apiextensions.CustomResourceDefinition) []*apiextensions.JSONSchemaProps {
	var roots []*apiextensions.JSONSchemaProps
	add := func(holder *apiextensions.CustomResourceValidation) {
		if holder != nil && holder.OpenAPIV3Schema != nil {
			roots = append(roots, holder.OpenAPIV3Schema)
		}
	}
	add(crd.Spec.Validation)
	for _, version := range crd.Spec.Versions {
		add(version.Schema)
	}
	return roots
}

func hasDefaultOverRules(s *apiextensions.JSONSchemaProps) bool {
	hasRules := func(s *apiextensions.JSONSchemaProps) bool { return len(s.XValidations) > 0 }
	return s.Default != nil && validation.SchemaHas(s, hasRules)
}

// dropDefaultsOverRules leaves those that the server's other checks look at: of a required field,
// which counts towards the cost of rules; of a list's key; and in what every object has.
func dropDefaultsOverRules(s *apiextensions.JSONSchemaProps, keys []string) {
	if s.Items != nil && s.Items.Schema != nil {
		dropDefaultsOverRules(s.Items.Schema, s.XListMapKeys)
	}
	for name, property := range s.Properties {
		if name == "apiVersion" || name == "kind" || name == "metadata" {
			continue
		}
		if hasDefaultOverRules(&property) && !slices.Contains(s.Required, name) && !slices.Contains(keys, name) {
			property.Default = nil
		}
		dropDefaultsOverRules(&property, nil)
		s.Properties[name] = property
	}
}

// keepRulesFor drops the rules that no default gets to. It takes what the defaults above have for s.
func keepRulesFor(s *structuralschema.Structural, values []any) {
	if s.Default.Object != nil {
		values = append(values, s.Default.Object)
	}
	if len(values) == 0 {
		s.XValidations = nil
	}
	var items []any
	entries := map[string][]any{}
	for _, value := range values {
		list, _ := value.([]any)
		items = append(items, list...)
		object, _ := value.(map[string]any)
		for name, entry := range object {
			entries[name] = append(entries[name], entry)
		}
	}
	if s.Items != nil {
		keepRulesFor(s.Items, items)
	}
	for name, property := range s.Properties {
		keepRulesFor(&property, entries[name])
		s.Properties[name] = property
	}
}
