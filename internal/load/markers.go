package load

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Marker is a comment line that starts with a plus.
type Marker struct {
	// Text and Pos start at the plus.
	Text    string
	Pos     token.Position
	Comment *ast.Comment
	Group   *ast.CommentGroup
	File    *ast.File
	// Editable markers are in a root or in one of the user's packages.
	Editable bool
	// Node is the file, type or field that controller-gen gives the line to, or nil.
	Node ast.Node
	// Name is empty unless the marker is known on that node. Value is then
	// set, or else Err.
	Name  string
	Value any
	Err   error
}

// Markers are the parsed markers of a package, type or field, in source order.
type Markers []*Marker

// All returns the markers with any of the names.
func (ms Markers) All(names ...string) Markers {
	var found Markers
	for _, m := range ms {
		if slices.Contains(names, m.Name) {
			found = append(found, m)
		}
	}
	return found
}

// First returns the first marker with any of the names, or nil.
func (ms Markers) First(names ...string) *Marker {
	for _, m := range ms {
		if slices.Contains(names, m.Name) {
			return m
		}
	}
	return nil
}

// Last returns the last marker with any of the names, or nil.
func (ms Markers) Last(names ...string) *Marker {
	if found := ms.All(names...); len(found) > 0 {
		return found[len(found)-1]
	}
	return nil
}

// Has reports whether there is a marker with any of the names.
func (ms Markers) Has(names ...string) bool { return ms.First(names...) != nil }

// Tag returns the text after the equals sign of one of code-generator's tags.
func (ms Markers) Tag(name string) string {
	raw, _ := Value[markers.RawArguments](ms, name)
	return strings.TrimSpace(string(raw))
}

// Value returns the value of the first marker of that name.
func Value[T any](ms Markers, name string) (value T, found bool) {
	if m := ms.First(name); m != nil {
		value, found = m.Value.(T)
	}
	return value, found
}

// Target says what the marker's node is.
func (m *Marker) Target() markers.TargetType {
	switch m.Node.(type) {
	case *ast.File:
		return markers.DescribesPackage
	case *ast.Field:
		return markers.DescribesField
	}
	return markers.DescribesType
}

// controller-tools' collector decides which node a comment belongs to, but
// keeps no positions, drops unknown markers and fails whole on one bad line.
// So it is shown numbered stand-ins, and the real lines are parsed afterwards.
type standIn int

func (s *standIn) ParseMarker(_, _, number string) error {
	n, err := strconv.Atoi(number)
	*s = standIn(n)
	return err
}

// The collector moves markers that exist for packages, and not for types, off a type.
const anyStandIn, packageStandIn = "a", "p"

func newCollector() (*markers.Collector, error) {
	registry := &markers.Registry{}
	err := markers.RegisterAll(registry,
		markers.Must(markers.MakeDefinition(anyStandIn, markers.DescribesPackage, standIn(0))),
		markers.Must(markers.MakeDefinition(anyStandIn, markers.DescribesType, standIn(0))),
		markers.Must(markers.MakeDefinition(anyStandIn, markers.DescribesField, standIn(0))),
		markers.Must(markers.MakeDefinition(packageStandIn, markers.DescribesPackage, standIn(0))),
		markers.Must(markers.MakeDefinition(packageStandIn, markers.DescribesField, standIn(0))),
	)
	return &markers.Collector{Registry: registry}, err
}

func (prog *Program) collectMarkers(p *Package) {
	prog.findComments(p)
	originals := make([]string, len(p.Comments))
	for i, m := range p.Comments {
		name := anyStandIn
		if prog.Vocabulary.Lookup(m.Text, markers.DescribesType) == nil && prog.Vocabulary.Lookup(m.Text, markers.DescribesPackage) != nil {
			name = packageStandIn
		}
		originals[i], m.Comment.Text = m.Comment.Text, "//+"+name+"="+strconv.Itoa(i)
	}
	// Stand-ins always parse. The collector caches the map that it returns, so
	// controller-tools later sees what is put there below.
	cached, _ := prog.Collector.MarkersInPackage(p.Loaded)
	for i, m := range p.Comments {
		m.Comment.Text = originals[i]
	}
	p.byNode = map[ast.Node]Markers{}
	for node, standIns := range cached {
		values := markers.MarkerValues{}
		for _, index := range slices.Concat(standIns[anyStandIn], standIns[packageStandIn]) {
			m := p.Comments[index.(standIn)]
			if prog.parseMarker(m, node) {
				values[m.Name] = append(values[m.Name], m.Value)
				p.byNode[node] = append(p.byNode[node], m)
			} else if m.Err != nil {
				p.Broken = append(p.Broken, m)
			}
		}
		cached[node] = values
	}
	for _, file := range p.Loaded.Syntax {
		p.Markers = append(p.Markers, p.byNode[file]...)
	}
}

func (prog *Program) findComments(p *Package) {
	for _, file := range p.Loaded.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				text := strings.TrimSpace(comment.Text[2:])
				if comment.Text[1] == '/' && strings.HasPrefix(text, "+") {
					pos := prog.Position(comment.Pos() + token.Pos(strings.IndexByte(comment.Text, '+')))
					p.Comments = append(p.Comments, &Marker{Text: text, Pos: pos, Comment: comment, Group: group, File: file, Editable: p.Root || p.Owned})
				}
			}
		}
	}
}

func (prog *Program) parseMarker(m *Marker, node ast.Node) bool {
	m.Node = node
	definition := prog.Vocabulary.Lookup(m.Text, m.Target())
	// The lookup reads +genclient:typo=x as +genclient with an argument.
	if definition == nil || definition.Name == vocab.Genclient && strings.HasPrefix(m.Text, "+"+vocab.Genclient+":") {
		return false
	}
	m.Name = definition.Name
	m.Value, m.Err = vocab.Parse(definition, m.Text)
	return m.Err == nil
}

// Imply makes controller-tools see a marker with value on a node of p, in place
// of any that is written there. It is not safe while controller-tools runs.
func (prog *Program) Imply(p *Package, node ast.Node, name string, values ...any) {
	cached, _ := prog.Collector.MarkersInPackage(p.Loaded)
	if cached[node] == nil {
		cached[node] = markers.MarkerValues{}
	}
	cached[node][name] = values
}
