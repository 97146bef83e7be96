package diag

import "slices"

// Rule is a kind of finding. Its ID is stable: users name it in crdsmith.yaml
// and in +crdsmith:ignore.
type Rule struct {
	ID       string
	Severity Severity
	Class    Class
	// Help says what the rule reports. It follows the heading of its class, if any.
	Help string
}

// Summary is the rule's line in the manual.
func (r Rule) Summary() string {
	if r.Class.Heading == "" {
		return r.Help
	}
	return r.Class.Heading + ": " + r.Help
}

// Class is what a group of rules has in common.
type Class struct {
	// Command is the subcommand that reports them.
	Command string
	// Heading is the verdict that a change of this class gets.
	Heading string
	Waiver  Waiver
}

// Waiver is how a user gets past a finding without correcting its cause.
type Waiver int

// The waivers.
const (
	// Never is for findings that leave nothing sound to go on with.
	Never Waiver = iota
	// BySeverity is the rules key, --lenient and +crdsmith:ignore.
	BySeverity
	// ByAcceptance is the accept key.
	ByAcceptance
	// Needless is for notes, which fail nothing.
	Needless
)

// The classes of generate, verify and lint.
var (
	// Refusal is input from which nothing sound can be generated.
	Refusal = Class{Command: "lint", Waiver: Never}
	// Mistake is input that generates, but does not do what it seems to.
	Mistake = Class{Command: "lint", Waiver: BySeverity}
)

// Catalog lists rules in the order of the manual.
type Catalog []Rule

// Lookup returns the rule with the given ID.
func (c Catalog) Lookup(id string) (Rule, bool) {
	i := slices.IndexFunc(c, func(rule Rule) bool { return rule.ID == id })
	if i < 0 {
		return Rule{}, false
	}
	return c[i], true
}

// IDs returns the IDs of the rules that have the waiver.
func (c Catalog) IDs(waiver Waiver) []string {
	var ids []string
	for _, rule := range c {
		if rule.Class.Waiver == waiver {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}
