package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
)

// headers are the comments at the top of generated files.
type headers struct {
	Go, CRD, RBAC, Webhook string
}

func readHeaders(c *config.Config, years map[string]string, report *diag.List) (headers, error) {
	var failures []error
	read := func(path string, generators ...string) string {
		if path == "" || !c.Runs(generators...) {
			return ""
		}
		content, err := os.ReadFile(path)
		if err != nil {
			failures = append(failures, fmt.Errorf("cannot read the header file: %w", err))
		}
		return strings.ReplaceAll(strings.TrimPrefix(string(content), "\ufeff"), " YEAR", " "+cmp.Or(years[generators[0]], c.Year))
	}
	h := headers{
		Go:      read(c.HeaderFile, config.Deepcopy, config.Client, config.Fake, config.Apply, config.Lister, config.Informer),
		CRD:     read(c.CRDHeaderFile, config.CRD),
		RBAC:    read(c.RBACHeaderFile, config.RBAC),
		Webhook: read(c.WebhookHeaderFile, config.Webhook),
	}
	if line := firstNonGoComment(h.Go); line > 0 {
		report.Addf(diag.BadConfig, token.Position{Filename: c.HeaderFile, Line: line}, "the header of Go files must hold only comments; put the text between /* and */, in UTF-8")
		h.Go = ""
	}
	return h, errors.Join(failures...)
}

func firstNonGoComment(text string) (line int) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), func(pos token.Position, _ string) { line = pos.Line }, 0)
	if pos, next, _ := s.Scan(); next != token.EOF {
		return file.Line(pos)
	}
	return line
}
