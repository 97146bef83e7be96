package e2e

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/generators"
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

	compiler := jsonschema.NewCompiler()
	compareVerdicts(t, kinds, objects, func(kind schema.GroupVersionKind) *jsonschema.Schema {
		return must(compiler.Compile(fmt.Sprintf("config/jsonschema/%s/%s_%s.json", kind.Group, strings.ToLower(kind.Kind), kind.Version)))(t)
	})
}

// Each object has one field of the spec, so that one broken union does not hide the verdict on another.
func TestAStandardValidatorAgreesWithTheRulesOfUnions(t *testing.T) {
	config := generators.Config{ConfigFile: filepath.Join("testdata", "unions", "crdsmith.yaml"), NoCache: true}
	generated := must(generators.Generate(ctx, config))(t)
	crd := generatedAs[apiextensionsv1.CustomResourceDefinition](t, generated, "unions.example.com_mixes.yaml")
	read, kinds, path := crdfile.Set{}, &installed.Set{}, filepath.Join(t.TempDir(), "crd.json")
	check(t, os.WriteFile(path, []byte(toJSON(t, crd)), 0o600))
	check(t, manifest.Walk(path, read.Add))
	kinds.Add("", installed.FromFile(read.Sorted()[0], nil, probe.Linked))
	compiler := jsonschema.NewCompiler()
	check(t, compiler.AddResource("mix.json", *generatedAs[any](t, generated, "mix_v1.json")))
	compiled := must(compiler.Compile("mix.json"))(t)

	fields := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties
	for seed, name := range slices.Sorted(maps.Keys(fields)) {
		t.Run(name, func(t *testing.T) {
			i := &inventor{Rand: rand.New(rand.NewPCG(*firstSeed, uint64(seed))), faultRate: 0.05, matching: map[string][]string{}}
			var objects []*unstructured.Unstructured
			for range 300 {
				objects = append(objects, &unstructured.Unstructured{Object: map[string]any{
					"apiVersion": "unions.example.com/v1", "kind": "Mix", "metadata": map[string]any{"name": "a"},
					"spec": i.withGaps(map[string]any{name: i.value(new(fields[name]), 1)}, 0.05),
				}})
			}
			compareVerdicts(t, kinds, objects, func(schema.GroupVersionKind) *jsonschema.Schema { return compiled })
		})
	}
}

// withGaps removes some properties of a value and makes as many null, at this rate at the top and more often below.
func (i *inventor) withGaps(value any, rate float64) any {
	const rateBelow = 0.15
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			i.withGaps(item, rateBelow)
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			switch {
			case i.chance(rate):
				delete(value, name)
			case i.chance(rate):
				value[name] = nil
			default:
				i.withGaps(value[name], rateBelow)
			}
		}
	}
	return value
}

func compareVerdicts(t *testing.T, kinds *installed.Set, objects []*unstructured.Unstructured, schemaOf func(schema.GroupVersionKind) *jsonschema.Schema) {
	verdicts := map[bool]int{}
	for _, obj := range objects {
		text := toJSON(t, obj.Object)
		err := schemaOf(obj.GroupVersionKind()).Validate(must(jsonschema.UnmarshalJSON(strings.NewReader(text)))(t))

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
