package properties

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// TestCachedQueriesEqualOneWholeModel edits the project of several groups. After each edit, diff and validate
// take most units from the cache. They must see what one model of all packages shows.
func TestCachedQueriesEqualOneWholeModel(t *testing.T) {
	useEmptyCache(t)
	t.Run("project", func(t *testing.T) {
		forSeeds(t, 1, 0, func(t *testing.T, random *rand.Rand) {
			p := newProjectOfGroups(t, random, withoutClients)
			testmodule.MustRun(t, p.dir, "git init -q")
			p.commitOutput()
			omitted, changes := 0, 0
			for _, path := range p.shuffledEdits() {
				content := pick(random, p.inputs[path])
				p.set(path, content)
				t.Logf("%s became %q", path, content)

				opened, request := p.open(project.Invocation{}, false)
				whole, err := pipeline.Analyze(t.Context(), request, pipeline.InterestOf(crd.Generator))
				testmodule.Check(t, err)
				omitted += p.compareKinds(request, whole[0])
				if len(whole[0].Refusals) == 0 {
					changes += p.compareChanges(opened, request, whole[0])
				}
				if !p.commitOutput() {
					p.set(path, p.inputs[path][0])
				}
			}
			if omitted == 0 || changes == 0 {
				t.Errorf("%d CRDs were omitted and %d changes were found, so the edits prove nothing", omitted, changes)
			}
		})
	})
}

// compareKinds asks for the kinds of one group, and returns how many others were omitted.
func (p *cachedProject) compareKinds(request pipeline.Request, whole *pipeline.Analysis) int {
	group := pick(p.random, []string{"bank", "farm", "post", "shop"}) + ".example.com"
	set, refusals, err := project.Kinds(p.t.Context(), request, func(brief pipeline.Brief) bool { return brief.Group == group })
	testmodule.Check(p.t, err)
	testmodule.Equal(p.t, "refusals", fmt.Sprint(refusals), fmt.Sprint(whole.Refusals))
	if len(refusals) > 0 {
		return 0
	}

	var names []string
	for _, built := range whole.Model.CRDs {
		if !built.IsRequested() || built.Origin != schema.FromMarkers {
			continue
		}
		names = append(names, built.Object.Name)
		isSame := func(k *installed.Kind) bool { return reflect.DeepEqual(k.Types.Object, built.Object) }
		if built.Object.Spec.Group == group && !slices.ContainsFunc(set.Kinds, isSame) {
			p.t.Fatalf("%s is missing, or differs", built.Object.Name)
		}
	}
	slices.Sort(names)
	testmodule.Equal(p.t, "names", installed.Each(set.Names(), func(name installed.Name) string { return name.CRD }), names)
	return len(set.Omitted)
}

// compareChanges holds diff --against to a comparison of every CRD, and returns the number of changes.
// Whether a CRD is gone depends on the lock, so only the findings in Go files count.
func (p *cachedProject) compareChanges(opened *project.Project, request pipeline.Request, whole *pipeline.Analysis) int {
	inGo := func(found []diag.Diagnostic) []string {
		var lines []string
		for _, d := range diag.Sorted(found) {
			if filepath.Ext(d.Pos.Filename) == ".go" {
				lines = append(lines, d.Error())
			}
		}
		return lines
	}
	old, err := breaking.Read(breaking.Place{Path: config.Get[gen.CRDPlace](opened.Config).Path()})
	testmodule.Check(p.t, err)
	current := breaking.Set{}
	current.Add(whole.Model.CRDs)
	want := inGo(breaking.Compare(old, current, nil))

	// The second time, the cache has every unit.
	for range 2 {
		got, err := opened.CompareWithRevision(p.t.Context(), request, "HEAD")
		testmodule.Check(p.t, err)
		testmodule.Equal(p.t, "changes", inGo(got), want)
	}
	return len(want)
}

// commitOutput reports whether the project generates.
func (p *cachedProject) commitOutput() bool {
	outcome, _ := p.run(project.Invocation{}, false)
	if !outcome.hasFailed {
		outcome.write()
		testmodule.MustRun(p.t, p.dir, "git add -A")
		testmodule.MustRun(p.t, p.dir, "git -c user.name=test -c user.email=test@example.com commit -q --allow-empty -m edit")
	}
	return !outcome.hasFailed
}
