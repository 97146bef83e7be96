// Package e2e runs the generated client against a real API server. Each file is
// one story. The kinds in api/ are its fixtures.
package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	demov1 "github.com/crdsmith/crdsmith/e2e/api/v1"
	"github.com/crdsmith/crdsmith/e2e/internal/apiserver"
	"github.com/crdsmith/crdsmith/e2e/pkg/client/clientset/versioned"
	embedded "github.com/crdsmith/crdsmith/e2e/pkg/crds"
)

var (
	ctx     = context.Background()
	server  *apiserver.Server
	admin   versioned.Interface
	webhook *httptest.Server
	crds    apiextensions.CustomResourceDefinitionInterface
)

func TestMain(m *testing.M) {
	var err error
	if server, err = apiserver.Start(); err != nil {
		log.Fatal(err)
	}
	admin, crds = versioned.NewForConfigOrDie(server.Config), apiextensions.NewForConfigOrDie(server.Config).CustomResourceDefinitions()
	webhook = startConversionWebhook()
	code := 1
	if err = installCRDs(); err == nil {
		code = m.Run()
	} else {
		log.Print(err)
	}
	if err := server.Stop(); err != nil {
		log.Print(err)
	}
	webhook.Close()
	os.Exit(code)
}

func installCRDs() error {
	all, err := embedded.All[apiextensionsv1.CustomResourceDefinition]()
	for _, crd := range all {
		err = errors.Join(err, install(crd))
	}
	return err
}

func readYAML[T any](path string, into *T) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return yaml.UnmarshalStrict(content, into)
}

func install(crd *apiextensionsv1.CustomResourceDefinition) error {
	if _, err := crds.Create(ctx, withLocalWebhook(crd), metav1.CreateOptions{}); err != nil {
		return err
	}
	return poll(func() bool {
		return admin.DemoV1().RESTClient().Get().AbsPath("/apis", crd.Spec.Group, crd.Spec.Versions[0].Name, crd.Spec.Names.Plural).Do(ctx).Error() == nil
	})
}

func poll(done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
}

// reporter is the part of testing.T that the conformance suite needs too.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t reporter, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// must is used as must(client.Get(...))(t).
func must[T any](value T, err error) func(reporter) T {
	return func(t reporter) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func errorOf[T any](_ T, err error) error { return err }

func equal[T any](t reporter, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// codeOf returns an error's HTTP code and reason, such as "409 Conflict".
func codeOf(err error) string {
	if err == nil {
		return "ok"
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		return fmt.Sprint(status.Status().Code, " ", status.Status().Reason)
	}
	return "not an API error: " + err.Error()
}

func refused(t reporter, err error, want string) {
	t.Helper()
	if got := codeOf(err); got != want {
		t.Fatalf("got %s (%v), want %s", got, err, want)
	}
}

var namespaces atomic.Int64

func newNamespace(t reporter) string {
	t.Helper()
	name := fmt.Sprint("test-", namespaces.Add(1))
	if server.Kubeconfig != nil {
		must(corev1client.NewForConfigOrDie(server.Config).Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: named(name)}, create))(t)
	}
	return name
}

func needWholeServer(t *testing.T) {
	t.Helper()
	if server.Kubeconfig == nil {
		t.Skip("needs a whole kube-apiserver; set KUBEBUILDER_ASSETS")
	}
}

var (
	get    metav1.GetOptions
	create metav1.CreateOptions
	update metav1.UpdateOptions
	patch  metav1.PatchOptions
	dryRun = []string{metav1.DryRunAll}
)

func as(manager string) metav1.ApplyOptions { return metav1.ApplyOptions{FieldManager: manager} }
func named(name string) metav1.ObjectMeta   { return metav1.ObjectMeta{Name: name} }

func newWidget(name string) *demov1.Widget {
	return &demov1.Widget{ObjectMeta: named(name), Spec: demov1.WidgetSpec{Replicas: new(int32(1))}}
}

func toJSON[T any](t reporter, value T) string { return string(must(json.Marshal(value))(t)) }

// owners lists who has fields, as manager/operation/subresource.
func owners(obj metav1.Object) []string {
	var all []string
	for _, entry := range obj.GetManagedFields() {
		all = append(all, fmt.Sprint(entry.Manager, "/", entry.Operation, "/", entry.Subresource))
	}
	return slices.Sorted(slices.Values(all))
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

type interceptor func(request *http.Request, next http.RoundTripper) (*http.Response, error)

// clientThrough returns a client whose requests pass through intercept.
func clientThrough(intercept interceptor) versioned.Interface {
	return versioned.NewForConfigOrDie(configThrough(intercept))
}

func configThrough(intercept interceptor) *rest.Config {
	config := rest.CopyConfig(server.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) { return intercept(request, next) })
	})
	return config
}

// recordingClient returns a client, and a function that returns its requests since the last call.
func recordingClient() (versioned.Interface, func() []string) {
	var requests []string
	client := clientThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		requests = append(requests, request.Method+" "+filepath.Base(request.URL.Path))
		return next.RoundTrip(request)
	})
	return client, func() []string {
		recent := requests
		requests = nil
		return recent
	}
}

// flipBuildStatus changes the CRD of Build, which takes effect a little later.
func flipBuildStatus(t reporter, on bool) {
	t.Helper()
	subresources := map[bool]string{true: `{"status":{}}`, false: `{}`}[on]
	change := `[{"op":"add","path":"/spec/versions/0/subresources","value":` + subresources + `}]`
	must(crds.Patch(ctx, "builds.demo.example.com", types.JSONPatchType, []byte(change), patch))(t)
}

// setBuildStatus waits until the change is served, and undoes it after the test.
func setBuildStatus(t *testing.T, on bool) {
	t.Helper()
	namespace := newNamespace(t)
	must(admin.DemoV1().Builds(namespace).Create(ctx, &demov1.Build{ObjectMeta: named("probe")}, create))(t)
	set := func(on bool) {
		flipBuildStatus(t, on)
		check(t, poll(func() bool {
			err := admin.DemoV1().RESTClient().Get().Namespace(namespace).Resource("builds").Name("probe").SubResource("status").Do(ctx).Error()
			isRouted := on && err == nil || !on && apierrors.IsNotFound(err)
			// The main resource follows a moment after the route.
			got, err := admin.DemoV1().Builds(namespace).Patch(ctx, "probe", types.MergePatchType, []byte(`{"status":{"steps":1}}`), metav1.PatchOptions{DryRun: dryRun})
			return isRouted && err == nil && (got.Status.Steps == 0) == on
		}))
	}
	set(on)
	t.Cleanup(func() { set(true) })
}
