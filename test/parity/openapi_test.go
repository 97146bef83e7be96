package parity

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func generateOpenAPI(t *testing.T, dir string, packages ...string) {
	t.Helper()
	flags := []string{"--no-cache", "--only", "openapi", "--openapi-report", OpenAPIReport}
	run(t, dir, slices.Concat([]string{Tool("crdsmith"), "generate"}, flags, packages)...)
}

// openAPIFiles returns the report, and the generated Go from its package clause on.
func openAPIFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for path, content := range tree(t, dir) {
		if path == OpenAPIReport {
			files[path] = content
		} else if strings.HasPrefix(filepath.Base(path), "zz_generated.") {
			_, files[path], _ = strings.Cut(content, "\npackage ")
		}
	}
	return files
}

func definitions(t *testing.T, dir string) []string {
	t.Helper()
	return slices.Sorted(strings.Lines(run(t, dir, "go", "run", "./dump")))
}

func TestOpenAPIFilesAreTheSameBelowTheHeader(t *testing.T) {
	theirs, ours := module(t, "openapi"), module(t, "openapi")
	run(t, theirs, OpenAPIGen([]string{"./apis/shop/v1", "./apis/legacy/v1"}, nil)...)
	generateOpenAPI(t, ours)

	want := openAPIFiles(t, theirs)
	if diff := cmp.Diff(want, openAPIFiles(t, ours)); diff != "" || len(want) != 3 {
		t.Errorf("of %d files (-openapi-gen +crdsmith):\n%s", len(want), diff)
	}
	t.Logf("%d definitions", len(definitions(t, ours)))
}

// Only openapi-gen is told of the packages that the types refer to. It then describes all of
// their types, of which crdsmith must have those that are needed.
func TestOpenAPIDefinitionsOfTheCorpus(t *testing.T) {
	const core, intstr = "k8s.io/api/core/v1", "k8s.io/apimachinery/pkg/util/intstr"
	const certManager = "github.com/cert-manager/cert-manager/pkg/apis"
	for _, corpus := range []struct {
		set  Set
		more []string
	}{
		{set("workloads", "k8s.io/api", "apps/v1", "batch/v1"), []string{core, intstr, "k8s.io/api/scheduling/v1alpha3"}},
		{set("gateway", "sigs.k8s.io/gateway-api", "apis/v1"), nil},
		{set("certmanager", certManager, "acme/v1", "certmanager/v1"), []string{
			core, intstr, certManager + "/meta/v1", "sigs.k8s.io/gateway-api/apis/v1",
			"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1",
		}},
	} {
		t.Run(corpus.set.Name, func(t *testing.T) {
			theirs, ours := module(t, "openapi"), module(t, "openapi")
			run(t, theirs, OpenAPIGen(nil, slices.Concat(corpus.set.Packages, corpus.more))...)
			generateOpenAPI(t, ours, corpus.set.Packages...)

			all, needed := definitions(t, theirs), definitions(t, ours)
			for _, line := range needed {
				if _, isEqual := slices.BinarySearch(all, line); !isEqual {
					t.Errorf("openapi-gen does not have %s", line)
				}
			}
			t.Logf("%d of upstream's %d definitions", len(needed), len(all))

			// With the same list of packages, nothing may differ.
			settings := "openapi-packages: [" + strings.Join(corpus.more, ", ") + "]\n"
			check(t, os.WriteFile(filepath.Join(ours, "crdsmith.yaml"), []byte(settings), 0o666))
			generateOpenAPI(t, ours, corpus.set.Packages...)
			if diff := cmp.Diff(openAPIFiles(t, theirs), openAPIFiles(t, ours)); diff != "" {
				t.Errorf("-openapi-gen +crdsmith:\n%s", diff)
			}
		})
	}
}
