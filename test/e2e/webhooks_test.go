package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/crdsmith/crdsmith/generators"
)

// webhookMarker returns a sound marker in which one argument is replaced or added.
func webhookMarker(argument string) string {
	arguments := map[string]string{
		"name": "check.demo.example.com", "groups": "example.net", "resources": "things", "versions": "v1", "verbs": "create",
		"path": "/check", "mutating": "false", "failurePolicy": "fail", "sideEffects": "None", "admissionReviewVersions": "v1",
	}
	key, value, _ := strings.Cut(argument, "=")
	arguments[key] = value
	if key == "url" {
		delete(arguments, "path")
	}
	var written []string
	for _, key := range slices.Sorted(maps.Keys(arguments)) {
		written = append(written, key+"="+arguments[key])
	}
	return "// +kubebuilder:webhook:" + strings.Join(written, ",") + "\n"
}

func TestInvalidWebhookAgreesWithTheServer(t *testing.T) {
	needWholeServer(t)
	configurations := kubernetes.NewForConfigOrDie(server.Config).AdmissionregistrationV1().ValidatingWebhookConfigurations()
	sources := map[string]string{"one name twice": webhookMarker("verbs=create") + webhookMarker("verbs=update")}
	for _, argument := range []string{
		"name=a.b.c", "name=a.b", "name=Check.demo.example.com", "name=check_it.example.com",
		"verbs=create;delete;connect", "verbs=patch", "verbs=*", "verbs=*;create", "verbs=create;create",
		`groups=""`, "groups=*", "groups=*;apps", "groups=apps;*", "versions=*", "versions=v1;*", `versions=""`,
		"resources=*", "resources=*/*", "resources=things;*/*", "resources=*;things", "resources=things;*",
		"resources=*;things/status", "resources=things/*;things/status", "resources=things/status;things/*",
		"resources=*/status;things/status", "resources=things/*;things", `resources=""`,
		"failurePolicy=ignore", "failurePolicy=retry",
		"admissionReviewVersions=v2", "admissionReviewVersions=v2;v1beta1", "admissionReviewVersions=v1;v1",
		"path=check", "path=/Check", "path=/a//b", "path=/a/b/", "path=/", "servicePort=0", "servicePort=70000", "servicePort=8443",
		`url="https://127.0.0.1/check"`, `url="http://127.0.0.1/check"`, `url="https://127.0.0.1/check?a=b"`,
	} {
		sources[argument] = webhookMarker(argument)
	}

	for name, source := range sources {
		dir := t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com/hooks\n"), 0o600))
		check(t, os.WriteFile(filepath.Join(dir, "doc.go"), []byte(source+"package hooks\n"), 0o600))
		config := generators.Config{Dir: dir, Only: []string{"webhook"}, Lenient: true, NoCache: true}
		generated := must(generators.Generate(ctx, config))(t)
		isReported := slices.ContainsFunc(generated.Diagnostics, func(d generators.Diagnostic) bool { return d.Rule == "invalid-webhook" })

		hooks := generatedAs[admissionv1.ValidatingWebhookConfiguration](t, generated, "manifests.yaml")
		if _, err := configurations.Create(ctx, hooks, metav1.CreateOptions{DryRun: dryRun}); (err != nil) != isReported {
			t.Errorf("%s: the server answers %v, and the findings are %v", name, err, generated.Diagnostics)
		}
	}
}
