package pipeline

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/parallel"
)

// render runs the checks and the jobs side by side, and returns the jobs' files.
func (a *analysis) render(ctx context.Context, jobs []job, checks []func()) ([]output.File, error) {
	files := make([]output.File, len(jobs))
	errs := make([]error, len(jobs))
	// The checks are the slowest. With them first, the processors finish together.
	tasks := slices.Clone(checks)
	for i, j := range jobs {
		tasks = append(tasks, func() {
			files[i] = output.File{Path: j.Path, Generator: j.generator}
			files[i].Content, errs[i] = j.Render()
		})
	}
	parallel.Each(tasks, func(task func()) {
		if ctx.Err() == nil {
			task()
		}
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}

	for i, err := range errs {
		if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
			a.report.Add(finding)
		} else if err != nil {
			return nil, fmt.Errorf("generate %s: %w", files[i].Path, err)
		}
	}
	files = slices.DeleteFunc(files, func(file output.File) bool { return file.Content == nil })
	a.refuseSharedPaths(files)
	return files, nil
}

// refuseSharedPaths ignores letter case, as some file systems do.
func (a *analysis) refuseSharedPaths(files []output.File) {
	taken := map[string]bool{}
	for _, file := range files {
		key := strings.ToLower(file.Path)
		if taken[key] {
			a.report.Addf(diag.NameClash, token.Position{Filename: file.Path},
				"two outputs would be written to this file; rename one of their sources, or choose different folders")
		}
		taken[key] = true
	}
}
