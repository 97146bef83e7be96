package pipeline

import (
	"cmp"
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
)

// generate runs the generators, and then their jobs beside the checks of the CRDs.
func (a *analysis) generate(ctx context.Context) (outcome, error) {
	if a.run.query != nil {
		return a.describe(), ctx.Err()
	}
	if a.model == nil {
		findings, _ := a.findingsAbout(a.affectedPackages(nil))
		return outcome{Findings: findings, IsBroken: true}, nil
	}
	jobs, err := a.plan()
	if err != nil {
		return outcome{}, err
	}
	affected := a.affectedPart(jobs)
	findings, _ := a.findingsAbout(affected.packages)
	isRefused := slices.ContainsFunc(findings, diag.Diagnostic.IsFatal)
	if isRefused {
		affected.jobs = nil
	} else if affected.clients && a.model.Clientset != nil && a.run.unimportable != nil {
		return outcome{}, a.run.unimportable
	}

	out := outcome{
		IsRefused:      isRefused,
		Claims:         a.model.Claims,
		Silences:       a.silences,
		Unaffected:     affected.unaffected,
		AffectsClients: affected.clients,
		RanEveryCheck:  !isRefused && a.model.Purpose == schema.ForManifests,
	}
	tasks := a.takeChecks()
	var summaryErr error
	if a.model.Clientset != nil && !isRefused {
		out.Clients = make([]clientSummary, 1)
		tasks = append(tasks, func() { out.Clients[0], summaryErr = a.summarize(affected.clients) })
	}
	if err := cmp.Or(a.run.render(ctx, tasks, affected.jobs, &out, a.report), summaryErr); err != nil {
		return outcome{}, err
	}
	out.NamedAfterFolder = a.imports.answers
	out.Findings, out.Faulty = a.findingsAbout(affected.packages)
	hasKinds := slices.ContainsFunc(a.model.CRDs, (*schema.CRD).IsRequested)
	out.FoundNoAPI = len(out.Files) == 0 && !hasKinds && a.run.selected.looksForAPIs()
	a.describeRoots(&out)
	if len(a.prog.Roots) == len(a.unit.listing.Roots) && a.run.selected.looksForAPIs() {
		out.Names = lint.NamesIn(a.model)
	}
	return out, nil
}

func (a *analysis) describeRoots(out *outcome) {
	out.Duplicates, out.Resources = a.prog.Duplicates, lint.ResourcesOf(a.model.CRDs)
	out.Inputs = map[string][]string{}
	for _, p := range a.prog.Roots {
		out.Inputs[p.Path] = p.Inputs()
		if group, _, hasGroup := p.GroupVersion(); hasGroup {
			out.Groups = append(out.Groups, group)
		}
	}
	if len(out.Symbols) > 0 || len(out.Clients) > 0 {
		out.APIPackages = a.apiPackages()
	}
}

// startChecks sets up the server's validation of each CRD that the run writes. It prepares the checks in the
// background, while the caller builds the model.
func (a *analysis) startChecks(ctx context.Context, schemas *schema.Set) {
	if schemas.Purpose != schema.ForManifests {
		return
	}
	options := config.Get[lint.Options](a.run.Config)
	for _, crd := range schemas.CRDs {
		isWritten := crd.Origin == schema.FromMarkers || crd.Origin == schema.Imported && a.run.target.WritesImportedCRDs()
		if isWritten && crd.IsRequested() && crd.Complete() {
			a.checks = append(a.checks, lint.NewCRDCheck(ctx, crd, options))
		}
	}
	go prepareEach(ctx, a.checks)
}

// takeChecks hands over the checks of the CRDs. What they have prepared is large, and need not outlive them.
func (a *analysis) takeChecks() []func() {
	var tasks []func()
	for _, check := range a.checks {
		tasks = append(tasks, func() { check.Run(a.report) })
	}
	a.checks = nil
	return tasks
}

func prepareEach(ctx context.Context, checks []lint.CRDCheck) {
	for _, check := range checks {
		if ctx.Err() == nil {
			check.Prepare()
		}
	}
}
