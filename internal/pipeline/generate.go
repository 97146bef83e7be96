package pipeline

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// generate runs the generators, and then their jobs beside the checks of the CRDs.
func (a *analysis) generate(ctx context.Context) (outcome, error) {
	if a.model == nil {
		findings, _ := a.sift(a.concerned(nil))
		return outcome{Findings: findings}, nil
	}
	a.run.Begin("generate")
	jobs, err := a.plan()
	if err != nil {
		return outcome{}, err
	}
	touched := a.touch(jobs)
	findings, _ := a.sift(touched.packages)
	isRefused := slices.ContainsFunc(findings, diag.Diagnostic.IsFatal)
	if isRefused {
		touched.jobs = nil
	} else if touched.clients && a.model.Clientset != nil && a.run.unimportable != nil {
		return outcome{}, a.run.unimportable
	}

	made := outcome{
		Silences:       a.silences,
		Untouched:      touched.untouched,
		TouchesClients: touched.clients,
		RanEveryCheck:  !isRefused && a.model.Purpose == schema.ForManifests,
	}
	if err := a.render(ctx, touched.jobs, a.checks(ctx), &made); err != nil {
		return outcome{}, err
	}
	made.Findings, made.Faulty = a.sift(touched.packages)
	hasKinds := slices.ContainsFunc(a.model.CRDs, (*schema.CRD).IsRequested)
	made.FoundNoAPI = len(made.Files) == 0 && !hasKinds && a.run.selected.looksForAPIs()
	a.describeRoots(&made)
	if len(a.prog.Roots) == len(a.run.listing.Roots) && a.run.selected.looksForAPIs() {
		made.Names = lint.NamesIn(a.model)
	}
	return made, nil
}

func (a *analysis) describeRoots(made *outcome) {
	made.Rivals = a.prog.Rivals
	made.Inputs = map[string][]string{}
	for _, p := range a.prog.Roots {
		made.Inputs[p.Path] = p.Inputs()
		if group, _, hasGroup := p.GroupVersion(); hasGroup {
			made.Groups = append(made.Groups, group)
		}
	}
	if len(made.Symbols) > 0 {
		made.APIPackages = a.apiPackages()
	}
}

// checks returns those of the CRDs, if the run needs them to install.
func (a *analysis) checks(ctx context.Context) []func() {
	var checks []func()
	checker := &lint.CRDChecker{Options: config.Get[lint.Options](a.run.Config)}
	for _, crd := range a.requestedCRDs() {
		if a.model.Purpose == schema.ForManifests && crd.Complete() {
			checks = append(checks, func() { checker.Check(ctx, crd, a.report) })
		}
	}
	return checks
}

// job is one generator's file.
type job struct {
	output.Job
	generator *gen.Generator
}

// planner gives each generator its pass, and collects what they emit.
type planner struct {
	*analysis
	jobs    []job
	shared  map[string]bool
	results map[resultKey]any
}

// resultKey has the roots, since two generators have others where a flag has moved the output of one.
type resultKey struct {
	generator *gen.Generator
	roots     string
}

func (a *analysis) plan() ([]job, error) {
	p := &planner{analysis: a, shared: map[string]bool{}, results: map[resultKey]any{}}
	for _, g := range a.run.selected {
		if g.IsClient && a.model.Clientset == nil {
			continue
		}
		if err := g.Run(p.passFor(g)); err != nil {
			return nil, fmt.Errorf("%s: %w", g.Name, err)
		}
	}
	return p.jobs, nil
}

func (p *planner) passFor(g *gen.Generator) *gen.Pass {
	header := p.run.headerFor(g)
	// What another generator's files came from must not leak into this one's.
	roots := slices.DeleteFunc(slices.Clone(p.prog.Roots), func(root *load.Package) bool {
		return !p.prog.Scope.Includes(root.Path) && !slices.Contains(p.run.past.Recorded[g.Name], root.Path)
	})
	goHeader := gocode.Header{Boilerplate: header(p.run.Config.HeaderFile)}
	if g.IsClient {
		goHeader.Origin = p.model.Kinds[0].Type.Pos
	}
	return &gen.Pass{
		Target:    p.run.target,
		Model:     p.model,
		Generator: g,
		Roots:     roots,
		Report:    p.report,
		Emit:      func(jobs ...output.Job) { p.add(g, jobs) },
		Header:    header,
		GoHeader:  goHeader,
		ResultOf:  func(other *gen.Generator) any { return p.resultOf(other, roots) },
	}
}

func (p *planner) add(g *gen.Generator, jobs []output.Job) {
	for _, j := range jobs {
		if j.IsShared && p.shared[j.Path] {
			continue
		}
		p.shared[j.Path] = j.IsShared
		p.jobs = append(p.jobs, job{j, g})
	}
}

func (p *planner) resultOf(g *gen.Generator, roots []*load.Package) any {
	var paths strings.Builder
	for _, root := range roots {
		paths.WriteString(root.Path + " ")
	}
	key := resultKey{g, paths.String()}
	if _, isKnown := p.results[key]; !isKnown {
		pass := p.passFor(g)
		pass.Roots = roots
		p.results[key] = g.Result(pass)
	}
	return p.results[key]
}
