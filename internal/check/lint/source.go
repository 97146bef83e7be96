package lint

import (
	"go/ast"
	"go/token"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
)

// source is one package, with the rest of the run at hand.
type source struct {
	*Sources
	pkg *load.Package
}

func (s source) vocabulary() *markerset.Vocabulary { return s.Program.Vocabulary }

func (s source) line(pos token.Pos) int { return s.Program.Position(pos).Line }

// comments yields every comment of the package.
func (s source) comments(yield func(*ast.Comment) bool) {
	for _, file := range s.pkg.Loaded.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if !yield(comment) {
					return
				}
			}
		}
	}
}

// unread returns the lines that start with a plus, and that nothing reads.
func (s source) unread() load.Markers {
	return load.Markers(s.pkg.Comments).Where(func(m *load.Marker) bool {
		_, isIgnore := ignoredIDs(m)
		return m.Def == nil && !isIgnore
	})
}

// parsed returns the lines that have a value.
func (s source) parsed() load.Markers {
	return load.Markers(s.pkg.Comments).Where((*load.Marker).IsParsed)
}

// trailsCode reports whether a marker stands after code on the same line.
func (s source) trailsCode(m *load.Marker) bool {
	for node := range ast.Preorder(m.File) {
		switch node.(type) {
		case *ast.Comment, *ast.CommentGroup:
		default:
			if node.Pos() < m.Comment.Pos() && s.line(node.Pos()) == m.Pos.Line {
				return true
			}
		}
	}
	return false
}
