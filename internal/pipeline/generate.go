package pipeline

import (
	"context"
	"fmt"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// generate runs the generators, and then their jobs beside the checks of the CRDs.
func (a *analysis) generate(ctx context.Context) (outcome, error) {
	if a.model == nil {
		return outcome{Findings: a.report.Sorted()}, nil
	}
	a.run.Begin("generate")
	jobs, err := a.plan()
	if err != nil {
		return outcome{}, err
	}
	isRefused := a.report.Has(diag.Diagnostic.IsFatal)
	if isRefused {
		jobs = nil
	} else if a.model.Clientset != nil && a.run.unimportable != nil {
		return outcome{}, a.run.unimportable
	}
	files, err := a.render(ctx, jobs, a.checks(ctx))
	if err != nil {
		return outcome{}, err
	}

	made := outcome{
		Files:         files,
		Findings:      a.report.Sorted(),
		Silences:      a.silences,
		RanEveryCheck: !isRefused && a.model.Purpose == schema.ForManifests,
		FoundNoAPI:    len(files) == 0 && len(a.model.CRDs) == 0 && a.run.selected.looksForAPIs(),
	}
	for _, p := range a.prog.Requested() {
		if group, version, hasGroup := p.GroupVersion(); hasGroup {
			made.APIs = append(made.APIs, gen.API{Group: group, Version: version, Owned: p.Owned})
		}
	}
	return made, nil
}

// checks returns those of the CRDs, if the run needs them to install.
func (a *analysis) checks(ctx context.Context) []func() {
	var checks []func()
	for _, crd := range a.model.CRDs {
		if a.model.Purpose == schema.ForManifests && crd.Complete() {
			checks = append(checks, func() { lint.CheckCRD(ctx, crd, a.report) })
		}
	}
	return checks
}

// job is one generator's file.
type job struct {
	output.Job
	generator string
}

// planner gives each generator its pass, and collects what they emit.
type planner struct {
	*analysis
	jobs    []job
	shared  map[string]bool
	results map[*gen.Generator]any
}

func (a *analysis) plan() ([]job, error) {
	p := &planner{analysis: a, shared: map[string]bool{}, results: map[*gen.Generator]any{}}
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
	return &gen.Pass{
		Target:    p.run.target,
		Model:     p.model,
		Generator: g,
		Report:    p.report,
		Emit:      func(jobs ...output.Job) { p.add(g, jobs) },
		Header:    header,
		GoHeader:  gocode.Header{Boilerplate: header(p.run.Config.HeaderFile)},
		ResultOf:  p.resultOf,
	}
}

func (p *planner) add(g *gen.Generator, jobs []output.Job) {
	for _, j := range jobs {
		if j.IsShared && p.shared[j.Path] {
			continue
		}
		p.shared[j.Path] = j.IsShared
		p.jobs = append(p.jobs, job{j, g.Name})
	}
}

func (p *planner) resultOf(g *gen.Generator) any {
	if _, isKnown := p.results[g]; !isKnown {
		p.results[g] = g.Result(p.passFor(g))
	}
	return p.results[g]
}
