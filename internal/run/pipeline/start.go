package pipeline

import (
	"context"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/lock"
)

// batch is the targets that take part in a request.
type batch struct {
	Request
	stored *lock.Lock
	runs   []*run
	// allRuns holds the runs whose Go files may stand beside those of runs.
	allRuns []*run
	// refusals are about the request, and not one target.
	refusals []diag.Diagnostic
}

// start takes the targets up to the point where Go would be parsed.
func start(ctx context.Context, request Request) (*batch, error) {
	request.Begin("list")
	b, files := &batch{Request: request}, &cache.Files{}
	for _, target := range request.Targets {
		if target.IsIdle {
			continue
		}
		r, err := newRun(request, target)
		if err != nil {
			return nil, err
		}
		r.files = files
		b.runs = append(b.runs, r)
	}

	if err := b.surveyAndList(ctx); err != nil {
		return nil, err
	}
	if err := b.lookForCRDs(); err != nil {
		return nil, err
	}
	b.keepToRequested()
	for _, r := range b.runs {
		r.report.Add(r.listed.Sorted()...)
		r.history = r.readHistory()
	}
	b.allRuns = b.runs
	return b, nil
}

func (b *batch) survey() error {
	b.stored = lock.New()
	if !b.IgnoresDisk {
		// A run that writes nothing can do without a lock that it cannot read.
		switch stored, err := lock.Read(b.Module); {
		case err == nil:
			b.stored = stored
		case b.ownsFiles():
			return err
		}
	}
	for _, r := range b.runs {
		if err := r.survey(b.stored); err != nil {
			return err
		}
	}
	return nil
}

// keepToRequested takes out the targets that have none of the packages that the
// command names, and refuses a package that none has.
func (b *batch) keepToRequested() {
	if !b.NamesPackages {
		return
	}
	isTaken := func(importPath string) bool {
		return slices.ContainsFunc(b.runs, func(r *run) bool { return r.listing.Scope.Requests(importPath) })
	}
	hasNoPart := func(r *run) bool { return !r.listing.Scope.RequestsAny() }
	withPart := slices.DeleteFunc(slices.Clone(b.runs), hasNoPart)

	declined, byWildcard := b.runs[0].listing.Scope.Declined()
	if len(declined) == 0 && len(withPart) == 0 && len(byWildcard) > 0 {
		declined = byWildcard[:1]
	}
	for _, importPath := range slices.DeleteFunc(declined, isTaken) {
		b.refusals = append(b.refusals, diag.New(diag.BadPackage, token.Position{},
			"%s is excluded, or in no target of this run; name another package, or change packages or exclude", importPath))
	}
	// One run stays, to report a mistake in the patterns.
	if len(withPart) == 0 {
		withPart = b.runs[:1]
	}
	b.runs = withPart
}

// groupBy keeps the order in which the keys first appear.
func groupBy[T any, K comparable](items []T, keyOf func(T) K) [][]T {
	var groups [][]T
	indexes := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		if _, isKnown := indexes[key]; !isKnown {
			indexes[key], groups = len(groups), append(groups, nil)
		}
		groups[indexes[key]] = append(groups[indexes[key]], item)
	}
	return groups
}
