package fakeutil

import (
	"errors"
	"maps"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/client-go/testing"
)

var metadataPath = field.NewPath("metadata")

func (s *store) create(namespace string, sent runtime.Object, opts metav1.CreateOptions) (*unstructured.Unstructured, error) {
	if err := invalidOptions("CreateOptions", metav1validation.ValidateCreateOptions(&opts)); err != nil {
		return nil, err
	}
	obj, err := s.decode(sent, opts.FieldValidation)
	if err == nil {
		err = s.place(obj, namespace)
	}
	if err != nil {
		return nil, err
	}
	wipeIdentity(obj)
	if obj, err = s.track(s.blank(), obj, "", opts.FieldManager); err != nil {
		return nil, err
	}
	for prefix := obj.GetGenerateName(); prefix != "" && obj.GetName() == ""; {
		// The server keeps a generated name within 63 characters.
		if obj.SetName(prefix[:min(len(prefix), 58)] + rand.String(5)); s.objects[keyOf(obj)] != nil {
			obj.SetName("")
		}
	}
	return s.insert(obj, opts.DryRun)
}

func wipeIdentity(obj *unstructured.Unstructured) {
	for _, name := range []string{"uid", "creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation", "selfLink"} {
		unstructured.RemoveNestedField(obj.Object, "metadata", name)
	}
}

func (s *store) insert(obj *unstructured.Unstructured, dryRun []string) (*unstructured.Unstructured, error) {
	if s.Status && !s.isCreatedWithStatus() {
		delete(obj.Object, "status")
	}
	s.fillIdentity(obj, nil)
	if err := s.validateCreate(obj); err != nil {
		return nil, err
	}
	if !namesNoRevision(obj.GetResourceVersion()) && len(dryRun) == 0 {
		return nil, errors.New("resourceVersion should not be set on objects to be created")
	}
	// A dry run looks for the name before it converts, and a real one afterwards.
	encoded, err := s.encode(obj)
	switch {
	case s.objects[keyOf(obj)] != nil && (err == nil || len(dryRun) > 0):
		return nil, apierrors.NewAlreadyExists(s.name().GroupResource(), obj.GetName())
	case err != nil:
		return nil, err
	case len(dryRun) == 0:
		s.put(encoded)
	}
	return s.view(encoded.obj)
}

func (s *store) update(action testing.UpdateActionImpl) (*unstructured.Unstructured, error) {
	if err := invalidOptions("UpdateOptions", metav1validation.ValidateUpdateOptions(&action.UpdateOptions)); err != nil {
		return nil, err
	}
	obj, err := s.decode(action.Object, action.UpdateOptions.FieldValidation)
	if err == nil {
		err = s.place(obj, action.Namespace)
	}
	if err != nil {
		return nil, err
	}
	old, err := s.get(action.Namespace, obj.GetName())
	if err == nil {
		err = s.checkPreconditions(old, obj.GetUID(), "")
	}
	if err == nil {
		obj, err = s.track(old, obj, action.Subresource, action.UpdateOptions.FieldManager)
	}
	if err != nil {
		return nil, err
	}
	return s.replace(old, obj, action.Subresource, action.UpdateOptions.DryRun)
}

// replace is the last step of every update, patch and apply.
func (s *store) replace(old, obj *unstructured.Unstructured, subresource string, dryRun []string) (*unstructured.Unstructured, error) {
	if namesNoRevision(obj.GetResourceVersion()) && s.takesUpdateWithoutVersion() {
		obj.SetResourceVersion(old.GetResourceVersion())
	}
	if namesNoRevision(obj.GetResourceVersion()) {
		return nil, apierrors.NewInvalid(schema.GroupKind{Group: s.Kind.Group, Kind: s.Plural}, old.GetName(),
			field.ErrorList{field.Invalid(metadataPath.Child("resourceVersion"), 0, "must be specified for an update")})
	}
	if err := s.checkPreconditions(old, "", obj.GetResourceVersion()); err != nil {
		return nil, err
	}
	obj = s.keepProtected(old, obj, subresource)
	if err := s.validateUpdate(obj, old, subresource); err != nil {
		return nil, err
	}
	encoded, err := s.encode(obj)
	switch {
	case old.GetDeletionTimestamp() != nil && len(obj.GetFinalizers()) == 0:
		// The object is not stored again, so it does not matter whether it converts.
		if len(dryRun) == 0 {
			s.remove(keyOf(old))
		}
		return obj, nil
	case err != nil:
		return nil, err
	case s.holds(encoded):
		return old, nil
	case len(dryRun) == 0:
		s.put(encoded)
	}
	return s.view(encoded.obj)
}

// keepProtected returns obj with all that this request may not change taken from old.
func (s *store) keepProtected(old, obj *unstructured.Unstructured, subresource string) *unstructured.Unstructured {
	if subresource == "status" {
		kept := old.DeepCopy()
		kept.SetManagedFields(obj.GetManagedFields())
		copyStatus(kept, obj)
		if s.statusCarriesMetadata() {
			kept.SetAnnotations(obj.GetAnnotations())
			kept.SetFinalizers(obj.GetFinalizers())
			kept.SetOwnerReferences(obj.GetOwnerReferences())
		}
		return kept
	}
	if s.Status {
		copyStatus(obj, old.DeepCopy())
	}
	obj.SetGeneration(old.GetGeneration())
	hasChanged := !reflect.DeepEqual(withoutMetadata(obj), withoutMetadata(old)) ||
		s.annotationsCount() && !maps.Equal(obj.GetAnnotations(), old.GetAnnotations())
	if hasChanged && s.countsGenerations() {
		obj.SetGeneration(old.GetGeneration() + 1)
	}
	obj.SetCreationTimestamp(old.GetCreationTimestamp())
	s.fillIdentity(obj, old)
	if old.GetDeletionTimestamp() != nil {
		obj.SetDeletionTimestamp(old.GetDeletionTimestamp())
	}
	if obj.GetDeletionGracePeriodSeconds() == nil {
		obj.SetDeletionGracePeriodSeconds(old.GetDeletionGracePeriodSeconds())
	}
	return obj
}

func copyStatus(to, from *unstructured.Unstructured) {
	delete(to.Object, "status")
	if status, found := from.Object["status"]; found {
		to.Object["status"] = status
	}
}

func withoutMetadata(obj *unstructured.Unstructured) map[string]any {
	content := maps.Clone(obj.Object)
	delete(content, "metadata")
	return content
}

// withoutTimes lets a write that only renews a manager's time count as no change.
func withoutTimes(obj *unstructured.Unstructured) map[string]any {
	entries := obj.GetManagedFields()
	for i := range entries {
		entries[i].Time = nil
	}
	obj = obj.DeepCopy()
	obj.SetManagedFields(entries)
	return obj.Object
}
