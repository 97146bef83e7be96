package importer

import (
	"math"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// goType is a type that exists already.
type goType struct {
	spelling string
	// gives is the schema of a field of this type that has no markers and no comment.
	gives props
	// hasEmptyValue says that the type's zero value stands for no JSON value, so that it needs no pointer.
	hasEmptyValue bool
}

// importPaths holds the packages that imported Go may use, by their names there.
var importPaths = map[string]string{
	"corev1":   "k8s.io/api/core/v1",
	"metav1":   "k8s.io/apimachinery/pkg/apis/meta/v1",
	"resource": "k8s.io/apimachinery/pkg/api/resource",
	"runtime":  "k8s.io/apimachinery/pkg/runtime",
	"intstr":   "k8s.io/apimachinery/pkg/util/intstr",
}

// plainType returns the type for a node without fields or elements.
//
// A date-time stays a string. metav1.Time would drop its fractions of a second and its time zone,
// and the kind's own controller may need a MicroTime's six decimals.
func plainType(node *props) goType {
	switch {
	case node.XIntOrString && schema.IsQuantityPattern(node.Pattern):
		return goType{spelling: "resource.Quantity", gives: schema.OfQuantity()}
	case node.XIntOrString:
		return goType{spelling: "intstr.IntOrString", gives: schema.OfIntOrString()}
	case node.Type == "string" && node.Format == "byte":
		return goType{spelling: "[]byte", gives: props{Type: "string", Format: "byte"}, hasEmptyValue: true}
	case node.Type == "string":
		return goType{spelling: "string", gives: props{Type: "string"}}
	case node.Type == "boolean":
		return goType{spelling: "bool", gives: props{Type: "boolean"}}
	case node.Type == "number":
		return goType{spelling: "float64", gives: props{Type: "number"}}
	case node.Type == "integer" && node.Format == "":
		return goType{spelling: "int", gives: props{Type: "integer"}}
	case node.Type == "integer" && node.Format == "int32" && fitsInt32(node.Minimum) && fitsInt32(node.Maximum):
		return goType{spelling: "int32", gives: props{Type: "integer", Format: "int32"}}
	case node.Type == "integer":
		return goType{spelling: "int64", gives: props{Type: "integer", Format: "int64"}}
	}
	return goType{spelling: "runtime.RawExtension", gives: props{Type: "object", XPreserveUnknownFields: new(true)}, hasEmptyValue: true}
}

// fitsInt32 is false for the maximum of a uint32, to which controller-gen gives the format int32 too.
func fitsInt32(bound *float64) bool {
	return bound == nil || math.MinInt32 <= *bound && *bound <= math.MaxInt32
}
