package parity

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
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

	compareDeclarations(t, theirs, ours)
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
	checkTakeover(t, theirs, ours, generate)
}
