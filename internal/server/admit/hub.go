package admit

import (
	"maps"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/server/policy"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

// Hub stands in for the webhook and the admission policies of a kind with +crdsmith:conversion:hub.
type Hub struct {
	// Table lacks the kind's hand-written functions, if it has any.
	Table    *convert.Kind
	policies []*policy.Evaluator
}

// NewHub returns the conversion table and the policies that crdsmith generates for a kind. There are policies only
// if crdsmith generates the CRD too.
func NewHub(kind *versions.Kind) *Hub {
	hub := &Hub{Table: kind.Table()}
	if kind.CRD.Origin == schema.FromMarkers {
		for _, p := range policy.For(kind) {
			hub.policies = append(hub.policies, policy.NewEvaluator(p))
		}
	}
	return hub
}

// convert returns a copy of an object in a version, neither pruned nor defaulted.
func (h *Hub) convert(obj *unstructured.Unstructured, version string) (*unstructured.Unstructured, error) {
	converted, err := h.Table.Convert(obj.Object, version)
	if err != nil {
		return nil, err
	}
	return (&unstructured.Unstructured{Object: converted}).DeepCopy(), nil
}

// judge returns the first policy's refusal of a write that has passed validation. old is nil for a create.
func (h *Hub) judge(obj, old *unstructured.Unstructured, subresource, manager string) (refusal, err error) {
	through := obj.GroupVersionKind().Version
	for _, p := range h.policies {
		if !p.Matches(through, subresource) {
			continue
		}
		request := policy.Request{Through: through, Subresource: subresource, Manager: manager}
		if request.Object, err = h.Table.Convert(obj.Object, p.Version); err == nil && old != nil {
			request.Old, err = h.Table.Convert(old.Object, p.Version)
		}
		if err != nil {
			return nil, err
		}
		denial, err := p.Denial(request)
		if denial != "" {
			return &apierrors.StatusError{ErrStatus: metav1.Status{
				Status: metav1.StatusFailure, Code: http.StatusUnprocessableEntity, Reason: metav1.StatusReasonInvalid, Message: denial,
			}}, nil
		} else if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// isConversions reports whether an annotation's key is one that the conversion of a group keeps.
func isConversions(key, group string) bool { return strings.HasPrefix(key, convert.Prefix(group)) }

// keepSavedValues gives obj the conversion's annotations of old, unless it has its own.
func keepSavedValues(obj, old *unstructured.Unstructured) {
	annotations := obj.GetAnnotations()
	for key, value := range old.GetAnnotations() {
		if _, isStated := annotations[key]; !isStated && isConversions(key, obj.GroupVersionKind().Group) {
			_ = unstructured.SetNestedField(obj.Object, value, "metadata", "annotations", key) // the metadata has been decoded
		}
	}
}

// WithoutSavedValues removes the conversion's annotations from an object.
func WithoutSavedValues(obj *unstructured.Unstructured) {
	annotations := obj.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, _ string) bool { return isConversions(key, obj.GroupVersionKind().Group) })
	if len(annotations) == 0 {
		annotations = nil
	}
	obj.SetAnnotations(annotations)
}
