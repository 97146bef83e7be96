package conversion

import (
	"encoding/json"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/versions"
)

// testSchema returns a Go string with the schema from which the generated test makes its objects.
func testSchema(v, other *versions.Version) string {
	// A schema that JSON cannot hold is reported with its CRD.
	text, _ := json.Marshal(schemaForTest(v.Root, other))
	return stringLiteral(string(text))
}

// schemaForTest leaves out descriptions, and any imported struct that is the same in the other version.
// Such a struct may be as large as a pod template, and passes as it is.
func schemaForTest(p *versions.Place, other *versions.Version) *apiextensionsv1.JSONSchemaProps {
	s := *p.Schema
	s.Description, s.Properties, s.Items, s.AdditionalProperties = "", nil, nil, nil
	isImported := func(p *versions.Place) bool { return p.Go == nil || !p.Go.Field.Owner.Package.Owned }
	if p.IsStruct() && p.Parent != nil && p.IsSameIn(other) && slices.ContainsFunc(p.Children, isImported) {
		s.Required = nil
		return &s
	}
	switch {
	case p.IsList():
		s.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: schemaForTest(p.Each(), other)}
	case p.Each() != nil:
		s.AdditionalProperties = &apiextensionsv1.JSONSchemaPropsOrBool{Schema: schemaForTest(p.Each(), other)}
	default:
		s.Properties = map[string]apiextensionsv1.JSONSchemaProps{}
		for _, child := range p.Children {
			s.Properties[child.Name] = *schemaForTest(child, other)
		}
	}
	// The root's metadata is not among its places.
	s.Required = slices.DeleteFunc(slices.Clone(s.Required), func(name string) bool { return p.Child(name) == nil })
	return &s
}
