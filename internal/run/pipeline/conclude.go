package pipeline

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// conclude holds the outcomes against each other and against the disk, which the
// cache knows nothing of.
func (b *batch) conclude() (*Result, error) {
	for _, r := range b.runs {
		surroundings := lint.Surroundings{Module: r.Module, GeneratesClient: b.generatesClient()}
		r.report.Add(surroundings.Weigh(r.withoutKnown(r.outcome.Findings))...)
	}
	b.refuseSharedPaths()
	b.refuseUnmatchedSettings()

	verdicts := make([]ownership.Verdict, len(b.runs))
	if b.ownsFiles() && !b.hasErrors() {
		for i, r := range b.runs {
			var err error
			if verdicts[i], err = b.reconcile(r); err != nil {
				return nil, err
			}
			r.reportMissingRequirements(b.allRuns)
		}
	}
	if b.ownsFiles() && !b.hasErrors() {
		for i, r := range b.runs {
			symbols.Check(r.packagesAfter(verdicts[i], b.allRuns), r.report)
		}
	}

	found := b.checkOutcomes(verdicts)
	result := &Result{Diagnostics: b.judge(found), Fixable: b.judge(fixableIn(found))}
	if !diag.HasErrors(result.Diagnostics) {
		b.gather(verdicts, result)
	}
	return result, nil
}

func fixableIn(found []diag.Diagnostic) []diag.Diagnostic {
	var fixable []diag.Diagnostic
	for _, d := range found {
		if d.Fix != nil {
			fixable = append(fixable, d.AsWarning())
		}
	}
	return fixable
}

// generatesClient reports whether any target runs a client generator, by its config or by the command's flags.
func (b *batch) generatesClient() bool {
	clients := selection(b.Generators).where(isClient)
	return slices.ContainsFunc(b.Targets, func(t Target) bool { return len(clients.runningIn(t.Config))+len(clients.runningIn(t.Stored)) > 0 })
}

func (b *batch) refuseUnmatchedSettings() {
	// Such a run loads only the packages that it names.
	if b.NamesPackages && b.OnlyChecks {
		return
	}
	var targets []lint.Settings
	for _, target := range b.Targets {
		settings := lint.Settings{Options: config.Get[schema.Options](target.Config)}
		if i := slices.IndexFunc(b.runs, func(r *run) bool { return r.Config.Name == target.Config.Name }); i >= 0 {
			settings.Names = b.runs[i].outcome.Names
		}
		targets = append(targets, settings)
	}
	b.refusals = append(b.refusals, lint.UnmatchedSettings(targets, b.runs[0].Config.Catalog.ItemPos)...)
}

func (b *batch) findings() []diag.Diagnostic {
	found := slices.Clone(b.refusals)
	for _, r := range b.runs {
		found = append(found, r.report.Sorted()...)
	}
	return diag.Sorted(found)
}

// judge gives findings their final severities.
func (b *batch) judge(found []diag.Diagnostic) []diag.Diagnostic {
	var silences []diag.Silence
	for _, r := range b.runs {
		silences = append(silences, r.outcome.Silences...)
	}
	return b.runs[0].Config.Policy().Apply(diag.Sorted(found), silences)
}

func (b *batch) hasErrors() bool { return diag.HasErrors(b.judge(b.findings())) }

// checkOutcomes returns all findings, with those about each run itself.
func (b *batch) checkOutcomes(verdicts []ownership.Verdict) []diag.Diagnostic {
	isStale := func(file ownership.Leftover) bool {
		return slices.ContainsFunc(verdicts, func(v ownership.Verdict) bool { return slices.Contains(v.Stale, file.Path) })
	}
	var roles []output.File
	for _, r := range b.runs {
		roles = append(roles, slices.DeleteFunc(slices.Clone(r.outcome.Files), func(file output.File) bool { return file.Grants == nil })...)
	}
	var outcomes []lint.Outcome
	for i, r := range b.runs {
		turnedOff := b.turnedOff(r)
		isExplained := func(file ownership.Leftover) bool {
			return isStale(file) || slices.ContainsFunc(turnedOff, func(off ownership.Leftover) bool { return slices.Contains(off.Files, file.Path) })
		}
		outcomes = append(outcomes, lint.Outcome{
			Target:          r.Config.Name,
			Listing:         r.listing,
			IsPartial:       b.NamesPackages,
			Silences:        r.outcome.Silences,
			Leftovers:       append(slices.DeleteFunc(verdicts[i].Leftovers, isExplained), turnedOff...),
			Widenings:       verdicts[i].Widenings,
			Roles:           roles,
			HandedOver:      b.handedOver(r),
			Outdated:        r.outdatedBy(verdicts[i]),
			ControllerTools: ctools.Linked(),
			// A marker may silence a finding of a target that has not run.
			RanEveryCheck: r.outcome.RanEveryCheck && len(b.runs) == len(b.Targets),
			// Where a target's part of the named packages is empty, another's is not.
			FoundNoAPI: r.outcome.FoundNoAPI && (!b.NamesPackages || !slices.ContainsFunc(b.runs, (*run).foundAPI)),
		})
	}
	return lint.CheckOutcomes(outcomes, b.findings())
}

func (r *run) foundAPI() bool { return !r.outcome.FoundNoAPI }

// gather fills in the result's files and changes. A file that several targets have is listed once.
func (b *batch) gather(verdicts []ownership.Verdict, result *Result) {
	var deletions, writes []output.Change
	isListed, isChanged := map[string]bool{}, map[string]bool{}
	for i, r := range b.runs {
		for _, file := range r.outcome.Files {
			if !isListed[file.Path] {
				result.Files = append(result.Files, file)
			}
			isListed[file.Path] = true
		}
		for _, change := range verdicts[i].Changes {
			switch {
			case isChanged[change.Path]:
			case change.New == nil:
				deletions = append(deletions, change)
			default:
				writes = append(writes, change)
			}
			isChanged[change.Path] = true
		}
		result.Stale = sets.List(sets.New(result.Stale...).Insert(verdicts[i].Stale...))
		result.Upkeep.Folders = sets.List(sets.New(result.Upkeep.Folders...).Insert(verdicts[i].Folders...))
	}
	result.Changes = append(deletions, writes...)
	if b.ownsFiles() {
		next := ownership.NextLock(b.stored, verdicts)
		result.Upkeep.Lock = output.File{Path: lock.Path(b.Module), Content: next.Format(b.Module)}
	}
}

// reconcile asks package ownership what one run may write and delete.
func (b *batch) reconcile(r *run) (ownership.Verdict, error) {
	facts := ownership.Run{
		Listing:        r.listing,
		IsPartial:      b.NamesPackages,
		HasWhole:       len(r.Stored.Packages) > 0,
		Files:          r.outcome.Files,
		Unaffected:     r.outcome.Unaffected,
		AffectsClients: r.outcome.AffectsClients,
		Faulty:         r.outcome.Faulty,
		Duplicates:     r.outcome.Duplicates,
		Inputs:         r.outcome.Inputs,
		Groups:         r.outcome.Groups,
		Configured:     r.Stored.OutputPaths(),
	}
	for _, other := range b.allRuns {
		facts.Active = append(facts.Active, other.Config.Name)
		facts.Given = append(facts.Given, other.existingCRDFiles...)
		if other == r {
			continue
		}
		facts.OfNeighbours = append(facts.OfNeighbours, other.outcome.Unaffected...)
		for _, file := range other.outcome.Files {
			facts.OfNeighbours = append(facts.OfNeighbours, file.Path)
		}
	}
	return r.disk.Reconcile(facts, r.report)
}
