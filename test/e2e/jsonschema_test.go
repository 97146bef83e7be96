package e2e

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/validate"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// The samples and seeded objects get the same verdict, but for CEL, the scale subresource and the keys of lists.
func TestAStandardValidatorAgreesWithValidate(t *testing.T) {
	read, kinds := crdfile.Set{}, &installed.Set{}
	check(t, manifest.Walk("config/crd/bases", read.Add))
	var objects []*unstructured.Unstructured
	for _, path := range must(filepath.Glob("config/samples/*.yaml"))(t) {
		objects = append(objects, &unstructured.Unstructured{})
		check(t, readYAML(path, objects[len(objects)-1]))
	}
	for i, file := range read.Sorted() {
		kinds.Add("", installed.FromFile(file, nil, probe.Linked))
		c := &comparison{T: t, crd: file.CustomResourceDefinition}
		c.inventor = &inventor{Rand: rand.New(rand.NewPCG(*firstSeed, uint64(i))), matching: map[string][]string{}}
		for range 300 {
			obj := c.invent("")
			obj.Object["metadata"] = map[string]any{"name": "a"}
			delete(obj.Object, "status")
			objects = append(objects, obj)
		}
	}

	compiler, verdicts := jsonschema.NewCompiler(), map[bool]int{}
	for _, obj := range objects {
		text, kind := toJSON(t, obj.Object), obj.GroupVersionKind()
		path := fmt.Sprintf("config/jsonschema/%s/%s_%s.json", kind.Group, strings.ToLower(kind.Kind), kind.Version)
		err := must(compiler.Compile(path))(t).Validate(must(jsonschema.UnmarshalJSON(strings.NewReader(text)))(t))

		input := &validate.Input{}
		check(t, input.ReadPipe(strings.NewReader(text)))
		findings := slices.DeleteFunc(must(validate.Run{Kinds: kinds, Input: input}.Do(ctx))(t).Findings, isBeyondJSONSchema)
		if diag.HasErrors(findings) != (err != nil) {
			t.Errorf("%s\nvalidate: %v\nJSON Schema: %v", text, findings, err)
		}
		verdicts[err == nil]++
	}
	t.Logf("%d valid, %d invalid", verdicts[true], verdicts[false])
	if min(verdicts[true], verdicts[false]) < len(objects)/20 {
		t.Errorf("the verdicts are one-sided: %v", verdicts)
	}
}

func isBeyondJSONSchema(finding diag.Diagnostic) bool {
	return slices.ContainsFunc([]string{"must not exceed limit", "were not checked", "Duplicate value: {", "non-negative integer"},
		func(text string) bool { return strings.Contains(finding.Message, text) })
}
