package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	rbacclient "k8s.io/client-go/kubernetes/typed/rbac/v1"

	"github.com/crdsmith/crdsmith/generators"
)

func TestInvalidRoleAgreesWithTheServer(t *testing.T) {
	needWholeServer(t)
	rbac, trial := rbacclient.NewForConfigOrDie(server.Config), metav1.CreateOptions{DryRun: dryRun}
	const pods = "groups=core,resources=pods,verbs=get"
	// A space separates the markers of one role.
	for _, rules := range []string{
		pods, pods + ",namespace=default", pods + ",resourceNames=a", `groups="",resources=pods,verbs=get`,
		"urls=/metrics,verbs=get", "urls=metrics,verbs=get", "urls=/metrics,verbs=get,namespace=default",
		"urls=/metrics," + pods, `urls=/metrics,groups="",verbs=get`, "urls=/metrics,resourceNames=a,verbs=get",
		"verbs=get", "resources=pods,verbs=get", "groups=apps,verbs=get", "groups=core,resources=pods,verbs={}",
		"resources=pods,verbs=get,namespace=default", "groups={},resources=pods,verbs=get", `groups=apps,resources="",verbs=get`,
		pods + " resources=pods,verbs=list", "resources=pods,verbs=list " + pods, pods + " resources=secrets,verbs=list",
		pods + " groups=core,resources=pods,verbs={}", pods + " urls=/metrics,verbs=get",
		pods + ",roleName=System:Reader_1", pods + ",roleName=a/b", pods + ",roleName=a%b", pods + `,roleName=".."`,
		pods + ",namespace=Default", pods + ",namespace=a.b", pods + ",namespace=*",
	} {
		source := ""
		for rule := range strings.FieldsSeq(rules) {
			source += "// +kubebuilder:rbac:" + rule + "\n"
		}
		dir := t.TempDir()
		check(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com/roles\n"), 0o600))
		check(t, os.WriteFile(filepath.Join(dir, "doc.go"), []byte(source+"package roles\n"), 0o600))
		generated := must(generators.Generate(ctx, generators.Config{Dir: dir, Only: []string{"rbac"}, Lenient: true, NoCache: true}))(t)
		isReported := slices.ContainsFunc(generated.Diagnostics, func(d generators.Diagnostic) bool { return d.Rule == "invalid-role" })

		var err error
		if strings.Contains(rules, "namespace=") {
			role := generatedAs[rbacv1.Role](t, generated, "role.yaml")
			_, err = rbac.Roles(role.Namespace).Create(ctx, role, trial)
		} else {
			_, err = rbac.ClusterRoles().Create(ctx, generatedAs[rbacv1.ClusterRole](t, generated, "role.yaml"), trial)
		}
		if (err != nil) != isReported {
			t.Errorf("%s: the server answers %v, and the findings are %v", rules, err, generated.Diagnostics)
		}
	}
}
