package markers

// The tags of conversion-gen, defaulter-gen, register-gen and openapi-gen. None of them
// declares an API by itself, so that they cost nothing while their generator is off.
var (
	ConversionGen = serverTag(Definition{
		Name: "k8s:conversion-gen", Targets: everywhere, NamesPackage: true,
		Summary: "names a package to convert to and from, by import path. Repeatable. " +
			"With =false, it leaves a type or field out.",
	})
	ConversionTypes = serverTag(Definition{
		Name: "k8s:conversion-gen-external-types", Targets: []Target{Package}, NamesPackage: true,
		Summary: "names the package that has the types to convert, if this one has only the functions.",
	})
	ConversionFrom = serverTag(Definition{
		Name: "k8s:conversion-gen:explicit-from", Targets: []Target{Type},
		Summary: "with =net/url.Values, converts query parameters to the type.",
	})
	DefaulterGen = serverTag(Definition{
		Name: "k8s:defaulter-gen", Targets: []Target{Package, Type},
		Summary: "gives a defaulting function to each type with a field, such as =TypeMeta. " +
			"On a type, it takes true or false.",
	})
	DefaulterInput = serverTag(Definition{
		Name: "k8s:defaulter-gen-input", Targets: []Target{Package}, NamesPackage: true,
		Summary: "names the package that has the types to default, if this one has only the functions.",
	})
	RegisterGen = serverTag(Definition{
		Name: "k8s:register-gen", Targets: []Target{Package},
		Summary: "with =false, leaves the package out of the register generator.",
	})
	OpenAPIGen = serverTag(Definition{
		Name: "k8s:openapi-gen", Targets: everywhere,
		Summary: "with =true, gives a package or type OpenAPI definitions. With =false, it leaves a type or field out.",
	})
	OpenAPIModelPackage = serverTag(Definition{
		Name: "k8s:openapi-model-package", Targets: []Target{Package, Type},
		Summary: "sets the prefix of the package's OpenAPI model names, such as =com.example.demo.v1.",
	})
)

// serverTag defines a tag of one of these generators. Its original tool also reads the tag on functions, and in any
// comment of a doc.go.
func serverTag(d Definition) *Definition {
	d.ElsewhereOn = everywhere
	definition := tag(d)
	definition.Category = "kube_codegen.sh"
	return definition
}
