package openapi

import (
	"cmp"
	"go/token"
	"maps"
	"slices"
	"strings"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// plan says which structs get a definition. The jobs only read it.
type plan struct {
	pass     *gen.Pass
	options  options
	universe *universe.Universe
	// importPath is that of the package with the definitions.
	importPath string
	// origin is the position of the first tag. A finding goes there if no line of the user's is to blame.
	origin token.Position
	// inputs holds, by import path, the packages that openapi-gen would have to be given.
	inputs map[string]*input
	// tagged are the structs that tags choose. defined adds those that they refer to. Both are sorted.
	tagged, defined []*gengo.Type
	// reachedFrom holds, for each struct that only a reference brings in, the user's field that leads to it.
	reachedFrom map[*gengo.Type]token.Position
	// enums are the constants of the types with +enum.
	enums []*gengo.Type
}

// input is a package whose comments and constants count.
type input struct {
	*load.Package
	// comments are those of its doc.go.
	comments []string
}

// newPlan returns nil if there is nothing to generate, or if it has reported why it cannot.
func newPlan(pass *gen.Pass) *plan {
	roots := slices.DeleteFunc(slices.Clone(pass.Roots), func(root *load.Package) bool {
		return !root.Checked() || !load.Markers(root.Comments).Has(tags...)
	})
	if len(roots) == 0 {
		return nil
	}
	p := &plan{
		pass:        pass,
		options:     config.Get[options](pass.Config),
		universe:    universe.New(pass.Program),
		origin:      load.Markers(roots[0].Comments).First(tags...).Pos,
		inputs:      map[string]*input{},
		reachedFrom: map[*gengo.Type]token.Position{},
	}
	companions, areLoaded := p.companions()
	if !areLoaded || !p.locateOutput() {
		return nil
	}
	for _, pkg := range slices.Concat(roots, companions) {
		p.addTagged(pkg)
	}
	p.defined = slices.Clone(p.tagged)
	if p.options.Referenced {
		p.addReferenced()
	}
	slices.SortFunc(p.tagged, byName)
	slices.SortFunc(p.defined, byName)
	p.readInputs()
	return p
}

func byName(a, b *gengo.Type) int { return strings.Compare(a.String(), b.String()) }

// companions returns the packages of morePackages. It reports only the first that is missing, since the standard
// packages share a module.
func (p *plan) companions() (found []*load.Package, areLoaded bool) {
	for _, importPath := range p.options.morePackages() {
		pkg, failure := p.pass.Program.Companion(importPath)
		if pkg == nil {
			p.pass.Report.Addf(diag.BadPackage, p.origin,
				"the OpenAPI definitions need %s, which cannot be loaded: %s", importPath, failure)
			return nil, false
		}
		found = append(found, pkg)
	}
	return found, true
}

func (p *plan) locateOutput() (isImportable bool) {
	var err error
	if p.importPath, err = load.ImportPath(p.options.Dir); err != nil {
		p.pass.Report.Addf(diag.BadConfig, p.origin, "openapi-dir has no import path: %v", err)
	}
	return err == nil
}

func (p *plan) addInput(pkg *load.Package) *input {
	if p.inputs[pkg.Path] == nil {
		p.inputs[pkg.Path] = &input{pkg, p.universe.PackageComments(pkg)}
	}
	return p.inputs[pkg.Path]
}

func (p *plan) sortedInputs() []*input {
	return slices.SortedFunc(maps.Values(p.inputs), func(a, b *input) int { return strings.Compare(a.Path, b.Path) })
}

func (p *plan) addTagged(pkg *load.Package) {
	if p.inputs[pkg.Path] != nil {
		return
	}
	takesAll := says(p.addInput(pkg).comments, "true")
	for _, t := range p.universe.Declared(pkg) {
		comment := p.universe.Comment(t)
		isChosen := says(comment, "true")
		if takesAll {
			isChosen = !says(comment, "false")
		}
		if isChosen && t.Kind == gengo.Struct {
			p.tagged = append(p.tagged, t)
		}
	}
}

// addReferenced leaves out a struct with =false, whose definition the user may supply by hand.
func (p *plan) addReferenced() {
	isDefined := map[*gengo.Type]bool{}
	for _, t := range p.defined {
		isDefined[t] = true
	}
	for i := 0; i < len(p.defined); i++ {
		owner := p.defined[i]
		// GetOpenAPIDefinitions does not list a private struct, so nothing follows its references.
		if isPrivate(owner) || describesItself(owner) {
			continue
		}
		for _, f := range p.fieldsOf(owner) {
			target := f.reference()
			if target == nil || isDefined[target] || !isNameable(target) || isPrivate(target) {
				continue
			}
			p.addInput(p.universe.PlaceOf(target).Package)
			if !says(p.universe.Comment(target), "false") {
				isDefined[target] = true
				p.defined = append(p.defined, target)
				p.reachedFrom[target] = p.blame(owner, f.place)
			}
		}
	}
}

// blame returns the user's line that is nearest to a place in the definition of a struct.
func (p *plan) blame(t *gengo.Type, place universe.Place) token.Position {
	for _, candidate := range []universe.Place{place, p.universe.PlaceOf(t)} {
		if candidate.Package.TakesBlame() {
			return candidate.Pos
		}
	}
	return cmp.Or(p.reachedFrom[t], p.origin)
}

// readInputs gives types their comments and enums their values. Doing so for other
// packages too would add enums and defaults that openapi-gen's output lacks.
func (p *plan) readInputs() {
	var constants []universe.Constant
	for _, in := range p.sortedInputs() {
		constants = append(constants, p.universe.TextConstants(in.Package)...)
		if in.Owned {
			// Each struct may need a model name, whether or not it has a definition.
			p.universe.Declared(in.Package)
		}
	}
	for importPath := range p.inputs {
		for _, t := range p.universe.Named(importPath) {
			t.CommentLines = p.universe.Comment(t)
		}
	}
	for _, c := range constants {
		switch {
		case !hasTag(c.Underlying.CommentLines, "enum"):
		case c.ConstValue != nil:
			p.enums = append(p.enums, c.Type)
		case c.Place.Package.TakesBlame():
			p.pass.Report.Addf(diag.UnsupportedType, c.Place.Pos,
				"cannot work out the value of %s for the OpenAPI enum; write it as a string literal", c.Name.Name)
		}
	}
}

// sources returns the roots that add to the definitions.
func (p *plan) sources() []string {
	var sources []string
	for _, root := range p.pass.Roots {
		if p.inputs[root.Path] != nil {
			sources = append(sources, root.Path)
		}
	}
	return sources
}
