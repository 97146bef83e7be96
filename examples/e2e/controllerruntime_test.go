package e2e

import (
	"errors"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimefake "sigs.k8s.io/controller-runtime/pkg/client/fake"

	demov1 "github.com/crdsmith/crdsmith/examples/api/v1"
	"github.com/crdsmith/crdsmith/examples/pkg/client/applyconfiguration"
	"github.com/crdsmith/crdsmith/examples/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/examples/pkg/client/clientset/versioned/fake"
)

// newControllerRuntimeFake puts controller-runtime's fake behind the typed
// client, with every option set that brings it closer to the server.
func newControllerRuntimeFake() versioned.Interface {
	scheme := runtime.NewScheme()
	if err := errors.Join(demov1.AddToScheme(scheme), autoscalingv1.AddToScheme(scheme)); err != nil {
		panic(err)
	}
	backend := runtimeBackend{runtimefake.NewClientBuilder().WithScheme(scheme).WithStatusSubresource(&demov1.Widget{}).
		WithTypeConverters(applyconfiguration.NewTypeConverter(scheme)).WithReturnManagedFields().
		WithIndex(&demov1.Widget{}, "metadata.name", func(obj client.Object) []string { return []string{obj.GetName()} }).
		WithIndex(&demov1.Widget{}, "spec.color", func(obj client.Object) []string { return []string{obj.(*demov1.Widget).Spec.Color} }).
		Build()}
	typed := &fake.Clientset{}
	typed.AddReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		result, err := backend.serve(action)
		return true, result, err
	})
	typed.AddWatchReactor("*", func(action clienttesting.Action) (bool, watch.Interface, error) {
		events, err := backend.Watch(ctx, &demov1.WidgetList{}, listOptions(action, action.(clienttesting.WatchActionImpl).ListOptions))
		return true, events, err
	})
	return typed
}

type runtimeBackend struct{ client.WithWatch }

func listOptions(action clienttesting.Action, opts metav1.ListOptions) *client.ListOptions {
	converted := &client.ListOptions{Namespace: action.GetNamespace()}
	converted.LabelSelector, _ = labels.Parse(opts.LabelSelector)
	if opts.FieldSelector != "" {
		converted.FieldSelector = fields.ParseSelectorOrDie(opts.FieldSelector)
	}
	return converted
}

func (b runtimeBackend) serve(action clienttesting.Action) (runtime.Object, error) {
	widget := func(name string) *demov1.Widget {
		return &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: action.GetNamespace()}}
	}
	placed := func(obj runtime.Object) client.Object {
		obj.(client.Object).SetNamespace(action.GetNamespace())
		return obj.(client.Object)
	}
	subresource, scale := action.GetSubresource(), &autoscalingv1.Scale{}
	switch action := action.(type) {
	case clienttesting.GetActionImpl:
		obj := widget(action.Name)
		if subresource == "scale" {
			return scale, b.SubResource(subresource).Get(ctx, obj, scale)
		}
		return obj, b.Get(ctx, client.ObjectKeyFromObject(obj), obj)
	case clienttesting.ListActionImpl:
		list := &demov1.WidgetList{}
		return list, b.List(ctx, list, listOptions(action, action.ListOptions))
	case clienttesting.CreateActionImpl:
		return action.Object, b.Create(ctx, placed(action.Object), &client.CreateOptions{DryRun: action.CreateOptions.DryRun})
	case clienttesting.UpdateActionImpl:
		obj := placed(action.Object)
		switch subresource {
		case "scale":
			return obj, b.SubResource(subresource).Update(ctx, widget(obj.GetName()), client.WithSubResourceBody(obj))
		case "status":
			return obj, b.Status().Update(ctx, obj)
		}
		return obj, b.Update(ctx, obj)
	case clienttesting.PatchActionImpl:
		return b.patch(action, widget(action.Name))
	case clienttesting.DeleteActionImpl:
		return nil, b.Delete(ctx, widget(action.Name), &client.DeleteOptions{DryRun: action.DeleteOptions.DryRun, Preconditions: action.DeleteOptions.Preconditions})
	case clienttesting.DeleteCollectionActionImpl:
		return nil, b.DeleteAllOf(ctx, widget(""), &client.DeleteAllOfOptions{ListOptions: *listOptions(action, action.ListOptions)})
	}
	return nil, errors.ErrUnsupported
}

func (b runtimeBackend) patch(action clienttesting.PatchActionImpl, obj *demov1.Widget) (runtime.Object, error) {
	given := action.PatchOptions
	if action.PatchType != types.ApplyPatchType {
		options := client.PatchOptions{DryRun: given.DryRun, FieldManager: given.FieldManager}
		if change := client.RawPatch(action.PatchType, action.Patch); action.Subresource != "" {
			return obj, b.SubResource(action.Subresource).Patch(ctx, obj, change, &client.SubResourcePatchOptions{PatchOptions: options})
		}
		return obj, b.Patch(ctx, obj, client.RawPatch(action.PatchType, action.Patch), &options)
	}
	content := &unstructured.Unstructured{}
	err := content.UnmarshalJSON(action.Patch)
	configuration, options := client.ApplyConfigurationFromUnstructured(content), client.ApplyOptions{FieldManager: given.FieldManager, Force: given.Force}
	switch {
	case err != nil:
	case action.Subresource != "":
		err = b.Status().Apply(ctx, configuration, &client.SubResourceApplyOptions{ApplyOptions: options})
	default:
		err = b.Apply(ctx, configuration, &options)
	}
	if err != nil {
		return nil, err
	}
	return obj, b.Get(ctx, client.ObjectKeyFromObject(obj), obj)
}
