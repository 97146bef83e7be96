package lint

import (
	"reflect"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// declarer returns the package whose code puts a node into the schema.
func declarer(n *schema.Node) *load.Package {
	if n.Parent == nil {
		return n.Types[0].Package
	}
	return n.Field.Owner.Package
}

// goName names a node in a way that is the same at each use of its struct.
func goName(n *schema.Node) string {
	switch {
	case n.Parent == nil:
		return n.Types[0].Name
	case n.IsProperty():
		return n.Field.Name
	}
	return "an element of " + n.Field.Name
}

// constraints returns a schema and its allOf, where a keyword of both a field and its type ends up.
func constraints(s *apiextensionsv1.JSONSchemaProps) []*apiextensionsv1.JSONSchemaProps {
	parts := []*apiextensionsv1.JSONSchemaProps{s}
	for i := range s.AllOf {
		parts = append(parts, &s.AllOf[i])
	}
	return parts
}

// states reports whether any of the named fields is set in a node's schema.
func states(n *schema.Node, keywords ...string) bool {
	for _, part := range constraints(n.Stated()) {
		for _, keyword := range keywords {
			if !reflect.ValueOf(*part).FieldByName(keyword).IsZero() {
				return true
			}
		}
	}
	return false
}
