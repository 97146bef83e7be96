package schema

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// The patterns of go-bounds. Each is read alike by Go and by JavaScript, which editors use.
const (
	// durationPattern is the syntax of time.ParseDuration, which takes both Unicode signs for micro.
	durationPattern = `^[-+]?(0|(([0-9]+(\.[0-9]*)?|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$`

	// The format date-time checks the calendar and the clock. It also takes a small t or z, any
	// offset and any sign before the fraction, which Go does not. A MicroTime needs six decimals.
	timePattern      = `^[0-9-]+T[0-9:]+([.,][0-9]+)?` + zonePattern
	microTimePattern = `^[0-9-]+T[0-9:]+[.,][0-9]{6}` + zonePattern
	zonePattern      = `(Z|[-+]([01][0-9]|2[0-4]):([0-5][0-9]|60))$`

	// looseQuantityPattern is controller-tools'. It takes an exponent with a fraction, which Go refuses,
	// and one of any length, on which Go can spend hours. quantityPattern takes five digits.
	looseQuantityPattern = quantityStart + `(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$`
	quantityPattern      = quantityStart + `0*[0-9]{1,5}))?$`
	quantityStart        = `^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?`
)

// endlessDurationPattern matches a duration with a part beyond the 292 years that Go can hold,
// such as 9999999h. It is exact for whole hours, the only unit in which Go writes so large a value.
// For the other units it compares the first two digits, to stay short.
//
// No pattern can add parts up. A CEL rule could, but in a list without maxItems each such rule would
// take a twenty-fifth of the CRD's whole cost budget.
var endlessDurationPattern = `(^|[^\d.])0*(` + strings.Join([]string{
	partAbove("h", time.Hour, 7),
	partAbove("m([^s]|$)", time.Minute, 2),
	partAbove("s", time.Second, 2),
	partAbove("ms", time.Millisecond, 2),
	partAbove("[uµμ]s", time.Microsecond, 2),
	partAbove("ns", time.Nanosecond, 2),
}, "|") + `)`

// partAbove returns a pattern for a count of units that no time.Duration can hold. The count has more
// digits than the largest possible one, or as many and a higher digit among the first few.
func partAbove(unitPattern string, unit time.Duration, comparedDigits int) string {
	largest := strconv.FormatInt(math.MaxInt64/int64(unit), 10)
	counts := []string{fmt.Sprintf(`[1-9]\d{%d,}`, len(largest))}
	for i, digit := range largest[:comparedDigits] {
		if digit < '9' {
			counts = append(counts, fmt.Sprintf(`%s[%c-9]\d{%d}`, largest[:i], digit+1, len(largest)-i-1))
		}
	}
	return `(` + strings.Join(counts, "|") + `)(\.\d*)?` + unitPattern
}
