package lint

import (
	"encoding/json"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/subtree"
)

// sizer measures CRDs as JSON. It encodes each struct once, with empty schemas for its children.
type sizer struct{ structs subtree.Memo[int] }

const emptySchemaSize = len("{}")

func (s *sizer) ofCRD(crd apiextensionsv1.CustomResourceDefinition) int {
	size := 0
	crd.Spec.Versions = slices.Clone(crd.Spec.Versions)
	for i, version := range crd.Spec.Versions {
		if version.Schema != nil && version.Schema.OpenAPIV3Schema != nil {
			size += s.ofSchema(*version.Schema.OpenAPIV3Schema) - emptySchemaSize
			crd.Spec.Versions[i].Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{}}
		}
	}
	return size + jsonSize(&crd)
}

func (s *sizer) ofSchema(schema apiextensionsv1.JSONSchemaProps) int {
	var members []int
	if len(schema.Properties) > 0 {
		members = append(members, len(`"properties":`)+s.structs.Of(schema.Properties, s.ofProperties))
		schema.Properties = nil
	}
	if items := schema.Items; items != nil && items.Schema != nil {
		members = append(members, len(`"items":`)+s.ofSchema(*items.Schema))
		schema.Items = nil
	}
	if values := schema.AdditionalProperties; values != nil && values.Schema != nil {
		members = append(members, len(`"additionalProperties":`)+s.ofSchema(*values.Schema))
		schema.AdditionalProperties = nil
	}
	if others := jsonSize(&schema) - emptySchemaSize; others > 0 {
		members = append(members, others)
	}
	return objectSize(members)
}

func (s *sizer) ofProperties(properties subtree.Properties) int {
	members := make([]int, 0, len(properties))
	for name, schema := range properties {
		members = append(members, jsonSize(name)+len(":")+s.ofSchema(schema))
	}
	return objectSize(members)
}

// objectSize adds the braces and commas to the sizes of an object's members.
func objectSize(members []int) int {
	size := emptySchemaSize + max(len(members)-1, 0)
	for _, member := range members {
		size += member
	}
	return size
}

func jsonSize[T any](value T) int {
	// A value that JSON cannot hold is refused when the CRD is written.
	encoded, _ := json.Marshal(value)
	return len(encoded)
}
