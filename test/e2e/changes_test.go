package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
)

// release is one state of the CRD things.GROUP.
type release struct {
	versions []string
	// root and spec hold further keywords of the schema, which each version has.
	root, spec string
}

// versionWith returns a version with the given keys, whose spec has the given fields.
func versionWith(keys, fields string) string {
	return fmt.Sprintf(`{%s, schema: {openAPIV3Schema: {type: object, properties: {ROOT
  marker: {type: string, default: MARKER}, spec: {SPEC type: object, properties: {%s}}}}}}`, keys, fields)
}

const (
	storedV1 = "name: v1, served: true, storage: true"
	servedV2 = "name: v2, served: true, storage: false"
	sizeOnly = "size: {type: integer}"
)

func releaseOf(versions ...string) release { return release{versions: versions} }

func (r release) manifest(group, marker string) []byte {
	filler := strings.NewReplacer("ROOT", r.root, "SPEC", r.spec, "MARKER", marker)
	return fmt.Appendf(nil, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.%s}
spec: {group: %[1]s, scope: Cluster, names: {kind: Thing, plural: things, shortNames: [th]}, versions: [%s]}
`, group, filler.Replace(strings.Join(r.versions, ", ")))
}

func parsedCRD(t *testing.T, manifest []byte) *apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	crd := &apiextensionsv1.CustomResourceDefinition{}
	check(t, yaml.UnmarshalStrict(manifest, crd))
	return crd
}

// failingRules returns the IDs of the rules for which diff fails.
func failingRules(t *testing.T, old, current []byte) []string {
	t.Helper()
	before, after := crdfile.Set{}, crdfile.Set{}
	check(t, before.Add("old.yaml", old))
	check(t, after.Add("new.yaml", current))
	var ids []string
	for _, finding := range breaking.Compare(breaking.SetOf(before), breaking.SetOf(after), nil) {
		if finding.Severity == diag.Error {
			ids = append(ids, finding.Rule.ID)
		}
	}
	return slices.Compact(ids)
}

// history takes one CRD from release to release.
type history struct {
	things
	current release
	count   int
}

// startHistory installs a release, and stores the object t through v1.
func startHistory(t *testing.T, first release, spec string) *history {
	t.Helper()
	h := &history{things: things{t, newNamespace(t) + ".changes.example.com"}, current: first}
	check(t, install(parsedCRD(t, first.manifest(h.group, "m0"))))
	equal(t, "create", h.send(raw().Post(), "v1/things", `"spec":`+spec, "kind"), `"Thing"`)
	return h
}

// expect checks what diff says of the next release.
func (h *history) expect(next release, rules ...string) {
	h.Helper()
	equal(h, "diff", failingRules(h.T, h.current.manifest(h.group, "m"), next.manifest(h.group, "m")), rules)
}

// ship waits until a version serves the next release.
func (h *history) ship(next release, version string, rules ...string) {
	h.Helper()
	h.expect(next, rules...)
	h.current, h.count = next, h.count+1
	marker := fmt.Sprint("m", h.count)
	check(h, h.change(parsedCRD(h.T, next.manifest(h.group, marker))))
	check(h, poll(func() bool { return h.tryCreate(version, "probe", "null")["marker"] == marker }))
}

// tryCreate is a dry run, and returns nil if that is refused.
func (h *history) tryCreate(version, name, spec string) (created map[string]any) {
	answer, err := h.dryCreate(version, name, spec).Raw()
	if apierrors.IsInvalid(err) || apierrors.IsNotFound(err) {
		return nil
	}
	check(h, err)
	check(h, json.Unmarshal(answer, &created))
	return created
}

func (h *history) accepts(name, spec string) bool { return h.tryCreate("v1", name, spec) != nil }

// label makes a change that has nothing to do with the spec.
func (h *history) label(version string) error {
	request := raw().Patch(types.MergePatchType).AbsPath("/apis", h.group, version, "things/t")
	return request.Body(fmt.Appendf(nil, `{"metadata":{"labels":{"release":"r%d"}}}`, h.count)).Do(ctx).Error()
}

func TestANewVersionWithoutConversionLosesData(t *testing.T) {
	v1 := versionWith(storedV1, sizeOnly)
	h := startHistory(t, releaseOf(v1), `{"size":3}`)
	h.ship(releaseOf(v1, versionWith(servedV2, "replicas: {type: integer}")), "v2", "conversion-missing")

	equal(t, "spec before", h.read("v1/things/t", "spec"), `{"size":3}`)
	check(t, h.label("v2"))
	equal(t, "spec after a label through v2", h.read("v1/things/t", "spec"), `{}`)
	equal(t, "write to v2", h.send(raw().Patch(types.MergePatchType), "v2/things/t", `"spec":{"replicas":2}`, "spec"), `{}`)
}

func TestAFieldThatLeavesAnUnservedVersionVanishes(t *testing.T) {
	const retiredV1, storedV2 = "name: v1, served: false, storage: false", "name: v2, served: true, storage: true"
	v2 := versionWith(storedV2, sizeOnly)
	h := startHistory(t, releaseOf(versionWith(storedV1, sizeOnly)), `{"size":3}`)
	h.ship(releaseOf(versionWith(retiredV1, sizeOnly), v2), "v2", "version-unserved", "storage-version-changed")
	equal(t, "spec before", h.read("v2/things/t", "spec"), `{"size":3}`)

	h.ship(releaseOf(versionWith(retiredV1, ""), v2), "v2", "field-removed")
	equal(t, "spec after", h.read("v2/things/t", "spec"), `{}`)
}

func TestANewScaleLocksAnObjectWithNegativeReplicas(t *testing.T) {
	const scale = ", subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}"
	h := startHistory(t, releaseOf(versionWith(storedV1, sizeOnly)), `{"size":-1}`)
	check(t, h.label("v1"))
	h.ship(releaseOf(versionWith(storedV1+scale, sizeOnly)), "v1", "scale-added")
	refused(t, h.label("v1"), "422 Invalid")
}

func TestWhatIsOnlyAddedCanRefuseAValidRequest(t *testing.T) {
	const preserving = "x-kubernetes-preserve-unknown-fields: true,"
	size := []string{versionWith(storedV1, sizeOnly)}
	for name, c := range map[string]struct {
		old, current release
		rule         string
	}{
		"a bound on the name": {
			release{versions: size},
			release{versions: size, root: "metadata: {type: object, properties: {name: {type: string, maxLength: 5}}},"},
			"bound-tightened",
		},
		"a default under maxProperties": {
			release{versions: size, spec: "maxProperties: 1,"},
			release{
				versions: []string{versionWith(storedV1, sizeOnly+", zone: {type: string, default: west}")},
				spec:     "maxProperties: 1,",
			},
			"default-changed",
		},
		"a type for a field that was kept": {
			release{versions: size, spec: preserving},
			release{
				versions: []string{versionWith(storedV1, sizeOnly+", port: {x-kubernetes-int-or-string: true}")},
				spec:     preserving,
			},
			"type-changed",
		},
	} {
		t.Run(name, func(t *testing.T) {
			const spec = `{"size":1,"port":true}`
			h := startHistory(t, c.old, `{}`)
			equal(t, "accepted before", h.accepts("longer", spec), true)
			h.ship(c.current, "v1", c.rule)
			equal(t, "accepted after", h.accepts("longer", spec), false)
		})
	}
}

func TestAWiderFormatStoresWhatGoCannotDecode(t *testing.T) {
	for _, c := range []struct{ old, current, spec string }{
		{"size: {type: integer, format: int32}", "size: {type: integer, format: int64}", `{"size":4000000000}`},
		{"start: {type: string, format: date-time}", "start: {type: string}", `{"start":"soon"}`},
		{"key: {type: string, format: byte}", "key: {type: string}", `{"key":"?"}`},
	} {
		h := startHistory(t, releaseOf(versionWith(storedV1, c.old)), `{}`)
		h.ship(releaseOf(versionWith(storedV1, c.current)), "v1", "format-widened")
		stored := h.send(raw().Patch(types.MergePatchType), "v1/things/t", `"spec":`+c.spec, "spec")
		equal(t, "stored", stored, c.spec)
		var oldClient struct {
			Size  int32
			Start metav1.Time
			Key   []byte
		}
		if json.Unmarshal([]byte(stored), &oldClient) == nil {
			t.Errorf("an old client decodes %s", stored)
		}
	}
}

func TestAStoredValueOutlivesATighterBound(t *testing.T) {
	h := startHistory(t, releaseOf(versionWith(storedV1, sizeOnly)), `{"size":12}`)
	h.ship(releaseOf(versionWith(storedV1, "size: {type: integer, maximum: 9}")), "v1", "bound-tightened")
	check(t, h.label("v1"))
	equal(t, "accepted in a new object", h.accepts("other", `{"size":12}`), false)
}

func TestASecondCRDWithAShortNameIsNotEstablished(t *testing.T) {
	h := startHistory(t, releaseOf(versionWith(storedV1, sizeOnly)), `{}`)
	first := h.current.manifest(h.group, "m")
	second := []byte(strings.ReplaceAll(string(first), "hing", "horn"))
	equal(t, "diff", failingRules(t, first, slices.Concat(first, []byte("---"), second)), []string{"name-conflict"})

	conditions := awaitConditions(t, must(crds.Create(ctx, parsedCRD(t, second), create))(t).Name)
	equal(t, "names", conditions[apiextensionsv1.NamesAccepted], "ShortNamesConflict")
	equal(t, "established", conditions[apiextensionsv1.Established], "NotAccepted")
}

// awaitConditions returns the reason of each, once the server has decided whether to serve a CRD.
func awaitConditions(t *testing.T, name string) map[apiextensionsv1.CustomResourceDefinitionConditionType]string {
	t.Helper()
	conditions := map[apiextensionsv1.CustomResourceDefinitionConditionType]string{}
	check(t, poll(func() bool {
		for _, condition := range must(crds.Get(ctx, name, get))(t).Status.Conditions {
			conditions[condition.Type] = condition.Reason
		}
		return conditions[apiextensionsv1.Established] != ""
	}))
	return conditions
}

func TestVersionsThatShareOnlySelectableFieldsAreRefused(t *testing.T) {
	const bySize = ", selectableFields: [{jsonPath: .spec.size}]"
	const byBoth = ", selectableFields: [{jsonPath: .spec.size}, {jsonPath: .spec.zone}]"
	const zone, bounded = "zone: {type: string}, ", "size: {type: integer, maximum: 9}"
	v1 := versionWith(storedV1+bySize, zone+sizeOnly)
	h := startHistory(t, releaseOf(v1), `{}`)

	next := releaseOf(v1, versionWith(servedV2+bySize, zone+bounded))
	h.expect(next, "selectable-fields-refused")
	refused(t, h.change(parsedCRD(t, next.manifest(h.group, "m"))), "422 Invalid")
	// This is the finding's advice.
	h.ship(releaseOf(v1, versionWith(servedV2+byBoth, zone+bounded)), "v2")
}

func TestAWiderOneOfIsSafeUnlessItsNewMemberHasADefault(t *testing.T) {
	oneOf := func(more, fields string) release {
		return release{
			versions: []string{versionWith(storedV1, "url: {type: string}, path: {type: string}"+fields)},
			spec:     `x-kubernetes-validations: [{rule: "(has(self.url)?1:0)+(has(self.path)?1:0)` + more + ` == 1"}],`,
		}
	}
	const image = "+(has(self.image)?1:0)"
	h := startHistory(t, oneOf("", ""), `{"url":"a"}`)
	defaulted := oneOf(image, ", image: {type: string, default: busybox}")
	h.expect(defaulted, "cel-rule-added")

	h.ship(oneOf(image, ", image: {type: string}"), "v1")
	equal(t, "accepted", h.accepts("a", `{"url":"a"}`) && h.accepts("a", `{"path":"a"}`), true)
	h.ship(defaulted, "v1", "default-changed")
	equal(t, "accepted with the default", h.accepts("a", `{"url":"a"}`), false)
}
