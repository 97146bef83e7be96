package lint

import (
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

func (s source) noEffect(pos token.Position, text, why string) {
	rule := diag.MisplacedMarker
	if isOwn(text) {
		rule = diag.OwnMarker
	}
	s.report.Addf(rule, pos, "%s has no effect %s", text, why)
}

// misplaced explains a known marker that controller-gen gives to the wrong
// node, or to none.
func (s source) misplaced(m *load.Marker) {
	targets := s.prog.Vocabulary.Targets(m.Text)
	name := s.prog.Vocabulary.Lookup(m.Text, targets[0]).Name
	// Kubernetes' own generators read these in more places.
	if strings.HasPrefix(name, "k8s:") && !strings.HasPrefix(name, vocab.DeepcopyGen) || name == "default" && m.Target() == markers.DescribesType && m.Node != nil {
		return
	}
	var places []string
	for _, target := range targets {
		places = append(places, "a "+target.String())
	}
	belongs := "move it directly above " + strings.Join(places, " or ")
	isForPackage := slices.Contains(targets, markers.DescribesPackage) && !slices.Contains(targets, markers.DescribesField)
	if isForPackage && len(targets) == 1 {
		belongs = "it is about the package, so put a blank line between it and the declaration, or move it above the package clause"
	}
	why := "in a comment that is detached from what it is about"
	switch declaration := declarationBelow(m).(type) {
	case *ast.FuncDecl:
		why = "directly above a func"
	case *ast.GenDecl:
		why = "above " + declaration.Tok.String()
		if declaration.Lparen.IsValid() {
			why += " ("
		}
	}
	switch _, onFile := m.Node.(*ast.File); {
	case s.trailsCode(m):
		why = "after code on the same line"
	case m.Node != nil && !onFile:
		why = "on a " + m.Target().String()
	case m.Group == m.File.Doc:
		why = "on a package"
	}
	s.noEffect(m.Pos, m.Text, why+"; "+belongs)
}

func declarationBelow(m *load.Marker) ast.Decl {
	for _, declaration := range m.File.Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			if declaration.Doc == m.Group {
				return declaration
			}
		case *ast.GenDecl:
			if declaration.Doc == m.Group {
				return declaration
			}
		}
	}
	return nil
}

func (s source) trailsCode(m *load.Marker) bool {
	for node := range ast.Preorder(m.File) {
		switch node.(type) {
		case *ast.Comment, *ast.CommentGroup:
		default:
			if node.Pos() < m.Comment.Pos() && s.prog.Position(node.Pos()).Line == m.Pos.Line {
				return true
			}
		}
	}
	return false
}

func (s source) blockComments() {
	for _, file := range s.pkg.Loaded.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if !strings.HasPrefix(comment.Text, "/*") {
					continue
				}
				pos := s.prog.Position(comment.Pos())
				for line := range strings.Lines(strings.TrimSuffix(comment.Text[2:], "*/")) {
					// Commented-out code keeps its slashes, and stays quiet.
					if text := strings.TrimSpace(strings.TrimLeft(line, " \t*")); strings.HasPrefix(text, "+") && s.isKnown(text) {
						s.noEffect(pos, text, "in a block comment; write it as a // line")
					}
					pos.Line, pos.Column = pos.Line+1, 1
				}
			}
		}
	}
}

func isAboutKind(m *load.Marker) bool {
	switch m.Value.(type) {
	case crd.SpecMarker, crd.Marker:
		return true
	}
	return slices.Contains([]string{vocab.ResourceName, vocab.RolloutName, vocab.RBACName}, m.Name)
}

// wrongDeclaration finds markers that are read, but on a type or field where
// they do nothing.
func (s source) wrongDeclaration(kinds map[*load.Type]bool) {
	fields := map[ast.Node]*load.Field{}
	for _, t := range s.pkg.Types {
		for _, field := range t.Fields {
			fields[field.Node] = field
		}
		// A missing group has its own finding.
		isKind := kinds[t] || s.pkg.Checked() && t.Embeds("TypeMeta") != nil && t.Embeds("ObjectMeta") != nil
		for _, m := range t.Markers {
			switch {
			case isAboutKind(m) && !isKind:
				s.noEffect(m.Pos, m.Text, "on "+t.Name+", which does not embed metav1.TypeMeta and metav1.ObjectMeta; move it to the kind")
			case strings.HasPrefix(m.Name, vocab.Genclient+":") && !t.Markers.Has(vocab.Genclient, vocab.ResourceName):
				s.noEffect(m.Pos, m.Text, "with code-generator unless the type has +genclient; add that")
			case m.Name == vocab.ClientResource && !t.Markers.Has(vocab.Genclient):
				s.noEffect(m.Pos, m.Text, "without +genclient; use +kubebuilder:resource:path")
			}
		}
	}
	for _, m := range s.pkg.Comments {
		if _, onField := m.Node.(*ast.Field); !onField || m.Name == "" || m.Err != nil || m.Name == vocab.IgnoreName || isOwn(m.Text) {
			continue
		}
		_, editsSchema := m.Value.(crd.SchemaMarker)
		switch field := fields[m.Node]; {
		case field == nil && slices.ContainsFunc(s.pkg.Types, func(t *load.Type) bool {
			return len(t.Fields) > 0 && t.Spec.Pos() < m.Node.Pos() && m.Node.End() <= t.Spec.End()
		}):
			// An anonymous struct has its own finding.
		case field == nil:
			s.noEffect(m.Pos, m.Text, "outside the fields of a declared struct; remove it")
		case editsSchema && field.JSON.Present && field.JSON.Omitted():
			s.noEffect(m.Pos, m.Text, "on a field tagged json:\"-\"; remove the marker or name the field")
		case editsSchema && field.Embedded && field.JSON.Name == "metadata" && kinds[field.Owner]:
			s.noEffect(m.Pos, m.Text, "on a kind's metadata, whose schema is the server's; put a CEL rule about self.metadata.name on the kind instead")
		}
	}
}
