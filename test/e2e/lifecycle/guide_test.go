package lifecycle

import (
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/internal/operator"
)

const (
	exampleDir     = "../../../examples"
	storageMarker  = "// +kubebuilder:storageversion\n"
	resourceMarker = "// +crdsmith:resource:shortName=rsv\n"
	// release starts the guide's three commands for each release.
	release      = "crdsmith generate"
	current, old = "api/v1/reservation.go", "api/v1alpha1/reservation.go"
)

// guide takes the example through the releases of docs/guides/retire-a-version.md.
type guide struct {
	kind
	helm, dir string
	operator  *operator.Process
	page      page
	// sources are the example's, as it is today.
	sources map[string]string
}

func TestTheExampleGoesThroughTheGuide(t *testing.T) {
	for _, helm := range []string{"helm", "helm3"} {
		t.Run(helm, func(t *testing.T) {
			c := newCluster(t)
			if _, err := os.Stat(filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), helm)); err != nil {
				t.Skip("needs Helm 3 as helm3 in KUBEBUILDER_ASSETS")
			}
			g := guide{kind: kind{c, "reservations.seats.example.com"}, helm: helm, dir: testmodule.New(t)}
			g.operator = must(operator.Prepare(t.Context(), exampleDir, "seats-webhook-service.default.svc"))(t)
			g.sources = testmodule.Read(t, exampleDir, "api/v1/doc.go", "api/v1/pool.go", "api/v1alpha1/doc.go", current, old)
			g.page = openPage(c, g.dir, helm)
			g.copyChart()
			g.walk()
			g.page.checkAllWereRun()
		})
	}
}

func (g guide) walk() {
	stopOperator := sync.OnceFunc(func() {
		if err := g.operator.Stop(); err != nil || g.Failed() {
			g.Errorf("the operator ended with %v, and logged:\n%s", err, g.operator.Log())
		}
	})
	defer stopOperator()

	// The first release has only v1alpha1.
	g.generate(map[string]string{current: "", old: strings.ReplaceAll(g.sources[old], "+crdsmith:conversion:as=", "")}, false)
	g.upgrade()
	must(g.tool("kubectl", "wait", "--for=condition=Established", "crd", "--all"))(g)
	must(g.tool("kubectl", "apply", "-f", exampleDir+"/config/samples/pool.yaml"))(g)
	g.mustApply("v1alpha1", "design", "alice", `spec: {pool: editor, count: 2}`)
	g.mustApply("v1alpha1", "support", "bob", `spec: {pool: editor, count: 1}`)
	must(g.tool("kubectl", "scale", "--replicas=3", "reservation/support"))(g)

	// The second adds v1, and still stores v1alpha1.
	g.generate(map[string]string{
		current: strings.Replace(g.sources[current], storageMarker, "", 1),
		old:     strings.Replace(g.sources[old], resourceMarker, resourceMarker+storageMarker, 1),
	}, true)
	g.page.run(release, 0, "objects: 3 checked")
	g.injectCA()
	g.startOperator()
	must(g.tool("kubectl", "wait", "--timeout=1m", "--for=condition=Ready", "reservation", "--all"))(g)

	// The third stores v1.
	g.generate(nil, true)
	g.page.run(release, 0, "it is stored instead of v1alpha1", "This change hurts no stored object")

	const policiesFile = "config/crd/bases/seats.example.com_reservations.policy.yaml"
	policies := testmodule.Read(g, g.dir, policiesFile)[policiesFile]

	// The last one has no v1alpha1, and must wait for the migration.
	last := map[string]string{old: "", "api/v1alpha1/doc.go": "", current: strings.Replace(g.sources[current], "// +crdsmith:conversion:hub\n", "", 1)}
	g.generate(last, false)
	g.page.run(release, 1, "storedVersions still lists v1alpha1", `"alice" name this version in default/design`)

	// The types no longer say what was renamed, so one run has only the server to ask.
	if g.helm == "helm" {
		g.generate(nil, true)
	}
	before := g.said()
	g.page.run("crdsmith migrate", 0, "2 seen, 2 with managedFields moved, 0 not migrated; storedVersions is v1")
	equal(g, "versions in etcd", must(g.inEtcd())(g), map[string]int{"v1": 2})
	g.generate(last, false)
	g.page.run(release, 0, "the version is gone", "This change hurts no stored object")
	stopOperator()
	g.awaitGone("v1alpha1")

	equal(g, "the objects", g.said(), before)
	g.checkOwners()
	g.checkConversionGoes()
	g.checkPoliciesGo(policies)
}

func (g guide) checkOwners() {
	for name, owner := range map[string]string{"design": `"alice"`, "support": `"kubectl" with subresource "scale"`} {
		_, err := g.send("Reservation", write{version: "v1", name: name, manager: "carol", isApply: true, content: parse(g, `spec: {seats: 9}`)})
		if text := fmt.Sprint(err); !strings.Contains(text, "1 conflict: conflict with "+owner) || !strings.HasSuffix(text, ".spec.seats") {
			g.Fatalf("an apply of the seats of %s gave %v", name, err)
		}
	}
	// What alice no longer sends goes back to its default, and what the operator owns stays.
	design := g.mustApply("v1", "design", "alice", `spec: {poolRef: {name: editor}}`)["spec"].(object)
	equal(g, "the seats", design["seats"], any(int64(1)))
	equal(g, "the fields of the reference", slices.Sorted(maps.Keys(design["poolRef"].(object))), []string{"name", "uid"})
}

// checkConversionGoes follows the guide's last step, which only Helm 4 needs.
func (g guide) checkConversionGoes() {
	g.upgrade()
	if g.helm == "helm3" {
		equal(g, "the strategy that Helm 3 leaves", g.crd().Spec.Conversion.Strategy, apiextensionsv1.NoneConverter)
	}
	g.page.run("kubectl patch", 0)
	g.upgrade()
	equal(g, "the strategy", g.crd().Spec.Conversion.Strategy, apiextensionsv1.NoneConverter)
}

// checkPoliciesGo shows that Helm has deleted them, and then that the guide's command does so for those of kubectl apply.
func (g guide) checkPoliciesGo(policies string) {
	left := func() string {
		return must(g.tool("kubectl", "get", "validatingadmissionpolicies,validatingadmissionpolicybindings", "-o", "name"))(g)
	}
	equal(g, "the policies that Helm leaves", left(), "")
	testmodule.Write(g, g.home, map[string]string{"policies.yaml": policies})
	must(g.tool("kubectl", "apply", "-f", filepath.Join(g.home, "policies.yaml")))(g)
	g.page.run("kubectl delete", 0)
	equal(g, "the policies that kubectl leaves", left(), "")
}

// copyChart leads the chart's Service to loopback, since the server has no pod network. It has no cert-manager either.
func (g guide) copyChart() {
	files := testmodule.Read(g, exampleDir, "chart")
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.Contains(name, "/crdsmith/") })
	head, _, _ := strings.Cut(files["chart/templates/service.yaml"], "spec:\n")
	files["chart/templates/service.yaml"] = head + "spec: {type: ExternalName, externalName: localhost}\n"
	files["chart/values.yaml"] = strings.Replace(files["chart/values.yaml"], "certificate: seats-webhook", `certificate: ""`, 1)
	files["controller/rules.go"] = "package controller\n\n// +kubebuilder:rbac:groups=seats.example.com,resources=*,verbs=*\n"
	testmodule.Write(g, g.dir, files)
}

// generate makes a release from the example's sources, with some files replaced. An empty one is removed.
func (g guide) generate(changed map[string]string, hasWebhook bool) {
	g.Helper()
	files := maps.Clone(g.sources)
	maps.Copy(files, changed)
	maps.DeleteFunc(files, func(_, text string) bool { return text == "" })
	files["crdsmith.yaml"] = "only: [crd, deepcopy, rbac, conversion, helm]\ndrop-imported-descriptions: true\n"
	if hasWebhook {
		files["crdsmith.yaml"] += fmt.Sprintf("conversion-webhook: {service: seats, namespace: seats, port: %d}\n", g.operator.Port)
	}
	check(g, os.RemoveAll(filepath.Join(g.dir, "api")))
	testmodule.Write(g, g.dir, files)
	testmodule.MustRun(g, g.dir, "crdsmith generate")
}

func (g guide) upgrade() {
	g.Helper()
	must(g.tool(g.helm, "upgrade", "--install", "seats", filepath.Join(g.dir, "chart")))(g)
}

// injectCA does what cert-manager's injector does.
func (g guide) injectCA() {
	body := fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s},
  spec: {conversion: {webhook: {clientConfig: {caBundle: %q}}}}}`, g.name, base64.StdEncoding.EncodeToString(g.operator.CABundle))
	must(g.crds.Patch(g.Context(), g.name, types.ApplyPatchType, []byte(body), metav1.PatchOptions{FieldManager: "cainjector"}))(g)
}

func (g guide) startOperator() {
	accounts := kubernetes.NewForConfigOrDie(g.Config).CoreV1().ServiceAccounts("default")
	asAccount := rest.AnonymousClientConfig(g.Config)
	asAccount.BearerToken = must(accounts.CreateToken(g.Context(), "seats", &authenticationv1.TokenRequest{}, metav1.CreateOptions{}))(g).Status.Token
	check(g, g.operator.Start(asAccount))
	g.await("the operator converts", func() bool {
		_, err := g.in("v1").List(g.Context(), metav1.ListOptions{})
		return err == nil
	})
}

func (g guide) mustApply(version, name, manager, content string) object {
	g.Helper()
	return must(g.send("Reservation", write{version: version, name: name, manager: manager, isApply: true, content: parse(g, content)}))(g).Object
}
