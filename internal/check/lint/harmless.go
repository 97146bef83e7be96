package lint

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// weighing returns the reporter for a marker that has no effect, because of its spelling or its place.
// meant is the marker as it should be written.
//
// The finding is pedantic if correcting the marker would change no output. Most such markers
// repeat a default, as +Optional does on a field with omitempty.
func (r reporter) weighing(s source, m *load.Marker, meant string) reporter {
	r = r.about(m.Text)
	definition := s.vocabulary().Find(meant)
	if definition == nil || r.rule.ID == crdsmithMarker.ID {
		return r
	}
	r.isPedantic = statesTheDefault(s, m, definition, meant) || hasNothingToStandOn(m, definition) || isReadNearby(s, m, definition, meant)
	return r
}

func statesTheDefault(s source, m *load.Marker, definition *markers.Definition, meant string) bool {
	switch {
	case definition.Implies == markers.Optional.Implies, definition.Implies == "required":
		field := fieldOf(s, m)
		return field != nil && isRequiredNow(s, field) == (definition.Implies == "required")
	case definition == markers.ObjectRoot:
		return strings.HasSuffix(meant, "=false")
	case definition == markers.ObjectGenerate:
		// Only structs, lists and maps get deepcopy methods.
		spec, isOnType := m.Node.(*ast.TypeSpec)
		if isOnType {
			_, isInterface := spec.Type.(*ast.InterfaceType)
			return isInterface && strings.HasSuffix(meant, "=false")
		}
		return declarationAbout(m, token.VAR) != nil
	}
	return false
}

// fieldOf returns the field that a marker stands above or after, or nil.
func fieldOf(s source, m *load.Marker) *load.Field {
	for _, t := range s.pkg.Types {
		for _, field := range t.Fields {
			if field.Node.Doc == m.Group || field.Node.Comment == m.Group {
				return field
			}
		}
	}
	return nil
}

func isRequiredNow(s source, field *load.Field) bool {
	fields := s.Types.Declared(field.Owner).Fields()
	i := slices.IndexFunc(fields, func(f *wire.Field) bool { return f.Node == field.Node })
	return i >= 0 && schema.IsRequired(fields[i])
}

// declarationAbout returns the declaration with a keyword that holds a marker or has it as its comment, or nil.
func declarationAbout(m *load.Marker, keyword token.Token) *ast.GenDecl {
	for _, declaration := range m.File.Decls {
		group, isGroup := declaration.(*ast.GenDecl)
		if isGroup && group.Tok == keyword && (group.Doc == m.Group || group.Pos() < m.Group.Pos() && m.Group.End() < group.End()) {
			return group
		}
	}
	return nil
}

// hasNothingToStandOn reports whether a marker for types and fields is in a file without types, or
// describes one constant without a type, such as the name of an annotation.
func hasNothingToStandOn(m *load.Marker, definition *markers.Definition) bool {
	if slices.Contains(definition.Targets, markers.Package) {
		return false
	}
	if constants := declarationAbout(m, token.CONST); constants != nil {
		return slices.ContainsFunc(constants.Specs, func(spec ast.Spec) bool {
			return spec.(*ast.ValueSpec).Doc == m.Group && spec.(*ast.ValueSpec).Type == nil
		})
	}
	return len(m.File.Decls) == 0 && m.Group.Pos() > m.File.Package
}

// isReadNearby reports whether the same marker also stands where it is read: on the package, or, for a marker on
// WidgetList, on the kind Widget.
func isReadNearby(s source, m *load.Marker, definition *markers.Definition, meant string) bool {
	isSame := func(other *load.Marker) bool { return other.Text == meant }
	if slices.Equal(definition.Targets, []markers.Target{markers.Package}) {
		return slices.ContainsFunc(s.pkg.Markers, isSame)
	}
	spec, isOnType := m.Node.(*ast.TypeSpec)
	if !isOnType || !definition.NeedsKind {
		return false
	}
	name, isList := strings.CutSuffix(spec.Name.Name, "List")
	kind := s.pkg.Type(name)
	return isList && kind != nil && kind.IsKind() && slices.ContainsFunc(kind.Markers, isSame)
}
