package e2e

import (
	"fmt"
	"testing"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	strictfake "github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient/fake"
)

// refusalsOf makes every kind of request, and returns the text of each 403.
func refusalsOf(t *testing.T, c client.WithWatch, key client.ObjectKey) map[string]string {
	refusals := map[string]string{}
	try := func(name string, err error) {
		if apierrors.IsForbidden(err) {
			refusals[name] = err.Error()
		}
	}
	obj, list := &unstructured.Unstructured{}, &unstructured.UnstructuredList{}
	obj.SetGroupVersionKind(widgetKind)
	list.SetGroupVersionKind(demov1.GroupVersion.WithKind("WidgetList"))
	nothing, owner, here := client.RawPatch(types.MergePatchType, []byte("{}")), client.FieldOwner("m"), client.InNamespace(key.Namespace)

	try("get", c.Get(ctx, key, obj))
	try("list", c.List(ctx, list, here))
	events, err := c.Watch(ctx, list, here)
	if try("watch", err); err == nil {
		events.Stop()
	}
	try("create", c.Create(ctx, widgetAt(key)))
	try("update", c.Update(ctx, widgetAt(key)))
	try("patch", c.Patch(ctx, widgetAt(key), nothing))
	try("apply", c.Apply(ctx, applydemov1.Widget(key.Name, key.Namespace), owner))
	try("apply to a new name", c.Apply(ctx, applydemov1.Widget("new", key.Namespace), owner))
	try("update status", c.Status().Update(ctx, widgetAt(key)))
	try("patch status", c.Status().Patch(ctx, widgetAt(key), nothing))
	try("apply status", c.Status().Apply(ctx, applydemov1.Widget(key.Name, key.Namespace), owner))
	try("get scale", c.SubResource("scale").Get(ctx, widgetAt(key), &autoscalingv1.Scale{}))
	try("update scale", c.SubResource("scale").Update(ctx, widgetAt(key), client.WithSubResourceBody(scaleTo(2, ""))))
	try("create a relay", c.Create(ctx, &demov1.Relay{ObjectMeta: named(key.Namespace)}))
	try("delete", c.Delete(ctx, widgetAt(key)))
	try("delete all", c.DeleteAllOf(ctx, &demov1.Widget{}, here))
	equal(t, "something is refused, and something is not", len(refusals) > 0 && len(refusals) < 16, true)
	return refusals
}

func TestAsRoleRefusesWhatTheServerDoes(t *testing.T) {
	needWholeServer(t)
	for _, role := range []string{"widget-editor", "widget-reporter", "widget-scaler"} {
		t.Run(role, func(t *testing.T) {
			key := client.ObjectKeyFromObject(storedWidget(t))
			onServer := runtimeClient(t, configWithRules(t, key.Namespace, role, generatedRules(t, role)))
			onFake := strictfake.AsRole(strictfake.NewStrictClient(runtimeScheme(), widgetAt(key)), role)
			equal(t, "refusals", refusalsOf(t, onFake, key), refusalsOf(t, onServer, key))
		})
	}
}

func TestAsRoleCountsATypedReadAsACacheMakesIt(t *testing.T) {
	key := client.ObjectKey{Namespace: "default", Name: "w"}
	// This role may get and list, but not watch.
	reporter := strictfake.AsRole(strictfake.NewStrictClient(runtimeScheme(), widgetAt(key)), "widget-reporter")
	equal(t, "the error", fmt.Sprint(reporter.Get(ctx, key, &demov1.Widget{})), `widgets.demo.example.com is forbidden: `+
		`User "widget-reporter" cannot watch resource "widgets" in API group "demo.example.com" in the namespace "default"`)
}
