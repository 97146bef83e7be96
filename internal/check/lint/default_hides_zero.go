package lint

import (
	"regexp"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var defaultHidesZero = rule{
	Rule: mistake("default-hides-zero", diag.Warning,
		"With `omitempty` or `omitzero` and no pointer, a Go client's `false`, `0` or `0s` turns into the default."),
	node: checkDefaultHidesZero,
}

func checkDefaultHidesZero(r reporter, n *schema.Node) {
	if !n.IsProperty() || n.Schema.Default == nil {
		return
	}
	option, zero := droppedZero(n)
	if value := string(n.Schema.Default.Raw); zero != "" && value != zero {
		r.isPedantic = zero == "0" && hasNoUsefulZero(n)
		r.reportf(n.Blame("default"),
			"a Go client cannot set %s to %s: %s drops it and the server puts in %s; make the field a pointer",
			n.Field.Name, zero, option, value)
	}
}

// droppedZero returns a valid zero value that a field's tag leaves out, or "".
func droppedZero(n *schema.Node) (option, zero string) {
	switch {
	case n.Wire.Kind == wire.Struct && n.Field.JSON.Has("omitzero"):
		return "omitzero", probe.TextOfValidZero(n)
	case n.Schema.Type == "string" || !n.Field.DropsEmpty():
		return "", ""
	case n.Field.JSON.Has("omitempty"):
		return "omitempty", validZero(n)
	}
	return "omitzero", validZero(n)
}

var (
	// neverZero matches the names of numbers that nobody sets to zero, unless their comment gives zero a meaning.
	neverZero    = regexp.MustCompile(`(Port|PortNumber|[UG]ID|Timeout|Interval|Period|^Max\w*Delay)(Seconds|Secs?|Ms|Millis|Milliseconds|Minutes)?$`)
	mentionsZero = regexp.MustCompile(`(?i)\bzero\b|(^|[^\w.=])0($|[^\w.]|\.(\s|$))`)
)

func hasNoUsefulZero(n *schema.Node) bool {
	return neverZero.MatchString(n.Field.Name) && !mentionsZero.MatchString(n.Field.Node.Doc.Text())
}

// validZero returns the zero value of a bool or number field if the schema allows
// it, and otherwise "".
func validZero(n *schema.Node) string {
	switch kind := n.Wire.Kind; {
	case kind == wire.Bool:
		return "false"
	case (kind == wire.Integer || kind == wire.Float) && allowsZero(*n.Schema):
		return "0"
	}
	return ""
}

func allowsZero(s apiextensionsv1.JSONSchemaProps) bool {
	if len(s.Enum) > 0 {
		return slices.ContainsFunc(s.Enum, func(value apiextensionsv1.JSON) bool { return string(value.Raw) == "0" })
	}
	for _, part := range s.AllOf {
		if !allowsZero(part) {
			return false
		}
	}
	meetsMinimum := s.Minimum == nil || *s.Minimum < 0 || *s.Minimum == 0 && !s.ExclusiveMinimum
	meetsMaximum := s.Maximum == nil || *s.Maximum > 0 || *s.Maximum == 0 && !s.ExclusiveMaximum
	return meetsMinimum && meetsMaximum
}
