package schema

import (
	"encoding/json"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/subtree"
)

// largestSchema is five times what a request can hold. Below it, a CRD that does not install can
// still be written, for a later step to shrink.
const largestSchema = 16 << 20

// sizer measures schemas as JSON. It encodes each struct once, without its children.
type sizer struct{ structs subtree.Memo[int] }

const emptySchemaSize = len("{}")

// Size returns the length of the JSON of a complete CRD, which was built for manifests.
func (c *CRD) Size() int {
	size, bare := 0, *c.Object
	bare.Spec.Versions = slices.Clone(bare.Spec.Versions)
	for i, v := range c.Versions {
		size += v.size - emptySchemaSize
		bare.Spec.Versions[i].Schema = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &props{}}
	}
	return size + jsonSize(&bare)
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
