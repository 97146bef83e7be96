package vet

import "github.com/crdsmith/crdsmith/internal/base/diag"

// rules is in the order of the manual.
var rules = []rule{
	droppedStatus,
	droppedSpec,
	overwrittenStatus,
	statusPatch,
	missingRBAC,
	unusedRBAC,
	unresolvedCall,
	webhookPath,
}

// Rules returns the rules of crdsmith vet.
func Rules() diag.Catalog {
	catalog := make(diag.Catalog, len(rules))
	for i, rule := range rules {
		catalog[i] = rule.Rule
	}
	return catalog
}

// rule is a kind of finding, with a check that sees each call that writes a kind.
// A rule about the whole program has none.
type rule struct {
	diag.Rule
	check func(call)
}

func aboutCalls(id string, severity diag.Severity, help string) diag.Rule {
	class := diag.Class{Command: "vet", Waiver: diag.BySeverity}
	return diag.Rule{ID: id, Severity: severity, Class: class, Help: help}
}

// call is a write in its function, as one rule sees it.
type call struct {
	*write
	in   *function
	rule diag.Rule
}

func (c call) reportf(format string, args ...any) {
	c.in.report.Addf(c.rule, c.in.fset.Position(c.call.Pos()), format, args...)
}
