package fakeutil

import (
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// errNoName is what a real client says before it sends anything.
var errNoName = errors.New("resource name may not be empty")

// store serves one version of a resource. Its methods take and return objects of that version.
type store struct {
	Resource
	*shelf
	server *Server
	// validator is nil for a kind whose schema is not enforced.
	validator Validator
	watchers  []*watcher
}

// state is the objects of one resource at one revision.
type state map[types.NamespacedName]*unstructured.Unstructured

func keyOf(obj *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: obj.GetNamespace(), Name: obj.GetName()}
}

func (s *store) get(namespace, name string) (*unstructured.Unstructured, error) {
	stored, err := s.find(namespace, name)
	if err != nil {
		return nil, err
	}
	return s.view(stored)
}

// find returns an object as it is stored.
func (s *store) find(namespace, name string) (*unstructured.Unstructured, error) {
	if name == "" {
		return nil, errNoName
	}
	if obj := s.objects[types.NamespacedName{Namespace: namespace, Name: name}]; obj != nil {
		return obj, nil
	}
	return nil, apierrors.NewNotFound(s.name().GroupResource(), name)
}

// place puts obj into the namespace of its request.
func (s *store) place(obj *unstructured.Unstructured, namespace string) error {
	switch {
	case !s.Namespaced:
		obj.SetNamespace("")
	case obj.GetNamespace() == "":
		obj.SetNamespace(namespace)
	case obj.GetNamespace() != namespace:
		return apierrors.NewBadRequest("the namespace of the provided object does not match the namespace sent on the request")
	}
	return nil
}

// fillIdentity gives obj what the server assigns: that of old, or else new values.
func (s *store) fillIdentity(obj, old *unstructured.Unstructured) {
	if old == nil {
		old = &unstructured.Unstructured{}
		old.SetUID(types.UID(fmt.Sprintf("%08x-%04x-4%03x-8%03x-%012x", rand.Int63nRange(0, 1<<32), rand.Intn(1<<16), rand.Intn(1<<12), rand.Intn(1<<12), rand.Int63nRange(0, 1<<48))))
		old.SetCreationTimestamp(metav1.Now())
		if s.countsGenerations() {
			old.SetGeneration(1)
		}
	}
	if obj.GetUID() == "" {
		obj.SetUID(old.GetUID())
	}
	if created := obj.GetCreationTimestamp(); created.IsZero() {
		obj.SetCreationTimestamp(old.GetCreationTimestamp())
	}
	if obj.GetGeneration() == 0 {
		obj.SetGeneration(old.GetGeneration())
	}
}

func (s *store) checkPreconditions(obj *unstructured.Unstructured, uid types.UID, resourceVersion string) error {
	var err error
	switch {
	case uid != "" && uid != obj.GetUID():
		err = fmt.Errorf("the UID in the precondition (%s) does not match the UID in record (%s)", uid, obj.GetUID())
	case resourceVersion != "" && resourceVersion != obj.GetResourceVersion():
		err = errors.New("the object has been modified; please apply your changes to the latest version and try again")
	default:
		return nil
	}
	return apierrors.NewConflict(s.name().GroupResource(), obj.GetName(), err)
}

func (s *store) invalid(name string, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return apierrors.NewInvalid(s.Kind.GroupKind(), name, errs)
}

func invalidOptions(kind string, errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return apierrors.NewInvalid(schema.GroupKind{Group: metav1.GroupName, Kind: kind}, "", errs)
}

// answer returns a copy of obj for the client.
func (s *store) answer(obj *unstructured.Unstructured, err error) (runtime.Object, error) {
	if err != nil {
		return nil, err
	}
	return s.convert(s.Kind, obj.Object)
}

func (s *store) convert(kind schema.GroupVersionKind, content map[string]any) (runtime.Object, error) {
	if !s.server.answersUntyped {
		return s.typed(kind, content)
	}
	result := &unstructured.Unstructured{}
	err := fromContent(content, &result.Object)
	result.SetGroupVersionKind(kind)
	return result, err
}

// typed returns content as a typed client decodes it, which clears its TypeMeta.
func (s *store) typed(kind schema.GroupVersionKind, content map[string]any) (runtime.Object, error) {
	result, err := s.server.scheme.New(kind)
	if err == nil {
		err = fromContent(content, &result)
	}
	if err != nil {
		return nil, err
	}
	result.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
	return result, nil
}
