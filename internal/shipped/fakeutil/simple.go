package fakeutil

import (
	"errors"
	"strings"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/testing"
)

// Backend is the storage behind a fake clientset.
type Backend interface {
	testing.ObjectTracker
	// React answers the clientset's requests.
	React(action testing.Action) (handled bool, result runtime.Object, err error)
}

// Serve seeds backend with objects and makes it answer fake's requests.
func Serve(fake *testing.Fake, backend Backend, objects []runtime.Object) error {
	for _, obj := range objects {
		if err := backend.Add(obj); err != nil {
			return err
		}
	}
	fake.AddReactor("*", "*", backend.React)
	fake.AddWatchReactor("*", func(action testing.Action) (bool, watch.Interface, error) {
		request, _ := action.(testing.WatchActionImpl)
		watcher, err := backend.Watch(action.GetResource(), action.GetNamespace(), request.ListOptions)
		return true, watcher, err
	})
	return nil
}

// Repair teaches one of client-go's trackers the real plurals, which it would
// guess from the kinds, and the scale subresource.
func Repair(tracker testing.ObjectTracker, scheme *runtime.Scheme, resources []Resource) Backend {
	repaired := simple{tracker, scheme, map[schema.GroupVersionResource]Resource{}}
	for _, resource := range resources {
		repaired.resources[resource.name()] = resource
	}
	return repaired
}

type simple struct {
	testing.ObjectTracker
	scheme    *runtime.Scheme
	resources map[schema.GroupVersionResource]Resource
}

func (s simple) guessed(name schema.GroupVersionResource) schema.GroupVersionResource {
	if resource, known := s.resources[name]; known {
		name, _ = meta.UnsafeGuessKindToResource(resource.Kind)
	}
	return name
}

// renamed keeps the guessed plural out of errors.
func (s simple) renamed(name schema.GroupVersionResource, err error) error {
	var status *apierrors.StatusError
	if guess := s.guessed(name).Resource; errors.As(err, &status) && status.ErrStatus.Details != nil && status.ErrStatus.Details.Kind == guess {
		status.ErrStatus.Details.Kind = name.Resource
		status.ErrStatus.Message = strings.Replace(status.ErrStatus.Message, guess, name.Resource, 1)
	}
	return err
}

func (s simple) Get(name schema.GroupVersionResource, namespace, object string, opts ...metav1.GetOptions) (runtime.Object, error) {
	obj, err := s.ObjectTracker.Get(s.guessed(name), namespace, object, opts...)
	return obj, s.renamed(name, err)
}

func (s simple) List(name schema.GroupVersionResource, kind schema.GroupVersionKind, namespace string, opts ...metav1.ListOptions) (runtime.Object, error) {
	return s.ObjectTracker.List(s.guessed(name), kind, namespace, opts...)
}

func (s simple) Watch(name schema.GroupVersionResource, namespace string, opts ...metav1.ListOptions) (watch.Interface, error) {
	return s.ObjectTracker.Watch(s.guessed(name), namespace, opts...)
}

func (s simple) Create(name schema.GroupVersionResource, obj runtime.Object, namespace string, opts ...metav1.CreateOptions) error {
	return s.renamed(name, s.ObjectTracker.Create(s.guessed(name), obj, namespace, opts...))
}

func (s simple) Update(name schema.GroupVersionResource, obj runtime.Object, namespace string, opts ...metav1.UpdateOptions) error {
	return s.renamed(name, s.ObjectTracker.Update(s.guessed(name), obj, namespace, opts...))
}

func (s simple) Patch(name schema.GroupVersionResource, obj runtime.Object, namespace string, opts ...metav1.PatchOptions) error {
	return s.renamed(name, s.ObjectTracker.Patch(s.guessed(name), obj, namespace, opts...))
}

func (s simple) Apply(name schema.GroupVersionResource, obj runtime.Object, namespace string, opts ...metav1.PatchOptions) error {
	return s.renamed(name, s.ObjectTracker.Apply(s.guessed(name), obj, namespace, opts...))
}

func (s simple) Delete(name schema.GroupVersionResource, namespace, object string, opts ...metav1.DeleteOptions) error {
	return s.renamed(name, s.ObjectTracker.Delete(s.guessed(name), namespace, object, opts...))
}

func (s simple) React(action testing.Action) (bool, runtime.Object, error) {
	if action.GetSubresource() != "scale" {
		return testing.ObjectReaction(s)(action)
	}
	scale, err := s.scale(action)
	if err != nil {
		return true, nil, err
	}
	return true, scale, nil
}

// scale is as lax as the tracker: it never conflicts, and reads unset as 0.
func (s simple) scale(action testing.Action) (*autoscalingv1.Scale, error) {
	resource, request := s.resources[action.GetResource()], scaleRequestOf(action)
	if resource.Scale == nil {
		return nil, apierrors.NewNotFound(action.GetResource().GroupResource(), request.name)
	}
	stored, err := s.Get(action.GetResource(), action.GetNamespace(), request.name)
	if err != nil {
		return nil, err
	}
	parent, err := toContent(stored)
	if err != nil {
		return nil, err
	}
	scale, _ := resource.Scale.read(parent)
	if request.change == nil {
		return scale, nil
	}
	if scale, err = request.change(scale); err != nil {
		return nil, err
	}
	if err := resource.Scale.setReplicas(parent, scale.Spec.Replicas); err != nil {
		return nil, err
	}
	changed, err := s.scheme.New(resource.Kind)
	if err == nil {
		err = fromContent(parent.Object, &changed)
	}
	if err == nil {
		err = s.Update(action.GetResource(), changed, action.GetNamespace(), request.options)
	}
	scale, _ = resource.Scale.read(parent)
	return scale, err
}
