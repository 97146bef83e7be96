package defaulter

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// request is what the tags of one package ask for.
type request struct {
	// home gets the file, and input has the types. Most often they are the same.
	home, input *load.Package
	// tags each name a field that makes a struct get a function.
	tags load.Markers
}

// requestOf returns nil for a package that gets no file.
func requestOf(pass *gen.Pass, p *load.Package) *request {
	if !p.Owned || !p.Checked() {
		return nil
	}
	r := &request{home: p, input: p}
	r.tags = p.Markers.All(markers.DefaulterGen)
	if len(r.tags) == 0 {
		reportStrayTag(pass.Report, p)
		return nil
	}
	off := r.tags.Where(func(m *load.Marker) bool { return m.Tag() == "false" })
	on := r.tags.Where(func(m *load.Marker) bool { return m.Tag() != "false" })
	if len(off) > 0 && len(on) > 0 {
		pass.Report.Add(off[0].Contradicts(on[0]))
	}
	if len(off) > 0 || !r.findInput(pass) {
		return nil
	}
	return r
}

func reportStrayTag(report *diag.List, p *load.Package) {
	stray := load.Markers(p.Comments).All(tags...).Where(func(m *load.Marker) bool { return m.Tag() != "false" })
	if len(stray) > 0 {
		report.Addf(diag.IdleTag, stray[0].Pos,
			"%s does nothing unless the package has a tag too; put +k8s:defaulter-gen=TypeMeta into its doc.go",
			stray[0].Text)
	}
}

func (r *request) findInput(pass *gen.Pass) (isFound bool) {
	inputs := r.home.Markers.All(markers.DefaulterInput)
	if len(inputs) == 0 {
		return true
	}
	for _, other := range inputs[1:] {
		if other.Tag() != inputs[0].Tag() {
			pass.Report.Add(other.Contradicts(inputs[0]))
		}
	}
	input, failure := pass.Program.Companion(inputs[0].Tag())
	switch {
	case input == nil:
		pass.Report.Addf(diag.BadPackage, inputs[0].Pos,
			"cannot read the types of %s: %s; give the full import path of a package that the module has",
			inputs[0].Tag(), failure)
		return false
	case input != r.home && pass.Program.WithImports(input)[r.home]:
		pass.Report.Addf(diag.Uncompilable, inputs[0].Pos,
			"%s imports this package, which therefore cannot import its types; move the tags to that package", input.Path)
		return false
	}
	r.input = input
	return true
}

// hasChosenField reports whether a type is a struct with a field that one of the tags names.
func (r *request) hasChosenField(t *load.Type) bool {
	fields, isStruct := t.Go().Underlying().(*types.Struct)
	return isStruct && slices.ContainsFunc(slices.Collect(fields.Fields()), func(field *types.Var) bool {
		return r.choosesField(field.Name())
	})
}

func (r *request) choosesField(name string) bool {
	return slices.ContainsFunc(r.tags, func(tag *load.Marker) bool { return tag.Tag() == name })
}
