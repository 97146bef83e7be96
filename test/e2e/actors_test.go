package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	rbacclient "k8s.io/client-go/kubernetes/typed/rbac/v1"
	"k8s.io/client-go/rest"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
)

func generatedRules(t *testing.T, role string) []rbacv1.PolicyRule {
	t.Helper()
	var generated rbacv1.ClusterRole
	check(t, readYAML("config/rbac/"+role+".role.yaml", &generated))
	return generated.Rules
}

// grant gives a user rules in a namespace, and waits until they hold.
func grant(t *testing.T, namespace, user string, rules []rbacv1.PolicyRule) versioned.Interface {
	t.Helper()
	return versioned.NewForConfigOrDie(configWithRules(t, namespace, user, rules))
}

// configWithRules is grant for any client.
func configWithRules(t *testing.T, namespace, user string, rules []rbacv1.PolicyRule) *rest.Config {
	t.Helper()
	rbac, name := rbacclient.NewForConfigOrDie(server.Config), fmt.Sprint(user, len(rules))
	must(rbac.Roles(namespace).Create(ctx, &rbacv1.Role{ObjectMeta: named(name), Rules: rules}, create))(t)
	must(rbac.RoleBindings(namespace).Create(ctx, &rbacv1.RoleBinding{
		ObjectMeta: named(name), RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: user}},
	}, create))(t)
	last := rules[len(rules)-1]
	resource, subresource, _ := strings.Cut(last.Resources[0], "/")
	check(t, poll(func() bool {
		return must(authorizationclient.NewForConfigOrDie(server.Config).SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
			Spec: authorizationv1.SubjectAccessReviewSpec{User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
				Namespace: namespace, Group: last.APIGroups[0], Resource: resource, Subresource: subresource, Verb: last.Verbs[0],
			}},
		}, create))(t).Status.Allowed
	}))
	config := rest.CopyConfig(server.Config)
	config.Impersonate.UserName = user
	return config
}

func TestEachActorWritesOnlyItsOwnPart(t *testing.T) {
	needWholeServer(t)
	namespace := newNamespace(t)
	must(admin.DemoV1().Widgets(namespace).Create(ctx, newWidget("w"), create))(t)
	const forbidden = "403 Forbidden"
	for role, want := range map[string][3]string{
		"widget-editor":   {"ok", forbidden, forbidden},
		"widget-reporter": {forbidden, "ok", forbidden},
		"widget-scaler":   {forbidden, forbidden, "ok"},
	} {
		widgets := grant(t, namespace, role, generatedRules(t, role)).DemoV1().Widgets(namespace)
		equal(t, role+" on spec, status and scale", [3]string{
			codeOf(errorOf(widgets.Patch(ctx, "w", types.MergePatchType, []byte(`{"spec":{"color":"red"}}`), patch))),
			codeOf(errorOf(widgets.MutateStatus(ctx, "w", addReplica, update))),
			codeOf(errorOf(widgets.SetReplicas(ctx, "w", 3, patch))),
		}, want)
	}
	stored := must(admin.DemoV1().Widgets(namespace).Get(ctx, "w", get))(t)
	equal(t, "widget", toJSON(t, stored.Spec)+toJSON(t, stored.Status), `{"replicas":3,"color":"red"}{"replicas":1}`)
}

func TestClientCRDAndRoleShipInAnyOrder(t *testing.T) {
	needWholeServer(t)
	for _, order := range []string{"client crd role", "client role crd", "crd client role", "crd role client", "role client crd", "role crd client"} {
		t.Run(order, func(t *testing.T) {
			setBuildStatus(t, false)
			namespace, rules := newNamespace(t), generatedRules(t, "builder")
			builds := grant(t, namespace, "builder", rules[:1]).DemoV1().Builds(namespace)
			must(builds.Create(ctx, &demov1.Build{ObjectMeta: named("b")}, create))(t)
			shipped := map[string]bool{}
			for step := range strings.FieldsSeq(order) {
				switch shipped[step] = true; step {
				case "crd":
					setBuildStatus(t, true)
				case "role":
					grant(t, namespace, "builder", rules)
				}
				if !shipped["client"] {
					continue
				}
				for method, write := range map[string]func(*demov1.Build) (*demov1.Build, error){
					"MutateStatus": func(*demov1.Build) (*demov1.Build, error) { return builds.MutateStatus(ctx, "b", addStep, update) },
					"UpdateStatus": func(b *demov1.Build) (*demov1.Build, error) { return builds.UpdateStatus(ctx, b, update) },
					"CreateWithStatus": func(b *demov1.Build) (*demov1.Build, error) {
						return builds.CreateWithStatus(ctx, &demov1.Build{ObjectMeta: named("after-" + step), Status: b.Status}, create)
					},
				} {
					build := must(builds.Get(ctx, "b", get))(t)
					build.Status.Steps++
					written, err := write(build)
					if shipped["crd"] && !shipped["role"] {
						equal(t, method+" is forbidden after "+step, apierrors.IsForbidden(err), true)
						continue
					}
					check(t, err)
					equal(t, "steps from "+method+" after "+step, must(builds.Get(ctx, written.Name, get))(t).Status.Steps, build.Status.Steps)
				}
			}
		})
	}
}

func TestKubectlUsesTheDerivedScaleAndColumns(t *testing.T) {
	needWholeServer(t)
	namespace, dir := newNamespace(t), t.TempDir()
	widget := newWidget("w")
	widget.Status = demov1.WidgetStatus{Replicas: 2, Phase: "Running"}
	must(admin.DemoV1().Widgets(namespace).CreateWithStatus(ctx, widget, create))(t)
	check(t, os.WriteFile(filepath.Join(dir, "config"), server.Kubeconfig, 0o600))
	kubectl := func(args ...string) []string {
		args = append([]string{"--kubeconfig", filepath.Join(dir, "config"), "--cache-dir", dir, "--namespace", namespace}, args...)
		out, err := exec.Command(filepath.Join(os.Getenv("KUBEBUILDER_ASSETS"), "kubectl"), args...).CombinedOutput()
		if err != nil {
			t.Fatalf("kubectl %v: %v\n%s", args, err, out)
		}
		return strings.Fields(string(out))
	}
	kubectl("scale", "wd/w", "--replicas", "5")
	equal(t, "table", kubectl("get", "wd")[:9], strings.Fields("NAME DESIRED READY PHASE AGE  w 5 2 Running"))
}
