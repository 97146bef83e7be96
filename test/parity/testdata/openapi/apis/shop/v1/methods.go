package v1

import (
	openapi "k8s.io/kube-openapi/pkg/common"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

// Colour has its own type and format.
type Colour struct{ channels chan int }

func (Colour) OpenAPISchemaType() []string { return []string{"string"} }
func (Colour) OpenAPISchemaFormat() string { return "colour" }
func (*Colour) UnmarshalJSON([]byte) error { return nil }

// Custom has its own definition.
type Custom struct{}

func (Custom) OpenAPIDefinition() openapi.OpenAPIDefinition {
	return openapi.OpenAPIDefinition{Schema: *spec.BoolProperty()}
}
