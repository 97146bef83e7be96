package fakeutil

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/testing"
)

func (s *store) checkPatch(action testing.PatchActionImpl) error {
	known := []types.PatchType{types.JSONPatchType, types.MergePatchType, types.ApplyPatchType}
	if s.BuiltIn != nil {
		known = append(known, types.StrategicMergePatchType)
	}
	if slices.Contains(known, action.PatchType) {
		if action.PatchType != types.ApplyPatchType && !json.Valid(action.Patch) {
			return apierrors.NewBadRequest("invalid JSON patch")
		}
		return invalidOptions("PatchOptions", metav1validation.ValidatePatchOptions(&action.PatchOptions, action.PatchType))
	}
	return &apierrors.StatusError{ErrStatus: metav1.Status{
		Status: metav1.StatusFailure, Code: http.StatusUnsupportedMediaType, Reason: metav1.StatusReasonUnsupportedMediaType,
		Message: fmt.Sprintf("custom resources take no patch of type %s; use a JSON patch, a merge patch or apply", action.PatchType),
	}}
}

// applyPatch fills into with current after a JSON or merge patch.
func applyPatch[T any](current *T, patchType types.PatchType, patch []byte, into *T) error {
	data, err := json.Marshal(current)
	if err != nil {
		return err
	}
	if patchType == types.JSONPatchType {
		operations, err := jsonpatch.DecodePatch(patch)
		if err != nil {
			return apierrors.NewBadRequest(err.Error())
		}
		if data, err = operations.Apply(data); err != nil {
			return apierrors.NewGenericServerResponse(http.StatusUnprocessableEntity, "", schema.GroupResource{}, "", err.Error(), 0, false)
		}
	} else if data, err = jsonpatch.MergePatch(data, patch); err != nil {
		return apierrors.NewBadRequest(err.Error())
	}
	return invalidPatch(utiljson.Unmarshal(data, into))
}

func invalidPatch(err error) error {
	if err == nil {
		return nil
	}
	return apierrors.NewInvalid(schema.GroupKind{}, "", field.ErrorList{field.Invalid(field.NewPath("patch"), field.OmitValueType{}, err.Error())})
}

func (s *store) patch(action testing.PatchActionImpl) (*unstructured.Unstructured, error) {
	if err := s.checkPatch(action); err != nil {
		return nil, err
	}
	old, err := s.get(action.Namespace, action.Name)
	isApply := action.PatchType == types.ApplyPatchType
	creates := isApply && action.Subresource == "" && apierrors.IsNotFound(err)
	var obj *unstructured.Unstructured
	switch {
	case creates:
		obj, err = s.apply(s.blank(), action)
	case err != nil:
	case isApply:
		obj, err = s.apply(old, action)
	default:
		obj, err = s.edit(old, action)
	}
	if err == nil {
		err = s.place(obj, action.Namespace)
	}
	switch {
	case err != nil:
		return nil, err
	case obj.GetName() != action.Name:
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the name of the object (%s) does not match the name on the URL (%s)", obj.GetName(), action.Name))
	case !creates:
		return s.replace(old, obj, action.Subresource, action.PatchOptions.DryRun)
	case obj.GetUID() != "":
		return nil, apierrors.NewConflict(s.name().GroupResource(), action.Name, fmt.Errorf("there is no object with UID %s", obj.GetUID()))
	}
	wipeIdentity(obj)
	if len(action.PatchOptions.DryRun) == 0 {
		obj.SetResourceVersion("") // a dry run echoes it
	}
	return s.insert(obj, action.PatchOptions.DryRun)
}

func (s *store) edit(old *unstructured.Unstructured, action testing.PatchActionImpl) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	if err := s.patchContent(old, action, obj); err != nil {
		return nil, err
	}
	if obj.GroupVersionKind() != s.Kind {
		return nil, invalidPatch(fmt.Errorf("the patched object is not a %s", s.Kind))
	}
	if err := s.checkFields(obj, action.PatchOptions.FieldValidation); err != nil {
		return nil, invalidPatch(err)
	}
	if err := tidyMetadata(obj); err != nil {
		return nil, invalidPatch(err)
	}
	s.conform(obj, dropNulls)
	return s.track(old, obj, action.Subresource, action.PatchOptions.FieldManager)
}

func (s *store) patchContent(old *unstructured.Unstructured, action testing.PatchActionImpl, into *unstructured.Unstructured) error {
	if action.PatchType != types.StrategicMergePatchType {
		return applyPatch(&old.Object, action.PatchType, action.Patch, &into.Object)
	}
	data, err := old.MarshalJSON()
	if err == nil {
		data, err = strategicpatch.StrategicMergePatch(data, action.Patch, s.BuiltIn.New())
	}
	if err != nil {
		return apierrors.NewBadRequest(err.Error())
	}
	return invalidPatch(utiljson.Unmarshal(data, &into.Object))
}

func (s *store) apply(old *unstructured.Unstructured, action testing.PatchActionImpl) (*unstructured.Unstructured, error) {
	configuration := &unstructured.Unstructured{}
	if err := yaml.Unmarshal(action.Patch, &configuration.Object); err != nil {
		return nil, apierrors.NewBadRequest("error decoding patch: " + err.Error())
	}
	manager, err := s.fieldManager(action.Subresource)
	if err != nil {
		return nil, err
	}
	force := action.PatchOptions.Force != nil && *action.PatchOptions.Force
	merged, err := manager.Apply(old.DeepCopy(), configuration, action.PatchOptions.FieldManager, force)
	if err != nil {
		return nil, err
	}
	obj := merged.(*unstructured.Unstructured)
	s.conform(obj, keepNulls)
	// The server stores what an apply leaves behind, such as an empty map of labels.
	return obj, tidyMetadata(obj.DeepCopy())
}
