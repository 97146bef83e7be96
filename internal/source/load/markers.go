package load

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

// Marker is a comment line that starts with a plus.
type Marker struct {
	// Text and Pos start at the plus.
	Text    string
	Pos     token.Position
	Comment *ast.Comment
	Group   *ast.CommentGroup
	File    *ast.File
	Package *Package
	// Node is the file, type or field that controller-gen gives the line to, or nil.
	Node ast.Node
	// Def is nil unless the marker is known on that node. Value is then set, or
	// else Err.
	Def   *markers.Definition
	Value any
	Err   error
}

// IsParsed reports whether the line has a value.
func (m *Marker) IsParsed() bool { return m.Def != nil && m.Err == nil }

// Target says what the marker's node is.
func (m *Marker) Target() markers.Target {
	switch m.Node.(type) {
	case *ast.File:
		return markers.Package
	case *ast.Field:
		return markers.Field
	}
	return markers.Type
}

// Tag returns the text after the equals sign of one of code-generator's tags.
func (m *Marker) Tag() string {
	raw, _ := m.Value.(markersyntax.Raw)
	return strings.TrimSpace(string(raw))
}

// Contradicts returns the finding for one of crdsmith's markers that disagrees
// with another.
func (m *Marker) Contradicts(other *Marker) diag.Diagnostic {
	return diag.New(diag.Contradiction, m.Pos,
		"%s contradicts %s at %s; keep one", m.Text, other.Text, diag.Nearby(m.Pos, other.Pos))
}

// Markers are the parsed markers of a package, type or field, in source order.
type Markers []*Marker

// Where returns the markers that pass a test.
func (ms Markers) Where(test func(*Marker) bool) Markers {
	var found Markers
	for _, m := range ms {
		if test(m) {
			found = append(found, m)
		}
	}
	return found
}

// All returns the markers with any of the definitions.
func (ms Markers) All(definitions ...*markers.Definition) Markers {
	return ms.Where(func(m *Marker) bool { return slices.Contains(definitions, m.Def) })
}

// First returns the first marker with any of the definitions, or nil.
func (ms Markers) First(definitions ...*markers.Definition) *Marker {
	for _, m := range ms {
		if slices.Contains(definitions, m.Def) {
			return m
		}
	}
	return nil
}

// Last returns the last marker with any of the definitions, or nil.
func (ms Markers) Last(definitions ...*markers.Definition) *Marker {
	for _, m := range slices.Backward(ms) {
		if slices.Contains(definitions, m.Def) {
			return m
		}
	}
	return nil
}

// Has reports whether there is a marker with any of the definitions.
func (ms Markers) Has(definitions ...*markers.Definition) bool {
	return ms.First(definitions...) != nil
}

// Winner returns the line that decides what a definition sets, or nil. Where all
// lines count, it is the first.
func (ms Markers) Winner(definition *markers.Definition) *Marker {
	var winner *Marker
	for _, m := range ms {
		if m.Def.Sets == definition.Sets && (winner == nil || m.beats(winner)) {
			winner = m
		}
	}
	return winner
}

func (m *Marker) beats(earlier *Marker) bool {
	if m.Def.Rank != earlier.Def.Rank {
		return m.Def.Rank > earlier.Def.Rank
	}
	return m.Def.Repeats == markers.LastWins
}

// Tag returns the winning text of one of code-generator's tags, or "".
func (ms Markers) Tag(definition *markers.Definition) string {
	if m := ms.Winner(definition); m != nil {
		return m.Tag()
	}
	return ""
}

// TurnsOff reports whether one of code-generator's tags is there with =false.
func (ms Markers) TurnsOff(definition *markers.Definition) bool { return ms.Tag(definition) == "false" }

// Value returns the winning value of a marker.
func Value[T any](ms Markers, definition *markers.Definition) (value T, found bool) {
	if m := ms.Winner(definition); m != nil {
		value, found = m.Value.(T)
	}
	return value, found
}

// ForTools returns the markers as controller-tools takes them.
func (ms Markers) ForTools() []ctools.Marker {
	all := make([]ctools.Marker, len(ms))
	for i, m := range ms {
		all[i] = ctools.Marker{Name: m.Def.Name, Value: m.Value}
	}
	return all
}
