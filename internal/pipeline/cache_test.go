package pipeline_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/pipeline"
	"github.com/crdsmith/crdsmith/internal/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func kind(name, field string) string {
	return strings.NewReplacer("NAME", name, "FIELD", field, "'", "`").Replace(`package v1

import (
	"example.com/shared"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type NAME struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	FIELD
	Size shared.Size 'json:"size"'
}
`)
}

// variants holds the contents that each input takes in turn; "" is no file.
// Some have equal lengths, so that only the content tells them apart.
var variants = []struct {
	path     string
	contents []string
}{
	{"api/v1/doc.go", []string{"// +groupName=a.example.com\npackage v1\n", "// +groupName=b.example.com\npackage v1\n"}},
	{"api/v1/cart.go", []string{kind("Cart", "// A"), kind("Cart", "// B"), kind("Cart", "// +optionl"), kind("Cart", "Bad any `json:\"bad\"`")}},
	{"api/v1/barn.go", []string{"", kind("Barn", ""), "//go:build extra\n\n" + kind("Barn", "")}},
	{"api/v1/list.go", []string{"", "package v1\n\nfunc (*Cart) DeepCopy() *Cart { return nil }\n"}},
	{"dependency/size.go", []string{"package shared\n\ntype Size int32\n", "package shared\n\ntype Size int64\n"}},
	{"dependency/other.go", []string{"", "package shared\n\nfunc (Size) MarshalText() ([]byte, error) { return nil, nil }\n"}},
	{"controller/rbac.go", []string{"", "package controller\n", "package controller\n\n// +kubebuilder:rbac:groups=a,resources=b,verbs=get\n"}},
	{config.DefaultHeader, []string{"", "// One\n", "// Two\n"}},
	{config.FileName, []string{"", "max-desc-len: 0", "strict: true", "tags: extra", "client-go: 0.35", "only: crd,deepcopy", "rules: {unknown-marker: off}"}},
	{"pkg/client/listers/api/v1/cart_expansion.go", []string{"", "package v1\n\ntype CartListerExpansion interface{}\n"}},
	{"config/crd/bases/a.example.com_carts.yaml", []string{"", "edited"}},
	{"api/v1/zz_generated.deepcopy.go", []string{"", "package v1\n"}},
}

func TestACachedRunEqualsAnUncachedOne(t *testing.T) {
	dir := testmodule.New(t)
	t.Setenv("GOCACHE", strings.TrimSpace(testmodule.MustRun(t, dir, "go env GOCACHE")))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	testmodule.Write(t, dir, map[string]string{"dependency/go.mod": "module example.com/shared\n"})
	testmodule.MustRun(t, dir, "go mod edit -require example.com/shared@v0.0.0 -replace example.com/shared=./dependency")
	set := func(path, content string) {
		if testmodule.Write(t, dir, map[string]string{path: content}); content == "" {
			testmodule.Check(t, os.Remove(filepath.Join(dir, path)))
		}
	}
	for _, v := range variants {
		set(v.path, v.contents[0])
	}
	steps := 60
	if testing.Short() {
		steps = 10
	}
	random, hits := rand.New(rand.NewPCG(1, 2)), 0
	for step := range steps {
		v := variants[random.IntN(len(variants))]
		set(v.path, v.contents[random.IntN(len(v.contents))])
		want, _ := runIn(t, dir, true)
		got, wasCached := runIn(t, dir, false)
		if !reflect.DeepEqual(flatten(got), flatten(want)) {
			t.Fatalf("step %d, after an edit of %s:\ncached   %v\nuncached %v", step, v.path, got.Diagnostics, want.Diagnostics)
		}
		if wasCached {
			hits++
		}
		changes, err := output.Plan(got.Files, got.Stale)
		testmodule.Check(t, err)
		testmodule.Check(t, output.Write(t.Context(), changes))
		// The next edit then meets a stored listing too.
		runIn(t, dir, false)
	}
	if hits < steps/10 {
		t.Errorf("only %d of %d runs came from the cache", hits, steps)
	}
}

func flatten(r *pipeline.Result) []string {
	all := []string{fmt.Sprint(r.Stale, r.Diagnostics)}
	for _, file := range r.Files {
		all = append(all, file.Path, string(file.Content))
	}
	return all
}

func runIn(t *testing.T, dir string, noCache bool) (result *pipeline.Result, wasCached bool) {
	t.Helper()
	p, err := project.Open(project.Invocation{Dir: dir, Given: config.Values{"no-cache": noCache}})
	testmodule.Check(t, err)
	request, err := p.Request()
	testmodule.Check(t, err)
	wasCached = true
	request.Stage = func(name string) { wasCached = wasCached && name != "parse" }
	result, err = pipeline.Run(t.Context(), request)
	testmodule.Check(t, err)
	return result, wasCached
}
