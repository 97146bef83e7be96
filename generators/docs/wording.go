package docs

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// This file words the keywords of one schema node, such as "Minimum: 1". facts.go decides where each text stands.

// valueInCode formats a JSON value as code. A string loses its quotes if YAML would still read it as that string.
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

// tightest returns a schema and the parts of its allOf. Where a field and its type both bound a length or a number
// of items, only the tighter bound is left.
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
