package pipeline

import (
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/tree"
)

// outdatedBy names the client generators that are not in the run, and whose code may
// not fit what the run changes: that of a generator they import, a file that they share,
// or a deleted file.
func (r *run) outdatedBy(verdict tree.Verdict) []string {
	changed, rewritten := map[*gen.Generator]bool{}, map[*gen.Generator]bool{}
	deletesClientCode := false
	for _, change := range verdict.Changes {
		for _, place := range r.places {
			if place.Generator.IsClient && place.Holds(change.Path) {
				changed[place.Generator] = true
				rewritten[place.Generator] = rewritten[place.Generator] || change.Old != nil
				deletesClientCode = deletesClientCode || change.New == nil
			}
		}
	}
	var outdated []string
	for _, g := range r.present {
		importsChange := slices.ContainsFunc(g.Requires, func(required *gen.Generator) bool { return changed[required] })
		mayNotFit := g.IsClient && !r.selected.has(g) && (importsChange || rewritten[g] || deletesClientCode)
		if mayNotFit && r.tree.HasOwnCodeOf(g) {
			outdated = append(outdated, g.Name)
		}
	}
	return outdated
}

// reportMissingRequirements refuses code that would import packages that do not exist.
func (r *run) reportMissingRequirements(around []*run) {
	isMade := func(required *gen.Generator) bool {
		return slices.ContainsFunc(around, func(other *run) bool {
			return other.selected.has(required) && other.target.Layout == r.target.Layout
		})
	}
	for _, g := range r.selected {
		if !slices.ContainsFunc(r.made.Files, func(file output.File) bool { return file.Generator == g.Name }) {
			continue
		}
		for _, required := range g.Requires {
			isImported := slices.ContainsFunc(required.Outputs(r.target), gen.Output.IsGo)
			if isImported && !isMade(required) && !r.tree.HasCodeIn(required.Outputs(r.target)...) {
				r.report.Addf(diag.Uncompilable, token.Position{},
					"the code of the %s generator imports that of %s, which has not been generated; add %[2]s to only",
					g.Name, required.Name)
			}
		}
	}
}
