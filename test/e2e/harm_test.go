package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
)

// harmCRD is changed by replacing text. The marker field shows when the server
// has taken up a change.
const harmCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.GROUP}
spec:
  group: GROUP
  scope: Cluster
  names: {kind: Thing, plural: things}
  versions:
  - name: v1
    served: true
    storage: true
    selectableFields: [{jsonPath: .spec.text}]
    subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          marker: {type: string, default: MARKER}
          status: {type: object, properties: {size: {type: integer}}}
          spec:
            type: object
            properties:
              size: {type: integer}
              count: {type: integer, default: 1}
              text: {type: string}
              maybe: {type: string, nullable: true}
              free: {type: object, x-kubernetes-preserve-unknown-fields: true}
              ref: {type: object, properties: {a: {type: string}, b: {type: string}}, x-kubernetes-map-type: granular}
              tags: {type: array, items: {type: string}, x-kubernetes-list-type: set}
  - {name: v2, served: true, storage: false, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`

type harm struct {
	rule string
	// from is replaced by to; with reversed set, the change goes the other way.
	from, to string
	reversed bool
	// applied holds the specs that managers apply before the change.
	applied map[string]string
	probe   func(things) string
	// before and after are what the probe's answer holds.
	before, after string
}

func setting(spec string) func(things) string {
	return func(th things) string { return th.merge("v1/things/t", `"spec":`+spec, "spec") }
}

func reading(path, part string) func(things) string {
	return func(th things) string { return th.read(path, part) }
}

func selecting(selector string) func(things) string {
	return func(th things) string {
		return th.send(raw().Get().Param("fieldSelector", selector), "v1/things", "", "kind")
	}
}

func applying(manager, spec string) func(things) string {
	return func(th things) string { return th.apply(manager, spec) }
}

func writingStatus(path string) func(things) string {
	return func(th things) string { return "status:" + th.merge(path, `"status":{"size":4}`, "status") + "." }
}

const invalid, text = "422 Invalid", "text: {type: string"

var harms = []harm{
	{
		rule: "field-removed", from: "maybe:", to: "other:",
		applied: map[string]string{"m": `{"maybe":"x"}`},
		probe:   reading("v1/things/t", "spec"), before: `{"count":1,"maybe":"x"}`, after: `{"count":1}`,
	},
	{
		rule: "type-changed", from: "maybe: {type: string", to: "maybe: {type: integer",
		probe: setting(`{"maybe":"x"}`), before: `"x"`, after: invalid,
	},
	{
		rule: "field-required", from: "            properties:\n              size", to: "            required: [text]\n            properties:\n              size",
		probe: setting(`{"size":1}`), before: `"size":1`, after: invalid,
	},
	{
		rule: "bound-tightened", from: text, to: text + ", maxLength: 2",
		probe: setting(`{"text":"long"}`), before: "long", after: invalid,
	},
	{
		rule: "enum-tightened", from: text, to: text + ", enum: [a]",
		probe: setting(`{"text":"b"}`), before: `"b"`, after: invalid,
	},
	{
		rule: "pattern-tightened", from: text, to: text + ", pattern: '^a'",
		probe: setting(`{"text":"b"}`), before: `"b"`, after: invalid,
	},
	{
		rule: "format-tightened", from: text, to: text + ", format: uuid",
		probe: setting(`{"text":"b"}`), before: `"b"`, after: invalid,
	},
	{
		rule: "cel-rule-added", from: text, to: text + `, x-kubernetes-validations: [{rule: 'self != "b"'}]`,
		probe: setting(`{"text":"b"}`), before: `"b"`, after: invalid,
	},
	{
		rule: "nullable-removed", from: ", nullable: true",
		applied: map[string]string{"m": `{"maybe":null}`},
		probe:   reading("v1/things/t", "spec"), before: `"maybe":null`, after: `{"count":1}`,
	},
	{
		rule: "default-changed", from: "default: 1", to: "default: 2",
		probe: setting(`{"count":null}`), before: `"count":1`, after: `"count":2`,
	},
	{
		rule: "unknown-fields-pruned", from: "free: {type: object, x-kubernetes-preserve-unknown-fields: true}", to: "free: {type: object}",
		applied: map[string]string{"m": `{"free":{"a":1}}`},
		probe:   reading("v1/things/t", "spec"), before: `"free":{"a":1}`, after: `"free":{}`,
	},
	{
		rule: "version-unserved", from: "v2, served: true", to: "v2, served: false",
		probe: reading("v2/things/t", "kind"), before: "Thing", after: "404",
	},
	{
		rule: "version-removed", from: "  - {name: v2", to: "  # {name: v2",
		probe: reading("v2/things/t", "kind"), before: "Thing", after: "404",
	},
	{
		rule: "scale-removed", from: ", scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}",
		applied: map[string]string{"m": `{"size":3}`},
		probe:   reading("v1/things/t/scale", "spec"), before: `"replicas":3`, after: "404",
	},
	{
		rule: "scale-paths-changed", from: "Path: .spec.size", to: "Path: .spec.count",
		applied: map[string]string{"m": `{"size":3}`},
		probe:   reading("v1/things/t/scale", "spec"), before: `"replicas":3`, after: `"replicas":1`,
	},
	{
		rule: "selectable-field-removed", from: "[{jsonPath: .spec.text}]", to: "[]",
		probe: selecting("spec.text=a"), before: "ThingList", after: "400",
	},
	{
		rule: "status-added", from: "status: {}, ", reversed: true,
		probe: writingStatus("v1/things/t"), before: `status:{"size":4}`, after: "status:.",
	},
	{
		rule: "status-removed", from: "status: {}, ",
		probe: writingStatus("v1/things/t/status"), before: `status:{"size":4}`, after: "404",
	},
	{
		rule: "merge-type-changed", from: "granular", to: "atomic",
		applied: map[string]string{"m1": `{"ref":{"a":"1"}}`, "m2": `{"ref":{"b":"2"}}`},
		probe:   applying("m1", `{"ref":{"a":"1"}}`), before: `{"a":"1","b":"2"}`, after: "409",
	},
	{
		rule: "merge-type-changed", from: "granular", to: "atomic", reversed: true,
		applied: map[string]string{"m1": `{"ref":{"a":"1"}}`},
		probe:   applying("m2", `{"ref":{"a":"2"}}`), before: "409", after: `{"a":"2"}`,
	},
	{
		rule: "list-type-changed", from: "list-type: set", to: "list-type: atomic",
		applied: map[string]string{"m1": `{"tags":["a"]}`, "m2": `{"tags":["b"]}`},
		probe:   applying("m3", `{"tags":["c"]}`), before: `"c"]`, after: "409",
	},
	{
		rule: "list-type-changed", from: "list-type: set", to: "list-type: atomic", reversed: true,
		applied: map[string]string{"m1": `{"tags":["a","b"]}`},
		probe:   applying("m1", `{"tags":["a"]}`), before: `"tags":["a"]`, after: `"tags":["a","b"]`,
	},
}

// prepare installs the old CRD with one object, and checks that diff reports
// the change under the rule.
func prepare(t *testing.T, group string, h harm) (things, *apiextensionsv1.CustomResourceDefinition, *apiextensionsv1.CustomResourceDefinition) {
	texts := []string{harmCRD, strings.Replace(harmCRD, h.from, h.to, 1)}
	if h.reversed {
		slices.Reverse(texts)
	}
	sets, parsed := [2]breaking.Set{{}, {}}, [2]apiextensionsv1.CustomResourceDefinition{}
	for i, text := range texts {
		text = strings.ReplaceAll(text, "GROUP", group)
		read := crdfile.Set{}
		check(t, read.Add("crd.yaml", []byte(text)))
		sets[i] = breaking.SetOf(read)
		check(t, yaml.UnmarshalStrict([]byte(strings.Replace(text, "MARKER", fmt.Sprint("m", i), 1)), &parsed[i]))
	}
	found := breaking.Compare(sets[0], sets[1], nil)
	if !slices.ContainsFunc(found, func(d diag.Diagnostic) bool { return d.Rule.ID == h.rule }) {
		t.Fatalf("diff reports %v, want %s", found, h.rule)
	}
	check(t, install(&parsed[0]))
	th := things{t, group}
	equal(t, "create", th.send(raw().Patch(types.ApplyPatchType).Param("fieldManager", "creator"), "v1/things/t", `"spec":{}`, "kind"), `"Thing"`)
	for manager, spec := range h.applied {
		equal(t, "apply", th.send(raw().Patch(types.ApplyPatchType).Param("fieldManager", manager), "v1/things/t", `"spec":`+spec, "kind"), `"Thing"`)
	}
	return th, &parsed[0], &parsed[1]
}

func (th things) changeAndWait(crd *apiextensionsv1.CustomResourceDefinition) {
	check(th, th.change(crd))
	check(th, poll(func() bool { return th.merge("v1/things/t", `"marker":null`, "marker") == `"m1"` }))
}

func TestEachReportedChangeDoesItsHarm(t *testing.T) {
	for i, h := range harms {
		t.Run(h.rule, func(t *testing.T) {
			th, _, changed := prepare(t, fmt.Sprintf("harm%d.example.com", i), h)
			if got := h.probe(th); !strings.Contains(got, h.before) || strings.Contains(got, h.after) {
				t.Fatalf("before the change: got %s, want %s", got, h.before)
			}
			th.changeAndWait(changed)
			if got := h.probe(th); !strings.Contains(got, h.after) {
				t.Fatalf("after the change: got %s, want %s", got, h.after)
			}
		})
	}
}

func TestTheServerRefusesAChangeOfScope(t *testing.T) {
	th, _, changed := prepare(t, "scope.example.com", harm{rule: "scope-changed", from: "Cluster", to: "Namespaced"})
	refused(t, th.change(changed), invalid)
}

func TestANewStorageVersionBlocksTheRollback(t *testing.T) {
	swapped := strings.NewReplacer("storage: true", "storage: false", "storage: false", "storage: true").Replace(harmCRD)
	th, original, changed := prepare(t, "storage.example.com", harm{rule: "storage-version-changed", from: harmCRD, to: swapped})
	check(t, th.change(changed))
	equal(t, "stored versions", must(crds.Get(ctx, changed.Name, get))(t).Status.StoredVersions, []string{"v1", "v2"})
	original.Spec.Versions = original.Spec.Versions[:1]
	refused(t, th.change(original), invalid)
}
