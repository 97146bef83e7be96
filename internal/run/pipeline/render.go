package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/token"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// rendered is the result of one job.
type rendered struct {
	file    output.File
	symbols *symbols.File
	err     error
}

// render runs some other tasks and the jobs side by side, and adds the files to out. The tasks
// start first. If they are the slowest, the processors then finish together.
func (r *run) render(ctx context.Context, tasks []func(), jobs []job, out *outcome, report *diag.List) error {
	results := make([]rendered, len(jobs))
	for i, j := range jobs {
		tasks = append(tasks, func() { results[i] = r.renderJob(j) })
	}
	parallel.Each(tasks, func(task func()) {
		if ctx.Err() == nil {
			task()
		}
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}

	for _, result := range results {
		switch finding, isFinding := errors.AsType[diag.Diagnostic](result.err); {
		case isFinding:
			report.Add(finding)
		case result.err != nil:
			return fmt.Errorf("generate %s: %w", result.file.Path, result.err)
		case result.file.Content != nil:
			out.Files = append(out.Files, result.file)
		}
		if result.symbols != nil {
			out.Symbols = append(out.Symbols, *result.symbols)
		}
	}
	return nil
}

func (r *run) renderJob(j job) rendered {
	result := rendered{file: output.File{Path: j.Path, Generator: j.generator.Name, Sources: j.Sources, Grants: j.Grants, Order: j.Order}}
	result.file.Content, result.err = j.Render()
	if result.file.Content == nil || filepath.Ext(j.Path) != ".go" || !r.ownsFiles() {
		return result
	}
	summary, err := j.summarize(result.file.Content)
	summary.Origin = cmp.Or(j.Origin, token.Position{Filename: j.Path, Line: 1})
	summary.Uses = append(summary.Uses, j.Needs...)
	result.symbols, result.err = &summary, err
	return result
}

func (j job) summarize(content []byte) (symbols.File, error) {
	if j.Summary != nil {
		return *j.Summary, nil
	}
	return symbols.Generated(j.Path, content)
}
