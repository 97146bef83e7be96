package schema

import (
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiservercel "k8s.io/apiserver/pkg/cel"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
)

// Choice is what the CEL rules of a union, or of a marker such as ExactlyOneOf, demand of an object's properties.
// It is for the outputs that cannot run CEL. The rules see an object after defaulting, and take a null for unset.
type Choice struct {
	// Discriminator is the JSON name of the property whose value selects the members, or "".
	Discriminator string
	Members       []ChoiceMember
	// AtLeastOne and AtMostOne say how many members are set, if there is no discriminator.
	AtLeastOne, AtMostOne bool

	// rules are the expressions that enforce it.
	rules []string
}

// ChoiceMember is one of the properties to choose from.
type ChoiceMember struct {
	Name string
	// AllowedAt are the discriminator's values at which the member may be set, and NeededAt those at which it must be.
	AllowedAt, NeededAt []string
}

// ChoicesIn returns the choices that a schema's own rules enforce. inGo is the node of the Go type at that place, or nil.
//
// The rules decide, and not the markers: an override may have replaced them, and a CRD from a file need not have them.
func ChoicesIn(s *apiextensionsv1.JSONSchemaProps, inGo *Node) []Choice {
	var choices []Choice
	for _, rule := range s.XValidations {
		if choice, isOneOf := choiceOfRule(rule); isOneOf {
			choices = append(choices, choice)
		}
	}
	if inGo != nil {
		choices = append(choices, inGo.unions...)
	}
	return slices.DeleteFunc(choices, func(choice Choice) bool { return !choice.isEnforcedBy(s) })
}

// choiceOfRule recognizes the rule of a marker such as ExactlyOneOf.
func choiceOfRule(rule apiextensionsv1.ValidationRule) (_ Choice, isOneOf bool) {
	match := oneOfMessage.FindStringSubmatch(rule.Message)
	if match == nil {
		return Choice{}, false
	}
	howMany, fields := match[1], strings.Fields(match[2])
	choice := Choice{AtLeastOne: howMany != "at most", AtMostOne: howMany != "at least"}
	for _, field := range fields {
		// The marker names a field as CEL does. A name that is not well escaped is no property's.
		name, _ := apiservercel.Unescape(field)
		choice.Members = append(choice.Members, ChoiceMember{Name: name})
	}
	return choice, slices.Contains(oneOfRule(howMany, fields), rule)
}

func (c Choice) isEnforcedBy(s *props) bool {
	lacksRule := func(text string) bool {
		return !slices.ContainsFunc(s.XValidations, func(rule apiextensionsv1.ValidationRule) bool { return rule.Rule == text })
	}
	lacksProperty := func(m ChoiceMember) bool {
		_, isProperty := s.Properties[m.Name]
		return !isProperty
	}
	return len(c.Members) > 0 && !slices.ContainsFunc(c.rules, lacksRule) && !slices.ContainsFunc(c.Members, lacksProperty)
}

var oneOfMessage = regexp.MustCompile(`^(exactly|at most|at least) one of the fields in \[(.*)\] (must|may) be set$`)

// oneOfRule returns what controller-tools writes for a marker such as ExactlyOneOf, or nothing without fields.
func oneOfRule(howMany string, fields []string) apiextensionsv1.ValidationRules {
	marker := map[string]interface {
		ApplyToSchema(*crdmarkers.SchemaContext, *props) error
	}{
		"exactly":  crdmarkers.ExactlyOneOf(fields),
		"at most":  crdmarkers.AtMostOneOf(fields),
		"at least": crdmarkers.AtLeastOneOf(fields),
	}[howMany]
	var schema props
	// These markers fit every schema.
	_ = marker.ApplyToSchema(nil, &schema)
	return schema.XValidations
}
