package fakeutil

import (
	"fmt"
	"slices"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/testing"
)

// checkFields refuses, under strict field validation, what would otherwise be pruned.
func (s *store) checkFields(obj *unstructured.Unstructured, fieldValidation string) error {
	if fieldValidation != metav1.FieldValidationStrict {
		return nil
	}
	// The CRD does not describe metadata, so the Go type has to.
	errs := unknownTo(&metav1.PartialObjectMetadata{}, map[string]any{"metadata": obj.Object["metadata"]})
	paths := s.conform(obj.DeepCopy(), dropNulls).unknownFields
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		errs = append(errs, fmt.Errorf("unknown field %q", path[1:]))
	}
	return strictError(errs)
}

// checkScaleFields is checkFields for a patch of the scale subresource.
func (s *store) checkScaleFields(parent *unstructured.Unstructured, action testing.PatchActionImpl) error {
	if action.PatchOptions.FieldValidation != metav1.FieldValidationStrict {
		return nil
	}
	scale, isSet := s.readScale(parent)
	if !isSet {
		scale.Spec.Replicas = unsetReplicas
	}
	current, err := toContent(scale)
	if err != nil {
		return err
	}
	var patched map[string]any
	if err := applyPatch(&current.Object, action.PatchType, action.Patch, &patched); err != nil {
		return err
	}
	return invalidPatch(strictError(unknownTo(&autoscalingv1.Scale{}, patched)))
}

// unknownTo names the fields of content that the type of empty lacks. A value of
// the wrong type is not its concern, since decoding refuses that in any mode.
func unknownTo(empty runtime.Object, content map[string]any) []error {
	err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(content, empty, true)
	if unknown, isStrict := runtime.AsStrictDecodingError(err); isStrict {
		return unknown.Errors()
	}
	return nil
}

func strictError(errs []error) error {
	if len(errs) == 0 {
		return nil
	}
	return runtime.NewStrictDecodingError(errs)
}
