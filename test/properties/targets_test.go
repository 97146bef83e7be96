package properties

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// TestTargetsWriteWhatEachWouldAlone spreads packages over targets that may share
// folders, and then adds and deletes kinds between runs of some of them.
func TestTargetsWriteWhatEachWouldAlone(t *testing.T) {
	forSeeds(t, 4, 1, func(t *testing.T, random *rand.Rand) {
		e := newEstate(t, random)
		const steps = 8
		for range steps {
			e.change(pick(random, e.packages))
			target := pick(random, e.targets)
			run := pick(random, []generators.Config{
				{}, {Target: []string{target.name}}, {Packages: []string{pick(random, target.packages)}}, {Only: []string{"crd"}},
			})
			run.Dir = e.dir
			testmodule.Check(t, generate(t, run).Write(t.Context()))
		}
		whole := generate(t, generators.Config{Dir: e.dir})
		testmodule.Equal(t, "findings", whole.Diagnostics, nil)
		testmodule.Check(t, whole.Write(t.Context()))

		got, want := testmodule.Read(t, e.dir), e.generateSeparately()
		for _, name := range sets.List(sets.KeySet(got).Union(sets.KeySet(want))) {
			if got[name] != want[name] && name != lock.FileName && name != config.FileName {
				t.Errorf("%s differs from that of a run without targets, with:\n%s", name, got[config.FileName])
			}
		}
	})
}

// estate is a module with targets.
type estate struct {
	t        *testing.T
	random   *rand.Rand
	dir      string
	packages []string
	targets  []*target
	// sources holds the Go files by path.
	sources map[string]string
}

type target struct {
	name     string
	packages []string
	settings map[string]any
}

func newEstate(t *testing.T, random *rand.Rand) *estate {
	e := &estate{t: t, random: random, dir: testmodule.New(t), sources: map[string]string{}}
	for i, name := range []string{"one", "two", "three"} {
		settings := map[string]any{"only": []string{"crd", "deepcopy", "lister"}, "client-dir": "clients/" + name, "max-desc-len": 20 * i}
		if random.IntN(3) == 0 {
			settings["crd-file"] = "crds/" + name + ".yaml"
		} else {
			settings["crd-dir"] = pick(random, []string{"crds", "crds", "crds/" + name})
		}
		e.targets = append(e.targets, &target{name: name, settings: settings})
	}
	for i := range 5 {
		folder := fmt.Sprintf("./api/p%d/v1", i)
		owner := e.targets[i%len(e.targets)]
		owner.packages = append(owner.packages, folder)
		e.packages = append(e.packages, folder)
		e.change(folder)
	}
	var listed []map[string]any
	for _, target := range e.targets {
		target.settings["packages"] = target.packages
		listed = append(listed, maps.Clone(target.settings))
		listed[len(listed)-1]["name"] = target.name
	}
	// JSON is YAML.
	text, err := json.Marshal(map[string]any{"targets": listed})
	testmodule.Check(t, err)
	testmodule.Write(t, e.dir, map[string]string{config.FileName: string(text)})
	return e
}

// change gives a package other kinds. Half of the packages are of one group.
func (e *estate) change(folder string) {
	name := path.Base(path.Dir(folder))
	group := name
	if strings.ContainsAny(name, "024") {
		group = "shared"
	}
	var kinds []string
	for _, i := range e.random.Perm(4)[:1+e.random.IntN(2)] {
		kinds = append(kinds, fixture.Kind(fmt.Sprintf("Kind%d%sItem", i, name), "+crdsmith:resource"))
	}
	file := path.Join(folder, "types.go")
	e.sources[file] = goSource(fixture.API(group+".example.com", kinds...))
	testmodule.Write(e.t, e.dir, map[string]string{file: e.sources[file]})
}

// generateSeparately returns the sources with the files of one fresh run for each target.
func (e *estate) generateSeparately() map[string]string {
	all := map[string]string{}
	for _, target := range e.targets {
		dir := testmodule.New(e.t)
		testmodule.Write(e.t, dir, e.sources)
		testmodule.Check(e.t, generate(e.t, generators.Config{Dir: dir, Settings: target.settings}).Write(e.t.Context()))
		maps.Copy(all, testmodule.Read(e.t, dir))
	}
	return all
}
