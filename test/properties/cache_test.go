package properties

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// TestACachedRunEqualsAnUncachedOne edits each input of a project that runs every generator, in
// random order. Even seeds have one module, and odd ones two modules with three targets.
//
// Before each edit the cache holds the very run that follows it, so an input that the cache
// does not know shows at once.
func TestACachedRunEqualsAnUncachedOne(t *testing.T) {
	useEmptyCache(t)
	// The seeds run in parallel, and must end before the variables are restored.
	t.Run("project", func(t *testing.T) {
		forSeeds(t, 2, 0, func(t *testing.T, random *rand.Rand) {
			hasTwoModules := strings.ContainsAny(t.Name()[len(t.Name())-1:], "13579")
			newCachedProject(t, random, hasTwoModules).play()
		})
	})
}

type cachedProject struct {
	t      *testing.T
	random *rand.Rand
	dir    string
	// inputs holds the contents that each file may have. The first is the usual one, and "" is no file.
	inputs      map[string][]string
	invocations []project.Invocation
}

func newCachedProject(t *testing.T, random *rand.Rand, hasTwoModules bool) *cachedProject {
	p := &cachedProject{t: t, random: random, dir: testmodule.New(t), inputs: cacheInputs(hasTwoModules)}
	modules := testmodule.Read(t, p.dir, "go.mod", "go.sum")
	goMod := modules["go.mod"] + "\nrequire example.com/shared v0.0.0\n"
	p.inputs["go.mod"] = []string{goMod + "replace example.com/shared => ./dependency\n", goMod + "replace example.com/shared => ./fork\n"}
	p.invocations = []project.Invocation{
		{}, {}, {},
		{Given: config.Values{"packages": []string{"./control/agent"}}},
		{Given: config.Values{"packages": []string{"./control/agent"}, "role-name": "manager-role"}},
		{Given: config.Values{"only": []string{"conversion", "defaulter", "helm"}}},
	}
	if hasTwoModules {
		nested := strings.Replace(goMod, testmodule.Path, testmodule.Path+"/api", 1)
		p.inputs["api/go.mod"] = []string{nested + "replace example.com/shared => ../dependency\n", nested + "replace example.com/shared => ../fork\n"}
		for i := range p.inputs["go.mod"] {
			p.inputs["go.mod"][i] += fmt.Sprintf("require %s/api v0.0.0\nreplace %[1]s/api => ./api\n", testmodule.Path)
		}
		testmodule.Write(t, p.dir, map[string]string{"api/go.sum": modules["go.sum"]})
		p.invocations = append(p.invocations, project.Invocation{Targets: []string{"old"}}, project.Invocation{Targets: []string{"main"}})
	}
	for path, contents := range p.inputs {
		p.set(path, contents[0])
	}
	return p
}

func (p *cachedProject) set(path, content string) {
	testmodule.Write(p.t, p.dir, map[string]string{path: content})
	if content == "" {
		testmodule.Check(p.t, os.Remove(filepath.Join(p.dir, path)))
	}
}

func (p *cachedProject) play() {
	first, _ := p.run(project.Invocation{}, true)
	if first.hasFailed {
		p.t.Fatalf("the project does not generate: %s", first.text)
	}
	for _, name := range project.Catalog.Generators {
		if !slices.Contains(first.generators, name) {
			p.t.Errorf("the %s generator writes nothing", name)
		}
	}
	first.write()

	paths := slices.Sorted(maps.Keys(p.inputs))
	paths = slices.DeleteFunc(paths, func(path string) bool { return len(p.inputs[path]) == 1 })
	p.random.Shuffle(len(paths), func(i, j int) { paths[i], paths[j] = paths[j], paths[i] })
	hits := 0
	for _, path := range paths {
		invocation := pick(p.random, p.invocations)
		p.run(invocation, false)
		if _, wasCached := p.run(invocation, false); wasCached {
			hits++
		}

		content := pick(p.random, p.inputs[path][1:])
		p.set(path, content)
		got, _ := p.run(invocation, false)
		want, _ := p.run(invocation, true)
		if got.text != want.text {
			p.t.Fatalf("%v, after %s became %q:\n%s", invocation, path, content, udiff.Unified("uncached", "cached", want.text, got.text))
		}
		if got.hasFailed {
			p.set(path, p.inputs[path][0])
		} else {
			got.write()
		}
	}
	if hits < len(paths)/2 {
		p.t.Errorf("only %d of %d repeated runs came from the cache", hits, len(paths))
	}
}

// runOutcome has all that a run reports and would write as one text.
type runOutcome struct {
	text       string
	hasFailed  bool
	generators []string
	write      func()
}

func (p *cachedProject) open(invocation project.Invocation, noCache bool) (*project.Project, pipeline.Request) {
	given := config.Values{"no-cache": noCache}
	maps.Copy(given, invocation.Given)
	opened, err := project.Open(project.Invocation{Dir: p.dir, Targets: invocation.Targets, Given: given})
	testmodule.Check(p.t, err)
	testmodule.Equal(p.t, "mistakes in the config", opened.Problems, nil)
	request, err := opened.Request()
	testmodule.Check(p.t, err)
	return opened, request
}

func (p *cachedProject) run(invocation project.Invocation, noCache bool, changes ...func(*pipeline.Request)) (o runOutcome, wasCached bool) {
	_, request := p.open(invocation, noCache)
	wasCached = true
	request.Stage = func(name string) { wasCached = wasCached && name != "parse" }
	for _, change := range changes {
		change(&request)
	}
	result, err := pipeline.Run(p.t.Context(), request)
	if err != nil {
		return runOutcome{text: err.Error(), hasFailed: true}, false
	}

	var text strings.Builder
	for _, finding := range result.Diagnostics {
		fmt.Fprintln(&text, finding.Error())
	}
	fmt.Fprintf(&text, "stale: %q\n%s", result.Stale, result.Upkeep.Lock.Content)
	slices.SortFunc(result.Files, func(a, b output.File) int { return strings.Compare(a.Path, b.Path) })
	for _, file := range result.Files {
		fmt.Fprintf(&text, "== %s\n%s", file.Path, file.Content)
		o.generators = append(o.generators, file.Generator)
	}
	o.text, o.hasFailed = text.String(), diag.HasErrors(result.Diagnostics)
	o.write = func() {
		_, err := result.Upkeep.Write(p.t.Context(), result.Changes)
		testmodule.Check(p.t, err)
	}
	return o, wasCached
}

// useEmptyCache moves crdsmith's cache, and leaves the go command's where it is.
func useEmptyCache(t *testing.T) {
	t.Setenv("GOCACHE", strings.TrimSpace(testmodule.MustRun(t, ".", "go env GOCACHE")))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
}
