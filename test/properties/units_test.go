package properties

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// TestCachedUnitsEqualOneUncachedRun edits a project of several groups, which share types and constants.
// After each edit, the run that takes its units from the cache must equal one that is neither cut nor cached.
func TestCachedUnitsEqualOneUncachedRun(t *testing.T) {
	useEmptyCache(t)
	for name, generators := range map[string]string{"manifests": withoutClients, "clients": withClients} {
		t.Run(name, func(t *testing.T) {
			forSeeds(t, 1, 0, func(t *testing.T, random *rand.Rand) {
				p := newProjectOfGroups(t, random, generators)
				for _, path := range p.shuffledEdits() {
					p.editAndCompare(path)
				}
			})
		})
	}
}

const (
	withoutClients = "only: [crd, deepcopy, rbac, webhook, jsonschema]\n"
	withClients    = "client-go: 0.35\n"
)

// TestUnitsThatWantTheSameNameGiveWhatOneUnitWould has each way in which the text of packages hides that their clients depend on each other.
func TestUnitsThatWantTheSameNameGiveWhatOneUnitWould(t *testing.T) {
	useEmptyCache(t)
	for name, texts := range map[string]map[string]string{
		"accessor": {"api/farm/v1/doc.go": "+groupGoName"},
		"folder":   {"api/bank/v1/loan.go": "old.Note"},
		"builder":  {"api/bank/v1/loan.go": "common.Rule", "api/shop/v1/cart.go": "common.Inner"},
		"marker":   {"api/post/v1/mail.go": "no +genclient"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProjectOfGroups(t, nil, withClients)
			for path, text := range texts {
				p.set(path, p.inputs[path][slices.IndexFunc(p.inputs[path], func(content string) bool { return strings.Contains(content, text) })])
			}
			got, _ := p.run(project.Invocation{}, false)
			want, _ := p.run(project.Invocation{}, true, asOneUnit)
			if got.hasFailed || got.text != want.text {
				t.Fatalf("%.2000s\n%s", got.text, udiff.Unified("whole", "in units", want.text, got.text))
			}
		})
	}
}

// shuffledEdits has each file with several contents twice. The second round meets the edits that the first has left behind.
func (p *cachedProject) shuffledEdits() []string {
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(p.inputs)), func(path string) bool { return len(p.inputs[path]) == 1 })
	var edits []string
	for range 2 {
		p.random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
		edits = append(edits, paths...)
	}
	return edits
}

func (p *cachedProject) editAndCompare(path string) {
	invocation := pick(p.random, p.invocations)
	p.run(invocation, false)

	content := pick(p.random, p.inputs[path])
	p.set(path, content)
	got, _ := p.run(invocation, false)
	want, _ := p.run(invocation, true, asOneUnit)
	if got.text != want.text {
		p.t.Fatalf("%v, after %s became %q:\n%s", invocation, path, content, udiff.Unified("whole", "in units", want.text, got.text))
	}
	if got.hasFailed {
		p.set(path, p.inputs[path][0])
	} else {
		got.write()
	}
}

// asOneUnit lets the generator of deepcopy code ask to see all packages.
func asOneUnit(request *pipeline.Request) {
	request.Generators = slices.Clone(request.Generators)
	for i, g := range request.Generators {
		if g.Name == "deepcopy" {
			request.Generators[i] = new(*g)
			request.Generators[i].Span = nil
		}
	}
}

func TestAnEditRedoesOnlyThePackagesThatSeeIt(t *testing.T) {
	useEmptyCache(t)
	p := newProjectOfGroups(t, nil, withClients)
	redone := func() int {
		var packages atomic.Int64
		outcome, _ := p.run(project.Invocation{}, false, func(request *pipeline.Request) {
			request.Progress = func(_, total int) { packages.Store(int64(total)) }
		})
		if outcome.hasFailed {
			t.Fatal(outcome.text)
		}
		outcome.write()
		return int(packages.Load())
	}
	testmodule.Equal(t, "packages of the first run", redone(), 7)
	testmodule.Equal(t, "packages of the second run", redone(), 0)

	// Each edit of a kind also redoes the package with the role, which is checked against all resources.
	for _, edit := range []struct {
		path     string
		packages int
	}{
		{"api/bank/v1/loan.go", 2},
		{"api/shop/v2/cart.go", 3},
		{"api/common/money.go", 6},
		{"control/rbac.go", 1},
		{"control/logic.go", 1},
		{"unmarked/unused.go", 0},
	} {
		p.set(edit.path, p.inputs[edit.path][0]+"\n// Edited.\n")
		testmodule.Equal(t, "packages after an edit of "+edit.path, redone(), edit.packages)
	}
}

func newProjectOfGroups(t *testing.T, random *rand.Rand, generators string) *cachedProject {
	p := &cachedProject{t: t, random: random, dir: testmodule.New(t), inputs: groupInputs(generators)}
	p.invocations = []project.Invocation{
		{}, {}, {}, {},
		{Given: config.Values{"packages": []string{"./api/shop/v2"}}},
		{Given: config.Values{"packages": []string{"./api/farm/...", "./control"}}},
		{Given: config.Values{"only": []string{"deepcopy"}}},
		{Given: config.Values{"only": []string{"deepcopy", "client", "lister"}}},
	}
	for path, contents := range p.inputs {
		p.set(path, contents[0])
	}
	return p
}
