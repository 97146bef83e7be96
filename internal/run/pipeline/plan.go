package pipeline

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// job is one generator's file.
type job struct {
	output.Job
	generator *gen.Generator
}

// jobList collects the jobs of several generators.
type jobList struct {
	jobs   []job
	shared map[string]bool
}

func newJobList() jobList { return jobList{shared: map[string]bool{}} }

// add passes over a shared file that an earlier generator has emitted.
func (l *jobList) add(g *gen.Generator, jobs ...output.Job) {
	for _, j := range jobs {
		if !j.IsShared || !l.shared[j.Path] {
			l.shared[j.Path] = j.IsShared
			l.jobs = append(l.jobs, job{j, g})
		}
	}
}

// planner gives each generator its pass, and collects what they emit.
type planner struct {
	*analysis
	jobList
	results map[resultKey]any
}

// resultKey identifies one call of a generator's Result. It holds the roots, since two generators that ask for the
// Result have different roots if a flag has moved the output of one.
type resultKey struct {
	generator     *gen.Generator
	roots         string
	rolePlaceKeys string
}

func (a *analysis) plan() ([]job, error) {
	p := &planner{analysis: a, jobList: newJobList(), results: map[resultKey]any{}}
	for _, g := range a.run.selected {
		if isClient(g) && a.model.Clientset == nil {
			continue
		}
		if err := g.Run(p.passFor(g)); err != nil {
			return nil, fmt.Errorf("%s: %w", g.Name, err)
		}
	}
	return p.jobs, nil
}

func (p *planner) passFor(g *gen.Generator) *gen.Pass {
	// What another generator's files came from must not leak into this one's.
	roots := slices.DeleteFunc(slices.Clone(p.prog.Roots), func(root *load.Package) bool {
		return !p.prog.Scope.Includes(root.Path) && !slices.Contains(p.run.history.Recorded[g.Name], root.Path)
	})
	goHeader := p.run.goHeaderFor(g, p.imports)
	if isClient(g) {
		goHeader.Origin = p.model.Kinds[0].Type.Pos
	}
	pass := &gen.Pass{
		Target:    p.run.target,
		Model:     p.model,
		Generator: g,
		Roots:     roots,
		Report:    p.report,
		Emit:      func(jobs ...output.Job) { p.add(g, slices.DeleteFunc(slices.Clone(jobs), p.isOfOtherUnit)...) },
		Header:    p.run.headerFor(g),
		GoHeader:  goHeader,
		Inspect:   func(dir string) fs.FS { return inspectedFolder{dir, p.prog} },
		RoleRoots: func(nameKey string) []*load.Package { return p.roleRoots(g, nameKey) },
	}
	pass.ResultOf = func(other *gen.Generator) any { return p.resultOf(other, pass) }
	return pass
}

// isOfOtherUnit reports whether a job is for a root that this unit only looks into.
func (p *planner) isOfOtherUnit(j output.Job) bool {
	isOwn := func(source string) bool { return p.unit.listing.Root(source) != nil }
	isRoot := func(source string) bool { return p.run.listing.Root(source) != nil }
	return !p.unit.isWhole() && !j.IsShared && !slices.ContainsFunc(j.Sources, isOwn) && slices.ContainsFunc(j.Sources, isRoot)
}

// resultOf runs a generator's Result with the packages of the pass that asks for it.
func (p *planner) resultOf(g *gen.Generator, asking *gen.Pass) any {
	var paths strings.Builder
	for _, root := range asking.Roots {
		paths.WriteString(root.Path + " ")
	}
	key := resultKey{g, paths.String(), strings.Join(asking.Generator.RolePlaceKeys, " ")}
	if _, isKnown := p.results[key]; !isKnown {
		pass := p.passFor(g)
		pass.Roots, pass.RoleRoots = asking.Roots, asking.RoleRoots
		p.results[key] = g.Result(pass)
	}
	return p.results[key]
}
