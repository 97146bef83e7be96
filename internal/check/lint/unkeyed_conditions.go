package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var unkeyedConditions = rule{
	Rule: mistake("unkeyed-conditions", diag.Warning,
		"A list of conditions has no list type, so one writer's apply removes the conditions of another."),
	node: func(r reporter, n *schema.Node) {
		element := n.Child(schema.Element)
		if !n.IsProperty() || n.Schema.Type != "array" || n.Schema.XListType != nil || element == nil || n.AtomicAncestor() != nil {
			return
		}
		// A project's own type need not follow the convention that a list has each type once.
		isStandard := load.IsNamed(element.GoType(), load.MetaV1, "Condition")
		looksStandard := n.Name == "conditions" && element.Child("status") != nil && element.Child("type") != nil && element.Child("type").IsRequired()
		if r.isPedantic = !isStandard; isStandard || looksStandard {
			r.reportf(n.Field.Pos, "%s is replaced whole, so one writer's apply removes the conditions of another; "+
				"add +listType=map and +listMapKey=type", n.Field.Name)
		}
	},
}
