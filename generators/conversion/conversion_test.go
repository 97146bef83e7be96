package conversion_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// generate runs a kind with two versions. Each argument is the fields of a spec, and may go on with more declarations.
func generate(t *testing.T, inHub, inSpoke string) (fixture.Files, []diag.Diagnostic) {
	version := func(markers, spec string) string {
		kind := fixture.Kind("Cart", "+crdsmith:resource "+markers, `Spec Spec 'json:"spec,omitzero"'`)
		return fixture.API("shop.example.com", kind, "type Spec struct {\n"+spec+"\n}")
	}
	return fixture.Run(t, fixture.Request(t, fixture.Module(t, fixture.Files{
		"crdsmith.yaml":   "{only: [crd, deepcopy, conversion], conversion-webhook: {service: hooks, namespace: system}}",
		"api/v1/types.go": version("+crdsmith:conversion:hub +kubebuilder:storageversion", inHub),
		"api/v2/types.go": strings.Replace(version("", inSpoke), "package v1", "package v2", 1),
	})))
}

const (
	size     = `Size int32 'json:"size,omitempty"'`
	replicas = `Replicas int32 'json:"replicas,omitempty"'`
	as       = "// +crdsmith:conversion:as="
)

func TestFieldsFindTheirCounterparts(t *testing.T) {
	const limits = `Limits *Limits 'json:"limits,omitempty"'` + "\n}\ntype Limits struct {\n" + size
	for name, c := range map[string]struct{ hub, spoke, statement string }{
		"by JSON name":      {size, `Count int32 'json:"size,omitempty"'`, "out.Size = in.Count"},
		"by a marker":       {replicas, as + "replicas\n" + size, "out.Replicas = in.Size"},
		"inside a struct":   {limits, as + "limits.size\n" + size, "out.Limits.Size = in.Size"},
		"behind a pointer":  {`Size *int32 'json:"size,omitempty"'`, size, "*out.Size = in.Size"},
		"in an inlined one": {`Part 'json:",inline"'` + "\n}\ntype Part struct {\n" + size, size, "out.Part.Size = in.Size"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files, found := generate(t, c.hub, c.spoke)
			testmodule.Equal(t, "findings", fixture.RulesIn(found, "types.go"), "")
			testmodule.Contains(t, "the functions", files["api/v2/zz_generated.spoke.go"], c.statement)
		})
	}
}

func TestWhatWouldLoseDataIsReported(t *testing.T) {
	for name, c := range map[string]struct{ hub, spoke, rule, words string }{
		"another type":           {size, `Size string 'json:"size,omitempty"'`, "missing-conversion", "from string to int32"},
		"a forgotten rename":     {replicas, size, "likely-rename", "+crdsmith:conversion:as=replicas"},
		"a required field":       {size + "\n" + `Name string 'json:"name"'`, size, "unmatched-field", "name"},
		"a path that is not":     {replicas, as + "replica\n" + size, "crdsmith-marker", "did you mean"},
		"two fields for a place": {replicas, replicas + "\n" + as + "replicas\n" + size, "crdsmith-marker", "converts to that place too"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, found := generate(t, c.hub, c.spoke)
			testmodule.Contains(t, "rules", fixture.RulesIn(found, "types.go"), c.rule)
			testmodule.Contains(t, "findings", fmt.Sprint(found), c.words)
		})
	}
}
