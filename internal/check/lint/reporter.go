package lint

import (
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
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

// about returns the reporter for a marker's text. A mistake in a +crdsmith: marker is a refusal, since no existing
// project can rely on such a marker being ignored. A mistake in a +genclient tag matters only to a typed client.
func (r reporter) about(text string) reporter {
	if looksOwn(text) {
		r.rule = diag.OwnMarker
	}
	if strings.HasPrefix(text, "+"+markers.Genclient.Name) {
		return r.aboutClient()
	}
	return r
}
