package e2e

import (
	"net/http"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
)

func TestAfterAnUpgradeApplyRemovesWhatItOmits(t *testing.T) {
	for name, writtenWithSubresource := range map[string]bool{"written before the subresource": false, "written after": true} {
		t.Run(name, func(t *testing.T) {
			onServerAndFake(t, func(t *testing.T, client versioned.Interface, namespace string) {
				setSubresource := func(on bool) {
					if strict, isFake := client.(*fake.Clientset); isFake {
						check(t, strict.SetStatusSubresource(&demov1.Build{}, on))
					} else {
						setBuildStatus(t, on)
					}
				}
				builds := client.DemoV1().Builds(namespace)
				setSubresource(writtenWithSubresource)
				must(builds.CreateWithStatus(ctx, &demov1.Build{
					ObjectMeta: named("b"), Spec: demov1.BuildSpec{Revision: 1, Target: "old"}, Status: demov1.BuildStatus{Steps: 1, Log: "old"},
				}, metav1.CreateOptions{FieldManager: "old"}))(t)
				setSubresource(true)
				others := metav1.PatchOptions{FieldManager: "other"}
				must(builds.Patch(ctx, "b", types.MergePatchType, []byte(`{"metadata":{"labels":{"other":"kept"}}}`), others))(t)
				must(builds.PatchStatus(ctx, "b", types.MergePatchType, []byte(`{"status":{"phase":"Kept"}}`), others))(t)

				upgraded := must(builds.UpgradeManagedFields(ctx, "b", "new", "old"))(t)
				equal(t, "owners", owners(upgraded), []string{"new/Apply/", "new/Apply/status", "other/Update/", "other/Update/status"})

				must(builds.Apply(ctx, applydemov1.Build("b", namespace).WithSpec(applydemov1.BuildSpec().WithRevision(2)), as("new")))(t)
				got := must(builds.ApplyStatus(ctx, applydemov1.Build("b", namespace).WithStatus(applydemov1.BuildStatus().WithSteps(2)), as("new")))(t)
				equal(t, "build", toJSON(t, got.Labels)+toJSON(t, got.Spec)+toJSON(t, got.Status), `{"other":"kept"}{"revision":2}{"phase":"Kept","steps":2}`)
			})
		})
	}
}

func TestAnUpgradeIsOneWriteOrNone(t *testing.T) {
	client, requests := recordingClient()
	widgets := client.DemoV1().Widgets(newNamespace(t))
	widget := newWidget("w")
	widget.Status.Phase = "Old"
	must(widgets.CreateWithStatus(ctx, widget, metav1.CreateOptions{FieldManager: "old"}))(t)
	requests()
	must(widgets.UpgradeManagedFields(ctx, "w", "new", "old"))(t)
	equal(t, "requests", requests(), []string{"GET w", "PATCH w"})
	must(widgets.UpgradeManagedFields(ctx, "w", "new", "old"))(t)
	equal(t, "requests with nothing to do", requests(), []string{"GET w"})
}

func TestAnUpgradeRetriesAfterAConcurrentWrite(t *testing.T) {
	namespace := newNamespace(t)
	must(admin.DemoV1().Widgets(namespace).Create(ctx, newWidget("w"), metav1.CreateOptions{FieldManager: "old"}))(t)
	var once sync.Once
	client := clientThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		if request.Method == http.MethodPatch {
			once.Do(func() {
				must(admin.DemoV1().Widgets(namespace).SetReplicas(ctx, "w", 2, metav1.PatchOptions{FieldManager: "hpa"}))(t)
			})
		}
		return next.RoundTrip(request)
	})
	equal(t, "owners", owners(must(client.DemoV1().Widgets(namespace).UpgradeManagedFields(ctx, "w", "new", "old"))(t)), []string{"hpa/Update/scale", "new/Apply/"})
}

func TestAnUpgradeKeepsFieldsOfAnotherAPIVersion(t *testing.T) {
	const name = "builds.demo.example.com"
	crd := must(crds.Get(ctx, name, get))(t)
	older := *crd.Spec.Versions[0].DeepCopy()
	older.Name, older.Storage = "v1alpha1", false
	must(crds.Patch(ctx, name, types.JSONPatchType, []byte(`[{"op":"add","path":"/spec/versions/-","value":`+toJSON(t, older)+`}]`), patch))(t)
	defer func() {
		must(crds.Patch(ctx, name, types.JSONPatchType, []byte(`[{"op":"remove","path":"/spec/versions/1"}]`), patch))(t)
	}()

	namespace := newNamespace(t)
	builds := admin.DemoV1().Builds(namespace)
	must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b"), Spec: demov1.BuildSpec{Revision: 1}}, metav1.CreateOptions{FieldManager: "old"}))(t)
	check(t, poll(func() bool {
		return admin.DemoV1().RESTClient().Patch(types.MergePatchType).AbsPath("/apis/demo.example.com/v1alpha1/namespaces", namespace, "builds/b").
			Param("fieldManager", "old").Body([]byte(`{"spec":{"target":"old"}}`)).Do(ctx).Error() == nil
	}))
	upgraded := must(builds.UpgradeManagedFields(ctx, "b", "new", "old"))(t)
	equal(t, "what the new manager owns", toJSON(t, must(applydemov1.ExtractBuild(upgraded, "new"))(t).Spec), `{"revision":1,"target":"old"}`)
}
