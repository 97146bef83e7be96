package e2e

import (
	"context"
	"errors"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
	typeddemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

// throughRuntime puts a controller-runtime client behind the typed client's interface,
// so that one suite serves both.
func throughRuntime(c client.WithWatch) versioned.Interface {
	backend, typed := runtimeBackend{c}, &fake.Clientset{}
	typed.AddReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		result, err := backend.serve(action)
		if err != nil {
			return true, nil, err
		}
		if result != nil {
			// The typed client leaves it empty.
			result.GetObjectKind().SetGroupVersionKind(noKind)
		}
		return true, result, nil
	})
	return runtimeClientset{typed, c}
}

var noKind = (&metav1.TypeMeta{}).GroupVersionKind()

type runtimeClientset struct {
	*fake.Clientset
	c client.WithWatch
}

func (r runtimeClientset) DemoV1() typeddemov1.DemoV1Interface {
	r.ClearActions() // a long run would keep them all
	return runtimeGroup{r.Clientset.DemoV1(), r.c}
}

type runtimeGroup struct {
	typeddemov1.DemoV1Interface
	c client.WithWatch
}

func (r runtimeGroup) Widgets(namespace string) typeddemov1.WidgetInterface {
	return runtimeWidgets{r.DemoV1Interface.Widgets(namespace), r.c, namespace}
}

// runtimeWidgets has the methods that a reactor cannot serve: it gets no context, and no whole helper call.
type runtimeWidgets struct {
	typeddemov1.WidgetInterface
	c         client.WithWatch
	namespace string
}

func (r runtimeWidgets) widget(name string) *demov1.Widget {
	return &demov1.Widget{ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: r.namespace}}
}

func (r runtimeWidgets) Watch(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error) {
	return r.c.Watch(ctx, &demov1.WidgetList{}, listOptions(r.namespace, opts))
}

func (r runtimeWidgets) CreateWithStatus(ctx context.Context, obj *demov1.Widget, opts metav1.CreateOptions) (*demov1.Widget, error) {
	obj = obj.DeepCopy()
	obj.Namespace = r.namespace
	return obj, ctrlclient.CreateWithStatus(ctx, r.c, obj, createOptions(opts))
}

func (r runtimeWidgets) MutateStatus(
	ctx context.Context, name string, mutate func(*demov1.Widget) error, opts metav1.UpdateOptions,
) (*demov1.Widget, error) {
	obj := r.widget(name)
	return obj, ctrlclient.MutateStatus(ctx, r.c, obj, mutate, &client.SubResourceUpdateOptions{UpdateOptions: updateOptions(opts)})
}

func (r runtimeWidgets) UpgradeManagedFields(ctx context.Context, name, manager string, previous ...string) (*demov1.Widget, error) {
	obj := r.widget(name)
	return obj, ctrlclient.UpgradeManagedFields(ctx, r.c, obj, manager, previous...)
}

func listOptions(namespace string, opts metav1.ListOptions) *client.ListOptions {
	converted := &client.ListOptions{Namespace: namespace, Limit: opts.Limit, Continue: opts.Continue, Raw: &opts}
	converted.LabelSelector, _ = labels.Parse(opts.LabelSelector)
	if opts.FieldSelector != "" {
		converted.FieldSelector = fields.ParseSelectorOrDie(opts.FieldSelector)
	}
	return converted
}

func createOptions(opts metav1.CreateOptions) *client.CreateOptions {
	return &client.CreateOptions{DryRun: opts.DryRun, FieldManager: opts.FieldManager, FieldValidation: opts.FieldValidation}
}

func updateOptions(opts metav1.UpdateOptions) client.UpdateOptions {
	return client.UpdateOptions{DryRun: opts.DryRun, FieldManager: opts.FieldManager, FieldValidation: opts.FieldValidation}
}

func deleteOptions(opts metav1.DeleteOptions) client.DeleteOptions {
	return client.DeleteOptions{DryRun: opts.DryRun, Preconditions: opts.Preconditions, PropagationPolicy: opts.PropagationPolicy}
}

type runtimeBackend struct{ client.WithWatch }

// objectOf returns an empty object of the action's kind, in its namespace.
func objectOf(action clienttesting.Action, name string) client.Object {
	metadata := metav1.ObjectMeta{Name: name, Namespace: action.GetNamespace()}
	if action.GetResource().Resource == "relays" {
		return &demov1.Relay{ObjectMeta: metadata}
	}
	return &demov1.Widget{ObjectMeta: metadata}
}

// placed returns what an action sends, in the action's namespace unless it names its own.
func placed(action clienttesting.Action, sent runtime.Object) client.Object {
	obj := sent.(client.Object)
	if obj.GetNamespace() == "" {
		obj.SetNamespace(action.GetNamespace())
	}
	return obj
}

func (b runtimeBackend) serve(action clienttesting.Action) (runtime.Object, error) {
	switch action := action.(type) {
	case clienttesting.GetActionImpl:
		obj, scale := objectOf(action, action.Name), &autoscalingv1.Scale{}
		if action.Subresource == "scale" {
			return scale, b.SubResource("scale").Get(ctx, obj, scale)
		}
		return obj, b.Get(ctx, client.ObjectKeyFromObject(obj), obj)
	case clienttesting.ListActionImpl:
		list := &demov1.WidgetList{}
		if err := b.List(ctx, list, listOptions(action.Namespace, action.ListOptions)); err != nil {
			return nil, err
		}
		return list, meta.EachListItem(list, func(item runtime.Object) error {
			item.GetObjectKind().SetGroupVersionKind(noKind)
			return nil
		})
	case clienttesting.CreateActionImpl:
		return action.Object, b.Create(ctx, placed(action, action.Object), createOptions(action.CreateOptions))
	case clienttesting.UpdateActionImpl:
		return action.Object, b.update(action)
	case clienttesting.PatchActionImpl:
		return b.patch(action)
	case clienttesting.DeleteActionImpl:
		return nil, b.Delete(ctx, objectOf(action, action.Name), new(deleteOptions(action.DeleteOptions)))
	case clienttesting.DeleteCollectionActionImpl:
		return nil, b.DeleteAllOf(ctx, objectOf(action, ""), &client.DeleteAllOfOptions{
			ListOptions:   *listOptions(action.Namespace, action.ListOptions),
			DeleteOptions: deleteOptions(action.DeleteOptions),
		})
	}
	return nil, errors.ErrUnsupported
}

func (b runtimeBackend) update(action clienttesting.UpdateActionImpl) error {
	obj, opts := placed(action, action.Object), updateOptions(action.UpdateOptions)
	if action.Subresource == "" {
		return b.Update(ctx, obj, &opts)
	}
	ofSubresource := &client.SubResourceUpdateOptions{UpdateOptions: opts}
	if action.Subresource == "scale" {
		obj, ofSubresource.SubResourceBody = objectOf(action, obj.GetName()), obj
	}
	return b.SubResource(action.Subresource).Update(ctx, obj, ofSubresource)
}

func (b runtimeBackend) patch(action clienttesting.PatchActionImpl) (runtime.Object, error) {
	obj, given := objectOf(action, action.Name), action.PatchOptions
	if action.PatchType == types.ApplyPatchType {
		return obj, b.apply(action, obj)
	}
	change := client.RawPatch(action.PatchType, action.Patch)
	opts := &client.SubResourcePatchOptions{PatchOptions: client.PatchOptions{
		DryRun: given.DryRun, FieldManager: given.FieldManager, FieldValidation: given.FieldValidation,
	}}
	switch action.Subresource {
	case "":
		return obj, b.Patch(ctx, obj, change, &opts.PatchOptions)
	case "scale":
		opts.SubResourceBody = &autoscalingv1.Scale{}
		return opts.SubResourceBody, b.SubResource("scale").Patch(ctx, obj, change, opts)
	}
	return obj, b.SubResource(action.Subresource).Patch(ctx, obj, change, opts)
}

func (b runtimeBackend) apply(action clienttesting.PatchActionImpl, into client.Object) error {
	content, given := &unstructured.Unstructured{}, action.PatchOptions
	if err := content.UnmarshalJSON(action.Patch); err != nil {
		return err
	}
	configuration := client.ApplyConfigurationFromUnstructured(placed(action, content).(*unstructured.Unstructured))
	opts := client.ApplyOptions{FieldManager: given.FieldManager, Force: given.Force, DryRun: given.DryRun}
	var err error
	if action.Subresource == "" {
		err = b.Apply(ctx, configuration, &opts)
	} else {
		err = b.SubResource(action.Subresource).Apply(ctx, configuration, &client.SubResourceApplyOptions{ApplyOptions: opts})
	}
	if err != nil {
		return err
	}
	return runtime.DefaultUnstructuredConverter.FromUnstructured(content.Object, into)
}
