package manual

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/rulebook"
)

// ruleSections are in the order of the manual.
var ruleSections = []struct{ command, title string }{
	{"lint", "generate, verify and lint"}, {"verify", "verify"}, {"diff", "diff"}, {"vet", "vet"},
	{"validate", "validate and test"}, {"preflight", "preflight and migrate"}, {"import", "import"},
}

// RuleList returns one line for each rule, by command.
func RuleList(rules diag.Catalog) string {
	var text strings.Builder
	for _, section := range ruleSections {
		fmt.Fprintf(&text, "Rules of %s\n", section.title)
		for _, rule := range rules {
			if rule.Class.Command == section.command {
				fmt.Fprintf(&text, "  %-26s %-8s %s\n", rule.ID, rule.Severity, rule.Summary())
			}
		}
		text.WriteString("\n")
	}
	return text.String() + "crdsmith rules ID explains one, with an example and its fix.\n"
}

// RuleDetails returns the explanation of a rule.
func RuleDetails(rule diag.Rule) string {
	entry, _ := rulebook.Lookup(rule.ID)
	return fmt.Sprintf("%s: %s\n\n%s", rule.ID, severityOf(rule), entry.Text(rule.Summary()))
}

// severityOf also says how a user gets past a finding.
func severityOf(rule diag.Rule) string {
	switch {
	case rule.Class.Waiver == diag.Never:
		return "error, which cannot be lowered"
	case rule.Class.Waiver == diag.ByAcceptance:
		return "error, unless crdsmith.yaml accepts the change"
	case rule.Severity == diag.Off:
		return "off, and a warning with --pedantic"
	}
	return string(rule.Severity)
}
