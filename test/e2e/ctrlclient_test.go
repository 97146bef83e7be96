package e2e

import (
	"context"
	"errors"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

func runtimeScheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(errors.Join(demov1.AddToScheme(scheme), autoscalingv1.AddToScheme(scheme), corev1.AddToScheme(scheme), appsv1.AddToScheme(scheme)))
	return scheme
}

// runtimeOptions need no discovery, which the in-process server has only in part.
func runtimeOptions() client.Options {
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(demov1.GroupVersion.WithKind("Widget"), meta.RESTScopeNamespace)
	mapper.Add(demov1.GroupVersion.WithKind("Build"), meta.RESTScopeNamespace)
	relays := demov1.GroupVersion.WithResource("relays")
	mapper.AddSpecific(demov1.GroupVersion.WithKind("Relay"), relays, relays, meta.RESTScopeRoot)
	return client.Options{Scheme: runtimeScheme(), Mapper: mapper}
}

func runtimeClient(t *testing.T, config *rest.Config) client.WithWatch {
	return must(client.NewWithWatch(config, runtimeOptions()))(t)
}

func TestCtrlclientLeavesTheStoredObjectInItsArgument(t *testing.T) {
	c, widget := runtimeClient(t, server.Config), newWidget("w")
	widget.Namespace, widget.Status.Phase = newNamespace(t), "New"
	isAsStored := func(after string) {
		t.Helper()
		equal(t, "the widget after "+after, widget, must(admin.DemoV1().Widgets(widget.Namespace).Get(ctx, "w", get))(t))
	}
	check(t, ctrlclient.CreateWithStatus(ctx, c, widget, client.FieldOwner("old")))
	isAsStored("CreateWithStatus")
	equal(t, "phase", widget.Status.Phase, "New")

	check(t, ctrlclient.UpgradeManagedFields(ctx, c, widget, "new", "old"))
	isAsStored("UpgradeManagedFields")
	equal(t, "owners", owners(widget), []string{"new/Apply/", "new/Apply/status"})

	check(t, ctrlclient.SetReplicas(ctx, c, widget, 0))
	isAsStored("SetReplicas")
	equal(t, "replicas", *widget.Spec.Replicas, 0)

	widget.Labels = map[string]string{"unsaved": "yes"}
	check(t, ctrlclient.MutateStatus(ctx, c, widget, func(w *demov1.Widget) error {
		w.Status = demov1.WidgetStatus{Replicas: 2}
		return nil
	}))
	isAsStored("MutateStatus")
	equal(t, "status", toJSON(t, widget.Status), `{"replicas":2}`)

	untyped := &unstructured.Unstructured{}
	untyped.SetGroupVersionKind(demov1.GroupVersion.WithKind("Widget"))
	untyped.SetNamespace(widget.Namespace)
	untyped.SetName("w")
	check(t, ctrlclient.MutateStatus(ctx, c, untyped, func(u *unstructured.Unstructured) error {
		return unstructured.SetNestedField(u.Object, "Untyped", "status", "phase")
	}))
	equal(t, "status", toJSON(t, untyped.Object["status"]), `{"phase":"Untyped","replicas":2}`)
}

// laggingCache answers a few reads with an old object, and then catches up.
type laggingCache struct {
	client.Reader
	old   *unstructured.Unstructured
	reads int
}

func (c *laggingCache) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	if c.reads++; c.reads > 3 {
		return c.Reader.Get(ctx, key, obj, opts...)
	}
	c.old.DeepCopyInto(obj.(*unstructured.Unstructured))
	return nil
}

func TestCtrlclientDoesNotBelieveAStaleCache(t *testing.T) {
	setPhase := func(phase string) func(*demov1.Build) error {
		return func(b *demov1.Build) error {
			b.Status.Phase = phase
			return nil
		}
	}
	for _, subresource := range []bool{true, false} {
		setBuildStatus(t, subresource)
		live := runtimeClient(t, server.Config)
		build := &demov1.Build{ObjectMeta: metav1.ObjectMeta{Name: "b", Namespace: newNamespace(t)}}
		build.Status.Phase = "Ready"
		check(t, ctrlclient.CreateWithStatus(ctx, live, build))
		cache := &laggingCache{Reader: live, old: &unstructured.Unstructured{}}
		cache.old.SetGroupVersionKind(demov1.GroupVersion.WithKind("Build"))
		check(t, live.Get(ctx, client.ObjectKeyFromObject(build), cache.old))
		check(t, ctrlclient.MutateStatus(ctx, live, build, setPhase("Failed")))

		// By the cache, there is nothing to do.
		options := runtimeOptions()
		options.Cache = &client.CacheOptions{Reader: cache, Unstructured: true}
		check(t, ctrlclient.MutateStatus(ctx, must(client.New(server.Config, options))(t), build, setPhase("Ready")))
		equal(t, "phase", must(admin.DemoV1().Builds(build.Namespace).Get(ctx, "b", get))(t).Status.Phase, "Ready")
		equal(t, "reads from the cache", cache.reads, 4)
	}
}
