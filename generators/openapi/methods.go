package openapi

import gengo "k8s.io/gengo/v2/types"

const (
	commonPackage = "k8s.io/kube-openapi/pkg/common"
	specPackage   = "k8s.io/kube-openapi/pkg/validation/spec"
)

// getter is a method without parameters that the definitions call, if a struct has it.
type getter struct{ name, result string }

var (
	v2Definition = getter{"OpenAPIDefinition", commonPackage + ".OpenAPIDefinition"}
	v3Definition = getter{"OpenAPIV3Definition", commonPackage + ".OpenAPIDefinition"}
	schemaType   = getter{"OpenAPISchemaType", "[]string"}
	schemaFormat = getter{"OpenAPISchemaFormat", "string"}
	oneOfTypes   = getter{"OpenAPIV3OneOfTypes", "[]string"}
	modelName    = getter{"OpenAPIModelName", "string"}
)

// isOn reports whether a type declares the method. As with openapi-gen, a promoted method does not count.
func (g getter) isOn(t *gengo.Type) bool {
	method := t.Methods[g.name]
	if method == nil {
		return false
	}
	results := method.Signature.Results
	return len(method.Signature.Parameters) == 0 && len(results) == 1 && results[0].Type.String() == g.result
}

// describesItself reports whether a struct's definition comes from its methods, and not from its fields.
func describesItself(t *gengo.Type) bool {
	return schemaType.isOn(t) && schemaFormat.isOn(t) || v2Definition.isOn(t) || v3Definition.isOn(t)
}

// methodFlaw finds a method of which openapi-gen makes an error, or a call that does not compile.
func methodFlaw(t *gengo.Type) *flaw {
	for _, g := range []getter{v2Definition, v3Definition, schemaType, schemaFormat, oneOfTypes, modelName} {
		if g.isOn(t) && t.Methods[g.name].Signature.Receiver.Kind == gengo.Pointer {
			return unsupportedf("its method %s is called on a value; take the * off the receiver", g.name)
		}
	}
	if oneOfTypes.isOn(t) && !describesItself(t) {
		return unsupportedf("OpenAPIV3OneOfTypes says nothing for OpenAPI v2; " +
			"add the methods OpenAPISchemaType() []string and OpenAPISchemaFormat() string")
	}
	return nil
}
