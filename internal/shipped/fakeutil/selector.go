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

// selector matches no nil object.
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

// among returns the selected objects in the order of their keys in etcd.
func (matches selector) among(objects state) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	for _, obj := range objects {
		if matches(obj) {
			found = append(found, obj)
		}
	}
	slices.SortFunc(found, func(a, b *unstructured.Unstructured) int {
		return cmp.Compare(keyOf(a).String(), keyOf(b).String())
	})
	return found
}
