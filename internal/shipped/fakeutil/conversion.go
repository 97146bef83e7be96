package fakeutil

import (
	"fmt"
	"maps"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Conversion is the part of a conversion webhook that knows one version of a kind.
type Conversion struct {
	// decode returns content as the version's Go type. The others take and return Go types.
	decode         func(content map[string]any) (any, error)
	toHub, fromHub func(in any) (out any, err error)
}

// Hub returns the conversion of the version that the others convert to and from.
func Hub[H any]() *Conversion {
	same := func(in any) (any, error) { return in, nil }
	return &Conversion{decode: decodeAs[H], toHub: same, fromHub: same}
}

// Spoke returns the conversion of any other version.
func Spoke[S, H any](
	toHub func(*S, *H, conversion.Scope) error, fromHub func(*H, *S, conversion.Scope) error,
) *Conversion {
	return &Conversion{decode: decodeAs[S], toHub: intoNew(toHub), fromHub: intoNew(fromHub)}
}

func decodeAs[T any](content map[string]any) (any, error) {
	typed := new(T)
	return typed, fromContent(content, typed)
}

func intoNew[In, Out any](convert func(*In, *Out, conversion.Scope) error) func(any) (any, error) {
	return func(in any) (any, error) {
		out := new(Out)
		return out, convert(in.(*In), out, nil)
	}
}

// callWebhook returns a new object in the version of to, neither pruned nor defaulted.
func callWebhook(obj *unstructured.Unstructured, from, to Resource) (*unstructured.Unstructured, error) {
	converted := &unstructured.Unstructured{}
	typed, err := from.Conversion.decode(obj.Object)
	if err == nil {
		typed, err = from.Conversion.toHub(typed)
	}
	if err == nil {
		typed, err = to.Conversion.fromHub(typed)
	}
	if err == nil {
		err = fromContent(typed, &converted.Object)
	}
	if err != nil {
		// The cause is not wrapped, since a webhook's error reaches the client only as text.
		return nil, fmt.Errorf("conversion webhook for %v failed: %s", from.Kind, err.Error())
	}
	converted.SetGroupVersionKind(to.Kind)
	if err := restoreMetadata(converted, obj); err != nil {
		return nil, fmt.Errorf("conversion webhook for %v returned invalid metadata: %w", from.Kind, err)
	}
	return converted, nil
}

// restoreMetadata undoes all that a conversion has done to the metadata, but for labels and annotations.
func restoreMetadata(converted, original *unstructured.Unstructured) error {
	labels, annotations := converted.GetLabels(), converted.GetAnnotations()
	metadata, isObject := runtime.DeepCopyJSONValue(original.Object["metadata"]).(map[string]any)
	if !isObject {
		metadata = map[string]any{}
	}
	converted.Object["metadata"] = metadata
	converted.SetLabels(labels)
	converted.SetAnnotations(annotations)

	if !maps.Equal(labels, original.GetLabels()) {
		if errs := metav1validation.ValidateLabels(labels, metadataPath.Child("labels")); len(errs) > 0 {
			return errs.ToAggregate()
		}
	}
	if maps.Equal(annotations, original.GetAnnotations()) {
		return nil
	}
	return validation.ValidateAnnotations(annotations, metadataPath.Child("annotations")).ToAggregate()
}

// webhookScheme lets a field manager compare what managers own in different versions.
type webhookScheme struct {
	passThrough
	*shelf
}

func (w webhookScheme) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	kind := in.GetObjectKind().GroupVersionKind()
	wanted, _ := target.KindForGroupVersionKinds([]schema.GroupVersionKind{kind})
	from, to := w.version(kind), w.version(wanted)
	obj, isContent := in.(*unstructured.Unstructured)
	// The server spares the webhook an object that has only its apiVersion and kind.
	const typeFields = 2
	if from == nil || to == nil || from == to || !isContent || len(obj.Object) == typeFields {
		return w.passThrough.ConvertToVersion(in, target)
	}
	return callWebhook(obj, from.Resource, to.Resource)
}
