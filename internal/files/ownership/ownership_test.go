package ownership_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

const (
	barns = "config/crd/bases/farm.example.com_barns.yaml"
	carts = "config/crd/bases/shop.example.com_carts.yaml"
	role  = "config/rbac/role.yaml"
)

func controller(name, resource string) string {
	return fmt.Sprintf("package %s\n\n// +kubebuilder:rbac:groups=other.example.org,resources=%s,verbs=get\n", name, resource)
}

var project = fixture.Files{
	"crdsmith.yaml":   "only: [crd, rbac]",
	"farm/v1/barn.go": fixture.API("farm.example.com", fixture.Kind("Barn", "+kubebuilder:object:root=true")),
	"shop/v1/cart.go": fixture.API("shop.example.com", fixture.Kind("Cart", "+kubebuilder:object:root=true")),
	"agent/doc.go":    controller("agent", "jobs"),
	"manager/doc.go":  controller("manager", "deployments"),
}

// edit changes a generated project. It holds a function of the old text for each file, and nil for one that goes.
type edit map[string]func(old string) string

func becomes(text string) func(string) string { return func(string) string { return text } }

func hidden(old string) string { return "//go:build never\n\n" + old }

// Each case generates the project, edits it, and asks what the next run would do.
func TestWhatARunMayDoToTheDisk(t *testing.T) {
	for name, c := range map[string]struct {
		edit     edit
		packages []string
		// deleted lists files, and findings the IDs of rules.
		deleted, findings string
	}{
		"nothing has changed":             {},
		"a package is gone":               {edit: edit{"farm/v1/barn.go": nil}, deleted: barns},
		"a package has no kind any more":  {edit: edit{"farm/v1/barn.go": becomes("package v1\n")}, deleted: barns},
		"a partial run sees a gone one":   {edit: edit{"farm/v1/barn.go": nil}, packages: []string{"./shop/v1"}, deleted: barns},
		"a partial run leaves the others": {edit: edit{"farm/v1/barn.go": becomes("package v1\n")}, packages: []string{"./shop/v1"}},
		"all rules are gone":              {edit: edit{"agent/doc.go": nil, "manager/doc.go": nil}, deleted: role},

		"a build tag hides a kind":      {edit: edit{"farm/v1/barn.go": hidden}, findings: "leftover-file skipped-source"},
		"a build tag hides some rules":  {edit: edit{"agent/doc.go": hidden}, findings: "missing-source skipped-source"},
		"a package does not parse":      {edit: edit{"farm/v1/barn.go": func(old string) string { return old + "func {" }}, findings: "bad-package"},
		"the user has taken a CRD over": {edit: edit{"farm/v1/barn.go": nil, barns: becomes("# Mine.\n")}, findings: "leftover-file"},

		"without a lock, nothing is deleted": {
			edit:     edit{"crdsmith.lock": nil, "farm/v1/barn.go": func(old string) string { return strings.ReplaceAll(old, "Barn", "Shed") }},
			findings: "leftover-file",
		},
		"without a lock, a file by hand is in the way": {edit: edit{"crdsmith.lock": nil, carts: becomes("# Mine.\n")}, findings: "name-clash"},
		"without a lock, a partial run widens no role": {
			edit:     edit{"crdsmith.lock": nil, "agent/doc.go": becomes(controller("agent", "secrets"))},
			packages: []string{"./manager"}, findings: "unnamed-source",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := fixture.Module(t, project)
			testmodule.Check(t, generate(t, dir).Write(t.Context()))
			c.edit.apply(t, dir)

			result := generate(t, dir, c.packages...)
			rules := map[string]bool{}
			for _, finding := range result.Diagnostics {
				rules[finding.Rule] = true
			}
			testmodule.Equal(t, "findings", strings.Join(slices.Sorted(maps.Keys(rules)), " "), c.findings)
			deleted := filepath.ToSlash(strings.Join(result.Stale, " "))
			testmodule.Equal(t, "deleted", strings.ReplaceAll(deleted, filepath.ToSlash(dir)+"/", ""), c.deleted)
		})
	}
}

func generate(t *testing.T, dir string, packages ...string) *generators.Result {
	result, err := generators.Generate(t.Context(), generators.Config{Dir: dir, Packages: packages, NoCache: true})
	testmodule.Check(t, err)
	return result
}

func (e edit) apply(t *testing.T, dir string) {
	for name, change := range e {
		if change == nil {
			testmodule.Check(t, os.Remove(filepath.Join(dir, name)))
			continue
		}
		testmodule.Write(t, dir, map[string]string{name: change(testmodule.Read(t, dir, name)[name])})
	}
}
