package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// The files that are about all clients, such as the clientset and the merge schema, wait for every unit. These index
// files are made from a summary of each unit, and cached by those summaries. So an edit that changes no summary,
// such as a new comment, does not redo them.

// clientSummary is what one unit adds to the index files.
type clientSummary struct {
	model.Summary
	Digest []byte
	// Origin is the position of the unit's first kind, and Package is that kind's package. An error in an index file
	// is reported at the Origin of the summary whose Package sorts first.
	Origin  token.Position
	Package string
}

type indexKey struct {
	Summaries  [][]byte
	IsAffected bool
}

// summarize leaves out the merge schema, which is slow to make, if no file will hold it.
func (a *analysis) summarize(isAffected bool) (clientSummary, error) {
	first := a.model.Kinds[0].Type
	summary := clientSummary{Origin: first.Pos, Package: first.Package.Path}
	summary.Versions = clientcode.Summarize(a.model.Clientset)
	var err error
	if isAffected && a.run.selected.where(isClient).interest().Schemas >= schema.ForMerging {
		if summary.MergeTypes, err = clientcode.MergeTypes(a.model, a.report); err != nil {
			return summary, err
		}
	}
	summary.Digest, err = digestOf(summary.Summary)
	return summary, err
}

// addIndex adds the index files to the run's outcome.
func (r *run) addIndex(ctx context.Context) error {
	all := &r.outcome
	if all.IsRefused || len(all.Clients) == 0 {
		return nil
	}
	key := unitKey{Run: r.keys.ofRun, Index: &indexKey{IsAffected: all.AffectsClients}}
	for _, summary := range all.Clients {
		key.Index.Summaries = append(key.Index.Summaries, summary.Digest)
	}
	index, isFound, err := r.fetch(key)
	if err == nil && !isFound {
		if index, err = r.generateIndex(ctx); err == nil {
			err = r.store(key, index, nil)
		}
	}
	if err != nil {
		return err
	}

	first := slices.MinFunc(all.Clients, func(a, b clientSummary) int { return cmp.Compare(a.Package, b.Package) })
	for i := range index.Symbols {
		index.Symbols[i].Origin = first.Origin
	}
	all.Files, all.Symbols = append(index.Files, all.Files...), append(index.Symbols, all.Symbols...)
	all.Findings, all.Unaffected = append(all.Findings, index.Findings...), append(all.Unaffected, index.Unaffected...)
	all.Clients = nil
	return nil
}

func (r *run) generateIndex(ctx context.Context) (outcome, error) {
	var summaries []model.Summary
	for _, summary := range r.outcome.Clients {
		summaries = append(summaries, summary.Summary)
	}
	index := model.NewIndex(r.clients().Setup(), summaries...)

	list, imports := newJobList(), newImportNames(r.listing)
	for _, g := range r.selected.where(func(g *gen.Generator) bool { return g.RunIndex != nil }) {
		err := g.RunIndex(&gen.IndexPass{
			Index:    index,
			Emit:     func(jobs ...output.Job) { list.add(g, jobs...) },
			GoHeader: r.goHeaderFor(g, imports),
		})
		if err != nil {
			return outcome{}, fmt.Errorf("%s: %w", g.Name, err)
		}
	}

	var out outcome
	if !r.outcome.AffectsClients {
		for _, j := range list.jobs {
			out.Unaffected = append(out.Unaffected, j.Path)
		}
		return out, nil
	}
	report := &diag.List{}
	err := r.render(ctx, nil, list.jobs, &out, report)
	out.Findings, out.NamedAfterFolder = report.Sorted(), imports.answers
	return out, err
}
