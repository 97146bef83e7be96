// Package probe finds values on which a schema and its Go type, or its CEL rules, go wrong.
//
// It reasons only to choose what to try. Each verdict comes from running a concrete value
// through encoding/json or the API server's own code, so a finding has an example.
package probe

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

type rules = apiextensionsv1.ValidationRules

// judge is the server's view of one node's schema.
type judge struct {
	props      *apiextensions.JSONSchemaProps
	structural *structuralschema.Structural
	cel        *cel.Validator
}

// newJudge compiles only the rules that choose returns for each node, since that is slow.
// It returns nil for a schema that the server would refuse.
func newJudge(n *schema.Node, choose func(*schema.Node) rules) *judge {
	props, err := schema.ToInternal(n.Schema)
	if err != nil {
		return nil
	}
	structural, err := structuralschema.NewStructural(props)
	if err != nil {
		return nil
	}
	replaceRules(structural, n, choose)
	isResource := n.Parent == nil || n.Schema.XEmbeddedResource
	return &judge{props, structural, cel.NewValidator(structural, isResource, celconfig.PerCallLimit)}
}

func replaceRules(s *structuralschema.Structural, n *schema.Node, choose func(*schema.Node) rules) {
	s.XValidations = choose(n)
	for _, child := range n.Children {
		switch property, exists := s.Properties[child.Name]; {
		case exists:
			replaceRules(&property, child, choose)
			s.Properties[child.Name] = property
		case s.Items != nil:
			replaceRules(s.Items, child, choose)
		case s.AdditionalProperties != nil && s.AdditionalProperties.Structural != nil:
			replaceRules(s.AdditionalProperties.Structural, child, choose)
		}
	}
}

// evaluate runs the CEL rules. For a new object, old is nil.
func (j *judge) evaluate(value, old any) field.ErrorList {
	errs, _ := j.cel.Validate(context.Background(), nil, j.structural, value, old, celconfig.RuntimeCELCostBudget)
	return errs
}

func (j *judge) withDefaults(value any) any {
	value = runtime.DeepCopyJSONValue(value)
	defaulting.Default(value, j.structural)
	return value
}

// refusal returns the first reason for which the server refuses a new value, or "".
func (j *judge) refusal(name string, value any) string {
	validator, _, err := validation.NewSchemaValidator(j.props)
	if err != nil {
		return ""
	}
	value = j.withDefaults(value)
	errs := validation.ValidateCustomResource(nil, value, validator)
	if len(errs) == 0 {
		errs = j.evaluate(value, nil)
	}
	var reasons []string
	for _, err := range errs {
		reasons = append(reasons, describe(name, err))
	}
	if len(reasons) == 0 {
		return ""
	}
	// The validator goes through properties in map order.
	return slices.Min(reasons)
}

func describe(name string, err *field.Error) string {
	// The validator has been given no path, and has two ways to say so.
	if err.Field != "" && err.Field != (*field.Path)(nil).String() {
		name += "." + err.Field
	}
	switch _, detail, isFromSchema := strings.Cut(err.Detail, "in body "); {
	case err.Type == field.ErrorTypeRequired && err.Detail == "":
		return name + " is required"
	case err.Type == field.ErrorTypeNotSupported:
		return name + " is not in its enum"
	case isFromSchema:
		return name + " " + detail
	}
	return name + ": " + err.Detail
}
