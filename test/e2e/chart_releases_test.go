package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// chartedChart returns a chart named shop that has only the templates of testdata/charted.
func chartedChart(t *testing.T, moreMetadata string, settings map[string]any) string {
	t.Helper()
	chart := t.TempDir()
	check(t, os.WriteFile(filepath.Join(chart, "Chart.yaml"), []byte("apiVersion: v2\nname: shop\nversion: 0.1.0\n"+moreMetadata), 0o600))
	all := map[string]any{"helm-dir": chart}
	maps.Copy(all, settings)
	writeInto(t, chart, must(generators.Generate(ctx, generators.Config{
		ConfigFile: filepath.Join("testdata", "charted", "crdsmith.yaml"), NoCache: true, Settings: all,
	}))(t))
	return chart
}

// renderedAs returns the objects of one kind in the output of helm template. There must be some.
func renderedAs[T any](t *testing.T, output []byte, kind string) []T {
	t.Helper()
	var objects []T
	for _, document := range manifest.Split("output", output) {
		if strings.Contains(document.Text, "\nkind: "+kind+"\n") {
			var object T
			check(t, yaml.UnmarshalStrict([]byte(document.Text), &object))
			objects = append(objects, object)
		}
	}
	if len(objects) == 0 {
		t.Fatalf("there is no %s in:\n%s", kind, output)
	}
	return objects
}

func TestAnyReleaseHasAValidServiceNameOfItsOwn(t *testing.T) {
	tools, chart := newTools(t), chartedChart(t, "", nil)
	long := strings.Repeat("a", 37) + "-" + strings.Repeat("b", 14)
	fitsExactly := strings.Repeat("a", 42)
	names := map[string]string{}
	for _, release := range []string{"r", fitsExactly, fitsExactly + "a", long + "1", long + "2", "a.b", "a-b"} {
		output := tools.run("helm", "template", release, chart)
		crd := renderedAs[apiextensionsv1.CustomResourceDefinition](t, output, "CustomResourceDefinition")[0]
		hooks := renderedAs[admissionv1.MutatingWebhookConfiguration](t, output, "MutatingWebhookConfiguration")[0]
		name := crd.Spec.Conversion.Webhook.ClientConfig.Service.Name
		equal(t, "faults of "+name, validation.IsDNS1035Label(name), nil)
		equal(t, "Service of the webhook", hooks.Webhooks[0].ClientConfig.Service.Name, name)
		equal(t, "Service that another release has", slices.Contains(slices.Collect(maps.Values(names)), name), false)
		names[release] = name
	}
	equal(t, "a name that fits", names[fitsExactly], fitsExactly+"-shop-webhook-service")

	_, err := tools.try("helm", "template", chart, "--set=webhook.serviceName="+strings.Repeat("a", 64))
	if err == nil || !strings.Contains(err.Error(), "63 characters") {
		t.Errorf("a chosen name that is too long: %v", err)
	}
}

func TestTheLongestNamesInstall(t *testing.T) {
	c, chart := newCluster(t), chartedChart(t, "appVersion: v1.0.0+"+strings.Repeat("a", 55)+".b\n", nil)
	c.run("helm", "install", strings.Repeat("r", 53), chart, "--namespace="+strings.Repeat("n", 63), "--create-namespace",
		"--set=fullnameOverride="+strings.Repeat("f", 70), "--set=rbac.create=false")
	equal(t, "version", c.crd("things.charted.example.com").Labels["app.kubernetes.io/version"], "v1.0.0_"+strings.Repeat("a", 55))
}

func TestOneReleaseNameWorksInTwoNamespaces(t *testing.T) {
	c, chart := newCluster(t), chartedChart(t, "", nil)
	core := kubernetes.NewForConfigOrDie(c.Config)
	clusterRoles := func() []string {
		var names []string
		list := must(core.RbacV1().ClusterRoles().List(ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/instance=r"}))(t)
		for _, role := range list.Items {
			names = append(names, role.Name)
		}
		return names
	}
	mayList := func(namespace string) bool {
		config := *c.Config
		config.Impersonate.UserName = "system:serviceaccount:" + namespace + ":r-shop"
		operator := kubernetes.NewForConfigOrDie(&config).CoreV1()
		return errorOf(operator.ConfigMaps("").List(ctx, metav1.ListOptions{})) == nil &&
			errorOf(operator.Pods("ops").List(ctx, metav1.ListOptions{})) == nil
	}
	c.run("kubectl", "create", "namespace", "ops")

	// An upgrade replaces the objects of a release whose names lack the namespace.
	c.run("helm", "install", "r", chart, "--namespace=north", "--create-namespace", "--set=namespaceInNames=false")
	equal(t, "roles without the namespace", clusterRoles(), []string{"r-shop-manager-role", "r-shop-reader"})
	c.run("helm", "upgrade", "r", chart, "--namespace=north", "--reset-values")
	equal(t, "roles after the upgrade", clusterRoles(), []string{"r-shop-manager-role.north", "r-shop-reader.north"})

	c.run("helm", "install", "r", chart, "--namespace=south", "--create-namespace", "--set=crds.enabled=false")
	check(t, poll(func() bool { return mayList("north") && mayList("south") }))
	c.run("helm", "uninstall", "r", "--namespace=south")
	check(t, poll(func() bool { return mayList("north") && !mayList("south") }))
}

func TestTheReleasesCAComesBeforeThatOfThePlainCRD(t *testing.T) {
	const injector = "cert-manager.io/inject-ca-from"
	tools := newTools(t)
	chart := chartedChart(t, "", map[string]any{"crd-annotations": map[string]any{injector: "plain/serving"}})
	for values, want := range map[string]string{
		"other=1":                 "plain/serving",
		"webhook.certificate=own": "ops/own",
		"webhook.caBundle=AA==":   "",
		`crds.annotations.cert-manager\.io/inject-ca-from=a/b`:        "a/b",
		`crds.annotations.cert-manager\.io/inject-ca-from-secret=a/b`: "",
	} {
		output := tools.run("helm", "template", chart, "--namespace=ops", "--set="+values)
		crd := renderedAs[apiextensionsv1.CustomResourceDefinition](t, output, "CustomResourceDefinition")[0]
		equal(t, "source of the CA with "+values, crd.Annotations[injector], want)
	}
}
