package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/emit/applyconfig"
	"github.com/crdsmith/crdsmith/internal/emit/clientset"
	"github.com/crdsmith/crdsmith/internal/emit/deepcopy"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/emit/informer"
	"github.com/crdsmith/crdsmith/internal/emit/lister"
	"github.com/crdsmith/crdsmith/internal/emit/manifest"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
	"github.com/crdsmith/crdsmith/internal/emit/register"
	"github.com/crdsmith/crdsmith/internal/emit/runtimecopy"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/parallel"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// task is a job or a check; a check has no path and renders nothing.
type task struct {
	output.Job
	generator string
}

type tasks []task

func (t *tasks) add(generator string, jobs ...output.Job) {
	for _, job := range jobs {
		*t = append(*t, task{job, generator})
	}
}

func (a *analysis) generate(ctx context.Context) (outcome, error) {
	if a.model == nil {
		return outcome{Diagnostics: a.report.Sorted()}, nil
	}
	a.stage("generate")
	made := outcome{Silences: a.silences}
	all, err := a.plan(ctx)
	if err != nil {
		return made, err
	}
	made.IsComplete = !a.hasFatal()
	if made.Files, err = a.render(ctx, all); err != nil {
		return made, err
	}
	for _, p := range a.prog.RootsInRun() {
		if group, version, ok := p.GroupVersion(); ok {
			made.APIs = append(made.APIs, api{group, version, p.Owned})
		}
	}
	if len(made.Files) == 0 && len(a.model.CRDs) == 0 && !a.hasFatal() && a.Config.Runs(config.CRD, config.Deepcopy, config.Client) {
		a.report.Addf(diag.NoAPITypes, token.Position{},
			"found no API types; a kind embeds metav1.TypeMeta and metav1.ObjectMeta, in a package with a // +groupName= comment")
	}
	made.Diagnostics = a.report.Sorted()
	return made, nil
}

// plan lists the slowest tasks first, so that the processors finish together.
func (a *analysis) plan(ctx context.Context) (tasks, error) {
	c := &a.Config
	var checks, files tasks
	for _, crd := range a.model.CRDs {
		if c.Runs(config.CRD) && crd.InRun && crd.Complete() {
			checks.add("", output.Job{Render: func() ([]byte, error) {
				lint.CRD(ctx, crd, a.report)
				return nil, nil
			}})
			files.add(config.CRD, manifest.CRD(crd, manifest.CRDOptions{
				Dir: c.CRDDir, Header: a.headers.CRD, OmitToolVersion: c.OmitToolVersion, PreserveUnknownFields: c.PreserveUnknownFields,
			}))
		}
	}
	if c.Runs(config.Deepcopy) {
		files.add(config.Deepcopy, a.deepcopyJobs()...)
		files.add(config.Deepcopy, register.Jobs(a.model.Registrations, gocode.Header{Boilerplate: a.headers.Go})...)
	}
	if c.Runs(config.Webhook) {
		// Its errors show only when it runs.
		checks.add(config.Webhook, manifest.Webhooks(a.prog, c.WebhookDir, a.headers.Webhook)...)
	}
	if a.hasFatal() {
		return checks, nil
	}
	if c.Runs(config.RBAC) {
		jobs, err := manifest.RBAC(a.prog, a.model.Roles, manifest.RBACOptions{Dir: c.RBACDir, Header: a.headers.RBAC, RoleName: c.RoleName, FileName: c.RoleFile})
		if err != nil {
			return nil, err
		}
		files.add(config.RBAC, jobs...)
	}
	clients, err := a.clientTasks()
	return slices.Concat(checks, files, clients), err
}

// deepcopyJobs leaves out findings about lines that the schema has one for, so
// that a field gets one error.
func (a *analysis) deepcopyJobs() []output.Job {
	var found diag.List
	jobs := deepcopy.Jobs(a.prog, a.headers.Go, &found)
	earlier := a.report.Sorted()
	for _, d := range found.Sorted() {
		if !slices.ContainsFunc(earlier, func(e diag.Diagnostic) bool { return e.Pos == d.Pos && e.Severity == diag.Error }) {
			a.report.Add(d)
		}
	}
	return jobs
}

func (a *analysis) clientTasks() (tasks, error) {
	cs, header := a.model.Clientset, gocode.Header{Boilerplate: a.headers.Go}
	if cs == nil {
		return nil, nil
	}
	if a.client.problem != nil {
		return nil, a.client.problem
	}
	var all tasks
	for _, part := range []struct {
		pkg    string
		needed bool
	}{
		{shipped.ClientUtil, slices.ContainsFunc(cs.Kinds(), (*model.Kind).NeedsHelpers)},
		{shipped.FakeUtil, true},
		{shipped.Merge, true},
	} {
		if !part.needed || !a.Config.Runs(shippedWith[part.pkg]...) {
			continue
		}
		jobs, err := runtimecopy.Jobs(cs, header, part.pkg)
		if err != nil {
			return nil, err
		}
		if part.pkg == shipped.Merge {
			jobs = append(jobs, mergeschema.Job(cs, header, a.reportUntyped))
		}
		all.add(shippedWith[part.pkg][0], jobs...)
	}
	for _, generator := range []struct {
		name string
		jobs func(*model.Clientset, gocode.Header) []output.Job
	}{
		{config.Apply, applyconfig.Jobs}, {config.Client, clientset.Jobs}, {config.Fake, clientset.FakeJobs}, {config.Informer, informer.Jobs}, {config.Lister, lister.Jobs},
	} {
		if a.Config.Runs(generator.name) {
			all.add(generator.name, generator.jobs(cs, header)...)
		}
	}
	return all, nil
}

// reportUntyped stands in for the checks of a CRD that is not part of the run.
func (a *analysis) reportUntyped(k *model.Kind) {
	if !a.Config.Runs(config.CRD) || !k.CRD.CRD.InRun {
		finding := diag.New(diag.InvalidCRD, k.CRD.Type.Pos, "the server would refuse the schema of %s, so its fakes and Extract functions ignore it; crdsmith lint --only crd says why", k.Name)
		finding.Severity = diag.Warning
		a.report.Add(finding)
	}
}

// shippedWith gives the generators whose code imports each shipped package.
var shippedWith = map[string][]string{
	shipped.ClientUtil: {config.Client, config.Fake},
	shipped.FakeUtil:   {config.Fake},
	shipped.Merge:      {config.Apply, config.Fake},
}

func (a *analysis) render(ctx context.Context, all tasks) ([]output.File, error) {
	type rendered struct {
		output.File
		err error
	}
	var files []output.File
	for _, r := range parallel.Map(all, func(t task) rendered {
		if ctx.Err() != nil {
			return rendered{err: ctx.Err()}
		}
		content, err := t.Render()
		return rendered{output.File{Path: t.Path, Content: content, Generator: t.generator}, err}
	}) {
		if finding, ok := errors.AsType[diag.Diagnostic](r.err); ok {
			a.report.Add(finding)
		} else if r.err != nil {
			return nil, cmp.Or(ctx.Err(), fmt.Errorf("generate %s: %w", r.Path, r.err))
		} else if r.Content != nil {
			files = append(files, r.File)
		}
	}
	taken := map[string]bool{}
	for _, file := range files {
		if taken[strings.ToLower(file.Path)] {
			a.reportSamePath(file.Path)
		}
		taken[strings.ToLower(file.Path)] = true
	}
	return files, nil
}

func (a *analysis) reportSamePath(path string) {
	var kinds []string
	var pos token.Position
	for _, crd := range a.model.CRDs {
		if spec := crd.Object.Spec; crd.InRun && strings.HasSuffix(path, manifest.CRDFileName(spec.Group, spec.Names.Plural)) {
			kinds, pos = append(kinds, spec.Names.Kind), crd.Main().Type.Pos
		}
	}
	if len(kinds) > 1 {
		a.report.Addf(diag.NameClash, pos, "%s have the same plural, so they would be one CRD; give one another with +kubebuilder:resource:path", strings.Join(kinds, " and "))
		return
	}
	a.report.Addf(diag.NameClash, token.Position{Filename: path}, "two outputs would be written to this file; rename one of their sources, or choose different folders")
}
