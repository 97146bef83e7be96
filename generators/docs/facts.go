package docs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// A type's table has only the facts that hold at every use of it. The others move up, each with its
// path, to the field whose use of the type they are about. So an override shows where it stands.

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

func (s *site) factsOf(n *schema.Node) []fact {
	if facts, isKnown := s.facts[n]; isKnown {
		return facts
	}
	facts := plain(slices.Concat(presenceOf(n), boundsOf(n), s.behaviourOf(n)))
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

// overriddenAt returns what differs from the page behind a link, at and below a node.
func (s *site) overriddenAt(n *schema.Node) []fact {
	var facts []fact
	// structType and enum are about the elements.
	if len(n.Overrides) > 0 || !n.IsProperty() && len(n.Parent.Overrides) > 0 {
		facts = plain(slices.Concat(presenceOf(n), boundsOf(n), s.behaviourOf(n)))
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

// valueInCode leaves out the quotes of a string that YAML would read as that without them.
func valueInCode(raw string) string {
	var plain any
	text, err := strconv.Unquote(raw)
	if err == nil && yaml.Unmarshal([]byte(text), &plain) == nil && plain == any(text) {
		return code(text)
	}
	return code(raw)
}

func presenceOf(n *schema.Node) []string {
	var texts []string
	switch {
	case n.Schema.Default != nil:
		texts = append(texts, "Default: "+valueInCode(string(n.Schema.Default.Raw)))
	case n.IsRequired():
		texts = append(texts, "**Required**")
	}
	if n.Deprecation() != "" {
		texts = append(texts, "**Deprecated**")
	}
	for _, gate := range n.Gates() {
		texts = append(texts, "Feature gate: "+code(gate))
	}
	if n.Schema.Nullable && len(n.Schema.Enum) == 0 {
		texts = append(texts, "May be null")
	}
	return texts
}

func boundsOf(n *schema.Node) []string {
	var texts []string
	number := func(label string, limit *float64, isExclusive bool) {
		if limit != nil && isExclusive {
			label += ", exclusive"
		}
		if limit != nil {
			texts = append(texts, label+": "+strconv.FormatFloat(*limit, 'f', -1, 64))
		}
	}
	count := func(label string, limit *int64) {
		if limit != nil {
			texts = append(texts, fmt.Sprintf("%s: %d", label, *limit))
		}
	}
	for _, s := range tightest(n.Stated()) {
		if len(s.Enum) > 0 {
			values := each(s.Enum, func(value apiextensionsv1.JSON) string { return valueInCode(string(value.Raw)) })
			texts = append(texts, "One of "+strings.Join(values, ", "))
		}
		number("Minimum", s.Minimum, s.ExclusiveMinimum)
		number("Maximum", s.Maximum, s.ExclusiveMaximum)
		number("Multiple of", s.MultipleOf, false)
		count("Minimum length", s.MinLength)
		count("Maximum length", s.MaxLength)
		count("Minimum items", s.MinItems)
		count("Maximum items", s.MaxItems)
		count("Minimum entries", s.MinProperties)
		count("Maximum entries", s.MaxProperties)
		// The pattern of Kubernetes' quantity says less than its link.
		if t := declarationOf(n); s.Pattern != "" && (t == nil || !isKubernetes(t) || n.IsOverridden("pattern")) {
			texts = append(texts, "Pattern: "+code(s.Pattern))
		}
		if s.Format != "" && n.Schema.Type == "string" {
			texts = append(texts, "Format: "+code(s.Format))
		}
	}
	return texts
}

// tightest returns a schema and its allOf. Of a count that both a field and its type bound, only the bound that matters is left.
func tightest(s *apiextensionsv1.JSONSchemaProps) []apiextensionsv1.JSONSchemaProps {
	parts := append([]apiextensionsv1.JSONSchemaProps{*s}, s.AllOf...)
	merge := func(into, from **int64, pick func(a, b int64) int64) {
		if *from != nil {
			*into, *from = new(pick(**from, *cmp.Or(*into, *from))), nil
		}
	}
	lower, higher := func(a, b int64) int64 { return min(a, b) }, func(a, b int64) int64 { return max(a, b) }
	for i := 1; i < len(parts); i++ {
		merge(&parts[0].MinLength, &parts[i].MinLength, higher)
		merge(&parts[0].MaxLength, &parts[i].MaxLength, lower)
		merge(&parts[0].MinItems, &parts[i].MinItems, higher)
		merge(&parts[0].MaxItems, &parts[i].MaxItems, lower)
	}
	return parts
}

// behaviourOf returns what may be true of a struct wherever it is used.
func (s *site) behaviourOf(n *schema.Node) []string {
	root := n
	for root.Parent != nil {
		root = root.Parent
	}
	// No server merges a type of docs-types.
	if s.ofNode[root].version == nil {
		return rulesOf(n)
	}
	return append(mergingOf(n), rulesOf(n)...)
}

func mergingOf(n *schema.Node) []string {
	var texts []string
	s := n.Schema
	switch listType := *cmp.Or(s.XListType, new("atomic")); {
	case s.Type != "array":
	case listType == "map":
		texts = append(texts, "Merged by "+strings.Join(each(s.XListMapKeys, code), ", ")+", which must be unique")
	case listType == "set":
		texts = append(texts, "Merged as a set of unique items")
	default:
		texts = append(texts, "Replaced as a whole")
	}
	switch mapType := *cmp.Or(s.XMapType, new("")); mapType {
	case "atomic":
		texts = append(texts, "Replaced as a whole")
	case "granular":
		texts = append(texts, "Merged field by field")
	}
	if n.PreservesUnknown() {
		texts = append(texts, "Keeps unknown fields")
	}
	return texts
}

func rulesOf(n *schema.Node) []string {
	var texts []string
	for _, rule := range n.Schema.XValidations {
		switch {
		case probe.IsImmutability(rule):
			texts = append(texts, "**Immutable**")
		case rule.Message != "":
			texts = append(texts, "Rule: "+cell(rule.Message))
		default:
			texts = append(texts, "Rule: "+code(strings.Join(strings.Fields(rule.Rule), " ")))
		}
	}
	return texts
}
