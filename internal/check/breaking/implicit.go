package breaking

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

// objectName is what the server demands of the name of any custom resource.
var objectName = props{
	MinLength: new(int64(1)),
	MaxLength: new(int64(253)),
	Pattern:   `^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`,
}

// withImplicitFields adds the fields that the server keeps in any resource, whether or not the
// schema has them. So a bound on metadata.name is a change to a field, and not a new one.
func withImplicitFields(s props) props {
	s = withField(s, "apiVersion", "string")
	s = withField(s, "kind", "string")
	s = withField(s, "metadata", "object")
	metadata := withField(s.Properties["metadata"], "name", "string")
	s.Properties["metadata"] = withField(metadata, "generateName", "string")
	s.Required = slices.Concat(s.Required, []string{"apiVersion", "kind"})
	return s
}

// asEmbedded is withImplicitFields for an embedded resource, whose schema may describe any of its metadata.
func asEmbedded(s props) props {
	s = withImplicitFields(s)
	text := &props{Type: "string"}
	texts := props{Type: "object", AdditionalProperties: &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: text}}
	known := map[string]props{
		"namespace": *text, "labels": texts, "annotations": texts,
		"finalizers": {Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: text}},
	}
	metadata := s.Properties["metadata"]
	maps.Copy(known, metadata.Properties)
	metadata.Properties, metadata.XPreserveUnknownFields = known, new(true)
	s.Properties["metadata"] = metadata
	return s
}

// nodeOf returns the root of a version, for proofs.
func nodeOf(old, current version) celproof.Node {
	return celproof.Node{OldRoot: new(rootOf(old)), CurrentRoot: new(rootOf(current)), HasStatus: hasStatus(current)}
}

// rootOf returns a version's schema with all that the server takes for granted.
func rootOf(v version) props {
	root := withImplicitFields(orZero(orZero(v.Schema).OpenAPIV3Schema))
	root.Required = append(root.Required, "metadata")

	// The server makes a name from generateName before it validates.
	metadata := root.Properties["metadata"]
	metadata.Required = slices.Concat(metadata.Required, []string{"name"})
	name := metadata.Properties["name"]
	name.AllOf = slices.Concat(name.AllOf, []props{objectName})
	metadata.Properties["name"] = name
	root.Properties["metadata"] = metadata
	return root
}

// withField returns a schema with its own map of properties.
func withField(s props, name, typeName string) props {
	properties := map[string]props{name: {Type: typeName}}
	maps.Copy(properties, s.Properties)
	s.Properties = properties
	return s
}
