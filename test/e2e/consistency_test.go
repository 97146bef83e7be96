package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

// consistentClient is a manager's client with read-your-writes consistency, for one namespace.
// Its cache lags, so a read that does not wait for the last write returns the old object.
type consistentClient struct {
	client.Client
	// informers counts those that the cache has started.
	informers *atomic.Int32
}

func newConsistentClient(t *testing.T, config *rest.Config, options client.Options, namespace string) consistentClient {
	informers := &atomic.Int32{}
	lagging := configThrough(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		response, err := next.RoundTrip(request)
		if err == nil && response.StatusCode == http.StatusOK && request.URL.Query().Has("watch") {
			response.Body = laggingBody{response.Body}
		}
		return response, err
	})
	newInformer := func(
		source toolscache.ListerWatcher, example runtime.Object, resync time.Duration, indexers toolscache.Indexers,
	) toolscache.SharedIndexInformer {
		informers.Add(1)
		return toolscache.NewSharedIndexInformer(source, example, resync, indexers)
	}
	objects := must(cache.New(lagging, cache.Options{
		Scheme: options.Scheme, Mapper: options.Mapper, NewInformer: newInformer,
		DefaultNamespaces: map[string]cache.Config{namespace: {}},
	}))(t)
	go func() { _ = objects.Start(t.Context()) }()
	objects.WaitForCacheSync(t.Context())
	options.Cache = &client.CacheOptions{Reader: objects, EnableReadYourWritesConsistency: new(true)}
	return consistentClient{must(client.New(config, options))(t), informers}
}

type laggingBody struct{ io.ReadCloser }

func (b laggingBody) Read(buffer []byte) (int, error) {
	defer time.Sleep(50 * time.Millisecond)
	return b.ReadCloser.Read(buffer)
}

// readsBack checks that the cache gives the version that a helper has just left in written.
func (c consistentClient) readsBack(t *testing.T, helper string, written client.Object) {
	t.Helper()
	read := written.DeepCopyObject().(client.Object)
	check(t, c.Get(ctx, client.ObjectKeyFromObject(written), read))
	equal(t, "the version after "+helper, read.GetResourceVersion(), written.GetResourceVersion())
}

func TestCtrlclientReadsItsWritesFromOneInformer(t *testing.T) {
	widget := newWidget("w")
	widget.Namespace, widget.Status.Phase = newNamespace(t), "New"
	c := newConsistentClient(t, server.Config, runtimeOptions(), widget.Namespace)

	check(t, ctrlclient.CreateWithStatus(ctx, c, widget, client.FieldOwner("old")))
	c.readsBack(t, "CreateWithStatus", widget)
	check(t, ctrlclient.MutateStatus(ctx, c, widget, addReplica))
	c.readsBack(t, "MutateStatus", widget)
	check(t, ctrlclient.SetReplicas(ctx, c, widget, 7))
	c.readsBack(t, "SetReplicas", widget)
	equal(t, "replicas", *widget.Spec.Replicas, 7)
	check(t, ctrlclient.UpgradeManagedFields(ctx, c, widget, "new", "old"))
	c.readsBack(t, "UpgradeManagedFields", widget)

	trial := newWidget("trial")
	trial.Namespace, trial.Status.Phase = widget.Namespace, "New"
	check(t, ctrlclient.CreateWithStatus(ctx, c, trial.DeepCopy(), client.DryRunAll))
	check(t, ctrlclient.CreateWithStatus(ctx, client.NewDryRunClient(c), trial.DeepCopy()))
	refused(t, errorOf(admin.DemoV1().Widgets(trial.Namespace).Get(ctx, "trial", get)), "404 NotFound")

	equal(t, "informers", c.informers.Load(), 1)
}

// The status goes to the main resource here, and a lost request makes the helper list old versions.
func TestCtrlclientStartsNoSecondInformerOnItsRareWays(t *testing.T) {
	setBuildStatus(t, false)
	builds := admin.DemoV1().Builds(newNamespace(t))
	build := must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b")}, create))(t)
	hasListed := false
	config := spoilingWrites(func(request *http.Request, next http.RoundTripper) (*http.Response, error) {
		build.Spec.Revision++
		must(builds.Update(ctx, build, update))(t)
		return resetConnection(request, next)
	})
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			hasListed = hasListed || strings.HasSuffix(request.URL.Path, "/builds")
			return next.RoundTrip(request)
		})
	})
	c := newConsistentClient(t, config, runtimeOptions(), build.Namespace)

	check(t, ctrlclient.MutateStatus(ctx, c, build, addStep))
	c.readsBack(t, "MutateStatus", build)
	equal(t, "has listed", hasListed, true)
	equal(t, "informers", c.informers.Load(), 1)
}

func TestCtrlclientReadsItsWritesOfAnUnstructuredObject(t *testing.T) {
	widget := newUnstructuredWidget(storedWidget(t))
	c := newConsistentClient(t, server.Config, runtimeOptions(), widget.GetNamespace())
	check(t, ctrlclient.SetReplicas(ctx, c, widget, 7))
	c.readsBack(t, "SetReplicas", widget)
	equal(t, "spec", toJSON(t, widget.Object["spec"]), `{"color":"blue","replicas":7}`)
	equal(t, "informers", c.informers.Load(), 1)
}

func newUnstructuredWidget(stored *demov1.Widget) *unstructured.Unstructured {
	widget := &unstructured.Unstructured{}
	widget.SetGroupVersionKind(demov1.GroupVersion.WithKind("Widget"))
	widget.SetNamespace(stored.Namespace)
	widget.SetName(stored.Name)
	return widget
}

func TestCtrlclientStartsNoInformerForACallThatOptsOut(t *testing.T) {
	widget, optOut := newWidget("w"), client.DisableReadYourWritesConsistency
	widget.Namespace, widget.Status.Phase = newNamespace(t), "New"
	c := newConsistentClient(t, server.Config, runtimeOptions(), widget.Namespace)
	check(t, ctrlclient.CreateWithStatus(ctx, c, widget, optOut))
	check(t, ctrlclient.MutateStatus(ctx, c, widget, addReplica, optOut))
	check(t, ctrlclient.SetReplicas(ctx, c, newUnstructuredWidget(widget), 7, optOut))
	equal(t, "informers", c.informers.Load(), 0)
}

// For a built-in kind, the Scale comes back as protobuf.
func TestCtrlclientReadsItsScalingOfADeployment(t *testing.T) {
	needWholeServer(t)
	options := runtimeOptions()
	check(t, appsv1.AddToScheme(options.Scheme))
	options.Mapper.(*meta.DefaultRESTMapper).Add(appsv1.SchemeGroupVersion.WithKind("Deployment"), meta.RESTScopeNamespace)
	labels := map[string]string{"app": "d"}
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "d", Namespace: newNamespace(t)}}
	deployment.Spec.Selector = &metav1.LabelSelector{MatchLabels: labels}
	deployment.Spec.Template.Labels = labels
	deployment.Spec.Template.Spec.Containers = []corev1.Container{{Name: "c", Image: "none"}}
	c := newConsistentClient(t, server.Config, options, deployment.Namespace)
	check(t, c.Create(ctx, deployment))

	check(t, ctrlclient.SetReplicas(ctx, c, deployment, 7))
	c.readsBack(t, "SetReplicas", deployment)
	equal(t, "replicas", *deployment.Spec.Replicas, 7)
}
