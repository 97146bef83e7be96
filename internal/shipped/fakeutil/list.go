package fakeutil

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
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
		if term.Field != "metadata.name" && (term.Field != "metadata.namespace" || !s.Namespaced) && !slices.Contains(s.SelectableFields, "."+term.Field) {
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

// matching returns objects in the order of their keys in etcd.
func (s *store) matching(matches selector) []*unstructured.Unstructured {
	var found []*unstructured.Unstructured
	for _, obj := range s.objects {
		if matches(obj) {
			found = append(found, obj)
		}
	}
	slices.SortFunc(found, func(a, b *unstructured.Unstructured) int { return cmp.Compare(keyOf(a).String(), keyOf(b).String()) })
	return found
}

func (s *store) list(namespace string, opts metav1.ListOptions) (runtime.Object, error) {
	matches, err := s.selector(namespace, opts)
	if err != nil {
		return nil, err
	}
	metadata := map[string]any{"resourceVersion": strconv.FormatUint(s.server.revision, 10)}
	items := []any{}
	last := ""
	for _, obj := range s.matching(matches) {
		if keyOf(obj).String() <= opts.Continue {
			continue
		}
		if opts.Limit > 0 && int64(len(items)) == opts.Limit {
			metadata["continue"] = last
			break
		}
		items, last = append(items, obj.Object), keyOf(obj).String()
	}
	return s.convert(s.Kind.GroupVersion().WithKind(s.Kind.Kind+"List"), map[string]any{"metadata": metadata, "items": items})
}
