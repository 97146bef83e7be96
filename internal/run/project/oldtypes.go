package project

import (
	"context"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
)

// allowForGoBounds keeps the keywords of go-bounds from counting as breaking changes, where the
// revision's own Go types show that they are not. Those types are loaded only if they matter.
// If they cannot be, the changes stand, and a note says why.
func (p *Project) allowForGoBounds(ctx context.Context, revision *breaking.Revision, sites []*crdSite) []diag.Diagnostic {
	if !slices.ContainsFunc(sites, func(site *crdSite) bool { return site.old.LacksGoBounds(site.current) }) {
		return nil
	}
	types, err := p.typesAt(ctx, revision)
	for _, site := range sites {
		site.old.AddGoBounds(types, site.current)
	}
	if err == nil {
		return nil
	}
	return []diag.Diagnostic{diag.New(breaking.UnknownTypes, token.Position{},
		"the Go types of the revision cannot be loaded, so a bound that only refuses what they could not decode "+
			"counts as breaking: %v", err)}
}

// typesAt returns the kinds of a revision by the names of their CRDs, as far as they load.
func (p *Project) typesAt(ctx context.Context, revision *breaking.Revision) (map[string]*schema.CRD, error) {
	placeOf, removeCopy, err := checkOut(ctx, revision)
	if err != nil {
		return nil, err
	}
	defer removeCopy()

	// Only the types count here, so nothing need be refused for the sake of a manifest.
	then := Invocation{Dir: placeOf(p.Root()), Given: config.Values{
		"no-cache": true, "allow-dangerous-types": true, "ignore-unexported-fields": true,
	}}
	if tags, isGiven := p.invocation.Given["tags"]; isGiven {
		then.Given["tags"] = tags
	}
	if disk.Exists(placeOf(p.configPath)) {
		then.ConfigFile = placeOf(p.configPath)
	}
	old, err := Open(then)
	if err != nil {
		return nil, err
	}
	request, err := old.Request()
	if err != nil {
		return nil, err
	}
	byTarget, err := pipeline.FindCRDs(ctx, request, pipeline.Query{Interest: pipeline.InterestOf(crd.Generator)})

	types := map[string]*schema.CRD{}
	for _, ofTarget := range byTarget {
		if len(ofTarget.Refusals) > 0 {
			refusal := ofTarget.Refusals[0]
			refusal.Pos.Filename = diag.Relative(then.Dir, refusal.Pos.Filename)
			err = refusal
		}
		for _, kind := range ofTarget.Whole {
			if kind.Origin == schema.FromMarkers && (types[kind.Object.Name] == nil || ofTarget.Target.Stored.Runs(crd.Generator.Name)) {
				types[kind.Object.Name] = kind
			}
		}
	}
	return types, err
}
