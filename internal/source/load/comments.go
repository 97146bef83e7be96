package load

import (
	"go/ast"
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

// collectMarkers finds a package's marker lines, gives each to its declaration and
// parses it there.
func (prog *Program) collectMarkers(p *Package) {
	p.Comments = prog.findComments(p)
	comments := make([]ctools.Comment, len(p.Comments))
	for i, m := range p.Comments {
		isForTypes := prog.Vocabulary.Lookup(m.Text, markers.Type) != nil
		isForPackages := prog.Vocabulary.Lookup(m.Text, markers.Package) != nil
		comments[i] = ctools.Comment{Syntax: m.Comment, OnlyForPackages: isForPackages && !isForTypes}
	}

	p.byNode = map[ast.Node]Markers{}
	for node, indexes := range ctools.Attach(p.Loaded.Syntax, comments) {
		for _, index := range indexes {
			m := p.Comments[index]
			if owner := prog.ownerOfTag(m, node); owner != nil {
				prog.parseMarker(m, owner)
			}
			if m.IsParsed() {
				p.byNode[m.Node] = append(p.byNode[m.Node], m)
			}
		}
	}
	for _, file := range p.Loaded.Syntax {
		p.Markers = append(p.Markers, p.byNode[file]...)
	}
	p.Broken = Markers(p.Comments).Where(func(m *Marker) bool { return m.Err != nil })
}

func (prog *Program) findComments(p *Package) []*Marker {
	var found []*Marker
	for _, file := range p.Loaded.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				text, isLine := strings.CutPrefix(comment.Text, "//")
				text = strings.TrimSpace(text)
				if !isLine || !strings.HasPrefix(text, "+") {
					continue
				}
				plus := comment.Pos() + token.Pos(strings.IndexByte(comment.Text, '+'))
				found = append(found, &Marker{
					Text: text, Pos: prog.Position(plus), Comment: comment, Group: group, File: file, Package: p,
				})
			}
		}
	}
	return found
}

func (prog *Program) parseMarker(m *Marker, node ast.Node) {
	m.Node = node
	m.Def = prog.Vocabulary.Lookup(m.Text, m.Target())
	if m.Def != nil {
		m.Value, m.Err = prog.Vocabulary.Parse(m.Def, m.Text)
	}
}
