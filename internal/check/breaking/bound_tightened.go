package breaking

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var boundTightened = rule{
	Rule: change("bound-tightened", breaksClients, "a bound on a number, a length or a count refuses more."),
	schema: func(at place, old, current side) {
		count := len(*at.found)
		isLooser := compareBounds(at, old.demands, current.demands)
		if !compareMultiples(at, old.demands.multiples, current.demands.multiples, old.Type == "integer") || !isLooser {
			return
		}
		// By exact arithmetic, no bound is tighter. The server's arithmetic is not exact, so it may still refuse more.
		if number, isRefused := probe.NewlyRefusedNumber(*old.props, *current.props); isRefused {
			*at.found = (*at.found)[:count]
			at.reportf("the server now refuses %d, which was valid, since it truncates a fractional bound or multipleOf "+
				"for whole numbers, and overflows on a huge one; use whole numbers that fit the field's format", number)
		}
	},
}

func compareBounds(at place, old, current constraints) (isSafe bool) {
	isSafe = true
	for _, name := range keysOfBoth(old.bounds, current.bounds) {
		before, had := old.bounds[name]
		after, has := current.bounds[name]
		isTighter := has && (!had || after.tighterThan(before))
		switch {
		case isTighter && !old.enumFits(name, after):
			isSafe = false
			at.reportf("%s went from %s to %s, so values that were valid get 422, "+
				"though a stored one survives updates that leave it alone; keep the bound",
				name, old.describe(name), current.describe(name))
		case before != after || had != has:
			at.safef("%s went from %s to %s", name, old.describe(name), current.describe(name))
		}
	}
	return isSafe
}

func compareMultiples(at place, old, current []float64, isInteger bool) (isSafe bool) {
	isSafe = true
	for _, multiple := range current {
		// The server divides exactly only integers. It refuses any other number once the quotient passes 2^53.
		implies := func(before float64) bool {
			return before == multiple || isInteger && multiple == math.Trunc(multiple) && math.Mod(before, multiple) == 0
		}
		if !slices.ContainsFunc(old, implies) {
			isSafe = false
			at.reportf("it must now be a multiple of %v, so values that were valid get 422; remove the bound", multiple)
		}
	}
	if removed := without(old, current); isSafe && len(removed) > 0 {
		at.safef("it need no longer be a multiple of %v", removed[0])
	}
	return isSafe
}

func (c constraints) describe(name string) string {
	b, found := c.bounds[name]
	if !found {
		return "none"
	}
	if strings.HasPrefix(name, "max") {
		b.limit = 0 - b.limit // never -0
	}
	if b.exclusive {
		return fmt.Sprintf("%.15g, exclusive", b.limit)
	}
	return fmt.Sprintf("%.15g", b.limit)
}

// enumFits reports whether a new length bound refuses none of an enum's values.
func (c constraints) enumFits(name string, b bound) bool {
	if name != "minLength" && name != "maxLength" {
		return false
	}
	isRefused := func(value string) bool {
		length := float64(len([]rune(value)))
		if name == "maxLength" {
			return length > -b.limit
		}
		return length < b.limit
	}
	values := c.enumStrings()
	return len(values) > 0 && !slices.ContainsFunc(values, isRefused)
}
