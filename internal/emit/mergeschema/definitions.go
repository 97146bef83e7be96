package mergeschema

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/crdsmith/crdsmith/internal/api/subtree"
)

type props = apiextensionsv1.JSONSchemaProps

// definitions turns CRD schemas into OpenAPI ones with only what merging reads.
// Structs of one shape become one definition, which keeps the generated text a
// small part of the CRDs' size.
type definitions struct {
	byName  map[string]*spec.Schema
	byShape map[string]string
	// nullable is refused by structured-merge-diff before 6.4.1.
	nullable bool

	closed, preserving subtree.Memo[fields]
}

// convert returns a schema and a text that is the same for equal ones.
func (d *definitions) convert(name string, in props, preserve bool) (spec.Schema, string) {
	if in.XEmbeddedResource {
		in = asResource(in)
	}
	var out spec.Schema
	out.Format = in.Format
	if in.Type != "" {
		out.Type = spec.StringOrArray{in.Type}
	}
	var shape strings.Builder
	shape.WriteString(in.Type + " " + in.Format)
	extend := func(key string, value any) {
		out.AddExtension("x-kubernetes-"+key, value)
		fmt.Fprintf(&shape, " %s=%v", key, value)
	}
	// A merge schema cannot name a field "", so that one is merged as an unknown field.
	if _, hasUnnamed := in.Properties[""]; hasUnnamed {
		in.Properties, in.XPreserveUnknownFields = maps.Clone(in.Properties), new(true)
		delete(in.Properties, "")
	}
	// The server's conversion lets a parent's setting reach all below it.
	preserve = preserve || in.XPreserveUnknownFields != nil && *in.XPreserveUnknownFields
	if preserve {
		extend("preserve-unknown-fields", true)
	}
	if in.XMapType != nil {
		extend("map-type", *in.XMapType)
	}
	if in.XListType != nil {
		extend("list-type", *in.XListType)
	}
	if len(in.XListMapKeys) > 0 {
		keys := make([]any, len(in.XListMapKeys))
		for i, key := range in.XListMapKeys {
			keys[i] = key
		}
		extend("list-map-keys", keys)
	}
	child := func(name string, in props, preserve bool) *spec.Schema {
		out, childShape := d.use(name, in, preserve)
		fmt.Fprintf(&shape, "(%s)", childShape)
		return &out
	}
	if in.Items != nil && in.Items.Schema != nil {
		out.Items = &spec.SchemaOrArray{Schema: child(name, *in.Items.Schema, preserve)}
	}
	if values := in.AdditionalProperties; values != nil {
		out.AdditionalProperties = &spec.SchemaOrBool{Allows: values.Allows}
		if values.Schema != nil {
			out.AdditionalProperties.Schema = child(name, *values.Schema, preserve)
		} else {
			fmt.Fprintf(&shape, " additionalProperties=%t", values.Allows)
		}
	}
	if len(in.Properties) > 0 {
		memo := &d.closed
		if preserve {
			memo = &d.preserving
		}
		converted := memo.Of(in.Properties, func(all subtree.Properties) fields { return d.convertFields(all, preserve) })
		out.Properties = converted.schemas
		shape.WriteString(converted.shape)
	}
	return out, shape.String()
}

// fields are the converted properties of a struct.
type fields struct {
	schemas map[string]spec.Schema
	shape   string
}

func (d *definitions) convertFields(all subtree.Properties, preserve bool) fields {
	schemas := make(map[string]spec.Schema, len(all))
	var shape strings.Builder
	for _, name := range slices.Sorted(maps.Keys(all)) {
		schema, ofField := d.use(name, all[name], preserve && all[name].Title != objectMeta.Title)
		schemas[name] = schema
		shape.WriteString(name + "(" + ofField + ")")
	}
	return fields{schemas, shape.String()}
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]`)

// use returns a schema as a field or element has it: by reference if it is a struct.
func (d *definitions) use(name string, in props, preserve bool) (spec.Schema, string) {
	out, shape := d.convert(name, in, preserve)
	if len(out.Properties) > 0 {
		if d.byShape[shape] == "" {
			definition := fmt.Sprintf("%s-%.5x", notInName.ReplaceAllString(name, ""), sha256.Sum256([]byte(shape)))
			d.byShape[shape] = definition
			d.byName[definition] = new(out)
		}
		shape = d.byShape[shape]
		out = *spec.RefSchema("#/" + shape)
	}
	if in.Default != nil && utiljson.Unmarshal(in.Default.Raw, &out.Default) == nil {
		shape += " default=" + string(in.Default.Raw)
	}
	if in.Nullable && d.nullable {
		out.Nullable = true
		shape += " nullable"
	}
	return out, shape
}

// asResource gives a schema the fields that the server adds to every object.
func asResource(in props) props {
	in.Properties = maps.Clone(in.Properties)
	if in.Properties == nil {
		in.Properties = map[string]props{}
	}
	in.Properties["apiVersion"] = text
	in.Properties["kind"] = text
	in.Properties["metadata"] = objectMeta
	return in
}

var (
	text      = props{Type: "string"}
	integer   = props{Type: "integer"}
	boolean   = props{Type: "boolean"}
	timestamp = props{Type: "string", Format: "date-time"}
	textMap   = props{
		Type:                 "object",
		AdditionalProperties: &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: &text},
	}

	// untypedKind stands in for a kind without a CRD: maps merge, lists do not.
	untypedKind = props{Type: "object", XPreserveUnknownFields: new(true)}

	objectMeta = props{
		Title: "k8s.io/apimachinery/pkg/apis/meta/v1.ObjectMeta",
		Type:  "object",
		Properties: map[string]props{
			"name": text, "generateName": text, "namespace": text, "selfLink": text,
			"uid": text, "resourceVersion": text, "generation": integer,
			"creationTimestamp": timestamp, "deletionTimestamp": timestamp, "deletionGracePeriodSeconds": integer,
			"labels": textMap, "annotations": textMap,
			"finalizers":      listOf(text, "set"),
			"ownerReferences": listOf(ownerReference, "map", "uid"),
			"managedFields":   listOf(managedFieldsEntry, "atomic"),
		},
	}
	ownerReference = props{Type: "object", XMapType: new("atomic"), Properties: map[string]props{
		"apiVersion": text, "kind": text, "name": text, "uid": text,
		"controller": boolean, "blockOwnerDeletion": boolean,
	}}
	managedFieldsEntry = props{Type: "object", Properties: map[string]props{
		"manager": text, "operation": text, "apiVersion": text, "time": timestamp, "subresource": text,
		"fieldsType": text, "fieldsV1": {Type: "object"},
	}}
)

func listOf(element props, listType string, keys ...string) props {
	return props{
		Type:         "array",
		Items:        &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &element},
		XListType:    &listType,
		XListMapKeys: keys,
	}
}
