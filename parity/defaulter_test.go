package parity

import (
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/packages"
)

func TestDefaulterAndRegister(t *testing.T) {
	const peer = ModulePath + "/peer"
	theirs, ours := module(t, "defaults"), module(t, "defaults")
	run(t, theirs, Tool("crdsmith"), "generate", "--only", "deepcopy")
	run(t, theirs, Tool("register-gen"), "--output-file", "zz_generated.register.go", "./apis/shop/v1")
	run(t, theirs, Tool("defaulter-gen"), "--output-file", "zz_generated.defaults.go", "--extra-peer-dirs", peer,
		"./apis/shop/v1", "./apis/workloads")
	generate := []string{
		Tool("crdsmith"), "generate", "--only", "deepcopy,defaulter,register", "--defaulter-peers", peer,
	}
	run(t, ours, generate...)

	t.Run("the declarations are the same, private ones too", func(t *testing.T) {
		want := topLevelNames(t, theirs)
		if diff := cmp.Diff(want, topLevelNames(t, ours)); diff != "" {
			t.Errorf("(-upstream +crdsmith):\n%s", diff)
		}
		t.Logf("%d declarations", len(want))
	})
	t.Run("random objects get the same defaults", func(t *testing.T) {
		want, got := run(t, theirs, "go", "run", "."), run(t, ours, "go", "run", ".")
		if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
			t.Errorf("(-upstream +crdsmith):\n%s", diff)
		}
		for _, kind := range []string{"Store", "StoreList", "Deployment", "DaemonSetList"} {
			isChanged := func(line string) bool {
				return strings.Contains(line, "Kind="+kind+" ") && strings.Contains(line, " becomes ")
			}
			if !slices.ContainsFunc(strings.Split(want, "\n"), isChanged) {
				t.Errorf("no %s got a default, so the comparison shows nothing", kind)
			}
		}
		t.Logf("%d objects, of which %d got defaults", strings.Count(want, "\n"), strings.Count(want, " becomes "))
	})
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
	mode := packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	pkgs, err := packages.Load(&packages.Config{Dir: dir, Mode: mode}, "./apis/...")
	check(t, err)
	if packages.PrintErrors(pkgs) > 0 {
		t.Fatal("the API does not compile")
	}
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
