package lifecycle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/rulebook"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/ruleexample"
)

// TestRuleExamples installs the old release of each example with its object, and then runs the new release's commands.
func TestRuleExamples(t *testing.T) {
	c := newCluster(t)
	t.Setenv("PATH", os.Getenv("PATH")+string(filepath.ListSeparator)+os.Getenv("KUBEBUILDER_ASSETS"))
	t.Setenv("KUBECONFIG", c.kubeconfig)
	t.Setenv("KUBECACHEDIR", t.TempDir())
	const install = `
		crdsmith generate --only crd
		kubectl apply -f config/crd/bases
		kubectl wait --for=condition=Established crd --all
		if [ -f widget.yaml ]; then kubectl apply --server-side --cache-dir cache -f widget.yaml; fi`

	for _, entry := range rulebook.All() {
		if entry.Command != "preflight" {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			dir := testmodule.New(t)
			defer testmodule.MustRun(t, dir, "kubectl delete crd --all")
			testmodule.Write(t, dir, ruleexample.SideOf(entry, '-').Files)
			testmodule.MustRun(t, dir, install)

			next := ruleexample.SideOf(entry, '+')
			testmodule.Write(t, dir, next.Files)
			if printed, _ := testmodule.Shell(t, dir, next.Script); !strings.Contains(printed, "["+entry.ID+"]") {
				t.Errorf("the example does not give its finding:\n%s", printed)
			}
		})
	}
}
