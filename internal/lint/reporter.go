package lint

import (
	"go/token"
	"strings"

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
