package pipeline

import (
	"cmp"
	"context"
	"go/token"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/lock"
	"github.com/crdsmith/crdsmith/internal/model"
)

// batch is the targets that take part in a request.
type batch struct {
	Request
	stored *lock.Lock
	runs   []*run
	// around holds the runs whose Go files may stand beside those of runs.
	around []*run
	// refusals are about the request, and not one target.
	refusals []diag.Diagnostic
}

// start takes the targets up to the point where Go would be parsed.
func start(ctx context.Context, request Request) (*batch, error) {
	request.Begin("list")
	b := &batch{Request: request}
	for _, target := range request.Targets {
		if target.IsIdle {
			continue
		}
		r, err := newRun(request, target)
		if err != nil {
			return nil, err
		}
		b.runs = append(b.runs, r)
	}

	// Each of these waits for the disk or for the go command.
	var background, asking sync.WaitGroup
	var clientGoErr, tagsErr error
	var tags []string
	background.Go(func() { clientGoErr = b.chooseClientGo(ctx) })
	asking.Go(func() { tags, tagsErr = b.commonTags(ctx) })
	err := b.survey()
	asking.Wait()
	if err == nil && tagsErr == nil {
		err = b.list(ctx, tags)
	}
	background.Wait()
	if err := cmp.Or(err, tagsErr, clientGoErr); err != nil {
		return nil, err
	}
	if err := b.lookForCRDs(); err != nil {
		return nil, err
	}
	b.keepToRequested()
	for _, r := range b.runs {
		r.past = r.history()
	}
	b.around = b.runs
	return b, nil
}

func (b *batch) survey() error {
	b.stored = lock.New()
	if !b.AsControllerGen {
		// A run that writes nothing can do without a lock that it cannot read.
		switch stored, err := lock.Read(b.Module); {
		case err == nil:
			b.stored = stored
		case b.keepsTree():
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

// commonTags returns those that every target has beside its own.
func (b *batch) commonTags(ctx context.Context) ([]string, error) {
	if b.AsControllerGen {
		return nil, nil
	}
	return load.BuildTags(ctx, b.Module.GoDir(), []string{load.IgnoreTag})
}

// list shares one listing among the targets that have the same tags.
func (b *batch) list(ctx context.Context, commonTags []string) error {
	tagsOf := func(r *run) string { return strings.Join(lock.Union(r.Config.Tags), ",") }
	for _, runs := range groupBy(b.runs, tagsOf) {
		var requests []load.Request
		for _, r := range runs {
			requests = append(requests, r.loadRequest(slices.Concat(commonTags, r.Config.Tags)))
		}
		listings, err := load.List(ctx, requests...)
		if err != nil {
			return err
		}
		for i, r := range runs {
			r.listing = listings[i]
		}
	}
	return nil
}

// chooseClientGo asks once for each module that gets clients.
func (b *batch) chooseClientGo(ctx context.Context) error {
	withClients := slices.DeleteFunc(slices.Clone(b.runs), func(r *run) bool { return !r.selected.hasClients() })
	question := func(r *run) [2]string {
		options := config.Get[model.ClientOptions](r.Config)
		home, _ := load.FindModule(options.Dir)
		return [2]string{options.ClientGo, home.Dir}
	}
	for _, runs := range groupBy(withClients, question) {
		release, err := model.ChooseClientGo(ctx, config.Get[model.ClientOptions](runs[0].Config), b.Module)
		if err != nil {
			return err
		}
		for _, r := range runs {
			r.clientGo = release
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
	// One stays, to report a mistake in the patterns.
	if len(withPart) == 0 {
		withPart = b.runs[:1]
	}
	b.runs = withPart
}

// groupBy keeps the order in which the keys first appear.
func groupBy[K comparable](runs []*run, keyOf func(*run) K) [][]*run {
	var groups [][]*run
	indexes := map[K]int{}
	for _, r := range runs {
		key := keyOf(r)
		if _, isKnown := indexes[key]; !isKnown {
			indexes[key], groups = len(groups), append(groups, nil)
		}
		groups[indexes[key]] = append(groups[indexes[key]], r)
	}
	return groups
}
