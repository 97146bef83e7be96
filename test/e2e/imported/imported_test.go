// Package imported uses the client of an imported CRD on a real API server.
package imported

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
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
	testmodule.MustRun(t, dir, "crdsmith import --into apis route.yaml && crdsmith generate --strict")

	server, err := apiserver.Start()
	check(t, err)
	t.Cleanup(func() { check(t, server.Stop()) })
	crd, route := &apiextensionsv1.CustomResourceDefinition{}, &unstructured.Unstructured{}
	check(t, yaml.Unmarshal([]byte(files["route.yaml"]), crd))
	check(t, yaml.Unmarshal([]byte(stored), route))
	_, err = apiextensions.NewForConfigOrDie(server.Config).CustomResourceDefinitions().Create(t.Context(), crd, metav1.CreateOptions{})
	check(t, err)
	resource := schema.GroupVersionResource{Group: "gateway.example.org", Version: "v1", Resource: "routes"}
	routes := dynamic.NewForConfigOrDie(server.Config).Resource(resource).Namespace("default")
	check(t, wait.PollUntilContextTimeout(t.Context(), 50*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		_, err := routes.Create(ctx, route, metav1.CreateOptions{})
		return err == nil, nil
	}))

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
}
