// Package generators is crdsmith as a library: it turns annotated Go types into
// CRDs, deepcopy code, roles, webhook configurations and clients, in memory.
//
// Generate runs the same pipeline as the command line, and Result.Write puts its files on the disk.
// Each folder below this one holds one generator, and package all lists them.
package generators

import (
	"context"
	"errors"
	"go/token"
	"maps"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/markers"
)

// Config holds what the command line does, under the flags' names. A field that
// is set overrides the module's crdsmith.yaml; the zero Config generates
// everything for the module of the working folder.
type Config struct {
	// Dir is the working folder, which the other paths are relative to.
	Dir string
	// ConfigFile and Target are --config and --target.
	ConfigFile string
	Target     []string

	Packages []string `key:"packages"`
	Only     []string `key:"only"`

	CRDDir     string `key:"crd-dir"`
	RBACDir    string `key:"rbac-dir"`
	WebhookDir string `key:"webhook-dir"`
	ClientDir  string `key:"client-dir"`
	HeaderFile string `key:"header-file"`
	RoleName   string `key:"role-name"`

	AllowDangerousTypes      bool     `key:"allow-dangerous-types"`
	EmbeddedObjectMeta       bool     `key:"embedded-object-meta"`
	DropImportedDescriptions bool     `key:"drop-imported-descriptions"`
	MaxDescLen               *int     `key:"max-desc-len"`
	Tags                     []string `key:"tags"`
	ClientGo                 string   `key:"client-go"`

	Strict  bool `key:"strict"`
	Lenient bool `key:"lenient"`
	NoCache bool `key:"no-cache"`

	// Markers are read in addition to the built-in ones.
	Markers []markers.Custom

	// Settings holds any keys of crdsmith.yaml, with values that YAML would give
	// them, such as {"additions": false}. Unlike the fields, which it overrides, it
	// can set a key to false or empty. A nil value stands for the key's default.
	Settings map[string]any
}

// Result is the outcome of a run. If it has failed, it has no files.
type Result struct {
	Files []File
	// Stale are the paths of generated files whose source is gone.
	Stale       []string
	Diagnostics []Diagnostic

	upkeep output.Upkeep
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
	return diag.Diagnostic{
		Pos:      token.Position{Filename: d.File, Line: d.Line, Column: d.Column},
		Severity: diag.Severity(d.Severity),
		Rule:     diag.Rule{ID: d.Rule},
		Message:  d.Message,
	}.Error()
}

// Generate loads the packages and returns the files, without writing them.
// Problems in the input are diagnostics; an error means a wrong Config or a
// broken environment.
func Generate(ctx context.Context, c Config) (*Result, error) {
	given := config.ValuesOf(c)
	maps.Copy(given, c.Settings)
	p, err := project.Open(project.Invocation{Dir: c.Dir, ConfigFile: c.ConfigFile, Targets: c.Target, Given: given})
	if err != nil {
		return nil, err
	}
	if len(p.Problems) > 0 {
		return resultOf(&pipeline.Result{Diagnostics: p.Problems}), nil
	}
	request, err := p.Request()
	if err != nil {
		return nil, err
	}
	request.Markers = c.Markers
	result, err := pipeline.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	return resultOf(result), nil
}

func resultOf(internal *pipeline.Result) *Result {
	result := &Result{Stale: internal.Stale, upkeep: internal.Upkeep}
	for _, file := range internal.Files {
		result.Files = append(result.Files, File{file.Path, file.Content})
	}
	for _, d := range diag.OnePerCause(internal.Diagnostics) {
		result.Diagnostics = append(result.Diagnostics, Diagnostic{
			File: d.Pos.Filename, Line: d.Pos.Line, Column: d.Pos.Column,
			Severity: string(d.Severity), Rule: d.Rule.ID, Message: d.Message,
		})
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

// Write brings the disk up to date: it replaces the files that differ, removes the
// stale ones and writes crdsmith.lock. After a failed run it returns Err and changes
// nothing.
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
	_, err = r.upkeep.Write(ctx, changes)
	return err
}
