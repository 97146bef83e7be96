package openapi

import (
	"slices"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// checkUnnamed reports the first kind without a model name in each of the user's packages.
//
// The definition of such a kind is listed under its Go name, example.com/api/v1.Widget, and the
// server looks for com.example.api.v1.Widget. So it finds no schema for the kind, and fails
// each apply. A struct inside a kind is found by reference, and needs no model name.
func (p *plan) checkUnnamed() {
	// Servers from before apimachinery had model names convert the Go names themselves.
	objectMeta := p.universe.Named(load.MetaV1)["ObjectMeta"]
	if objectMeta == nil || !p.hasModelName(objectMeta) {
		return
	}
	reported := map[*load.Package]bool{}
	for _, t := range p.defined {
		place := p.universe.PlaceOf(t)
		isKind := embeds(t, "TypeMeta") && embeds(t, "ObjectMeta") && !isPrivate(t)
		if !isKind || p.hasModelName(t) || !place.Package.Owned || reported[place.Package] {
			continue
		}
		reported[place.Package] = true
		p.pass.Report.Addf(diag.UnmergeableDefinition, place.Pos,
			"%s has no OpenAPI model name, so a server finds no schema for it and fails each apply; "+
				"put a tag such as +%s=com.example.demo.v1 into the package's doc.go", t.Name.Name, markers.OpenAPIModelPackage.Name)
	}
}

// embeds reports whether a struct embeds one of metav1's.
func embeds(t *gengo.Type, name string) bool {
	wanted := gengo.Name{Package: load.MetaV1, Name: name}
	return slices.ContainsFunc(t.Members, func(m gengo.Member) bool { return m.Embedded && m.Type.Name == wanted })
}
