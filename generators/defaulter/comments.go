package defaulter

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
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
	return m.Node != nil && c.prog.IsDirectlyAbove(m, m.Node)
}

// reportDetached warns of each +default line that is not directly above its declaration. A CRD takes such a
// default, and the Go code does not.
func (c *comments) reportDetached(report *diag.List, p *load.Package) {
	for _, m := range p.Comments {
		isOnDeclaration := m.Node != nil && m.Target() != markers.Package
		if p.Owned && defaultText(m) != "" && isOnDeclaration && !c.isInDoc(m) {
			report.Addf(diag.IdleTag, m.Pos, "%s sets no default in Go, because its comment is detached from the %s; "+
				"move it directly above that", m.Text, m.Target())
		}
	}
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
