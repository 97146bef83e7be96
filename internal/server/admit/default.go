package admit

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// RefusalOfDefault returns why a create or an update that leaves out a field is refused once the
// field has its default, or "".
//
// The server checks a default when it installs a CRD, but only as it is written. A request also
// gets the defaults inside it, and an update meets the rules that read oldSelf.
//
// With mayBeCompared, a CEL rule also compares the struct that holds the field. CEL then reads the
// whole default, and fails on some values that the server stores, such as a null in a map.
func RefusalOfDefault(field apiextensionsv1.JSONSchemaProps, mayBeCompared bool) string {
	root := apiextensionsv1.JSONSchemaProps{Type: "object", Properties: map[string]apiextensionsv1.JSONSchemaProps{"self": field}}
	if mayBeCompared {
		root.XValidations = apiextensionsv1.ValidationRules{{Rule: "self == oldSelf"}}
	}
	holder := &apiextensionsv1.CustomResourceDefinition{Spec: apiextensionsv1.CustomResourceDefinitionSpec{
		Group: "example.com",
		Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: "Holder"},
		Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
			Name: "v1", Served: true, Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root},
		}},
	}}
	endpoint, err := Install(holder, probe.Linked, false).Endpoint("v1")
	if err != nil {
		return err.Error()
	}
	request := Request{Sent: &unstructured.Unstructured{}}
	request.Sent.SetName("a")
	// The first request is a create, and the second an update of what that has stored.
	for range 2 {
		answer, err := endpoint.Send(request)
		if err != nil {
			return err.Error()
		}
		if answer.Refusal != nil {
			return answer.Causes()[0].Message
		}
		request.Stored = answer.Stored
	}
	return ""
}
