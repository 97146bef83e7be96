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
	_ "embed"
	"path/filepath"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes into the user's own API packages.
var Generator = &gen.Generator{
	Name:    "deepcopy",
	Doc:     "DeepCopy methods, and the List types and scheme registration of `+crdsmith:resource` kinds.",
	Default: true,
	Markers: read,
	Outputs: outputs,
	Run:     run,
}

var read = []*markers.Definition{
	markers.ObjectGenerate, markers.ObjectRoot, markers.Resource,
	markers.DeepcopyGen, markers.DeepcopyInterfaces, markers.DeepcopyNonpointer,
}

const (
	upstreamFile = "zz_generated.deepcopy.go"
	extraFile    = "zz_generated.deepcopy_extra.go"
	resourceFile = "zz_generated.resource.go"
)

func outputs(*gen.Target) []output.Destination {
	return []output.Destination{
		{Files: upstreamFile, Replaces: []string{"controller-gen", "deepcopy-gen"}},
		{Files: extraFile},
		{Files: resourceFile},
	}
}

//go:embed register.go.tmpl
var registerText string

var registerTemplate = gocode.LazyTemplate(registerText)

func run(pass *gen.Pass) error {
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

func (p *plan) emit(pass *gen.Pass) {
	first := slices.IndexFunc(p.pkg.Types, func(t *load.Type) bool { return p.included[t] })
	if first < 0 {
		return
	}
	header := pass.GoHeader.InPackage(p.pkg.Types[first].Pos, p.sources...)
	secondFile := extraFile
	if len(p.included) > len(p.extra) {
		pass.Emit(output.Job{
			Path:    filepath.Join(p.pkg.Dir, upstreamFile),
			Sources: header.Sources,
			Origin:  header.Origin,
			Needs:   p.borrowed,
			Render:  func() ([]byte, error) { return p.renderUpstream(header.Boilerplate) },
		})
	} else if !p.isGuest {
		// A file that deepcopy-gen has left under this name would declare the same methods.
		secondFile = upstreamFile
	}
	if len(p.extra) > 0 || len(p.interfaces) > 0 {
		job := header.CodeIn(p.pkg, secondFile, p.writeExtra)
		job.Needs = p.borrowed
		pass.Emit(job)
	}
}

// reportOnce spares a field the second error that it has no deep copy, after the
// first that it has no schema.
func reportOnce(report *diag.List, problems []diag.Diagnostic) {
	report.Add(slices.DeleteFunc(slices.Clone(problems), func(problem diag.Diagnostic) bool {
		return report.Has(func(d diag.Diagnostic) bool { return d.Pos == problem.Pos && d.Severity == diag.Error })
	})...)
}
