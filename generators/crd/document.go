package crd

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/generators/crd/internal/yamltext"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/subtree"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// object is decoded JSON.
type object = map[string]any

// encoder turns CRDs into their JSON values. It encodes each struct once, however many places have it.
type encoder struct{ structs subtree.Memo[encoded] }

type encoded struct {
	content object
	err     error
}

func (e *encoder) contentOf(crd apiextensionsv1.CustomResourceDefinition) (object, error) {
	versions := crd.Spec.Versions
	crd.Spec.Versions = slices.Clone(versions)
	for i := range versions {
		crd.Spec.Versions[i].Schema = nil
	}
	whole := throughJSON(&crd)
	for i, version := range versions {
		if version.Schema != nil && version.Schema.OpenAPIV3Schema != nil && whole.err == nil {
			root := e.schema(*version.Schema.OpenAPIV3Schema)
			whole.content["spec"].(object)["versions"].([]any)[i].(object)["schema"] = object{"openAPIV3Schema": root.content}
			whole.err = root.err
		}
	}
	return whole.content, whole.err
}

// schema encodes a node without its children, and then adds those.
func (e *encoder) schema(s apiextensionsv1.JSONSchemaProps) encoded {
	children := map[string]encoded{}
	if len(s.Properties) > 0 {
		children["properties"], s.Properties = e.structs.Of(s.Properties, e.properties), nil
	}
	if items := s.Items; items != nil && items.Schema != nil {
		children["items"], s.Items = e.schema(*items.Schema), nil
	}
	if values := s.AdditionalProperties; values != nil && values.Schema != nil {
		children["additionalProperties"], s.AdditionalProperties = e.schema(*values.Schema), nil
	}
	node := throughJSON(&s)
	for keyword, child := range children {
		node.add(keyword, child)
	}
	return node
}

func (e *encoder) properties(all subtree.Properties) encoded {
	fields := encoded{content: object{}}
	for name, property := range all {
		fields.add(name, e.schema(property))
	}
	return fields
}

func (e *encoded) add(key string, child encoded) {
	e.content[key], e.err = child.content, cmp.Or(e.err, child.err)
}

func throughJSON[T any](value *T) encoded {
	result := encoded{content: object{}}
	text, err := json.Marshal(value)
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	result.err = cmp.Or(err, decoder.Decode(&result.content))
	return result
}

func (e *encoder) encode(crd *schema.CRD) ([]byte, error) {
	content, err := e.contentOf(*crd.Object)
	if err != nil {
		return nil, diag.New(diag.InvalidMarker, crd.Main().Type.Pos,
			"%s has a marker value that JSON cannot hold (%v); use finite numbers", crd.Object.Spec.Names.Kind, err)
	}
	delete(content, "status")
	// The Go type leaves out a false.
	if crd.StatesPreservation {
		content["spec"].(map[string]any)["preserveUnknownFields"] = crd.Object.Spec.PreserveUnknownFields
	}
	return yamltext.Document(content), nil
}
