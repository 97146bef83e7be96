package crd

import (
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// bundle joins the files of some CRDs as controller-gen prints them, each with its header.
func bundle(path string, parts []output.Job) output.Job {
	type rendered struct {
		content []byte
		err     error
	}
	render := func(part output.Job) rendered {
		content, err := part.Render()
		return rendered{content, err}
	}
	return output.Job{Path: path, Sources: output.SourcesOf(parts), Render: func() ([]byte, error) {
		var all []byte
		for _, part := range parallel.Map(parts, render) {
			if part.err != nil {
				return nil, part.err
			}
			all = append(all, part.content...)
		}
		return all, nil
	}}
}

// included returns the files of crd-include as parts of a bundle.
func included(pass *gen.Pass, paths []string, own []gen.Manifest) []output.Job {
	var parts []output.Job
	crds := crdfile.Set{}
	for _, path := range paths {
		content, err := fs.ReadFile(pass.Inspect(filepath.Dir(path)), filepath.Base(path))
		if err == nil {
			err = crds.Add(path, content)
		}
		documents := manifest.Split(path, content)
		for i := 0; i < len(documents) && err == nil; i++ {
			_, err = documents[i].Values()
		}
		if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
			pass.Report.Add(finding)
		} else if err != nil {
			pass.Report.Addf(diag.BadConfig, token.Position{Filename: path}, "crd-include: %v; name a YAML file", err)
		}
		var text []byte
		for _, document := range documents {
			if lines := strings.TrimRight(ownership.PlainText([]byte(document.Text)), "\n"); lines != "" {
				text = fmt.Appendf(text, "---\n%s\n", lines)
			}
		}
		parts = append(parts, output.Job{Render: func() ([]byte, error) { return text, nil }})
	}
	for _, m := range own {
		if copied, isIncluded := crds[m.CRD.Object.Name]; isIncluded {
			pass.Report.Addf(diag.NameClash, copied.Pos,
				"crd-include would add %s a second time; remove this copy, or name the kind in exclude-kinds", copied.Name)
		}
	}
	return parts
}
