// Package generators is crdsmith as a library: it turns annotated Go types into
// CRDs, deepcopy code, roles, webhook configurations and clients, in memory.
package generators

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"

	upstreammarkers "sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/pipeline"
	"github.com/crdsmith/crdsmith/internal/vocab"
	"github.com/crdsmith/crdsmith/markers"
)

// Config holds what the command line does, under the flags' names. A field that
// is set overrides the module's crdsmith.yaml; the zero Config generates
// everything for the module of the working folder.
type Config struct {
	// Dir is the working folder, which the other paths are relative to.
	Dir      string
	Packages []string
	Only     []string

	CRDDir, RBACDir, WebhookDir, ClientDir string
	HeaderFile                             string
	RoleName                               string

	AllowDangerousTypes      bool
	EmbeddedObjectMeta       bool
	DropImportedDescriptions bool
	MaxDescLen               *int
	Tags                     []string
	ClientGo                 string

	Strict, Lenient bool
	NoCache         bool

	// Markers are read in addition to the built-in ones.
	Markers []markers.Custom
}

// Result is the outcome of a run. If it has failed, it has no files.
type Result struct {
	Files []File
	// Stale are the paths of generated files whose source is gone.
	Stale       []string
	Diagnostics []Diagnostic
}

// File is a generated file.
type File struct {
	// Path is absolute.
	Path    string
	Content []byte
}

// Diagnostic is a finding in the input. File and Line are empty if it is about
// the whole run.
type Diagnostic struct {
	File         string
	Line, Column int
	// Severity is "error" or "warning".
	Severity string
	// Rule is the ID of the rule that reports it.
	Rule    string
	Message string
}

// String returns the finding as the command line prints it.
func (d Diagnostic) String() string {
	printed := diag.Diagnostic{Severity: diag.Severity(d.Severity), Rule: d.Rule, Message: d.Message}
	printed.Pos.Filename, printed.Pos.Line, printed.Pos.Column = d.File, d.Line, d.Column
	return printed.Error()
}

// Generate loads the packages and returns the files, without writing them.
// Problems in the input are diagnostics; an error means a wrong Config or a
// broken environment.
func Generate(ctx context.Context, c Config) (*Result, error) {
	dir, err := filepath.Abs(c.Dir)
	if err != nil {
		return nil, err
	}
	request := pipeline.Request{}
	if request.Module, err = load.FindModule(dir); err != nil {
		return nil, err
	}
	var problems []diag.Diagnostic
	if request.Config, problems, err = config.Load(request.Module.Dir); err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return resultOf(&pipeline.Result{Diagnostics: problems}), nil
	}
	given := config.Config{
		Packages: c.Packages, Only: c.Only, CRDDir: c.CRDDir, RBACDir: c.RBACDir, WebhookDir: c.WebhookDir, ClientDir: c.ClientDir,
		HeaderFile: c.HeaderFile, RoleName: c.RoleName, AllowDangerousTypes: c.AllowDangerousTypes, EmbeddedObjectMeta: c.EmbeddedObjectMeta,
		DropImportedDescriptions: c.DropImportedDescriptions, MaxDescLen: c.MaxDescLen, Tags: c.Tags, ClientGo: c.ClientGo,
		Strict: c.Strict, Lenient: c.Lenient, NoCache: c.NoCache,
	}
	request.Config.Override(given, given.NonZeroKeys(), dir)
	for _, custom := range c.Markers {
		if custom.Name == "" || custom.Value == nil || reflect.TypeOf(custom.Value).Kind() == reflect.Pointer {
			return nil, fmt.Errorf("custom marker %q needs a name and a value that is not a pointer", custom.Name)
		}
		targets := []upstreammarkers.TargetType{upstreammarkers.DescribesType, upstreammarkers.DescribesField}
		request.Markers = append(request.Markers, vocab.Spec{Name: custom.Name, Targets: targets, Value: custom.Value})
	}
	result, err := pipeline.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	return resultOf(result), nil
}

func resultOf(internal *pipeline.Result) *Result {
	result := &Result{Stale: internal.Stale}
	for _, file := range internal.Files {
		result.Files = append(result.Files, File{file.Path, file.Content})
	}
	for _, d := range internal.Diagnostics {
		result.Diagnostics = append(result.Diagnostics, Diagnostic{d.Pos.Filename, d.Pos.Line, d.Pos.Column, string(d.Severity), d.Rule, d.Message})
	}
	return result
}

// Err returns the diagnostics that are errors, or nil if the run succeeded.
func (r *Result) Err() error {
	var errs []error
	for _, d := range r.Diagnostics {
		if d.Severity == string(diag.Error) {
			errs = append(errs, errors.New(d.String()))
		}
	}
	return errors.Join(errs...)
}

// Write brings the disk up to date: it replaces the files that differ and
// removes the stale ones. After a failed run it returns Err and changes nothing.
func (r *Result) Write(ctx context.Context) error {
	if err := r.Err(); err != nil {
		return err
	}
	files := make([]output.File, len(r.Files))
	for i, file := range r.Files {
		// Plan would take nil content for a stale file.
		files[i] = output.File{Path: file.Path, Content: append([]byte{}, file.Content...)}
	}
	changes, err := output.Plan(files, r.Stale)
	if err != nil {
		return err
	}
	return output.Write(ctx, changes)
}
