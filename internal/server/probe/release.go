package probe

import (
	"math/bits"
	"regexp"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	schemavalidation "k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/version"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	apiservercel "k8s.io/apiserver/pkg/cel"
	"k8s.io/apiserver/pkg/cel/environment"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Release is the minor version of a Kubernetes 1.x.
type Release uint

const (
	// Oldest is the first release that has every feature of CRDs but those checked here.
	Oldest Release = 31
	// Linked is the release whose code is linked in.
	Linked Release = 37
	// hasLaterOptionals is the first with cel-go 0.23.
	hasLaterOptionals Release = 33
	// boundsIntOrString is the first whose cost estimate heeds the maxLength of an int-or-string.
	boundsIntOrString Release = 34
	// ChecksNumbers is the first that holds a number to its format, such as int32.
	ChecksNumbers Release = 36
	// capsNames is the first whose cost estimate knows how long metadata.name can be.
	capsNames Release = 37
)

func (r Release) String() string { return version.MajorMinor(1, uint(r)).String() }

// compatibility is what a server allows in a new CRD: only what the release before
// it has, so that it can be rolled back.
func (r Release) compatibility() *version.Version { return version.MajorMinor(1, uint(r)-1) }

// ChecksFormat reports whether the release validates strings of a format.
func (r Release) ChecksFormat(format string) bool {
	return len(schemavalidation.GetUnrecognizedFormats(spec.StrFmtProperty(format), r.compatibility())) == 0
}

// Place is one rule of a schema. With an empty Rule, it is all of them together.
type Place struct {
	Node *schema.Node
	Rule string
}

// Refusals returns why a release refuses rules of a kind's schema.
func (r Release) Refusals(root *schema.Node) map[Place]string {
	props, err := schema.ToInternal(root.Schema)
	if err != nil {
		return nil
	}
	if r < capsNames && props.Properties != nil {
		// The linked code leaves names as they are if the schema has them.
		text := apiextensions.JSONSchemaProps{Type: "string"}
		names := map[string]apiextensions.JSONSchemaProps{"name": text, "generateName": text}
		props.Properties["metadata"] = apiextensions.JSONSchemaProps{Type: "object", Properties: names}
	}
	if r < boundsIntOrString {
		unboundIntOrStrings(props)
	}
	c := compiler{r, environment.MustBaseEnvSet(r.compatibility()), map[Place]string{}}
	context := validation.RootCELContext(props)
	c.walk(root, props, context)
	if len(c.refusals) == 0 && context.TotalCost.Total > validation.StaticEstimatedCRDCostLimit {
		c.refusals[Place{Node: root}] = overBudget
	}
	return c.refusals
}

func unboundIntOrStrings(s *apiextensions.JSONSchemaProps) {
	if s.XIntOrString {
		s.MaxLength = nil
	}
	for name, property := range s.Properties {
		unboundIntOrStrings(&property)
		s.Properties[name] = property
	}
	if s.Items != nil && s.Items.Schema != nil {
		unboundIntOrStrings(s.Items.Schema)
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
		unboundIntOrStrings(s.AdditionalProperties.Schema)
	}
}

const overBudget = "over the cost budget"

// laterOptionals matches functions that came with a new cel-go, and that the server's code lists for no release.
var laterOptionals = regexp.MustCompile(`\.(first|last|unwrapOpt)\(\s*\)|optional\.(unwrap)\(`)

type compiler struct {
	release     Release
	environment *environment.EnvSet
	refusals    map[Place]string
}

func (c compiler) walk(n *schema.Node, props *apiextensions.JSONSchemaProps, context *validation.CELSchemaContext) {
	c.compile(n, context)
	for _, child := range n.Children {
		switch property, exists := props.Properties[child.Name]; {
		case exists:
			c.walk(child, &property, context.ChildPropertyContext(&property, child.Name))
		case props.Items != nil:
			c.walk(child, props.Items.Schema, context.ChildItemsContext(props.Items.Schema))
		case props.AdditionalProperties != nil:
			values := props.AdditionalProperties.Schema
			c.walk(child, values, context.ChildAdditionalPropertiesContext(values))
		}
	}
}

func (c compiler) compile(n *schema.Node, context *validation.CELSchemaContext) {
	if len(n.Schema.XValidations) == 0 {
		return
	}
	types, err := context.TypeInfo()
	if err != nil || types == nil {
		return
	}
	// An error here does not depend on the release, so the linked one has reported it.
	results, _ := cel.Compile(types.Schema, types.DeclType, celconfig.PerCallLimit, c.environment, cel.NewExpressionsEnvLoader())
	for i, result := range results {
		repeats := result.MaxCardinality
		if context.MaxCardinality != nil {
			repeats = *context.MaxCardinality
		}
		overflow, cost := bits.Mul64(result.MaxCost, repeats)
		context.TotalCost.ObserveExpressionCost(nil, cost)
		context.TotalCost.ObserveExpressionCost(nil, result.MessageExpressionMaxCost)

		place := Place{n, n.Schema.XValidations[i].Rule}
		switch later := laterOptionals.FindStringSubmatch(place.Rule); {
		case later != nil && c.release < hasLaterOptionals:
			c.refusals[place] = "it has no function " + later[1] + later[2] + "()"
		case result.Error != nil:
			c.refusals[place] = firstProblem(result.Error.Detail)
		case result.MessageExpressionError != nil:
			c.refusals[place] = firstProblem(result.MessageExpressionError.Detail)
		case overflow > 0 || max(cost, result.MessageExpressionMaxCost) > validation.StaticEstimatedCostLimit:
			c.refusals[place] = overBudget
		}
	}
}

var (
	problem      = regexp.MustCompile(`<input>:\S+ (.*)`)
	unknownField = regexp.MustCompile(`undefined field '(\w+)'`)
	// unknownName also matches the variables of an unknown macro.
	unknownName = regexp.MustCompile(`undeclared reference to '([^']*)'.*\n \| (.*)`)
)

func firstProblem(detail string) string {
	for _, match := range unknownName.FindAllStringSubmatch(detail, -1) {
		switch name, source := match[1], match[2]; {
		case !strings.Contains(source, name+"("):
		case name == "all" || name == "exists":
			return "it has no " + name + "() with two variables"
		default:
			return "it has no function " + name + "()"
		}
	}
	if match := unknownField.FindStringSubmatch(detail); match != nil {
		if escaped, _ := apiservercel.Escape(match[1]); escaped != match[1] {
			return "it knows the field " + match[1] + " only as " + escaped
		}
	}
	if match := problem.FindStringSubmatch(detail); match != nil {
		return match[1]
	}
	return detail
}
