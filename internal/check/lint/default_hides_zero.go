package lint

import (
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var defaultHidesZero = rule{
	Rule: mistake("default-hides-zero", diag.Warning,
		"With `omitempty` and no pointer, a Go client's `false` or `0` turns into the default."),
	node: checkDefaultHidesZero,
}

func checkDefaultHidesZero(r reporter, n *schema.Node) {
	if !n.IsProperty() || n.Schema.Default == nil || n.Schema.Type == "string" {
		return
	}
	zero, value := validZero(n), string(n.Schema.Default.Raw)
	if n.Field.DropsEmpty() && zero != "" && value != zero {
		r.reportf(n.Blame("default"),
			"a Go client cannot set %s to %s: omitempty drops it and the server puts in %s; make the field a pointer",
			n.Field.Name, zero, value)
	}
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
