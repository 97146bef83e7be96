// Package celproof proves that a CEL rule refuses no object which an older schema accepted.
//
// It runs the rule on an object of which nothing is known but the old schema. Whenever the
// run needs a fact, such as whether a field is set, it tries each answer that the schema
// allows. A field that only the new schema has is never set, unless it has a default. One
// set of answers is a world. The rule holds if it gives true in every world in which the
// old rules do:
//
//	old rule  has(self.a) != has(self.b)
//	new rule  [has(self.a), has(self.b), has(self.c)].exists_one(x, x)
//	worlds    a alone and b alone pass; both and neither break the old rule
//
// A call that it does not understand may give any result or fail, but does the same
// wherever it is written. So each real object has its world, and there may be worlds that
// no object has: a proof is certain, and the lack of one says nothing.
package celproof

import (
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiservercel "k8s.io/apiserver/pkg/cel"
)

type props = apiextensionsv1.JSONSchemaProps

// Element is the step from a list or map to its items.
const Element = "[*]"

// Node is one place in the schema of a version, before and after a change.
type Node struct {
	OldRoot, CurrentRoot *apiextensionsv1.JSONSchemaProps
	// Steps holds the names of fields, and Element.
	Steps []string
	// HasStatus says that there is a status subresource, so that a create has no status, not even a default one.
	HasStatus bool
}

// IsAtDroppedStatus reports whether the node is the status that a create drops.
func (n Node) IsAtDroppedStatus() bool {
	return n.HasStatus && slices.Equal(n.Steps, []string{"status"})
}

// maxSteps is the number of expressions that one search may run, which takes well under a second.
const maxSteps = 100_000

// Holds reports whether a rule at the node is sure to pass for every request that was valid.
func (n Node) Holds(written apiextensionsv1.ValidationRule) bool {
	p := proof{node: n, library: newLibrary()}
	if p.goal = p.library.parse(written); p.goal == nil || n.DefaultsToNull() {
		return false
	}
	// Rules that have no bearing multiply the worlds, so each old one is first tried alone.
	for _, premise := range n.oldRules() {
		if p.search(func(text string) bool { return text == premise.Rule }) {
			return true
		}
	}
	return p.search(func(string) bool { return true })
}

// DefaultsToNull reports whether a default of the old schema has a null inside. The server stores that
// even in a required field that is not nullable, so nothing can be proved from such a schema.
func (n Node) DefaultsToNull() bool { return defaultsToNull(n.OldRoot) }

// RetypesRules reports whether a format has changed the CEL type of the node, and a rule may read it.
func (n Node) RetypesRules() bool {
	old, current := n.OldRoot, n.CurrentRoot
	var above []apiextensionsv1.ValidationRule
	for _, step := range n.Steps {
		above = append(above, current.XValidations...)
		if step != Element {
			name, _ := apiservercel.Escape(step)
			// A transition rule may compare whole structs, and so read a field without naming it.
			above = slices.DeleteFunc(above, func(rule apiextensionsv1.ValidationRule) bool {
				return !strings.Contains(rule.Rule, name) && !strings.Contains(rule.Rule, "oldSelf")
			})
		}
		if old, current = below(old, step), below(current, step); old == nil || current == nil {
			return false
		}
	}
	return typedFormat(old) != typedFormat(current) && len(above)+len(current.XValidations) > 0
}

func (n Node) oldRules() apiextensionsv1.ValidationRules {
	schema := n.OldRoot
	for _, step := range n.Steps {
		schema = below(schema, step)
	}
	if schema == nil {
		return nil
	}
	return schema.XValidations
}

type proof struct {
	node    Node
	goal    *rule
	library *library
}

// search reports whether the goal passes in every possible world. It goes through the worlds depth first, and assumes
// only the old rules that reliesOn picks.
func (p proof) search(reliesOn func(text string) bool) bool {
	var choices []choice
	for stepsLeft := maxSteps; ; {
		w := newWorld(p.library, choices)
		w.stepsLeft = stepsLeft - 1
		fails := p.failsIn(w, reliesOn)
		if stepsLeft = w.stepsLeft; fails || stepsLeft <= 0 {
			return false
		}
		if choices = nextChoices(w.choices); choices == nil {
			return true
		}
	}
}

func (p proof) failsIn(w *world, reliesOn func(text string) bool) bool {
	at, isSet := w.descend(p.node)
	if !isSet {
		return false
	}
	passes := w.passes(p.goal, at, true)
	if w.readsChangedField {
		return true
	}
	if passes {
		return false
	}
	// The innermost rules are the likeliest to exclude the world. Running one may add more.
	slices.Reverse(w.validated)
	for i := 0; i < len(w.validated) && !w.isImpossible; i++ {
		at := w.validated[i]
		if at.isDefaultedLate() {
			continue
		}
		for _, written := range at.old.XValidations {
			if premise := p.library.parse(written); premise != nil && reliesOn(written.Rule) {
				w.require(w.passes(premise, at, false))
			}
		}
	}
	w.requireStrings()
	return !w.isImpossible
}

// passes runs a rule as the server does, which skips it where there is nothing to compare with.
func (w *world) passes(r *rule, at *location, isNew bool) bool {
	self := w.read(at)
	if isNull(self) {
		return true
	}
	in := scope{isNew: isNew}.with("self", self)
	if r.readsOldSelf {
		if at.previous == nil {
			return true // what a stored object replaced is unknown
		}
		var oldSelf value
		if previous := at.previous(); previous != nil && !isNull(w.read(previous)) {
			oldSelf = w.read(previous)
		}
		switch {
		case r.oldSelfIsOptional:
			oldSelf = optional{oldSelf}
		case oldSelf == nil:
			return true
		}
		in = in.with("oldSelf", oldSelf)
	}
	return w.truth(w.eval(r.expr, in)) == yes
}
