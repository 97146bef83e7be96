package fakeutil

import (
	"encoding/json"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/testing"
)

// As a tracker, the server is a test's back door: objects are stored as they
// are given, status included, and only what they lack is filled in.

func optional[T any](opts []T) (first T) {
	if len(opts) > 0 {
		first = opts[0]
	}
	return first
}

// Add stores an object, or each item of a list.
func (server *Server) Add(obj runtime.Object) error {
	if meta.IsListType(obj) {
		return meta.EachListItem(obj, server.Add)
	}
	s, err := server.storeFor(obj)
	if err != nil {
		return err
	}
	return server.Create(s.name(), obj, "")
}

// Create stores a new object.
func (server *Server) Create(name schema.GroupVersionResource, obj runtime.Object, namespace string, _ ...metav1.CreateOptions) error {
	return server.seed(name, obj, namespace, false)
}

// Update replaces an object.
func (server *Server) Update(name schema.GroupVersionResource, obj runtime.Object, namespace string, _ ...metav1.UpdateOptions) error {
	return server.seed(name, obj, namespace, true)
}

// Patch replaces an object with its patched form.
func (server *Server) Patch(name schema.GroupVersionResource, obj runtime.Object, namespace string, _ ...metav1.PatchOptions) error {
	return server.seed(name, obj, namespace, true)
}

func (server *Server) seed(name schema.GroupVersionResource, obj runtime.Object, namespace string, replace bool) error {
	_, err := locked(server, name, func(s *store) (*unstructured.Unstructured, error) {
		seeded, err := s.decode(obj, metav1.FieldValidationIgnore)
		if err != nil {
			return nil, err
		}
		if namespace == "" {
			namespace = seeded.GetNamespace()
		}
		if err := s.place(seeded, namespace); err != nil {
			return nil, err
		}
		old := s.objects[keyOf(seeded)]
		switch {
		case old != nil && !replace:
			return nil, apierrors.NewAlreadyExists(name.GroupResource(), seeded.GetName())
		case old == nil && replace:
			return nil, apierrors.NewNotFound(name.GroupResource(), seeded.GetName())
		}
		s.fillIdentity(seeded, old)
		encoded, err := s.encode(seeded)
		if err != nil {
			return nil, err
		}
		if given, err := strconv.ParseUint(seeded.GetResourceVersion(), 10, 63); err == nil && !replace && given > 0 {
			return s.insertAt(given, encoded.obj), nil
		}
		s.put(encoded)
		return encoded.obj, nil
	})
	return err
}

// insertAt stores a new object that keeps its resourceVersion, so that a test can
// update with the value that it seeded.
func (s *store) insertAt(revision uint64, obj *unstructured.Unstructured) *unstructured.Unstructured {
	if s.server.isInUse {
		// The past is settled: a watch that follows an earlier list must get the object.
		revision = max(revision, s.server.revision+1)
	}
	s.server.revision = max(s.server.revision, revision)
	s.objects[keyOf(obj)] = obj
	s.server.collector.note(s, nil, obj)
	s.notify(change{revision: revision, new: obj})
	return obj
}

// Apply is a server-side apply to the main resource.
func (server *Server) Apply(name schema.GroupVersionResource, configuration runtime.Object, namespace string, opts ...metav1.PatchOptions) error {
	accessor, err := meta.Accessor(configuration)
	if err != nil {
		return err
	}
	data, err := json.Marshal(configuration)
	if err != nil {
		return err
	}
	_, _, err = server.React(testing.NewPatchActionWithOptions(name, namespace, accessor.GetName(), types.ApplyPatchType, data, optional(opts)))
	return err
}

// Get returns an object.
func (server *Server) Get(name schema.GroupVersionResource, namespace, object string, _ ...metav1.GetOptions) (runtime.Object, error) {
	return inUse(server, name, func(s *store) (runtime.Object, error) {
		return s.answer(s.get(namespace, object))
	})
}

// List returns the matching objects.
func (server *Server) List(name schema.GroupVersionResource, _ schema.GroupVersionKind, namespace string, opts ...metav1.ListOptions) (runtime.Object, error) {
	return inUse(server, name, func(s *store) (runtime.Object, error) {
		return s.list(namespace, optional(opts))
	})
}

// Watch returns the changes to the matching objects.
func (server *Server) Watch(name schema.GroupVersionResource, namespace string, opts ...metav1.ListOptions) (watch.Interface, error) {
	return inUse(server, name, func(s *store) (watch.Interface, error) {
		return s.watch(namespace, optional(opts))
	})
}

// Delete removes an object at once, whatever its finalizers.
func (server *Server) Delete(name schema.GroupVersionResource, namespace, object string, _ ...metav1.DeleteOptions) error {
	_, err := inUse(server, name, func(s *store) (*unstructured.Unstructured, error) {
		old, err := s.find(namespace, object)
		if err == nil {
			s.remove(keyOf(old))
		}
		return old, err
	})
	return err
}
