package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/generators"
	mistakes "github.com/crdsmith/crdsmith/test/e2e/testdata/mistakes/v1"
)

const (
	mistakesGroup = "mistakes.example.com"
	thingsPath    = "/apis/" + mistakesGroup + "/v1/things"
)

// generatedAs decodes the file of a result whose name ends as given.
func generatedAs[T any](t *testing.T, result *generators.Result, suffix string) *T {
	t.Helper()
	i := slices.IndexFunc(result.Files, func(file generators.File) bool { return strings.HasSuffix(file.Path, suffix) })
	if i < 0 {
		t.Fatalf("no file is called %s; the findings are %v", suffix, result.Diagnostics)
	}
	decoded := new(T)
	check(t, yaml.UnmarshalStrict(result.Files[i].Content, decoded))
	return decoded
}

// mistaken is the installed API of testdata/mistakes.
type mistaken struct {
	*testing.T
	generated *generators.Result
}

func (m mistaken) crd(plural string) *apiextensionsv1.CustomResourceDefinition {
	return generatedAs[apiextensionsv1.CustomResourceDefinition](m.T, m.generated, "_"+plural+".yaml")
}

// try creates a Thing in a dry run, and returns its spec as it would be stored.
func try[Spec mistakes.ThingSpec | json.RawMessage](m mistaken, spec Spec) (stored string, err error) {
	return things{m.T, mistakesGroup}.trySpec(toJSON(m, spec))
}

func (m mistaken) apply(name, manager, spec string) error {
	body := `{"apiVersion":"` + mistakesGroup + `/v1","kind":"Thing","metadata":{"name":"` + name + `"},"spec":` + spec + `}`
	request := raw().Patch(types.ApplyPatchType).AbsPath(thingsPath, name).Param("fieldManager", manager)
	return request.Body([]byte(body)).Do(ctx).Error()
}

func (m mistaken) create(kind, fields string) rest.Result {
	body := `{"apiVersion":"` + mistakesGroup + `/v1","kind":"` + kind + `","metadata":{"name":"a"},` + fields + `}`
	return raw().Post().AbsPath("/apis", mistakesGroup, "v1", strings.ToLower(kind)+"s").Body([]byte(body)).Do(ctx)
}

func refusedFromGo(spec mistakes.ThingSpec, cause string) func(mistaken) {
	return func(m mistaken) {
		_, err := try(m, spec)
		refused(m, err, invalid)
		if !strings.Contains(err.Error(), cause) {
			m.Fatalf("the refusal is not about %q: %v", cause, err)
		}
	}
}

func storedFromGo(spec mistakes.ThingSpec, want string) func(mistaken) {
	return func(m mistaken) { equal(m, "stored", must(try(m, spec))(m), want) }
}

func storedAndUndecodable(spec string) func(mistaken) {
	return func(m mistaken) {
		stored := must(try(m, json.RawMessage(spec)))(m)
		if json.Unmarshal([]byte(stored), &mistakes.ThingSpec{}) == nil {
			m.Fatalf("Go decodes %s", stored)
		}
	}
}

var harmOfRule = map[string]func(mistaken){
	"refused-zero":      refusedFromGo(mistakes.ThingSpec{RefusedZero: &mistakes.RefusedZero{}}, "backup.name"),
	"omitted-required":  refusedFromGo(mistakes.ThingSpec{OmittedRequired: &mistakes.OmittedRequired{}}, "Required"),
	"cel-fails":         refusedFromGo(mistakes.ThingSpec{CELFails: &mistakes.CELFails{}}, "no such key: insecure"),
	"contradicted-type": refusedFromGo(mistakes.ThingSpec{Count: 1}, "must be of type string"),
	"unlisted-constant": refusedFromGo(mistakes.ThingSpec{Phase: mistakes.Rejected}, "Unsupported value"),
	"looser-bound":      refusedFromGo(mistakes.ThingSpec{Note: "longer"}, "spec.note"),

	"foreign-marker":  storedFromGo(mistakes.ThingSpec{Short: "longer"}, `{"short":"longer"}`),
	"dormant-default": storedFromGo(mistakes.ThingSpec{}, `{}`),
	"skipped-default": storedFromGo(mistakes.ThingSpec{SkippedDefault: &mistakes.SkippedDefault{}},
		`{"skippedDefault":{"timeout":"0s"}}`),
	"sent-over-default": storedFromGo(mistakes.ThingSpec{SentOverDefault: &mistakes.SentOverDefault{}},
		`{"sentOverDefault":{"enabled":false}}`),

	"undecodable-value": storedAndUndecodable(`{"undecodable":{}}`),
	"wider-than-go":     storedAndUndecodable(`{"small":300}`),

	"immutable-unset": func(m mistaken) {
		check(m, m.apply("immutable", "m", `{"class":"a"}`))
		refused(m, m.apply("immutable", "m", `{"class":"b"}`), invalid)
		check(m, m.apply("immutable", "m", `{"short":"a"}`))
		check(m, m.apply("immutable", "m", `{"class":"b"}`))

		check(m, m.apply("nested", "m", `{"storage":{"tier":"a"}}`))
		refused(m, m.apply("nested", "m", `{"storage":{"tier":"b"}}`), invalid)
		check(m, m.apply("nested", "m", `{"short":"a"}`))
		check(m, m.apply("nested", "m", `{"storage":{"tier":"b"}}`))
	},
	"bound-out-of-range": func(m mistaken) {
		storedAndUndecodable(`{"port":-1}`)(m)
		refusedFromGo(mistakes.ThingSpec{Bytes: 1}, "spec.bytes")(m)
	},
	"immutable-text": func(m mistaken) {
		check(m, m.apply("respelt", "m", `{"lease":"90s"}`))
		asGoSendsIt := toJSON(m, mistakes.ThingSpec{Lease: &metav1.Duration{Duration: 90 * time.Second}})
		refused(m, m.apply("respelt", "m", asGoSendsIt), invalid)
	},
	"unkeyed-conditions": func(m mistaken) {
		withCondition := func(name string) string {
			condition := metav1.Condition{Type: name, Status: "True", Reason: "Seen", LastTransitionTime: metav1.Now()}
			return toJSON(m, mistakes.ThingSpec{Conditions: []metav1.Condition{condition}})
		}
		check(m, m.apply("conditions", "first", withCondition("Ready")))
		refused(m, m.apply("conditions", "second", withCondition("Scaled")), "409 Conflict")
	},
	"items-at-root": func(m mistaken) {
		check(m, install(m.crd("baskets")))
		// The server stores the object, and then takes its own answer for a list.
		err := m.create("Basket", `"items":[{"name":"a"}]`).Error()
		if err == nil || !strings.Contains(err.Error(), "is not a list") {
			m.Fatalf("the create gave %v", err)
		}
		refused(m, m.create("Basket", `"items":[{"name":"a"}]`).Error(), "409 AlreadyExists")
	},
	"status-on-create": func(m mistaken) {
		check(m, install(m.crd("reports")))
		refused(m, m.create("Report", `"status":{"name":"a"}`).Error(), invalid)
	},
	"patch-tag": func(m mistaken) {
		check(m, m.apply("shared", "first", `{"targets":[{"name":"a"}]}`))
		refused(m, m.apply("shared", "second", `{"targets":[{"name":"b"}]}`), "409 Conflict")
	},
	"lossy-versions": func(m mistaken) {
		th := things{m.T, mistakesGroup}
		check(m, m.apply("t", "m", `{"short":"a"}`))
		label := raw().Patch(types.MergePatchType).AbsPath("/apis", mistakesGroup, "v2/things/t")
		check(m, label.Body([]byte(`{"metadata":{"labels":{"a":"b"}}}`)).Do(ctx).Error())
		equal(m, "spec after a label through v2", th.read("v1/things/t", "spec"), "")
	},
	"accidental-kind": func(m mistaken) {
		check(m, install(m.crd("templates")))
		equal(m, "served", things{m.T, mistakesGroup}.read("v1/templates", "kind"), `"TemplateList"`)
	},
	"name-taken": func(m mistaken) {
		name := must(crds.Create(ctx, m.crd("thorns"), create))(m).Name
		equal(m, "established", awaitConditions(m.T, name)[apiextensionsv1.Established], "NotAccepted")
	},
	"scheme-mismatch": func(m mistaken) {
		err := raw().Get().AbsPath("/apis", mistakes.GroupVersion.String(), "things").Do(ctx).Error()
		refused(m, err, "404 NotFound")
	},
	"unmatched-role":    showUnmatchedRole,
	"unmatched-webhook": showUnmatchedWebhook,
}

func TestEachWarningHasItsHarm(t *testing.T) {
	config := generators.Config{ConfigFile: filepath.Join("testdata", "mistakes", "crdsmith.yaml"), NoCache: true}
	generated := must(generators.Generate(ctx, config))(t)
	var reported []string
	for _, finding := range generated.Diagnostics {
		reported = append(reported, finding.Rule)
	}
	slices.Sort(reported)
	equal(t, "rules that report", slices.Compact(reported), slices.Sorted(maps.Keys(harmOfRule)))

	check(t, install(mistaken{t, generated}.crd("things")))
	for rule, show := range harmOfRule {
		t.Run(rule, func(t *testing.T) { show(mistaken{t, generated}) })
	}
}

func showUnmatchedRole(m mistaken) {
	needWholeServer(m.T)
	const user = "mistaken"
	core, namespace := kubernetes.NewForConfigOrDie(server.Config), newNamespace(m)
	role := must(core.RbacV1().ClusterRoles().Create(ctx, generatedAs[rbacv1.ClusterRole](m.T, m.generated, "role.yaml"), create))(m)
	defer func() { check(m, core.RbacV1().ClusterRoles().Delete(ctx, role.Name, metav1.DeleteOptions{})) }()
	must(core.RbacV1().ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: named(user),
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name},
		Subjects:   []rbacv1.Subject{{Kind: "User", Name: user}},
	}, create))(m)

	config := rest.CopyConfig(server.Config)
	config.Impersonate.UserName = user
	limited := kubernetes.NewForConfigOrDie(config).CoreV1()
	// The role's get shows when it is in force.
	check(m, poll(func() bool { return apierrors.IsNotFound(errorOf(limited.ConfigMaps(namespace).Get(ctx, "mine", get))) }))

	mine := &corev1.ConfigMap{ObjectMeta: named("mine")}
	refused(m, errorOf(limited.ConfigMaps(namespace).Create(ctx, mine, create)), "403 Forbidden")
	refused(m, limited.RESTClient().Get().AbsPath(thingsPath).Do(ctx).Error(), "403 Forbidden")
}

// showUnmatchedWebhook relies on a webhook that fails every request for which it is called.
func showUnmatchedWebhook(m mistaken) {
	needWholeServer(m.T)
	untrusted := httptest.NewTLSServer(http.NotFoundHandler())
	defer untrusted.Close()
	configurations := kubernetes.NewForConfigOrDie(server.Config).AdmissionregistrationV1().ValidatingWebhookConfigurations()
	isCalled := func() bool { return apierrors.IsInternalError(errorOf(try(m, mistakes.ThingSpec{}))) }

	hooks := generatedAs[admissionv1.ValidatingWebhookConfiguration](m.T, m.generated, "manifests.yaml")
	hooks.Webhooks[0].ClientConfig = admissionv1.WebhookClientConfig{URL: &untrusted.URL}
	corrected := hooks.DeepCopy()
	corrected.Webhooks[0].Rules[0].APIVersions = []string{"v1"}
	hooks.ResourceVersion = must(configurations.Create(ctx, corrected, create))(m).ResourceVersion
	defer func() { check(m, configurations.Delete(ctx, hooks.Name, metav1.DeleteOptions{})) }()
	check(m, poll(isCalled))

	must(configurations.Update(ctx, hooks, update))(m)
	check(m, poll(func() bool { return !isCalled() }))
}
