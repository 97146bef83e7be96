package fakeutil

import (
	"cmp"
	"errors"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/crdsmith/crdsmith/internal/shipped/merge"
)

// fieldManager returns the server's own tracker of field ownership, set up to
// ignore what a request to the subresource cannot change.
func (s *store) fieldManager(subresource string) (*managedfields.FieldManager, error) {
	ignored := map[fieldpath.APIVersion]*fieldpath.Set{}
	for _, other := range s.versions {
		switch version := fieldpath.APIVersion(other.Kind.GroupVersion().String()); {
		case subresource == "status" && other.statusCarriesMetadata():
			ignored[version] = fieldpath.NewSet(fieldpath.MakePathOrDie("metadata", "labels"), fieldpath.MakePathOrDie("spec"))
		case subresource == "status" && other.Status:
			// Servers before 1.36 ignore only spec here.
			ignored[version] = fieldpath.NewSet(fieldpath.MakePathOrDie("metadata"), fieldpath.MakePathOrDie("spec"))
		case subresource != "status" && other == s && s.Status:
			// For the main resource, the server ignores nothing in the other versions.
			ignored[version] = fieldpath.NewSet(fieldpath.MakePathOrDie("status"))
		}
	}
	scheme := webhookScheme{shelf: s.shelf}
	return managedfields.NewDefaultCRDFieldManager(s.typeConverter(), scheme, scheme, blanks{s},
		s.Kind, s.Kind.GroupVersion(), subresource, fieldpath.NewExcludeFilterSetMap(ignored))
}

func (s *store) typeConverter() managedfields.TypeConverter {
	if s.BuiltIn != nil {
		return s.BuiltIn.Types
	}
	return s.mergeSchema().TypeConverter(nil)
}

func (s *store) mergeSchema() *merge.Schema { return cmp.Or(s.Schema, s.server.schema) }

// blank returns what a new object is compared with. Nobody owns the structs that a built-in kind always has.
func (s *store) blank() *unstructured.Unstructured {
	obj := emptyObject(s.Kind)
	if s.BuiltIn != nil {
		s.conformToGo(obj)
	}
	return obj
}

// blanks gives a field manager what a new object is compared with.
type blanks struct{ *store }

func (b blanks) New(kind schema.GroupVersionKind) (runtime.Object, error) {
	obj := b.blank()
	obj.SetGroupVersionKind(kind)
	return obj, nil
}

// track records in obj's managedFields what manager changes from old.
func (s *store) track(old, obj *unstructured.Unstructured, subresource, manager string) (*unstructured.Unstructured, error) {
	tracker, err := s.fieldManager(subresource)
	if err != nil {
		return nil, err
	}
	return tracker.UpdateNoErrors(old.DeepCopy(), obj, managerOrDefault(manager)).(*unstructured.Unstructured), nil
}

func emptyObject(kind schema.GroupVersionKind) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	return obj
}

// passThrough is the scheme of a CRD without a conversion webhook.
type passThrough struct{}

func (passThrough) New(kind schema.GroupVersionKind) (runtime.Object, error) {
	return emptyObject(kind), nil
}

func (passThrough) Default(runtime.Object) {}

func (passThrough) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	from := in.GetObjectKind().GroupVersionKind()
	to, ok := target.KindForGroupVersionKinds([]schema.GroupVersionKind{from})
	if !ok {
		return nil, runtime.NewNotRegisteredGVKErrForTarget("strict fake", from, target)
	}
	if to != from {
		in = in.DeepCopyObject()
		in.GetObjectKind().SetGroupVersionKind(to)
	}
	return in, nil
}

func (passThrough) Convert(_, _, _ any) error { return errors.ErrUnsupported }

func (passThrough) ConvertFieldLabel(_ schema.GroupVersionKind, label, value string) (string, string, error) {
	return label, value, nil
}
