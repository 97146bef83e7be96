package properties

import (
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// TestNoHistoryLosesAFile changes a module at random, with whole and partial runs
// in between.
func TestNoHistoryLosesAFile(t *testing.T) {
	forSeeds(t, 6, 1, func(t *testing.T, random *rand.Rand) {
		h := &history{world: newWorld(t, random)}
		t.Cleanup(func() {
			if t.Failed() {
				t.Log("\n" + strings.Join(h.log, "\n"))
			}
		})
		h.play()
	})
}

type history struct {
	*world
	// kept are the traces that a run has left, and whose source has lived ever since.
	kept []trace
}

func (h *history) play() {
	const steps = 14
	changes := []func(){
		h.add, h.add, h.add, h.deleteItem, h.renameItem, h.moveKind, h.renameGroup,
		h.movePackage, h.deletePackage, h.hide, h.hide, h.reveal, h.reveal, h.addForeign, h.addForeign,
	}
	for range 4 {
		h.edit(h.add)
	}
	h.run(generators.Config{})
	for range steps {
		h.edit(pick(h.random, changes))
		living := h.traces()
		h.kept = slices.DeleteFunc(h.kept, func(kept trace) bool { return !slices.Contains(living, kept) })
		if h.random.IntN(4) > 0 {
			h.run(h.anyRun())
		}
	}
	h.edit(h.reveal)
	if !h.run(generators.Config{}) {
		h.t.Fatal("the last run has failed")
	}
	h.compareWithFreshTree()
}

// anyRun leaves out the choices in which a client comes without its Apply methods.
func (h *history) anyRun() generators.Config {
	var config generators.Config
	if folders := slices.Sorted(maps.Keys(h.packages)); len(folders) > 0 && h.random.IntN(3) > 0 {
		folder := pick(h.random, folders)
		config.Packages = []string{"./" + pick(h.random, []string{folder, path.Dir(folder) + "/..."})}
	}
	if h.random.IntN(3) == 0 {
		config.Only = pick(h.random, [][]string{{"crd"}, {"rbac"}, {"deepcopy", "lister"}, {"deepcopy", "client", "apply"}})
	}
	return config
}

// run generates, checks what every run must hold to, and reports whether it wrote.
func (h *history) run(config generators.Config) bool {
	config.Dir = h.dir
	result := generate(h.t, config)
	h.notef("generate %v --only %v: %v", config.Packages, config.Only, result.Diagnostics)
	if result.Err() != nil {
		if h.isInSight() && len(config.Only) == 0 {
			h.t.Fatalf("nothing is hidden or broken, and yet: %v", result.Err())
		}
		return false
	}
	if len(config.Packages)+len(config.Only) > 0 && h.isInSight() {
		h.compareWithWholeRun(result)
	}
	testmodule.Check(h.t, result.Write(h.t.Context()))

	for name, content := range h.foreign {
		if h.read(name) != content {
			h.t.Fatalf("the foreign %s has changed", name)
		}
	}
	for _, kept := range h.kept {
		if !strings.Contains(h.read(kept.file), kept.text) {
			h.t.Fatalf("%s has lost %q, whose source lives", kept.file, kept.text)
		}
	}
	h.noteTraces(result)
	return true
}

// noteTraces takes only those that the run has just made from sources in sight.
func (h *history) noteTraces(result *generators.Result) {
	if !h.isInSight() {
		return
	}
	for _, file := range result.Files {
		for _, made := range h.traces() {
			if h.path(made.file) == file.Path && !slices.Contains(h.kept, made) {
				testmodule.Contains(h.t, made.file, string(file.Content), made.text)
				h.kept = append(h.kept, made)
			}
		}
	}
}

func (h *history) read(name string) string {
	content, _ := os.ReadFile(h.path(name)) // a missing file has lost everything
	return string(content)
}

func (h *history) isInSight() bool {
	return !slices.ContainsFunc(slices.Collect(maps.Values(h.packages)), (*source).isOutOfSight)
}

func (h *history) compareWithWholeRun(partial *generators.Result) {
	whole := generate(h.t, generators.Config{Dir: h.dir})
	contents := map[string]string{}
	for _, file := range whole.Files {
		contents[file.Path] = string(file.Content)
	}
	for _, file := range partial.Files {
		if contents[file.Path] != string(file.Content) {
			h.t.Fatalf("a whole run writes otherwise:\n%s", udiff.Unified("whole", file.Path, contents[file.Path], string(file.Content)))
		}
	}
	for _, stale := range partial.Stale {
		if !slices.Contains(whole.Stale, stale) {
			h.t.Fatalf("a whole run keeps %s", stale)
		}
	}
}

func (h *history) compareWithFreshTree() {
	fresh := testmodule.New(h.t)
	testmodule.Write(h.t, fresh, h.sourceFiles())
	testmodule.Write(h.t, fresh, h.foreign)
	testmodule.Check(h.t, generate(h.t, generators.Config{Dir: fresh}).Write(h.t.Context()))

	want, got := testmodule.Read(h.t, fresh), testmodule.Read(h.t, h.dir)
	for _, name := range sets.List(sets.KeySet(want).Union(sets.KeySet(got))) {
		if want[name] != got[name] {
			h.t.Errorf("a run from an empty tree writes otherwise:\n%s", udiff.Unified("fresh", name, want[name], got[name]))
		}
	}
}
