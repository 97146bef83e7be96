package fakeutil

import (
	"fmt"
	"reflect"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/structured-merge-diff/v6/schema"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// decode returns an object as the server sees it in a request's body.
func (s *store) decode(sent runtime.Object, fieldValidation string) (*unstructured.Unstructured, error) {
	obj, err := toContent(sent)
	if err != nil || obj.Object == nil {
		return nil, apierrors.NewBadRequest("the request holds no object")
	}
	obj.SetGroupVersionKind(s.Kind)
	if err := s.checkFields(obj, fieldValidation); err != nil {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("%s in version %q cannot be handled as a %[1]s: %[3]v",
			s.Kind.Kind, s.Kind.Version, err))
	}
	s.conform(obj, dropNulls)
	return obj, tidyMetadata(obj)
}

// tidyMetadata drops what ObjectMeta does not have, and its empty values.
func tidyMetadata(obj *unstructured.Unstructured) error {
	var metadata metav1.ObjectMeta
	if err := fromContent(obj.Object["metadata"], &metadata); err != nil {
		return err
	}
	var tidy map[string]any
	err := fromContent(&metadata, &tidy)
	obj.Object["metadata"] = tidy
	return err
}

// What conform does with a null in a field that is not nullable. The server
// drops one from a request, but not from the result of an apply, where a struct
// that loses its last field becomes null.
const dropNulls, keepNulls = false, true

// flaws are the paths of what conform finds wrong with an object.
type flaws struct {
	keptNulls, unknownFields []string
}

// conform prunes what the CRD does not know, and fills in its defaults.
func (s *store) conform(obj *unstructured.Unstructured, nulls bool) flaws {
	return s.walk(obj, conformer{keepsNulls: nulls})
}

// walk takes a conformer through an object. The caller sets only its keepsNulls and skipsDefaults.
func (s *store) walk(obj *unstructured.Unstructured, c conformer) flaws {
	if s.BuiltIn != nil {
		return s.conformToGo(obj)
	}
	root := s.mergeSchema().Parser().Type(s.mergeSchema().TypeNames[s.Kind])
	c.Resource, c.types = s.Resource, root.Schema
	c.value(obj.Object, root.TypeRef, "")
	return c.flaws
}

// changesOnRead conforms an object on its way into storage, and reports whether that
// changed it. The server would store it as it is, and on each read add the defaults and
// drop empty metadata. So the next write is never one without a change.
func (s *store) changesOnRead(obj *unstructured.Unstructured) bool {
	before := obj.DeepCopy()
	s.conform(obj, dropNulls)
	// Malformed metadata has been refused by now.
	_ = tidyMetadata(obj)
	return !reflect.DeepEqual(before, obj)
}

type conformer struct {
	Resource
	types                     *schema.Schema
	keepsNulls, skipsDefaults bool
	flaws
}

func (c *conformer) value(content any, ref schema.TypeRef, path string) {
	atom, _ := c.types.Resolve(ref)
	// Untyped data has a scalar form too, and is kept as it is.
	if atom.Scalar != nil || path == ".metadata" {
		return
	}
	switch content := content.(type) {
	case []any:
		for _, item := range content {
			if atom.List != nil {
				c.value(item, atom.List.ElementType, path+"[*]")
			}
		}
	case map[string]any:
		if slices.Contains(c.Hollow, path) {
			for name := range content {
				c.prune(content, name, path)
			}
		} else if atom.Map != nil {
			c.fields(content, atom.Map, path)
			c.others(content, atom.Map, path)
		}
	}
}

func (c *conformer) fields(content map[string]any, object *schema.Map, path string) {
	for _, field := range object.Fields {
		fieldPath := path + "." + field.Name
		child, found := content[field.Name]
		isBadNull := found && child == nil && !slices.Contains(c.Nullable, fieldPath)
		switch {
		case found && slices.Contains(c.Removed, fieldPath):
			c.prune(content, field.Name, path)
		case field.Default != nil && c.skipsDefaults:
		case (isBadNull || !found) && field.Default != nil:
			if data, err := value.ToJSON(value.NewValueInterface(field.Default)); err == nil && utiljson.Unmarshal(data, &child) == nil {
				content[field.Name] = child
			}
		case isBadNull && c.keepsNulls:
			c.keptNulls = append(c.keptNulls, fieldPath)
		case isBadNull:
			delete(content, field.Name)
		}
		c.value(child, field.Type, fieldPath)
	}
}

// others handles a map's entries and a struct's unknown fields.
func (c *conformer) others(content map[string]any, object *schema.Map, path string) {
	element, _ := c.types.Resolve(object.ElementType)
	keepsOthers := element.Scalar != nil || element.List != nil || element.Map != nil
	isUntyped := element.Scalar != nil && element.Map != nil
	for name, child := range content {
		switch _, known := object.FindField(name); {
		case known:
		case !keepsOthers:
			c.prune(content, name, path)
		case child == nil && !isUntyped && !slices.Contains(c.Nullable, path+"[*]"):
			delete(content, name)
		default:
			c.value(child, object.ElementType, path+"[*]")
		}
	}
}

func (c *conformer) prune(content map[string]any, name, path string) {
	delete(content, name)
	c.unknownFields = append(c.unknownFields, path+"."+name)
}
