// Package deepcopy generates what an API package lacks to hold Kubernetes objects.
//
// controller-tools writes all DeepCopy methods that it can, so that the bytes are
// controller-gen's. The rest, such as those of structs with interface fields, go
// into a second file. So do those that a kind needs of the user's packages without
// markers. A third file has the List types and scheme registration of a package
// with +crdsmith:resource kinds.
package deepcopy

import (
	_ "embed"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/gocode"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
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

func outputs(*gen.Target) []gen.Output {
	return []gen.Output{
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
		keepsToRoots:  pass.AsControllerGen,
		hasNeighbours: slices.Contains(pass.AlsoElsewhere, pass.Generator.Name),
		plans:         map[*load.Package]*plan{},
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
			header := headerFor(pass, r.Pos, []string{r.Package.Path})
			pass.Emit(header.Code(folderOf(r.Package), r.Package.Name, resourceFile, func(f *gocode.File) {
				reserveDeclared(f, r.Package)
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
	header := headerFor(pass, p.pkg.Types[first].Pos, p.sources)
	if len(p.included) > len(p.extra) {
		pass.Emit(output.Job{
			Path:    folderOf(p.pkg).File(upstreamFile),
			Sources: header.Sources,
			Origin:  header.Origin,
			Needs:   p.borrowed,
			Render:  func() ([]byte, error) { return p.renderUpstream(header.Boilerplate) },
		})
	}
	if len(p.extra) > 0 || len(p.interfaces) > 0 {
		job := header.Code(folderOf(p.pkg), p.pkg.Name, extraFile, p.writeExtra)
		job.Needs = p.borrowed
		pass.Emit(job)
	}
}

func headerFor(pass *gen.Pass, origin token.Position, sources []string) gocode.Header {
	header := pass.GoHeader
	header.Constraint = "!" + load.IgnoreTag
	header.Origin = origin
	header.Sources = sources
	return header
}

func folderOf(pkg *load.Package) model.Folder { return model.Folder{Dir: pkg.Dir, Path: pkg.Path} }

// reserveDeclared keeps the file's imports clear of the package's own names.
func reserveDeclared(f *gocode.File, pkg *load.Package) {
	for name := range pkg.Declared {
		f.Reserve(name)
	}
}

// reportOnce spares a field the second error that it has no deep copy, after the
// first that it has no schema.
func reportOnce(report *diag.List, problems []diag.Diagnostic) {
	report.Add(slices.DeleteFunc(slices.Clone(problems), func(problem diag.Diagnostic) bool {
		return report.Has(func(d diag.Diagnostic) bool { return d.Pos == problem.Pos && d.Severity == diag.Error })
	})...)
}
