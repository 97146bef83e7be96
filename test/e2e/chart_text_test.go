package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// trickyPieces mean something to Helm, to Go's templates or to YAML, or to the way in which crdsmith gets text past them.
var trickyPieces = []string{
	"<no value>", "<no value>", "<no ", "value>", `\x3cno value>`, "standIn0Z", "standInX",
	"{{", "}}", "{", "{{- end }}", "{{/*", "*/}}", "{{ .Values }}", "%s",
	"\n", "\n---\n", "\nspec:\n", "\n  clientConfig: {}\n", "# Source: a", ": ", "- ", "'", `"`, `\`, "|", " ", "\t", "\r",
	"null", "on", "1e3", "é", "😀", "\u00a0", "\u2028", "a few words that make a line long enough to be folded",
}

type trickyTexts struct{ *rand.Rand }

func (r trickyTexts) next() string {
	var text string
	for range 1 + r.IntN(6) {
		text += trickyPieces[r.IntN(len(trickyPieces))]
	}
	return text
}

// source returns a package with such texts in each kind of place that markers and comments reach.
func (r trickyTexts) source(t *testing.T) string {
	var markers, fields string
	for i := range 60 {
		markers += fmt.Sprintf("// +kubebuilder:rbac:groups=g%d,resources=things,verbs=get,resourceNames=%q\n", i, r.next())
		patch := must(json.Marshal(map[string][]admissionv1.MatchCondition{"matchConditions": {{Name: "a", Expression: r.next()}}}))(t)
		markers += fmt.Sprintf("// +kubebuilder:webhook:name=h%d.example.com,groups=a,resources=things,versions=v1,verbs=create,"+
			"path=/h,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1,patch=%q\n", i, patch)

		fields += "// " + strings.ReplaceAll(r.next(), "\n", "\n// ") + "\n"
		fields += fmt.Sprintf("// +kubebuilder:default={%q: {%q, %q}}\n", r.next(), r.next(), r.next())
		fields += fmt.Sprintf("// +kubebuilder:example=%q\n", r.next())
		fields += fmt.Sprintf("F%d map[string][]string `json:\"f%[1]d,omitempty\"`\n\n", i)
	}
	return "// +groupName=text.example.com\n" + markers + `package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
type Thing struct {
	metav1.TypeMeta   ` + "`json:\",inline\"`" + `
	metav1.ObjectMeta ` + "`json:\"metadata,omitempty\"`" + `

` + fields + "}\n"
}

func TestSeededTextComesThroughHelmUnchanged(t *testing.T) {
	tools := newTools(t)
	for seed := *firstSeed; seed < *firstSeed+4; seed++ {
		t.Logf("seed %d", seed)
		texts := trickyTexts{rand.New(rand.NewPCG(seed, 0))}
		annotations := map[string]string{}
		for i := range 60 {
			annotations["a"+strconv.Itoa(i)] = texts.next()
		}
		module := testmodule.New(t)
		testmodule.Write(t, module, map[string]string{
			"v1/types.go":      texts.source(t),
			"chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 0.1.0\n",
			"crdsmith.yaml":    "role-name: <no value>{{\ncrd-annotations: " + string(must(json.Marshal(annotations))(t)),
		})
		// Helm has to keep the text of a CEL rule, whether or not that compiles.
		generated := must(generators.Generate(ctx, generators.Config{
			Dir: module, Only: []string{"crd", "rbac", "webhook", "helm"}, NoCache: true, Lenient: true,
		}))(t)
		chart := filepath.Join(module, "chart")
		writeInto(t, chart, generated)
		output := tools.run("helm", "template", "r", chart, "--namespace=ops")

		crd := renderedAs[apiextensionsv1.CustomResourceDefinition](t, output, "CustomResourceDefinition")[0]
		equal(t, "CRD", crd.Spec, generatedAs[apiextensionsv1.CustomResourceDefinition](t, generated, "bases/text.example.com_things.yaml").Spec)
		for key, text := range annotations {
			equal(t, "annotation", crd.Annotations[key], text)
		}

		role := renderedAs[rbacv1.Role](t, output, "ClusterRole")[0]
		equal(t, "name of the role", role.Name, "r-shop-<no value>{{.ops")
		equal(t, "rules", role.Rules, generatedAs[rbacv1.Role](t, generated, "rbac/role.yaml").Rules)

		hooks := renderedAs[admissionv1.ValidatingWebhookConfiguration](t, output, "ValidatingWebhookConfiguration")[0].Webhooks
		plainHooks := generatedAs[admissionv1.ValidatingWebhookConfiguration](t, generated, "webhook/manifests.yaml").Webhooks
		for _, hook := range plainHooks {
			hook.ClientConfig.Service.Name, hook.ClientConfig.Service.Namespace = "r-shop-webhook-service", "ops"
		}
		equal(t, "webhooks", hooks, plainHooks)
	}
}

// writeInto stores the generated files that belong in a chart.
func writeInto(t *testing.T, chart string, generated *generators.Result) {
	t.Helper()
	for _, file := range generated.Files {
		if strings.HasPrefix(file.Path, chart) {
			check(t, os.MkdirAll(filepath.Dir(file.Path), 0o700))
			check(t, os.WriteFile(file.Path, file.Content, 0o600))
		}
	}
}
