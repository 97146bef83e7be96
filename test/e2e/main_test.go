// Package e2e runs the generated client against a real API server. Each file is
// one story. The kinds in api/ are its fixtures.
package e2e

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	embedded "github.com/crdsmith/crdsmith/test/e2e/pkg/crds"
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
