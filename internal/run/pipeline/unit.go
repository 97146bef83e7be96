package pipeline

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// unit is some of a run's roots, which are worked on and cached together. partition.go says which.
type unit struct {
	run *run
	// listing has the unit's roots, and the packages that those can see.
	listing *load.Listing
	// isLast says that the unit has the markers for roles and webhooks. Those are checked against the resources of all
	// other units, so this unit waits for the others.
	isLast bool

	outcome outcome
	// isCached says that the outcome is from the cache, so that the unit needs no work.
	isCached bool
	// kept is the unit's model, if a Query needs one of its CRDs.
	kept *model.Model
}

func (u *unit) isWhole() bool { return u.listing == u.run.listing }

func (u *unit) isBroken() bool { return u.outcome.IsBroken }

// otherResources returns what the last unit needs to know of the others.
func (u *unit) otherResources() []lint.Resource {
	var all []lint.Resource
	for _, other := range u.run.units {
		if u.isLast && other != u {
			all = append(all, other.outcome.Resources...)
		}
	}
	return all
}

// complete gives each unit its outcome. It takes from the cache what it can, and works out the other units.
func (b *batch) complete(ctx context.Context) error {
	var units []*unit
	for _, r := range b.runs {
		r.units = r.partition()
		units = append(units, r.units...)
	}
	if err := b.lookUp(units); err != nil {
		return err
	}
	pending := slices.DeleteFunc(units, func(u *unit) bool { return u.isCached })
	return b.work(ctx, pending)
}

// join gives each run its outcome, from those of its units.
func (b *batch) join(ctx context.Context) error {
	problems := parallel.Map(b.runs, func(r *run) error {
		r.outcome, r.units = r.merged(), nil
		err := r.addIndex(ctx)
		r.refuseSharedPaths()
		return err
	})
	b.trimCache()
	return cmp.Or(problems...)
}

// inTwoRounds calls do for the units without isLast, side by side, and then for the units with isLast.
func inTwoRounds(units []*unit, do func(*unit) error) error {
	for _, isLast := range []bool{false, true} {
		round := slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return u.isLast != isLast })
		if err := cmp.Or(parallel.Map(round, do)...); err != nil {
			return err
		}
	}
	return nil
}

// work parses what the units need, in one go. Each unit then builds its own model and files, and keeps only its outcome.
func (b *batch) work(ctx context.Context, units []*unit) error {
	if len(units) == 0 {
		return nil
	}
	parsed, err := b.parse(units)
	if err != nil {
		return err
	}
	if b.query == nil {
		b.Begin("generate")
	} else {
		b.Begin("model")
	}
	var done atomic.Int64
	var readers load.Readers
	total := 0
	for _, u := range units {
		readers.Add(u.listing)
		total += len(u.listing.Roots)
	}
	return inTwoRounds(units, func(u *unit) error {
		a := parsed[u.run].analysisOf(u)
		a.buildModel(ctx)
		out, err := a.generate(ctx)
		if err != nil {
			return err
		}
		u.outcome = out
		b.Advance(int(done.Add(int64(len(u.listing.Roots)))), total)
		inputs := a.prog.Inputs()
		if u.isNeeded() {
			u.kept = a.model
		} else {
			readers.Done(u.listing)
		}
		// The units were parsed together, so a finding in one unit may have changed how another was parsed.
		// Then only a unit that is the whole run can be cached.
		if u.isWhole() || len(parsed[u.run].findings) == 0 {
			return u.run.store(u.key(), out, inputs)
		}
		return nil
	})
}

// merged returns the outcome of a whole run.
func (r *run) merged() outcome {
	if len(r.units) == 1 {
		return r.units[0].outcome
	}
	// Nothing else is reported while the Go does not parse, whatever the cache has.
	units := r.units
	if slices.ContainsFunc(units, (*unit).isBroken) {
		units = slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return !u.isBroken() })
	}
	all := outcome{Inputs: map[string][]string{}, Names: &lint.Names{}, RanEveryCheck: true, FoundNoAPI: true}
	for _, u := range units {
		all.add(u.outcome)
	}
	all.dropRepeatedFiles()
	all.Findings = diag.Sorted(all.Findings)
	all.sortFiles(r.selected, r.listing.Roots)
	return all
}
