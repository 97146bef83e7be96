package pipeline

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// surveyAndList reads what the output folders hold, which may name more packages, and then
// lists the packages. Each of the two steps has a short question to the go command beside it.
func (b *batch) surveyAndList(ctx context.Context) error {
	var commonTags []string
	var asking errgroup.Group
	if !b.OnlyGivenTags {
		asking.Go(func() (err error) {
			commonTags, err = load.BuildTags(ctx, b.Module.GoDir(), []string{load.IgnoreTag})
			return err
		})
	}
	if err := cmp.Or(b.survey(), asking.Wait()); err != nil {
		return err
	}

	asking.Go(func() error { return b.chooseClientGo(ctx) })
	return cmp.Or(b.list(ctx, commonTags), asking.Wait())
}

// list lets the targets that have the same build tags share one listing.
func (b *batch) list(ctx context.Context, commonTags []string) error {
	tagsOf := func(r *run) string { return strings.Join(sets.List(sets.New(r.Config.Tags...)), ",") }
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
			r.listing, r.listed = listings[i], requests[i].Report
		}
	}
	return nil
}
