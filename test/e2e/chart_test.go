package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

// cluster is a server that has nothing installed, with the tools for it.
type cluster struct {
	*testing.T
	*apiserver.Server
	home string
}

func newCluster(t *testing.T) cluster {
	t.Helper()
	needWholeServer(t)
	c := cluster{t, must(apiserver.StartWithFlag("emulated-version", "1.34"))(t), t.TempDir()}
	t.Cleanup(func() { check(t, c.Stop()) })
	check(t, os.WriteFile(filepath.Join(c.home, "kubeconfig"), c.Kubeconfig, 0o600))
	return c
}

// newTools returns the tools alone, for a test that only renders.
func newTools(t *testing.T) cluster {
	t.Helper()
	needWholeServer(t)
	return cluster{T: t, home: t.TempDir()}
}

// run is try for a command that has to succeed.
func (c cluster) run(tool string, args ...string) []byte {
	c.Helper()
	return must(c.try(tool, args...))(c)
}

// try gives a tool nothing of the user's environment, so that it knows no other cluster.
func (c cluster) try(tool string, args ...string) ([]byte, error) {
	cmd := exec.Command(filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), tool), args...)
	cmd.Env = []string{"HOME=" + c.home, "KUBECONFIG=" + filepath.Join(c.home, "kubeconfig")}
	var stderr strings.Builder
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %v: %w\n%s%s", tool, args, err, output, &stderr)
	}
	return output, nil
}

func (c cluster) crd(name string) *apiextensionsv1.CustomResourceDefinition {
	return must(apiextensions.NewForConfigOrDie(c.Config).CustomResourceDefinitions().Get(ctx, name, get))(c)
}

func specsIn(t *testing.T, content []byte) map[string]apiextensionsv1.CustomResourceDefinitionSpec {
	t.Helper()
	read, specs := crdfile.Set{}, map[string]apiextensionsv1.CustomResourceDefinitionSpec{}
	check(t, read.Add("output", content))
	for name, crd := range read {
		// A chart leaves the webhook's port to the server's default.
		apiextensionsv1.SetObjectDefaults_CustomResourceDefinition(crd.CustomResourceDefinition)
		specs[name] = crd.Spec
	}
	return specs
}

func TestTheFixtureChartIsInstalledUpgradedAndRemovedWithoutLoss(t *testing.T) {
	c, chart := newCluster(t), t.TempDir()
	check(t, os.CopyFS(chart, os.DirFS("chart")))
	var plain []byte
	check(t, manifest.Walk("config/crd/bases", func(_ string, content []byte) error {
		plain = append(append(plain, "\n---\n"...), content...)
		return nil
	}))
	equal(t, "number of CRDs", len(specsIn(t, plain)), 4)
	rendered := c.run("helm", "template", chart, "--namespace", "demo", "--set", "webhook.serviceName=demo-webhook")
	equal(t, "rendered CRDs", specsIn(t, rendered), specsIn(t, plain))
	equal(t, "CRDs of kustomize", specsIn(t, c.run("kubectl", "kustomize", "config/crd/bases")), specsIn(t, plain))
	equal(t, "CRDs that are switched off", len(specsIn(t, c.run("helm", "template", chart, "--set", "crds.enabled=false"))), 0)

	c.run("helm", "lint", "--strict", chart)
	c.run("helm", "install", "demo", chart)
	widgets := versioned.NewForConfigOrDie(c.Config).DemoV1().Widgets("default")
	check(t, poll(func() bool { return errorOf(widgets.Create(ctx, newWidget("w"), create)) == nil }))

	template := filepath.Join(chart, "templates", "crdsmith", "demo.example.com_widgets.yaml")
	changed := bytes.Replace(must(os.ReadFile(template))(t), []byte("- wd\n"), []byte("- wdg\n"), 1)
	check(t, os.WriteFile(template, changed, 0o600))
	c.run("helm", "upgrade", "demo", chart)
	equal(t, "short names", c.crd("widgets.demo.example.com").Spec.Names.ShortNames, []string{"wdg"})

	must(kubernetes.NewForConfigOrDie(c.Config).RbacV1().ClusterRoles().Get(ctx, "demo-builder.default", get))(t)
	c.run("helm", "uninstall", "demo")
	equal(t, "deletion of the CRD", c.crd("widgets.demo.example.com").DeletionTimestamp, nil)
	must(widgets.Get(ctx, "w", get))(t)
	refused(t, errorOf(kubernetes.NewForConfigOrDie(c.Config).RbacV1().ClusterRoles().Get(ctx, "demo-builder.default", get)), "404 NotFound")
}

func TestTemplatesFitANewChartAndKeepBraces(t *testing.T) {
	c, chart := newCluster(t), filepath.Join(t.TempDir(), "shop")
	c.run("helm", "create", chart)
	generated := must(generators.Generate(ctx, generators.Config{
		ConfigFile: filepath.Join("testdata", "charted", "crdsmith.yaml"), NoCache: true, Settings: map[string]any{"helm-dir": chart},
	}))(t)
	writeInto(t, chart, generated)
	c.run("helm", "lint", "--strict", chart)
	equal(t, "CRDs with a boolean for their section", len(specsIn(t, c.run("helm", "template", chart, "--set", "crds=false,rbac=true"))), 0)
	equal(t, "CRDs with other scalars", len(specsIn(t,
		c.run("helm", "template", chart, "--set", "webhook.caBundle=AA==,commonLabels.a=1,crds.annotations.b=true"))), 1)
	c.run("helm", "install", "r", chart, "--namespace", "ops", "--create-namespace", "--set", "webhook.certificate=serving")

	const ca = "cert-manager.io/inject-ca-from"
	crd := c.crd("things.charted.example.com")
	plain := generatedAs[apiextensionsv1.CustomResourceDefinition](t, generated, filepath.Join("out", "charted.example.com_things.yaml"))
	equal(t, "versions", crd.Spec.Versions, plain.Spec.Versions)
	equal(t, "annotations", []string{crd.Annotations["example.com/note"], crd.Annotations[ca]}, []string{"{{ kept }}", "ops/serving"})
	equal(t, "labels", []string{crd.Labels["tier"], crd.Labels["helm.sh/chart"]}, []string{"api", "shop-0.1.0"})
	converter := crd.Spec.Conversion.Webhook.ClientConfig.Service
	equal(t, "converter", converter.Namespace+"/"+converter.Name, "ops/r-shop-webhook-service")

	core := kubernetes.NewForConfigOrDie(c.Config)
	hooks := must(core.AdmissionregistrationV1().MutatingWebhookConfigurations().Get(ctx, "r-shop-mutating-webhook-configuration.ops", get))(t)
	service := hooks.Webhooks[0].ClientConfig.Service
	equal(t, "webhook", []string{service.Namespace, service.Name, hooks.Annotations[ca]}, []string{"ops", converter.Name, "ops/serving"})

	// The account is the one that the chart's own templates have made.
	account := must(core.CoreV1().ServiceAccounts("ops").Get(ctx, "r-shop", get))(t)
	config := *c.Config
	config.Impersonate.UserName = "system:serviceaccount:ops:" + account.Name
	operator := kubernetes.NewForConfigOrDie(&config).CoreV1()
	check(t, poll(func() bool { return errorOf(operator.ConfigMaps("").List(ctx, metav1.ListOptions{})) == nil }))
	check(t, poll(func() bool { return errorOf(operator.Secrets("ops").List(ctx, metav1.ListOptions{})) == nil }))
	check(t, poll(func() bool { return errorOf(operator.Pods("ops").List(ctx, metav1.ListOptions{})) == nil }))
	refused(t, errorOf(operator.Secrets("default").List(ctx, metav1.ListOptions{})), "403 Forbidden")
	refused(t, errorOf(core.RbacV1().ClusterRoleBindings().Get(ctx, "r-shop-reader.ops", get)), "404 NotFound")
}
