package lint

import (
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var boundOutOfRange = rule{
	Rule: mistake("bound-out-of-range", diag.Warning,
		"A minimum or maximum lies outside the integer's format, or outside what its Go type can hold. "+
			"Or the server's arithmetic on a bound or multipleOf refuses numbers that meet it."),
	node: func(r reporter, n *schema.Node) {
		fits := true
		for _, part := range constraints(n.Stated()) {
			fits = checkBoundInRange(r, n, "Minimum", part.Minimum, part.ExclusiveMinimum, +1) && fits
			fits = checkBoundInRange(r, n, "Maximum", part.Maximum, part.ExclusiveMaximum, -1) && fits
		}
		if number, isRefused := probe.WronglyRefusedNumber(*n.Stated()); isRefused && fits {
			r.reportf(n.Blame(":MultipleOf", ":Maximum", ":Minimum"),
				"the server refuses %d for %s, since for whole numbers it truncates a fractional bound or MultipleOf, and overflows on a huge one; "+
					"remove a bound that only repeats the limit of the type, and write any other as a whole number below 2^53 or as a CEL rule", number, goName(n))
		}
	},
}

func checkBoundInRange(r reporter, n *schema.Node, keyword string, bound *float64, isExclusive bool, inward float64) (fits bool) {
	inGo, isInteger := probe.RangeInGo(n)
	if bound == nil || !isInteger {
		return true
	}
	outermost := *bound
	if isExclusive {
		outermost += inward
	}
	switch {
	case !inGo.Holds(outermost):
		r.reportf(n.Blame(":"+keyword), "%s=%.0f is beyond what Go's %s can decode; narrow the bound, or widen the type",
			keyword, *bound, inGo.Name)
	case n.Schema.Format == "int32" && !probe.Int32.Holds(outermost):
		r.reportf(n.Blame(":"+keyword), "%s=%.0f is beyond the format int32, which newer servers enforce; "+
			"add +kubebuilder:validation:Format=int64", keyword, *bound)
	default:
		return true
	}
	return false
}
