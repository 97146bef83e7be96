package lint

import (
	"bytes"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var impossibleBounds = rule{
	Rule: mistake("impossible-bounds", diag.Warning, "No value can meet a field's bounds or enum."),
	node: func(r reporter, n *schema.Node) {
		checkBounds(r, n)
		checkEnumType(r, n)
	},
}

func checkBounds(r reporter, n *schema.Node) {
	parts := constraints(n.Schema)
	for _, low := range parts {
		for _, high := range parts {
			isOpen := low.ExclusiveMinimum || high.ExclusiveMaximum
			checkRange(r, n, "Minimum", "Maximum", low.Minimum, high.Maximum, isOpen)
			checkRange(r, n, "MinLength", "MaxLength", low.MinLength, high.MaxLength, false)
			checkRange(r, n, "MinItems", "MaxItems", low.MinItems, high.MaxItems, false)
			checkRange(r, n, "MinProperties", "MaxProperties", low.MinProperties, high.MaxProperties, false)
		}
	}
}

func checkRange[T int64 | float64](r reporter, n *schema.Node, lowName, highName string, low, high *T, isOpen bool) {
	if low == nil || high == nil {
		return
	}
	if *low > *high || isOpen && *low == *high {
		r.reportf(n.Blame(lowName, highName), "no value is valid between %s=%v and %s=%v; correct one of them",
			lowName, *low, highName, *high)
	}
}

func checkEnumType(r reporter, n *schema.Node) {
	if len(n.Schema.Enum) > 0 && n.Child(schema.Element) != nil && !bytes.ContainsAny(n.Schema.Enum[0].Raw[:1], "[{") {
		r.reportf(n.Blame("Enum"), "the enum is about %s as a whole, which is %s, so no value is valid; %s",
			goName(n), n.Describe(), moveToElements(n, "Enum"))
		return
	}
	for _, value := range n.Schema.Enum {
		if n.Schema.Type != "" && isJSONString(value) != (n.Schema.Type == "string") {
			r.reportf(n.Blame("Enum"),
				"the enum value %s can never match, because the field is %s; put strings in quotes, and numbers not",
				value.Raw, n.Describe())
			return
		}
	}
}

// moveToElements is the fix for a marker that stands on a list or map by mistake.
func moveToElements(n *schema.Node, keyword string) string {
	if n.Schema.Type == "array" {
		return "write +kubebuilder:validation:items:" + keyword
	}
	return "give the values a named type, and move the marker there"
}
