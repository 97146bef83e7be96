package openapi

import (
	"go/ast"
	"path/filepath"
	"slices"
	"strings"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

func (p *plan) reportIdleTags() {
	for _, in := range p.sortedInputs() {
		if !in.Owned || !in.IsRoot() {
			continue
		}
		for _, m := range load.Markers(in.Comments).All(tags...) {
			if text := p.whyIdle(in, m); text != "" {
				p.pass.Report.Addf(diag.IdleTag, m.Pos, "%s has no effect: %s", m.Text, text)
			}
		}
		p.reportDetachedTags(in)
	}
}

// schemaTags shape a definition. A CRD takes them from a detached comment too, and openapi-gen does not.
var schemaTags = append([]string{"optional", "required", "default", "enum", unionTag, discriminatorTag}, extensionTags...)

func (p *plan) reportDetachedTags(in *input) {
	for _, m := range in.Comments {
		tag, _ := splitTag(m.Text)
		shapesSchema := slices.Contains(schemaTags, tag) || strings.HasPrefix(m.Text, validationPrefix)
		if shapesSchema && m.Node != nil && !p.pass.Program.IsDirectlyAbove(m, m.Node) && p.describes(in, m.Node) {
			p.pass.Report.Addf(diag.IdleTag, m.Pos, "%s does not reach the OpenAPI definitions, "+
				"because its comment is detached from the %s; move it directly above that", m.Text, m.Target())
		}
	}
}

// describes reports whether a node is in the declaration of a type that the definitions use.
func (p *plan) describes(in *input, node ast.Node) bool {
	return slices.ContainsFunc(in.Types, func(declaration *load.Type) bool {
		if node.Pos() < declaration.Spec.Pos() || node.End() > declaration.Spec.End() {
			return false
		}
		t := p.universe.Named(in.Path)[declaration.Name]
		return t != nil && (t.Kind != gengo.Struct || slices.Contains(p.defined, t))
	})
}

// whyIdle returns a cause and a fix, or "" for a tag that counts or that says what holds anyway.
func (p *plan) whyIdle(in *input, m *load.Marker) string {
	_, value := splitTag(m.Text)
	isSwitch := m.Def == markers.OpenAPIGen
	switch {
	case isExtension(m.Def.Name, value):
		return ""
	case isSwitch && value != "true" && value != "false":
		return "openapi-gen does not know the value; write =true or =false"
	case value == "":
		return "it has no prefix; add one such as =com.example.demo.v1"
	}
	switch node := m.Node.(type) {
	case *ast.File:
		return p.whyIdleOnPackage(in, m, value)
	case *ast.TypeSpec:
		// gengo takes every comment of a doc.go for the package's.
		if filepath.Base(m.Pos.Filename) != universe.PackageFile {
			return p.whyIdleOnType(p.universe.Named(in.Path)[node.Name.Name], m, value)
		}
	case *ast.Field:
		if value == "true" {
			return "a field is described whenever its struct is; remove the line"
		}
	}
	return ""
}

func (p *plan) whyIdleOnPackage(in *input, m *load.Marker, value string) string {
	switch {
	case value == "false":
		return ""
	case !slices.Contains(valuesOf(in.comments, m.Def.Name), value):
		return "openapi-gen reads the tags of a package only in " + universe.PackageFile + "; move it there"
	case len(p.structsOf(in)) == 0:
		return "the package has no exported struct; remove the line"
	}
	return ""
}

func (p *plan) whyIdleOnType(t *gengo.Type, m *load.Marker, value string) string {
	if t == nil || t.Kind != gengo.Struct || isPrivate(t) {
		if value == "false" {
			return ""
		}
		return "only an exported struct that is neither generic nor an alias gets a definition; remove the line"
	}
	holds := slices.Contains(p.defined, t) == (value == "true")
	if m.Def == markers.OpenAPIModelPackage {
		holds = p.prefixOf(t) == value
	}
	if holds || slices.Contains(valuesOf(t.CommentLines, m.Def.Name), value) {
		return ""
	}
	return "openapi-gen reads only the comment right above a type; move it there"
}
