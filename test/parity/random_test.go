package parity

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var cases = flag.Int("cases", 2000, "how many random kinds to compare with controller-gen's")

const kindsInAModule = 200

// The kinds come from randomtypes_test.go, and their markers from randommarkers_test.go. They are
// all that controller-gen accepts, whether or not a server would: --lenient has them written anyway.
func TestRandomKindsGetControllerGensBytes(t *testing.T) {
	written := map[string]bool{}
	for seed := range (*cases + kindsInAModule - 1) / kindsInAModule {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			api := newRandomAPI(rand.New(rand.NewPCG(uint64(seed), 29)), written)
			for range kindsInAModule {
				api.addKind()
			}
			compareCRDs(t, api.sources(), seed%2 == 1)
		})
	}
	for _, marker := range crdMarkers(t) {
		if !written[marker] {
			t.Errorf("no random kind has %s", marker)
		}
	}
}

func compareCRDs(t *testing.T, sources map[string]string, keepsObjectMeta bool) {
	dir := t.TempDir()
	check(t, InitModule(dir))
	sources["crdsmith.yaml"] = fmt.Sprintf("ignore-unexported-fields: true\ngo-bounds: false\nembedded-object-meta: %t\n", keepsObjectMeta)
	for name, text := range sources {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	options := fmt.Sprintf("crd:allowDangerousTypes=true,ignoreUnexportedFields=true,generateEmbeddedObjectMeta=%t", keepsObjectMeta)
	run(t, dir, Tool("controller-gen"), options, "paths=./...", "output:crd:dir=theirs")
	run(t, dir, Tool("crdsmith"), "generate", "--only=crd", "--lenient", "--no-cache", "--allow-dangerous-types", "--crd-dir=ours")

	theirs, ours := tree(t, filepath.Join(dir, "theirs")), tree(t, filepath.Join(dir, "ours"))
	if len(theirs) != kindsInAModule || len(ours) != kindsInAModule {
		t.Errorf("controller-gen wrote %d CRDs and crdsmith %d", len(theirs), len(ours))
	}
	differing := slices.DeleteFunc(slices.Sorted(maps.Keys(theirs)), func(name string) bool { return theirs[name] == ours[name] })
	if len(differing) > 0 {
		first := differing[0]
		t.Errorf("%d CRDs differ, such as %s (-controller-gen +crdsmith):\n%s", len(differing), first, cmp.Diff(theirs[first], ours[first]))
	}
}

// crdMarkers asks controller-gen for each marker of its CRD generator, as in "listType on a field".
func crdMarkers(t *testing.T) []string {
	var categories []struct {
		Category string
		Markers  []struct{ Name, Target string }
	}
	check(t, json.Unmarshal([]byte(run(t, "", Tool("controller-gen"), "crd", "-wwww")), &categories))
	var all []string
	for _, category := range categories {
		for _, marker := range category.Markers {
			all = append(all, marker.Name+" on a "+marker.Target)
		}
	}
	// This one exists only to be refused.
	return slices.DeleteFunc(all, func(marker string) bool { return marker == "k8s:enum on a field" })
}
