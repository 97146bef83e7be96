package fakeutil

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"

	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Conversion is what a fake knows of one version of a kind with a conversion webhook.
type Conversion struct {
	webhook http.Handler
	// checkType returns an error if the version's Go type cannot hold some content.
	checkType func(content map[string]any) error
}

// ConvertedBy returns the conversion of the version with the Go type T.
func ConvertedBy[T any](webhook http.Handler) *Conversion {
	return &Conversion{webhook, func(content map[string]any) error { return fromContent(content, new(T)) }}
}

// review sends a ConversionReview for one object, as the server does.
func (c *Conversion) review(content map[string]any, apiVersion string) (map[string]any, error) {
	body, err := json.Marshal(map[string]any{
		"apiVersion": "apiextensions.k8s.io/v1", "kind": "ConversionReview",
		"request": map[string]any{"desiredAPIVersion": apiVersion, "objects": []any{content}},
	})
	if err != nil {
		return nil, err
	}
	recorder := httptest.NewRecorder()
	c.webhook.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, "/convert", bytes.NewReader(body)))
	var answer struct {
		Response struct {
			ConvertedObjects []map[string]any `json:"convertedObjects"`
			Result           metav1.Status    `json:"result"`
		} `json:"response"`
	}
	if err := utiljson.Unmarshal(recorder.Body.Bytes(), &answer); err != nil {
		return nil, err
	}
	if len(answer.Response.ConvertedObjects) != 1 {
		return nil, errors.New(answer.Response.Result.Message)
	}
	return answer.Response.ConvertedObjects[0], nil
}

// callWebhook returns a new object in the version of to, neither pruned nor defaulted.
func callWebhook(obj *unstructured.Unstructured, from, to Resource) (*unstructured.Unstructured, error) {
	content, err := from.Conversion.review(obj.Object, to.Kind.GroupVersion().String())
	if err != nil {
		return nil, fmt.Errorf("conversion webhook for %v failed: %w", from.Kind, err)
	}
	converted := &unstructured.Unstructured{Object: content}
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
