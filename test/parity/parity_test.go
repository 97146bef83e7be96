package parity

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	out, _, err := Run(dir, command)
	check(t, err)
	return out
}

// module returns a scratch module that holds a folder of testdata.
func module(t *testing.T, testdata string) string {
	t.Helper()
	dir := t.TempDir()
	check(t, InitModule(dir))
	check(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", testdata))))
	return dir
}

func tree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files, root := map[string]string{}, os.DirFS(dir)
	check(t, fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(root, path)
		files[path] = string(content)
		return err
	}))
	return files
}

func TestTheCorpus(t *testing.T) {
	for _, set := range Sets {
		t.Run(set.Name, func(t *testing.T) {
			theirs, ours := module(t, "requests"), module(t, "requests")
			for _, command := range set.Upstream() {
				run(t, theirs, command...)
			}
			run(t, ours, set.Crdsmith("--no-cache", "--go-bounds=false", "--embedded-object-meta=false", "--builders=local")...)

			t.Run("CRDs are the same bytes", func(t *testing.T) {
				want := tree(t, filepath.Join(theirs, CRDDir))
				if diff := cmp.Diff(want, tree(t, filepath.Join(ours, CRDDir))); diff != "" || len(want) == 0 {
					t.Errorf("of %d CRDs (-controller-gen +crdsmith):\n%s", len(want), diff)
				}
				t.Logf("%d CRDs", len(want))
			})
			t.Run("diff of the CRDs is empty", func(t *testing.T) {
				if out := run(t, ours, Tool("crdsmith"), "diff", "--format", "github", filepath.Join(theirs, CRDDir), CRDDir); out != "" {
					t.Error(out)
				}
			})
			t.Run("the client compiles and has every declaration", func(t *testing.T) {
				wantAll(t, declarations(t, theirs), declarations(t, ours))
			})
			t.Run("requests are the same", func(t *testing.T) {
				wantAll(t, requests(t, theirs), requests(t, ours))
			})
		})
	}
}

func wantAll(t *testing.T, want, got []string) {
	t.Helper()
	if len(want) == 0 {
		t.Fatal("upstream gave nothing to compare")
	}
	slices.Sort(got)
	for _, line := range want {
		if i, found := slices.BinarySearch(got, line); !found {
			t.Errorf("crdsmith lacks\n\t%s\nnearest:\n\t%s", line, strings.Join(got[max(i-1, 0):min(i+1, len(got))], "\n\t"))
		}
	}
	t.Logf("%d of upstream's, %d of ours", len(want), len(got))
}

// requests leaves out the one intended difference: without its type, the body
// of upstream's UpdateScale makes the server forget the field's owner.
func requests(t *testing.T, dir string) []string {
	t.Helper()
	out := strings.ReplaceAll(run(t, dir, "go", "run", "."), `"kind":"Scale","apiVersion":"autoscaling/v1",`, "")
	return slices.Collect(strings.Lines(out))
}

func TestControllerGenSyntax(t *testing.T) {
	const all = "crd object rbac:roleName=r webhook paths=./... "
	for _, lines := range [][]string{
		{"rbac:roleName=manager-role crd webhook object:headerFile=hack/header.go.txt paths=./... output:crd:artifacts:config=config/crd/bases"},
		{all},
		{all + "output:dir=out"},
		{all + "output:artifacts:config=yaml,code=code"},
		{all + "output:none"},
		{all + "output:stdout"},
		{all + "output:none output:crd:dir=crds output:rbac:stdout"},
		{"crd:maxDescLen=20,generateEmbeddedObjectMeta=true,crdVersions=v1,allowDangerousTypes=true,ignoreUnexportedFields=true paths=./api/v1"},
		{"crd:headerFile=hack/header.yaml.txt,year=2020,omitToolVersion=true,deprecatedV1beta1CompatibilityPreserveUnknownFields=false paths={./api/v1,./api/v2}"},
		{"object:headerFile=hack/header.go.txt,year=2021 webhook:headerFile=hack/header.yaml.txt,year=2022 paths=./api/... paths=."},
		{"rbac:roleName=r,fileName=manager.yaml,headerFile=hack/header.yaml.txt,year=2023"},
		{"crd paths=example.com/corpus/api/... --load-build-tags=extra"},
		{"object paths=./...", "applyconfiguration:headerFile=hack/header.go.txt paths=./api/v1"},
		{"crd:maxDescLen=0 paths=./... output:dir=old", "schemapatch:manifests=old paths=./... output:dir=new"},
	} {
		t.Run(strings.Join(lines, " then "), func(t *testing.T) {
			outcome := func(tool string) map[string]string {
				dir, stdout := module(t, "operator"), ""
				for _, line := range lines {
					stdout += run(t, dir, append([]string{Tool(tool)}, strings.Fields(line)...)...)
				}
				files := tree(t, dir)
				files["stdout"] = stdout
				return files
			}
			if diff := cmp.Diff(outcome("controller-gen"), outcome("crdsmith")); diff != "" {
				t.Errorf("-controller-gen +crdsmith:\n%s", diff)
			}
		})
	}
}
