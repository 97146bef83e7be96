package fakeutil

import (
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
func (s *store) decode(sent runtime.Object) (*unstructured.Unstructured, error) {
	obj, err := toContent(sent)
	if err != nil || obj.Object == nil {
		return nil, apierrors.NewBadRequest("the request holds no object")
	}
	obj.SetGroupVersionKind(s.Kind)
	s.conform(obj)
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

// conformStored is conform for an object on its way into storage, and reports
// whether that changed it. The server would store it as it is and add the
// defaults on each read, so that the next write is never one without a change.
func (s *store) conformStored(obj *unstructured.Unstructured) bool {
	before := obj.DeepCopy()
	s.conform(obj)
	return !reflect.DeepEqual(before, obj)
}

func (s *store) noteDefaults(obj *unstructured.Unstructured, onRead bool) {
	if onRead {
		s.defaultedOnRead[keyOf(obj)] = true
	}
}

// conform prunes what the CRD does not know and fills in its defaults.
func (s *store) conform(obj *unstructured.Unstructured) {
	root := s.server.schema.Parser().Type(s.server.schema.TypeNames[s.Kind])
	s.conformValue(obj.Object, root.Schema, root.TypeRef, "")
}

func (s *store) conformValue(content any, types *schema.Schema, ref schema.TypeRef, path string) {
	atom, _ := types.Resolve(ref)
	// Untyped data has all three forms and is kept as it is.
	if atom.Scalar != nil || path == ".metadata" {
		if fields, ok := content.(map[string]any); ok && slices.Contains(s.Hollow, path) {
			clear(fields)
		}
		return
	}
	switch content := content.(type) {
	case []any:
		for _, item := range content {
			if atom.List != nil {
				s.conformValue(item, types, atom.List.ElementType, path+"[*]")
			}
		}
	case map[string]any:
		if slices.Contains(s.Hollow, path) {
			clear(content)
		} else if atom.Map != nil {
			s.conformObject(content, types, atom.Map, path)
		}
	}
}

func (s *store) conformObject(content map[string]any, types *schema.Schema, object *schema.Map, path string) {
	for _, field := range object.Fields {
		fieldPath := path + "." + field.Name
		child, found := content[field.Name]
		if found && child == nil && !slices.Contains(s.Nullable, fieldPath) {
			delete(content, field.Name)
			found = false
		}
		if !found && field.Default != nil {
			if data, err := value.ToJSON(value.NewValueInterface(field.Default)); err == nil && utiljson.Unmarshal(data, &child) == nil {
				content[field.Name] = child
			}
		}
		s.conformValue(child, types, field.Type, fieldPath)
	}
	others, keepsOthers := types.Resolve(object.ElementType)
	keepsOthers = keepsOthers && (others.Scalar != nil || others.List != nil || others.Map != nil)
	isUntyped := others.Scalar != nil && others.Map != nil
	for name, child := range content {
		switch _, known := object.FindField(name); {
		case known:
		case !keepsOthers || child == nil && !isUntyped:
			delete(content, name)
		default:
			s.conformValue(child, types, object.ElementType, path+"[*]")
		}
	}
}
