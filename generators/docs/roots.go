package docs

import (
	"cmp"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// rootOf returns the tree that describes a version of a kind.
func rootOf(v *schema.Version) *schema.Node {
	if v.InGo == nil {
		return v.Root
	}
	return combined(nil, v.InGo, v.Root)
}

// combined returns the tree for a kind whose CRD is hand-written. Names and comments come from Go, and
// validation only from the file, since the server knows nothing of markers. Where the file keeps unknown
// fields, the fields of the Go type go on, without any validation; inFile is then nil.
func combined(parent, inGo, inFile *schema.Node) *schema.Node {
	if inGo == nil {
		n := new(*inFile)
		n.Parent, n.Children = parent, nil
		for _, child := range inFile.Children {
			n.Children = append(n.Children, combined(n, nil, child))
		}
		return n
	}

	n := &schema.Node{Parent: parent, Name: inGo.Name, Field: inGo.Field, Wire: inGo.Wire, Types: inGo.Types, Inlined: inGo.Inlined}
	n.Schema = &apiextensionsv1.JSONSchemaProps{Type: inGo.Schema.Type, XIntOrString: inGo.Schema.XIntOrString}
	if inFile == nil {
		inFile = &schema.Node{Schema: &apiextensionsv1.JSONSchemaProps{XPreserveUnknownFields: new(true)}}
	} else {
		stated := *inFile.Schema
		stated.Type = cmp.Or(stated.Type, inGo.Schema.Type)
		n.Schema = &stated
	}
	for _, child := range inGo.Children {
		if namesake := inFile.Child(child.Name); namesake != nil || inFile.PreservesUnknown() {
			n.Children = append(n.Children, combined(n, child, namesake))
		}
	}
	for _, child := range inFile.Children {
		if inGo.Child(child.Name) == nil {
			n.Children = append(n.Children, combined(n, nil, child))
		}
	}
	return n
}
