package defaulter

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/markers"
)

// comments finds the +default lines of fields and types. It goes by their text, since
// the value is JSON here, and has another syntax for controller-tools.
type comments struct {
	prog *load.Program
	// defaults holds the lines by the position of the name that they are about.
	defaults map[token.Pos]load.Markers
	packages map[*types.Package]*load.Package
}

func newComments(prog *load.Program) *comments {
	c := &comments{prog: prog, defaults: map[token.Pos]load.Markers{}, packages: map[*types.Package]*load.Package{}}
	for _, p := range prog.Parsed() {
		c.packages[p.Loaded.Types] = p
		for _, m := range p.Comments {
			if defaultText(m) != "" {
				c.add(m)
			}
		}
	}
	return c
}

func (c *comments) add(m *load.Marker) {
	var names []*ast.Ident
	switch node := m.Node.(type) {
	case *ast.Field:
		names = load.FieldNames(node)
	case *ast.TypeSpec:
		names = []*ast.Ident{node.Name}
	}
	if !c.isInDoc(m) {
		return
	}
	for _, name := range names {
		c.defaults[name.Pos()] = append(c.defaults[name.Pos()], m)
	}
}

// isInDoc reports whether a line is in the comment right above its declaration.
func (c *comments) isInDoc(m *load.Marker) bool {
	return m.Node != nil && c.prog.Position(m.Group.End()).Line+1 == c.prog.Position(m.Node.Pos()).Line
}

// defaultsOf returns the +default lines of a field or type.
func (c *comments) defaultsOf(object types.Object) load.Markers { return c.defaults[object.Pos()] }

// defaultText returns the value of a +default line, or "" for any other.
func defaultText(m *load.Marker) string {
	if text, isDefault := strings.CutPrefix(m.Text, "+"+markers.KubernetesDefault.Name+"="); isDefault {
		return strings.TrimSpace(text)
	}
	return ""
}
