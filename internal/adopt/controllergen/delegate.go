package controllergen

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/applyconfiguration"
	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/markers"
)

// ErrDelegated means that controller-tools has printed why it failed.
var ErrDelegated = errors.New("controller-tools reported errors")

// Delegated is what controller-tools' own generators have made.
type Delegated struct {
	// Patched holds the files of schemapatch, which the output rules have yet to place.
	Patched []output.File
	// Configurations holds the files of the applyconfiguration generator, to which no output rule applies.
	Configurations []output.File
	Warnings       []diag.Diagnostic
}

// Delegates reports whether there is anything for Delegate to run.
func (in *Invocation) Delegates() bool { return slices.ContainsFunc(in.Names, isDelegated) }

func isDelegated(name string) bool { return ownName(name) == "" }

// Delegate runs applyconfiguration and schemapatch, which are controller-tools' own code on
// a load of their own. dir is the working folder. It writes only to scratch, an empty folder
// that the caller removes, since an interrupt does not wait for this call.
func (in *Invocation) Delegate(ctx context.Context, dir, scratch string, tags []string, stderr io.Writer) (Delegated, error) {
	var delegated genall.Generators
	for _, name := range in.Names {
		// gengo would end the process.
		if generator, isApply := in.generators[name].(applyconfiguration.Generator); isApply && generator.HeaderFile != "" {
			if _, err := os.ReadFile(generator.HeaderFile); err != nil {
				return Delegated{}, fmt.Errorf("applyconfiguration:headerFile: %w", err)
			}
		}
		if isDelegated(name) {
			delegated = append(delegated, new(in.generators[name]))
		}
	}
	config := &packages.Config{Context: ctx, Fset: token.NewFileSet(), BuildFlags: []string{"-tags=" + strings.Join(tags, ",")}}
	run, err := delegated.ForRootsWithConfig(config, in.Paths...)
	if err != nil {
		return Delegated{}, err
	}
	captured := &capture{dir: dir}
	run.OutputRules.Default, run.ErrorWriter = captured, stderr

	// gengo names the running binary in its headers.
	defer func(name string) { os.Args[0] = name }(os.Args[0])
	os.Args[0] = "controller-gen"
	configurations, err := runInScratch(run, scratch, filepath.VolumeName(dir))
	if err != nil {
		return Delegated{}, err
	}
	return Delegated{captured.files, configurations, unreadMarkers(run.Roots, config.Fset)}, nil
}

// runInScratch returns the files that applyconfiguration writes. It puts them at or near each
// package's folder by itself, even if it then fails, so it is told of other folders.
func runInScratch(run *genall.Runtime, scratch, volume string) ([]output.File, error) {
	for _, root := range run.Roots {
		root.Dir = filepath.Join(scratch, strings.TrimPrefix(root.Dir, volume))
	}
	if err := runGuarded(run); err != nil {
		return nil, err
	}
	var files []output.File
	err := filepath.WalkDir(scratch, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		files = append(files, output.File{Path: volume + strings.TrimPrefix(path, scratch), Content: content})
		return err
	})
	return files, err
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
