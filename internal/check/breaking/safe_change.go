package breaking

import (
	"reflect"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// Each of the other rules also notes the harmless direction of its own change.
var safeChange = rule{
	Rule: safe,
	version: func(at place, old, current version) {
		if old.Deprecated != current.Deprecated || orZero(old.DeprecationWarning) != orZero(current.DeprecationWarning) {
			at.safef("its deprecation changed")
		}
		if !slices.Equal(old.AdditionalPrinterColumns, current.AdditionalPrinterColumns) {
			at.safef("its printer columns changed")
		}
	},
	schema: func(at place, old, current side) {
		isSameText := old.Description == current.Description && old.Title == current.Title
		isSameExample := reflect.DeepEqual(old.Example, current.Example)
		if !isSameText || !isSameExample || !reflect.DeepEqual(old.ExternalDocs, current.ExternalDocs) {
			*at.descriptions++
		}
	},
}

var safe = diag.Rule{
	ID:       "safe-change",
	Severity: diag.Note,
	Class:    diag.Class{Command: "diff", Heading: "Safe", Waiver: diag.Needless},
	Help:     "descriptions, optional fields, loosened validation and columns.",
}
