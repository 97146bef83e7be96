package fakeutil

import (
	"errors"
	"fmt"
	"math"
	"strings"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/client-go/testing"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

var scaleKind = autoscalingv1.SchemeGroupVersion.WithKind("Scale")

func split(path string) []string { return strings.Split(strings.TrimPrefix(path, "."), ".") }

func (p *ScalePaths) read(parent *unstructured.Unstructured) (scale *autoscalingv1.Scale, isSet bool) {
	desired, isSet, _ := unstructured.NestedInt64(parent.Object, split(p.Spec)...)
	observed, _, _ := unstructured.NestedInt64(parent.Object, split(p.Status)...)
	selector := p.selectorIn(parent)
	return &autoscalingv1.Scale{
		ObjectMeta: metav1.ObjectMeta{
			Name: parent.GetName(), Namespace: parent.GetNamespace(), UID: parent.GetUID(),
			ResourceVersion: parent.GetResourceVersion(), CreationTimestamp: parent.GetCreationTimestamp(),
		},
		Spec:   autoscalingv1.ScaleSpec{Replicas: int32(desired)},
		Status: autoscalingv1.ScaleStatus{Replicas: int32(observed), Selector: selector},
	}, isSet
}

// readScale takes a built-in kind without replicas to have one, as its default would.
func (s *store) readScale(parent *unstructured.Unstructured) (scale *autoscalingv1.Scale, isSet bool) {
	if scale, isSet = s.Scale.read(parent); !isSet && s.BuiltIn != nil {
		scale.Spec.Replicas, isSet = 1, true
	}
	return scale, isSet
}

// selectorIn also reads the struct that a built-in kind has there.
func (p *ScalePaths) selectorIn(parent *unstructured.Unstructured) string {
	stated, _, _ := unstructured.NestedFieldNoCopy(parent.Object, split(p.Selector)...)
	if text, isText := stated.(string); isText || stated == nil || p.Selector == "" {
		return text
	}
	var selector metav1.LabelSelector
	if parent.GetKind() == "ReplicationController" {
		stated = map[string]any{"matchLabels": stated}
	}
	_ = fromContent(stated, &selector) // anything else selects nothing
	return metav1.FormatLabelSelector(&selector)
}

func (p *ScalePaths) setReplicas(parent *unstructured.Unstructured, replicas int32) error {
	return unstructured.SetNestedField(parent.Object, int64(replicas), split(p.Spec)...)
}

// validate checks the counts at paths, as the server does on every write.
func (p *ScalePaths) validate(obj *unstructured.Unstructured, statusOnly bool) (errs field.ErrorList) {
	if p == nil {
		return nil
	}
	for _, path := range []string{p.Spec, p.Status} {
		replicas, _, _ := unstructured.NestedInt64(obj.Object, split(path)...)
		if (replicas < 0 || replicas > math.MaxInt32) && (!statusOnly || path == p.Status) {
			errs = append(errs, field.Invalid(field.NewPath(path), replicas, "should be a non-negative integer"))
		}
	}
	return errs
}

// scaleRequest is a get, update or patch of /scale.
type scaleRequest struct {
	name    string
	options metav1.UpdateOptions
	// uid is an update's precondition.
	uid types.UID
	// change is nil for a get.
	change func(current *autoscalingv1.Scale) (*autoscalingv1.Scale, error)
}

func scaleRequestOf(action testing.Action) scaleRequest {
	refuse := func(*autoscalingv1.Scale) (*autoscalingv1.Scale, error) {
		return nil, apierrors.NewBadRequest("the scale subresource takes a get, a patch, or an update with a Scale")
	}
	switch action := action.(type) {
	case testing.GetActionImpl:
		return scaleRequest{name: action.Name}
	case testing.UpdateActionImpl:
		if scale, ok := action.Object.(*autoscalingv1.Scale); ok && scale != nil {
			return scaleRequest{scale.Name, action.UpdateOptions, scale.UID, func(*autoscalingv1.Scale) (*autoscalingv1.Scale, error) { return scale.DeepCopy(), nil }}
		}
	case testing.PatchActionImpl:
		options := metav1.UpdateOptions{DryRun: action.PatchOptions.DryRun, FieldManager: action.PatchOptions.FieldManager}
		return scaleRequest{name: action.Name, options: options, change: func(current *autoscalingv1.Scale) (*autoscalingv1.Scale, error) {
			patchType := action.PatchType
			if patchType == types.ApplyPatchType {
				patchType = types.MergePatchType // the same, for one number
			}
			patched := &autoscalingv1.Scale{}
			return patched, applyPatch(current, patchType, action.Patch, patched)
		}}
	}
	return scaleRequest{change: refuse}
}

// unsetReplicas tells a patch that sets 0 from one that sets nothing.
const unsetReplicas = math.MinInt32

func (s *store) scale(action testing.Action) (runtime.Object, error) {
	request := scaleRequestOf(action)
	if patch, ok := action.(testing.PatchActionImpl); ok {
		if err := s.checkPatch(patch); err != nil {
			return nil, err
		}
		if patch.PatchType == types.ApplyPatchType {
			return nil, apierrors.NewInternalError(errors.New("servers do not reliably apply to the scale of a custom resource; use SetReplicas"))
		}
	}
	parent, err := s.get(action.GetNamespace(), request.name)
	if err != nil {
		return nil, err
	}
	if patch, ok := action.(testing.PatchActionImpl); ok {
		if err := s.checkScaleFields(parent, patch); err != nil {
			return nil, err
		}
	}
	if request.change != nil {
		changed, err := s.rescaled(parent, request)
		if err != nil {
			return nil, err
		}
		if parent, err = s.replace(parent, changed, "", request.options.DryRun); err != nil {
			return nil, err
		}
	}
	scale, isSet := s.readScale(parent)
	if !isSet {
		return nil, apierrors.NewInternalError(fmt.Errorf("the spec replicas field %q does not exist", s.Scale.Spec))
	}
	return scale, nil
}

func (s *store) rescaled(parent *unstructured.Unstructured, request scaleRequest) (*unstructured.Unstructured, error) {
	if err := s.checkPreconditions(parent, request.uid, ""); err != nil {
		return nil, err
	}
	owners := managedfields.NewScaleHandler(parent.GetManagedFields(), s.Kind.GroupVersion(), s.replicasPaths())
	before, isSet := s.readScale(parent)
	if !isSet {
		before.Spec.Replicas = unsetReplicas
	}
	var err error
	if before.ManagedFields, err = owners.ToSubresource(); err != nil {
		return nil, err
	}
	before.SetGroupVersionKind(scaleKind)
	after, err := request.change(before)
	if err != nil {
		return nil, err
	}
	if after.Spec.Replicas == unsetReplicas {
		return nil, apierrors.NewBadRequest(fmt.Sprintf("the spec replicas field %q cannot be empty", s.Scale.Spec))
	}
	entries, err := trackScale(before, after, request.options.FieldManager)
	if err == nil {
		entries, err = owners.ToParent(entries)
	}
	if err != nil {
		return nil, err
	}
	changed := parent.DeepCopy()
	changed.SetManagedFields(entries)
	if after.ResourceVersion != "" {
		changed.SetResourceVersion(after.ResourceVersion)
	}
	return changed, s.Scale.setReplicas(changed, after.Spec.Replicas)
}

// replicasPaths says where each version has the desired replicas, which is nowhere without the subresource.
func (sh *shelf) replicasPaths() managedfields.ResourcePathMappings {
	paths := managedfields.ResourcePathMappings{}
	for _, s := range sh.versions {
		var path fieldpath.Path
		if s.Scale != nil {
			for _, name := range split(s.Scale.Spec) {
				path = append(path, fieldpath.PathElement{FieldName: &name})
			}
		}
		paths[s.Kind.GroupVersion().String()] = path
	}
	return paths
}

func trackScale(before, after *autoscalingv1.Scale, manager string) ([]metav1.ManagedFieldsEntry, error) {
	tracker, err := managedfields.NewDefaultCRDFieldManager(managedfields.NewDeducedTypeConverter(),
		passThrough{}, passThrough{}, passThrough{}, scaleKind, scaleKind.GroupVersion(), "scale", nil)
	if err != nil {
		return nil, err
	}
	after.SetGroupVersionKind(scaleKind)
	old, oldErr := toContent(before)
	changed, changedErr := toContent(after)
	if err := errors.Join(oldErr, changedErr); err != nil {
		return nil, err
	}
	return tracker.UpdateNoErrors(old, changed, managerOrDefault(manager)).(*unstructured.Unstructured).GetManagedFields(), nil
}
