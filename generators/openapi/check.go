package openapi

import (
	"cmp"
	"go/token"
	"go/types"
	"slices"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

func (p *plan) checkTypes() {
	for _, t := range p.defined {
		place := p.universe.PlaceOf(t)
		t.CommentLines = p.withoutBareExtensions(t.CommentLines, place)
		p.refuse(t, t.Name.Name, place,
			cmp.Or(methodFlaw(t), validationFlaw(t, t.CommentLines), extensionFlaw(t.CommentLines)))
		p.checkUnions(t)
		if !describesItself(t) {
			p.checkFields(t)
		}
	}
}

func (p *plan) checkFields(t *gengo.Type) {
	byProperty := map[string]field{}
	for _, f := range p.fieldsOf(t) {
		f.CommentLines = p.withoutBareExtensions(f.CommentLines, f.place)
		found := p.fieldFlaw(t, f)
		if first, isTaken := byProperty[f.property]; isTaken && found == nil {
			found = unsupportedf("%s has the JSON name %q too; rename one, or mark one +k8s:openapi-gen=false",
				first, f.property)
		}
		byProperty[f.property] = f
		p.refuse(t, f.String(), f.place, found)
	}
}

func (p *plan) fieldFlaw(t *gengo.Type, f field) *flaw {
	// The other checks follow the type, and might not end.
	if found := shapeFlaw(f); found != nil {
		return found
	}
	return cmp.Or(
		p.referenceFlaw(t, f),
		presenceFlaw(f),
		patchFlaw(f),
		extensionFlaw(f.CommentLines),
		validationFlaw(f.Type, f.CommentLines),
		p.defaultFlaw(f),
	)
}

// refuse reports a flaw, if there is one, at a place in the definition of t.
func (p *plan) refuse(t *gengo.Type, subject string, place universe.Place, found *flaw) {
	if found == nil {
		return
	}
	pos := p.blame(t, place)
	if p.hasRefusalAt(pos) {
		return
	}
	if place.Package.TakesBlame() {
		p.pass.Report.Addf(found.rule, pos, "%s has no OpenAPI schema: %s", subject, found.text)
		return
	}
	p.pass.Report.Addf(found.rule, pos, "this brings in %s of %s, which has no OpenAPI schema: %s; %s",
		subject, place.Package.Path, found.cause(), p.fixForDependency(pos))
}

// hasRefusalAt reports whether a position has an error already, perhaps from building the CRD. Each position gets
// only one.
func (p *plan) hasRefusalAt(pos token.Position) bool {
	return p.pass.Report.Has(func(d diag.Diagnostic) bool { return d.Pos == pos && d.IsFatal() })
}

// fixForDependency says how to do without the struct that the user's line at pos brings in.
func (p *plan) fixForDependency(pos token.Position) string {
	if pos == p.origin {
		return "take its package out of openapi-packages"
	}
	return "use another type, or mark this +k8s:openapi-gen=false"
}

// warnf is silent about a dependency, which the user cannot change.
func (p *plan) warnf(place universe.Place, format string, args ...any) {
	if place.Package.Owned {
		p.pass.Report.Addf(diag.IdleTag, place.Pos, format, args...)
	}
}

func shapeFlaw(f field) *flaw {
	if f.isInline {
		return unsupportedf("it inlines a struct that it is in; give it a JSON name")
	}
	if !fitsInQuotes(f.property) {
		return unsupportedf("encoding/json does not take the name %q; remove its quotes and backslashes", f.property)
	}
	layers := f.layers()
	last, outer := layers[len(layers)-1], layers[:len(layers)-1]
	isElement := false
	for _, layer := range outer {
		if layer.Kind == gengo.Map && cmp.Or(layer.Key.Underlying, layer.Key) != gengo.String {
			return unsupportedf("the keys of its map are %s; make them strings", layer.Key.Name.Name)
		}
		isElement = isElement || !isWrapper(layer)
	}
	switch {
	case slices.Contains(outer, last):
		return unsupportedf("%s holds itself; put a struct in between", last.Name.Name)
	case last.GoType == types.Typ[types.Invalid]:
		return unsupportedf("its type is not declared or cannot be loaded; fix what go build reports")
	case last.Kind == gengo.Interface && isElement && !isPlain(last):
		return unsupportedf("its elements are of the interface type %s; use runtime.RawExtension", last.Name.Name)
	case last.Kind == gengo.Struct && !isNameable(last):
		return unsupportedf("a generic or unnamed struct cannot be referred to; declare a type for it")
	case last.Kind != gengo.Struct && last.Kind != gengo.Interface && !isPlain(last):
		return unsupportedf("openapi-gen does not know the type %s; use another, or tag the field json:\"-\"", last)
	}
	return nil
}

// referenceFlaw finds a reference that would lead nowhere, or would not compile.
func (p *plan) referenceFlaw(t *gengo.Type, f field) *flaw {
	target := f.reference()
	if target == nil || !isPrivate(target) || isPrivate(t) && !p.hasModelName(target) {
		return nil
	}
	if !token.IsExported(f.Name) && !f.Embedded {
		return unsupportedf("openapi-gen describes private fields too, but not the private %s; tag the field json:\"-\"",
			target.Name.Name)
	}
	return unsupportedf("the private %s gets no definition; export it", target.Name.Name)
}
