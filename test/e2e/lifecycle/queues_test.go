package lifecycle

import (
	"fmt"
	"os"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/conversion"
)

const queuesStem = "../config/crd/bases/demo.example.com_queues"

func readYAML[T any](t testing.TB, path string) *T {
	decoded := new(T)
	check(t, yaml.Unmarshal(must(os.ReadFile(path))(t), decoded))
	return decoded
}

// installQueues installs the fixture whose conversion has hand-written functions. It stores v1alpha1.
func installQueues(c *cluster) kind {
	return c.install(storing("v1alpha1", c.withWebhook(readYAML[apiextensionsv1.CustomResourceDefinition](c, queuesStem+".yaml"), conversion.Handler())))
}

// createQueues makes q-0 and so on, through v1alpha1 and as the manager founder.
func (k kind) createQueues(count int, spec string) {
	queues := k.in("v1alpha1")
	for i := range count {
		obj := &unstructured.Unstructured{Object: parse(k, "{apiVersion: demo.example.com/v1alpha1, kind: Queue, spec: "+spec+"}")}
		obj.SetName(fmt.Sprint("q-", i))
		must(queues.Create(k.Context(), obj, metav1.CreateOptions{FieldManager: "founder"}))(k)
	}
}

// conflictOn returns the server's answer to a stranger who applies some content to q-0.
func (k kind) conflictOn(content string) string {
	_, err := k.send("Queue", write{version: "v1", name: "q-0", manager: "stranger", isApply: true, isDryRun: true, content: parse(k, content)})
	return fmt.Sprint(err)
}

func rulesForQueues() []admissionv1.RuleWithOperations {
	return []admissionv1.RuleWithOperations{{
		Operations: []admissionv1.OperationType{admissionv1.Update},
		Rule:       admissionv1.Rule{APIGroups: []string{"demo.example.com"}, APIVersions: []string{"v1"}, Resources: []string{"queues"}},
	}}
}
