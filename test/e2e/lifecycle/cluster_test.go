// Package lifecycle runs preflight and migrate against a whole kube-apiserver.
package lifecycle

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
)

func TestMain(m *testing.M) { testmodule.Main(m) }

type object = map[string]any

// cluster is a server that has nothing installed.
type cluster struct {
	testing.TB
	*apiserver.Server
	// home is an empty folder but for the kubeconfig.
	home, kubeconfig string
	crds             apiextensions.CustomResourceDefinitionInterface
}

func newCluster(t testing.TB) *cluster {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" || testing.Short() {
		t.Skip("needs a whole kube-apiserver; set KUBEBUILDER_ASSETS")
	}
	c := &cluster{TB: t, Server: must(apiserver.Start())(t), home: t.TempDir()}
	c.Stop = sync.OnceValue(c.Stop)
	t.Cleanup(func() { check(t, c.Stop()) })
	c.kubeconfig = filepath.Join(c.home, "kubeconfig")
	check(t, os.WriteFile(c.kubeconfig, c.Kubeconfig, 0o600))
	c.crds = apiextensions.NewForConfigOrDie(c.Config).CustomResourceDefinitions()
	return c
}

var check = testmodule.Check

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (c *cluster) await(what string, done func() bool) {
	c.Helper()
	err := wait.PollUntilContextTimeout(c.Context(), 20*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
	if err != nil {
		c.Fatalf("waited in vain until %s", what)
	}
}

// tool runs helm or kubectl with nothing of the user's environment, so that it knows no other cluster.
func (c *cluster) tool(name string, args ...string) (string, error) {
	cmd := exec.Command(filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), name), args...)
	cmd.Env = []string{"HOME=" + c.home, "KUBECONFIG=" + c.kubeconfig, "KUBECACHEDIR=" + c.TempDir()}
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s %v: %w\n%s", name, args, err, output)
	}
	return string(output), err
}

// command returns preflight or migrate for this cluster, unless the arguments name a kubeconfig of their own.
func (c *cluster) command(dir, line string) *exec.Cmd {
	words := strings.Fields(line)
	cmd := exec.Command("crdsmith", append([]string{words[0], "--kubeconfig", c.kubeconfig}, words[1:]...)...)
	cmd.Dir = dir
	return cmd
}

// crdsmith returns what a command has printed, which must have each of some texts.
func (c *cluster) crdsmith(dir, line string, wantCode int, wantTexts ...string) string {
	c.Helper()
	return c.expect(c.command(dir, line), wantCode, wantTexts...)
}

func (c *cluster) expect(cmd *exec.Cmd, wantCode int, wantTexts ...string) string {
	c.Helper()
	output, err := cmd.CombinedOutput()
	if _, hasExited := errors.AsType[*exec.ExitError](err); !hasExited {
		check(c, err)
	}
	if code := cmd.ProcessState.ExitCode(); code != wantCode {
		c.Fatalf("%s: exit %d, want %d\n%s", cmd, code, wantCode, output)
	}
	for _, text := range wantTexts {
		if !strings.Contains(string(output), text) {
			c.Fatalf("%s does not print %q:\n%s", cmd, text, output)
		}
	}
	return string(output)
}

// kind is an installed CRD, with its objects in the default namespace.
type kind struct {
	*cluster
	name string
}

func (c *cluster) install(crd *apiextensionsv1.CustomResourceDefinition) kind {
	must(c.crds.Create(c.Context(), crd, metav1.CreateOptions{}))(c)
	k := kind{c, crd.Name}
	c.await("the CRD is served", func() bool {
		_, err := k.in(crd.Spec.Versions[0].Name).List(c.Context(), metav1.ListOptions{})
		return err == nil
	})
	return k
}

// withWebhook lets a CRD convert through a handler in this process.
func (c *cluster) withWebhook(crd *apiextensionsv1.CustomResourceDefinition, handler http.Handler) *apiextensionsv1.CustomResourceDefinition {
	url, authority := c.serve(handler)
	crd = crd.DeepCopy()
	crd.Spec.Conversion.Webhook.ClientConfig = &apiextensionsv1.WebhookClientConfig{URL: &url, CABundle: authority}
	return crd
}

func (c *cluster) serve(handler http.Handler) (url string, authority []byte) {
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2 = true
	server.StartTLS()
	c.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
}

func storing(version string, crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	for i := range crd.Spec.Versions {
		crd.Spec.Versions[i].Storage = crd.Spec.Versions[i].Name == version
	}
	return crd
}

func (k kind) crd() *apiextensionsv1.CustomResourceDefinition {
	return must(k.crds.Get(k.Context(), k.name, metav1.GetOptions{}))(k)
}

func (k kind) change(edit func(*apiextensionsv1.CustomResourceDefinition)) {
	k.Helper()
	check(k, retry.RetryOnConflict(retry.DefaultRetry, func() error {
		crd := k.crd()
		edit(crd)
		_, err := k.crds.Update(k.Context(), crd, metav1.UpdateOptions{})
		return err
	}))
}

func (k kind) storeV1() {
	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) { storing("v1", crd) })
}

// keepOnlyV1 removes all other versions and the webhook, and waits until the server has followed.
func (k kind) keepOnlyV1() {
	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) {
		for _, v := range crd.Spec.Versions {
			if v.Name == "v1" {
				crd.Spec.Versions, crd.Spec.Conversion = []apiextensionsv1.CustomResourceDefinitionVersion{v}, nil
			}
		}
	})
	k.awaitGone("v1alpha1")
}

func (k kind) awaitGone(version string) {
	k.await(version+" is gone", func() bool {
		_, err := k.in(version).List(k.Context(), metav1.ListOptions{})
		return err != nil
	})
	// The server lists a CRD's versions at once, and replaces its handler a moment later.
	time.Sleep(500 * time.Millisecond)
}

func (k kind) resource(version string) schema.GroupVersionResource {
	return schema.ParseGroupResource(k.name).WithVersion(version)
}

func (k kind) in(version string) dynamic.ResourceInterface {
	return dynamic.NewForConfigOrDie(k.Config).Resource(k.resource(version)).Namespace("default")
}

func (k kind) list(version string) []unstructured.Unstructured {
	k.Helper()
	return must(k.in(version).List(k.Context(), metav1.ListOptions{}))(k).Items
}

// said returns what a migration must not change, by the names of the objects.
func (k kind) said() map[string]object {
	all := map[string]object{}
	for _, obj := range k.list("v1") {
		all[obj.GetName()] = object{"spec": obj.Object["spec"], "status": obj.Object["status"], "generation": obj.GetGeneration(), "labels": obj.GetLabels()}
	}
	return all
}

func (k kind) resourceVersions() (all []string) {
	for _, obj := range k.list("v1") {
		all = append(all, obj.GetResourceVersion())
	}
	return append(all, k.crd().ResourceVersion)
}

// write is one request of a manager.
type write struct {
	version, name, manager string
	content                object
	isApply, isForced      bool
	isDryRun               bool
}

func parse(t testing.TB, text string) (content object) {
	check(t, yaml.Unmarshal([]byte(text), &content))
	return content
}

// send applies or merges the content. It goes to /status if it has a status.
func (k kind) send(kindName string, w write) (*unstructured.Unstructured, error) {
	body := object{"apiVersion": k.resource(w.version).GroupVersion().String(), "kind": kindName, "metadata": object{"name": w.name}}
	maps.Copy(body, w.content)
	opts, patchType := metav1.PatchOptions{FieldManager: w.manager}, types.MergePatchType
	if w.isApply {
		opts.Force, patchType = &w.isForced, types.ApplyPatchType
	}
	if w.isDryRun {
		opts.DryRun = []string{metav1.DryRunAll}
	}
	var subresources []string
	if w.content["status"] != nil {
		subresources = []string{"status"}
	}
	return k.in(w.version).Patch(context.Background(), w.name, patchType, must(json.Marshal(body))(k), opts, subresources...)
}

// inEtcd counts the objects by the version that they lie in.
func (k kind) inEtcd() (map[string]int, error) {
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{k.Etcd}, Logger: zap.NewNop()})
	if err != nil {
		return nil, err
	}
	resource := k.resource("")
	stored, err := etcd.Get(context.Background(), "/registry/"+resource.Group+"/"+resource.Resource+"/", clientv3.WithPrefix())
	if err = errors.Join(err, etcd.Close()); err != nil {
		return nil, err
	}
	counts := map[string]int{}
	for _, pair := range stored.Kvs {
		var head metav1.TypeMeta
		err = errors.Join(err, json.Unmarshal(pair.Value, &head))
		counts[head.GroupVersionKind().Version]++
	}
	return counts, err
}
