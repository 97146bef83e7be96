package fakeutil

import (
	"errors"
	"fmt"
	"net/http"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/merge"
)

// Server answers a fake clientset's requests by the API server's rules for
// custom resources. It is safe for concurrent use.
type Server struct {
	scheme *runtime.Scheme
	schema *merge.Schema
	stores map[schema.GroupVersionResource]*store
	// answersUntyped is for a client that decodes the answers itself.
	answersUntyped bool

	mu        sync.Mutex
	revision  uint64
	collector *collector
	// isInUse says that more than seeding has happened, so that a client may know a revision.
	isInUse bool
}

// NewServer returns an empty server for the resources.
func NewServer(scheme *runtime.Scheme, mergeSchema *merge.Schema, resources []Resource) *Server {
	server := &Server{scheme: scheme, schema: mergeSchema, stores: map[schema.GroupVersionResource]*store{}, revision: 1}
	server.collector = newCollector(server)
	shared := map[schema.GroupKind]*shelf{}
	for _, resource := range resources {
		s := &store{Resource: resource, server: server, validator: ValidatorOf(resource.Kind)}
		server.stores[resource.name()] = s
		kind := resource.Kind.GroupKind()
		if resource.Conversion == nil {
			newShelf().add(s)
			continue
		}
		if shared[kind] == nil {
			shared[kind] = newShelf()
		}
		shared[kind].add(s)
	}
	return server
}

// AnswerUntyped makes every object and list that the server returns an
// *unstructured.Unstructured. It must be called before the first request.
func (server *Server) AnswerUntyped() { server.answersUntyped = true }

// SetStatusSubresource turns the subresource on or off for the kind of obj.
func SetStatusSubresource(tracker testing.ObjectTracker, obj runtime.Object, enabled bool) error {
	server, isStrict := tracker.(*Server)
	if !isStrict {
		return errors.New("only a clientset from NewStrictClientset knows about subresources")
	}
	s, err := server.storeFor(obj)
	if err != nil {
		return err
	}
	server.mu.Lock()
	defer server.mu.Unlock()
	s.Status = enabled
	return nil
}

func (server *Server) storeFor(obj runtime.Object) (*store, error) {
	kinds, _, err := server.scheme.ObjectKinds(obj)
	if err != nil {
		return nil, err
	}
	for _, kind := range kinds {
		for _, s := range server.stores {
			if s.Kind == kind {
				return s, nil
			}
		}
	}
	return nil, fmt.Errorf("the clientset has no client for %T", obj)
}

func (server *Server) serves(kind schema.GroupVersionKind) bool {
	for _, s := range server.stores {
		if s.Kind == kind {
			return true
		}
	}
	return false
}

// inUse is locked for a client's request, as opposed to seeding. It refuses a version that is not served, and sets
// isInUse.
func inUse[T any](server *Server, name schema.GroupVersionResource, do func(*store) (T, error)) (T, error) {
	return locked(server, name, func(s *store) (T, error) {
		if s.Unserved {
			var none T
			return none, noSuchPath(name)
		}
		server.isInUse = true
		return do(s)
	})
}

// locked runs do with the resource's store, and gives its error the form that
// a client would see.
func locked[T any](server *Server, name schema.GroupVersionResource, do func(*store) (T, error)) (T, error) {
	server.mu.Lock()
	defer server.mu.Unlock()
	s := server.stores[name]
	if s == nil {
		var none T
		return none, noSuchPath(name)
	}
	result, err := do(s)
	server.collector.run()
	var status apierrors.APIStatus
	if err != nil && !errors.As(err, &status) && !errors.Is(err, errNoName) {
		err = &apierrors.StatusError{ErrStatus: metav1.Status{Status: metav1.StatusFailure, Code: http.StatusInternalServerError, Message: err.Error()}}
	}
	return result, err
}

// React implements Backend.
func (server *Server) React(action testing.Action) (bool, runtime.Object, error) {
	if action.GetResource().Group == "" && server.stores[action.GetResource()] == nil {
		return false, nil, nil // the fake discovery client's
	}
	result, err := inUse(server, action.GetResource(), func(s *store) (runtime.Object, error) {
		return s.serve(action)
	})
	return true, result, err
}

func (s *store) serve(action testing.Action) (runtime.Object, error) {
	if err := s.checkPath(action); err != nil {
		return nil, err
	}
	if err := s.checkBodySize(action); err != nil {
		return nil, err
	}
	if action.GetSubresource() == "scale" {
		return s.scale(action)
	}
	switch action := action.(type) {
	case testing.GetActionImpl:
		return s.answer(s.get(action.Namespace, action.Name))
	case testing.ListActionImpl:
		return s.list(action.Namespace, action.ListOptions)
	case testing.CreateActionImpl:
		if action.Subresource == "" {
			return s.answer(s.create(action.Namespace, action.Object, action.CreateOptions))
		}
	case testing.UpdateActionImpl:
		return s.answer(s.update(action))
	case testing.PatchActionImpl:
		return s.answer(s.patch(action))
	case testing.DeleteActionImpl:
		return nil, s.delete(action.Namespace, action.Name, action.DeleteOptions)
	case testing.DeleteCollectionActionImpl:
		return nil, s.deleteCollection(action)
	}
	return nil, apierrors.NewMethodNotSupported(s.name().GroupResource(), action.GetVerb())
}
