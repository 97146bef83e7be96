package lifecycle

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var upgrades = flag.Int("upgrades", 15, "how many random upgrades preflight is to judge")

// crateCRD has a gap for each change, in which ^NAME stands.
const crateCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: crates.GROUP}
spec:
  group: GROUP
  scope: Namespaced
  names: {kind: Crate, plural: crates}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            {^spec type: object, properties: {
              size: {^size type: integer},
              ^label
              extra: {^extra type: object},
              items: {^items type: array, maxItems: 9, items: {type: object, required: [id], properties: {^note id: {^id type: integer}}}}}}
          status: {type: object, properties: {phase: {^phase type: string}}}
`

// gaps holds what the old CRD has in each gap, and then the changes.
var gaps = map[string][]string{
	"spec":  {"", "required: [size],", "x-kubernetes-validations: [{rule: '!has(self.size) || !has(self.items) || self.items.size() <= self.size'}],"},
	"size":  {"", "maximum: 2,", "maximum: 20,", "multipleOf: 2,", "x-kubernetes-validations: [{rule: self > oldSelf}],"},
	"label": {"label: {type: string},", "", "label: {type: integer},", "label: {type: string, pattern: ^a},", "label: {type: string, maxLength: 9},"},
	"extra": {"x-kubernetes-preserve-unknown-fields: true,", "", "additionalProperties: {type: integer},"},
	"items": {"", "x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [id],", "minItems: 1,"},
	"note":  {"note: {type: string},", ""},
	"id":    {"", "minimum: 1,"},
	"phase": {"", "enum: [a],", "enum: [a, b],"},
}

func crates(t testing.TB, group string, choose func(gap string) int) (string, *apiextensionsv1.CustomResourceDefinition) {
	text := strings.ReplaceAll(crateCRD, "GROUP", group)
	for _, gap := range slices.Sorted(maps.Keys(gaps)) {
		text = strings.Replace(text, "^"+gap, gaps[gap][choose(gap)], 1)
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	check(t, yaml.UnmarshalStrict([]byte(text), crd))
	return text, crd
}

func randomCrate(t testing.TB, random *rand.Rand) (spec, status object) {
	digit := func() int { return random.IntN(4) }
	spec = object{}
	for _, field := range []string{
		fmt.Sprint("size: ", digit()), "label: " + []string{"a", "b"}[digit()%2], []string{"extra: {}", "extra: {a: 1}", "extra: {a: b}"}[digit()%3],
		[]string{"items: []", "items: [{id: 1, note: a}]", fmt.Sprintf("items: [{id: %d}, {id: %d}]", digit(), digit())}[digit()%3],
	} {
		if digit() > 0 {
			maps.Copy(spec, parse(t, field))
		}
	}
	return spec, object{"phase": []string{"a", "a", "b"}[digit()%3]}
}

// The oracle of preflight is the upgrade itself. Afterwards, the objects that it has named must be
// just those that the server prunes, and those that it does not take again.
func TestPreflightNamesJustTheObjectsThatAnUpgradeHurts(t *testing.T) {
	c := newCluster(t)
	counts := map[string]int{}
	for seed := range uint64(*upgrades) {
		random, group := rand.New(rand.NewPCG(seed, 32)), fmt.Sprintf("seed%d.example.com", seed)
		_, before := crates(t, group, func(string) int { return 0 })
		k := c.install(before)
		for i := range 8 {
			spec, status := randomCrate(t, random)
			w := write{version: "v1", name: fmt.Sprint("crate-", i), manager: "m", isApply: true}
			for _, w.content = range []object{{"spec": spec}, {"status": status}} {
				must(k.send("Crate", w))(t)
			}
		}
		text, after := crates(t, group, func(gap string) int { return random.IntN(len(gaps[gap])) * (random.IntN(4) / 3) })
		testmodule.Write(t, c.home, map[string]string{"crd.yaml": text})

		cmd := c.command(c.home, "preflight --format json --crds crd.yaml")
		output, _ := cmd.Output()
		named := namedByRule(t, output)
		hurt := k.hurtBy(after)
		if !reflect.DeepEqual(named, hurt) || (cmd.ProcessState.ExitCode() == 1) != (len(hurt) > 0) {
			t.Fatalf("with seed %d, the upgrade hurts %v, but preflight exits %d with:\n%s\n%s", seed, hurt, cmd.ProcessState.ExitCode(), output, text)
		}
		for rule, names := range hurt {
			counts[rule] += names.Len()
		}
		if len(hurt) == 0 {
			equal(t, "changes that are said to hurt nothing", strings.Count(string(output), "hurts no stored object"), strings.Count(string(output), `"breaking: `)+
				strings.Count(string(output), `"needs a rollout: `)+strings.Count(string(output), `"unknown: `))
			counts["harmless upgrades"]++
		}
	}
	t.Log(counts)
	equal(t, "sorts of outcome that were seen", len(counts), 3)
}

var crateName = regexp.MustCompile(`crate-\d+`)

func namedByRule(t testing.TB, output []byte) map[string]sets.Set[string] {
	var findings []struct{ Severity, Rule, Message string }
	check(t, json.Unmarshal(output, &findings))
	named := map[string]sets.Set[string]{}
	for _, finding := range findings {
		if finding.Severity == "error" {
			named[finding.Rule] = named[finding.Rule].Union(sets.New(crateName.FindAllString(finding.Message, -1)...))
		}
	}
	return named
}

// hurtBy upgrades the CRD, and returns the names of the objects that have suffered, by preflight's rule for that.
func (k kind) hurtBy(upgrade *apiextensionsv1.CustomResourceDefinition) map[string]sets.Set[string] {
	before, crates, dryRun := k.list("v1"), k.in("v1"), []string{metav1.DryRunAll}
	// A new field shows when the server has taken the new schema.
	upgrade.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["isNew"] = apiextensionsv1.JSONSchemaProps{Type: "boolean", Default: &apiextensionsv1.JSON{Raw: []byte("true")}}
	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec.Versions = upgrade.Spec.Versions })
	k.await("the new schema holds", func() bool { return k.list("v1")[0].Object["isNew"] != nil })

	hurt := map[string]sets.Set[string]{}
	add := func(rule, name string) { hurt[rule] = hurt[rule].Union(sets.New(name)) }
	for i, obj := range k.list("v1") {
		if !reflect.DeepEqual(obj.Object["spec"], before[i].Object["spec"]) {
			add("pruned-objects", obj.GetName())
		}
		restored := &unstructured.Unstructured{Object: object{"apiVersion": obj.GetAPIVersion(), "kind": "Crate", "spec": obj.Object["spec"]}}
		restored.SetName("restored-" + obj.GetName())
		_, updateErr := crates.Update(k.Context(), &obj, metav1.UpdateOptions{DryRun: dryRun})
		restored, err := crates.Create(k.Context(), restored, metav1.CreateOptions{})
		if err == nil {
			restored.Object["status"] = obj.Object["status"]
			_, err = crates.UpdateStatus(k.Context(), restored, metav1.UpdateOptions{})
		}
		if err != nil || updateErr != nil {
			add("refused-objects", obj.GetName())
		}
	}
	return hurt
}

func TestPreflightGoesByTheGoTypes(t *testing.T) {
	c, dir := newCluster(t), testmodule.New(t)
	declare := func(kind, markers, fields string) string {
		return "// +groupName=demo.example.com\npackage v1\n\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n\n// +crdsmith:resource" + markers +
			"\ntype " + kind + " struct {\n\tmetav1.TypeMeta `json:\",inline\"`\n\tmetav1.ObjectMeta `json:\"metadata,omitempty\"`\n" + fields + "\n}\n"
	}
	const mode = "Mode string `json:\"mode,omitempty\"`"
	testmodule.Write(t, dir, map[string]string{
		"crdsmith.yaml": "only: [crd]\ngo-bounds: false\nstrict: true\nrules: {wider-than-go: off}\n",
		"v1/timer.go":   declare("Timer", "", "Wait *string `json:\"wait,omitempty\"`\n"+mode),
		"v1/bell.go":    declare("Bell", "", ""),
	})
	testmodule.MustRun(t, dir, "crdsmith generate")
	for kindName, content := range map[string]string{"Timer": "wait: 1d", "Bell": "{}"} {
		k := c.install(readYAML[apiextensionsv1.CustomResourceDefinition](t, filepath.Join(dir, "config/crd/bases/demo.example.com_"+strings.ToLower(kindName)+"s.yaml")))
		must(k.send(kindName, write{version: "v1", name: "a", manager: "m", isApply: true, content: parse(t, content)}))(t)
	}
	equal(t, "lines for an unchanged API", strings.Count(c.crdsmith(dir, "preflight", 0, "CRDs: 2 compared"), "\n"), 2)

	testmodule.Write(t, dir, map[string]string{
		"v1/timer.go": declare("Timer", "", "Wait *string `json:\"wait,omitempty\"`\n// +kubebuilder:default=once\n"+mode),
		"v1/bell.go":  declare("Gong", "", ""),
	})
	c.crdsmith(dir, "preflight", 0, ".mode would get its default in default/a", "bells.demo.example.com is in the cluster, and not among", "1 not in the cluster")

	testmodule.Write(t, dir, map[string]string{"v1/timer.go": declare("Timer", ":scope=Cluster", "Wait *metav1.Duration `json:\"wait,omitempty\"`\n"+mode)})
	c.crdsmith(dir, "preflight", 1, "v1/timer.go:10:1: error: timers.demo.example.com v1: Go cannot decode .wait of default/a", "does not let a CRD change its scope")
}

func TestPreflightFollowsObjectsIntoOtherVersions(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(1, "{owner: ann}")
	k.storeV1()
	judge := func(edit func(*apiextensionsv1.CustomResourceDefinitionSpec), wantCode int, wantTexts ...string) {
		t.Helper()
		crd := readYAML[apiextensionsv1.CustomResourceDefinition](t, queuesStem+".yaml")
		edit(&crd.Spec)
		testmodule.Write(t, k.home, map[string]string{"crd.yaml": string(must(yaml.Marshal(crd))(t))})
		k.crdsmith(k.home, "preflight --crds crd.yaml", wantCode, wantTexts...)
	}
	judge(func(spec *apiextensionsv1.CustomResourceDefinitionSpec) { spec.Conversion = nil }, 1, "v1: the new CRD would prune .spec.owner from default/q-0")
	judge(func(spec *apiextensionsv1.CustomResourceDefinitionSpec) { spec.Versions = spec.Versions[:1] }, 1,
		"storedVersions still lists v1alpha1", `"founder" name this version in default/q-0`, "no version would show the saved .spec.owner of default/q-0")
	judge(func(spec *apiextensionsv1.CustomResourceDefinitionSpec) {
		spec.Versions = append(spec.Versions, spec.Versions[1])
		spec.Versions[2].Name = "v2"
	}, 0, "v2: cannot check default/q-0: only a webhook can convert")

	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec.Versions[1].Served = false })
	judge(func(spec *apiextensionsv1.CustomResourceDefinitionSpec) {
		spec.Versions[1].Served = false
		delete(spec.Versions[1].Schema.OpenAPIV3Schema.Properties["spec"].Properties, "owner")
	}, 0, "objects may be stored in v1alpha1, which changes and is not served")
}
