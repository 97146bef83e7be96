package lint

import (
	"go/token"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// reporter records the findings of one rule.
type reporter struct {
	rule diag.Rule
	list *diag.List
	// These go into each finding.
	isPedantic bool
	cause      string
	premise    diag.Premise
}

// causedAt returns a reporter for the uses of one mistake, which are printed as one finding.
func (r reporter) causedAt(pos token.Position) reporter {
	r.cause = pos.String()
	return r
}

func (r reporter) findingf(pos token.Position, format string, args ...any) diag.Diagnostic {
	finding := diag.New(r.rule, pos, format, args...)
	finding.Cause, finding.Premise = r.cause, r.premise
	if r.isPedantic {
		return finding.AsPedantic()
	}
	return finding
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
	if strings.HasPrefix(text, "+"+markers.Genclient.Name) {
		return r.aboutClient()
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

// constraints returns a schema and its allOf, where a keyword of both a field and its type ends up.
func constraints(s *apiextensionsv1.JSONSchemaProps) []*apiextensionsv1.JSONSchemaProps {
	parts := []*apiextensionsv1.JSONSchemaProps{s}
	for i := range s.AllOf {
		parts = append(parts, &s.AllOf[i])
	}
	return parts
}
