package pipeline_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// emitting returns a default generator whose jobs write its name to files in the module's root.
func emitting(name string, jobs ...output.Job) *gen.Generator {
	run := func(pass *gen.Pass) error {
		for _, job := range jobs {
			job.Path = filepath.Join(pass.Module.Dir, job.Path)
			job.Render = func() ([]byte, error) { return []byte(name), nil }
			pass.Emit(job)
		}
		return nil
	}
	// Any real generator's outputs will do, since there is nothing on the disk.
	return &gen.Generator{Name: name, Default: true, Outputs: webhook.Generator.Outputs, Run: run}
}

// runWith runs a module in which only the given generators exist.
func runWith(t *testing.T, given config.Values, generators ...*gen.Generator) (fixture.Files, []diag.Diagnostic) {
	dir := fixture.Module(t, fixture.Files{"doc.go": "package demo"})
	request := fixture.Request(t, dir)
	catalog := pipeline.NewCatalog(generators, nil)
	catalog.AddOptions(webhook.Generator.Options)
	stored, _, err := catalog.Load(filepath.Join(dir, config.FileName), dir)
	testmodule.Check(t, err)
	values := config.Values{"no-cache": true}
	maps.Copy(values, given)
	settings, err := stored.With(values, dir)
	testmodule.Check(t, err)
	request.Targets = []pipeline.Target{{Config: settings, Stored: settings}}
	request.Generators = generators
	return fixture.Run(t, request)
}

func TestAGeneratorThatIsNoDefaultRunsOnlyIfNamed(t *testing.T) {
	usual, extra := emitting("usual", output.Job{Path: "a"}), emitting("extra", output.Job{Path: "b"})
	extra.Default = false
	for _, c := range []struct {
		given config.Values
		want  fixture.Files
	}{
		{nil, fixture.Files{"a": "usual"}},
		{config.Values{"also": "extra"}, fixture.Files{"a": "usual", "b": "extra"}},
		{config.Values{"only": "extra"}, fixture.Files{"b": "extra"}},
	} {
		files, _ := runWith(t, c.given, usual, extra)
		testmodule.Equal(t, fmt.Sprint(c.given), files, c.want)
	}
}

func TestCodeIsRefusedWithoutWhatItRequires(t *testing.T) {
	base, user := emitting("base", output.Job{Path: "a"}), emitting("user", output.Job{Path: "b"})
	user.Requires = []*gen.Generator{base}
	files, _ := runWith(t, nil, base, user)
	testmodule.Equal(t, "together", files, fixture.Files{"a": "base", "b": "user"})
	files, _ = runWith(t, config.Values{"only": "user"}, base, user)
	testmodule.Equal(t, "without YAML, which no code imports", files, fixture.Files{"b": "user"})

	base.Outputs = lister.Generator.Outputs
	files, found := runWith(t, config.Values{"only": "user"}, base, user)
	testmodule.Equal(t, "alone", files, fixture.Files{})
	testmodule.Contains(t, "findings", fmt.Sprint(found), "add base to only")
}

func TestAResultIsComputedOnce(t *testing.T) {
	var seen []any
	calls := 0
	base, user := emitting("base"), emitting("user")
	base.Result = func(*gen.Pass) any {
		calls++
		return calls
	}
	base.Run = func(pass *gen.Pass) error {
		seen = append(seen, pass.Result())
		return nil
	}
	user.Requires = []*gen.Generator{base}
	user.Run = func(pass *gen.Pass) error {
		seen = append(seen, pass.ResultOf(base))
		return nil
	}
	runWith(t, nil, user, base)
	testmodule.Equal(t, "results", seen, []any{1, 1})
}

func TestTwoJobsOnOnePath(t *testing.T) {
	shared, plain := output.Job{Path: "a", IsShared: true}, output.Job{Path: "a"}
	files, found := runWith(t, nil, emitting("first", shared), emitting("second", shared))
	testmodule.Equal(t, "files of shared jobs", files, fixture.Files{"a": "first"})
	testmodule.Equal(t, "findings of shared jobs", found, nil)

	for _, jobs := range [][2]output.Job{{plain, plain}, {shared, plain}, {plain, shared}, {{Path: "A"}, plain}} {
		files, found := runWith(t, nil, emitting("first", jobs[0]), emitting("second", jobs[1]))
		testmodule.Equal(t, fmt.Sprint("files of ", jobs), files, fixture.Files{})
		testmodule.Equal(t, fmt.Sprint("findings of ", jobs), fixture.RulesIn(found, "a"), "name-clash")
	}
}

// snapshot returns the CRDs, and the types and comments of the requested packages, as text.
func snapshot(t *testing.T, m *model.Model) []string {
	var lines []string
	for _, crd := range m.CRDs {
		text, err := json.Marshal(crd.Object)
		testmodule.Check(t, err)
		lines = append(lines, string(text))
	}
	for _, p := range m.Program.Requested() {
		lines = append(lines, fmt.Sprint(p.Loaded.Errors, p.Loaded.Types.Scope().Names()))
		for _, file := range p.Loaded.Syntax {
			for node := range ast.Preorder(file) {
				switch node := node.(type) {
				case ast.Expr:
					lines = append(lines, fmt.Sprint(p.Loaded.TypesInfo.TypeOf(node)))
				case *ast.Comment:
					lines = append(lines, node.Text)
				}
			}
		}
	}
	return lines
}

// With several packages, this is also what gives the race detector every generator's jobs side by side.
func TestTheRealGeneratorsChangeNothingThatTheyRead(t *testing.T) {
	const hook = "// +kubebuilder:webhook:path=/a,mutating=true,failurePolicy=fail,groups=a,resources=b," +
		"verbs=create,versions=v1,name=%s.example.com,sideEffects=None,admissionReviewVersions=v1\n"
	const part = `type Labels = map[string]string
type Part struct {
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	// +kubebuilder:validation:XValidation:rule="self >= 0"
	Replicas int32 'json:"replicas"'
	// +default="fast"
	Mode *string 'json:"mode,omitempty"'
	Labels Labels 'json:"labels"'
	// +listType=atomic
	Conditions []metav1.Condition 'json:"conditions"'
}`
	const markers = "+crdsmith:resource +crdsmith:rbac:role=viewer,access=read;status"
	const hub = " +crdsmith:conversion:hub +kubebuilder:storageversion"
	fields := []string{`Spec Part 'json:"spec"'`, `Status Part 'json:"status"'`}
	const tags = "// +k8s:openapi-gen=true\n// +k8s:defaulter-gen=TypeMeta\n// +k8s:register-gen=package\npackage v1\n"
	var names []string
	for _, g := range all.Generators {
		names = append(names, g.Name)
	}
	sources := fixture.Files{
		"crdsmith.yaml":    "only: [" + strings.Join(names, ", ") + "]\nconversion-webhook: {service: hooks, namespace: system}",
		"chart/Chart.yaml": "{apiVersion: v2, name: demo, version: 0.1.0}",
	}
	for _, group := range []string{"farm", "shop", "yard"} {
		cart, barn := fixture.Kind("Cart", markers+hub, fields...), fixture.Kind("Barn", markers, fields...)
		sources[group+"/v1/types.go"] = fixture.API(group+".example.com", fmt.Sprintf(hook, group), cart, barn, part)
		sources[group+"/v1/doc.go"] = tags
		spoke := fixture.API(group+".example.com", fixture.Kind("Cart", markers, fields...), part)
		sources[group+"/v2/types.go"] = strings.Replace(spoke, "package v1", "package v2", 1)
	}

	var seen *model.Model
	var before, after []string
	// The witness borrows a name that the settings select.
	witness := emitting(webhook.Generator.Name)
	witness.Run = func(pass *gen.Pass) error {
		seen, before = pass.Model, snapshot(t, pass.Model)
		return nil
	}
	request := fixture.Request(t, fixture.Module(t, sources))
	request.Generators = slices.Concat([]*gen.Generator{witness}, all.Generators)
	// A unit's packages are released right after it is announced as done.
	request.Progress = func(int, int) { after = snapshot(t, seen) }
	result, err := pipeline.Run(t.Context(), request)
	testmodule.Check(t, err)

	for _, g := range all.Generators {
		hasEmitted := slices.ContainsFunc(result.Files, func(file output.File) bool { return file.Generator == g.Name })
		if !hasEmitted {
			t.Fatalf("%s made no file: %v", g.Name, result.Diagnostics)
		}
	}
	testmodule.Equal(t, "the model afterwards", after, before)
}
