package parity

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestConversion(t *testing.T) {
	const peer = ModulePath + "/peer"
	theirs, ours := module(t, "conversions"), module(t, "conversions")
	run(t, theirs, Tool("crdsmith"), "generate", "--only", "deepcopy")
	run(t, theirs, Tool("conversion-gen"), "--output-file", "zz_generated.conversion.go", "--extra-peer-dirs", peer,
		"./apis/shop/v1", "./apis/workloads")
	generate := []string{Tool("crdsmith"), "generate", "--only", "deepcopy,conversion", "--conversion-peers", peer}
	run(t, ours, generate...)

	compareDeclarations(t, theirs, ours)
	t.Run("random objects convert alike, but for reordered fields", func(t *testing.T) {
		const swapped, right = `*shop.Range {"Min":2,"Max":1}`, `*shop.Range {"Min":1,"Max":2}`
		want, got := run(t, theirs, "go", "run", "."), run(t, ours, "go", "run", ".")
		if !strings.Contains(want, swapped) {
			t.Error("conversion-gen no longer swaps fields; correct the manual")
		}
		want = strings.Replace(want, swapped, right, 1)
		if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
			t.Errorf("(-upstream +crdsmith):\n%s", diff)
		}
		t.Logf("%d objects", strings.Count(want, "\n"))
	})
	checkTakeover(t, theirs, ours, generate)
}
