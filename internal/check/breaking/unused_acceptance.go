package breaking

import "github.com/crdsmith/crdsmith/internal/base/diag"

var unusedAcceptance = rule{
	Rule: diag.Rule{
		ID:       "unused-acceptance",
		Severity: diag.Warning,
		Class:    diag.Class{Command: "diff", Waiver: diag.BySeverity},
		Help:     "An entry of `accept` matches no change.",
	},
}

// Unused reports the entries that have covered no change. Without sawAllCRDs, it skips an entry about a CRD that the
// run has not compared.
func (a *Acceptances) Unused(sawAllCRDs bool) []diag.Diagnostic {
	var found []diag.Diagnostic
	for i, entry := range a.entries {
		if !a.isUsed[i] && (sawAllCRDs || a.isCompared[entry.CRD]) {
			found = append(found, diag.New(unusedAcceptance.Rule, entry.Pos,
				"this acceptance of %s in %s is unused, and could hide a later change; "+
					"remove it if its change has shipped, or else copy the entry from the finding",
				entry.Rule, entry.CRD))
		}
	}
	return found
}
