// Package imports holds crdsmith import to its promises, on seeded random CRDs: the Go compiles, it gives
// back the CRD and every stored object, an edit changes nothing else, and a newer release renames nothing.
//
// To search further than the usual seeds, or to try a folder of real CRDs:
//
//	go test ./test/imports -seeds 50 -timeout 0
//	go test ./test/imports -run TestRealCRDs -crds DIR -timeout 0 -v
package imports

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var (
	seeds    = flag.Int("seeds", 2, "how many seeds to try")
	realCRDs = flag.String("crds", "", "a folder of CRDs for TestRealCRDs")
)

func TestMain(m *testing.M) { testmodule.Main(m) }

func TestRandomCRDs(t *testing.T) {
	testmodule.NeedBinary(t)
	var missing atomic.Int64
	t.Cleanup(func() {
		if missing.Load() == 0 {
			t.Error("no seed has made an object that lacks a required field")
		}
	})
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			r := random{rand.New(rand.NewPCG(seed, 34))}
			dir, crds := testmodule.New(t), r.crds()
			importAll(t, dir, crds)
			before := namesIn(t, dir)

			// The second release also loses some CRDs from the input, whose types must stay.
			for _, crd := range crds {
				r.grow(crd)
			}
			importAll(t, dir, crds[:len(crds)/2])
			testmodule.Equal(t, "names that a partial import has lost", sets.List(before.Difference(namesIn(t, dir))), []string{})
			importAll(t, dir, crds)
			testmodule.Equal(t, "names that the second release has lost", sets.List(before.Difference(namesIn(t, dir))), []string{})

			files := testmodule.Read(t, dir, "apis")
			importAll(t, dir, crds)
			testmodule.Equal(t, "files after the same import again", testmodule.Read(t, dir, "apis"), files)
			testmodule.Equal(t, "files that gofmt would change", testmodule.MustRun(t, dir, "gofmt -l apis"), "")

			testmodule.Equal(t, "findings", testmodule.MustRun(t, dir, "crdsmith generate --also crd,register --crd-dir out && go vet ./..."), "")
			testmodule.Write(t, dir, map[string]string{"pkg/client/merge_test.go": mergeTest})
			testmodule.MustRun(t, dir, "go test ./pkg/client")
			checkCRDs(t, dir, "in")
			samples := checkObjects(t, dir, crds, r, 30)
			checkClearing(t, dir, samples, r)
			checkFirstWrites(t, dir, samples, r, false)
			missing.Add(checkMissingFields(t, dir, samples, r, false))
		})
	}
}

// mergeTest panics if the fakes and Extract functions have a merge schema that does not parse.
const mergeTest = `package client

import (
	"testing"

	"example.com/demo/pkg/client/internal/merge"
)

func TestMergeSchema(*testing.T) { merge.Kinds.Parser() }
`

//go:embed testdata/kubernetes.go
var kubernetesKind string

// Random schemas never happen to be those of Kubernetes' own types, which leave out zeros and spell values their own way.
func TestKubernetesTypes(t *testing.T) {
	testmodule.NeedBinary(t)
	t.Parallel()
	dir := testmodule.New(t)
	testmodule.Write(t, dir, map[string]string{"api/v1/types.go": kubernetesKind})
	testmodule.MustRun(t, dir, "crdsmith generate --only crd --crd-dir in --go-bounds=false && rm -r api crdsmith.lock")
	testmodule.MustRun(t, dir, "crdsmith import --into apis in && crdsmith generate --also crd --crd-dir out")
	imported := testmodule.Read(t, dir, "apis")["apis/demo/v1/workload_types.go"]
	for _, name := range regexp.MustCompile(`corev1\.\w+|metav1\.\w+`).FindAllString(kubernetesKind, -1) {
		testmodule.Contains(t, "the imported Go", imported, strings.Replace(name, "corev1.ResourceList", "resource.Quantity", 1))
	}
	checkCRDs(t, dir, "in")
	checkObjects(t, dir, readCRDs(t, filepath.Join(dir, "in")), random{rand.New(rand.NewPCG(0, 34))}, 200**seeds)
	checkListEdits(t, dir)
}

func TestRealCRDs(t *testing.T) {
	if *realCRDs == "" {
		t.Skip("this needs -crds")
	}
	dir := testmodule.New(t)
	testmodule.MustRun(t, dir, "crdsmith import --into apis "+*realCRDs)
	t.Log(testmodule.MustRun(t, dir, "crdsmith generate --lenient --only crd,deepcopy --crd-dir out"))
	checkCRDs(t, dir, *realCRDs)
	r := random{rand.New(rand.NewPCG(0, 34))}
	samples := checkObjects(t, dir, readCRDs(t, *realCRDs), r, 10)
	checkFirstWrites(t, dir, samples, r, true)
	checkMissingFields(t, dir, samples, r, true)
}

func importAll(t *testing.T, dir string, crds []*crd) {
	t.Helper()
	var documents []string
	for _, crd := range crds {
		text, err := json.Marshal(crd)
		testmodule.Check(t, err)
		documents = append(documents, string(text))
	}
	testmodule.Write(t, dir, map[string]string{"in/crds.json": strings.Join(documents, "\n")})
	testmodule.MustRun(t, dir, "crdsmith import --into apis in")
}

// checkCRDs demands that diff has nothing to say, not even that a change is safe.
func checkCRDs(t *testing.T, dir, originals string) {
	t.Helper()
	for _, sides := range []string{originals + " out", "out " + originals} {
		findings, _ := testmodule.Shell(t, dir, "crdsmith diff "+sides)
		testmodule.Equal(t, "diff "+sides, findings, "")
	}
}

// namesIn returns what the imported packages declare, with the fields of their structs.
func namesIn(t *testing.T, dir string) sets.Set[string] {
	names := sets.New[string]()
	for path, source := range testmodule.Read(t, dir, "apis") {
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		testmodule.Check(t, err)
		prefix := path[:strings.LastIndex(path, "/")] + "."
		for name := range load.DeclaredIn(file) {
			names.Insert(prefix + name)
		}
		for _, spec := range load.TypeSpecs(file) {
			if literal, isStruct := spec.Type.(*ast.StructType); isStruct {
				for _, field := range literal.Fields.List {
					key, _, _ := strings.Cut(strings.TrimSuffix(field.Tag.Value, "\"`"), ",")
					names.Insert(prefix + spec.Name.Name + "." + load.FieldNames(field)[0].Name + " " + key)
				}
			}
		}
	}
	return names
}
