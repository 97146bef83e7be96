package e2e

import (
	"context"
	"os"
	"testing"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	runtimeinterceptor "sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
	strictfake "github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
)

var widgetKind = demov1.GroupVersion.WithKind("Widget")

func onServerAndStrictClient(t *testing.T, story func(t *testing.T, c client.WithWatch, key client.ObjectKey)) {
	t.Run("server", func(t *testing.T) {
		story(t, runtimeClient(t, server.Config), client.ObjectKey{Namespace: newNamespace(t), Name: "w"})
	})
	t.Run("strict client", func(t *testing.T) {
		story(t, strictfake.NewStrictClient(runtimeScheme()), client.ObjectKey{Namespace: "default", Name: "w"})
	})
}

func widgetAt(key client.ObjectKey) *demov1.Widget {
	widget := newWidget(key.Name)
	widget.Namespace = key.Namespace
	return widget
}

func TestTheStrictClientTakesUnstructuredObjects(t *testing.T) {
	onServerAndStrictClient(t, func(t *testing.T, c client.WithWatch, key client.ObjectKey) {
		obj := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"unknown": true, "replicas": "many"}}}
		obj.SetGroupVersionKind(widgetKind)
		obj.SetNamespace(key.Namespace)
		obj.SetName(key.Name)
		refused(t, c.Create(ctx, obj), "422 Invalid")
		unstructured.RemoveNestedField(obj.Object, "spec", "replicas")
		check(t, c.Create(ctx, obj))
		equal(t, "spec", toJSON(t, obj.Object["spec"]), `{"color":"blue"}`)

		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(demov1.GroupVersion.WithKind("WidgetList"))
		check(t, c.List(ctx, list, client.InNamespace(key.Namespace)))
		equal(t, "items", list.Items, []unstructured.Unstructured{*obj})
		events := must(c.Watch(ctx, list, client.InNamespace(key.Namespace)))(t)
		defer events.Stop()
		equal(t, "event", nextEvent(t, events), watch.Event{Type: watch.Added, Object: obj})
	})
}

func TestTheStrictClientTakesMetadataOnlyObjects(t *testing.T) {
	onServerAndStrictClient(t, func(t *testing.T, c client.WithWatch, key client.ObjectKey) {
		widget := widgetAt(key)
		check(t, c.Create(ctx, widget))
		partial := &metav1.PartialObjectMetadata{}
		partial.SetGroupVersionKind(widgetKind)
		check(t, c.Get(ctx, key, partial))
		equal(t, "metadata", partial.ObjectMeta, widget.ObjectMeta)

		check(t, c.Patch(ctx, partial, client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"labels":{"a":"b"}}}`))))
		list := &metav1.PartialObjectMetadataList{}
		list.SetGroupVersionKind(demov1.GroupVersion.WithKind("WidgetList"))
		check(t, c.List(ctx, list, client.InNamespace(key.Namespace), client.MatchingLabels{"a": "b"}))
		equal(t, "items", list.Items, []metav1.PartialObjectMetadata{*partial})
		events := must(c.Watch(ctx, list, client.InNamespace(key.Namespace)))(t)
		defer events.Stop()
		equal(t, "event", nextEvent(t, events).Object.(*metav1.PartialObjectMetadata).ObjectMeta, partial.ObjectMeta)

		check(t, c.Delete(ctx, partial))
		refused(t, c.Get(ctx, key, widget), "404 NotFound")
	})
}

func TestTheStrictClientTakesApplyConfigurations(t *testing.T) {
	onServerAndStrictClient(t, func(t *testing.T, c client.WithWatch, key client.ObjectKey) {
		spec := applydemov1.Widget(key.Name, key.Namespace).WithSpec(applydemov1.WidgetSpec().WithReplicas(2))
		check(t, c.Apply(ctx, spec, client.FieldOwner("user")))
		equal(t, "the default in the answer", spec.Spec.Color, new("blue"))
		status := applydemov1.Widget(key.Name, key.Namespace).WithStatus(applydemov1.WidgetStatus().WithPhase("Ready"))
		check(t, c.Status().Apply(ctx, status, client.FieldOwner("controller")))
		stored := &demov1.Widget{}
		check(t, c.Get(ctx, key, stored))
		equal(t, "owners", owners(stored), []string{"controller/Apply/status", "user/Apply/"})
	})
}

func TestTheStrictClientHoldsOtherKindsToo(t *testing.T) {
	key := client.ObjectKey{Namespace: "default", Name: "w"}
	widget, settings := widgetAt(key), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "w"}}
	widget.Status.Phase = "Seeded"
	c := strictfake.NewStrictClient(runtimeScheme(), widget, settings)
	check(t, c.Status().Update(ctx, widget))
	equal(t, "phase", widget.Status.Phase, "Seeded")

	check(t, c.Apply(ctx, applycorev1.ConfigMap("w", "default").WithData(map[string]string{"a": "b"}), client.FieldOwner("m")))
	check(t, c.Get(ctx, key, settings))
	equal(t, "data", settings.Data, map[string]string{"a": "b"})
	equal(t, "a widget has a namespace", must(c.IsObjectNamespaced(widget))(t), true)
	equal(t, "a relay has a namespace", must(c.IsObjectNamespaced(&demov1.Relay{}))(t), false)
}

func TestTheStrictClientListsByIndex(t *testing.T) {
	c := strictfake.NewStrictClient(runtimeScheme())
	for name, phase := range map[string]string{"a": "Ready", "b": "Failed", "c": "Ready"} {
		widget := widgetAt(client.ObjectKey{Namespace: "default", Name: name})
		widget.Status.Phase = phase
		check(t, ctrlclient.CreateWithStatus(ctx, c, widget))
	}
	list := &demov1.WidgetList{}
	refused(t, c.List(ctx, list, client.MatchingFields{"phase": "Ready"}), "400 BadRequest")

	phaseOf := func(obj client.Object) []string { return []string{obj.(*demov1.Widget).Status.Phase} }
	check(t, c.(client.FieldIndexer).IndexField(ctx, &demov1.Widget{}, "phase", phaseOf))
	check(t, c.List(ctx, list, client.MatchingFields{"phase": "Ready"}))
	equal(t, "names", namesIn(list), []string{"a", "c"})
	check(t, c.List(ctx, list, client.MatchingFields{"phase": "Ready", "metadata.name": "c"}))
	equal(t, "names", namesIn(list), []string{"c"})
}

func TestTheStrictClientTakesInterceptors(t *testing.T) {
	widget := widgetAt(client.ObjectKey{Namespace: "default", Name: "w"})
	c := runtimeinterceptor.NewClient(strictfake.NewStrictClient(runtimeScheme(), widget), runtimeinterceptor.Funcs{
		Delete: func(context.Context, client.WithWatch, client.Object, ...client.DeleteOption) error {
			return os.ErrPermission
		},
	})
	equal(t, "the interceptor answers", os.IsPermission(c.Delete(ctx, widget)), true)
	check(t, ctrlclient.SetReplicas(ctx, c, widget, 0))
	equal(t, "replicas", widget.Spec.Replicas, new(int32(0)))
}

func TestTheStrictClientRefusesABodyOfAnotherKind(t *testing.T) {
	onServerAndStrictClient(t, func(t *testing.T, c client.WithWatch, key client.ObjectKey) {
		widget := widgetAt(key)
		check(t, c.Create(ctx, widget))
		refused(t, c.SubResource("scale").Update(ctx, widget), "400 BadRequest")
		scale := &autoscalingv1.Scale{ObjectMeta: widget.ObjectMeta}
		refused(t, c.Status().Update(ctx, widget, client.WithSubResourceBody(scale)), "400 BadRequest")
	})
}

func TestCreateWithStatusTakesWhatCreateTakes(t *testing.T) {
	onServerAndStrictClient(t, func(t *testing.T, c client.WithWatch, key client.ObjectKey) {
		obj := &unstructured.Unstructured{Object: map[string]any{"status": map[string]any{"replicas": 3}}}
		obj.SetGroupVersionKind(widgetKind)
		obj.SetNamespace(key.Namespace)
		obj.SetName(key.Name)
		check(t, ctrlclient.CreateWithStatus(ctx, client.NewDryRunClient(c), obj))
		refused(t, c.Get(ctx, key, &demov1.Widget{}), "404 NotFound")
		obj.Object["status"] = map[string]any{"replicas": 3}
		check(t, ctrlclient.CreateWithStatus(ctx, c, obj))
		equal(t, "status", toJSON(t, obj.Object["status"]), `{"replicas":3}`)
	})
}

func TestTheStrictClientMapsAndSeedsEveryKind(t *testing.T) {
	partial := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "partial"}}
	partial.SetGroupVersionKind(widgetKind)
	c := strictfake.NewStrictClient(runtimeScheme(), partial, newWidget("without-namespace"))
	check(t, c.Get(ctx, client.ObjectKeyFromObject(partial), &demov1.Widget{}))
	equal(t, "resource", must(c.RESTMapper().RESTMapping(widgetKind.GroupKind()))(t).Resource.Resource, "widgets")
	equal(t, "is namespaced", must(c.IsObjectNamespaced(&corev1.ConfigMap{}))(t), true)
}
