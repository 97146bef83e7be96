package versions

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
)

// realServer is a whole kube-apiserver, with all that generate writes: the CRDs, the policies, and the
// handler in a program of its own.
type realServer struct {
	*testing.T
	client rest.Interface
	// front passes the server's calls on to the current release's program.
	front   *httptest.Server
	program atomic.Pointer[url.URL]
	waits   int
}

func newReal(t *testing.T) *realServer {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		t.Skip("needs a whole kube-apiserver; set KUBEBUILDER_ASSETS")
	}
	r := &realServer{T: t}
	r.front = httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(r.program.Load())
		// A streamed body is closed once the answer starts, which at times breaks the connection.
		body, _ := io.ReadAll(request.In.Body)
		request.Out.Body = io.NopCloser(bytes.NewReader(body))
	}})
	t.Cleanup(r.front.Close)
	server, err := apiserver.Start()
	testmodule.Check(t, err)
	t.Cleanup(func() { testmodule.Check(t, server.Stop()) })
	r.client = discovery.NewDiscoveryClientForConfigOrDie(server.Config).RESTClient()
	return r
}

const webhookProgram = `package main

import (
	"fmt"
	"log"
	"net"
	"net/http"

	"` + testmodule.Path + `/pkg/client/conversion"
)

func main() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	log.Fatal(http.Serve(listener, conversion.Handler()))
}
`

// install generates a release, starts its webhook, and applies the folder of its CRDs.
func (r *realServer) install(dir string) {
	testmodule.Write(r, dir, map[string]string{"webhook/main.go": webhookProgram})
	binary := filepath.Join(r.TempDir(), "webhook")
	testmodule.MustRun(r, dir, "crdsmith generate && go build -o "+binary+" ./webhook")
	cmd := exec.Command(binary)
	output, err := cmd.StdoutPipe()
	testmodule.Check(r, errors.Join(err, cmd.Start()))
	r.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	testmodule.Check(r, err)
	r.program.Store(&url.URL{Scheme: "http", Host: strings.TrimSpace(address)})

	for _, text := range testmodule.Read(r, dir, "config/crd/bases") {
		for _, document := range strings.Split("\n"+text, "\n---\n")[1:] {
			r.applyManifest(document)
		}
	}
	r.await()
}

var manifestPaths = map[string]string{
	"MutatingWebhookConfiguration":     "mutatingwebhookconfigurations",
	"CustomResourceDefinition":         "customresourcedefinitions",
	"ValidatingAdmissionPolicy":        "validatingadmissionpolicies",
	"ValidatingAdmissionPolicyBinding": "validatingadmissionpolicybindings",
}

func (r *realServer) applyManifest(document string) {
	obj := &unstructured.Unstructured{}
	testmodule.Check(r, yaml.Unmarshal([]byte(document), &obj.Object))
	if obj.GetKind() == "CustomResourceDefinition" {
		config := clientConfigFor(r.front)
		testmodule.Check(r, unstructured.SetNestedMap(obj.Object, config, "spec", "conversion", "webhook", "clientConfig"))
	}
	request := r.client.Patch(types.ApplyPatchType).AbsPath("/apis", obj.GetAPIVersion(), manifestPaths[obj.GetKind()], obj.GetName())
	testmodule.Check(r, request.Param("fieldManager", "installer").Body([]byte(toJSON(obj.Object))).Do(r.Context()).Error())
}

func clientConfigFor(webhook *httptest.Server) object {
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: webhook.Certificate().Raw})
	return object{"url": webhook.URL, "caBundle": base64.StdEncoding.EncodeToString(certificate)}
}

// await applies one more policy, and waits until that refuses a request. The server loads
// its policies all at once, every second, and by then it uses the new CRDs and webhooks too.
func (r *realServer) await() {
	r.waits++
	word := fmt.Sprint("probe-", r.waits, "-is-loaded")
	const head = "apiVersion: admissionregistration.k8s.io/v1\nmetadata: {name: last}\nkind: "
	r.applyManifest(head + "ValidatingAdmissionPolicyBinding\nspec: {policyName: last, validationActions: [Deny]}")
	r.applyManifest(head + `ValidatingAdmissionPolicy
spec:
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [secrets], operations: [CREATE]}]}
  validations: [{expression: "false", message: ` + word + `}]`)
	testmodule.Check(r, wait.PollUntilContextTimeout(r.Context(), time.Second, time.Minute, false, func(ctx context.Context) (bool, error) {
		probe := r.client.Post().AbsPath("/api/v1/namespaces/default/secrets").Param("dryRun", "All")
		err := probe.Body([]byte(`{"metadata":{"name":"probe"}}`)).SetHeader("Content-Type", "application/json").Do(ctx).Error()
		return err != nil && strings.Contains(err.Error(), word), nil
	}))
}

func pathOf(a *api, version string, more ...string) string {
	return path.Join(append([]string{"/apis", group, version, "namespaces/default", a.plural()}, more...)...)
}

// get goes through a list, which must never fail either.
func (r *realServer) get(a *api, version, name string) (object, error) {
	text, err := r.client.Get().AbsPath(pathOf(a, version)).DoRaw(r.Context())
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, text)
	}
	for _, item := range fromJSON(string(text)).(object)["items"].([]any) {
		if item.(object)["metadata"].(object)["name"] == name {
			return item.(object), nil
		}
	}
	return nil, fmt.Errorf("%s is not in the list", name)
}

func (r *realServer) send(a *api, name string, w write) error {
	request := map[string]*rest.Request{
		"create": r.client.Post().SetHeader("Content-Type", "application/json"),
		"update": r.client.Put().SetHeader("Content-Type", "application/json"),
		"patch":  r.client.Patch(types.MergePatchType),
		"apply":  r.client.Patch(types.ApplyPatchType).Param("force", "true"),
	}[w.verb]
	switch {
	case w.verb == "create":
		request.AbsPath(pathOf(a, w.version))
	case w.isStatus:
		request.AbsPath(pathOf(a, w.version, name, "status"))
	default:
		request.AbsPath(pathOf(a, w.version, name))
	}
	return request.Param("fieldManager", w.manager).Body([]byte(toJSON(w.body))).Do(r.Context()).Error()
}
