package parity

import (
	"go/types"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/packages"
)

// These checks are for the generators that write into the API's own packages.

func compareDeclarations(t *testing.T, theirs, ours string) {
	t.Run("the declarations are the same, private ones too", func(t *testing.T) {
		want := topLevelNames(t, theirs)
		if diff := cmp.Diff(want, topLevelNames(t, ours)); diff != "" {
			t.Errorf("(-upstream +crdsmith):\n%s", diff)
		}
		t.Logf("%d declarations", len(want))
	})
}

// checkTakeover overwrites theirs, so it comes last.
func checkTakeover(t *testing.T, theirs, ours string, generate []string) {
	t.Run("upstream's files are taken over", func(t *testing.T) {
		run(t, theirs, generate...)
		if diff := cmp.Diff(tree(t, ours), tree(t, theirs)); diff != "" {
			t.Errorf("(-fresh +taken over):\n%s", diff)
		}
	})
}

// topLevelNames compiles a module's API packages, and returns a line for each function, variable and constant.
func topLevelNames(t *testing.T, dir string) []string {
	t.Helper()
	// Only the source has the private names.
	pkgs := compile(t, dir, "./apis/...", packages.NeedSyntax|packages.NeedTypesInfo)
	var lines []string
	for _, p := range pkgs {
		for _, name := range p.Types.Scope().Names() {
			object := p.Types.Scope().Lookup(name)
			if _, isType := object.(*types.TypeName); !isType {
				lines = append(lines, p.PkgPath+"."+name+describe(object)[0])
			}
		}
	}
	slices.Sort(lines)
	return lines
}
