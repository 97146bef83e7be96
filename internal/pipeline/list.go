package pipeline

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/sorted"
)

// listWithGoFlags does not wait to hear that GOFLAGS has no tags, which is usual. If it
// has some, the listing starts again.
func (b *batch) listWithGoFlags(ctx context.Context, tags func() ([]string, error)) error {
	if b.AsControllerGen {
		return b.list(ctx, nil)
	}
	hopeful, abandon := context.WithCancel(ctx)
	defer abandon()
	var asking sync.WaitGroup
	var ofGoFlags []string
	var tagsErr error
	asking.Go(func() {
		if ofGoFlags, tagsErr = tags(); len(ofGoFlags) > 0 {
			abandon()
		}
	})
	err := b.list(hopeful, []string{load.IgnoreTag})
	asking.Wait()
	if len(ofGoFlags) > 0 {
		return b.list(ctx, append(ofGoFlags, load.IgnoreTag))
	}
	return cmp.Or(tagsErr, err)
}

// list shares one listing among the targets that have the same tags.
func (b *batch) list(ctx context.Context, commonTags []string) error {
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
