package pipeline

import (
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/symbols"
	"github.com/crdsmith/crdsmith/internal/tree"
)

// conclude holds the outcome against the disk, which the cache knows nothing of.
func (r *run) conclude(made outcome) (*Result, error) {
	r.report.Add(made.Findings...)
	hasErrors := func() bool { return diag.HasErrors(r.Config.Policy().Apply(r.report.Sorted(), made.Silences)) }

	var verdict tree.Verdict
	if r.keepsTree() && !hasErrors() {
		var err error
		verdict, err = r.reconcile(made)
		if err != nil {
			return nil, err
		}
		r.reportMissingRequirements(made.Files)
		if !hasErrors() {
			symbols.Check(r.packagesAfter(made, verdict), r.report)
		}
	}
	found := lint.CheckOutcome(lint.Outcome{
		Listing:         r.listing,
		IsPartial:       r.isPartial(),
		Findings:        r.report.Sorted(),
		Silences:        made.Silences,
		Leftovers:       verdict.Leftovers,
		Outdated:        r.outdatedBy(verdict),
		ControllerTools: ctools.Linked(),
		RanEveryCheck:   made.RanEveryCheck,
		FoundNoAPI:      made.FoundNoAPI,
	})

	result := &Result{Diagnostics: r.Config.Policy().Apply(found, made.Silences)}
	if diag.HasErrors(result.Diagnostics) {
		return result, nil
	}
	result.Files = made.Files
	result.Stale = verdict.Stale
	result.Changes = verdict.Changes
	if r.keepsTree() {
		lockFile := output.File{Path: lock.Path(r.Module), Content: verdict.Lock}
		result.Upkeep = output.Upkeep{Lock: lockFile, Folders: verdict.Folders}
	}
	return result, nil
}

func (r *run) reconcile(made outcome) (tree.Verdict, error) {
	return r.tree.Reconcile(tree.Run{
		Listing:        r.listing,
		IsPartial:      r.isPartial(),
		Files:          made.Files,
		Untouched:      made.Untouched,
		TouchesClients: made.TouchesClients,
		Faulty:         made.Faulty,
		Rivals:         made.Rivals,
		Inputs:         made.Inputs,
		Groups:         made.Groups,
	}, r.report)
}

// outdatedBy names the client generators that are not in the run, and whose code may
// not fit what the run changes: that of a generator they import, or a deleted file.
func (r *run) outdatedBy(verdict tree.Verdict) []string {
	changed := map[*gen.Generator]bool{}
	deletesClientCode := false
	for _, change := range verdict.Changes {
		for _, place := range r.places {
			if place.Generator.IsClient && place.Holds(change.Path) {
				changed[place.Generator] = true
				deletesClientCode = deletesClientCode || change.New == nil
			}
		}
	}
	var outdated []string
	for _, g := range r.present {
		importsChange := slices.ContainsFunc(g.Requires, func(required *gen.Generator) bool { return changed[required] })
		mayNotFit := g.IsClient && !r.selected.has(g) && (importsChange || deletesClientCode)
		if mayNotFit && r.tree.HasOwnCodeOf(g) {
			outdated = append(outdated, g.Name)
		}
	}
	return outdated
}

// reportMissingRequirements refuses code that would import packages that do not exist.
func (r *run) reportMissingRequirements(files []output.File) {
	for _, g := range r.selected {
		if !slices.ContainsFunc(files, func(file output.File) bool { return file.Generator == g.Name }) {
			continue
		}
		for _, required := range g.Requires {
			if !r.selected.has(required) && !r.tree.HasCodeIn(required.Outputs(r.target)...) {
				r.report.Addf(diag.Uncompilable, token.Position{},
					"the code of the %s generator imports that of %s, which has not been generated; add %[2]s to only",
					g.Name, required.Name)
			}
		}
	}
}
