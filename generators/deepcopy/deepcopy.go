// Package deepcopy generates what an API package lacks to hold Kubernetes objects.
//
// controller-tools writes all DeepCopy methods that it can, so that the bytes are
// controller-gen's. The rest, such as those of structs with interface or generic
// fields, go into a second file, which takes the first one's name if there is no
// first. Those that a kind needs of the user's packages without markers always go
// into the second. A third file has the List types and scheme registration of a
// package with +crdsmith:resource kinds.
package deepcopy

import (
	"bytes"
	_ "embed"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes into the user's own API packages.
var Generator = &gen.Generator{
	Name:    "deepcopy",
	Doc:     "DeepCopy methods, and the List types and scheme registration of `+crdsmith:resource` kinds.",
	Default: true,
	Markers: read,
	Options: options{File: defaultFile},
	Span:    gen.OneGroup.Always(),
	Outputs: outputs,
	Run:     run,
}

var read = []*markers.Definition{
	markers.ObjectGenerate, markers.ObjectRoot, markers.Resource,
	markers.DeepcopyGen, markers.DeepcopyInterfaces, markers.DeepcopyNonpointer,
}

// defaultFile is the name that controller-gen gives the file.
const defaultFile = "zz_generated.deepcopy.go"

const (
	extraFile    = "zz_generated.deepcopy_extra.go"
	resourceFile = "zz_generated.resource.go"
)

type options struct {
	File string `key:"deepcopy-file" is:"Go file name" help:"Name of the file with the DeepCopy methods, in each API package."`
}

func outputs(t *gen.Target) []output.Destination {
	upstream := []string{"controller-gen", "deepcopy-gen"}
	all := []output.Destination{{Files: defaultFile, Replaces: upstream}, {Files: extraFile}, {Files: resourceFile}}
	// The default name stays in the list, since a file that is left under it would declare the same methods.
	if name := config.Get[options](t.Config).File; name != defaultFile {
		all = append(all, output.Destination{Files: name, Replaces: upstream})
	}
	return all
}

//go:embed register.go.tmpl
var registerText string

var registerTemplate = gocode.LazyTemplate(registerText)

func run(pass *gen.Pass) error {
	reportHandWritten(pass)
	all := &planner{
		prog:          pass.Program,
		keepsToRoots:  pass.OnlyNamedPackages,
		hasNeighbours: slices.Contains(pass.AlsoElsewhere, pass.Generator.Name),
		plans:         map[*load.Package]*plan{},
		copyable:      map[*load.Type]bool{},
	}
	for _, pkg := range pass.Program.Roots {
		if pkg.Owned && pkg.Checked() {
			all.planOf(pkg).choose()
		}
	}
	for _, pkg := range all.order {
		p := all.plans[pkg]
		reportOnce(pass.Report, p.problems)
		p.emit(pass)
	}
	for _, r := range pass.Registrations {
		if r.AddsCode() {
			header := pass.GoHeader.InPackage(r.Pos, r.Package.Path)
			pass.Emit(header.CodeIn(r.Package, resourceFile, func(f *gocode.File) {
				f.Template(registerTemplate, "", r)
			}))
		}
	}
	return nil
}

// reportHandWritten reports each hand-written file that has the name in deepcopy-file. The loader has skipped such
// a file as generated, so the run must not go on as if its types were gone.
func reportHandWritten(pass *gen.Pass) {
	name := config.Get[options](pass.Config).File
	for _, path := range pass.Program.Scope.Generated {
		if name == defaultFile || filepath.Base(path) != name {
			continue
		}
		content, _ := fs.ReadFile(pass.Inspect(filepath.Dir(path)), name)
		if ownership.WriterOf(content) == "" && bytes.Contains(content, []byte("package ")) {
			pass.Report.Addf(diag.NameClash, token.Position{Filename: path, Line: 1},
				`deepcopy-file has the name of this file, which has no "Code generated" line; rename the file, or choose another name`)
		}
	}
}

func (p *plan) emit(pass *gen.Pass) {
	first := slices.IndexFunc(p.pkg.Types, func(t *load.Type) bool { return p.included[t] })
	if first < 0 {
		return
	}
	header := pass.GoHeader.InPackage(p.pkg.Types[first].Pos, p.sources...)
	firstFile, secondFile := config.Get[options](pass.Config).File, extraFile
	if len(p.included) > len(p.extra) {
		pass.Emit(output.Job{
			Path:    filepath.Join(p.pkg.Dir, firstFile),
			Sources: header.Sources,
			Origin:  header.Origin,
			Needs:   p.borrowed,
			Render:  func() ([]byte, error) { return p.renderUpstream(header.Boilerplate) },
		})
	} else if !p.isGuest {
		// A file that deepcopy-gen has left under this name would declare the same methods.
		secondFile = firstFile
	}
	if len(p.extra) > 0 || len(p.interfaces) > 0 {
		job := header.CodeIn(p.pkg, secondFile, p.writeExtra)
		job.Needs = p.borrowed
		pass.Emit(job)
	}
}

// reportOnce adds the problems, except where there is an error at the same position. A field without a schema then
// gets no second error for having no deep copy.
func reportOnce(report *diag.List, problems []diag.Diagnostic) {
	report.Add(slices.DeleteFunc(slices.Clone(problems), func(problem diag.Diagnostic) bool {
		return report.Has(func(d diag.Diagnostic) bool { return d.Pos == problem.Pos && d.Severity == diag.Error })
	})...)
}
