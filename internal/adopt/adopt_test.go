package adopt_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/adopt"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

var sources = fixture.Files{
	"api/v1/types.go": fixture.API("shop.example.com",
		fixture.Kind("Cart", "+kubebuilder:object:root=true", `Spec Spec 'json:"spec"'`),
		"// Spec says what is wanted.\ntype Spec struct {\nSize uint8 'json:\"size\"'\nTemplate metav1.ObjectMeta 'json:\"template\"'\n}",
	),
	"agent/doc.go":   "package agent\n\n// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get\n",
	"manager/doc.go": "package manager\n\n// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get\n",
}

// generated returns a project with the manifests that some settings give, but with neither those settings nor a lock.
func generated(t *testing.T, settings string) string {
	dir := fixture.Module(t, sources)
	testmodule.Write(t, dir, map[string]string{"crdsmith.yaml": settings})
	generate(t, dir)
	forget(t, dir, "crdsmith.yaml", "crdsmith.lock")
	return dir
}

func generate(t *testing.T, dir string) {
	result, err := generators.Generate(t.Context(), generators.Config{Dir: dir, NoCache: true})
	testmodule.Check(t, err)
	testmodule.Check(t, result.Write(t.Context()))
}

func forget(t *testing.T, dir string, names ...string) {
	for _, name := range names {
		testmodule.Check(t, os.Remove(filepath.Join(dir, name)))
	}
}

func propose(t *testing.T, dir string) *adopt.Proposal {
	module, err := load.FindModule(dir)
	testmodule.Check(t, err)
	proposal, err := adopt.Propose(t.Context(), module, func(string) {})
	testmodule.Check(t, err)
	return proposal
}

func TestTheProposedConfigGivesTheSameFiles(t *testing.T) {
	for name, settings := range map[string]string{
		"crdsmith's defaults":       "only: [crd, rbac]",
		"controller-gen's defaults": "{only: [crd], go-bounds: false, embedded-object-meta: false}",
		"other places":              "{only: [crd, rbac], crd-dir: deploy/crds, rbac-dir: deploy/roles, role-name: shop}",
		"a bundle without prose":    "{only: [crd], crd-file: deploy/all.yaml, max-desc-len: 0}",
		"a role for each program": `targets:
- {name: agent, only: [rbac], packages: [./agent], rbac-dir: deploy/agent, role-name: agent}
- {name: manager, only: [rbac], packages: [./manager], rbac-dir: deploy/manager}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := generated(t, settings)
			before := testmodule.Read(t, dir)
			proposal := propose(t, dir)
			if !proposal.IsComplete {
				t.Fatal(proposal.Report)
			}
			testmodule.Check(t, output.Write(t.Context(), proposal.Files))
			generate(t, dir)
			forget(t, dir, "crdsmith.yaml", "crdsmith.lock")
			testmodule.Equal(t, "the files", testmodule.Read(t, dir), before)
		})
	}
}

func TestAnEditByHandIsReportedAndKept(t *testing.T) {
	const crd = "config/crd/bases/shop.example.com_carts.yaml"
	dir := generated(t, "only: [crd, rbac]")
	edited := strings.Replace(testmodule.Read(t, dir, crd)[crd], "maximum: 255", "maximum: 9", 1)
	testmodule.Write(t, dir, map[string]string{crd: edited})

	proposal := propose(t, dir)
	testmodule.Equal(t, "complete", proposal.IsComplete, false)
	testmodule.Contains(t, "the report", proposal.Report, "maximum")
	testmodule.Check(t, output.Write(t.Context(), proposal.Files))
	generate(t, dir)
	testmodule.Equal(t, "the CRD", testmodule.Read(t, dir, crd)[crd], edited)
}
