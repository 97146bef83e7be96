package lint

import (
	"go/token"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// reporter records the findings of one rule.
type reporter struct {
	rule diag.Rule
	list *diag.List
}

func (r reporter) findingf(pos token.Position, format string, args ...any) diag.Diagnostic {
	return diag.New(r.rule, pos, format, args...)
}

func (r reporter) reportf(pos token.Position, format string, args ...any) {
	r.list.Add(r.findingf(pos, format, args...))
}

// about returns the reporter for a marker's text. No existing project can rely on
// one of crdsmith's own being ignored, so a mistake in those is a refusal.
func (r reporter) about(text string) reporter {
	if looksOwn(text) {
		r.rule = diag.OwnMarker
	}
	return r
}

// declarer returns the package whose code puts a node into the schema.
func declarer(n *schema.Node) *load.Package {
	if n.Parent == nil {
		return n.Types[0].Package
	}
	return n.Field.Owner.Package
}

// blame returns the line of the node's first marker whose name ends in one of the
// keywords, or else the node's own line.
func blame(n *schema.Node, keywords ...string) token.Position {
	for _, keyword := range keywords {
		for _, m := range n.Markers() {
			if strings.HasSuffix(strings.ToLower(m.Def.Name), strings.ToLower(keyword)) && m.Package.TakesBlame() {
				return m.Pos
			}
		}
	}
	return n.Pos()
}

// goName names a node in a way that is the same at each use of its struct.
func goName(n *schema.Node) string {
	switch {
	case n.Parent == nil:
		return n.Types[0].Name
	case n.IsProperty():
		return n.Field.Name
	}
	return "an element of " + n.Field.Name
}

// rulePos returns the line of the marker that gives or implies one of a node's CEL rules.
func rulePos(n *schema.Node, expression string) token.Position {
	if m := ruleMarker(n, expression); m != nil && m.Package.TakesBlame() {
		return m.Pos
	}
	return blame(n, "OneOf", "immutable")
}

// ruleMarker returns nil for a rule that is only implied.
func ruleMarker(n *schema.Node, expression string) *load.Marker {
	var found *load.Marker
	for _, m := range n.Markers() {
		written, isRule := m.Value.(crdmarkers.XValidation)
		if isRule && written.Rule == expression && (found == nil || m.Package.TakesBlame()) {
			found = m
		}
	}
	return found
}

// constraints returns a node's schema and its allOf, where a keyword of both a field and
// its type ends up.
func constraints(n *schema.Node) []*apiextensionsv1.JSONSchemaProps {
	parts := []*apiextensionsv1.JSONSchemaProps{n.Schema}
	for i := range n.Schema.AllOf {
		parts = append(parts, &n.Schema.AllOf[i])
	}
	return parts
}
