package breaking

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

// place is where a comparison stands, and which rule is looking.
type place struct {
	crd                 CRD
	name, version, path string
	rule                diag.Rule
	// facts tells this change from the rule's other changes at the same place. The default is the message's arguments.
	facts    []any
	found    *[]Change
	accepted *Acceptances

	// node is the path as a proof needs it.
	node celproof.Node
	// keptUnknownFields says that the old CRD pruned nothing, whatever its schemas say.
	keptUnknownFields bool
	// keptNull says that the old CRD did not drop a null here, and so either refused it or stored it.
	keptNull bool
	// isOnlyStored says that only the version's stored objects matter: it will not be served, or it was neither served nor
	// the storage version.
	isOnlyStored bool
	// descriptions counts the version's changed texts, which are reported together.
	descriptions *int
}

func (at place) by(r rule) place {
	at.rule = r.Rule
	return at
}

func (at place) inVersion(name string) place {
	at.version = name
	return at
}

// below takes the name of a field, or celproof.Element.
func (at place) below(step string) place {
	if step != celproof.Element {
		at.path += "."
	}
	at.path += step
	at.node.Steps = append(slices.Clone(at.node.Steps), step)
	return at
}

// keptUnknownIn reports whether the old CRD stored the fields that an object's schema does not name.
func (at place) keptUnknownIn(old side) bool {
	return at.keptUnknownFields || orZero(old.XPreserveUnknownFields) || orZero(old.AdditionalProperties).Allows
}

// about sets the facts that go into a change's fingerprint. Use it when the message's arguments say more, or less,
// than what has changed.
func (at place) about(facts ...any) place {
	at.facts = facts
	return at
}

func (at place) reportf(format string, args ...any) {
	if at.facts == nil {
		at.facts = args
	}
	change := at.change(fmt.Sprintf(format, args...))
	entry := config.Acceptance{
		Rule: at.rule.ID, CRD: at.name, Version: at.version, Path: at.path, Change: fingerprint(at.rule, at.facts),
	}
	if reason, isAccepted := at.accepted.use(entry); isAccepted {
		change.Severity = diag.Note
		change.Message += " (accepted: " + reason + ")"
	} else {
		change.advice = "; to ship it, add under accept in crdsmith.yaml: " + toPaste(entry)
	}
	*at.found = append(*at.found, change)
}

func (at place) safef(format string, args ...any) {
	if !at.isOnlyStored {
		at.rule = safe
		*at.found = append(*at.found, at.change(fmt.Sprintf(format, args...)))
	}
}

func (at place) change(text string) Change {
	verdict := strings.ToLower(at.rule.Class.Heading)
	subject := strings.Join(strings.Fields(at.name+" "+at.version+" "+at.path), " ")
	if at.isOnlyStored {
		subject += ", if objects are still stored in this version"
	}
	finding := diag.New(at.rule, at.crd.Locate(at.version, at.path), "%s: %s: %s", verdict, subject, text)
	return Change{Diagnostic: finding, Version: at.version, Path: at.path}
}

// rules returns the rules that matter to the version's schema.
func (at place) rules() []rule {
	if !at.isOnlyStored {
		return rules
	}
	return slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return !r.affectsReads })
}
