package openapi

import (
	"bytes"
	"cmp"
	"fmt"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	gengotags "k8s.io/gengo/v2"
	"k8s.io/gengo/v2/generator"
	gengo "k8s.io/gengo/v2/types"
	"k8s.io/kube-openapi/pkg/generators"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// prefixIn returns the value of a comment's +k8s:openapi-model-package, or "".
func prefixIn(comment []string) (prefix string, isSound bool) {
	name := markers.OpenAPIModelPackage.Name
	found, err := gengotags.ExtractFunctionStyleCommentTags("+", []string{name}, comment)
	if len(found[name]) > 0 {
		prefix = found[name][0].Value
	}
	return prefix, err == nil && !strings.ContainsAny(prefix, "\"\\ \t")
}

// prefixOf returns what a tag puts before the struct's name, or "".
func (p *plan) prefixOf(t *gengo.Type) string {
	in := p.inputs[t.Name.Package]
	if in == nil {
		return ""
	}
	ofType, _ := prefixIn(t.CommentLines)
	ofPackage, _ := prefixIn(in.comments)
	return cmp.Or(ofType, ofPackage)
}

func (p *plan) hasModelName(t *gengo.Type) bool { return modelName.isOn(t) || p.prefixOf(t) != "" }

// structsOf returns a package's exported structs that the universe has converted. For the user's packages, that is
// all of them.
func (p *plan) structsOf(in *input) []*gengo.Type {
	all := slices.SortedFunc(maps.Values(p.universe.Named(in.Path)), byName)
	return slices.DeleteFunc(all, func(t *gengo.Type) bool {
		return t.Kind != gengo.Struct || isPrivate(t) || !isNameable(t)
	})
}

// unnamedIn returns the structs whose OpenAPIModelName method has to be generated.
func (p *plan) unnamedIn(in *input) []*gengo.Type {
	needsNone := func(t *gengo.Type) bool { return modelName.isOn(t) || p.prefixOf(t) == "" }
	return slices.DeleteFunc(p.structsOf(in), needsNone)
}

func (p *plan) checkModelNames() {
	for _, in := range p.sortedInputs() {
		p.checkPrefixes(in)
		if !in.Owned {
			p.forgetMissingNames(in)
		}
	}
	byModelName := map[string]*gengo.Type{}
	for _, t := range p.defined {
		if isPrivate(t) {
			continue
		}
		place := p.universe.PlaceOf(t)
		if (p.hasModelName(t) || describesItself(t)) && !p.canImport(place.Package) {
			p.pass.Report.Addf(diag.Uncompilable, p.blame(t, place),
				"the OpenAPI definitions in %s cannot import %s; move that package, or set openapi-dir to one that can",
				p.importPath, place.Package.Path)
			return
		}
		prefix := p.prefixOf(t)
		if prefix == "" || modelName.isOn(t) {
			continue
		}
		name := prefix + "." + t.Name.Name
		if first := byModelName[name]; first != nil {
			p.pass.Report.Addf(diag.NameClash, p.blame(t, place),
				"%s and %s both have the OpenAPI model name %s; give each package its own +%s",
				first, t, name, markers.OpenAPIModelPackage.Name)
		}
		byModelName[name] = t
	}
}

func (p *plan) checkPrefixes(in *input) {
	check := func(comment []string, pos token.Position) {
		if _, isSound := prefixIn(comment); isSound {
			return
		}
		if !in.TakesBlame() {
			pos = p.origin
		}
		p.pass.Report.Addf(diag.MarkerSyntax, pos,
			"cannot read the prefix of model names in %s; write it without quotes or spaces, as in +%s=com.example.demo.v1",
			in.Path, markers.OpenAPIModelPackage.Name)
	}
	pos := p.origin
	if m := load.Markers(in.Comments).Where(isAboutModelNames); len(m) > 0 {
		pos = m[0].Pos
	}
	check(in.comments, pos)
	for _, t := range p.universe.Named(in.Path) {
		check(t.CommentLines, p.universe.PlaceOf(t).Pos)
	}
}

func isAboutModelNames(m *load.Marker) bool {
	return strings.HasPrefix(m.Text, "+"+markers.OpenAPIModelPackage.Name)
}

// forgetMissingNames falls back on Go's names for a dependency that has the tag, but has
// not generated the methods.
func (p *plan) forgetMissingNames(in *input) {
	unnamed := p.unnamedIn(in)
	if len(unnamed) == 0 || in.Type(unnamed[0].Name.Name).HasGeneratedMethod(modelName.name) {
		return
	}
	isPrefix := func(tag, _ string) bool { return tag == markers.OpenAPIModelPackage.Name }
	in.comments = without(in.comments, isPrefix)
	for _, t := range unnamed {
		t.CommentLines = without(t.CommentLines, isPrefix)
	}
}

func (p *plan) canImport(pkg *load.Package) bool {
	_, isHidden := load.HiddenFrom(p.importPath, pkg.Path)
	return !isHidden && pkg.Name != "main"
}

func (p *plan) modelNameJobs() []output.Job {
	var jobs []output.Job
	for _, in := range p.sortedInputs() {
		if !in.Owned {
			continue
		}
		structs := p.unnamedIn(in)
		if len(structs) == 0 {
			continue
		}
		sources := []string{in.Path}
		if !slices.Contains(p.pass.Roots, in.Package) {
			// The file is there for the sake of the packages that refer to this one.
			sources = slices.Sorted(slices.Values(append(p.sources(), in.Path)))
		}
		header := p.pass.GoHeader.InPackage(p.universe.PlaceOf(structs[0]).Pos, sources...)
		jobs = append(jobs, header.Text(filepath.Join(in.Dir, modelNamesFile), func(text *bytes.Buffer) error {
			prefix, _ := prefixIn(in.comments)
			g := generators.NewSchemaNameGen(modelNamesFile, in.Path, prefix)
			context := &generator.Context{Order: structs}
			context.Namers = g.Namers(context)
			fmt.Fprintf(text, "package %s\n\n", in.Name)
			return drive(g, context, text)
		}))
	}
	return jobs
}
