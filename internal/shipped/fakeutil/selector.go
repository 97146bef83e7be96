package fakeutil

import (
	"cmp"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
)

// selector reports whether a list or watch includes an object. It is false for nil.
type selector func(*unstructured.Unstructured) bool

func (s *store) selector(namespace string, opts metav1.ListOptions) (selector, error) {
	byLabel, err := labels.Parse(opts.LabelSelector)
	if err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	byField, err := fields.ParseSelector(opts.FieldSelector)
	if err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	for _, term := range byField.Requirements() {
		if !s.isSelectable(term.Field) {
			return nil, apierrors.NewBadRequest("field label not supported: " + term.Field)
		}
	}
	return func(obj *unstructured.Unstructured) bool {
		if obj == nil || namespace != "" && obj.GetNamespace() != namespace {
			return false
		}
		values := fields.Set{}
		for _, term := range byField.Requirements() {
			if value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, split(term.Field)...); value != nil {
				values[term.Field] = fmt.Sprint(value)
			}
		}
		return byField.Matches(values) && byLabel.Matches(labels.Set(obj.GetLabels()))
	}, nil
}

func (s *store) isSelectable(field string) bool {
	if field == "metadata.namespace" {
		return s.Namespaced
	}
	return field == "metadata.name" || slices.Contains(s.SelectableFields, "."+field)
}

// selected returns the first stored objects that match, up to a number. They are converted
// first, since each version has its own selectable fields.
func (s *store) selected(objects []*unstructured.Unstructured, matches selector, most int) ([]*unstructured.Unstructured, error) {
	var found []*unstructured.Unstructured
	for _, stored := range objects {
		if len(found) == most {
			break
		}
		obj, err := s.view(stored)
		if err != nil {
			return nil, err
		}
		if matches(obj) {
			found = append(found, obj)
		}
	}
	return found, nil
}

// in returns the objects of a namespace, or of all, in the order of their keys.
func (objects state) in(namespace string) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	for key, obj := range objects {
		if namespace == "" || key.Namespace == namespace {
			found = append(found, obj)
		}
	}
	slices.SortFunc(found, func(a, b *unstructured.Unstructured) int {
		return cmp.Compare(keyOf(a).String(), keyOf(b).String())
	})
	return found
}
