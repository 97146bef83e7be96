package docs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// step is one of a job in a GitHub workflow.
type step struct {
	Uses, Run string
	With      struct {
		GoVersionFile string `json:"go-version-file"`
	}
}

func workflowSteps(t *testing.T) []step {
	var workflow struct {
		Jobs map[string]struct{ Steps []step }
	}
	firstBlock := codeBlock.FindStringSubmatch(testmodule.Read(t, "guides", "ci.md")["ci.md"])
	testmodule.Check(t, yaml.Unmarshal([]byte(firstBlock[2]), &workflow))
	return workflow.Jobs["crdsmith"].Steps
}

// setup-go takes the whole content of any other file as the version.
func TestSetupGoCanReadItsVersion(t *testing.T) {
	for _, s := range workflowSteps(t) {
		if !slices.Contains([]string{"", "go.mod", "go.work", ".tool-versions"}, s.With.GoVersionFile) {
			t.Errorf("%s cannot read %s", s.Uses, s.With.GoVersionFile)
		}
	}
}

// pinCheckout writes a tools.mod that takes crdsmith from the checkout in $CHECKOUT.
const pinCheckout = `
	cp "$CHECKOUT/go.mod" tools.mod
	cp "$CHECKOUT/go.sum" tools.sum
	go mod edit -module example.com/demo -tool github.com/crdsmith/crdsmith/cmd/crdsmith \
		-require github.com/crdsmith/crdsmith@v0.0.0 -replace "github.com/crdsmith/crdsmith=$CHECKOUT" tools.mod`

// commitBase commits the module as the branch that a pull request goes to.
const commitBase = `
	git init --quiet
	echo vendor >.gitignore
	git add --all
	git -c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit --quiet --message base
	git update-ref refs/remotes/origin/main HEAD`

const sample = "{apiVersion: my-shop.example.com/v1, kind: Cactus, metadata: {name: a}, spec: {}}"

func TestTheWorkflowRunsWithAVendorFolderAndInAWorkspace(t *testing.T) {
	testmodule.NeedBinary(t)
	checkout, err := filepath.Abs("..")
	testmodule.Check(t, err)
	dir, bin := testmodule.New(t), t.TempDir()
	t.Setenv("CHECKOUT", checkout)
	testmodule.Write(t, dir, testmodule.Read(t, "../golden/testdata/kubebuilder-layout/input", "api", "hack"))
	testmodule.Write(t, dir, map[string]string{
		"crdsmith.yaml":              "only: [crd, deepcopy]\n",
		"config/samples/cactus.yaml": sample,
		"cactus.testsuite.yaml":      "{name: Cactus, crdName: cacti.my-shop.example.com, tests: {onCreate: [{name: sample, initial: " + sample + "}]}}",
	})
	testmodule.MustRun(t, dir, "crdsmith generate"+pinCheckout+commitBase)

	// setup-go puts the folder of go install first on PATH.
	t.Setenv("GOBIN", bin)
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	t.Setenv("GITHUB_BASE_REF", "main")
	t.Setenv("GITHUB_STEP_SUMMARY", filepath.Join(t.TempDir(), "summary"))
	for _, layout := range []string{"go mod vendor", "rm -r vendor && go work init .", "go work vendor"} {
		script := []string{layout}
		for _, s := range workflowSteps(t) {
			script = append(script, s.Run)
		}
		testmodule.MustRun(t, dir, strings.Join(append(script, `test -x "$GOBIN/crdsmith"`), "\n"))
	}
}
