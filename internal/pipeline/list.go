package pipeline

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// surveyAndList reads what the output folders hold, which may name more packages, and then
// lists the packages. Targets that have the same build tags share one listing.
func (b *batch) surveyAndList(ctx context.Context) error {
	var commonTags []string
	var asking errgroup.Group
	if !b.AsControllerGen {
		asking.Go(func() (err error) {
			commonTags, err = load.BuildTags(ctx, b.Module.GoDir(), []string{load.IgnoreTag})
			return err
		})
	}
	if err := cmp.Or(b.survey(), asking.Wait()); err != nil {
		return err
	}

	tagsOf := func(r *run) string { return strings.Join(sorted.Union(r.Config.Tags), ",") }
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
