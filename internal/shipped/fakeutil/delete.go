package fakeutil

import (
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/testing"
)

func (s *store) delete(namespace, name string, opts metav1.DeleteOptions) error {
	if err := checkDeleteOptions(opts); err != nil {
		return err
	}
	old, err := s.get(namespace, name)
	if err != nil {
		return err
	}
	if !meets(old, opts.Preconditions) {
		return s.unmetPreconditions(name)
	}
	if policyOf(opts) == "" && s.orphansByDefault() && !slices.Contains(old.GetFinalizers(), metav1.FinalizerDeleteDependents) {
		orphan := metav1.DeletePropagationOrphan
		opts.PropagationPolicy = &orphan
	}
	finalizers := finalizersAfterDelete(old.GetFinalizers(), opts)
	switch {
	case len(opts.DryRun) > 0:
	case len(finalizers) == 0 && len(old.GetFinalizers()) > 0 && requiresVersion(opts.Preconditions):
		// A quirk: when the policy drops the last finalizer, the server compares the version with an empty one.
		return s.unmetPreconditions(name)
	case len(finalizers) == 0:
		s.remove(keyOf(old))
	default:
		return s.markAsDeleting(old, finalizers)
	}
	return nil
}

// markAsDeleting sets an object's deletionTimestamp and finalizers. If the object has both already, it is written
// only if it is stored in another form than a write would give it.
func (s *store) markAsDeleting(old *unstructured.Unstructured, finalizers []string) error {
	marked := old.DeepCopy()
	if old.GetDeletionTimestamp() == nil || !slices.Equal(finalizers, old.GetFinalizers()) {
		marked = markedAsDeleting(old, finalizers)
	}
	encoded, err := s.encode(marked)
	if err == nil && !s.holds(encoded) {
		s.put(encoded)
	}
	return err
}

func checkDeleteOptions(opts metav1.DeleteOptions) error {
	return invalidOptions("DeleteOptions", metav1validation.ValidateDeleteOptions(&opts))
}

func (s *store) unmetPreconditions(name string) error {
	reason := errors.New("the preconditions do not match the object, which may have been modified or recreated")
	return apierrors.NewConflict(s.name().GroupResource(), name, reason)
}

func requiresVersion(required *metav1.Preconditions) bool {
	return required != nil && required.ResourceVersion != nil
}

func meets(obj *unstructured.Unstructured, required *metav1.Preconditions) bool {
	if required == nil {
		return true
	}
	hasUID := required.UID == nil || *required.UID == obj.GetUID()
	hasVersion := required.ResourceVersion == nil || *required.ResourceVersion == obj.GetResourceVersion()
	return hasUID && hasVersion
}

// finalizersAfterDelete leaves the garbage collector the one finalizer that the
// request's policy calls for. Without a policy, an earlier one stands.
func finalizersAfterDelete(current []string, opts metav1.DeleteOptions) []string {
	var wanted []string
	switch policyOf(opts) {
	case "":
		return current
	case metav1.DeletePropagationOrphan:
		wanted = []string{metav1.FinalizerOrphanDependents}
	case metav1.DeletePropagationForeground:
		wanted = []string{metav1.FinalizerDeleteDependents}
	}
	others := slices.DeleteFunc(slices.Clone(current), func(finalizer string) bool {
		return finalizer == metav1.FinalizerOrphanDependents || finalizer == metav1.FinalizerDeleteDependents
	})
	finalizers := slices.Concat(others, wanted)
	if sets.New(finalizers...).Equal(sets.New(current...)) {
		return current // a new order alone would be a write
	}
	return finalizers
}

func policyOf(opts metav1.DeleteOptions) metav1.DeletionPropagation {
	orphan := opts.OrphanDependents //nolint:staticcheck // deprecated, but the server still obeys it
	switch {
	case opts.PropagationPolicy != nil:
		return *opts.PropagationPolicy
	case orphan == nil:
		return ""
	case *orphan:
		return metav1.DeletePropagationOrphan
	}
	return metav1.DeletePropagationBackground
}

func markedAsDeleting(old *unstructured.Unstructured, finalizers []string) *unstructured.Unstructured {
	marked := old.DeepCopy()
	marked.SetFinalizers(finalizers)
	marked.SetDeletionGracePeriodSeconds(new(int64))
	if old.GetDeletionTimestamp() == nil {
		now := metav1.Now()
		marked.SetDeletionTimestamp(&now)
		if old.GetGeneration() > 0 {
			marked.SetGeneration(old.GetGeneration() + 1)
		}
	}
	return marked
}

func (s *store) deleteCollection(action testing.DeleteCollectionActionImpl) error {
	objects, _, err := s.page(action.Namespace, action.ListOptions)
	if err != nil {
		return err
	}
	if err := checkDeleteOptions(action.DeleteOptions); err != nil {
		return err
	}
	for _, obj := range objects {
		err := s.delete(obj.GetNamespace(), obj.GetName(), action.DeleteOptions)
		// An old state can hold objects that are gone.
		if err != nil && !apierrors.IsNotFound(err) {
			return err
		}
	}
	return nil
}
