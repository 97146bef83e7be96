package breaking

import (
	"math"
	"slices"
	"strconv"
)

// decodedFormats holds the formats of the Go types that refuse other values: int32, metav1.Time and []byte.
var decodedFormats = []string{"int32", "date-time", "byte"}

var formatWidened = rule{
	Rule: change("format-widened", breaksClients,
		"a format that Go clients rely on is gone, as when int32 becomes int64."),
	schema: func(at place, old, current side) {
		for _, format := range decodedFormats {
			if old.demands.hasFormat(format) && !current.demands.meetsFormat(format) {
				at.reportf("it need no longer have the format %s, so the server stores values that old Go clients "+
					"cannot decode, and one such object fails their whole List; "+
					"keep the format, or add a new field", format)
			}
		}
	},
}

func (c constraints) hasFormat(format string) bool {
	return slices.Contains(c.formats, normalFormat(format))
}

// meetsFormat reports whether every valid value has the format. An integer meets int32 without stating the format if
// its bounds or enum allow only values that fit.
func (c constraints) meetsFormat(format string) bool {
	if hasIt := c.hasFormat(format); hasIt || format != "int32" {
		return hasIt
	}
	isTooLarge := func(value string) bool {
		_, err := strconv.ParseInt(value, 10, 32)
		return err != nil
	}
	if c.enum != nil && !slices.ContainsFunc(c.enum, isTooLarge) {
		return true
	}
	minimum, hasMinimum := c.bounds["minimum"]
	maximum, hasMaximum := c.bounds["maximum"]
	return hasMinimum && hasMaximum && minimum.limit >= math.MinInt32 && -maximum.limit <= math.MaxInt32
}
