package schema

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// fixedDraft returns controller-gen's schema for one of Kubernetes' types that write their own JSON, or nil.
func fixedDraft(t *load.Type, options Options) *draft {
	const machinery = "k8s.io/apimachinery/pkg/"
	d := &draft{size: 1}
	switch t.Package.Path + "." + t.Name {
	case load.MetaV1 + ".Time", load.MetaV1 + ".MicroTime":
		d.keywords = props{Type: "string", Format: "date-time"}
	case load.MetaV1 + ".Duration":
		d.keywords.Type = "string"
	case load.MetaV1 + ".ObjectMeta":
		if d.keywords.Type = "object"; options.EmbeddedObjectMeta {
			d.fields = keptMetadata()
		}
	case load.MetaV1 + "/unstructured.Unstructured":
		d.keywords.Type = "object"
	case machinery + "runtime.RawExtension":
		d.keywords = props{Type: "object", XPreserveUnknownFields: new(true)}
	case machinery + "util/intstr.IntOrString":
		d.keywords = OfIntOrString()
	case machinery + "api/resource.Quantity":
		d.keywords = OfQuantity()
	default:
		if !isAnyJSON(t) {
			return nil
		}
		d.keywords.XPreserveUnknownFields = new(true)
	}
	return d
}

// OfIntOrString returns the schema of an intstr.IntOrString, without go-bounds.
func OfIntOrString() props {
	return props{XIntOrString: true, AnyOf: []props{{Type: "integer"}, {Type: "string"}}}
}

// OfQuantity returns the schema of a resource.Quantity, without go-bounds.
func OfQuantity() props {
	quantity := OfIntOrString()
	quantity.Pattern = looseQuantityPattern
	return quantity
}

// IsQuantityPattern reports whether a pattern is that of a resource.Quantity, with or without go-bounds.
func IsQuantityPattern(pattern string) bool {
	return pattern == looseQuantityPattern || pattern == quantityPattern
}

// OfEmbeddedObjectMeta returns the schema of a metav1.ObjectMeta below the root, with embedded-object-meta.
func OfEmbeddedObjectMeta() props {
	return (&draft{keywords: props{Type: "object"}, fields: keptMetadata()}).merge().schema
}

// isAnyJSON knows both homes of the type JSON. Kubernetes 1.38 moves it to a module of its own.
func isAnyJSON(t *load.Type) bool {
	inModule := func(module string) bool {
		return strings.HasPrefix(t.Package.Path, module+"/pkg/apis/apiextensions/v1")
	}
	return t.Name == "JSON" && (inModule("k8s.io/apiextensions-apiserver") || inModule("k8s.io/apiextensions-api"))
}

// keptMetadata returns the fields of embedded-object-meta.
func keptMetadata() map[string]*draft {
	text := &draft{keywords: props{Type: "string"}}
	entries := &draft{keywords: props{Type: "object"}, values: text}
	return map[string]*draft{
		"name": text, "namespace": text, "labels": entries, "annotations": entries,
		"finalizers": {keywords: props{Type: "array"}, items: text},
	}
}
