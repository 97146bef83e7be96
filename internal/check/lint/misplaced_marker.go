package lint

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var misplacedMarker = rule{
	Rule: mistake("misplaced-marker", diag.Warning, "A marker stands where no generator reads it."),
	pkg: func(r reporter, s source) {
		for _, m := range s.unread() {
			if isTag := checkTagPlace(r, s, m); !isTag {
				checkPlace(r, s, m)
			}
		}
		for comment := range s.comments {
			checkBlockComment(r, s, comment)
		}
		for _, t := range s.pkg.Types {
			checkMarkedType(r, s, t)
		}
		checkMarkedFields(r, s)
	},
	program: checkUnservable,
	version: checkStatusWithoutField,
}

func reportNoEffect(r reporter, pos token.Position, text, why string) {
	r.about(text).reportf(pos, "%s has no effect %s", text, why)
}

// checkPlace explains a known marker that controller-gen gives to the wrong node,
// or to none.
func checkPlace(r reporter, s source, m *load.Marker) {
	definition := s.vocabulary().Find(m.Text)
	if definition == nil || isReadElsewhere(m, definition) {
		return
	}
	reportNoEffect(r.weighing(s, m, m.Text), m.Pos, m.Text, describePlace(s, m)+"; "+describeRightPlace(definition))
}

func isReadElsewhere(m *load.Marker, definition *markers.Definition) bool {
	if m.Node == nil {
		// A tool that reads a tag on packages finds it in any comment.
		return slices.Contains(definition.ElsewhereOn, markers.Package)
	}
	return slices.Contains(definition.ElsewhereOn, m.Target())
}

func describePlace(s source, m *load.Marker) string {
	switch {
	case s.trailsCode(m):
		return "after code on the same line"
	case m.Node != nil && m.Target() != markers.Package:
		return "on a " + string(m.Target())
	case m.Group == m.File.Doc:
		return "on a package"
	case isAboveFunction(m):
		return "directly above a func"
	}
	for _, declaration := range m.File.Decls {
		if group, isGroup := declaration.(*ast.GenDecl); isGroup && group.Doc == m.Group {
			if group.Lparen.IsValid() {
				return "above " + group.Tok.String() + " ("
			}
			return "above " + group.Tok.String()
		}
	}
	return "in a comment that is detached from what it is about"
}

func describeRightPlace(definition *markers.Definition) string {
	if slices.Equal(definition.Targets, []markers.Target{markers.Package}) {
		return "it is about the package, so put a blank line between it and the declaration, " +
			"or move it above the package clause"
	}
	var places []string
	for _, target := range definition.Targets {
		places = append(places, "a "+string(target))
	}
	return "move it directly above " + strings.Join(places, " or ")
}

func checkBlockComment(r reporter, s source, comment *ast.Comment) {
	body, isBlock := strings.CutPrefix(comment.Text, "/*")
	if !isBlock {
		return
	}
	pos := s.Program.Position(comment.Pos())
	for line := range strings.Lines(strings.TrimSuffix(body, "*/")) {
		// Commented-out code keeps its slashes, and stays quiet.
		text := strings.TrimSpace(strings.TrimLeft(line, " \t*"))
		if strings.HasPrefix(text, "+") && s.vocabulary().Find(text) != nil {
			reportNoEffect(r, pos, text, "in a block comment; write it as a // line")
		}
		pos.Line, pos.Column = pos.Line+1, 1
	}
}

// hasCRD reports whether a type is a version of a CRD, even a skipped version, or one that belongs to the kind only by
// its name.
func (s source) hasCRD(t *load.Type) bool {
	return slices.ContainsFunc(s.CRDs, func(crd *schema.CRD) bool {
		isVersion := slices.ContainsFunc(crd.Versions, func(v *schema.Version) bool { return v.Type == t })
		return isVersion || slices.Contains(crd.Skipped, t)
	})
}

// checkMarkedType finds markers that are read, but do nothing on this type.
func checkMarkedType(r reporter, s source, t *load.Type) {
	for _, m := range t.Markers {
		refinesClient := strings.HasPrefix(m.Def.Name, markers.Genclient.Name+":")
		// A kind without a group has its own finding.
		needsKind := m.Def.NeedsKind && !t.IsKind() && !s.hasCRD(t)
		switch {
		case needsKind && t.IsAlias():
			reportNoEffect(r, m.Pos, m.Text, "on "+t.Name+", which is an alias; move it to the type behind it")
		case needsKind && t.Spec.TypeParams != nil:
			reportNoEffect(r, m.Pos, m.Text, "on "+t.Name+", since a kind cannot be generic; declare the kind as a plain struct")
		case m.Def.EditsSchema && isLookedThrough(s, t):
			reportNoEffect(r, m.Pos, m.Text, "where this package uses "+t.Name+", which is an alias; "+
				"move the marker to the fields, or remove the = from the declaration")
		case needsKind:
			reportNoEffect(r.weighing(s, m, m.Text), m.Pos, m.Text,
				"on "+t.Name+", which does not embed metav1.TypeMeta and metav1.ObjectMeta; move it to the kind")
		case refinesClient && !t.Markers.Has(markers.Genclient, markers.Resource):
			reportNoEffect(r, m.Pos, m.Text, "with code-generator unless the type has +genclient; add that")
		case m.Def == markers.ResourceName && !t.Markers.Has(markers.Genclient):
			reportNoEffect(r, m.Pos, m.Text, "without +genclient; use +kubebuilder:resource:path")
		}
	}
}

// isLookedThrough reports whether t is an alias whose markers the schemas of its own package ignore, as controller-gen
// does. That is so for an alias of a declared type, unless the type is a scalar from another package.
func isLookedThrough(s source, t *load.Type) bool {
	if !t.IsAlias() || !t.Package.Checked() {
		return false
	}
	alias := s.Types.Of(t.Go())
	meant := alias.Means()
	return meant != nil && meant.Declaration != nil && (!alias.IsScalar() || meant.Declaration.Package == t.Package)
}

func checkMarkedFields(r reporter, s source) {
	declared := map[ast.Node]*load.Field{}
	for _, t := range s.pkg.Types {
		for _, field := range t.Fields {
			declared[field.Node] = field
		}
	}
	for _, m := range s.parsed() {
		// The schema stage knows better whether crdsmith's own were used.
		if m.Target() != markers.Field || m.Def.IsOwn() {
			continue
		}
		switch field := declared[m.Node]; {
		case field == nil && isInsideStruct(s.pkg, m.Node):
			// An anonymous struct has its own finding.
		case field == nil:
			reportNoEffect(r, m.Pos, m.Text, "outside the fields of a declared struct; remove it")
		case !m.Def.EditsSchema:
		case field.JSON.Present && field.JSON.Omitted():
			reportNoEffect(r, m.Pos, m.Text, `on a field tagged json:"-"; remove the marker or name the field`)
		case field.Embedded && field.JSON.Name == "metadata" && s.hasCRD(field.Owner):
			reportNoEffect(r, m.Pos, m.Text, "on a kind's metadata, whose schema is the server's; "+
				"put a CEL rule about self.metadata.name on the kind instead")
		}
	}
}

func isInsideStruct(p *load.Package, node ast.Node) bool {
	return slices.ContainsFunc(p.Types, func(t *load.Type) bool {
		return len(t.Fields) > 0 && t.Spec.Pos() < node.Pos() && node.End() <= t.Spec.End()
	})
}

func checkUnservable(r reporter, sources *Sources) {
	for _, t := range sources.Unservable {
		if !isLinted(t.Package) {
			continue
		}
		pos := t.Pos
		if m := t.Markers.First(markers.Genclient); m != nil {
			pos = m.Pos
		}
		r.aboutClient().reportf(pos, "%s gets no client, because it is not an exported struct that embeds metav1.ObjectMeta; "+
			"change the type or remove +genclient", t.Name)
	}
}

func checkStatusWithoutField(r reporter, v *schema.Version) {
	m := v.Type.Markers.First(markers.StatusSubresource)
	if m != nil && v.Root.Child("status") == nil && !v.Root.PreservesUnknown() {
		// Without such a field, no Go can try to write a status.
		r.isPedantic = !slices.ContainsFunc(v.Type.Fields, func(f *load.Field) bool {
			return strings.Contains(strings.ToLower(f.Name+" "+types.ExprString(f.Node.Type)), "stat")
		})
		r.reportf(m.Pos, "%s serves a /status that stores nothing, because %s has no status; "+
			"add a field tagged `json:\"status,omitempty\"`", m.Text, v.Type.Name)
	}
}

// UnreadByDelegates returns the finding for one of crdsmith's markers in a run of
// the generators that controller-gen's command line leaves to controller-tools.
func UnreadByDelegates(pos token.Position, text string) diag.Diagnostic {
	return diag.New(misplacedMarker.Rule, pos,
		"%s has no effect on the applyconfiguration and schemapatch generators; use crdsmith generate", text)
}
