package lint

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var widerThanGo = rule{
	Rule: mistake("wider-than-go", diag.Off,
		"With `go-bounds: false`, the schema admits values that Go cannot decode: a small or unsigned integer without bounds, "+
			"or a `metav1.Duration` without a pattern."),
	node: func(r reporter, n *schema.Node) {
		if n.Parent == nil || len(n.Schema.Enum)+len(n.Schema.XValidations) > 0 {
			return
		}
		fix := strings.Join(markersForGo(n), " and ")
		if fix == "" {
			return
		}
		if !n.IsProperty() && n.Parent.Schema.Type != "array" {
			fix = "a named type for the values, with " + fix
		}
		r.reportf(n.Field.Pos, "the server stores values in %s that Go cannot decode, and one of them fails every List; "+
			"add %s", n.Field.Name, fix)
	},
}

// durationPattern matches nothing that time.ParseDuration refuses, short of 290 years.
const durationPattern = `^([0-9]+(\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$`

func markersForGo(n *schema.Node) []string {
	prefix := validationPrefix
	if n.Parent.Schema.Type == "array" {
		prefix += "items:"
	}
	var hasMinimum, hasMaximum, hasPattern bool
	for _, part := range constraints(n.Schema) {
		hasMinimum = hasMinimum || part.Minimum != nil
		hasMaximum = hasMaximum || part.Maximum != nil
		hasPattern = hasPattern || part.Pattern != ""
	}
	var missing []string
	if load.IsNamed(n.GoType(), load.MetaV1, "Duration") && !hasPattern {
		missing = append(missing, prefix+"Pattern=`"+durationPattern+"`")
	}
	inGo, isInteger := probe.RangeInGo(n)
	if isInteger && !hasMinimum && inGo.Low > probe.Int32.Low {
		missing = append(missing, fmt.Sprintf("%sMinimum=%.0f", prefix, inGo.Low))
	}
	if isInteger && !hasMaximum && inGo.High < probe.Int32.High {
		missing = append(missing, fmt.Sprintf("%sMaximum=%.0f", prefix, inGo.High))
	}
	return missing
}
