// Package upstream runs controller-tools' generators in memory.
package upstream

import (
	"bytes"
	"io"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/load"
)

// HeaderFile is the name to give a generator so that it reads the header.
const HeaderFile = "header"

// Run is one generator's surroundings. Different runs may be concurrent.
type Run struct {
	genall.GenerationContext
	files map[string]*file
}

// NewRun returns a run over some of a program's roots.
func NewRun(prog *load.Program, header string, roots ...*load.Package) *Run {
	r := &Run{files: map[string]*file{}}
	r.GenerationContext = genall.GenerationContext{
		Collector: prog.Collector, Checker: &loader.TypeChecker{NodeFilters: prog.Checker.NodeFilters},
		InputRule: headerRule(header), OutputRule: outputRule(r.files),
	}
	for _, root := range roots {
		r.Roots = append(r.Roots, root.Loaded)
	}
	return r
}

// Content returns a file that the generator wrote, or nil.
func (r *Run) Content(name string) []byte {
	if written := r.files[name]; written != nil {
		return written.Bytes()
	}
	return nil
}

type file struct{ bytes.Buffer }

func (*file) Close() error { return nil }

type outputRule map[string]*file

func (files outputRule) Open(_ *loader.Package, name string) (io.WriteCloser, error) {
	files[name] = &file{}
	return files[name], nil
}

type headerRule string

func (h headerRule) OpenForRead(string) (io.ReadCloser, error) {
	return io.NopCloser(strings.NewReader(string(h))), nil
}
