package lint

import (
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var noAPITypes = rule{
	Rule: mistake("no-api-types", diag.Warning, "The run found nothing to generate."),
	outcome: func(r reporter, outcome *Outcome) {
		hasOtherCause := slices.ContainsFunc(outcome.Findings, diag.Diagnostic.IsFatal)
		if outcome.FoundNoAPI && !hasOtherCause {
			r.reportf(token.Position{}, "%sfound no API types; "+
				"a kind embeds metav1.TypeMeta and metav1.ObjectMeta, in a package with a // +groupName= comment",
				outcome.subject())
		}
	},
}
