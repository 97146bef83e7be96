package ctools

import (
	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/loader"
)

const metaV1 = "k8s.io/apimachinery/pkg/apis/meta/v1"

// movedPackages gives the former import path of each package that controller-tools knows only
// under that path. Kubernetes 1.38 moves the CRD types, and with them JSON, to a module of their own.
var movedPackages = map[string]string{
	"k8s.io/apiextensions-api/pkg/apis/apiextensions/v1":      "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1",
	"k8s.io/apiextensions-api/pkg/apis/apiextensions/v1beta1": "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1beta1",
}

// addKnownTypes gives the parser the fixed schemas of types with their own JSON, such as metav1.Time.
func addKnownTypes(parser *crd.Parser) {
	crd.AddKnownTypes(parser)
	for path, former := range movedPackages {
		parser.PackageOverrides[path] = parser.PackageOverrides[former]
	}

	addMetaV1 := parser.PackageOverrides[metaV1]
	parser.PackageOverrides[metaV1] = func(p *crd.Parser, pkg *loader.Package) {
		addMetaV1(p, pkg)
		// The maps of an embedded ObjectMeta have a schema for their values, and yet do not allow any.
		// A file shows only the schema, but the server's code refuses every label if it is given this value.
		for _, field := range p.Schemata[crd.TypeIdent{Package: pkg, Name: "ObjectMeta"}].Properties {
			if field.AdditionalProperties != nil {
				field.AdditionalProperties.Allows = true
			}
		}
	}
}
