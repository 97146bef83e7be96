// Package imported uses the client of an imported CRD on a real API server.
package imported

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
)

func TestMain(m *testing.M) { testmodule.Main(m) }

const stored = `
apiVersion: gateway.example.org/v1
kind: Route
metadata: {name: a}
spec:
  expires: null
  mode: ""
  fallbacks: []
  options: {any: [1, null]}
  unknown: kept
  memory: 1024Mi
  tolerations: [{key: a, value: ""}]
`

func TestAnImportedClientWritesStatusAndScale(t *testing.T) {
	testmodule.NeedBinary(t)
	check, files := testmodule.Check, testmodule.Read(t, "testdata")
	dir := testmodule.New(t)
	testmodule.Write(t, dir, files)
	testmodule.MustRun(t, dir, "crdsmith import --into apis route.yaml pool.yaml bridge.yaml && crdsmith generate --strict")

	server, err := apiserver.Start()
	check(t, err)
	t.Cleanup(func() { check(t, server.Stop()) })
	routes, pools := install(t, server.Config, files["route.yaml"]), install(t, server.Config, files["pool.yaml"])
	bridges := install(t, server.Config, files["bridge.yaml"])
	route := &unstructured.Unstructured{}
	check(t, yaml.Unmarshal([]byte(stored), route))
	_, err = routes.Create(t.Context(), route, metav1.CreateOptions{})
	check(t, err)

	access, err := json.Marshal(map[string]any{"Host": server.Config.Host, "Token": server.Config.BearerToken, "TLS": server.Config.TLSClientConfig})
	check(t, err)
	testmodule.Write(t, dir, map[string]string{"access.json": string(access)})
	testmodule.Equal(t, "what the client has seen", testmodule.MustRun(t, dir, "go run . <access.json"),
		"generation after an update without a change: 1\nmemory in Go: 1Gi\nscale: 3 of 5\nlisted: 1\n")

	route, err = routes.Get(t.Context(), "a", metav1.GetOptions{})
	check(t, err)
	testmodule.Equal(t, "status", route.Object["status"], any(map[string]any{"replicas": int64(3)}))
	testmodule.Equal(t, "spec", route.Object["spec"], any(map[string]any{
		"replicas": int64(5), "clusterIp": "10.0.0.1", "paused": false, "expires": nil, "mode": "", "fallbacks": []any{},
		"options": map[string]any{"any": []any{int64(1), nil}}, "unknown": "kept", "applied": "too",
		"memory": "1024Mi", "tolerations": []any{map[string]any{"key": "new"}, map[string]any{"key": "a", "value": ""}},
	}))

	// A zero is stored in an object that had no spec or status, and nothing else is added.
	testmodule.Equal(t, "pools", contentsOf(t, pools), map[string]string{
		"no-status":      "spec <nil>, status <nil>",
		"unchanged":      "spec <nil>, status <nil>",
		"update":         "spec map[size:0], status <nil>",
		"set-replicas":   "spec map[size:0], status <nil>",
		"update-status":  "spec <nil>, status map[ready:false]",
		"mutate-status":  "spec <nil>, status map[ready:false]",
		"generic-update": "spec <nil>, status map[ready:false]",
		"generic-patch":  "spec <nil>, status map[ready:false]",
	})
	testmodule.Equal(t, "bridges", contentsOf(t, bridges), map[string]string{
		"labelled": "spec map[], status <nil>",
		"stopped":  "spec map[replicas:0], status <nil>",
	})
}

// contentsOf returns the spec and status of each stored object, by its name.
func contentsOf(t *testing.T, objects dynamic.ResourceInterface) map[string]string {
	t.Helper()
	list, err := objects.List(t.Context(), metav1.ListOptions{})
	testmodule.Check(t, err)
	contents := map[string]string{}
	for _, object := range list.Items {
		contents[object.GetName()] = fmt.Sprint("spec ", object.Object["spec"], ", status ", object.Object["status"])
	}
	return contents
}

// install creates a CRD, and waits until the server serves its resource.
func install(t *testing.T, config *rest.Config, text string) dynamic.ResourceInterface {
	t.Helper()
	crd := &apiextensionsv1.CustomResourceDefinition{}
	testmodule.Check(t, yaml.Unmarshal([]byte(text), crd))
	_, err := apiextensions.NewForConfigOrDie(config).CustomResourceDefinitions().Create(t.Context(), crd, metav1.CreateOptions{})
	testmodule.Check(t, err)
	resource := schema.GroupVersionResource{Group: crd.Spec.Group, Version: "v1", Resource: crd.Spec.Names.Plural}
	objects := dynamic.NewForConfigOrDie(config).Resource(resource).Namespace("default")
	testmodule.Check(t, wait.PollUntilContextTimeout(t.Context(), 50*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		_, err := objects.List(ctx, metav1.ListOptions{})
		return err == nil, nil
	}))
	return objects
}
