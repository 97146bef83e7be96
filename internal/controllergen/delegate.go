package controllergen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/lint"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/markers"
)

// ErrDelegated means that controller-tools has printed why it failed.
var ErrDelegated = errors.New("controller-tools reported errors")

// Delegate runs applyconfiguration and schemapatch, which are controller-tools'
// own code on a load of their own. The first writes its files itself; those of
// the second are returned, as if for the folder dir.
func (in *Invocation) Delegate(ctx context.Context, dir string, tags []string, stderr io.Writer) ([]output.File, []diag.Diagnostic, error) {
	var delegated genall.Generators
	for _, name := range in.Names {
		if OwnName(name) == "" {
			delegated = append(delegated, new(in.generators[name]))
		}
	}
	if len(delegated) == 0 {
		return nil, nil, nil
	}
	fset := token.NewFileSet()
	run, err := delegated.ForRootsWithConfig(&packages.Config{Context: ctx, Fset: fset, BuildFlags: []string{"-tags=" + strings.Join(tags, ",")}}, in.Paths...)
	if err != nil {
		return nil, nil, err
	}
	captured := &capture{dir: dir}
	run.OutputRules.Default, run.ErrorWriter = captured, stderr

	// gengo names the running binary in its headers.
	defer func(name string) { os.Args[0] = name }(os.Args[0])
	os.Args[0] = "controller-gen"
	if err := runGuarded(run); err != nil {
		return nil, nil, err
	}
	return captured.files, unreadMarkers(run.Roots, fset), nil
}

// runGuarded has none of crdsmith's checks before it, so controller-tools may panic.
func runGuarded(run *genall.Runtime) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("controller-tools has crashed on these types (%v), as controller-gen would", cause)
		}
	}()
	if run.Run() {
		return ErrDelegated
	}
	return nil
}

func unreadMarkers(roots []*loader.Package, fset *token.FileSet) []diag.Diagnostic {
	var found []diag.Diagnostic
	for _, root := range roots {
		for _, file := range root.Syntax {
			for _, group := range file.Comments {
				for _, comment := range group.List {
					text := strings.TrimSpace(comment.Text[2:])
					if strings.HasPrefix(text, "+"+markers.OwnPrefix) && !strings.HasPrefix(text, "+"+markers.Ignore.Name) {
						found = append(found, lint.UnreadByDelegates(fset.Position(comment.Pos()), text))
					}
				}
			}
		}
	}
	return found
}

type capture struct {
	dir   string
	files []output.File
}

func (c *capture) Open(_ *loader.Package, name string) (io.WriteCloser, error) {
	return &capturedFile{capture: c, name: name}, nil
}

type capturedFile struct {
	bytes.Buffer
	capture *capture
	name    string
}

func (f *capturedFile) Close() error {
	f.capture.files = append(f.capture.files, output.File{Path: filepath.Join(f.capture.dir, f.name), Content: f.Bytes(), Generator: "schemapatch"})
	return nil
}
