package openapi

import (
	"slices"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// checkUnnamed reports the packages whose structs are part of a kind and have no model name.
//
// The definition of such a struct is listed under its Go name, example.com/api/v1.Widget. The
// server looks a kind up as com.example.api.v1.Widget, and escapes the slashes in a reference.
// So it finds no schema, fails each apply, and keeps no managedFields.
func (p *plan) checkUnnamed() {
	// Servers from before apimachinery had model names convert the Go names themselves.
	typeMeta := p.universe.Named(load.MetaV1)["TypeMeta"]
	if typeMeta == nil || !p.hasModelName(typeMeta) {
		return
	}
	reported := map[*load.Package]bool{}
	for _, t := range p.partsOfKinds(typeMeta) {
		place := p.universe.PlaceOf(t)
		if p.hasModelName(t) || reported[place.Package] {
			continue
		}
		reported[place.Package] = true
		if place.Package.Owned {
			p.pass.Report.Addf(diag.UnmergeableDefinition, place.Pos,
				"%s has no OpenAPI model name, so a server finds no schema for it and fails each apply; "+
					"put a tag such as +%s=com.example.demo.v1 into the package's doc.go", t.Name.Name, markers.OpenAPIModelPackage.Name)
			continue
		}
		p.pass.Report.Addf(diag.UnmergeableDefinition, p.blame(t, place),
			"this brings in %s, which has no OpenAPI model name, so a server fails each apply that sets it; "+
				"use a release of its module with +%s, or a struct of your own", t, markers.OpenAPIModelPackage.Name)
	}
}

// partsOfKinds returns the user's structs that embed TypeMeta, and then the defined ones that those lead to.
func (p *plan) partsOfKinds(typeMeta *gengo.Type) []*gengo.Type {
	var parts []*gengo.Type
	isLeft := map[*gengo.Type]bool{}
	for _, t := range p.defined {
		isKind := slices.ContainsFunc(t.Members, func(m gengo.Member) bool { return m.Embedded && m.Type == typeMeta })
		if isKind && !isPrivate(t) && p.universe.PlaceOf(t).Package.Owned {
			parts = append(parts, t)
		} else {
			isLeft[t] = !isPrivate(t)
		}
	}
	for i := 0; i < len(parts); i++ {
		if describesItself(parts[i]) {
			continue
		}
		for _, f := range p.fieldsOf(parts[i]) {
			if target := f.reference(); isLeft[target] {
				isLeft[target] = false
				parts = append(parts, target)
			}
		}
	}
	return parts
}
