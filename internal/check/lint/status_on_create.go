package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var statusOnCreate = rule{
	Rule: mistake("status-on-create", diag.Warning,
		"A kind requires its status, or has a rule at its root that needs it. A create drops status, even one with a default, and so is refused."),
	crd: func(r reporter, m *manifest) {
		for _, v := range m.Versions {
			if v.Type.Package.Owned && v.HasStatus() && v.Root.Child("status") != nil && m.installs() {
				checkCreateWithoutStatus(r, v.Root)
			}
		}
	},
}

func checkCreateWithoutStatus(r reporter, root *schema.Node) {
	if status := root.Child("status"); status.IsRequired() {
		r.reportf(status.Pos(), "%s is required, but a create drops it before it is checked, so every create is refused; "+
			"mark it +optional", goName(status))
	}
	for _, written := range root.Schema.XValidations {
		if probe.NeedsStatus(root, written) {
			r.reportf(root.RulePos(written.Rule), "the rule needs status, which a create drops before the rule runs, even if it has a default; "+
				"start the rule with !has(self.status) ||, or move it to the status")
		}
	}
}
