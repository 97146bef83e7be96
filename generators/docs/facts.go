package docs

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// A type's table shows only the facts that hold at every use of the type. Suppose that an override gives
// Port.number a maximum at spec.admin alone. Port's table then lacks that fact, and the row of admin shows it with
// its path, as "number: Maximum: 1024". So an override shows where it stands.

// fact is one thing that the server demands of a value, or does with it.
type fact struct {
	// path leads from the field that shows the fact, and is empty for that field itself.
	path, text string
}

// wholeType is the key of the facts about a struct itself.
const wholeType = schema.Element

func lines(facts []fact) []string {
	return each(facts, func(f fact) string {
		if f.path == "" {
			return f.text
		}
		return code(strings.TrimPrefix(f.path, ".")) + ": " + f.text
	})
}

func (s *site) sharedBy(section *section) map[string][]fact {
	if section.shared != nil {
		return section.shared
	}
	section.shared = map[string][]fact{}
	keep := func(key string, facts []fact) {
		if earlier, isKnown := section.shared[key]; isKnown {
			facts = slices.DeleteFunc(slices.Clone(earlier), func(f fact) bool { return !slices.Contains(facts, f) })
		}
		section.shared[key] = facts
	}
	for _, use := range section.uses {
		// A named list has a section, but not its facts.
		if s.collections[use] != nil {
			continue
		}
		if len(use.Children) > 0 {
			keep(wholeType, plain(s.behaviourOf(use)))
		}
		for _, child := range use.Children {
			keep(child.Name, s.factsOf(child))
		}
	}
	return section.shared
}

func plain(texts []string) []fact {
	var facts []fact
	for _, text := range texts {
		facts = append(facts, fact{text: text})
	}
	return facts
}

func below(n *schema.Node, facts []fact) []fact {
	step := n.Name
	if n.IsProperty() {
		step = "." + step
	}
	var moved []fact
	for _, f := range facts {
		moved = append(moved, fact{step + f.path, f.text})
	}
	return moved
}

func without(facts, shown []fact) []fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f fact) bool { return slices.Contains(shown, f) })
}

// ownFacts returns the facts about a node itself, without those about its children.
func (s *site) ownFacts(n *schema.Node) []fact {
	return plain(slices.Concat(presenceOf(n), boundsOf(n), s.behaviourOf(n)))
}

func (s *site) factsOf(n *schema.Node) []fact {
	if facts, isKnown := s.facts[n]; isKnown {
		return facts
	}
	facts := s.ownFacts(n)
	section := s.ofNode[n]
	if section != nil {
		facts = without(facts, s.sharedBy(section)[wholeType])
	}
	for _, child := range n.Children {
		switch {
		case section != nil:
			facts = append(facts, below(child, without(s.factsOf(child), s.sharedBy(section)[child.Name]))...)
		case !child.IsProperty():
			facts = append(facts, below(child, s.factsOf(child))...)
		default:
			facts = append(facts, s.overriddenAt(child)...)
		}
	}
	for _, removed := range n.Removed {
		if section == nil || hasField(section, removed.Name) {
			facts = append(facts, below(removed, leftOut)...)
		}
	}
	s.facts[n] = facts
	return facts
}

var leftOut = []fact{{text: "Not available"}}

func hasField(section *section, name string) bool {
	return slices.ContainsFunc(section.uses, func(use *schema.Node) bool { return use.Child(name) != nil })
}

// overriddenAt returns the facts that overrides have changed at and below a node. It is for a type without a
// section, such as one of Kubernetes', whose linked page does not know them.
func (s *site) overriddenAt(n *schema.Node) []fact {
	var facts []fact
	// structType and enum are about the elements.
	if len(n.Overrides) > 0 || !n.IsProperty() && len(n.Parent.Overrides) > 0 {
		facts = s.ownFacts(n)
	}
	if n.IsOverridden("description") {
		facts = append(facts, fact{text: cell(n.Description())})
	}
	if n.IsOverridden("required") && !n.IsRequired() {
		facts = append(facts, fact{text: "Optional"})
	}
	for _, child := range n.Children {
		facts = append(facts, s.overriddenAt(child)...)
	}
	for _, removed := range n.Removed {
		facts = append(facts, below(removed, leftOut)...)
	}
	return below(n, facts)
}
