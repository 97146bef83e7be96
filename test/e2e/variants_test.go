package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/generators"
)

// variant is one target of testdata/variants, installed under a group of its own.
type variant struct {
	things
	crd *apiextensionsv1.CustomResourceDefinition
}

func installVariant(t *testing.T, target string) variant {
	t.Helper()
	config := generators.Config{ConfigFile: filepath.Join("testdata", "variants", "crdsmith.yaml"), NoCache: true}
	generated := must(generators.Generate(ctx, config))(t)
	crd := generatedAs[apiextensionsv1.CustomResourceDefinition](t, generated, filepath.Join(target, "variants.example.com_things.yaml"))
	crd.Spec.Group = newNamespace(t) + "." + crd.Spec.Group
	crd.Name = "things." + crd.Spec.Group
	check(t, install(crd))
	return variant{things{t, crd.Spec.Group}, crd}
}

// expect creates each spec in a dry run. The server's error, or else the stored spec, must hold the text for it.
func (v variant) expect(outcomes map[string]string) {
	v.Helper()
	for spec, want := range outcomes {
		stored, err := v.trySpec(spec)
		got := "stored " + stored
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			v.Errorf("%s: got %s, want %s", spec, got, want)
		}
	}
}

func TestEachKeywordOfAnOverrideWorksInsideAnImportedType(t *testing.T) {
	const container = `{"name":"a","image":"a"}`
	condition := `{"condition":{"type":"A","status":"True","message":"","lastTransitionTime":"2000-01-01T00:00:00Z","reason":"` +
		strings.Repeat("A", 1500) + `"}}`
	v := installVariant(t, "standard")
	v.expect(map[string]string{
		condition:                               "stored",
		`{"pod":{}}`:                            `stored {"pod":{}}`,
		`{"pod":{"containers":[]}}`:             "at least 1 items",
		`{"pod":{"containers":[{"name":"a"}]}}`: "containers[0].image: Required value",
		`{"pod":{"containers":[` + strings.Repeat(container+",", 2) + container + `]}}`: "at most 2 items",
		`{"pod":{"priority":0}}`:                                               "greater than or equal to 1",
		`{"pod":{"priority":10}}`:                                              "less than or equal to 9",
		`{"pod":{"hostname":"a"}}`:                                             "at least 2 chars",
		`{"pod":{"hostname":"abcde"}}`:                                         "hostname: Too long",
		`{"pod":{"hostname":"AB"}}`:                                            "should match",
		`{"pod":{"nodeSelector":{}}}`:                                          "at least 1 properties",
		`{"pod":{"nodeSelector":{"a":"","b":"","c":""}}}`:                      "nodeSelector: Too many",
		`{"pod":{"nodeSelector":{"a":"long"}}}`:                                "nodeSelector.a: Too long",
		`{"pod":{"hostAliases":[{"ip":"::1"}]}}`:                               "must be of type ipv4",
		`{"pod":{"restartPolicy":"Always"}}`:                                   "Unsupported value",
		`{"pod":{"dnsConfig":{}}}`:                                             `{"searches":["example.com"]}`,
		`{"pod":{"runtimeClassName":null}}`:                                    `stored {"pod":{"runtimeClassName":null}}`,
		`{"pod":{"hostPID":true}}`:                                             "hostPID is not allowed",
		`{"pod":{"os":{"name":"a","more":1}}}`:                                 `stored {"pod":{"os":{"more":1,"name":"a"}}}`,
		`{"pod":{"tolerations":[{"key":"a"}]}}`:                                `stored {"pod":{"tolerations":[{}]}}`,
		`{"pod":{"volumes":[{"name":"a","rbd":{"image":"a","monitors":[]}}]}}`: `"monitors":[],"user":"admin"`,
	})
	pod := must(crds.Get(ctx, v.crd.Name, get))(t).Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties["pod"]
	equal(t, "description", pod.Properties["subdomain"].Description, "A headless service.")
}

func filter(text string) string { return `{"routes":[{"filters":[` + text + `]}]}` }

func TestAUnionHasTheMemberThatItsDiscriminatorNames(t *testing.T) {
	const at = "spec.routes[0].filters[0]."
	installVariant(t, "standard").expect(map[string]string{
		filter(`{"type":"HTTP","web":{}}`):             "stored",
		filter(`{"type":"HTTPS","web":{}}`):            "stored",
		filter(`{"type":"Cache"}`):                     "stored",
		filter(`{"type":"Cache","cache":{}}`):          "stored",
		filter(`{"type":"Namespace","namespace":"a"}`): "stored",
		filter(`{"type":"HTTP"}`):                      at + "web: Required value: web is required when type is HTTP or HTTPS",
		filter(`{"type":"M1","m1":{},"cache":{}}`):     at + "cache: Forbidden: cache may be set only when type is Cache",
		filter(`{"type":"Other"}`):                     at + "type: Unsupported value",
		`{"source":{"url":"a"}}`:                       "stored",
		`{"source":{}}`:                                "exactly one of url, path must be set",
		`{"source":{"url":"a","path":"a"}}`:            "exactly one of url, path must be set",
	})
}

func TestAGatedFieldIsPrunedByOneVariantAndKeptByTheOther(t *testing.T) {
	standard, experimental := installVariant(t, "standard"), installVariant(t, "experimental")
	standard.expect(map[string]string{
		`{"retries":3}`:                       "stored {}",
		filter(`{"type":"Retry","retry":{}}`): "Unsupported value",
		`{"source":{"mirror":"a"}}`:           "exactly one of url, path must be set",
	})
	experimental.expect(map[string]string{
		`{"retries":3}`:                       `stored {"retries":3}`,
		filter(`{"type":"Retry","retry":{}}`): "stored",
		`{"source":{"mirror":"a"}}`:           "stored",
	})

	experimental.crd.Name, experimental.crd.Spec.Group = standard.crd.Name, standard.group
	old, current := []byte(toJSON(t, standard.crd)), []byte(toJSON(t, experimental.crd))
	equal(t, "diff of the new members", failingRules(t, old, current), nil)
}

func TestAColumnShowsTheStatusOfACondition(t *testing.T) {
	v := installVariant(t, "standard")
	const rest = `"reason":"A","message":"","lastTransitionTime":"2000-01-01T00:00:00Z"`
	const status = `"spec":{},"status":{"conditions":[{"type":"Other","status":"False",` + rest + `},{"type":"Ready","status":"True",` + rest + `}]}`
	equal(t, "create", v.send(raw().Post(), "v1/things", status, "kind"), `"Thing"`)

	var table metav1.Table
	request := raw().Get().AbsPath("/apis", v.group, "v1/things").SetHeader("Accept", "application/json;as=Table;v=v1;g=meta.k8s.io")
	check(t, json.Unmarshal(must(request.DoRaw(ctx))(t), &table))
	equal(t, "heading", table.ColumnDefinitions[1].Name, "Ready")
	equal[any](t, "cell", table.Rows[0].Cells[1], "True")
}
