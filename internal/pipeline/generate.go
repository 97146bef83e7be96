package pipeline

import (
	"context"
	"slices"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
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
	if err := a.render(ctx, touched.jobs, &made); err != nil {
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

// startChecks gives a processor the CRDs that the run needs to install, while another builds the model.
func (a *analysis) startChecks(ctx context.Context, schemas *schema.Set) {
	if schemas.Purpose != schema.ForManifests {
		return
	}
	options := config.Get[lint.Options](a.run.Config)
	for _, crd := range requestedOf(schemas.CRDs) {
		if crd.Complete() {
			a.checks = append(a.checks, lint.NewCRDCheck(ctx, crd, options))
		}
	}
	go prepareEach(ctx, a.checks)
}

func prepareEach(ctx context.Context, checks []lint.CRDCheck) {
	for _, check := range checks {
		if ctx.Err() == nil {
			check.Prepare()
		}
	}
}
