package demo

import (
	"errors"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	builtin "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/ctrlclient"
	"example.com/demo/pkg/client/ctrlclient/fake"
)

var (
	named = metav1.ObjectMeta{Namespace: "shop", Name: "a"}
	key   = client.ObjectKey{Namespace: "shop", Name: "a"}
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, what string, isSo bool) {
	t.Helper()
	if !isSo {
		t.Error("expected that", what)
	}
}

func newClient(t *testing.T) client.WithWatch {
	scheme := runtime.NewScheme()
	check(t, builtin.AddToScheme(scheme), v1.AddToScheme(scheme))
	return fake.NewStrictClient(scheme)
}

func TestRoles(t *testing.T) {
	c, widget := newClient(t), &v1.Widget{ObjectMeta: named, Spec: v1.WidgetSpec{Size: 1}}
	manager, scaler := fake.AsRole(c, "manager-role"), fake.AsRole(c, "scaler")
	check(t, manager.Create(t.Context(), widget), manager.Get(t.Context(), key, widget))
	expect(t, "a delete is forbidden", apierrors.IsForbidden(manager.Delete(t.Context(), widget)))
	expect(t, "a status write is forbidden", apierrors.IsForbidden(manager.Status().Update(t.Context(), widget)))
	expect(t, "another kind is forbidden", apierrors.IsForbidden(manager.Create(t.Context(), &corev1.Secret{ObjectMeta: named})))

	check(t, fake.AsRole(c, "finalizer").Update(t.Context(), widget), ctrlclient.SetReplicas(t.Context(), scaler, widget, 3))
	expect(t, "the scaler cannot read", apierrors.IsForbidden(scaler.Get(t.Context(), key, widget)))
	check(t, c.Get(t.Context(), key, widget))
	expect(t, "the scaler has scaled", widget.Spec.Size == 3)

	list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "ConfigMapList"}}
	byName := client.MatchingFields{"metadata.name": "a"}
	check(t, manager.List(t.Context(), list, byName, client.InNamespace("shop")))
	expect(t, "other names are forbidden", apierrors.IsForbidden(manager.List(t.Context(), list, client.InNamespace("shop"))))
	expect(t, "other namespaces are forbidden", apierrors.IsForbidden(manager.List(t.Context(), list, byName, client.InNamespace("other"))))
}

func TestBuiltInKinds(t *testing.T) {
	c, deployment, scale := newClient(t), &appsv1.Deployment{ObjectMeta: named}, &autoscalingv1.Scale{}
	check(t, c.Create(t.Context(), deployment), c.SubResource("scale").Get(t.Context(), deployment, scale))
	expect(t, "it has a UID and a generation", deployment.UID != "" && deployment.Generation == 1)
	expect(t, "unset replicas count as one", scale.Spec.Replicas == 1)
	deployment.Spec.Paused = true
	check(t, c.Update(t.Context(), deployment))
	expect(t, "the spec raises the generation", deployment.Generation == 2)

	secret := &corev1.Secret{ObjectMeta: named, StringData: map[string]string{"k": "v"}}
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Status: corev1.NodeStatus{Phase: corev1.NodeRunning}}
	check(t, c.Create(t.Context(), secret), c.Create(t.Context(), node))
	expect(t, "stringData has moved", string(secret.Data["k"]) == "v" && secret.StringData == nil)
	expect(t, "a node keeps its status", node.Status.Phase == corev1.NodeRunning)
}

func TestCollection(t *testing.T) {
	c, widget, owned := newClient(t), &v1.Widget{ObjectMeta: named}, &corev1.ConfigMap{ObjectMeta: named}
	check(t, c.Create(t.Context(), widget), controllerutil.SetControllerReference(widget, owned, c.Scheme()), c.Create(t.Context(), owned))
	resume := fake.PauseCollector(fake.AsRole(c, "scaler"))
	check(t, c.Delete(t.Context(), widget), c.Get(t.Context(), key, owned))
	resume()
	expect(t, "the ConfigMap is gone", apierrors.IsNotFound(c.Get(t.Context(), key, owned)))
}

func TestAKindWithoutGoTypes(t *testing.T) {
	route := func(port int64) *unstructured.Unstructured {
		return &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "net.example.org/v1", "kind": "Route", "metadata": map[string]any{"namespace": "shop", "name": "a"},
			"spec": map[string]any{"port": port}, "status": map[string]any{"ready": true},
		}}
	}
	c, valid := newClient(t), route(80)
	expect(t, "port 0 is invalid", apierrors.IsInvalid(c.Create(t.Context(), route(0))))
	check(t, c.Create(t.Context(), valid))
	expect(t, "a create drops status", valid.Object["status"] == nil)
	valid.Object["status"] = map[string]any{"ready": true}
	check(t, c.Status().Update(t.Context(), valid))
	expect(t, "a status write stores it", valid.Object["status"] != nil)
}
