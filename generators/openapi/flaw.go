package openapi

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// flaw is a reason why a struct or a field has no schema, or none that a server can use.
type flaw struct {
	rule diag.Rule
	// text is the cause, a semicolon and the fix.
	text string
}

// cause returns the text without the fix.
func (f *flaw) cause() string {
	cause, _, _ := strings.Cut(f.text, "; ")
	return cause
}

func unsupportedf(format string, args ...any) *flaw {
	return &flaw{diag.UnsupportedType, fmt.Sprintf(format, args...)}
}

func invalidf(format string, args ...any) *flaw {
	return &flaw{diag.InvalidMarker, fmt.Sprintf(format, args...)}
}

func refusedf(format string, args ...any) *flaw {
	return &flaw{diag.InvalidDefinition, fmt.Sprintf(format, args...)}
}

func unmergeablef(format string, args ...any) *flaw {
	return &flaw{diag.UnmergeableDefinition, fmt.Sprintf(format, args...)}
}
