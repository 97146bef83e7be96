// Package deepcopy emits the DeepCopy methods. controller-tools writes all that
// it can, so that the bytes are controller-gen's; the rest, such as structs with
// interface fields, goes into a second file.
package deepcopy

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/emit/upstream"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// plan says who writes the methods of each type in one package.
type plan struct {
	prog   *load.Program
	pkg    *load.Package
	report *diag.List
	// extra types are written here, and the others in included by controller-tools.
	included, extra map[*load.Type]bool
	interfaces      map[*load.Type][]model.TypeName
}

// Jobs returns the files of the user's own packages. It tells controller-tools
// which types to copy, so nothing else may use the program meanwhile.
func Jobs(prog *load.Program, boilerplate string, report *diag.List) []output.Job {
	var jobs []output.Job
	for _, pkg := range prog.RootsInRun() {
		if !pkg.Owned || !pkg.Checked() {
			continue
		}
		p := &plan{prog, pkg, report, map[*load.Type]bool{}, map[*load.Type]bool{}, map[*load.Type][]model.TypeName{}}
		p.choose()
		folder := model.Folder{Dir: pkg.Dir, Path: pkg.Path}
		jobs = append(jobs, output.Job{Path: folder.File(load.DeepcopyFile), Render: func() ([]byte, error) { return p.renderUpstream(boilerplate) }})
		if len(p.extra) > 0 || len(p.interfaces) > 0 {
			header := gocode.Header{Constraint: "!" + load.IgnoreTag, Boilerplate: boilerplate}
			jobs = append(jobs, header.Code(folder, pkg.Name, load.DeepcopyExtraFile, p.writeExtra))
		}
	}
	return jobs
}

func (p *plan) renderUpstream(boilerplate string) ([]byte, error) {
	run := upstream.NewRun(p.prog, boilerplate, p.pkg)
	if err := (deepcopy.Generator{HeaderFile: upstream.HeaderFile}).Generate(&run.GenerationContext); err != nil {
		return nil, err
	}
	for _, problem := range p.pkg.Loaded.Errors {
		if problem.Kind != packages.ListError && problem.Kind != packages.TypeError && problem.Msg != "no such package located" {
			return nil, diag.New(diag.UnsupportedType, p.pkg.Types[0].Pos, "cannot copy a type of this package: %s; mark it +kubebuilder:object:generate=false", problem.Msg)
		}
	}
	return run.Content(load.DeepcopyFile), nil
}

// marked returns what a type's own markers say about copying it.
func marked(t *load.Type) (enabled, stated bool) {
	if enabled, stated = load.Value[bool](t.Markers, vocab.ObjectGenerate); stated {
		return enabled, true
	}
	if t.Markers.Has(vocab.DeepcopyGen) {
		return t.Markers.Tag(vocab.DeepcopyGen) == "true", true
	}
	return true, isRoot(t) || t.Markers.Has(vocab.DeepcopyInterfaces)
}

var runtimeObject = model.TypeName{Package: gocode.Runtime, Name: "Object"}

func isRoot(t *load.Type) bool {
	if root, stated := load.Value[bool](t.Markers, vocab.ObjectRoot); stated {
		return root
	}
	listed := t.Package.Type(strings.TrimSuffix(t.Name, "List"))
	return t.Markers.Has(vocab.ResourceName) || listed != nil && listed.Markers.Has(vocab.ResourceName) || slices.Contains(interfacesOf(t), runtimeObject)
}

func interfacesOf(t *load.Type) []model.TypeName {
	var names []model.TypeName
	for _, m := range t.Markers.All(vocab.DeepcopyInterfaces) {
		_, list, _ := strings.Cut(m.Text, "=")
		for name := range strings.SplitSeq(strings.Trim(list, `" `), ",") {
			dot := strings.LastIndexByte(name, '.')
			names = append(names, model.TypeName{Package: strings.TrimSpace(name[:max(dot, 0)]), Name: strings.TrimSpace(name[dot+1:])})
		}
	}
	return names
}

func (p *plan) wholePackage() bool {
	if enabled, stated := load.Value[bool](p.pkg.Markers, vocab.ObjectGenerate); stated {
		return enabled
	}
	if p.pkg.Markers.Has(vocab.DeepcopyGen) {
		first, _, _ := strings.Cut(p.pkg.Markers.Tag(vocab.DeepcopyGen), ",")
		return first == "package"
	}
	return slices.ContainsFunc(p.pkg.Types, func(t *load.Type) bool { return t.Markers.Has(vocab.ResourceName) })
}

func (p *plan) choose() {
	wholePackage := p.wholePackage()
	for _, t := range p.pkg.Types {
		switch enabled, stated := marked(t); {
		case !enabled || !t.Spec.Name.IsExported() || !hasMethods(t):
		case stated:
			p.include(t)
		case wholePackage && p.canCopy(t, map[*load.Type]bool{}):
			// A helper that cannot be copied matters only if a copied type holds it.
			p.include(t)
		}
	}
	for _, t := range p.pkg.Types {
		p.prog.Imply(p.pkg, t.Spec, vocab.ObjectGenerate, p.included[t] && !p.extra[t])
		p.prog.Imply(p.pkg, t.Spec, vocab.ObjectRoot, isRoot(t))
	}
}

// hasMethods reports whether a declaration gets DeepCopy methods at all.
func hasMethods(t *load.Type) bool {
	if t.Spec.Assign.IsValid() || t.Spec.TypeParams != nil {
		return false
	}
	switch underlying := t.Go().Underlying().(type) {
	case *types.Struct, *types.Map, *types.Slice, *types.Array:
		return true
	case *types.Basic:
		return underlying.Kind() == types.Invalid || ownMethod(t.Go(), "DeepCopy") != nil || ownMethod(t.Go(), "DeepCopyInto") != nil
	}
	return false
}

func (p *plan) canCopy(t *load.Type, seen map[*load.Type]bool) bool {
	if seen[t] {
		return true
	}
	seen[t] = true
	needs := p.inspect(t)
	return len(needs.problems) == 0 && !slices.ContainsFunc(needs.locals, func(local *load.Type) bool { return !p.canCopy(local, seen) })
}

// include also takes in the types whose methods t's call, marked or not.
func (p *plan) include(t *load.Type) {
	if p.included[t] {
		return
	}
	p.included[t] = true
	needs := p.inspect(t)
	for _, problem := range needs.problems {
		p.report.Add(problem)
	}
	if needs.beyondUpstream || !t.Spec.Name.IsExported() {
		p.extra[t] = true
	}
	for _, name := range interfacesOf(t) {
		if !isQualified(name) {
			m := t.Markers.First(vocab.DeepcopyInterfaces)
			p.report.Addf(diag.MarkerSyntax, m.Pos, "cannot read %s: name each interface with its import path, such as %s", m.Text, fmt.Sprint(runtimeObject.Package, ".", runtimeObject.Name))
		} else if name != runtimeObject && !p.pkg.Declared[t.Name+".DeepCopy"+name.Name] {
			p.interfaces[t] = append(p.interfaces[t], name)
		}
	}
	for _, local := range needs.locals {
		p.include(local)
	}
}
